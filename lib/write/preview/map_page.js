/*
 * The page while it shows a map. The scene has the whole map's size, so that the stage scrolls over
 * it, but the canvas and the marks cover only the part that is in view.
 */
const MAP_ZOOMS =
  [256, 128, 64, 32, 16, 8, 4, 2].map(shrink => 1 / shrink).concat(1, 2, 3, 4, 6, 8);
const MOST_LABELS = 300, MAP_LABEL_REACH = 3, POINTER_REACH = 4;

const objectTitle = ({name, type, shape}) => name || type || shape;
const objectColour = ({hidden}) => OBJECT_COLOURS[Number(hidden)];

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

function writeLabel(context, labels, object, corner) {
  const text = object.name || object.type, at = text && labels.add(text, corner);
  if (!at)
    return;
  Object.assign(context, {strokeStyle: "#14161a", lineWidth: 3, fillStyle: objectColour(object)});
  context.strokeText(text, ...at);
  context.fillText(text, ...at);
}

class MapPage {
  constructor(number, place) {
    this.map = new TileMap(number);
    const {info, layers} = this.map;
    this.time = place?.time ?? 0;
    this.map.setTime(this.time);
    this.setPlaying(place?.playing ?? true);
    this.chosen = [
      describe("The map", ["Click on it to keep a cell's details here."], info.properties),
      ...layers.filter(({properties}) => Object.keys(properties).length).map(
        ({name, properties}) => describe(name, ["layer"], properties))];
    this.list = new PagedList($("map-items"), $("map-pages"), item => this.itemButton(item));
    this.chooseList(place?.kind ?? "tiles");
    if (place)
      this.restore(place);
    stage.setScene(this.map, MAP_ZOOMS);
    $("heading").textContent = info.name;
    $("size").textContent = `${info.size.join("\u00d7")} cells of ${info.tile.join("\u00d7")}`;
    $("play").disabled = !this.map.animated.length;
    $("layers").replaceChildren(
      this.switchFor(this.map, "showsObjects", "objects", ""),
      ...[...layers].reverse().map(layer => this.switchFor(layer, "shown", layer.name,
        layer.hidden ? "hidden" : layer.front ? "in front" : "")));
    $("map-lists").replaceChildren(
      choice("tiles", () => this.chooseList("tiles"), counted(info.tiles.length - 1, "tile")),
      choice("objects", () => this.chooseList("objects"), counted(info.objects.length, "object")));
    press($("map-lists"), this.kind);
  }

  switchFor(owner, key, name, remark) {
    return element("label", {}, checkbox(owner, key, () => this.show()), ` ${name} `,
      element("small", {}, remark));
  }

  /* Of the layers it has only those that were switched, so that the rest follow the map's file. */
  get place() {
    const {time, playing, kind, list, map: {layers, showsObjects}} = this;
    const switched = layers.filter(layer => layer.shown === Boolean(layer.hidden)).map(
      ({name, index, shown}) => ({name, index, shown}));
    return {time, playing, kind, item: list.value, listPage: list.page, showsObjects, switched};
  }

