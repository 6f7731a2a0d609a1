/* Steps through one of a sprite's animations. It is told the time, and knows nothing of the page. */
const ALL_FRAMES_MS = 100;

/* Every sprite can play this, after its own. Their names have no spaces, so none is the same. */
const allFramesOf = sprite => ({
  name: "all frames", play: "loop", isAllFrames: true,
  steps: sprite.frames.map((_, frame) => ({frame, ms: ALL_FRAMES_MS})),
});

/* It follows `next` as a game would, but only while it plays: at rest it is on the chosen one. */
class Player {
  constructor(sprite, chosen) {
    Object.assign(this, {sprite, chosen, animation: chosen, index: 0, playing: false, ended: false});
  }

  get step() {
    return this.animation.steps[this.index];
  }

  get hasLedOn() {
    return this.animation !== this.chosen;
  }

  named(wanted) {
    return this.sprite.animations.find(({name}) => name === wanted);
  }

  play(now) {
    if (this.ended)
      this.goTo(0);
    this.playing = true;
    this.due = now + this.step.ms;
  }

  pause() {
    if (this.hasLedOn)
      this.end();
    this.playing = false;
  }

  end() {
    this.goTo(-1);
    this.ended = true;
  }

  /* Each step is due a fixed time after the one before, however late this is called. */
  catchUp(now) {
    while (this.playing && now >= this.due) {
      const {steps, play, next} = this.animation;
      if (this.index + 1 < steps.length) {
        this.index++;
      } else if (play === "loop" || next) {
        this.animation = this.named(next) ?? this.animation;
        this.index = 0;
      } else {
        this.end();
      }
      this.due += Math.max(this.step.ms, 1);
    }
  }

  /* Pauses on a step of the chosen animation, counting round the ends. */
  goTo(index) {
    const count = this.chosen.steps.length;
    Object.assign(this,
      {animation: this.chosen, index: (index + count) % count, playing: false, ended: false});
  }

  /* One forward or back. From an animation that it has led to, that is the first or the last. */
  stepBy(by) {
    this.goTo(this.hasLedOn ? Math.min(by, 0) : this.index + by);
  }

  get place() {
    const {animation, index, playing, ended} = this;
    return {animation: animation.name, index, playing, ended};
  }

  /* The animations may have changed since. */
  restore({animation, index, playing, ended}, now) {
    this.animation = this.named(animation) ?? this.chosen;
    this.index = Math.min(index, this.animation.steps.length - 1);
    if (ended)
      this.end();
    if (playing)
      this.play(now);
  }
}
