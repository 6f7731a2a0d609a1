/* Joins the controls and the keys to the sprite or the map that is shown, and starts the page. */
const BACKDROPS = {
  checks: "var(--checks)", black: "#000", grey: "#808080", white: "#fff", magenta: "#f0f",
  "index 0": SCREEN[0] ?? "#000",
};

/* An entry of the finder, and its SpritePage or MapPage. */
const shown = {entry: null, page: null};
const finder = new Finder(showEntry);

/* Without a place, the flip and the phase carry over from the last sprite. */
function showEntry(entry, place) {
  const {flip, phase} = shown.page ?? {};
  document.body.classList.toggle("map", Boolean(entry.map));
  shown.entry = entry;
  shown.page = entry.map ? new MapPage(entry.number, place)
    : new SpritePage(entry.number, place ?? {animation: entry.animation?.name, flip, phase});
  shown.page.show();
}

let tickRequest = null;

/* A page that is at rest costs nothing. */
function keepTicking() {
  cancelAnimationFrame(tickRequest);
  if (shown.page.playing)
    tickRequest = requestAnimationFrame(() => {
      shown.page.tick();
      keepTicking();
    });
}

function zoomBy(by) {
  stage.chooseNextZoom(by);
  shown.page.show();
}

function chooseBackdrop(by) {
  const select = $("backdrop");
  select.selectedIndex = (select.selectedIndex + by) % select.length;
  document.body.style.setProperty("--backdrop", BACKDROPS[select.value]);
}

const toggleTheme = () => document.documentElement.classList.toggle("dark");

/* ---- Keys ---- */

const KEYS = {
  " ": () => $("play").click(),
  ArrowLeft: () => shown.page.stepBy(-1), ArrowRight: () => shown.page.stepBy(1),
  ArrowUp: () => finder.moveBy(-1), ArrowDown: () => finder.moveBy(1),
  "+": () => zoomBy(1), "=": () => zoomBy(1), "-": () => zoomBy(-1),
  a: () => pressNext($(shown.entry.map ? "map-lists" : "animations")),
  f: () => shown.entry.map || pressNext($("flips")),
  p: () => shown.entry.map || pressNext($("phases")),
  b: () => chooseBackdrop(1), t: toggleTheme,
  "/": () => {
    $("filter").focus();
    $("filter").select();
  },
};
for (let digit = 1; digit <= 9; digit++)
  KEYS[digit] = () => $(shown.entry.map ? "layers" : "overlays").children[digit - 1]?.click();

const SEARCH_KEYS = {
  ArrowUp: KEYS.ArrowUp, ArrowDown: KEYS.ArrowDown, Enter: () => finder.accept(),
  Escape: () => {
    $("filter").value = "";
    $("filter").blur();
    finder.search();
  },
};

/* Fields keep their own keys. Buttons are pressed with Enter, so Space always plays. */
function actionFor({key, target}) {
  if (target === $("filter"))
    return SEARCH_KEYS[key];
  const isOwn = target.type === "checkbox" ? key === " " : target.tagName === "SELECT";
  return isOwn ? undefined : KEYS[key] ?? KEYS[key.toLowerCase()];
}

document.onkeydown = event => {
  const action = actionFor(event);
  if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    action();
  }
};

/* ---- Controls ---- */

$("stage").onpointermove = $("stage").onpointerdown = event => {
  stage.movePointer(event);
  shown.page.showPointer();
};
/* A finger leaves when it is lifted, and what it touched is still to be read. */
$("stage").onpointerleave = ({pointerType}) => {
  if (pointerType === "touch")
    return;
  stage.pointer = null;
  shown.page.showPointer();
};
$("stage").onscroll = () => shown.entry.map ? shown.page.show() : shown.page.showPointer();
$("picture").onclick = () => shown.entry.map && shown.page.keepDetails();
$("play").onclick = () => shown.page.togglePlay();
$("back").onclick = KEYS.ArrowLeft;
$("forward").onclick = KEYS.ArrowRight;
$("theme").onclick = toggleTheme;
$("filter").oninput = () => finder.search();
$("backdrop").onchange = () => chooseBackdrop(0);
$("zoom").onchange = () => shown.page.show();
new ResizeObserver(() => shown.page.show()).observe($("viewport"));

/* ---- Starting ---- */

$("summary").textContent = [INFO.target, INFO.maps.length && counted(INFO.maps.length, "map"),
  counted(INFO.sprites.length, "sprite"),
  counted(INFO.tilesets[0]?.first_frame ?? VIEWS.length, "frame"),
  counted(INFO.bytes, "byte")].filter(Boolean).join(" \u00b7 ");
$("backdrop").append(...Object.keys(BACKDROPS).map(name => new Option(name)));
$("palette").append(...SCREEN.map((colour, index) => element("div", {
  style: `background: ${colour}`,
  onpointerenter: () => showIndex(index, index === INFO.transparent ? "transparent: " : ""),
  onpointerleave: () => showIndex(),
})));
showIndex();

const lastPlace = storedPlace();
if (lastPlace) {
  restorePlace(lastPlace);
} else {
  if (matchMedia("(prefers-color-scheme: dark)").matches)
    toggleTheme();
  finder.search();
  finder.choose(0);
}
chooseBackdrop(0);
$("overlays").append(...OVERLAYS.map(overlay => element("label",
  {style: `border-color: ${overlay.colour}`},
  checkbox(overlay, "shown", () => shown.page.show()), ` ${overlay.name}`)));
history.scrollRestoration = "manual";
addEventListener("pagehide", storePlace);
