/* Uses the page of room.tmx and of large.awk's map as a person would. */
const checkPage = (() => {
  const SIDE = 16, FLIPPED = -8, WATER = 13, CRATE = 15, MARK = "255,225,77,255";
  const GROUND = [1, 2, FLIPPED, WATER, 4, 4, 4, 4, 1, 0, 3, 3];
  const WALLS = {0: 8, 9: 2}, LEAVES = {5: 11};
  const EXIT = "<img src=x onerror=failures.push(1)>";
  const details = () => labels("#details :is(b, p, dt, dd)").join("|");

  /* As the VGA shows it, by its number in Tiled, which is negative here if it is flipped. */
  function tilePixel(sheet, number, x, y) {
    const tile = Math.abs(number) - 1, across = number < 0 ? SIDE - 1 - x % SIDE : x % SIDE;
    const pixel =
      number ? sheet(tile % 8 * SIDE + across, (tile >> 3) * SIDE + y % SIDE) : CLEAR_RGBA;
    return pixel.split(",").map(level => level & 0xFC | level >> 6).join();
  }

  function room(sheet, {walls = false, objects = true, leaves = true, water = WATER}) {
    return (x, y) => {
      const cell = (y >> 4) * 4 + (x >> 4);
      const onCrate = objects && x >= 8 && x < 24 && y >= 24 && y < 40;
      return [tilePixel(sheet, leaves && LEAVES[cell], x, y),
              tilePixel(sheet, onCrate && CRATE, x - 8, y - 24),
              tilePixel(sheet, walls && WALLS[cell], x, y),
              tilePixel(sheet, GROUND[cell] === WATER ? water : GROUND[cell], x, y)]
        .find(pixel => pixel !== CLEAR_RGBA) ?? CLEAR_RGBA;
    };
  }

  function large(sheet, x, y) {
    const column = x >> 4, row = y >> 4;
    return tilePixel(sheet,
      column === row ? 8 : 1 + (Math.floor(column / 100) + Math.floor(row / 100)) % 4, x, y);
  }

  function pointAt(x, y, zoom) {
    const {left, top} = byId("scene").getBoundingClientRect();
    byId("stage").dispatchEvent(new PointerEvent("pointermove",
      {clientX: left + (x + 0.5) * zoom, clientY: top + (y + 0.5) * zoom}));
  }

  function checkLayers(sheet) {
    const expectRoom = (what, options) => expectCanvas(what, 64, 48, room(sheet, options));
    expect("switches", labels("#layers label").map(text => text.trim()),
           ["objects", "leaves in front", "walls hidden", "<i>ground"]);
    expectRoom("at first", {});
    key("3");
    expectRoom("with the hidden layer", {walls: true});
    [..."321"].forEach(key);
    expectRoom("the ground alone", {objects: false, leaves: false});
    [..."21"].forEach(key);
    pass(199);
    expectRoom("before the water moves", {});
    pass(1);
    expectRoom("after it moves", {water: WATER + 1});
    key(" ");
    pass(300);
    expectRoom("paused", {water: WATER + 1});
    key(" ");
    pass(300 + 500 * 1000);
    expectRoom("resumed", {});
  }

  function checkDetails() {
    setZoom(4);
    expect("the map's properties",
           details().endsWith("music|</" + "script><!" + "--<script>{{data}}"), true);
    pointAt(40, 3, 4);
    expect("a flipped tile", details(),
           'Cell (2, 0)|<i>ground|tile 8x, wall|__proto__|"\\\u00e9|solid|true');
    pointAt(30, 46, 4);
    expect("a hidden tile", details(), "Cell (1, 2)|walls|tile 2");
    pointAt(60, 26, 4);
    const atExit = `Cell (3, 1)|${EXIT}|exit, rectangle at (64, 16), 12 \u00d7 6, turned 90\u00b0, ` +
      "in things|to|2|<i>ground|tile 4";
    expect("a turned object", details(), atExit);
    byId("picture").click();
    byId("stage").dispatchEvent(new PointerEvent("pointerleave"));
    expect("kept", details(), atExit);
    expect("its mark", pixelsOf(byId("map-marks"))(61 * 4, 28 * 4), MARK);
    expect("tiles", labels("#map-items button"), "1,2,3,4,8,11,13,8x");
    key("a");
    expect("objects", labels("#map-items button"), [EXIT, "crate"]);
    expect("markup", document.querySelectorAll("img, i").length, 0);
  }

  function checkLargeMap(sheet) {
    click("sprites", "large");
    setZoom(1 / 64);
    expectCanvas("shrunk", 250, 250, (x, y) => large(sheet, x * 64 + 32, y * 64 + 32));
    setZoom(2);
    key("a");
    click("map-items", "far");
    const {offsetLeft, offsetTop, width, height} = byId("picture");
    const left = offsetLeft / 2, top = offsetTop / 2;
    expect("in view", [left < 14400, top < 14400, left + width > 14560, width < 640],
           "true,true,true,true");
    expectCanvas("scrolled", width, height, (x, y) => large(sheet, left + x, top + y));
    pointAt(14400 - 32, 14400 - 32, 2);
    expect("a far cell", details(), "Cell (898, 898)|ground|tile 8");
    expect("the cells' bytes", CELLS[1][0].length < 50000, true);
  }

  /* The top left corner of the first area whose samples all agree with a picture. */
  function find(image, samples, agrees) {
    let found = null;
    everyPixel(image.width, image.height, (x, y) =>
      !(samples.every(sample => agrees(x, y, ...sample)) && (found = [x, y])));
    return found;
  }

  function checkContactSheet(sheet, image) {
    const contact = pixelsOf(image), expected = room(sheet, {}), ZOOM = 4, SHRINK = 12;
    const shows = (left, top, x, y) => contact(left + x * ZOOM, top + y * ZOOM) === expected(x, y);
    const [left, top] = find(image, [...Array(40).keys()].map(x => [x, x % 3]), shows);
    /* Names cover some of the rows in between. */
    const rows = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 20, 25, 30, 35, 41, 47];
    expect("the room", everyPixel(64, rows.length, (x, row) => {
      const y = rows[row];
      return shows(left, top, x, y) || expected(x, y) === CLEAR_RGBA ||
        contact(left + x * ZOOM, top + y * ZOOM) === MARK;
    }), true);
    expect("its marks", [contact(left + 58 * ZOOM, top + 20 * ZOOM),
                         contact(left + 16 * ZOOM, top + 40 * ZOOM)], [MARK, MARK]);

    function mean([x, y]) {
      const offsets = [1, 4, 7, 10];
      const points = offsets.flatMap(down => offsets.map(across =>
        large(sheet, x * SHRINK + across, y * SHRINK + down).split(",")));
      return [0, 1, 2, 3].map(
        channel => points.reduce((sum, point) => sum + Number(point[channel]), 0) >> 4).join();
    }
    const spots = [[0, 0], [1, 1], [2, 0], [150, 7], [700, 1100], [1332, 1332]];
    expect("the large map", Boolean(find(image, spots.map(spot => [...spot, mean(spot)]),
      (left, top, x, y, colour) => contact(left + x, top + y) === colour)), true);
    expect("the sheet's size", image.width * image.height < 4e6, true);
  }

  return (sheetImage, contactImage) => {
    const sheet = pixelsOf(sheetImage);
    expect("the list", labels("#sprites span"), "room,large,crate");
    click("sprites", "room");
    checkLayers(sheet);
    checkDetails();
    checkLargeMap(sheet);
    key("ArrowDown");
    expectCanvas("a sprite after a map", SIDE, SIDE, (x, y) => tilePixel(sheet, CRATE, x, y));
    checkContactSheet(sheet, contactImage);
  };
})();
