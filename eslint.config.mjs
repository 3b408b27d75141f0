import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".cache/", ".venv/", "dist/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  // tsc checks the names in these against the real types, which a list of globals could only imitate.
  { files: ["js_shim/**", "table/**"], rules: { "no-undef": "off" } },
  { files: ["build/**", "tests/**"], languageOptions: { globals: globals.node } },
  { files: ["bench/**", "tests/**"], languageOptions: { globals: globals.browser } },
];
