// The search engine behind mdbook's search box. The build appends this file to
// the book's text in sections.js, which loads only when the box is opened.
//
// mdbook's own index contains the solutions, and handles neither dashes,
// accents nor Chinese.
"use strict";

(() => {
  const MAX_RESULTS = 30;
  const EXCERPT_WORD_COUNT = 30;

  /**
   * Splits `text` into lowercase tokens without accents. Each Chinese character is a token.
   * @param {string} text
   * @returns {string[]}
   */
  function tokenize(text) {
    const folded = text.normalize("NFKD").toLowerCase().replace(/\p{M}|['’]s\b|['’]/gu, "");
    // British and American spellings give the same token.
    const respelled = folded.replace(/(?<=[iy])z/g, "s").replace(/(?<=\w{3})our/g, "or").replace(/(?<=\w{3}e)ll(?=ing|ed|er)/g, "l");
    return respelled.match(/\p{sc=Han}|\d+|(?:(?!\p{sc=Han})\p{L})+/gu) ?? [];
  }

  /**
   * The lookup key of a name, which ignores case, spaces, hyphens and a plural.
   * @param {string} name
   */
  const getNameKey = (name) => tokenize(name).join("").replace(/(?<=...)s$/, "");

  /** The entries of the A to Z index, each with the section that teaches it. */
  const indexEntries = searchTerms.map(({ names, url }) => {
    const [page] = url.split("#");
    const exactMatch = searchSections.findIndex((section) => section.url === url);
    const section = exactMatch >= 0 ? exactMatch : searchSections.findIndex((section) => section.url.startsWith(`${page}#`));
    return { names, keys: names.map(getNameKey), section };
  }).filter(({ section }) => section >= 0);

  /** @type {Map<string, { stem: string, counts: Map<number, number> }>} each token's frequency in each section */
  const invertedIndex = new Map();
  const documents = searchSections.map(({ url, breadcrumbs, title, body }, section) => {
    // A problem's number is in the name of its page.
    const problemId = url.match(/^problems\/(.*)\.html/)?.[1] ?? "";
    const names = indexEntries.filter((entry) => entry.section === section).flatMap((entry) => entry.names);
    const [titleTokens, nameTokens, bodyTokens] = [`${title} ${problemId}`, names.join(" "), body].map(tokenize);
    for (const token of [...tokenize(breadcrumbs), ...titleTokens, ...nameTokens, ...bodyTokens]) {
      const postings = invertedIndex.get(token) ?? { stem: elasticlunr.stemmer(token), counts: new Map() };
      invertedIndex.set(token, postings);
      postings.counts.set(section, (postings.counts.get(section) ?? 0) + 1);
    }
    const pad = (/** @type {string[]} */ tokens) => ` ${tokens.join(" ")} `;
    return { title: pad(titleTokens), keywords: pad([...titleTokens, ...nameTokens]), body: pad(bodyTokens) };
  });

  /**
   * The tokens that match `term`, with weights: 1 for the same stem, less for a prefix match.
   * @param {string} term
   */
  function expandTerm(term) {
    const stem = elasticlunr.stemmer(term);
    /** @type {Map<string, number>} */
    const weights = new Map();
    for (const [token, postings] of invertedIndex) {
      if (postings.stem === stem) weights.set(token, 1);
      else if (token.startsWith(term)) weights.set(token, 0.2);
    }
    return weights;
  }

  /**
   * A TF-IDF score for each section that has any token of `weights`.
   * @param {Map<string, number>} weights
   */
  function scoreSections(weights) {
    /** @type {Map<number, number>} */
    const frequencies = new Map();
    for (const [token, weight] of weights) {
      for (const [section, count] of invertedIndex.get(token)?.counts ?? []) {
        const keywordBoost = documents[section].keywords.includes(` ${token} `) ? 10 : 0;
        frequencies.set(section, (frequencies.get(section) ?? 0) + weight * (count + keywordBoost));
      }
    }
    const idf = Math.log(1 + documents.length / frequencies.size);
    return new Map([...frequencies].map(([section, frequency]) => [section, idf * Math.log(1 + frequency)]));
  }

  /**
   * The sections that match every term, best first.
   * @param {Map<string, number>[]} terms
   * @param {string} phrase the query's tokens, padded with spaces
   */
  function rankSections(terms, phrase) {
    const termScores = terms.map(scoreSections);
    /** @param {number} section */
    const getScore = (section) => {
      const { title, keywords, body } = documents[section];
      const phraseBoost = title === phrase ? 5 : keywords.includes(phrase) ? 3 : body.includes(phrase) ? 2 : 1;
      return phraseBoost * termScores.reduce((sum, scores) => sum + (scores.get(section) ?? 0), 0);
    };
    return [...(termScores[0]?.keys() ?? [])]
      .filter((section) => termScores.every((scores) => scores.has(section)))
      .map((section) => ({ section, score: getScore(section) }))
      .sort((a, b) => b.score - a.score)
      .map(({ section }) => section);
  }

  /** @type {Record<string, string[]>} */
  const tokenCache = Object.create(null);

  /**
   * The window of `body` that contains the most terms.
   * @param {string} body
   * @param {Map<string, number>[]} terms
   */
  function selectExcerpt(body, terms) {
    const contextWordCount = 8;
    const words = body.split(" ");
    const matches = words.map((word) => {
      const tokens = (tokenCache[word] ??= tokenize(word));
      return terms.filter((term) => tokens.some((token) => term.has(token)));
    });
    const termCounts = matches.map(({ length }, index) => {
      return length && new Set(matches.slice(index, index + EXCERPT_WORD_COUNT - contextWordCount).flat()).size;
    });
    const start = Math.max(0, termCounts.indexOf(Math.max(...termCounts)) - contextWordCount);
    return words.slice(start, start + EXCERPT_WORD_COUNT).join(" ");
  }

  /**
   * A prefix for the excerpt of a `section` that matched by a name in the A to Z
   * index, since its text may not use that name.
   * @param {number} section
   * @param {string} key the query's lookup key
   * @param {Map<string, number>[]} terms
   */
  function describeNameMatch(section, key, terms) {
    const isMatch = (/** @type {string} */ name) =>
      getNameKey(name) === key || terms.every((term) => tokenize(name).some((token) => term.has(token)));
    const names = indexEntries.find((entry) => entry.section === section && entry.names.some(isMatch))?.names;
    return names ? `${[...new Set([names[0], names.find(isMatch)])].join(", ")}: ` : "";
  }

  /**
   * The results in mdbook's format. A name in the A to Z index gives its section first.
   * @param {string} fullQuery
   */
  function search(fullQuery) {
    const query = fullQuery.slice(0, 300);
    const [tokens, key] = [tokenize(query), getNameKey(query)];
    const significantTokens = tokens.filter(elasticlunr.stopWordFilter);
    const terms = [...new Set(significantTokens.length > 0 ? significantTokens : tokens)].map(expandTerm);
    // A standard name, which is first in its entry, outranks another entry's alias.
    const entries = indexEntries.filter(({ keys }) => key && keys.includes(key)).sort((a, b) => a.keys.indexOf(key) - b.keys.indexOf(key));
    const sections = new Set([...entries.map(({ section }) => section), ...rankSections(terms, ` ${tokens.join(" ")} `)]);
    return [...sections].slice(0, MAX_RESULTS).map((section) => {
      const excerpt = describeNameMatch(section, key, terms) + selectExcerpt(searchSections[section].body, terms);
      return { ref: section, doc: { ...searchSections[section], body: excerpt } };
    });
  }

  elasticlunr.Index.load = () => ({ search });
  Object.assign(Reflect.get(window, "search"), {
    doc_urls: searchSections.map(({ url }) => url),
    // mdbook would cut the prefix off an excerpt that exceeds this count.
    results_options: { limit_results: MAX_RESULTS, teaser_word_count: 2 * EXCERPT_WORD_COUNT },
  });

  // mdbook listens only for key events, so it misses pasted, dictated and composed text.
  const searchBox = document.getElementById("mdbook-searchbar");
  searchBox?.addEventListener("input", () => searchBox.dispatchEvent(new Event("keyup")));
})();
