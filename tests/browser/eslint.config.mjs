import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "book/book", "**/recurrences-book", "book/src"] },
  js.configs.recommended,
  {
    files: ["book/theme/*.js"],
    languageOptions: {
      sourceType: "script",
      globals: { ...globals.browser, path_to_root: "readonly", figuresModule: "readonly" },
    },
  },
  { files: ["book/theme/search.js"], languageOptions: { globals: { elasticlunr: "readonly", searchSections: "readonly", searchTerms: "readonly" } } },
  { files: ["book/theme/notebook/*.js"], languageOptions: { globals: { ...globals.browser, hljs: "readonly" } } },
  { files: ["**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
