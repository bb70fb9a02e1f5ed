// Checks lowered style sheets against .browserslistrc.

/** A browser that lacks one of these ignores it, and the page looks plainer but works. */
const NICETIES = [
  "-webkit-tap-highlight-color",
  "-webkit-touch-callout",
  "contain-intrinsic-height",
  "content-visibility",
  "forced-color-adjust",
  "overflow-anchor",
  "resize",
  "scrollbar-width",
  "text-size-adjust",
  "text-wrap",
].map((name) => `properties.${name}`);
/** Without this, styles take longer to work out, and come out the same. */
const SHORTCUTS = ["", ".syntax", ".inherits", ".initial-value"].map((part) => `at-rules.property${part}`);

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: [...NICETIES, ...SHORTCUTS], partialImplementation: true } }],
  },
};
