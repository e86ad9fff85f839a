// A command is one thing that the player can ask for. app/commands.js lists them all.

import { el, enable, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say } from "../ui/messages.js";
import { t } from "../words/words.js";

/** @import { Session } from "../session/session.js" */
/** @import { Attributes } from "../ui/dom.js" */
/** @import { IconName } from "../ui/icons.js" */

/**
 * @typedef {object} Command
 * @property {string} label a message's id
 * @property {IconName} icon
 * @property {() => unknown} run
 * @property {() => string | false} [whyNot] the id of a message that says why it cannot run now
 * @property {() => boolean} [offered] false leaves it out altogether
 * @property {() => boolean} [pressed] for one that is on or off
 * @property {"play" | "game" | "app" | "tools" | "sharing" | "device"} [menu] its part of the menu
 * @property {() => boolean} [waiting] something new waits behind it
 * @property {string[]} [keys] such as "H" or "Ctrl Shift Z"
 * @property {boolean} [repeats] while its key or button is held
 * @property {boolean} [once] a double tap runs it only once
 */

/**
 * Run it, or say why not.
 * @param {Command} command @param {Session} session @param {() => void} [first] done only if it runs
 */
export async function perform(command, session, first = undefined) {
  // A change that is on its way may allow it, as a first move does Undo.
  if (command.whyNot?.()) await session.settled();
  const why = command.whyNot?.();
  if (why) return say(t(why));
  first?.();
  return command.run();
}

/**
 * Dimmed, it can still be pressed, and says why.
 * @param {Command} command @param {Session} session @param {Attributes} attributes
 * @param {() => void} [first]
 */
export function commandButton(command, session, attributes, first = undefined) {
  const label = el("span", {}, t(command.label));
  const control = el("button", { type: "button", ...attributes }, icon(command.icon), label);
  control.addEventListener("click", ({ detail }) => {
    if (!(command.once && detail > 1)) perform(command, session, first);
  });
  showState(control, command);
  return control;
}

/** @param {HTMLElement} control @param {Command} command */
export function showState(control, { whyNot, offered, pressed, waiting }) {
  enable(control, !whyNot?.());
  control.hidden = offered?.() === false;
  if (waiting) fill(control, { "aria-description": waiting() && t("something-waits") });
  if (pressed) control.setAttribute("aria-pressed", String(pressed()));
}
