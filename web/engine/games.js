export const GAMES = /** @type {const} */ (["alaska", "russian", "yukon"]);
