// The sounds of cards, as samples. Card on card is noise: a hiss as they rub, a tick as an edge
// snaps, and a dull pat as one meets the table.

export const RATE = 44_100;

/** Samples that sounds are added to. */
class Tape {
  /** @param {number} seconds @param {() => number} random */
  constructor(seconds, random) {
    this.samples = new Float32Array(Math.ceil(seconds * RATE));
    this.random = random;
  }

  /**
   * A sound that swells for `rise` seconds, and then dies away by a factor of e every `fall`.
   * @param {number} at @param {{gain: number, rise: number, fall: number}} shape
   * @param {(time: number) => number} wave
   */
  #add(at, { gain, rise, fall }, wave) {
    const first = Math.round(at * RATE);
    const count = Math.min((rise + 7 * fall) * RATE, this.samples.length - first);
    for (let index = 0; index < count; index++) {
      const time = index / RATE;
      const level = time < rise ? (time / rise) ** 2 : Math.exp((rise - time) / fall);
      this.samples[first + index] = (this.samples[first + index] ?? 0) + gain * level * wave(time);
    }
  }

  /**
   * Noise in a band round `hertz`, which moves by an octave in every 1 / `sweep` seconds.
   * @param {number} at
   * @param {{gain: number, rise: number, fall: number, hertz: number, sweep?: number, width?: number}} shape
   */
  noise(at, { hertz, sweep = 0, width = 1, ...shape }) {
    const pitch = hertz * (0.88 + 0.24 * this.random());
    let [low, band, soft] = [0, 0, 0];
    this.#add(at, shape, (time) => {
      const step = Math.min((2 * Math.PI * pitch * 2 ** (sweep * time)) / RATE, 0.9);
      low += step * band;
      band += step * (2 * this.random() - 1 - low - width * band);
      soft += Math.min(1.3 * step, 1) * (band - soft);
      return soft * Math.sqrt(width / step); // as loud in a narrow band as in a wide one
    });
  }

  /** A struck bar, whose overtone dies first. @param {number} at @param {number} hertz @param {number} gain @param {number} fall */
  chime(at, hertz, gain, fall) {
    /** @param {number} times */
    const partial = (times) => (/** @type {number} */ time) =>
      Math.sin(2 * Math.PI * hertz * times * time);
    this.#add(at, { gain, rise: 0.003, fall }, partial(1));
    this.#add(at, { gain: gain / 4, rise: 0.002, fall: fall / 4 }, partial(4));
  }

  /** @param {number} at @param {number} gain */
  tick(at, gain) {
    this.noise(at, { gain, rise: 0.0004, fall: 0.003, hertz: 3400, width: 0.8 });
  }

  /** @param {number} at @param {number} gain */
  pat(at, gain) {
    this.noise(at, { gain, rise: 0.001, fall: 0.016, hertz: 260, width: 0.6 });
    this.noise(at, { gain: gain * 0.7, rise: 0.0005, fall: 0.007, hertz: 1300 });
  }

  /** @param {number} at @param {number} gain @param {number} seconds */
  rub(at, gain, seconds) {
    const sweep = -0.6 / seconds;
    this.noise(at, { gain, rise: seconds * 0.6, fall: seconds / 5, hertz: 2800, sweep });
  }

  /** Edges that run off a thumb, ever faster. @param {number} at @param {number} seconds @param {number} count */
  riffle(at, seconds, count) {
    for (let card = 0; card < count; card++) {
      const way = (card + 0.6 * this.random()) / count;
      this.tick(at + seconds * way ** 0.8, (0.25 + 0.3 * this.random()) * (0.6 + 0.5 * way));
    }
    this.rub(at, 0.05, seconds);
  }
}

/** Each sound's length in seconds, and how it is made. @satisfies {Record<string, [number, (tape: Tape) => void]>} */
const SOUNDS = {
  slide: [0.32, (tape) => [tape.rub(0, 0.1, 0.15), tape.pat(0.17, 0.42)]],
  flip: [0.28, (tape) => [tape.tick(0, 0.5), tape.rub(0.01, 0.07, 0.06), tape.pat(0.13, 0.3)]],
  home: [
    0.55,
    (tape) => [tape.rub(0, 0.08, 0.13), tape.pat(0.16, 0.45), tape.chime(0.16, 1047, 0.04, 0.06)],
  ],
  refuse: [0.24, (tape) => [tape.pat(0, 0.35), tape.pat(0.1, 0.25)]],
  shuffle: [
    0.72,
    (tape) => [tape.rub(0, 0.12, 0.2), tape.riffle(0.25, 0.3, 30), tape.pat(0.58, 0.45)],
  ],
  deal: [
    0.95,
    (tape) => {
      for (let card = 0; card < 13; card++) {
        const at = 0.052 * card + 0.01 * tape.random();
        tape.tick(at, 0.22);
        tape.rub(at, 0.06, 0.04);
        tape.pat(at + 0.18, 0.14 + 0.1 * tape.random());
      }
    },
  ],
  win: [
    3,
    (tape) => {
      tape.riffle(0.3, 0.7, 44);
      for (const [note, hertz] of [523, 659, 784, 1047, 1319].entries()) {
        tape.chime(0.35 + 0.11 * note, hertz, 0.09, 0.2);
      }
      for (const hertz of [523, 784, 1047, 1568]) tape.chime(1.05, hertz, 0.06, 0.3);
    },
  ],
};

/** @typedef {keyof typeof SOUNDS} SoundName */
export const SOUND_NAMES = /** @type {SoundName[]} */ (Object.keys(SOUNDS));

/** @param {SoundName} name */
export function samplesOf(name, random = Math.random) {
  const [seconds, make] = SOUNDS[name];
  const tape = new Tape(seconds, random);
  make(tape);
  return tape.samples;
}
