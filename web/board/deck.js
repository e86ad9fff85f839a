// Draws each card once at the screen's own resolution, and keeps the picture.

import { PIPS, RANK_GLYPHS, SUIT_GLYPHS } from "./glyphs.js";

/** @import { CardSize } from "./layout.js" */
/** @import { Palette } from "./palette.js" */
/** @typedef {Record<string, Record<string, string>>} Courts path data by card and ink */
/** @typedef {CanvasRenderingContext2D} Pen */

const FULL_FACE_WIDTH = 72;
const GOLD = "#e2ad35";
const COURT_FILLS = { gold: GOLD, red: "#c41e2c", blue: "#27508f", black: "#17191f" };

/** @param {CardSize} size */
export const cornerOf = (size) => 2 + size.width * 0.055;

/** @param {Pen} pen @param {string} suit @param {number} x @param {number} y @param {number} size */
export function drawSuit(pen, suit, x, y, size, upsideDown = false) {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 100, (upsideDown ? -size : size) / 100);
  pen.translate(-50, -50);
  pen.fill(new Path2D(SUIT_GLYPHS[suit]));
  pen.restore();
}

export class Deck {
  /** @type {Map<string, HTMLCanvasElement>} */
  #pictures = new Map();

  /** @param {CardSize} size @param {number} ratio @param {Palette} palette @param {Courts} courts */
  constructor(size, ratio, palette, courts) {
    this.size = size;
    this.ratio = ratio;
    this.palette = palette;
    this.courts = courts;
  }

  /**
   * @param {Pen} pen @param {{card: string | null, x: number, y: number, strip: number}} at
   *   `card` is null for a back; `strip` is the room for its index
   * @param {number} cover how far down another card lies on it just now
   */
  draw(pen, { card, x, y, strip }, cover = Infinity) {
    const { ratio, size } = this;
    const rows = Math.ceil((cover + cornerOf(size) + 1) * ratio);
    /** @param {HTMLCanvasElement} picture */
    const stamp = (picture) => {
      const [width, height] = [picture.width, Math.min(picture.height, rows)];
      const [left, top] = [Math.round(x * ratio) / ratio, Math.round(y * ratio) / ratio];
      pen.drawImage(picture, 0, 0, width, height, left, top, width / ratio, height / ratio);
    };
    // Slivers of pips and crowns would only clutter a column, so a covered card shows its index alone.
    const body = !card ? "back" : cover < size.height * 0.65 ? "blank" : card;
    stamp(this.#picture(body, size.height, (own) => this.#drawBody(own, body)));
    if (!card) return;
    stamp(this.#picture(`${card}/${strip}`, strip + 2, (own) => this.#drawIndex(own, card, strip)));
  }

  /** @param {string} key @param {number} height @param {(pen: Pen) => void} draw */
  #picture(key, height, draw) {
    let picture = this.#pictures.get(key);
    if (!picture) {
      picture = document.createElement("canvas");
      picture.width = Math.ceil(this.size.width * this.ratio);
      picture.height = Math.ceil(height * this.ratio);
      const pen = /** @type {Pen} */ (picture.getContext("2d"));
      pen.scale(this.ratio, this.ratio);
      pen.lineCap = pen.lineJoin = "round";
      draw(pen);
      this.#pictures.set(key, picture);
    }
    return picture;
  }

  /** @param {Pen} pen @param {string} card @param {number} strip */
  #drawIndex(pen, card, strip) {
    const [rank = "", suit = ""] = card;
    const height = strip * 0.74;
    const top = strip * 0.17;
    const side = 1.5 + this.size.width * 0.05;
    pen.fillStyle = pen.strokeStyle = this.palette.suits[suit] ?? "";
    drawSuit(pen, suit, this.size.width - side - height / 2, top + height / 2, height * 1.03);
    pen.lineWidth = 18;
    const scale = height / (100 + pen.lineWidth);
    pen.translate(side, top);
    pen.scale(scale, scale);
    pen.translate(pen.lineWidth / 2, pen.lineWidth / 2);
    pen.stroke(new Path2D(RANK_GLYPHS[rank]));
  }

