/* The stage scrolls over a scene, which is a sprite or a map at some zoom. Under it is a readout. */
const STAGE_PADDING = 24, LONGEST_SCENE = 2 ** 24;

const zoomLabel = zoom => zoom >= 1 ? `${zoom}\u00d7`
  : Number.isInteger(1 / zoom) ? `1/${1 / zoom}` : `${Number((zoom * 100).toPrecision(2))}%`;

class Stage {
  pointer = null;

  /* Keeps the zoom that was chosen, if it is among these. */
  setScene({width, height}, offered) {
    const zooms = offered.filter(zoom => Math.max(width, height) * zoom <= LONGEST_SCENE);
    const chosen = Number($("zoom").value);
    Object.assign(this, {width, height, zooms, zoom: null});
    $("zoom").replaceChildren(new Option("fit", 0),
      ...zooms.map(zoom => new Option(zoomLabel(zoom), zoom, false, zoom === chosen)));
  }

  /* Art is enlarged by whole numbers alone, so that its pixels stay even. */
  get fittingZoom() {
    const room = length => Math.max(1, length - 2 * STAGE_PADDING - 1);
    const most = Math.min(room($("stage").offsetWidth) / this.width,
                          room($("stage").offsetHeight) / this.height);
    return most < 1 ? most : this.zooms.findLast(zoom => zoom <= most);
  }

  /* Takes up the zoom that is chosen. What was in the middle of the stage stays there. */
  applyZoom() {
    const fitting = this.fittingZoom, zoom = Number($("zoom").value) || fitting;
    const fitLabel = `fit (${zoomLabel(fitting)})`, [fit] = $("zoom").options;
    /* A change would disturb the menu if it is open. */
    if (fit.text !== fitLabel)
      fit.text = fitLabel;
    if (zoom === this.zoom)
      return;
    const middle = this.zoom ? this.pixelAt(this.middle) : [this.width / 2, this.height / 2];
    this.zoom = zoom;
    Object.assign($("scene").style,
      {width: `${this.width * zoom}px`, height: `${this.height * zoom}px`});
    this.centreOn(...middle);
  }

  chooseNextZoom(by) {
    const next = by > 0 ? this.zooms.find(zoom => zoom > this.zoom)
                        : this.zooms.findLast(zoom => zoom < this.zoom);
    if (next)
      $("zoom").value = next;
  }

  get middle() {
    const {left, top} = $("stage").getBoundingClientRect();
    return {x: left + $("stage").clientWidth / 2, y: top + $("stage").clientHeight / 2};
  }

  centreOn(x, y) {
    const [middleX, middleY] = this.pixelAt(this.middle);
    $("stage").scrollBy((x - middleX) * this.zoom, (y - middleY) * this.zoom);
  }

  /* The pixel of the scene that lies at a point of the window. */
  pixelAt({x, y}) {
    const scene = $("scene").getBoundingClientRect();
    return [(x - scene.left) / this.zoom, (y - scene.top) / this.zoom];
  }

  /* All that can be scrolled to, measured from the scene's corner. */
  get bounds() {
    const width = this.width * this.zoom, height = this.height * this.zoom;
    const across = Math.max(STAGE_PADDING, ($("stage").clientWidth - width) / 2);
    const down = Math.max(STAGE_PADDING, ($("stage").clientHeight - height) / 2);
    return {left: -across, top: -down, right: width + across, bottom: height + down};
  }

  movePointer({clientX: x, clientY: y, buttons, target, pointerType}) {
    if (this.pointer && buttons === 1 && pointerType === "mouse" && target === $("picture"))
      $("stage").scrollBy(this.pointer.x - x, this.pointer.y - y);
    this.pointer = {x, y};
  }
}

const stage = new Stage();

function describeIndex(index) {
  const drawn = `index ${index}, ${INFO.palette[index]}`;
  return SCREEN[index] === INFO.palette[index] ? drawn : `${drawn}, shown as ${SCREEN[index]}`;
}

/* In the readout and in the palette. */
function showIndex(index, where = "") {
  $("palette").querySelector(".under")?.classList.remove("under");
  $("palette").children[index]?.classList.add("under");
  $("swatch").style.background = SCREEN[index] ?? "";
  $("pointer").textContent = index === undefined ? "Point at a pixel for its index."
    : where + (index === CLEAR ? "clear" : describeIndex(index));
}
