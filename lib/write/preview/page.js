/* What is chosen, and how the page shows it. */
const ZOOMS = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32];
const FIT_MARGIN = 50, CROSS_ARM = 6;
const BACKDROPS = {
  checks: "var(--checks)", black: "#000", grey: "#808080", white: "#fff", magenta: "#f0f",
  "index 0": SCREEN[0] ?? "#000",
};
/* The list has the maps and then the sprites. A tileset shows with its maps. */
const LISTED = [...INFO.maps, ...INFO.sprites];
const state = {flip: 0, phase: 0, mapPage: null};

function thumbnail(view, phase) {
  const canvas = element("canvas");
  drawView(canvas, view, phase);
  return canvas;
}

/* For a tile or an object, which may have no frame. */
const referredThumbnail = ({sprite, frame}) =>
  sprite ? thumbnail(viewOf(SPRITES_BY_NAME.get(sprite), frame, 0), 0) : element("canvas");

/* A sprite's first frame that is not blank, or a map's first such tile. */
function emblemOf(listed) {
  if (!listed.frames)
    return referredThumbnail(listed.tiles.find(tile => tile.sprite) ?? {});
  const firstDrawn = Math.max(0, listed.frames.findIndex(({trim}) => trim[2]));
  return thumbnail(viewOf(listed, firstDrawn, 0), 0);
}

const spriteList = new PagedList($("sprites"), $("sprite-pages"), number => {
  const listed = LISTED[number], {name, frames, size} = listed;
  return choice(number, chooseListed, emblemOf(listed), element("span", {title: name}, name),
    element("small", {}, frames ? counted(frames.length, "frame") : `map, ${size.join("\u00d7")}`));
});

const frameList = new PagedList($("frames"), $("frame-pages"), frame => {
  const view = viewOf(state.sprite, frame, state.flip);
  const {bytes, cycles} = phaseOf(view, state.phase);
  return choice(frame, chooseFrame, thumbnail(view, state.phase), element("span", {}, frame),
    element("small", {}, `${figure(bytes)} B`), element("small", {}, `${figure(cycles)} cyc`));
});

/* ---- Showing ---- */

function zoomFactor(zooms, {width, height}) {
  const fits = zoom => width * zoom <= $("stage").offsetWidth - FIT_MARGIN &&
                       height * zoom <= $("stage").offsetHeight - FIT_MARGIN;
  return Number($("zoom").value) || (zooms.filter(fits).pop() ?? zooms[0]);
}

function markElement([kind, name, left, top, width, height], zoom) {
  const {colour, isPoint} = OVERLAYS[kind];
  const x = (left - state.extent.left) * zoom, y = (top - state.extent.top) * zoom;
  const d = isPoint
    ? `M${x - CROSS_ARM} ${y}h${2 * CROSS_ARM}M${x} ${y - CROSS_ARM}v${2 * CROSS_ARM}`
    : `M${x} ${y}h${width * zoom}v${height * zoom}h${-width * zoom}z`;
  const group = svgElement("g", {color: colour, class: OVERLAYS[kind].name});
  group.append(svgElement("path", {d}), svgElement("text", {x: x + 4, y: y - 5}, name));
  return group;
}

function showStage(view) {
  const zoom = zoomFactor(ZOOMS, state.extent), px = length => `${length * zoom}px`;
  const [x, y, width, height] = view.box, {extent} = state;
  Object.assign($("scene").style, {width: px(extent.width), height: px(extent.height)});
  Object.assign($("picture").style,
    {left: px(x - extent.left), top: px(y - extent.top), width: px(width), height: px(height)});
  state.indices = drawView($("picture"), view, state.phase);
  $("marks").replaceChildren(
    ...view.marks.filter(([kind]) => OVERLAYS[kind].shown).map(mark => markElement(mark, zoom)));
}

function describeIndex(index) {
  const drawn = `index ${index}, ${INFO.palette[index]}`;
  return SCREEN[index] === INFO.palette[index] ? drawn : `${drawn}, shown as ${SCREEN[index]}`;
}

function showIndex(index, where = "") {
  $("palette").querySelector(".under")?.classList.remove("under");
  $("palette").children[index]?.classList.add("under");
  $("pointer").textContent = index === undefined ? "Point at a pixel for its index."
    : where + (index === CLEAR ? "clear" : describeIndex(index));
}

