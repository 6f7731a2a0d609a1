/*
 * The page while it shows a map. The scene has the whole map's size, so that the stage scrolls over
 * it, but the canvas and the marks cover only the part that is in view.
 */
const MAP_ZOOMS =
  [256, 128, 64, 32, 16, 8, 4, 2].map(shrink => 1 / shrink).concat(1, 2, 3, 4, 6, 8);
const MOST_LABELS = 300, POINTER_REACH = 4, LONGEST_SCENE = 2 ** 24;

const objectTitle = ({name, type, shape}) => name || type || shape;

/* A title, a line of facts, and the properties. */
function describe(title, facts, properties) {
  return element("section", {}, element("b", {}, title),
    element("p", {}, facts.filter(Boolean).join(", ")),
    element("dl", {}, ...Object.entries(properties).flatMap(
      ([name, value]) => [element("dt", {}, name), element("dd", {}, String(value))])));
}

const describeTile = (title, {number, type, shapes, properties}) => describe(title,
  [`tile ${tileLabel(number)}`, type, shapes.length && counted(shapes.length, "shape")],
  properties);

const describeObject = object => describe(objectTitle(object), [
  object.name && object.type, `${object.shape} at (${object.at.join(", ")})`,
  object.size.some(Boolean) && object.size.join(" \u00d7 "),
  object.rotation && `turned ${object.rotation}\u00b0`, object.group && `in ${object.group}`,
  object.hidden && "hidden"], object.properties);

function traceObject(context, {shape, size: [width, height], points}, zoom) {
  if (!width && !height) {
    context.rect(-CROSS_ARM, 0, 2 * CROSS_ARM, 0);
    context.rect(0, -CROSS_ARM, 0, 2 * CROSS_ARM);
  } else if (shape === "ellipse") {
    const across = width * zoom / 2, down = height * zoom / 2;
    context.ellipse(across, down, across, down, 0, 0, 2 * Math.PI);
  } else if (points) {
    points.forEach(([x, y]) => context.lineTo(x * zoom, y * zoom));
  } else {
    context.rect(0, 0, width * zoom, height * zoom);
  }
  if (shape === "polygon")
    context.closePath();
}

/* Above the corner, but within the canvas. */
function writeLabel(context, text, [x, y], room, colour) {
  const left = Math.max(2, Math.min(x + 4, room - context.measureText(text).width - 2));
  const baseline = Math.max(12, y - 5);
  Object.assign(context, {strokeStyle: "#14161a", lineWidth: 3, fillStyle: colour});
  context.strokeText(text, left, baseline);
  context.fillText(text, left, baseline);
}

class MapPage {
  constructor(number) {
    this.map = new TileMap(number);
    const {info, layers} = this.map;
    this.zooms = MAP_ZOOMS.filter(
      zoom => Math.max(this.map.width, this.map.height) * zoom <= LONGEST_SCENE);
    this.time = 0;
    this.playing = false;
    this.chosen = [
      describe("The map", ["Click on it to keep a cell's details here."], info.properties),
      ...layers.filter(({properties}) => Object.keys(properties).length).map(
        ({name, properties}) => describe(name, ["layer"], properties))];
    this.list = new PagedList($("map-items"), $("map-pages"), item => this.itemButton(item));
    $("heading").textContent = info.name;
    $("size").textContent = `${info.size.join("\u00d7")} cells of ${info.tile.join("\u00d7")}`;
    $("layers").replaceChildren(
      this.switchFor(this.map, "showsObjects", "objects", ""),
      ...[...layers].reverse().map(layer => this.switchFor(layer, "shown", layer.name,
        layer.hidden ? "hidden" : layer.front ? "in front" : "")));
    $("map-lists").replaceChildren(
      choice("tiles", () => this.chooseList("tiles"), counted(info.tiles.length - 1, "tile")),
      choice("objects", () => this.chooseList("objects"), counted(info.objects.length, "object")));
    this.chooseList("tiles");
  }

  switchFor(owner, key, name, remark) {
    const box = element("input", {type: "checkbox", checked: owner[key], onchange: () => {
      owner[key] = box.checked;
      this.show();
    }});
    return element("label", {}, box, ` ${name} `, element("small", {}, remark));
  }

  /* ---- The lists of tiles and objects ---- */

  chooseList(kind) {
    const items = this.map.info[kind];
    this.kind = kind;
    press($("map-lists"), kind);
    this.list.value = undefined;
    this.list.fill([...items.keys()].slice(kind === "tiles" ? 1 : 0));
  }

  itemButton(number) {
    const item = this.map.info[this.kind][number];
    const label = this.kind === "tiles" ? tileLabel(item.number) : objectTitle(item);
    return choice(number, () => this.chooseItem(number), referredThumbnail(item),
      element("span", {title: label}, label));
  }

  chooseItem(number) {
    const item = this.map.info[this.kind][number];
    this.list.choose(number);
    this.chosenObject = this.kind === "objects" ? item : null;
    this.chosen = [this.chosenObject ? describeObject(item) : describeTile("A tile", item)];
    if (this.chosenObject)
      this.centreOn(item.at[0] + item.size[0] / 2, item.at[1] + item.size[1] / 2);
    this.show();
  }

  /* ---- The stage ---- */

  centreOn(x, y) {
    const stage = $("stage").getBoundingClientRect(), scene = $("scene").getBoundingClientRect();
    $("stage").scrollBy(scene.left + x * this.zoom - stage.left - $("stage").clientWidth / 2,
                        scene.top + y * this.zoom - stage.top - $("stage").clientHeight / 2);
  }

