// The marking of typed answers. It needs neither a browser nor a built book.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

const readSource = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const markAnswer = runInNewContext(`${readSource("book/theme/answer-marking.js")}; markAnswer`);

/** Each case has a question, its expected answer, and the entries that get each status. */
const CASES = [
  ["How many moves?", "18433", {
    right: ["18433", " 18,433.", "18 433", "18_433", "+18433", "１８４３３", "18433 moves"],
    wrong: ["1843", "-18433", "18,434", "18.433"],
    unreadable: ["", "184 33", "18433 0", "?", "18433²", "9".repeat(400)],
  }],
  ["How many games are there from six coins?", "13", {
    right: ["13 games", "There are thirteen games.", "13 ways in total", "n = 13", "dp[6] = 13", "G(6) is 13", "8 + 5 = 13", "26/2"],
    wrong: ["12 games", "three", "thirty-one", "13 = 14", "G(13) = 6", "13%", "13/0", "0/0"],
    unreadable: ["13 or 14", "not 13", "at least 13", "more than 13", ">13", "13 thousand", "13k", "13 bananas", "13!=14 15", "8 + 5", "games"],
  }],
  ["How many of them come from B?", "3", { right: ["three", "3 from B", "3.0"], wrong: ["two", "30"], unreadable: ["three hundred", "3!"] }],
  ["How many million steps is that?", "34", { right: ["34 million", "about 34 million steps"], wrong: ["33 million"], unreadable: ["34 billion"] }],
  ["What is V(1)?", "-7", { right: ["−7", "V(1) = -7", "minus seven", "- 7"], wrong: ["7", "V(1) = 7"] }],
  ["What is the probability? Give two decimals.", "0.56", {
    right: ["0,56", ".56", "0.560", "56%", "14/25", "p ≈ 0,56", "０。５６"],
    wrong: ["56", "0.056", "0,57", "0.5601"],
  }],
  ["What is the expected number of rolls?", "14.7", { right: ["≈14.7", "~14,7 rolls"], wrong: ["147", "≈14.8"], unreadable: ["14 7"] }],
  ["What is the expected value?", "7/2", { right: ["7 / 2", "3.5", "3,5"], wrong: ["2/7"], unreadable: ["7 2"] }],
  ["What is the total?", "100", { right: ["100.0"], wrong: ["1", "10"] }],
  ["Which floors?", "[2, 5]", { right: ["2 5", "2,5", "(2; 5)", "2 and 5", "２、５", "floors 2 and 5"], wrong: ["5 2", "2 5 7", "The answer is 5 and 2"], unreadable: ["25", "2.5"] }],
  ["Job 3 takes days 5 to 7. What are its 𝑘, and 𝐹(4)?", "2 9", {
    right: ["k = 2, F(4) = 9", "k=2 F(4)=9", "F(4) = 9, k = 2", "k is 2 and F(4) is 9"],
    wrong: ["k = 2, F(4) = 8", "k = 9, F(4) = 2", "F(4) = 2, k = 9"],
    unreadable: ["k = 2"],
  }],
  ["Give 𝑐1, and then 𝑐2.", "6, -7", { right: ["6 -7", "c_1 = 6, c_2 = -7", "c₂ = −7, c₁ = 6"], wrong: ["6 7", "c2 = 6, c1 = -7"] }],
  ["Give the node, then the total.", "4 20", { right: ["node 4, total 20", "total 20 at node 4"], wrong: ["total 4, node 20"] }],
  ["Give the stair, and then the number of coins.", "5 3", { right: ["stair 5, 3 coins"], wrong: ["3 5"], unreadable: ["3 coins from stair 5"] }],
  ["In what order?", "[1, 4, 3, 2, 5]", { right: ["1→4→3→2→5", "1 -> 4 -> 3 -> 2 -> 5", "1-4-3-2-5"], wrong: ["1→3→4→2→5", "1 4 3 2", "1 to 5"] }],
  ["Which ranks may it have?", "[0, 1, 2]", { right: ["0, 1 or 2", "ranks 0, 1 and 2", "0 to 2"], wrong: ["0 or 1", "0, 1, 2 or 3", "0-3"] }],
  ["What is row 3?", "[0, 3, 4, 7]", { right: ["row 3: 0 3 4 7"], wrong: ["row 3: 0 3 4 8"] }],
  ["On which side of 4 might it win? Answer “left” or “right”.", "right", {
    right: ["on the right", "Right.", "the right-hand side", "to the right of 4"],
    wrong: ["left", "on the left"],
    unreadable: ["left or right", "not right", "up", "7"],
  }],
  ["Which player wins? Type first or second.", "second", {
    right: ["the second player wins", "2nd"],
    wrong: ["first player"],
    unreadable: ["the second player loses"],
  }],
  ["Is this a win or a loss for the mover?", "loss", { right: ["a loss", "losing", "the mover loses"], wrong: ["winning"] }],
  ["Is it a P-position or an N-position?", "P", { right: ["p", "a P-position"], wrong: ["N-position"], unreadable: ["loss"] }],
  ["Give the outcomes.", "WLW", { right: ["w l w", "it is WLW"], wrong: ["WWL", "WL"] }],
  ["Give the signs.", "<><", { right: ["< > <"], wrong: ["><>", "<>"] }],
];

for (const [question, expected, entriesByStatus] of CASES) {
  test(`markAnswer with expected = ${expected}`, () => {
    const mismatches = Object.entries(entriesByStatus).flatMap(([status, entries]) =>
      entries.map((entry) => [entry, markAnswer(entry, expected, question).status]).filter(([, actual]) => actual !== status),
    );
    assert.deepEqual(mismatches, []);
  });
}

test("markAnswer names the format of an unreadable entry", () => {
  assert.equal(markAnswer("lots", "13", "How many?").message, "Type one number, in digits.");
  assert.match(markAnswer("lots", "2 9", "Which?").message, /numbers in the order asked/);
  assert.equal(markAnswer("up", "left", "Is it left or right?").message, "Type “left” or “right”.");
});

test("markAnswer normalizes each character that src/text.rs does", () => {
  const mappings = [...readSource("src/text.rs").matchAll(/^ +('.'(?: \| '.')*) => '(.)',$/gm)];
  assert.ok(mappings.length >= 3);
  for (const [, patterns, ascii] of mappings) {
    for (const [, character] of patterns.matchAll(/'(.)'/g)) {
      assert.equal(markAnswer(`1${character}5`, `1${ascii}5`, "").status, "right", character);
    }
  }
});
