/* node run.js SPRC chromium|firefox SUITE: runs one suite of this folder, in a scratch folder. */
const {execFileSync} = require("child_process");
const fs = require("fs");
const path = require("path");
const assert = require("assert/strict");
const {Tab} = require("./browser.js");

const MOST_MS = 300000;
const [program, browser, suite] = process.argv.slice(2);
const sprcPath = path.resolve(program);

async function main() {
  /* A snap can't read /tmp. */
  const scratch = fs.mkdtempSync(path.resolve("scratch."));
  process.on("exit", () => fs.rmSync(scratch, {recursive: true, maxRetries: 10}));
  process.chdir(scratch);
  const tab = await Tab.open(browser, path.resolve("profile"));
  await tab.resize(1280, 800);
  await require(`./${suite}.js`)({
    tab, sprcPath,
    sprc: (...words) => execFileSync(sprcPath, words),
    here: name => path.join(__dirname, name),
    sample: name => path.join(__dirname, "../../samples", name),
  });
  assert.deepEqual(tab.scriptErrors, []);
}

function fail(reason) {
  console.error(reason.stack ?? reason);
  process.exit(1);
}

/* Each way out goes through process.exit, which ends the browser. */
process.on("SIGINT", fail).on("SIGTERM", fail);
setTimeout(fail, MOST_MS, "the checks did not finish");
main().then(() => process.exit(0), fail);
