import assert from "node:assert/strict";
import test from "node:test";
import { Formatter } from "../../web/words/format.js";
import { firstWeekday } from "../../web/words/words.js";

const value = (name) => ["$", name];
const russian = new Formatter("ru", {
  moves: [
    value("count"),
    " ",
    ["?", value("count"), { 0: "нет", one: "ход", few: "хода", many: "ходов" }, "many"],
  ],
  "card-name": [["?", value("form"), { whom: "даму", who: "дама" }, "who"], " ", value("suit")],
  "move-name": [["CARD", value("card")], " в ", value("column")],
  "move-name.shown": [
    ["CARD", value("card")],
    " → ",
    ["?", value("to"), { card: [["CARD", value("onto")]], other: [value("to")] }, "other"],
  ],
  takes: ["на ", ["CARD", value("cards"), { form: "whom", list: "or" }]],
  hint: [["MOVE", value("move")]],
  place: [["CARD", value("card")], "!"],
  places: [["LIST", value("places"), { list: "; " }]],
  "-game": [["?", value("case"), { in: "игре", is: "игра" }, "is"]],
  within: ["в ", ["@", "-game", { case: "in" }]],
  day: [["DATETIME", value("day"), { day: "numeric", month: "long" }]],
});
const said = (id, values = {}) => russian.pieces(id, values, false).join("");

test("plurals, numbers and dates are the language's own", () => {
  const counts = [0, 1, 3, 11, 21, 12345].map((count) => said("moves", { count }));
  assert.deepEqual(counts, ["0 нет", "1 ход", "3 хода", "11 ходов", "21 ход", "12\u00a0345 ходов"]);
  assert.equal(said("day", { day: "2026-12-25" }), "25 декабря");
});

test("cards, terms and lists take a case", () => {
  assert.equal(said("takes", { cards: ["QS", "QH"] }), "на даму S или даму H");
  assert.equal(said("within"), "в игре");
  const places = ["QS", "QH"].map((card) => ({ id: "place", card }));
  assert.equal(said("places", { places }), "дама S!; дама H!");
});

test("the eye gets cards, and the ear their names", () => {
  const seen = (move) => russian.pieces("hint", { move }, true);
  assert.deepEqual(seen("QS-4-KS"), [{ card: "QS" }, " → ", { card: "KS" }]);
  assert.deepEqual(
    ["KS-4-", "AS-F", "QS-4"].map((move) => seen(move)[2]),
    ["empty", "home", "column"],
  );
  assert.equal(said("hint", { move: "QS-4-KS" }), "дама S в 4");
});

test("a missing message or value is logged, and the rest is shown", (context) => {
  const log = context.mock.method(console, "error", () => {});
  assert.deepEqual([said("gone"), said("takes")], ["gone", "на "]);
  assert.equal(log.mock.callCount(), 2);
});

test("the week starts on the region's day, whatever language the page is in", () => {
  const cases = [
    [["sv-SE", "en-US"], 1],
    [["sv", "en-US"], 1],
    [["ja"], 0],
    [["ar-EG"], 6],
    [["en", "en-GB"], 1],
    [["en-US@posix"], 0],
    [["es-MX"], 0],
    [["es-419"], 1],
  ];
  for (const [tags, day] of cases) assert.equal(firstWeekday(tags), day, tags.join());
});
