/* What is chosen, and how the page shows it. */
const ZOOMS = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32];
const FIT_MARGIN = 50, CROSS_ARM = 6;
const BACKDROPS = {
  checks: "var(--checks)", black: "#000", grey: "#808080", white: "#fff", magenta: "#f0f",
  "index 0": SCREEN[0] ?? "#000",
};
const state = {flip: 0, phase: 0};

function thumbnail(view, phase) {
  const canvas = element("canvas");
  drawView(canvas, view, phase);
  return canvas;
}

const spriteList = new PagedList($("sprites"), $("sprite-pages"), number => {
  const sprite = INFO.sprites[number];
  const firstDrawn = Math.max(0, sprite.frames.findIndex(({trim}) => trim[2]));
  return choice(number, chooseSprite, thumbnail(viewOf(sprite, firstDrawn, 0), 0),
    element("span", {title: sprite.name}, sprite.name),
    element("small", {}, counted(sprite.frames.length, "frame")));
});

const frameList = new PagedList($("frames"), $("frame-pages"), frame => {
  const view = viewOf(state.sprite, frame, state.flip);
  const {bytes, cycles} = phaseOf(view, state.phase);
  return choice(frame, chooseFrame, thumbnail(view, state.phase), element("span", {}, frame),
    element("small", {}, `${figure(bytes)} B`), element("small", {}, `${figure(cycles)} cyc`));
});

/* ---- Showing ---- */

function zoomFactor() {
  const fits = zoom => state.extent.width * zoom <= $("stage").offsetWidth - FIT_MARGIN &&
                       state.extent.height * zoom <= $("stage").offsetHeight - FIT_MARGIN;
  return Number($("zoom").value) || (ZOOMS.filter(fits).pop() ?? 1);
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
  const zoom = zoomFactor(), px = length => `${length * zoom}px`;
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
  const canvas = $("picture"), box = canvas.getBoundingClientRect();
  const x = Math.floor((state.pointer.x - box.left) * canvas.width / box.width);
  const y = Math.floor((state.pointer.y - box.top) * canvas.height / box.height);
  if (x >= 0 && y >= 0 && x < canvas.width && y < canvas.height)
    showIndex(state.indices[y * canvas.width + x], `(${x}, ${y}): `);
  else
    showIndex();
}

function show() {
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
  if (state.player.playing)
    state.player.playing = false;
  else
    state.player.play(performance.now());
  show();
  tick();
}

function stepBy(count) {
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

function chooseSprite(number) {
  const sprite = INFO.sprites[number], frames = [...sprite.frames.keys()];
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
  spriteList.choose(number, true);
  frameList.fill(frames);
  /* A lone pose makes a dull start. */
  chooseAnimation(Math.max(0, sprite.animations.findIndex(({steps}) => steps.length > 1)));
}

function moveInSprites(by) {
  const number = spriteList.values[spriteList.values.indexOf(spriteList.value) + by];
  if (number !== undefined)
    chooseSprite(number);
}

function zoomBy(by) {
  $("zoom").value = ZOOMS[ZOOMS.indexOf(zoomFactor()) + by] ?? zoomFactor();
  show();
}

function chooseBackdrop(by) {
  const select = $("backdrop");
  select.selectedIndex = (select.selectedIndex + by) % select.length;
  document.body.style.setProperty("--backdrop", BACKDROPS[select.value]);
}

function filterSprites() {
  const wanted = $("filter").value.toLowerCase();
  spriteList.fill([...INFO.sprites.keys()].filter(
    number => INFO.sprites[number].name.toLowerCase().includes(wanted)));
}

const toggleTheme = () => document.documentElement.classList.toggle("dark");

const KEYS = {
  " ": togglePlay, ArrowLeft: () => stepBy(-1), ArrowRight: () => stepBy(1),
  ArrowUp: () => moveInSprites(-1), ArrowDown: () => moveInSprites(1),
  "+": () => zoomBy(1), "=": () => zoomBy(1), "-": () => zoomBy(-1),
  a: () => pressNext($("animations")), f: () => pressNext($("flips")),
  p: () => pressNext($("phases")), b: () => chooseBackdrop(1),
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

$("summary").textContent = [INFO.target, counted(INFO.sprites.length, "sprite"),
  counted(VIEWS.length, "frame"), counted(INFO.bytes, "byte")].join(" \u00b7 ");
$("zoom").append(new Option("fit"), ...ZOOMS.map(zoom => new Option(`${zoom}\u00d7`, zoom)));
$("backdrop").append(...Object.keys(BACKDROPS).map(name => new Option(name)));
OVERLAYS.forEach((overlay, kind) => {
  const box = element("input", {type: "checkbox", checked: overlay.shown, onchange: () => {
    overlay.shown = box.checked;
    show();
  }});
  $("overlays").append(
    element("label", {style: `border-color: ${overlay.colour}`}, box, ` ${overlay.name}`));
  KEYS[kind + 1] = () => box.click();
});
$("palette").append(...SCREEN.map((colour, index) => element("div", {
  style: `background: ${colour}`,
  onpointerenter: () => showIndex(index, index === INFO.transparent ? "transparent: " : ""),
  onpointerleave: () => showIndex(),
})));
$("stage").onpointermove = event => {
  state.pointer = {x: event.clientX, y: event.clientY};
  showPointer();
};
$("stage").onpointerleave = () => {
  state.pointer = null;
  showIndex();
};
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
chooseSprite(0);
