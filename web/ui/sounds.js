// Quiet sounds, synthesised so that there is nothing to download.

/** Each note is a pitch in hertz and a delay in seconds. */
const TUNES = {
  move: [[196, 0]],
  home: [
    [659, 0],
    [880, 0.06],
  ],
  refuse: [
    [131, 0],
    [110, 0.08],
  ],
  win: [
    [523, 0],
    [659, 0.12],
    [784, 0.24],
    [1047, 0.36],
  ],
};

/** @type {AudioContext | undefined} */
let audio;
let restTimer = 0;

/** @param {keyof typeof TUNES} name */
export function playSound(name) {
  audio ??= new AudioContext();
  audio.resume();
  for (const [pitch = 0, delay = 0] of TUNES[name]) {
    const start = audio.currentTime + delay;
    const end = start + (name === "win" ? 0.6 : 0.14);
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(0, start);
    loudness.gain.linearRampToValueAtTime(0.07, start + 0.006);
    loudness.gain.exponentialRampToValueAtTime(0.0001, end);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
  // A running context keeps the audio thread awake.
  clearTimeout(restTimer);
  restTimer = window.setTimeout(() => audio?.suspend(), 2000);
}
