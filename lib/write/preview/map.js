/*
 * A map, and which of its layers are on. It draws any part of itself from its cells and tiles, at a
 * cost that depends on the size of that part's picture alone. It knows nothing of the page.
 */
const SPRITES_BY_NAME =
  new Map([...INFO.sprites, ...INFO.tilesets].map(sprite => [sprite.name, sprite]));

const knownPixels = new Map();

/* The indices and the box of the frame that a tile, an object or a backdrop refers to. */
function framePixels({sprite, frame}) {
  const view = viewOf(SPRITES_BY_NAME.get(sprite), frame, 0);
  if (!knownPixels.has(view))
    knownPixels.set(view, {indices: indicesOf(view, 0), box: view.box});
  return knownPixels.get(view);
}

/* Numbers have 7 bits to a byte, lowest first. Each is twice a cell, plus 1 if a count follows. */
function decodeCells(text, count) {
  const bytes = atob(text), cells = new Uint16Array(count);
  let from = 0;
  function number() {
    let value = 0;
    for (let shift = 0, byte = 128; byte >= 128; shift += 7) {
      byte = bytes.charCodeAt(from++);
      value |= (byte & 127) << shift;
    }
    return value;
  }
  for (let to = 0; to < count;) {
    const first = number();
    for (let left = first & 1 ? number() : 1; left; left--)
      cells[to++] = first >> 1;
  }
  return cells;
}

/* Tiled's number, and a letter for each of its flips. */
const tileLabel = number =>
  (number & 0x1fffffff) + [..."xyd"].filter((_, bit) => number >>> 31 - bit & 1).join("");

class TileMap {
  constructor(number) {
    const info = this.info = INFO.maps[number];
    [this.width, this.height] = info.size.map((cells, axis) => cells * info.tile[axis]);
    this.layers = [...info.layers, ...info.pictures].sort((a, b) => a.index - b.index).map(
      layer => ({...layer, shown: !layer.hidden,
                 cells: decodeCells(CELLS[number][layer.index], info.size[0] * info.size[1])}));
    this.showsObjects = true;
    this.pixels = info.tiles.map(tile => tile.sprite && framePixels(tile).indices);
    this.animated = [...info.tiles.keys()].filter(cell => "animation" in info.tiles[cell]);
  }

  /* Takes each animated tile to where it is at a time. Says whether any changed. */
  setTime(ms) {
    let changed = false;
    for (const cell of this.animated) {
      const {sprite, animation} = this.info.tiles[cell];
      const {steps} = SPRITES_BY_NAME.get(sprite).animations[animation];
      let left = ms % steps.reduce((sum, step) => sum + step.ms, 0);
      const {frame} = steps.find(step => (left -= step.ms) < 0) ?? steps[0];
      const {indices} = framePixels({sprite, frame});
      changed ||= indices !== this.pixels[cell];
      this.pixels[cell] = indices;
    }
    return changed;
  }

  /* The indices at each pair of a rising list of x and one of y, which are pixels of the map. */
  draw(xs, ys) {
    const grid = {xs, ys, indices: new Int16Array(xs.length * ys.length).fill(CLEAR)};
    const drawLayers = front => this.layers.filter(layer => layer.shown && layer.front === front)
      .forEach(({cells}) => this.drawTiles(grid, at => this.pixels[cells[at]]));
    if (this.info.backdrop) {
      const {indices} = framePixels(this.info.backdrop);
      this.drawTiles(grid, () => indices);
    }
    drawLayers(false);
    for (const object of this.showsObjects ? this.info.objects : [])
      if (object.sprite && !object.hidden)
        TileMap.drawObject(grid, object);
    drawLayers(true);
    return grid.indices;
  }

  drawTiles({xs, ys, indices}, pixelsOfCell) {
    const {size: [columns], tile: [width, height]} = this.info;
    const cellsAcross = xs.map(x => x / width), within = xs.map(x => x % width);
    ys.forEach((y, row) => {
      const firstCell = Math.floor(y / height) * columns, firstPixel = y % height * width;
      for (let i = 0, to = row * xs.length; i < xs.length; i++, to++) {
        const pixels = pixelsOfCell(firstCell + cellsAcross[i]);
        if (pixels && pixels[firstPixel + within[i]] !== CLEAR)
          indices[to] = pixels[firstPixel + within[i]];
      }
    });
  }

  /* A point has the frame's origin on it. Any other object has the frame's top left at its own. */
  static drawObject({xs, ys, indices}, object) {
    const {indices: pixels, box: [boxLeft, boxTop, width, height]} = framePixels(object);
    const isPoint = object.shape === "point";
    const left = object.at[0] + (isPoint ? boxLeft : 0);
    const top = object.at[1] + (isPoint ? boxTop : 0);
    if (left > xs.at(-1) || top > ys.at(-1) || left + width <= xs[0] || top + height <= ys[0])
      return;
    const firstColumn = xs.findIndex(x => x >= left);
    for (let row = ys.findIndex(y => y >= top); ys[row] < top + height; row++)
      for (let column = firstColumn; xs[column] < left + width; column++) {
        const index = pixels[(ys[row] - top) * width + xs[column] - left];
        if (index !== CLEAR)
          indices[row * xs.length + column] = index;
      }
  }

  /* The cell at a pixel, with the tile that each layer has there, front first. */
  cellAt(x, y) {
    const {size, tile, tiles} = this.info;
    const column = Math.floor(x / tile[0]), row = Math.floor(y / tile[1]);
    const held =
      this.layers.map(layer => ({layer, tile: tiles[layer.cells[row * size[0] + column]]}));
    return {column, row, held: held.filter(({tile}) => tile !== tiles[0]).reverse()};
  }

  /* Those whose boxes, turned as they are, come within `reach` of a point. */
  objectsAt(x, y, reach) {
    return this.info.objects.filter(({at, size, rotation}) => {
      const angle = rotation * Math.PI / 180, dx = x - at[0], dy = y - at[1];
      const along = [dx * Math.cos(angle) + dy * Math.sin(angle),
                     dy * Math.cos(angle) - dx * Math.sin(angle)];
      return along.every((length, axis) => length >= -reach && length <= size[axis] + reach);
    });
  }
}
