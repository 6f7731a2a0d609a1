/* What is on the screen, and where, in windows of several sizes. The pointer and keys are real. */
const assert = require("assert/strict");
const fs = require("fs");
const {KEY} = require("./browser.js");

const WINDOWS = [[1280, 800], [801, 600], [800, 600], [360, 640]];
const NAMES = ["first_name", "second_name", "third_name", "fourth_name"];
const TAG_COUNT = 60;

function crowdedSpec(image) {
  const each = (names, value) => Object.fromEntries(names.map(name => [name, value]));
  const tags = Array.from({length: TAG_COUNT}, (_, i) => `tag_${i}`);
  return {sprites: {
    hero: {image, cell: [24, 32], boxes: each(NAMES, [20, 0, 4, 4]), points: {hand: [21, 1]},
           animations: {attack_twice: {frames: [6, 6]}, attack: {frames: "6-8", play: "once"}}},
    tagged: {image, cell: [24, 32], animations: each([...tags, "attack"], {frames: [7, 8]})},
    bits: {image, cell: [8, 4]},
    vast: {compose: [[{sprite: "hero", frame: 0}, {sprite: "hero", frame: 1, at: [1500, 900]}]]},
  }};
}

/* Four named points, in a row or else far apart. */
const mapWithNames = step => `
  <map orientation="orthogonal" width="12" height="12" tilewidth="16" tileheight="16">
   <tileset firstgid="1" name="rock" tilewidth="16" tileheight="16" tilecount="16" columns="8">
    <image source="tiles.png" width="128" height="32"/></tileset>
   <layer name="ground" width="12" height="12">
    <data encoding="csv">${Array(144).fill(1)}</data></layer>
   <objectgroup>${NAMES.map((name, i) =>
    `<object id="${i + 1}" name="${name}" x="${60 + 3 * i}" y="${60 + step * i}"><point/></object>`)
    .join("")}</objectgroup></map>`;

/* Browsers round the edges of boxes a little. */
const isBefore = (one, other) => one < other + 0.1;
const overlap = (a, b) => !isBefore(a.right, b.left) && !isBefore(b.right, a.left) &&
                          !isBefore(a.bottom, b.top) && !isBefore(b.bottom, a.top);
const within = (a, b) => isBefore(b.left, a.left) && isBefore(a.right, b.right) &&
                         isBefore(b.top, a.top) && isBefore(a.bottom, b.bottom);
const areApart = boxes => boxes.every((box, i) => !boxes.slice(0, i).some(b => overlap(box, b)));

