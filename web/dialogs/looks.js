// The choice of felt, back and face: swatches, under a preview of what they make together.

import { Deck, fetchCourts } from "../board/deck.js";
import { dye, isRegion, landscape } from "../board/felts.js";
import { BACKS, FACES, FELTS, paletteFor } from "../board/palette.js";
import { cardOf } from "../board/sizes.js";
import { el } from "../ui/dom.js";
import { rankLetters } from "../ui/shown.js";
import { t } from "../words/words.js";

/** @import { Courts } from "../board/deck.js" */
/** @import { Felt, Look } from "../board/palette.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Settings } from "../store/settings.js" */

const CHOICES = { felt: Object.keys(FELTS), back: Object.keys(BACKS), face: FACES };
const SHADOW = 4;

/** @param {Settings} settings @param {Session} session */
export function lookControls(settings, session) {
  const byColour = session.snapshot?.byColour;
  /** @type {Courts} */
  let courts = {};
  const preview = el("div", {
    class: "felt preview",
    role: "img",
    "aria-label": t("look-preview"),
  });
  /** @type {((look: Look) => void)[]} */
  const painters = [
    (look) => {
      dye(preview, look);
      preview.replaceChildren(landscape(look.felt), row(look, 50, [null, "AS", "QH", "7C", "TD"]));
    },
  ];

  /** @param {Look} look @param {number} width @param {(string | null)[]} cards null for a back */
  function row(look, width, cards) {
    const height = Math.round(width * 1.55);
    const print = { ...look, classic: look.face === "classic", letters: rankLetters() };
    const size = cardOf(width, height, print, true);
    const ratio = window.devicePixelRatio;
    const canvas = el("canvas");
    canvas.width = (cards.length * (width + SHADOW) + SHADOW) * ratio;
    canvas.height = (height + 2 * SHADOW) * ratio;
    canvas.style.width = `${canvas.width / ratio}px`;
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.scale(ratio, ratio);
    const deck = new Deck(size, ratio, paletteFor({ ...look, byColour }), courts);
    for (const [index, card] of cards.entries()) {
      deck.draw(pen, { card, strip: size.strip, x: SHADOW + index * (width + SHADOW), y: SHADOW });
    }
    return canvas;
  }

  /** @param {keyof typeof CHOICES} name @param {string} value */
  function swatch(name, value) {
    const input = el("input", { type: "radio", name, value });
    const toEarn = name === "felt" && isRegion(/** @type {Felt} */ (value));
    input.disabled = toEarn && settings.values.felt !== value;
    input.addEventListener("change", () => settings.set({ [name]: value }));
    const sample = el("span", { class: name === "felt" && "felt", "aria-hidden": "true" });
    painters.push((chosen) => {
      const look = { ...chosen, [name]: value };
      input.checked = chosen[name] === value;
      if (name !== "felt") {
        return sample.replaceChildren(row(look, 38, name === "back" ? [null] : ["8S", "KH"]));
      }
      dye(sample, look);
      if (!sample.firstChild) sample.append(landscape(look.felt));
    });
    return el(
      "label",
      {},
      input,
      sample,
      el("span", {}, t(toEarn ? `region-${value}` : `look-${name}-${value}`)),
    );
  }

  const groups = /** @type {(keyof typeof CHOICES)[]} */ (Object.keys(CHOICES)).map((name) =>
    el(
      "fieldset",
      {},
      el("legend", {}, t(`look-${name}`)),
      ...CHOICES[name].map((value) => swatch(name, value)),
      name === "felt" && el("small", {}, t("felt-awaits")),
    ),
  );
  const controls = el("div", { class: "looks" }, preview, ...groups);
  const paint = () => {
    const dark = document.documentElement.classList.contains("dark");
    for (const painter of painters) painter({ ...settings.values, dark, forced: false });
  };
  paint();
  session.ask("journey.felts").then(({ felts }) => {
    for (const felt of felts)
      controls.querySelector(`[value=${felt}]`)?.removeAttribute("disabled");
  });
  // The theme and the four colours are set by other controls of the same dialog.
  fetchCourts().then((fetched) => {
    courts = fetched;
    paint();
    controls.closest("dialog")?.addEventListener("change", paint);
  });
  return controls;
}
