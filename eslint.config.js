import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["dist", "target", "fuzz", "test-results"] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  { files: ["public/**"], languageOptions: { globals: globals.browser } },
];
