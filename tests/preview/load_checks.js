/* The hardware's load in the previews of nes.json, whose middle frame is the heaviest. */
const checkPage = (() => {
  const FAINT = "154,161,178,255", LOAD = "255,138,216,255";

  /* The most entries that cross one scanline, counted from their boxes. */
  const mostOf = ({entries}) => Math.max(...entries.map(({at: [, row]}) =>
    entries.filter(({at: [, top], size: [, height]}) => top <= row && row < top + height).length));

  /* From left to right, the colours of the captions: the last row of faint text on the sheet. */
  function captionColours(image) {
    const contact = pixelsOf(image);
    const rows = Array.from({length: image.height},
      (_, y) => Array.from({length: image.width}, (_, x) => contact(x, y)));
    return rows.findLast(row => row.includes(FAINT))
      .filter(colour => colour === FAINT || colour === LOAD)
      .filter((colour, i, colours) => colour !== colours[i - 1]);
  }

  return (_, contactImage) => {
    const {frames} = INFO.sprites[0], [first, knight, last] = frames.map(mostOf);
    expect("the knight is the heaviest", knight > Math.max(first, last), true);
    expect("an animation's loads", labels("#frames .load"), `${first} of 8,${last} of 8`);
    expect("the worst", labels("#worst"), `frame 1: ${knight} of 8`);
    byId("worst").click();
    expect("its facts", labels("#heading, #load, #channels"),
           ["cast, frame 1", `${knight} of 8 on a scanline`, `${frames[1].entries.length} in all`]);
    expect("all the loads", labels("#frames .load"),
           [`${first} of 8`, `${knight} of 8, worst`, `${last} of 8`]);
    expect("its mark", labels("#frames .worst span"), 1);
    expect("its mark on the contact sheet", captionColours(contactImage), [FAINT, LOAD, FAINT]);
  };
})();
