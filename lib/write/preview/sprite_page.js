/* The page while it shows a sprite. */
const SPRITE_ZOOMS = [1 / 8, 1 / 4, 1 / 2, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32];
const SPRITE_LABEL_REACH = 24;

const loadText = load => load ? `${load.most} of ${load.limit}` : "none";
const isOverloaded = load => Boolean(load) && load.most > load.limit;

class SpritePage {
  /* A place that names no animation starts one. Whatever else the sprite lacks is ignored. */
  constructor(number, {animation, player, flip = 0, phase = 0}) {
    const sprite = this.sprite = INFO.sprites[number];
    const flips = [...FLIP_NAMES.keys()].filter(flip => viewsOf(sprite, 0)[flip]);
    const phases = sprite.frames.reduce(
      (most, _, frame) => Math.max(most, viewOf(sprite, frame, 0).phases.length), 1);
    this.flip = flips.includes(flip) ? flip : 0;
    this.phase = phase % phases;
    this.animations = [...sprite.animations, allFramesOf(sprite)];
    this.worstFrame = WORST_FRAMES[number];
    this.strip = new PagedList($("frames"), $("frame-pages"), index => this.stepButton(index));
    this.setScene();

    const offer = (id, buttons) => $(id).replaceChildren(...buttons.length > 1 ? buttons : []);
    offer("flips", flips.map(flip => choice(flip, () => this.chooseView({flip}), FLIP_NAMES[flip])));
    offer("phases", Array.from({length: phases},
      (_, phase) => choice(phase, () => this.chooseView({phase}), phase)));
    offer("animations",
      this.animations.map(({name}) => choice(name, () => this.chooseAnimation(name), name)));
    $("worst").onclick = () => this.chooseFrame(this.worstFrame);
    $("play").disabled = !sprite.animations.length && sprite.frames.length === 1;

    /* A lone pose makes a dull start. */
    const usual = sprite.animations.find(({steps}) => steps.length > 1) ?? this.animations[0];
    const kept = this.animationNamed(animation);
    this.setAnimation(kept ?? usual);
    if (kept && player)
      this.player.restore(player, performance.now());
    else if (!this.player.chosen.isAllFrames)
      this.player.play(performance.now());
  }

  get place() {
    const {player, flip, phase} = this;
    return {animation: player.chosen.name, player: player.place, flip, phase};
  }

  get playing() {
    return this.player.playing;
  }

  viewOf(frame) {
    return viewOf(this.sprite, frame, this.flip);
  }

  setScene() {
    this.extent = extentOf(this.sprite, this.flip);
    stage.setScene(this.extent, SPRITE_ZOOMS);
  }

  /* ---- Choosing ---- */

  animationNamed(wanted) {
    return this.animations.find(({name}) => name === wanted);
  }

  setAnimation(animation) {
    this.player = new Player(this.sprite, animation);
    press($("animations"), animation.name);
    this.strip.fill([...animation.steps.keys()]);
  }

  /* A font or a tileset would only flicker, so all frames wait for Play. */
  chooseAnimation(name) {
    this.setAnimation(this.animationNamed(name));
    if (!this.player.chosen.isAllFrames)
      this.player.play(performance.now());
    this.show();
  }

  chooseStep(index) {
    this.player.goTo(index);
    this.show();
  }

  chooseFrame(frame) {
    const stepOf = () => this.player.chosen.steps.findIndex(step => step.frame === frame);
    if (stepOf() < 0)
      this.setAnimation(this.animations.at(-1));
    this.chooseStep(stepOf());
  }

  chooseView(change) {
    const {flip} = this;
    Object.assign(this, change);
    if ((flip ^ this.flip) & FLIP_Y)
      this.setScene();
    this.strip.fill(this.strip.values, this.strip.page);
    this.show();
  }

  stepBy(by) {
    this.player.stepBy(by);
    this.show();
  }

  togglePlay() {
    if (this.playing)
      this.player.pause();
    else
      this.player.play(performance.now());
    this.show();
  }

  tick() {
    const {player} = this, {step, playing} = player;
    player.catchUp(performance.now());
    if (player.step !== step || player.playing !== playing)
      this.show();
  }

  /* ---- Showing ---- */

  stepButton(index) {
    const {steps, isAllFrames} = this.player.chosen, {frame, ms, event} = steps[index];
    const view = this.viewOf(frame), {bytes, cycles} = phaseOf(view, this.phase);
    const note = (text, className = "") => element("small", {className}, text);
    const isWorst = frame === this.worstFrame;
    const button = choice(index, () => this.chooseStep(index), ...[
      thumbnail(view, this.phase), element("span", {}, frame),
      note(isAllFrames ? `${figure(bytes)} B` : `${ms} ms`),
      isAllFrames && !view.load && note(`${figure(cycles)} cyc`),
      view.load && note(loadText(view.load) + (isWorst ? ", worst" : ""), "load"),
      event && note(event, "event")].filter(Boolean));
    button.title = this.sprite.frames[frame].name ?? "";
    button.classList.toggle("worst", isWorst);
    button.classList.toggle("overloaded", isOverloaded(view.load));
    return button;
  }

