// Building elements. Text is only ever added as text nodes, so nothing is read as markup.

import { DOUBLE_TAP_MS } from "./double-taps.js";

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes `false`, `null` and `undefined` remove one
 * @param {Child[]} children
 */
export function fill(element, attributes, children = []) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value == null) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * A double tap is one press while the action is still at work, unless it has `data-repeats`.
 * @param {Child | Child[]} label @param {() => unknown} action @param {Attributes} attributes
 */
export function button(label, action, attributes = {}) {
  const element = el("button", { type: "button", ...attributes }, ...[label].flat());
  let busyUntil = 0;
  element.addEventListener("click", async ({ timeStamp }) => {
    if (element.getAttribute("aria-disabled") === "true" || timeStamp < busyUntil) return;
    if (!element.hasAttribute("data-repeats")) busyUntil = timeStamp + DOUBLE_TAP_MS;
    try {
      await action();
    } finally {
      busyUntil = 0;
    }
  });
  return element;
}

/** Unlike `disabled`, this leaves the focus where it is. @param {Element} control @param {unknown} on */
export function enable(control, on) {
  control.setAttribute("aria-disabled", String(!on));
}

/**
 * @param {Record<string, string>} options labels by value
 * @param {string} value
 * @param {(value: any) => unknown} onChange
 * @param {Attributes} attributes
 */
export function select(options, value, onChange, attributes = {}) {
  const choices = Object.entries(options).map(([key, text]) => el("option", { value: key }, text));
  const element = el("select", attributes, ...choices);
  element.value = value;
  element.addEventListener("change", () => onChange(element.value));
  return element;
}

/** @param {boolean} on @param {(on: boolean) => unknown} onChange */
export function toggle(on, onChange) {
  const element = el("input", { type: "checkbox", class: "switch", checked: on });
  element.addEventListener("change", () => onChange(element.checked));
  return element;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Rewriting the same text would announce it again. @param {Node} node @param {string} text */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}
