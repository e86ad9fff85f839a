import assert from "node:assert/strict";
import test from "node:test";
import { installRoute, routeFor } from "../../web/ui/installing.js";
import { keyName } from "../../web/ui/key-names.js";

test("a key is named by its letter, or by its place where the letter is not Latin", () => {
  for (const [key, code, held, name] of [
    ["h", "KeyH", {}, "H"],
    ["р", "KeyH", {}, "H"],
    ["я", "KeyZ", { ctrlKey: true }, "Ctrl Z"],
    ["Ζ", "KeyZ", { metaKey: true, shiftKey: true }, "Ctrl Shift Z"],
    ["z", "KeyY", { ctrlKey: true }, "Ctrl Z"], // German
    ["a", "KeyQ", {}, "A"], // French
    [",", "KeyM", {}, ","],
    ["é", "Digit2", {}, "2"],
    ["ü", "KeyG", {}, "ü"], // Turkish F: its G is elsewhere
    ["?", "Digit7", { shiftKey: true }, "?"], // Russian
    ["Escape", "Escape", {}, "Escape"],
  ]) {
    assert.equal(keyName({ key, code, ...held }), name);
  }
});

test("each browser is told its own way to install, or none", () => {
  const safari = (version) => `Mozilla/5.0 (Macintosh) Version/${version} Safari/605.1.15`;
  for (const [agent, touchPoints, route] of [
    ["Mozilla/5.0 (iPhone) Version/17.4 Mobile Safari/604.1", 5, "ios"],
    [safari("16.4"), 5, "ios"],
    [safari("17.1"), 0, "mac"],
    [safari("16.4"), 0, null],
    ["Mozilla/5.0 (Macintosh) Chrome/120.0 Safari/537.36", 0, "desktop"],
    ["Mozilla/5.0 (Macintosh; rv:128.0) Firefox/128.0", 0, null],
    ["Mozilla/5.0 (Android 14; Mobile; rv:128.0) Firefox/128.0", 5, "android"],
  ]) {
    assert.equal(routeFor(agent, touchPoints), route);
  }
});

test("installing is not offered once installed, on plain http, or in a frame", () => {
  const routeWith = ({ secure = true, framed = false, displayMode = false, ...navigator }) => {
    const window = {};
    window.top = framed ? {} : window;
    const globals = {
      window,
      isSecureContext: secure,
      matchMedia: () => ({ matches: displayMode }),
      navigator: { userAgent: "iPhone", maxTouchPoints: 5, ...navigator },
    };
    for (const [name, value] of Object.entries(globals)) {
      Object.defineProperty(globalThis, name, { value, configurable: true });
    }
    return installRoute();
  };
  assert.equal(routeWith({ standalone: false }), "ios");
  for (const how of [
    { standalone: true },
    { displayMode: true },
    { secure: false },
    { framed: true },
  ]) {
    assert.equal(routeWith(how), null);
  }
});
