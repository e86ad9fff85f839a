// Paints cards where they are just now: at rest, in the air, or half turned over.

import { cornerOf, outline } from "./faces.js";
import { clamp } from "./sizes.js";

/** @import { Deck } from "./deck.js" */
/** @import { Pen } from "./faces.js" */
/** @import { Sprite } from "./motion.js" */

/** How much larger a card looks in the air. */
const NEARER = 0.07;

/** @param {Sprite} sprite */
const isFlat = ({ angle, turn, lift, scale = 1 }) => !angle && !lift && turn === 1 && scale === 1;

/** @param {Pen} pen @param {Deck} deck @param {Sprite[]} sprites bottom first */
export function drawSprites(pen, deck, sprites) {
  for (const [index, sprite] of sprites.entries()) {
    const { x, y } = sprite;
    const above = sprites.slice(index + 1);
    if (sprite.glint) drawGlint(pen, deck, sprite, sprite.glint);
    const over = above.find((other) => isFlat(other) && other.x === x && other.y >= y);
    if (!isFlat(sprite) || !(over || sprite.cut)) drawLoose(pen, deck, sprite, above);
    else if (sprite.cut) deck.draw(pen, sprite, sprite.height);
    else if (over && over.y > y) deck.draw(pen, sprite, over.y - y);
  }
}

/** A card that no other lies squarely on. @param {Pen} pen @param {Deck} deck @param {Sprite} sprite @param {Sprite[]} above */
function drawLoose(pen, deck, sprite, above) {
  const { width, height } = deck.size;
  const { x, y, angle, turn, lift, scale = 1 } = sprite;
  pen.save();
  if (!isFlat(sprite)) {
    const size = scale * (1 + NEARER * lift);
    pen.translate(x + width / 2, y + height / 2);
    pen.rotate(angle);
    // The edge that rises, as a card turns over, leans towards the eye.
    pen.transform(size * turn, (sprite.card ? -0.3 : 0.3) * turn * (1 - turn), 0, size, 0, 0);
    pen.translate(-x - width / 2, -y - height / 2);
  }
  if (lift) deck.drawShadow(pen, { x, y: y + lift * width * 0.1 }, lift);
  deck.draw(pen, sprite);
  // A covered card shows less of its face. That fades as the next card comes, so nothing jumps.
  const next = above.find(({ pile, depth }) => pile === sprite.pile && depth === sprite.depth + 1);
  if (next && Number(next.pile) && sprite.card && next.y > y) {
    pen.globalAlpha = clamp(1.3 - Math.abs(next.x - x) / width / 2, 0, 1) * turn;
    deck.draw(pen, sprite, next.y - y);
    pen.globalAlpha = 1;
    deck.drawIndex(pen, sprite);
  }
  pen.restore();
}

/** A ripple spreads from a card that has come home. @param {Pen} pen @param {Deck} deck @param {Sprite} sprite @param {number} way */
function drawGlint(pen, { size, palette }, sprite, way) {
  pen.save();
  outline(pen, sprite, cornerOf(size), size.width * 0.2 * Math.sqrt(way));
  pen.globalAlpha = 1 - way;
  pen.lineWidth = size.width * 0.09 * (1 - way / 2);
  pen.strokeStyle = palette.tones.hint;
  pen.stroke();
  pen.restore();
}
