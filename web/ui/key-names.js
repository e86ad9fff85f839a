// Names a key press as the table of commands does, on any keyboard layout.

/**
 * Such as "H", "3", "Ctrl Shift Z" or "ArrowLeft". ⌘ counts as Ctrl.
 * @param {Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "shiftKey">} event
 */
export function keyName({ key, code, ctrlKey, metaKey, shiftKey }) {
  const [, letter, digit] = /^Key([A-Z])$|^Digit(\d)$/.exec(code) ?? [];
  let name = key;
  if (/^[a-z]$/i.test(key)) name = key.toUpperCase();
  // Where the alphabet is not Latin, the key's place on the keyboard counts.
  else if (letter && /^(?!\p{sc=Latin})[\p{L}\p{M}]$/u.test(key)) name = letter;
  // A French or Czech keyboard gives its digits only with Shift.
  else if (digit && !shiftKey) name = digit;
  return ctrlKey || metaKey ? `Ctrl ${shiftKey ? "Shift " : ""}${name}` : name;
}

/** Whether it is a single-key shortcut, which a setting can switch off. @param {string} name */
export const isCharacter = (name) => /^\S$/u.test(name);
