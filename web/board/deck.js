// Draws each card once at the screen's own resolution, and keeps the picture.

import { drawBack, rimOf } from "./backs.js";
import { cornerOf, drawFace, drawIndex, hasPictures, outline } from "./faces.js";

/** @import { Court, Pen } from "./faces.js" */
/** @import { Point } from "./layout.js" */
/** @import { CardSize } from "./sizes.js" */
/** @import { Palette } from "./palette.js" */

/** @typedef {Record<string, Court>} Courts by card */
/** @typedef {Point & {card: string | null, under?: string | null, strip: number, cut?: boolean}} Stamp */

/** Room round a picture for its shadow. */
const HALO = 4;

/** @type {Promise<Courts> | undefined} */
let courtsOnTheirWay;

/** Until the figures come, or without them, a court shows its suit. */
export function fetchCourts() {
  courtsOnTheirWay ??= fetch(new URL("../courts.json", import.meta.url))
    .then((response) => response.json())
    .catch(() => ({}));
  return courtsOnTheirWay;
}

export class Deck {
  /** @type {Map<string, HTMLCanvasElement>} */
  #pictures = new Map();
  #halo;
  #spoiled;

  /**
   * @param {CardSize} size @param {number} ratio @param {Palette} palette @param {Courts} courts
   * @param {() => void} spoiled called when the browser has wiped a picture
   */
  constructor(size, ratio, palette, courts, spoiled = () => {}) {
    this.size = size;
    this.ratio = ratio;
    this.palette = palette;
    this.courts = courts;
    this.#halo = Math.ceil(HALO * ratio);
    this.#spoiled = spoiled;
  }

  /** @param {Pen} pen @param {Stamp} at @param {number} cover how far down another card lies on it */
  draw(pen, at, cover = Infinity) {
    const { size } = this;
    // Slivers of pips and crowns would only clutter a column, so a covered card shows its index
    // alone, or a court its head too if there is room for all of it.
    const isCourt = hasPictures(size) && Object.hasOwn(this.courts, at.card ?? "");
    const needed = isCourt ? size.strip + (size.height - size.strip) * 0.34 : size.height * 0.8;
    const face = cover < needed ? "blank" : at.card;
    // Where little more than its rim would show, a back goes without.
    const back = cover < 2.5 * rimOf(size) ? "sliver" : "back";
    const body = at.card && face ? face : at.under ? "veiled" : back;
    const picture = this.#picture(body, size.height, (own) => this.#drawBody(own, body));
    this.#stamp(pen, picture, at, cover + (at.cut ? 0 : cornerOf(size) + 1));
    this.drawIndex(pen, at);
  }

  /** @param {Pen} pen @param {Stamp} at */
  drawIndex(pen, at) {
    const card = at.card ?? at.under;
    if (!card) return;
    const picture = this.#picture(`${card}/${at.strip}`, at.strip, (own) => {
      this.#dip(own, card);
      drawIndex(own, this.size, card, at.strip);
    });
    this.#stamp(pen, picture, at, Infinity);
  }

  /** What a card in the air casts. @param {Pen} pen @param {Point} at @param {number} strength */
  drawShadow(pen, at, strength) {
    const { size, ratio } = this;
    const picture = this.#picture("shadow", size.height, (own) => {
      outline(own, { ...size, x: 0, y: 0 }, cornerOf(size), -1);
      Object.assign(own, { shadowColor: "#000", shadowBlur: HALO * ratio });
      own.fill();
    });
    pen.globalAlpha = 0.25 * strength;
    this.#stamp(pen, picture, at, Infinity);
    pen.globalAlpha = 1;
  }

  /** On whole pixels, which keeps it sharp. @param {Pen} pen @param {HTMLCanvasElement} picture @param {Point} at @param {number} length */
  #stamp(pen, picture, { x, y }, length) {
    const { ratio } = this;
    const { width } = picture;
    const height = Math.min(picture.height, Math.ceil(length * ratio) + this.#halo);
    const [left = 0, top = 0] = [x, y].map((n) => (Math.round(n * ratio) - this.#halo) / ratio);
    pen.drawImage(picture, 0, 0, width, height, left, top, width / ratio, height / ratio);
  }

  /** @param {string} key @param {number} height @param {(pen: Pen) => void} draw */
  #picture(key, height, draw) {
    let picture = this.#pictures.get(key);
    if (!picture) {
      picture = document.createElement("canvas");
      picture.width = Math.ceil(this.size.width * this.ratio) + 2 * this.#halo;
      picture.height = Math.ceil(height * this.ratio) + 2 * this.#halo;
      picture.addEventListener("contextrestored", this.#spoiled);
      const pen = /** @type {Pen} */ (picture.getContext("2d"));
      pen.setTransform(this.ratio, 0, 0, this.ratio, this.#halo, this.#halo);
      pen.lineCap = pen.lineJoin = "round";
      draw(pen);
      this.#pictures.set(key, picture);
    }
    return picture;
  }

  /** @param {Pen} pen @param {string} card */
  #dip(pen, card) {
    pen.fillStyle = pen.strokeStyle = this.palette.suits[card.charAt(1)] ?? "";
  }

  /** @param {Pen} pen @param {string} body a card, or "back", "sliver", "blank" or "veiled" */
  #drawBody(pen, body) {
    const { size, palette, ratio } = this;
    const box = { x: 0, y: 0, width: size.width, height: size.height };
    const hair = Math.max(1, Math.round(ratio * 0.6)) / ratio;
    outline(pen, box, cornerOf(size), -hair / 2);
    pen.save();
    pen.shadowColor = "rgb(0 0 0 / 30%)";
    pen.shadowBlur = Math.min(HALO, 1.5 + size.width / 45) * ratio;
    pen.fillStyle = body === "veiled" ? palette.veil : palette.paper;
    pen.fill();
    pen.restore();
    pen.lineWidth = hair;
    pen.strokeStyle = palette.edge;
    pen.stroke();
    if (body === "back") drawBack(pen, size, palette.back, palette.backColour);
    else if (body === "sliver") drawBack(pen, size, palette.back, palette.backColour, hair);
    else if (body === "veiled") {
      // Still face down: the back shows round a window, in which the index is printed.
      outline(pen, box, cornerOf(size), -1.25);
      pen.lineWidth = 2;
      pen.strokeStyle = palette.backColour;
      pen.stroke();
      pen.clip();
      pen.translate(0, size.strip + 2);
      drawBack(pen, size, palette.back, palette.backColour);
    } else if (body !== "blank") {
      this.#dip(pen, body);
      drawFace(pen, size, body, this.courts[body]);
    }
  }
}
