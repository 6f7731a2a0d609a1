/* What the checks share that run inside a page. */
const failures = [];
const CLEAR_RGBA = "0,0,0,0";
const byId = id => document.getElementById(id);
const labels = selector => [...document.querySelectorAll(selector)].map(one => one.textContent);
const click = (group, label) =>
  [...byId(group).children].find(button => button.textContent.startsWith(label)).click();
const key = key => document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));

function setZoom(zoom) {
  byId("zoom").value = zoom;
  byId("zoom").dispatchEvent(new Event("change"));
}

function expect(what, actual, expected) {
  if (String(actual) !== String(expected))
    failures.push(`${what}: ${actual}, not ${expected}`);
}

/* A function from x and y to "r,g,b,a". */
function pixelsOf(source) {
  const {width, height} = source;
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.drawImage(source, 0, 0);
  const {data} = context.getImageData(0, 0, width, height);
  return (x, y) => data.subarray((y * width + x) * 4, (y * width + x + 1) * 4).join();
}

function everyPixel(width, height, holds) {
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++)
      if (!holds(x, y))
        return false;
  return true;
}

function expectCanvas(what, width, height, expected) {
  const canvas = byId("picture"), actual = pixelsOf(canvas);
  expect(`${what}: size`, [canvas.width, canvas.height], [width, height]);
  expect(what, everyPixel(width, height, (x, y) => actual(x, y) === expected(x, y)), true);
}

let now = 0, waiting = null;
function pass(ms) {
  const callback = waiting;
  now += ms;
  waiting = null;
  callback?.();
}

/* Pauses the page, gives it the checks' clock, and runs them on some pictures. Gives the failures. */
async function judge(checks, urls, ...values) {
  const images = urls.map(src => Object.assign(new Image(), {src}));
  await Promise.all(images.map(image => image.decode()));
  if (byId("play").textContent === "Pause")
    key(" ");
  performance.now = () => now;
  window.requestAnimationFrame = callback => { waiting = callback; };
  window.cancelAnimationFrame = () => { waiting = null; };
  checks(...images, ...values);
  return failures.slice(0, 10);
}