/* The picture can change under a pointer that is still. */
function showPointer() {
  if (state.mapPage)
    return state.mapPage.showPointer();
  const canvas = $("picture"), box = canvas.getBoundingClientRect();
  const x = Math.floor((state.pointer.x - box.left) * canvas.width / box.width);
  const y = Math.floor((state.pointer.y - box.top) * canvas.height / box.height);
  if (x >= 0 && y >= 0 && x < canvas.width && y < canvas.height)
    showIndex(state.indices[y * canvas.width + x], `(${x}, ${y}): `);
  else
    showIndex();
}

function show() {
  if (state.mapPage)
    return state.mapPage.show();
  const {sprite, player} = state, {frame, ms} = player.step, {animation} = player;
  const view = viewOf(sprite, frame, state.flip), phase = phaseOf(view, state.phase);
  const ending = animation.next ? `then ${animation.next}` : animation.play;
  $("heading").textContent = `${sprite.name}, frame ${frame}`;
  $("size").textContent = view.box.slice(2).join(" \u00d7 ");
  $("format").textContent = phase.format + (sprite.frames[frame].parts ? ", in its parts" : "");
  $("bytes").textContent = figure(phase.bytes);
  $("cycles").textContent = figure(phase.cycles);
  $("position").textContent = !player.timed ? "" :
    `${animation.name}: step ${player.index + 1} of ${animation.steps.length}, ${ms} ms, ${ending}`;
  $("play").textContent = player.playing ? "Pause" : player.ended ? "Replay" : "Play";
  $("play").disabled = !player.timed;
  showStage(view);
  frameList.choose(frame, !player.playing);
  if (state.pointer)
    showPointer();
}

function tick() {
  const {player} = state, {step, playing} = player;
  player.catchUp(performance.now());
  if (player.step !== step || player.playing !== playing)
    show();
  cancelAnimationFrame(state.request);
  if (player.playing)
    state.request = requestAnimationFrame(tick);
}

/* ---- Choosing ---- */

function togglePlay() {
  if (state.mapPage)
    return state.mapPage.togglePlay();
  if (state.player.playing)
    state.player.playing = false;
  else
    state.player.play(performance.now());
  show();
  tick();
}

function stepBy(count) {
  if (state.mapPage)
    return $("stage").scrollBy(count * $("stage").clientWidth / 4, 0);
  state.player.goTo(state.player.index + count);
  show();
}

/* One past the last animation stands for all the frames. */
function chooseAnimation(number) {
  state.player = new Player(state.sprite, state.sprite.animations[number]);
  press($("animations"), number);
  togglePlay();
}

function chooseFrame(frame) {
  const stepOf = () => state.player.animation.steps.findIndex(step => step.frame === frame);
  if (stepOf() < 0)
    chooseAnimation(state.sprite.animations.length);
  state.player.goTo(stepOf());
  show();
}

function chooseView(change) {
  Object.assign(state, change);
  press($("flips"), state.flip);
  press($("phases"), state.phase);
  frameList.fill(frameList.values, frameList.page);
  show();
}

function chooseSprite(sprite) {
  const frames = [...sprite.frames.keys()];
  const flips = [...FLIP_NAMES.keys()].filter(flip => viewsOf(sprite, 0)[flip]);
  const phases = frames.reduce((most, f) => Math.max(most, viewOf(sprite, f, 0).phases.length), 1);
  const offer = (id, buttons) => $(id).replaceChildren(...buttons.length > 1 ? buttons : []);
  offer("flips", flips.map(flip => choice(flip, () => chooseView({flip}), FLIP_NAMES[flip])));
  offer("phases", Array.from({length: phases},
    (_, phase) => choice(phase, () => chooseView({phase}), phase)));
  offer("animations", [...sprite.animations, {name: "all frames"}].map(
    ({name}, animation) => choice(animation, chooseAnimation, name)));
  Object.assign(state, {sprite, extent: extentOf(sprite), phase: state.phase % phases,
                        flip: flips.includes(state.flip) ? state.flip : 0});
  press($("flips"), state.flip);
  press($("phases"), state.phase);
  frameList.fill(frames);
  /* A lone pose makes a dull start. */
  chooseAnimation(Math.max(0, sprite.animations.findIndex(({steps}) => steps.length > 1)));
}

/* Keeps the zoom that was chosen, if it is among them. */
function offerZooms(zooms) {
  const chosen = Number($("zoom").value);
  state.zooms = zooms;
  $("zoom").replaceChildren(new Option("fit"), ...zooms.map(zoom =>
    new Option(zoom < 1 ? `1/${1 / zoom}` : `${zoom}\u00d7`, zoom, false, zoom === chosen)));
}

