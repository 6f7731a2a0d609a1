/* Uses the page of spec.json as a person would. */
const checkPage = (() => {
  const WIDTH = 24, HEIGHT = 32, FRAMES = 10, ZOOMS = [2, 3, 4, 5, 6, 7, 8];
  const shownFrame = () => Number(byId("heading").textContent.split(" ").pop());

  /* The overlays of a kind, in the picture's pixels; a cross by its middle. */
  function marksOf(kind, isPoint) {
    const canvas = byId("picture"), zoom = canvas.getBoundingClientRect().width / canvas.width;
    return [...document.querySelectorAll(`#marks path.${kind}`)].map(path => {
      const {x, y, width, height} = path.getBBox();
      const left = x - canvas.offsetLeft, top = y - canvas.offsetTop;
      return (isPoint ? [left + width / 2, top + height / 2] : [left, top, width, height])
        .map(length => length / zoom);
    }).join(";");
  }

  const marks = () => [marksOf("boxes"), marksOf("points", true), marksOf("origin", true)].join(" ");

  function checkPictures(hero, phases) {
    expect("flips", labels("#flips button"), "none,x,y,xy");
    expect("phases", labels("#phases button").length || 1, phases);
    click("animations", "all frames");
    for (let flip = 0; flip < 4; flip++, key("f"))
      for (let phase = 0; phase < phases; phase++, key("p"))
        for (let frame = 0; frame < FRAMES; frame++, key("ArrowRight")) {
          expectCanvas(`frame ${frame}, flip ${flip}, phase ${phase}`, WIDTH, HEIGHT, (x, y) =>
            hero(frame, flip & 1 ? WIDTH - 1 - x : x, flip & 2 ? HEIGHT - 1 - y : y));
          const {bytes, cycles} = INFO.sprites[0].frames[frame].phases[phase];
          if (!flip)
            expect("cost", labels("#bytes, #cycles").map(text => text.replaceAll(",", "")),
                   [bytes, cycles]);
        }
  }

  function checkOverlays() {
    expect("marks", marks(), "4,4,12,20 21,20 12,32");
    click("flips", "xy");
    expect("flipped marks", marks(), "8,8,12,20 3,12 12,0");
    click("flips", "none");
    key("1");
    expect("trim", marksOf("trim"), INFO.sprites[0].frames[0].trim);
    key("3");
    expect("boxes when off", labels("#marks .boxes").length, 0);
  }

  function checkPointer(hero) {
    setZoom(4);
    key("+");
    const box = byId("picture").getBoundingClientRect();
    expect("zoom", box.width, WIDTH * 6);
    const point = (x, y) => byId("stage").dispatchEvent(new PointerEvent("pointermove",
      {clientX: box.left + x * 6 + 3, clientY: box.top + y * 6 + 3}));
    point(12, 16);
    const swatch = document.querySelector("#palette .under").style.backgroundColor;
    expect("swatch", `${swatch.match(/\d+/g)},255`, hero(0, 12, 16));
    point(23, 0);
    expect("pointer", byId("pointer").textContent, "(23, 0): clear");
  }

  const after = (...waits) => waits.map(ms => (pass(ms), shownFrame()));
  const afterKeys = (...keys) => keys.map(name => (key(name), shownFrame()));

  function checkTiming() {
    click("animations", "walk");
    expect("loop", after(89, 1, 449, 1), [0, 1, 5, 0]);
    for (let tick = 0; tick < 1000; tick++)
      pass(17);
    expect("late ticks", after(9, 1, 540 * 10000), [2, 3, 3]);
    key(" ");
    expect("pause", after(1000), 3);
    key("ArrowLeft");
    key(" ");
    expect("step and resume", after(89, 1), [2, 3]);
    click("animations", "attack");
    expect("next", after(79, 1, 80, 159, 1, 540), [6, 7, 8, 8, 0, 0]);
    click("animations", "fall");
    expect("once", [after(49, 1, 5000), byId("play").textContent], [8, 9, 9, "Replay"]);
    key(" ");
    expect("replay", after(0, 50), [8, 9]);
  }

  function checkChosenAnimation() {
    const lit = () => labels("#frames [aria-pressed=true] span");
    const leadOn = () => {
      click("animations", "attack");
      expect("led to walk", [after(500), lit().length], [2, 0]);
    };
    click("animations", "attack");
    expect("the strip", labels("#frames :is(span, small)"), "6,80 ms,7,80 ms,8,160 ms,strike");
    expect("the strip follows", [lit(), after(80), lit()], [6, 7, 7]);
    leadOn();
    expect("paused", [afterKeys(" "), lit(), labels("#play")], [8, 8, "Replay"]);
    expect("its event", labels("#position"), "attack: step 3 of 3, 160 ms, event strike, then walk");
    expect("steps", afterKeys(...Array(4).fill("ArrowRight"), "ArrowLeft"), [6, 7, 8, 6, 8]);
    leadOn();
    expect("forward from walk", afterKeys("ArrowRight"), 6);
    leadOn();
    expect("back from walk", afterKeys("ArrowLeft", "ArrowLeft"), [8, 7]);
    leadOn();
    expect("played again", [afterKeys(" ", " "), after(80)], [8, 6, 7]);
    byId("frames").children[0].click();
    expect("a step of the strip", [after(1000), labels("#animations [aria-pressed=true]")],
           [6, "attack"]);
  }

  function checkOtherSprites(hero, sheet) {
    key("ArrowDown");
    key("2");
    expect("a composite's flips", labels("#flips button"), "none,x");
    expect("parts", labels("#marks text.parts"), "front,hero");
    const pair = (x, y) => x < WIDTH ? hero(1, x, y) : x < 30 ? CLEAR_RGBA : hero(0, x - 30, y);
    expectCanvas("composite", 54, HEIGHT, pair);
    key("3");
    expect("its parts' boxes, and the first's point", marks(), "34,4,12,20;4,4,12,20 51,20 12,32");
    key("f");
    expectCanvas("flipped composite", 54, HEIGHT, (x, y) => pair(53 - x, y));
    expect("flipped", marks(), "8,4,12,20;38,4,12,20 3,20 42,32");
    click("sprites", "nested");
    expect("its own box alone, and a flipped part's part's point",
           [marksOf("boxes").split(",").slice(2), marksOf("points", true)], "5,6,3,20");
    click("sprites", "many");
    expect("flips that are not stored", labels("#flips button"), "");
    expect("first page", labels("#frames button").length, 200);
    expect("with no animation", [after(500), afterKeys(" "), after(99, 1)], [0, 0, 0, 1]);
    pass(100 * 398);
    expect("the strip turns its page", labels("#frames [aria-pressed=true] span"), 399);
    pass(100 * 100);
    key(" ");
    click("frame-pages", "More");
    byId("frames").children[43].click();
    expect("frame on the second page", shownFrame(), 243);
    expectCanvas("frame 243", 4, 4, (x, y) => sheet(12 + x, 16 + y));
  }

  /* Each frame must stand on one of the origins' crosses, at some whole zoom, with its marks. */
  function checkContactSheet(hero, image) {
    const ORIGIN = "255,79,123,255", BOX = "61,220,132,255", POINT = "53,208,255,255";
    const CHECKS = ["88,93,107,255", "101,107,122,255"];
    const contact = pixelsOf(image), crosses = [];
    everyPixel(image.width, image.height, (x, y) =>
      contact(x, y) !== ORIGIN || contact(x + 3, y) !== ORIGIN || contact(x, y + 3) !== ORIGIN ||
      crosses.push([x, y]));
    expect("origins of the sprites and the legend", crosses.length, FRAMES + 2 + 480 + 1);
    const shows = (frame, [originX, originY], zoom) => {
      const at = (x, y) => contact(originX - 12 * zoom + x, originY - 32 * zoom + y);
      return at(4 * zoom, 4 * zoom) === BOX && at(16 * zoom - 1, 24 * zoom - 1) === BOX &&
        at(21 * zoom, 20 * zoom) === POINT && everyPixel(WIDTH * zoom, HEIGHT * zoom, (x, y) => {
          const source = hero(frame, Math.floor(x / zoom), Math.floor(y / zoom));
          return [ORIGIN, BOX, POINT].concat(source === CLEAR_RGBA ? CHECKS : source)
            .includes(at(x, y));
        });
    };
    for (let frame = 0; frame < FRAMES; frame++)
      expect(`frame ${frame} on the contact sheet`, crosses.some(cross =>
        ZOOMS.some(zoom => shows(frame, cross, zoom))), true);
    const showsPair = ([originX, originY], zoom) => {
      const at = (x, y) => contact(originX + (x - 12) * zoom, originY + (y - 32) * zoom);
      return at(4, 4) === BOX && at(34, 4) === BOX && at(51, 20) === POINT && at(21, 20) !== POINT;
    };
    expect("the composite's marks on the contact sheet",
           crosses.some(cross => ZOOMS.some(zoom => showsPair(cross, zoom))), true);
  }

  return (sheetImage, contactImage, phases) => {
    const sheet = pixelsOf(sheetImage);
    const hero = (frame, x, y) => sheet(frame * WIDTH + x, y);
    expect("title", labels("h1"), "<b>&amp;{{data}}.spr");
    checkPictures(hero, phases);
    checkOverlays();
    checkPointer(hero);
    checkTiming();
    checkChosenAnimation();
    checkOtherSprites(hero, sheet);
    checkContactSheet(hero, contactImage);
  };
})();
