import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["dist", "target", "fuzz", "test-results"] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  { files: ["public/**"], languageOptions: { globals: globals.browser } },
  { files: ["scripts/**"], languageOptions: { globals: globals.node } },
  {
    files: ["tests/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "CallExpression[callee.property.name='waitForFunction'] > :first-child:matches(Literal, TemplateLiteral)",
          message:
            "Pass a function: a string is evaluated again at each poll, which the content security policy refuses.",
        },
      ],
    },
  },
];