  /* The pixel of the map that lies at a point of the window. */
  pixelAt({x, y}) {
    const scene = $("scene").getBoundingClientRect();
    return [(x - scene.left) / this.zoom, (y - scene.top) / this.zoom];
  }

  /* What was in the middle of the stage stays there. */
  setZoom(zoom) {
    const {left, top} = $("stage").getBoundingClientRect();
    const middle = this.zoom && this.pixelAt(
      {x: left + $("stage").clientWidth / 2, y: top + $("stage").clientHeight / 2});
    this.zoom = zoom;
    Object.assign($("scene").style,
      {width: `${this.map.width * zoom}px`, height: `${this.map.height * zoom}px`});
    if (middle)
      this.centreOn(...middle);
  }

  /* Along one axis: where the canvas starts in the scene, and what each of its pixels shows. */
  samplesInView(offset, room, length) {
    const step = Math.max(1, 1 / this.zoom), size = this.zoom * step;
    const first = Math.max(0, Math.floor(offset / size));
    const end = Math.min(Math.ceil(length / step), Math.ceil((offset + room) / size));
    const samples = Int32Array.from({length: Math.max(1, end - first)},
      (_, i) => Math.min(length - 1, Math.floor((first + i + 0.5) * step)));
    return {start: first * size, length: samples.length * size, samples};
  }

  showMarks(left, top, width, height) {
    const {zoom, map} = this, canvas = $("map-marks"), context = canvas.getContext("2d");
    const cornerOf = ({at}) => [at[0] * zoom - left, at[1] * zoom - top];
    const isNear = ([x, y], reach) =>
      x > -reach && y > -reach && x < width + reach && y < height + reach;
    const inView = (map.showsObjects ? map.info.objects : []).filter(
      object => isNear(cornerOf(object), Math.hypot(...object.size) * zoom + CROSS_ARM));
    Object.assign(canvas, {width: width * devicePixelRatio, height: height * devicePixelRatio});
    Object.assign(context, {font: "11px system-ui, sans-serif", lineJoin: "round"});
    for (const object of inView) {
      const colour = OBJECT_COLOURS[Number(object.hidden)], corner = cornerOf(object);
      const isChosen = object === this.chosenObject;
      context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
      if ((inView.length <= MOST_LABELS || isChosen) && isNear(corner, CROSS_ARM))
        writeLabel(context, object.name || object.type, corner, width, colour);
      Object.assign(context, {strokeStyle: colour, lineWidth: isChosen ? 4 : 2});
      context.translate(...corner);
      context.rotate(object.rotation * Math.PI / 180);
      context.beginPath();
      traceObject(context, object, zoom);
      context.stroke();
    }
  }

  showPicture() {
    const stage = $("stage").getBoundingClientRect(), scene = $("scene").getBoundingClientRect();
    const across = this.samplesInView(stage.left - scene.left, stage.width, this.map.width);
    const down = this.samplesInView(stage.top - scene.top, stage.height, this.map.height);
    for (const canvas of [$("picture"), $("map-marks")])
      Object.assign(canvas.style, {left: `${across.start}px`, top: `${down.start}px`,
                                   width: `${across.length}px`, height: `${down.length}px`});
    putIndices($("picture"), this.map.draw(across.samples, down.samples), across.samples.length);
    return [across.start, down.start, across.length, down.length];
  }

  showPointer() {
    const {map} = this, point = state.pointer ? this.pixelAt(state.pointer) : [-1, -1];
    const [x, y] = point.map(Math.floor);
    if (x < 0 || y < 0 || x >= map.width || y >= map.height) {
      showIndex();
      $("details").replaceChildren(...this.chosen);
      return;
    }
    const {column, row, held} = map.cellAt(x, y), [left, top] = map.info.corner;
    const objects = map.showsObjects ? map.objectsAt(...point, POINTER_REACH / this.zoom) : [];
    showIndex(map.draw(Int32Array.of(x), Int32Array.of(y))[0], `(${x}, ${y}): `);
    $("details").replaceChildren(
      element("p", {}, `Cell (${column}, ${row})`,
              left || top ? `, in Tiled (${column + left}, ${row + top})` : ""),
      ...objects.slice(0, PAGE_SIZE).map(describeObject),
      ...held.map(({layer, tile}) => describeTile(layer.name, tile)));
  }

  /* So that they can be read and scrolled once the pointer has left. */
  keepDetails() {
    this.chosen = [...$("details").children];
  }

  show() {
    const zoom = zoomFactor(this.zooms, this.map);
    if (zoom !== this.zoom)
      this.setZoom(zoom);
    $("play").textContent = this.playing ? "Pause" : "Play";
    $("play").disabled = !this.map.animated.length;
    this.showMarks(...this.showPicture());
    this.showPointer();
  }

  /* ---- Playing ---- */

  tick() {
    this.time = performance.now() - this.started;
    if (this.map.setTime(this.time)) {
      this.showPicture();
      this.showPointer();
    }
    state.request = requestAnimationFrame(() => this.tick());
  }

  togglePlay() {
    cancelAnimationFrame(state.request);
    this.playing = !this.playing && this.map.animated.length > 0;
    this.started = performance.now() - this.time;
    this.show();
    if (this.playing)
      this.tick();
  }
}
