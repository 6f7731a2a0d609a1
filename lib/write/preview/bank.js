/*
 * The data that page.c writes:
 *
 *   INFO                what `sprc info --json` prints
 *   CELLS[map][layer]   runs in base64, which are decoded only when the map is shown
 *   OBJECT_COLOURS      of the mark of an object, and of a hidden one
 *   SCREEN[index]       the colour that the machine shows, where INFO.palette has the art's
 *   OVERLAYS[kind]      {name, colour, isPoint, shown}
 *   WORST_FRAMES[]      for each sprite, the frame that asks most of the hardware, or -1
 *   VIEWS[frame][flip]  {box, phases, marks, load}, for each flip that is stored
 *       box             [x, y, width, height], untrimmed and measured from the origin
 *       phases[]        [picture, format, bytes, cycles], for each alignment
 *       marks[]         [kind, name, x, y, width, height]
 *       load            {most, limit, channels} as in a ScanlineLoad, if it has hardware entries
 *   PICTURES[picture]   runs in base64, which are decoded only when they are shown
 */
const CLEAR = -1;
const FLIP_NAMES = ["none", "x", "y", "xy"], FLIP_Y = 2;
/* Each index's four bytes, as one number. Those past the palette are black. */
const RGBA = new Uint32Array(Uint8Array.from(
  Array.from({length: 256}, (_, index) => SCREEN[index] ?? "#000000").flatMap(colour =>
    [1, 3, 5].map(at => parseInt(colour.slice(at, at + 2), 16)).concat(255))).buffer);

const viewsOf = (sprite, frame) => VIEWS[sprite.first_frame + frame];
const viewOf = (sprite, frame, flip) => viewsOf(sprite, frame)[flip] ?? viewsOf(sprite, frame)[0];

function phaseOf(view, alignment) {
  const [picture, format, bytes, cycles] = view.phases[alignment % view.phases.length];
  return {picture, format, bytes, cycles};
}

function indicesOf(view, alignment) {
  const [, , width, height] = view.box;
  const runs = atob(PICTURES[phaseOf(view, alignment).picture]);
  const indices = new Int16Array(width * height).fill(CLEAR);
  for (let from = 0, to = 0; from < runs.length;) {
    to += runs.charCodeAt(from++);
    for (let left = runs.charCodeAt(from++); left; left--)
      indices[to++] = runs.charCodeAt(from++);
  }
  return indices;
}

/* Gives a canvas their size, and their colours. */
function putIndices(canvas, indices, width) {
  const height = indices.length / width, image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let at = 0; at < indices.length; at++)
    if (indices[at] !== CLEAR)
      pixels[at] = RGBA[indices[at]];
  Object.assign(canvas, {width, height}).getContext("2d").putImageData(image, 0, 0);
}

/* Puts a view on a canvas, pixel for pixel, and returns its indices. */
function drawView(canvas, view, alignment) {
  const indices = indicesOf(view, alignment);
  putIndices(canvas, indices, view.box[2]);
  return indices;
}

/*
 * What holds every frame and mark of a sprite, facing either way, so that its origin stays still.
 * It has one way up, since both would halve a figure that stands on its origin.
 */
function extentOf(sprite, flip) {
  const wayUp = flip & FLIP_Y;
  let left = 0, top = 0, right = 0, bottom = 0;
  const views = sprite.frames.flatMap((_, frame) => viewsOf(sprite, frame).slice(wayUp, wayUp + 2));
  for (const view of views) {
    for (const [x, y, width, height] of [view.box, ...view.marks.map(mark => mark.slice(2))]) {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + width);
      bottom = Math.max(bottom, y + height);
    }
  }
  return {left, top, width: right - left, height: bottom - top};
}