  restore({item, listPage, showsObjects, switched}) {
    const {list, map} = this;
    map.showsObjects = showsObjects;
    for (const {name, index, shown} of switched) {
      const named = map.layers.filter(layer => layer.name === name);
      const layer = named.find(layer => layer.index === index) ?? named[0];
      if (layer)
        layer.shown = shown;
    }
    if (listPage * PAGE_SIZE < list.values.length)
      list.fill(list.values, listPage);
    if (list.values.includes(item))
      this.setItem(item);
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

  setItem(number) {
    const item = this.map.info[this.kind][number];
    this.list.choose(number);
    this.chosenObject = this.kind === "objects" ? item : null;
    this.chosen = [this.chosenObject ? describeObject(item) : describeTile("A tile", item)];
  }

  chooseItem(number) {
    this.setItem(number);
    const {at, size} = this.chosenObject ?? {};
    if (at)
      stage.centreOn(at[0] + size[0] / 2, at[1] + size[1] / 2);
    this.show();
  }

  /* ---- The stage ---- */

  stepBy(by) {
    $("stage").scrollBy(by * $("stage").clientWidth / 4, 0);
  }

  /* Along one axis: where the canvas starts in the scene, and what each of its pixels shows. */
  samplesInView(offset, room, length) {
    const step = Math.max(1, 1 / stage.zoom), size = stage.zoom * step;
    const first = Math.max(0, Math.floor(offset / size));
    const end = Math.min(Math.ceil(length / step), Math.ceil((offset + room) / size));
    const samples = Int32Array.from({length: Math.max(1, end - first)},
      (_, i) => Math.min(length - 1, Math.floor((first + i + 0.5) * step)));
    return {start: first * size, length: samples.length * size, samples};
  }

  showMarks(left, top, width, height) {
    const {map} = this, {zoom} = stage;
    const canvas = $("map-marks"), context = canvas.getContext("2d");
    const cornerOf = ({at}) => [at[0] * zoom - left, at[1] * zoom - top];
    const isNear = ([x, y], reach) =>
      x > -reach && y > -reach && x < width + reach && y < height + reach;
    const inView = (map.showsObjects ? map.info.objects : []).filter(
      object => isNear(cornerOf(object), Math.hypot(...object.size) * zoom + CROSS_ARM));
    Object.assign(canvas, {width: width * devicePixelRatio, height: height * devicePixelRatio});
    Object.assign(context, {font: LABEL_FONT, lineJoin: "round"});
    context.scale(devicePixelRatio, devicePixelRatio);
    for (const object of inView) {
      context.save();
      Object.assign(context,
        {strokeStyle: objectColour(object), lineWidth: object === this.chosenObject ? 4 : 2});
      context.translate(...cornerOf(object));
      context.rotate(object.rotation * Math.PI / 180);
      context.beginPath();
      traceObject(context, object, zoom);
      context.stroke();
      context.restore();
    }
    /* The chosen one has the first pick of the room. */
    const named = new Set([...inView.filter(object => object === this.chosenObject),
                           ...inView.length <= MOST_LABELS ? inView : []]);
    const labels = new LabelLayout({left: 0, top: 0, right: width, bottom: height}, MAP_LABEL_REACH);
    for (const object of named)
      if (isNear(cornerOf(object), CROSS_ARM))
        writeLabel(context, labels, object, cornerOf(object));
  }

  showPicture() {
    const seen = $("stage").getBoundingClientRect(), scene = $("scene").getBoundingClientRect();
    const across = this.samplesInView(seen.left - scene.left, seen.width, this.map.width);
    const down = this.samplesInView(seen.top - scene.top, seen.height, this.map.height);
    for (const canvas of [$("picture"), $("map-marks")])
      Object.assign(canvas.style, {left: `${across.start}px`, top: `${down.start}px`,
                                   width: `${across.length}px`, height: `${down.length}px`});
    putIndices($("picture"), this.map.draw(across.samples, down.samples), across.samples.length);
    return [across.start, down.start, across.length, down.length];
  }

  showPointer() {
    const {map} = this, point = stage.pointer ? stage.pixelAt(stage.pointer) : [-1, -1];
    const [x, y] = point.map(Math.floor);
    if (x < 0 || y < 0 || x >= map.width || y >= map.height) {
      showIndex();
      $("details").replaceChildren(...this.chosen);
      return;
    }
    const {column, row, held} = map.cellAt(x, y), [left, top] = map.info.corner;
    const objects = map.showsObjects ? map.objectsAt(...point, POINTER_REACH / stage.zoom) : [];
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
    stage.applyZoom();
    $("play").textContent = this.playing ? "Pause" : "Play";
    this.showMarks(...this.showPicture());
    this.showPointer();
    keepTicking();
  }

  /* ---- Playing ---- */

  tick() {
    this.time = performance.now() - this.started;
    if (this.map.setTime(this.time)) {
      this.showPicture();
      this.showPointer();
    }
  }

  setPlaying(wanted) {
    this.playing = wanted && this.map.animated.length > 0;
    this.started = performance.now() - this.time;
  }

  togglePlay() {
    this.setPlaying(!this.playing);
    this.show();
  }
}
