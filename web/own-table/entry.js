// Naming cards on the player's own table: on the map, or by typing. It serves the setup, and each
// card that turns up in play.

import { cardMap } from "../board/card-map.js";
import { GAMES } from "../engine/games.js";
import { Refusal } from "../engine/requests.js";
import { button, el, enable, select } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { rankLetters, shown } from "../ui/shown.js";
import { labelled, refusalOf, t } from "../words/words.js";

/** @import { Needs } from "../actions/panel.js" */
/** @import { Aim } from "../board/aim.js" */
/** @import { Ask } from "../engine/protocol/index.d.ts" */
/** @import { Snapshot } from "../engine/protocol/shapes.d.ts" */
/** @import { Child } from "../ui/dom.js" */

/** The foundations follow the seventh column. */
const HOME = 7;
const HOUSE_RULE = "+any-card";

/** @param {Needs} needs @param {(...text: Child[]) => void} tell */
export function entryOf({ session, settings, board, playing }, tell) {
  const set = (/** @type {Ask<"own.set">} */ change) => session.change("own.set", change);
  const column = () => session.snapshot?.own?.place?.column ?? 0;
  const step = (/** @type {number} */ by) => set({ column: (column() + by + 8) % 8 });
  const remove = () => session.change("own.remove");

  /** A refusal stands where the question stood, and rings the card that it is about. @param {string} text */
  async function enter(text) {
    try {
      await session.change("own.enter", { text });
      return true;
    } catch (error) {
      if (!(error instanceof Refusal) || error.code === "stale") throw error;
      const why = refusalOf(error);
      tell(el("p", { class: "wrong" }, shown(why.id, why)));
      board.mark({ blockers: typeof why.card === "string" ? [why.card] : [] });
      return false;
    }
  }

  const map = cardMap(t("find-label"), settings.values, enter);
  const question = el("div", { role: "group" }, map.element);
  const field = cardField(enter, { remove, step });
  const variants = GAMES.flatMap((game) => [game, game + HOUSE_RULE]);
  const games = select(labelled(variants, nameOf), "", (game) => set({ game }), {
    "aria-label": t("own-game"),
    class: "games",
  });
  const counts = labelled([..."0123456"], (count) => t("own-hidden", { count: Number(count) }));
  const hidden = select(counts, "", (count) => set({ hidden: Number(count) }), {
    "aria-label": t("own-hidden.label"),
  });
  const backs = el("div", { class: "backs" });
  const begin = button(t("own-begin"), () => session.change("own.begin"), { class: "primary" });
  const takeOff = iconButton("erase", t("own-remove"), remove);
  takeOff.toggleAttribute("data-repeats");
  const takeBack = button(t("own-take-back"), () => playing.step("undo"));
  const underWay = button(t("own-under-way"), () => set({ underWay: true }));
  const stepping = [
    iconButton("previous", t("own-previous"), () => step(-1)),
    hidden,
    iconButton("next", t("own-next"), () => step(1)),
    begin,
  ];
  const columnRow = el("div", { class: "buttons" }, ...stepping, underWay);
  const element = el(
    "div",
    { class: "entry" },
    question,
    columnRow,
    backs,
    el("div", { class: "buttons" }, games, takeBack, field, takeOff),
  );

  /** A tap on the table chooses the card to correct, or the column to go on with. @param {Aim} aim */
  function point({ card, target }) {
    if (!target || !session.snapshot?.own?.setup) return;
    const index = target === "F" ? HOME : Number(target) - 1;
    const pile = session.snapshot.columns[index];
    set({
      column: index,
      depth: pile && card ? pile.hidden + pile.cards.indexOf(card) : undefined,
    });
  }

  return {
    element,
    focus: () => (matchMedia("(pointer: fine)").matches ? field.focus() : map.focus()),

    /** @param {Snapshot} snapshot */
    draw({ own, game, anyCard, columns }) {
      element.hidden = !own?.place;
      board.picking = own?.place ? point : null;
      board.mark({ place: own?.place ?? null, blockers: [] });
      if (!own?.place) return;
      board.mark({ move: null });
      const { place, setup, left } = own;
      const pile = columns[place.column];
      const current = [...(pile?.under ?? []), ...(pile?.cards ?? [])][place.depth];
      const kind = !pile ? "home" : current ? "instead" : place.depth < pile.hidden ? "down" : "up";
      const values = { column: place.column + 1, depth: place.depth + 1, card: current };
      const wrong = setup?.complete && kind === "up";
      const asked = wrong ? "own-which-wrong" : setup ? `own-which-${kind}` : "own-which-turned";
      question.setAttribute("aria-label", t(asked, values));
      tell(el("b", {}, shown(asked, values)), " ", setup && outlook(setup, columns));
      const inColumn = (/** @type {string} */ card) =>
        columns.some(({ cards, under }) => cards.includes(card) || under?.includes(card));
      // A card from elsewhere can swap with the one at the place, and a foundation can be lowered.
      const usable = (/** @type {string} */ card) =>
        left.includes(card) || (pile ? Boolean(current) && inColumn(card) : !inColumn(card));
      map.show((card) => ({
        name: t("pile-card", { card }),
        off: !usable(card),
        place: left.includes(card) || inColumn(card) ? "column" : "home",
        current: card === current,
      }));

      games.value = anyCard ? game + HOUSE_RULE : game;
      hidden.value = String(pile?.hidden ?? 0);
      hidden.disabled = !pile;
      enable(begin, setup?.complete);
      for (const control of [columnRow, games, takeOff]) control.hidden = !setup;
      for (const control of stepping) control.hidden = !setup || setup.fresh;
      takeBack.hidden = Boolean(setup);
      underWay.hidden = !setup?.fresh;
      const nameBack = (/** @type {number} */ depth) => async () => {
        await set({ column: place.column, depth });
        map.focus();
      };
      const choices = (setup && !setup.fresh ? (pile?.under ?? []) : []).map((_, depth) =>
        button(String(depth + 1), nameBack(depth), {
          "aria-label": t("own-name-hidden.one", { depth: depth + 1 }),
        }),
      );
      backs.replaceChildren(...(choices.length ? [t("own-name-hidden"), ...choices] : []));
    },
  };
}

