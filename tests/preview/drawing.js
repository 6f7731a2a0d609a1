/* Previews some art, and runs one of the *_checks.js files inside its page. */
const assert = require("assert/strict");
const {execFileSync} = require("child_process");
const fs = require("fs");

const dataUrl = path => `data:image/png;base64,${fs.readFileSync(path, "base64")}`;

module.exports = async ({tab, sprc, here, sample}) => {
  async function check(name, checks, sheet, inputs, ...values) {
    /* The bank's name is markup, which the page must show as text. */
    const bank = "<b>&amp;{{data}}.spr";
    sprc("build", "-q", ...inputs, "-o", bank);
    sprc("preview", bank, "-o", `${name}.html`);
    sprc("preview", ...inputs, "-o", "contact.png");
    await tab.visit(`${name}.html`);
    for (const script of ["support.js", checks])
      await tab.load(fs.readFileSync(here(script), "utf8"));
    const failures = await tab.run((...values) => judge(checkPage, ...values),
      [sample(sheet), "contact.png"].map(dataUrl), ...values);
    assert.deepEqual({[name]: failures}, {[name]: []});
  }

  const checkSprites = (name, phases, ...options) =>
    check(name, "sprite_checks.js", "art/hero.png", [here("spec.json"), ...options], phases);
  await checkSprites("vga", 1, "--target", "vga");
  await checkSprites("modex", 4, "--target", "modex");
  await checkSprites("modex-code", 4, "--target", "modex", "--format", "code");

  await check("nes", "load_checks.js", "nes/cast.png", [here("nes.json")]);

  fs.copyFileSync(sample("art/tiles.png"), "tiles.png");
  fs.writeFileSync("large.tmx", execFileSync("awk", ["-f", here("large.awk")], {maxBuffer: 1e7}));
  await check("maps", "map_checks.js", "art/tiles.png",
    [here("room.tmx"), "large.tmx", here("room.json"), "--target", "modex"]);
};
