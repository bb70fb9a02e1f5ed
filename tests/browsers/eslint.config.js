// Checks the scripts of a built site against .browserslistrc.
import compat from "eslint-plugin-compat";

/** The page does without these where they are missing. */
const OPTIONAL = ["navigator.wakeLock"];

export default [
  compat.configs["flat/recommended"],
  { languageOptions: { ecmaVersion: 2022 }, settings: { lintAllEsApis: true, polyfills: OPTIONAL } },
];
