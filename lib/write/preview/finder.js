/* The list of maps and sprites, and its search, which finds animations too. */

/* A tileset shows with its maps. */
const LISTED = [
  ...INFO.maps.map((map, number) => ({name: map.name, number, map})),
  ...INFO.sprites.map((sprite, number) => ({name: sprite.name, number, sprite})),
];
const FINDABLE = [
  ...LISTED,
  ...LISTED.flatMap(owner => (owner.sprite?.animations ?? []).map(
    animation => ({...owner, name: animation.name, owner, animation}))),
];

/* An animation's first frame; a sprite's first that is not blank; or a map's first such tile. */
function emblemOf({map, sprite, animation}) {
  if (map)
    return referredThumbnail(map.tiles.find(tile => tile.sprite) ?? {});
  const frame = animation?.steps[0].frame ?? sprite.frames.findIndex(({trim}) => trim[2]);
  return thumbnail(viewOf(sprite, Math.max(0, frame), 0), 0);
}

function remarkOn({map, sprite, animation}) {
  return map ? `map, ${map.size.join("\u00d7")}`
    : animation ? `animation of ${sprite.name}` : counted(sprite.frames.length, "frame");
}

/* Each word is in its name or its sprite's, so "knight att" finds the knight's attack. */
function entryMatches({name, owner}, words) {
  const isIn = text => word => text.toLowerCase().includes(word);
  return words.every(isIn(`${name} ${owner?.name ?? ""}`)) && (!owner || words.some(isIn(name)));
}

class Finder {
  /* `onChoose` gets an entry of FINDABLE. */
  constructor(onChoose) {
    this.onChoose = onChoose;
    this.list = new PagedList($("sprites"), $("sprite-pages"), number => {
      const entry = FINDABLE[number];
      return choice(number, () => this.choose(number), emblemOf(entry),
        element("span", {}, entry.name), element("small", {}, remarkOn(entry)));
    });
  }

  /* A name that is typed in full comes first. */
  search() {
    const words = $("filter").value.toLowerCase().split(" ").filter(Boolean);
    const found = [...FINDABLE.keys()].filter(number => entryMatches(FINDABLE[number], words));
    const isExact = number => FINDABLE[number].name.toLowerCase() === words.at(-1);
    const chosen = FINDABLE[this.list.value];
    if (chosen?.owner && !found.includes(this.list.value))
      this.list.value = LISTED.indexOf(chosen.owner);
    this.list.fill(found.sort((one, other) => isExact(other) - isExact(one)));
    $("sprites").scrollTo(0, 0);
    this.hasChosenSinceSearch = false;
  }

  choose(number, place) {
    this.list.choose(number, true);
    this.hasChosenSinceSearch = true;
    this.onChoose(FINDABLE[number], place);
  }

  moveBy(by) {
    const {values, value} = this.list, number = values[values.indexOf(value) + by];
    if (number !== undefined)
      this.choose(number);
  }

  /* Takes the first that was found, unless the arrows took another, and frees the keys. */
  accept() {
    if (!this.list.values.length)
      return;
    if (!this.hasChosenSinceSearch)
      this.choose(this.list.values[0]);
    $("filter").blur();
  }
}
