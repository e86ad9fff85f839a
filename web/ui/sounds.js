// Plays a sound at once or not at all.

import { RATE, samplesOf } from "./sound-waves.js";

/** @import { SoundName } from "./sound-waves.js" */

/** A sound that the browser holds back for longer would belong to no move. */
const LATE_MS = 250;
/** A running context keeps the audio thread awake. */
const REST_MS = 8000;
/** Cards that move faster than this share one sound. */
const LEAST_APART_MS = 70;

/** @type {AudioContext | null} */
let audio = null;
let restTimer = 0;
/** @type {Map<SoundName, {at: number, source: AudioBufferSourceNode}>} */
const latest = new Map();

/** Some browsers allow this only during a press. Resolves to null if it is refused. */
export async function wakeAudio() {
  // In any other kind of session, an iPhone may stop the player's music.
  Object.assign(Reflect.get(navigator, "audioSession") ?? {}, { type: "ambient" });
  clearTimeout(restTimer);
  restTimer = window.setTimeout(() => audio?.suspend().catch(() => {}), REST_MS);
  // After a call or Siri, an iPhone may keep a context silent for good. It then refuses to resume it,
  // never answers, or says that it has and leaves it "interrupted". A new one works.
  if (audio?.state === "interrupted") discard(audio);
  let context = audio;
  try {
    context = audio ??= new AudioContext();
    await context.resume();
    if (context.state === "running") return context;
  } catch {
    // It is discarded like one that stays silent.
  }
  if (context) discard(context);
  return null;
}

/** @param {AudioContext} context */
function discard(context) {
  context.close().catch(() => {});
  if (audio === context) audio = null;
}

/** @param {SoundName} name @param {number} delay in milliseconds */
export async function playSound(name, delay = 0) {
  const at = performance.now();
  const context = await wakeAudio();
  if (!context || performance.now() - at > LATE_MS) return;
  const last = latest.get(name);
  if (last && at - last.at < LEAST_APART_MS) return;
  const buffer = last?.source.buffer ?? bufferOf(name);
  // No two cards sound quite alike.
  const playbackRate = name === "slide" || name === "flip" ? 0.9 + 0.2 * Math.random() : 1;
  const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
  source.connect(context.destination);
  // A long sound gives way to its repeat. A short one is left to land.
  if (buffer.duration > 0.6) last?.source.stop();
  source.start(context.currentTime + delay / 1000);
  latest.set(name, { at, source });
}

/** @param {SoundName} name */
function bufferOf(name) {
  const samples = samplesOf(name);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: RATE });
  buffer.copyToChannel(samples, 0);
  return buffer;
}