  /** @param {Pen} pen @param {string} card or "back", or "blank" */
  #drawBody(pen, card) {
    const { width, height, strip } = this.size;
    const hair = Math.max(1, Math.round(this.ratio * 0.7)) / this.ratio;
    pen.beginPath();
    pen.roundRect(hair / 2, hair / 2, width - hair, height - hair, cornerOf(this.size));
    pen.fillStyle = this.palette.paper;
    pen.fill();
    pen.lineWidth = hair;
    pen.strokeStyle = this.palette.edge;
    pen.stroke();
    if (card === "blank") return;
    if (card === "back") return this.#drawBack(pen);

    const [rank = "", suit = ""] = card;
    const court = this.courts[card];
    const pips = width >= FULL_FACE_WIDTH && PIPS[rank];
    const room = height - strip;
    pen.fillStyle = this.palette.suits[suit] ?? "";
    if (court) this.#drawCourt(pen, court);
    else if (pips) {
      for (const { x, y } of pips) {
        const down = strip + room * (0.5 + y * 0.335);
        drawSuit(pen, suit, width * (0.5 + x * 0.23), down, width * 0.205, y > 0);
      }
    } else {
      const size = Math.min(width * 0.56, room * 0.66);
      drawSuit(pen, suit, width / 2, strip + room * 0.52, size);
    }
  }

  /** A large card shows both halves of the figure; a small one, the upper. @param {Pen} pen @param {Record<string, string>} court */
  #drawCourt(pen, court) {
    const { width, height, strip } = this.size;
    const whole = width >= FULL_FACE_WIDTH;
    const top = strip + (whole ? 4 : 2);
    const room = height - top - (whole ? width * 0.05 : 2);
    const down = whole ? room / 2000 : Math.min(room / 950, (width - 4) / 1100);
    const across = whole ? down * 1.12 : down;
    pen.beginPath();
    pen.roundRect(2, top, width - 4, room, [0, 0, 3, 3]);
    pen.clip();
    pen.translate(width / 2, top + 1000 * down);
    pen.scale(across, down);
    pen.strokeStyle = "#1c2438";
    for (const ink of [...Object.keys(COURT_FILLS), "line", "hairline"]) {
      const path = new Path2D(court[ink]);
      const colour = /** @type {Record<string, string>} */ (COURT_FILLS)[ink];
      pen.lineWidth = ink === "line" ? Math.max(7, 0.3 / down) : 4;
      pen.fillStyle = colour ?? "";
      for (const turn of [0, Math.PI]) {
        pen.save();
        pen.rotate(turn);
        pen.translate(-650, -1000);
        if (colour) pen.fill(path);
        else pen.stroke(path);
        pen.restore();
      }
    }
  }

  /** A night-blue lattice under the North Star. @param {Pen} pen */
  #drawBack(pen) {
    const { width, height } = this.size;
    const rim = 0.6 + width * 0.008;
    pen.beginPath();
    pen.roundRect(rim, rim, width - 2 * rim, height - 2 * rim, cornerOf(this.size) - rim / 2);
    pen.fillStyle = this.palette.back;
    pen.fill();
    pen.clip();
    pen.beginPath();
    for (let x = -height; x < width; x += 3 + width / 14) {
      pen.moveTo(x, 0);
      pen.lineTo(x + height, height);
      pen.moveTo(width - x, 0);
      pen.lineTo(width - x - height, height);
    }
    pen.strokeStyle = "rgb(255 255 255 / 17%)";
    pen.lineWidth = 0.8;
    pen.stroke();
    pen.beginPath();
    for (let point = 0; point < 16; point++) {
      const reach = width * (point % 2 ? 0.06 : point % 4 ? 0.14 : 0.28);
      const turn = (point * Math.PI) / 8;
      pen.lineTo(width / 2 + reach * Math.sin(turn), height / 2 - reach * Math.cos(turn));
    }
    pen.fillStyle = GOLD;
    pen.fill();
  }
}
