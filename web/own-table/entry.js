// Naming cards on the player's own table: on the map, or by typing. It serves the setup, and each
// card that turns up in play.

import { cardMap } from "../board/card-map.js";
import { GAMES, HOUSE_RULE } from "../engine/games.js";
import { Refusal } from "../engine/requests.js";
import { button, el, enable, select } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { shown } from "../ui/shown.js";
import { labelled, refusalOf, t } from "../words/words.js";
import { cardField } from "./field.js";

/** @import { Needs } from "../actions/panel.js" */
/** @import { Aim } from "../board/aim.js" */
/** @import { Ask } from "../engine/protocol/index.d.ts" */
/** @import { Setup, Typed } from "../engine/protocol/own.d.ts" */
/** @import { Column, Snapshot } from "../engine/protocol/shapes.d.ts" */
/** @import { Child } from "../ui/dom.js" */

/** The foundations follow the seventh column. */
const HOME = 7;

/** @param {Needs} needs @param {(...text: Child[]) => void} tell */
export function entryOf({ session, settings, board, playing }, tell) {
  const set = (/** @type {Ask<"own.set">} */ change) => session.change("own.set", change);
  const column = () => session.snapshot?.own?.place?.column ?? 0;
  const step = (/** @type {number} */ by) => set({ column: (column() + by + 8) % 8 });
  const remove = () => accepted(session.change("own.remove"));

  /** A refusal stands where the question stood, and rings the card that it is about. @param {Promise<unknown>} change */
  async function accepted(change) {
    try {
      await change;
      return true;
    } catch (error) {
      if (!(error instanceof Refusal) || error.code === "stale") throw error;
      const why = refusalOf(error);
      tell(el("p", { class: "wrong" }, shown(why.id, why)));
      board.mark({ blockers: typeof why.card === "string" ? [why.card] : [] });
      return false;
    }
  }

  /** False if the text needs mending. @param {Typed} typed */
  async function enter(typed) {
    const change = session.change("own.enter", typed);
    return (await accepted(change)) && !(await change).mend;
  }

  async function start() {
    const { dropped } = await session.change("own.begin");
    if (dropped) tell(t("own-dropped", { count: dropped }));
  }

  const map = cardMap(t("find-label"), settings.values, (text) => enter({ text }));
  const question = el("div", { role: "group" }, map.element);
  const field = cardField(session, enter, { remove, step });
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
  const begin = button(t("own-begin"), start, { class: "primary" });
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
  const insert = button(t("own-insert"), () => set({ insert: true }));
  // The field comes first, so that it stays with the question above a phone's keyboard.
  const element = el(
    "div",
    { class: "entry" },
    el("div", { class: "buttons typing" }, ...field.elements, games, takeBack, takeOff),
    question,
    el("div", { class: "buttons" }, ...stepping, underWay, insert),
    backs,
  );

  /** A tap on the table chooses the card to correct, or the column to go on with. @param {Aim} aim */
  function point({ card, under, target }) {
    if (!target || !session.snapshot?.own?.setup) return;
    const index = target === "F" ? HOME : Number(target) - 1;
    const pile = session.snapshot.columns[index];
    const depth = [...(pile?.under ?? []), ...(pile?.cards ?? [])].indexOf(card ?? under ?? "");
    set({ column: index, depth: depth < 0 ? undefined : depth });
  }

  return {
    element,
    clear: field.clear,
    focus: () => (matchMedia("(pointer: fine)").matches ? field.focus() : map.focus()),

    /** @param {Snapshot} snapshot */
    draw({ own, game, anyCard, columns }) {
      element.hidden = !own?.place;
      board.pick(own?.place ? point : null);
      const marked = own?.setup?.choosing ? null : own?.place;
      board.mark({ place: marked ?? null, blockers: own?.setup?.twice ?? [] });
      if (!own?.place) return field.clear();
      board.mark({ move: null });
      const { place, setup, left } = own;
      const pile = columns[place.column];
      const kind = setup ? questionFor(setup, pile, place.depth) : "turned";
      const current = marked && cardAt(pile, place.depth);
      const values = { column: place.column + 1, depth: place.depth + 1, card: current };
      const asked = kind === "none" ? null : `own-which-${kind}`;
      question.setAttribute("aria-label", t(asked ?? "own-complete", values));
      const rest = setup ? outlook(setup, columns) : [];
      if (setup?.lacking && kind === "up") rest.push(" ", t("own-higher"));
      tell(asked && el("b", {}, shown(asked, values)), " ", ...rest);
      const inColumn = (/** @type {string} */ card) =>
        columns.some(({ cards, under }) => cards.includes(card) || under?.includes(card));
      // A card from elsewhere can swap with the one at the place, and a foundation can be lowered.
      const usable = (/** @type {string} */ card) => {
        if (setup?.choosing) return inColumn(card);
        if (kind === "home") return !inColumn(card);
        return left.includes(card) || (kind === "instead" && inColumn(card));
      };
      map.show((card) => ({
        name: t("pile-card", { card }),
        off: !usable(card),
        place: left.includes(card) || inColumn(card) ? "column" : "home",
        current: card === current,
      }));

      games.value = anyCard ? game + HOUSE_RULE : game;
      hidden.value = String(pile?.hidden ?? 0);
      hidden.disabled = !pile || kind === "place";
      enable(begin, setup?.complete);
      for (const control of [games, takeOff]) control.hidden = !setup;
      for (const control of stepping) control.hidden = !setup || setup.fresh;
      takeBack.hidden = Boolean(setup);
      insert.hidden = kind !== "instead" || place.depth < (pile?.hidden ?? 0);
      underWay.hidden = !setup?.fresh || !insert.hidden;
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

/** The end of a message's id. @param {Setup} setup @param {Column | undefined} pile @param {number} depth */
function questionFor({ choosing, lacking, inserting, complete }, pile, depth) {
  if (choosing) return lacking ? "place" : "wrong";
  if (!pile) return "home";
  if (inserting) return "before";
  if (cardAt(pile, depth)) return "instead";
  if (depth < pile.hidden) return "down";
  return complete ? "none" : "up";
}

/** @param {Column | undefined} pile @param {number} depth */
const cardAt = (pile, depth) => [...(pile?.under ?? []), ...(pile?.cards ?? [])][depth];

/** What stands between a setup and its start. @param {Setup} setup @param {Column[]} columns */
function outlook({ fresh, count, missing, twice, bare, dropped }, columns) {
  if (fresh) return [t(columns.some(({ cards }) => cards.length) ? "own-mend" : "own-order")];
  const lacking = missing.length ? shown("own-missing.cards", { cards: missing }) : null;
  if (twice.length) return [shown("own-twice", { cards: twice }), " ", lacking];
  if (count < 52) return [lacking ?? t("own-missing", { count: 52 - count })];
  if (count > 52) return [t("own-extra", { count: count - 52 })];
  if (bare) return [t("own-bare", { column: bare })];
  return [dropped ? t("own-dropped", { count: dropped }) : t("own-complete")];
}
