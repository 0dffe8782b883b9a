/** Set by mdbook on every page. */
declare const path_to_root: string;
/** Set by assets/figures.js: the WebAssembly module, in base64. */
declare const figuresModule: string;
/** Set by sections.js, just ahead of search.js: the text of the book. */
declare const searchSections: { url: string; breadcrumbs: string; title: string; body: string }[];
/** Also set by sections.js: the rows of the A to Z index. The standard name is first. */
declare const searchTerms: { names: string[]; url: string }[];
/** The library behind mdbook's search box. */
declare const elasticlunr: {
  Index: { load: (index: unknown) => unknown };
  stemmer: (word: string) => string;
  stopWordFilter: (word: string) => string | undefined;
};
