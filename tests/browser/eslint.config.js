// Run from the top of the project, so that it covers the page as well as these tests.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["src/studio/page/vendor"] },
  js.configs.recommended,
  { rules: { "max-len": ["error", 120], eqeqeq: "error", "prefer-const": "error" } },
  { files: ["src/studio/page/**/*.js", "web/page/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["web/workers/*.js"], languageOptions: { globals: { ...globals.worker, ...globals.serviceworker } } },
  { files: ["web/*.js"], languageOptions: { globals: globals.node } },
  { files: ["tests/browser/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
