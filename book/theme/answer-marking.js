// Marks a typed answer. An entry may use its question's labels and units, as in
// `k = 2, F(4) = 9` or `13 games`. An entry that cannot be parsed is not wrong:
// it gets a note on the format. This file uses no DOM.
/* exported markAnswer */
"use strict";

/**
 * @typedef {{ status: "right" | "wrong" | "unreadable", message: string }} Verdict
 * @typedef {{ numerator: bigint, denominator: bigint }} Rational
 * @typedef {Rational & { label: string }} LabeledValue
 */

const markAnswer = (() => {
  /** @type {Verdict} */
  const RIGHT = { status: "right", message: "✓ Right." };
  /** @type {Verdict} */
  const WRONG = { status: "wrong", message: "✗ Not quite. Try again." };
  /** @type {(message: string) => Verdict} */
  const requestFormat = (message) => ({ status: "unreadable", message });

  const MAX_ENTRY_LENGTH = 300;
  const UNITS_WORDS = `zero one two three four five six seven eight nine ten eleven twelve thirteen
    fourteen fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
  const TENS_WORDS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
  /** Words that any entry may contain, besides those of its question. */
  const FILLER_WORDS = `a an the and or then to at on in of for from with by is are it its there answer
    about approximately approx exactly way time step player side hand position win`.split(/\s+/);
  /** These change a value, so they are never ignored, even if the question uses them. */
  const MODIFIERS = /\b(not?|never|than|at (least|most)|up to|over|under|except|half|twice|plus|hundred|thousand|[mb]illion)\b/;
  /** @type {[RegExp, string][]} */
  const SYNONYMS = [[/\b(los(es?|t|ing)|losses)\b/g, "loss"], [/\bwin(s|ning)\b/g, "win"], [/\b1st\b/g, "first"], [/\b2nd\b/g, "second"]];

  const NUMBER = String.raw`[-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:/\d+)?%?`;
  /** A variable with its indices, and then an equals sign: `c_1 =`, `f[2][4] is`. */
  const VARIABLE = String.raw`\p{L}[\p{L}\p{N}_'′]*(?:\([^()]*\)|\[[^[\]]*\])*(?=\s*[=:≈]|\s+is\b)`;
  const TOKEN = new RegExp(String.raw`(?<variable>${VARIABLE})|(?<number>${NUMBER})|(?<word>\p{L}+)|\S`, "gu");
  const PUNCTUATION = /[,;:.=≈~→'"“”‘’()[\]{}&-]/;

  /**
   * Maps the same characters to ASCII as `normalize_character` in src/text.rs.
   * @param {string} text
   */
  function normalizeText(text) {
    return text
      .replace(/[！-～]/g, (character) => String.fromCharCode(character.charCodeAt(0) - 0xfee0))
      .replace(/[−–]/g, "-")
      .replaceAll("。", ".")
      .replaceAll("、", ",")
      .replace(/\s+/g, " ")
      .toLowerCase()
      .trim();
  }

  /** @type {(text: string) => string[]} */
  const splitWords = (text) => SYNONYMS.reduce((text, synonym) => text.replace(...synonym), text).match(/[\p{L}\p{N}]+/gu) ?? [];

  /** @type {(word: string) => string} */
  const stemWord = (word) => word.replace(/(?<=..)(ies|s|ing|ed)$/, "").replace(/(?<=..)[ey]$/, "");

  /** @type {(word: string, question: string) => boolean} */
  const isIgnorable = (word, question) => [...FILLER_WORDS, ...splitWords(question)].map(stemWord).includes(stemWord(splitWords(word)[0]));

  /** @type {(text: string) => Rational} */
  function parseRational(text) {
    const [decimal, divisor = "1"] = text.replace(/[+%]/g, "").split("/");
    const decimalPlaces = (decimal.split(".")[1]?.length ?? 0) + (text.endsWith("%") ? 2 : 0);
    return { numerator: BigInt(decimal.replace(".", "")), denominator: BigInt(divisor) * 10n ** BigInt(decimalPlaces) };
  }

  /** @type {(a: Rational, b: Rational) => boolean} */
  const isEqual = (a, b) => a.denominator !== 0n && a.numerator * b.denominator === b.numerator * a.denominator;

  /**
   * Rewrites number words, digit groups, decimal commas, ranges and arrows as plain numbers.
   * The form of `expected` decides whether `1,250` is one number or two, and `6-7` a range.
   * @type {(entry: string, expected: Rational[]) => string}
   */
  function normalizeNumbers(entry, expected) {
    const tensPattern = new RegExp(String.raw`\b(${TENS_WORDS.join("|")})(?:[- ](${UNITS_WORDS.slice(1, 10).join("|")}))?\b`, "g");
    let text = entry
      .replace(tensPattern, (_, tens, units = "zero") => `${20 + 10 * TENS_WORDS.indexOf(tens) + UNITS_WORDS.indexOf(units)}`)
      .replace(/\p{L}+/gu, (word) => (UNITS_WORDS.includes(word) ? `${UNITS_WORDS.indexOf(word)}` : word))
      .replace(/\b(minus|negative) |(?<!\d ?)- (?=\d)/g, "-")
      .replace(/ in (total|all)\b/, "")
      .replace(/ ?\/ ?/g, "/")
      .replace(/ ?percent\b| %/g, "%");
    if (expected.length === 1) {
      if (expected[0].denominator > 1n) text = text.replace(/^(\D*\d+),(\d+\D*)$/, "$1.$2");
      return text.replace(/(?<![\d.])\d{1,3}([ ,_']\d{3})+(?!\d)/g, (groups) => groups.replace(/\D/g, ""));
    }
    const range = text.match(/^(?:from )?(\d{1,2}) ?(?:to|-|\.\.=) ?(\d{1,2})$/);
    if (range && expected.length > 2) {
      const [first, last] = [Number(range[1]), Number(range[2])];
      return Array.from({ length: last - first + 1 }, (_, offset) => first + offset).join(" ");
    }
    if (expected.every(({ numerator }) => numerator >= 0n)) text = text.replace(/(?<=\d)-(?=\d)/g, " ");
    return text.replace(/(?<=\d) ?(-?>|\.\.=?) ?(?=-?\d)/g, " ");
  }

  /**
   * The numbers of `text`, each with the variable or word before it, or null
   * if `text` contains anything that `question` does not explain.
   * @type {(text: string, question: string) => LabeledValue[] | null}
   */
  function parseValues(text, question) {
    const values = [];
    let label = "";
    for (const { 0: token, groups } of text.matchAll(TOKEN)) {
      if (groups?.number) {
        values.push({ ...parseRational(token), label });
        label = "";
      } else if (groups?.variable || groups?.word) {
        if (groups.word && !isIgnorable(token, question)) return null;
        if (!FILLER_WORDS.includes(token)) label = token.normalize("NFKC").replace(/[\s_]/g, "");
      } else if (!PUNCTUATION.test(token)) {
        return null;
      }
    }
    return values;
  }

  /**
   * Puts labeled values in the order of their labels in `question`. They stay
   * as typed unless the labels' first and last occurrences agree on that order.
   * @type {(values: LabeledValue[], question: string) => LabeledValue[]}
   */
  function sortByLabel(values, question) {
    const occurrences = values.map((value) => {
      const pattern = new RegExp(String.raw`(?<!\p{L})${value.label.replace(/[()[\]{}\\^$.*+?|/]/g, "\\$&")}(?![\p{L}\d])`, "gu");
      return { value, indices: value.label ? [...question.matchAll(pattern)].map(({ index }) => index) : [] };
    });
    if (occurrences.some(({ indices }) => indices.length === 0)) return values;
    const [byFirst, byLast] = [Math.min, Math.max].map((pick) => occurrences.toSorted((a, b) => pick(...a.indices) - pick(...b.indices)));
    return byFirst.every((item, index) => item === byLast[index]) ? byFirst.map(({ value }) => value) : values;
  }

  /** @type {(entry: string, expected: Rational[], isList: boolean, question: string) => Verdict} */
  function markNumbers(entry, expected, isList, question) {
    const formatNote = requestFormat(isList ? "Type the numbers in the order asked, with commas between them." : "Type one number, in digits.");
    // A scale that the question asks for is a unit, as in "how many million steps".
    const scale = question.match(/how many (thousand|[mb]illion)/)?.[1] ?? (/%|percent/.test(question) ? "%" : "");
    const text = normalizeNumbers(entry, expected).replaceAll(scale, "");
    if (MODIFIERS.test(text)) return formatNote;
    let values = parseValues(text, question);
    // The text before a single `=` or `:` may be working or a heading: `6 + 7 = 13`, `row 3: 0 3 4`.
    const sides = text.split(/[=:]/);
    if (sides.length === 2 && values?.length !== expected.length) values = parseValues(sides[1], question);
    if (!values?.length || (isList ? values.length === 1 && expected.length > 1 : values.length > 1)) return formatNote;

    const actual = sortByLabel(values, question);
    if (actual.length !== expected.length) return WRONG;
    if (actual.every((value, index) => isEqual(value, expected[index]))) return RIGHT;
    // In `3 coins from stair 5`, the words may give an order that was not understood.
    const isPartlyLabeled = values.some(({ label }) => label) && values.some(({ label }) => !label);
    /** @type {(list: Rational[], value: Rational) => number} */
    const countEqual = (list, value) => list.filter((other) => isEqual(other, value)).length;
    const isPermutation = expected.every((value) => countEqual(actual, value) === countEqual(expected, value));
    return isPartlyLabeled && isPermutation ? formatNote : WRONG;
  }

  /**
   * The alternatives that `question` lists with `answer`, as in "type left or right".
   * @type {(answer: string, question: string) => string[] | undefined}
   */
  function findChoices(answer, question) {
    const lists = question.replace(/["“”]|\b(an?|the) /g, "").match(/([\p{L}-]+, )*[\p{L}-]+,? or [\p{L}-]+/gu) ?? [];
    const choiceLists = lists.map((list) => list.split(/,? or |, /).map((choice) => splitWords(choice)[0]));
    return choiceLists.findLast((choices) => choices.includes(answer));
  }

  /** @type {(entry: string, expected: string, question: string) => Verdict} */
  function markWords(entry, expected, question) {
    const [words, expectedWords] = [splitWords(entry), splitWords(expected)];
    const choices = findChoices(expectedWords[0], question);
    if (!choices) {
      const significantWords = words.filter((word) => expectedWords.includes(word) || !FILLER_WORDS.includes(word));
      const symbols = (/** @type {string} */ text) => text.replace(/[\p{L}\p{N}\s,;.!"'“”()[\]]/gu, "");
      const isSame = [words, significantWords].some((list) => list.join("") === expectedWords.join(""));
      return isSame && symbols(entry) === symbols(expected) ? RIGHT : WRONG;
    }
    const chosen = choices.filter((choice) => words.includes(choice));
    // "The second player loses" names one choice and means the other.
    const isClear = words.every((word) => choices.includes(word) || (word !== "loss" && isIgnorable(word, question)));
    if (chosen.length !== 1 || !isClear || MODIFIERS.test(entry)) return requestFormat(`Type ${choices.map((choice) => `“${choice}”`).join(" or ")}.`);
    return chosen[0] === expectedWords[0] ? RIGHT : WRONG;
  }

  /**
   * @param {string} entryText what the reader typed
   * @param {string} expectedText the output of the question's code
   * @param {string} questionText the paragraph that asks the question
   * @returns {Verdict}
   */
  return function markAnswer(entryText, expectedText, questionText) {
    const [entry, expected] = [normalizeText(entryText), normalizeText(expectedText)];
    const question = normalizeText(questionText.normalize("NFKC").replace(/\p{Cf}/gu, ""));
    if (!entry) return requestFormat("Type an answer first.");
    if (entry.length > MAX_ENTRY_LENGTH) return requestFormat("Type only the answer.");
    const numberPattern = new RegExp(NUMBER, "g");
    const numbers = expected.match(numberPattern);
    if (!numbers || /[^\s,()[\]]/.test(expected.replace(numberPattern, ""))) return markWords(entry, expected, question);
    return markNumbers(entry, numbers.map(parseRational), numbers.length > 1 || expected.startsWith("["), question);
  };
})();
