/* Finds room for the names of marks, so that none prints over another. */
const LABEL_FONT = "11px system-ui, sans-serif";
const LABEL_HEIGHT = 16, LABEL_ASCENT = 12, LABEL_GAP = 4, CROSS_ARM = 6;
const labelRuler = Object.assign(element("canvas").getContext("2d"), {font: LABEL_FONT});

class LabelLayout {
  /* Labels stay within `bounds`, and within `reach` lines of where they belong. */
  constructor(bounds, reach) {
    Object.assign(this, {bounds, reach, taken: []});
  }

  isFree({left, top, right}) {
    return top >= this.bounds.top && top + LABEL_HEIGHT <= this.bounds.bottom &&
      this.taken.every(other => left >= other.right || right <= other.left ||
                                Math.abs(top - other.top) >= LABEL_HEIGHT);
  }

  /* The start of the baseline of a corner's label, above it if that is free; or null. */
  add(text, [x, y]) {
    const {bounds} = this, width = labelRuler.measureText(text).width + LABEL_GAP;
    const left = Math.max(bounds.left, Math.min(x + LABEL_GAP / 2, bounds.right - width));
    const above = Math.max(bounds.top, Math.floor(y) - LABEL_HEIGHT - 1);
    for (let lines = 0; lines <= this.reach; lines++)
      for (const top of [above - lines * LABEL_HEIGHT, above + lines * LABEL_HEIGHT]) {
        const label = {left, top, right: left + width};
        if (this.isFree(label)) {
          this.taken.push(label);
          return [left + LABEL_GAP / 2, top + LABEL_ASCENT];
        }
      }
    return null;
  }
}