  /* The names come last, so that no outline crosses one. */
  showMarks(marks) {
    const {zoom} = stage, labels = new LabelLayout(stage.bounds, SPRITE_LABEL_REACH);
    const outlines = [], names = [];
    for (const [kind, name, left, top, width, height] of marks) {
      const overlay = OVERLAYS[kind], look = {color: overlay.colour, class: overlay.name};
      const x = (left - this.extent.left) * zoom, y = (top - this.extent.top) * zoom;
      const d = overlay.isPoint
        ? `M${x - CROSS_ARM} ${y}h${2 * CROSS_ARM}M${x} ${y - CROSS_ARM}v${2 * CROSS_ARM}`
        : `M${x} ${y}h${width * zoom}v${height * zoom}h${-width * zoom}z`;
      const at = name && labels.add(name, [x, y]);
      outlines.push(svgElement("path", {...look, d}));
      if (at)
        names.push(svgElement("text", {...look, x: at[0], y: at[1]}, name));
    }
    $("marks").style.font = LABEL_FONT;
    $("marks").replaceChildren(...outlines, ...names);
  }

  showStage(view) {
    stage.applyZoom();
    const px = length => `${length * stage.zoom}px`, [x, y, width, height] = view.box;
    const {left, top} = this.extent;
    Object.assign($("picture").style,
      {left: px(x - left), top: px(y - top), width: px(width), height: px(height)});
    this.indices = drawView($("picture"), view, this.phase);
    this.showMarks(view.marks.filter(([kind]) => OVERLAYS[kind].shown));
  }

  showFacts(frame, view) {
    const {format, bytes, cycles} = phaseOf(view, this.phase), {load} = view;
    const {name, parts} = this.sprite.frames[frame], {worstFrame} = this;
    const isHardware = Boolean(load) || worstFrame >= 0;
    $("heading").textContent = `${this.sprite.name}, frame ${frame}`;
    $("size").textContent = view.box.slice(2).join(" \u00d7 ");
    $("format").textContent = format + (parts ? ", in its parts" : "");
    $("bytes").textContent = figure(bytes);
    showFact($("cycles"), !isHardware && figure(cycles));
    showFact($("frame-name"), name);
    showFact($("load"), isHardware && `${loadText(load)} on a scanline`);
    showFact($("channels"), isHardware && `${load?.channels ?? 0} in all`);
    showFact($("worst"),
      worstFrame >= 0 && `frame ${worstFrame}: ${loadText(this.viewOf(worstFrame).load)}`);
    $("frame-name").title = name ?? "";
    $("load").classList.toggle("overloaded", isOverloaded(load));
  }

  showPlayer() {
    const {chosen, animation, index, step, playing, ended, hasLedOn} = this.player;
    $("position").textContent = [
      `${hasLedOn ? `${chosen.name} led to ` : ""}${animation.name}: ` +
        `step ${index + 1} of ${animation.steps.length}`,
      `${step.ms} ms`, step.event && `event ${step.event}`,
      animation.next ? `then ${animation.next}` : animation.play].filter(Boolean).join(", ");
    $("play").textContent = playing ? "Pause" : ended ? "Replay" : "Play";
    /* The strip holds still for a pointer that is about to choose from it. */
    this.strip.choose(hasLedOn ? undefined : index, !playing || !$("strip").matches(":hover"));
  }

  /* The picture can change under a pointer that is still. */
  showPointer() {
    const {width, height} = $("picture"), [left, top] = this.viewOf(this.player.step.frame).box;
    const [across, down] = stage.pointer ? stage.pixelAt(stage.pointer) : [-1, -1];
    const x = Math.floor(across) + this.extent.left - left;
    const y = Math.floor(down) + this.extent.top - top;
    if (x >= 0 && y >= 0 && x < width && y < height)
      showIndex(this.indices[y * width + x], `(${x}, ${y}): `);
    else
      showIndex();
  }

  show() {
    const {frame} = this.player.step, view = this.viewOf(frame);
    press($("flips"), this.flip);
    press($("phases"), this.phase);
    this.showFacts(frame, view);
    this.showPlayer();
    this.showStage(view);
    if (stage.pointer)
      this.showPointer();
    keepTicking();
  }
}
