/* Steps through a sprite's animations. It is told the time, and knows nothing of the page. */
class Player {
  /* With no animation, it holds the sprite's frames in order, to be stepped through by hand. */
  constructor(sprite, animation) {
    this.sprite = sprite;
    this.chosen = this.animation =
      animation ?? {steps: sprite.frames.map((_, frame) => ({frame}))};
    this.timed = Boolean(animation);
    this.index = 0;
    this.playing = this.ended = false;
  }

  get step() {
    return this.animation.steps[this.index];
  }

  play(now) {
    if (this.ended)
      Object.assign(this, {animation: this.chosen, index: 0, ended: false});
    this.playing = this.timed;
    this.due = now + this.step.ms;
  }

  /* Each step is due a fixed time after the one before, however late this is called. */
  catchUp(now) {
    while (this.playing && now >= this.due) {
      const {steps, play, next} = this.animation;
      if (this.index + 1 < steps.length) {
        this.index++;
      } else if (play === "loop" || next) {
        this.animation = this.sprite.animations.find(({name}) => name === next) ?? this.animation;
        this.index = 0;
      } else {
        this.playing = false;
        this.ended = true;
      }
      this.due += Math.max(this.step.ms, 1);
    }
  }

  /* Pauses on a step, counting round the ends. */
  goTo(index) {
    const count = this.animation.steps.length;
    Object.assign(this, {index: (index + count) % count, playing: false, ended: false});
  }
}
