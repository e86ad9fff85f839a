// What How to play and the guides both tell. The words are in help.ftl.

export const CONTROLS = ["drag", "tap", "hold", "tall", "undo", "hint", "keyboard"];

/** Each game's tips, with the lesson that teaches one. @type {Record<string, [tip: string, lesson?: string][]>} */
export const TIPS = {
  alaska: [
    ["deep", "deepest"],
    ["cover", "covering"],
    ["king", "kings"],
    ["both-ways", "both-ways"],
    ["walk", "walking"],
    ["rush", "home"],
  ],
  russian: [["order", "russian"], ["bury", "russian-cover"], ["space", "russian-kings"], ["early"]],
  yukon: [["turn"], ["twins", "yukon"], ["space", "yukon-kings"], ["level", "yukon-home"]],
};

/**
 * Each game's rule: a card, the cards that it is tried on, its lesson, and the lesson on groups.
 * "-" marks a card that does not take it.
 * @type {Record<string, {cards: string[], lesson: string, groups: string}>}
 */
export const RULES = {
  alaska: { cards: ["7S", "8S", "6S", "-8C"], lesson: "both-ways", groups: "groups" },
  russian: { cards: ["7S", "8S", "-6S", "-8H"], lesson: "russian-first", groups: "russian-groups" },
  yukon: { cards: ["7S", "8H", "8D", "-8S"], lesson: "yukon-first", groups: "yukon-groups" },
};