function chooseListed(number) {
  const isMap = number < INFO.maps.length;
  cancelAnimationFrame(state.request);
  document.body.classList.toggle("map", isMap);
  spriteList.choose(number, true);
  state.mapPage = isMap ? new MapPage(number) : null;
  offerZooms(state.mapPage?.zooms ?? ZOOMS);
  if (isMap)
    state.mapPage.togglePlay();
  else
    chooseSprite(LISTED[number]);
}

function moveInSprites(by) {
  const number = spriteList.values[spriteList.values.indexOf(spriteList.value) + by];
  if (number !== undefined)
    chooseListed(number);
}

function zoomBy(by) {
  const {zooms} = state, zoom = zoomFactor(zooms, state.mapPage?.map ?? state.extent);
  $("zoom").value = zooms[zooms.indexOf(zoom) + by] ?? zoom;
  show();
}

function chooseBackdrop(by) {
  const select = $("backdrop");
  select.selectedIndex = (select.selectedIndex + by) % select.length;
  document.body.style.setProperty("--backdrop", BACKDROPS[select.value]);
}

function filterSprites() {
  const wanted = $("filter").value.toLowerCase();
  spriteList.fill([...LISTED.keys()].filter(
    number => LISTED[number].name.toLowerCase().includes(wanted)));
}

const toggleTheme = () => document.documentElement.classList.toggle("dark");

const KEYS = {
  " ": togglePlay, ArrowLeft: () => stepBy(-1), ArrowRight: () => stepBy(1),
  ArrowUp: () => moveInSprites(-1), ArrowDown: () => moveInSprites(1),
  "+": () => zoomBy(1), "=": () => zoomBy(1), "-": () => zoomBy(-1),
  a: () => pressNext($(state.mapPage ? "map-lists" : "animations")),
  f: () => state.mapPage || pressNext($("flips")), p: () => state.mapPage || pressNext($("phases")),
  b: () => chooseBackdrop(1),
  t: toggleTheme, "/": () => $("filter").focus(),
};

/* Fields keep their own keys. Buttons are pressed with Enter, so Space always plays. */
function onKey(event) {
  const {key, target} = event, action = KEYS[key] ?? KEYS[key.toLowerCase()];
  const own = target.type === "search" ? !/^Arrow(Up|Down)$/.test(key)
    : target.type === "checkbox" ? key === " " : target.tagName === "SELECT";
  if (action && !own && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    action();
  }
}

/* ---- Starting ---- */

$("summary").textContent = [INFO.target, INFO.maps.length && counted(INFO.maps.length, "map"),
  counted(INFO.sprites.length, "sprite"),
  counted(INFO.tilesets[0]?.first_frame ?? VIEWS.length, "frame"),
  counted(INFO.bytes, "byte")].filter(Boolean).join(" \u00b7 ");
$("backdrop").append(...Object.keys(BACKDROPS).map(name => new Option(name)));
OVERLAYS.forEach((overlay, kind) => {
  const box = element("input", {type: "checkbox", checked: overlay.shown, onchange: () => {
    overlay.shown = box.checked;
    show();
  }});
  $("overlays").append(
    element("label", {style: `border-color: ${overlay.colour}`}, box, ` ${overlay.name}`));
});
for (let digit = 1; digit <= 9; digit++)
  KEYS[digit] = () => $(state.mapPage ? "layers" : "overlays").children[digit - 1]?.click();
$("palette").append(...SCREEN.map((colour, index) => element("div", {
  style: `background: ${colour}`,
  onpointerenter: () => showIndex(index, index === INFO.transparent ? "transparent: " : ""),
  onpointerleave: () => showIndex(),
})));
$("stage").onpointermove = event => {
  if (state.mapPage && state.pointer && event.buttons === 1 && event.target === $("picture"))
    $("stage").scrollBy(state.pointer.x - event.clientX, state.pointer.y - event.clientY);
  state.pointer = {x: event.clientX, y: event.clientY};
  showPointer();
};
$("stage").onpointerleave = () => {
  state.pointer = null;
  showIndex();
  state.mapPage?.showPointer();
};
$("picture").onclick = () => state.mapPage?.keepDetails();
$("stage").onscroll = () => state.mapPage?.show();
$("play").onclick = togglePlay;
$("back").onclick = KEYS.ArrowLeft;
$("forward").onclick = KEYS.ArrowRight;
$("theme").onclick = toggleTheme;
$("filter").oninput = filterSprites;
$("backdrop").onchange = () => chooseBackdrop(0);
$("zoom").onchange = window.onresize = show;
document.onkeydown = onKey;

if (matchMedia("(prefers-color-scheme: dark)").matches)
  toggleTheme();
chooseBackdrop(0);
showIndex();
filterSprites();
chooseListed(0);
