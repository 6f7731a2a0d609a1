/*
 * Keeps the page's place over a reload. Things go by name, since the build in between may have
 * added, removed or reordered them.
 */
const PLACE_KEY = `sprc place 1 ${location.pathname}`;
const FIELDS = ["filter", "backdrop"];

const scrollers = () => [document.scrollingElement, ...document.querySelectorAll(".scrolls")];

function currentPlace() {
  return {
    name: shown.entry.owner?.name ?? shown.entry.name,
    tag: shown.entry.animation?.name,
    isMap: Boolean(shown.entry.map),
    page: shown.page.place,
    zoom: $("zoom").value,
    fields: FIELDS.map(id => $(id).value),
    overlays: Object.fromEntries(OVERLAYS.map(({name, shown}) => [name, shown])),
    dark: document.documentElement.classList.contains("dark"),
    scrolls: scrollers().map(({scrollLeft, scrollTop}) => [scrollLeft, scrollTop]),
    pointer: stage.pointer,
    focus: document.activeElement.id,
  };
}

/* Where the sprite or the map has gone, the first one shows. */
function restorePlace(place) {
  const number =
    LISTED.findIndex(({name, map}) => name === place.name && Boolean(map) === place.isMap);
  FIELDS.forEach((id, i) => $(id).value = place.fields[i]);
  OVERLAYS.forEach(overlay => overlay.shown = place.overlays[overlay.name] ?? overlay.shown);
  document.documentElement.classList.toggle("dark", place.dark);
  $("zoom").append(new Option("", place.zoom, false, true));
  stage.pointer = place.pointer;
  finder.search();
  if (number < 0) {
    finder.choose(0);
  } else {
    const isTheTag = ({owner, name}) => owner === LISTED[number] && name === place.tag;
    finder.choose(finder.list.values.find(found => isTheTag(FINDABLE[found])) ?? number, place.page);
    scrollers().forEach((scroller, i) => scroller.scrollTo(...place.scrolls[i]));
  }
  $(place.focus)?.focus({preventScroll: true});
  shown.page.show();
}

/* A browser that is set to refuse cookies refuses this too, and the page then starts afresh. */
function placeStorage() {
  try {
    return sessionStorage;
  } catch {
    return null;
  }
}

const storedPlace = () => JSON.parse(placeStorage()?.getItem(PLACE_KEY) ?? null);
const storePlace = () => placeStorage()?.setItem(PLACE_KEY, JSON.stringify(currentPlace()));
