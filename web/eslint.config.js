import js from "@eslint/js";
import globals from "globals";

// Names and notes stay text because nothing here can parse a string as HTML.
const PARSERS = ["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe", "srcdoc"];

export default [
  { ignores: ["wasm"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
      "no-restricted-properties": ["error", ...PARSERS.map((property) => ({ property }))],
    },
  },
  { files: ["app/**", "static/*.js", "tests/**", "measure.js"], languageOptions: { globals: globals.browser } },
  { files: ["static/workers/**"], languageOptions: { globals: globals.worker } },
  { files: ["*.js", "tests/**"], languageOptions: { globals: globals.node } },
];
