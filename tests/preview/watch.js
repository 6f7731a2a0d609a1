/* Saves files under a running --watch, while its page is open as a plain file. */
const assert = require("assert/strict");
const {spawn} = require("child_process");
const {once} = require("events");
const fs = require("fs");
const {setTimeout: sleep} = require("timers/promises");
const {KEY} = require("./browser.js");

/* Its name needs escaping in a URL. */
const PAGE = "my page #1.html", BEACON = `${PAGE}.js`;
const PATIENCE_MS = 30000, MARKUP = "<img src=x></pre></body>";

const specOf = (sprites, more) => JSON.stringify({maps: ["room.tmx"], sprites, ...more});
const heroWith = animations => ({image: "hero.png", cell: [24, 32], mirror: "x", animations});
const ATTACK = {frames: "6-8", ms: 60000}, WALK = {frames: "0-5"};
const FIRST_SPEC = specOf({hero: heroWith({walk: WALK, attack: ATTACK})});
/* The sprite and its animation have other numbers here, and its steps other frames. */
const SECOND_SPEC = specOf({added: {image: "hero.png"},
  hero: heroWith({idle: {frames: [9]}, walk: WALK, attack: {...ATTACK, frames: "3-5"}})});
const BAD_SPEC = specOf({hero: {image: `${MARKUP}.png`}});

/* A look that meets a reload fails, and is made again. */
async function until(what, holds) {
  for (const end = Date.now() + PATIENCE_MS; !await holds().catch(() => false); await sleep(20))
    assert.ok(Date.now() < end, `never: ${what}`);
}

module.exports = async ({tab, sprc, sprcPath, here, sample}) => {
  const save = text => fs.writeFileSync("game.json", text);
  const errors = () => tab.run(() => {
    const panel = document.getElementById("errors");
    return panel.offsetHeight ? panel.querySelector("pre").textContent : "";
  });
  const untilShown = heading =>
    until(heading, async () => (await tab.texts("#heading"))[0] === heading && !await errors());
  const untilError = pattern => until(pattern, async () => pattern.test(await errors()));

  const place = () => tab.run(() => ({
    pressed: [...document.querySelectorAll(
      `#sprites [aria-pressed=true] span, main [aria-pressed=true]:not(#frames *)`)]
      .filter(one => one.offsetWidth).map(one => one.textContent),
    switches: [...document.querySelectorAll("[type=checkbox]")]
      .filter(one => one.offsetWidth).map(one => one.checked),
    fields: ["zoom", "backdrop"].map(id => document.getElementById(id).value),
    scroll: [$("stage").scrollLeft, $("stage").scrollTop],
    play: $("play").textContent,
    dark: document.documentElement.className,
  }));
  const picture = () => tab.run(() => $("picture").toDataURL());

  function watch() {
    const child = spawn(sprcPath, ["preview", "game.json", "-o", PAGE, "--watch"]);
    child.said = "";
    child.stderr.on("data", text => child.said += text);
    process.prependListener("exit", () => child.kill());
    return child;
  }

  const untilWaiting = child => until("a build", async () => /watching.*\n$/.test(child.said));

  async function stop(child) {
    await untilWaiting(child);
    child.kill("SIGINT");
    assert.deepEqual(await once(child, "exit"), [0, null]);
  }

  async function checkFirstBuildFails(watcher) {
    await untilWaiting(watcher);
    await tab.visit(PAGE);
    assert.match(await errors(), /^game\.json:1:\d+: error: /);
    save(FIRST_SPEC);
    await untilShown("room");
  }

  async function checkSprite() {
    await tab.type(`/attack${KEY.enter}${KEY.right}fbt1${"+".repeat(6)}`);
    await tab.run(() => $("stage").scrollTo(7, 123));
    const before = await place();
    assert.deepEqual([before.scroll[1], before.play, before.fields], [123, "Play", ["32", "black"]]);
    assert.deepEqual(before.pressed, ["attack", "x", "attack"]);
    const firstPicture = await picture();
    await tab.reload();
    assert.deepEqual([await place(), await picture()], [before, firstPicture]);

    save(SECOND_SPEC);
    await untilShown("hero, frame 4");
    const secondPicture = await picture();
    assert.deepEqual(await place(), before);
    assert.notEqual(secondPicture, firstPicture);

    save(BAD_SPEC);
    await untilError(/can't/);
    assert.ok((await errors()).includes(MARKUP));
    save("{");
    await untilError(/^game\.json:1:\d+: error: [^<]*$/);
    assert.deepEqual([await place(), await picture()], [before, secondPicture]);

    save(FIRST_SPEC);
    await untilShown("hero, frame 7");
    assert.deepEqual([await place(), await picture()], [before, firstPicture]);

    await tab.type(" ");
    fs.copyFileSync(sample("art/tiles.png"), "hero.png");
    await untilError(/hero/);
    fs.copyFileSync(sample("art/hero.png"), "hero.png");
    await untilShown("hero, frame 7");
    assert.equal((await place()).play, "Pause");
  }

  async function checkMap(room) {
    await tab.type(`/room${KEY.enter} 3a-+/${KEY.escape}`);
    await tab.resize(360, 640);
    await tab.run(() => {
      $("stage").scrollTo(31, 17);
      scrollTo(0, 150);
    });
    const before = await place();
    assert.deepEqual([before.scroll, before.play], [[31, 17], "Play"]);
    fs.writeFileSync("room.tmx", room.replace('name="music"', 'name="tune"'));
    await until("the new map", async () => (await tab.texts("#details dt")).includes("tune"));
    assert.deepEqual([await place(), await tab.run(() => scrollY)], [before, 150]);
  }

  async function checkPlainPage() {
    save(FIRST_SPEC);
    sprc("preview", "game.json", "-o", PAGE);
    assert.ok(!fs.existsSync(BEACON));
    assert.equal(fs.readFileSync(PAGE, "utf8").match(/\.src\b|<\w+ [^>]*(src|href)=|fetch\(/), null);
    /* Its pictures serve when the first build of a later --watch fails. */
    save("{");
    await stop(watch());
    await untilError(/error/);
    assert.deepEqual(await tab.texts("#heading"), ["room"]);
  }

  async function checkUsersFiles() {
    for (const path of [PAGE, BEACON]) {
      for (const spec of [FIRST_SPEC, "{"]) {
        save(spec);
        fs.writeFileSync(path, "// mine\n");
        const watcher = watch();
        await stop(watcher);
        assert.ok(watcher.said.includes(`${path}: error: sprc did not write this file`));
        assert.equal(fs.readFileSync(path, "utf8"), "// mine\n");
      }
      fs.rmSync(PAGE, {force: true});
    }
    save(FIRST_SPEC);
    sprc("preview", "game.json", "-o", PAGE);
    assert.equal(fs.readFileSync(BEACON, "utf8"), "// mine\n");
  }

  const room = fs.readFileSync(here("room.tmx"), "utf8").replace("../../samples/art/", "");
  fs.writeFileSync("room.tmx", room);
  for (const name of ["hero.png", "tiles.png"])
    fs.copyFileSync(sample(`art/${name}`), name);
  save("{");
  const watcher = watch();
  await checkFirstBuildFails(watcher);
  await checkSprite();
  await checkMap(room);
  await stop(watcher);
  await checkPlainPage();
  await checkUsersFiles();
};