/** @param {string} variant */
function nameOf(variant) {
  const game = t(`game-${variant.replace(HOUSE_RULE, "")}`);
  return variant.endsWith(HOUSE_RULE) ? `${game} · ${t("tag-any-card")}` : game;
}

/**
 * What stands between a setup and its start.
 * @param {{fresh: boolean, count: number, bare: number | null}} setup @param {Snapshot["columns"]} columns
 */
function outlook({ fresh, count, bare }, columns) {
  if (fresh) return t(columns.some(({ cards }) => cards.length) ? "own-mend" : "own-order");
  if (count !== 52)
    return t(count < 52 ? "own-missing" : "own-extra", { count: Math.abs(52 - count) });
  return bare ? t("own-bare", { column: bare }) : t("own-complete");
}

/** A card may be typed with the letter that this language prints on it. @param {string} text */
function inEnglish(text) {
  const [, letter, suit] = /^\s*(\p{L})\s*(\S)\s*$/u.exec(text.toUpperCase()) ?? [];
  const rank = Object.entries(rankLetters()).find(([, printed]) => printed === letter)?.[0];
  return rank ? rank + suit : text;
}

/**
 * A card is entered as soon as its suit is typed, wherever the focus is. Other text waits for Enter,
 * unless it was pasted.
 * @param {(text: string) => Promise<boolean>} enter @param {{remove(): unknown, step(by: number): unknown}} keys
 */
function cardField(enter, keys) {
  const field = el("input", {
    type: "text",
    "aria-label": t("own-type"),
    title: t("own-type"),
    placeholder: t("own-type.short"),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  async function submit() {
    const text = field.value;
    field.value = "";
    // A whole table that was refused comes back, to be mended.
    if (!(await enter(inEnglish(text))) && text.includes("/")) field.value ||= text;
  }
  field.addEventListener("input", (event) => {
    const pasted = event instanceof InputEvent && event.inputType === "insertFromPaste";
    if (pasted || /^\s*[^/?\s][^/?]*[cdhs♣♦♥♠]$/i.test(field.value)) submit();
  });
  field.addEventListener("keydown", ({ key }) => {
    if (key === "Enter" && field.value.trim()) submit();
    else if (field.value || field.closest("[data-standing=asking]")) return;
    else if (key === "ArrowLeft") keys.step(-1);
    else if (key === "ArrowRight") keys.step(1);
    else if (key === "Backspace") keys.remove();
  });
  const steer = (/** @type {KeyboardEvent} */ event) => {
    const typing = /^[\d\p{L}]$/u.test(event.key) && !(event.ctrlKey || event.metaKey);
    const elsewhere = event.target instanceof HTMLSelectElement || document.querySelector("dialog");
    if (!typing || elsewhere || !field.offsetParent) return;
    event.stopPropagation();
    field.focus();
  };
  document.addEventListener("keydown", steer, { capture: true });
  return field;
}