module.exports = async ({tab, sprc, sample}) => {
  const boxesOf = selector => tab.run(selector =>
    [...document.querySelectorAll(selector)].map(one => one.getBoundingClientRect()), selector);
  const shown = async () => (await tab.texts("#heading, #animations [aria-pressed=true]")).join();

  async function choose(name) {
    await tab.type(`/${name}${KEY.enter}`);
    await tab.run(() => scrollTo(0, 0));
    await tab.settle();
  }

  async function checkSearch() {
    await tab.type("/ATTACK");
    assert.deepEqual(await tab.texts("#sprites span, #sprites small"), ["attack",
      "animation of hero", "attack", "animation of tagged", "attack_twice", "animation of hero"]);
    await tab.type(KEY.enter + KEY.right);
    assert.match(await shown(), /^attack,hero/);
    await tab.type(`/atta${KEY.down}${KEY.enter}`);
    assert.match(await shown(), /^attack,tagged/);
    await tab.type(`/hero twice${KEY.enter}`);
    assert.equal(await shown(), "attack_twice,hero, frame 6");
    await tab.type(`/nothing${KEY.enter}${KEY.escape}`);
    assert.deepEqual(await tab.texts("#sprites span"), ["names", "hero", "tagged", "bits", "vast"]);
    assert.deepEqual(await tab.texts("#sprites [aria-pressed=true] span"), ["hero"]);
    /* Space plays, and does not also press the button that has the focus. */
    await tab.clickOn("#animations button", "attack_twice");
    await tab.type(" ");
    assert.deepEqual(await tab.texts("#play"), ["Play"]);
  }

  async function checkReadout(screen) {
    await tab.point(await tab.middleOf("#picture"));
    assert.match((await tab.texts("#pointer"))[0], /^\(\d+, \d+\): (index|clear)/);
    for (const box of await boxesOf("#pointer, #picture, #play"))
      assert.ok(within(box, screen), "the readout, the picture and Play are on the screen");
  }

  /* The steps go past the end of what the strip shows. */
  async function checkStepButton() {
    await choose("bits");
    const place = await tab.middleOf("#forward");
    await tab.clickOn("#back");
    await tab.point(place);
    for (let clicks = 0; clicks < 3; clicks++) {
      assert.deepEqual(await tab.middleOf("#forward"), place);
      const [strip, step] = await boxesOf("#frames, #frames [aria-pressed=true]");
      assert.ok(overlap(step, strip), "the strip shows the step");
      await tab.click();
    }
    assert.equal(await shown(), "bits, frame 2");
  }

  async function checkFit() {
    const [stage, scene] = await boxesOf("#stage, #scene");
    assert.ok(within(scene, stage), "the scene fits");
    assert.ok(Math.max(scene.width / stage.width, scene.height / stage.height) > 0.4, "and fills");
    assert.deepEqual(await tab.run(() => [$("stage").scrollWidth - $("stage").clientWidth,
      $("stage").scrollHeight - $("stage").clientHeight]), [0, 0]);
  }

  /* Firefox counts a wide margin for the stroke in getBoundingClientRect. */
  async function checkLabels() {
    const [stage] = await boxesOf("#stage");
    const labels = await tab.run(() => [...$("marks").querySelectorAll("text")].map(text => {
      const {x, y, width, height} = text.getBBox(), corner = $("marks").getBoundingClientRect();
      return new DOMRect(corner.x + x, corner.y + y, width, height);
    }));
    assert.equal(labels.length, NAMES.length + 1);
    assert.ok(areApart(labels) && labels.every(label => within(label, stage)),
              `labels are clear: ${JSON.stringify(labels)}`);
  }

  async function checkTags(screen) {
    const [group, ...tags] = await boxesOf("#animations, #animations button");
    assert.equal(tags.length, TAG_COUNT + 2);
    assert.ok(tags.every(tag => within(tag, group)), "no tag is hidden");
    assert.ok(group.right <= screen.right && !overlap(group, (await boxesOf("#strip"))[0]));
  }

  /* A map's labels are on a canvas, so this listens as they are written. */
  async function checkMapLabels() {
    const labels = await tab.run(() => {
      const context = $("map-marks").getContext("2d"), boxes = [];
      context.fillText = (text, x, y) => boxes.push(
        {left: x, right: x + context.measureText(text).width, top: y - 10, bottom: y + 3});
      $("zoom").dispatchEvent(new Event("change"));
      delete context.fillText;
      return boxes;
    });
    assert.equal(labels.length, NAMES.length);
    assert.ok(areApart(labels), "a map's labels are clear");
  }

  /* Names that crowd each other take as much ink as when they are far apart. */
  async function checkContactLabels() {
    const inkOf = path => tab.run(async src => {
      const image = Object.assign(new Image(), {src});
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer)
        .filter(pixel => pixel === 0xFF4DE1FF).length;
    }, `data:image/png;base64,${fs.readFileSync(path, "base64")}`);
    fs.writeFileSync("apart.tmx", mapWithNames(20));
    for (const name of ["names", "apart"])
      sprc("preview", `${name}.tmx`, "-o", `${name}.png`);
    assert.ok(await inkOf("apart.png") > 300);
    assert.equal(await inkOf("names.png"), await inkOf("apart.png"));
  }

  fs.copyFileSync(sample("art/tiles.png"), "tiles.png");
  fs.writeFileSync("spec.json", JSON.stringify(crowdedSpec(sample("art/hero.png"))));
  fs.writeFileSync("names.tmx", mapWithNames(0));
  sprc("preview", "spec.json", "names.tmx", "-o", "page.html");
  await tab.visit("page.html");
  await checkSearch();
  await checkContactLabels();
  for (const [width, height] of WINDOWS) {
    const screen = {left: 0, top: 0, right: width, bottom: height};
    console.log(`${width} x ${height}`);
    await tab.resize(width, height);
    for (const [name, check] of [["hero", checkLabels], ["tagged", checkTags], ["vast"],
                                 ["names", checkMapLabels]]) {
      await choose(name);
      await checkFit();
      await checkReadout(screen);
      await check?.(screen);
    }
    await checkStepButton();
  }
};
