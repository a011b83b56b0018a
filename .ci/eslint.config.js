import js from "@eslint/js";
import globals from "globals";
import webAPIs from "./web-apis.js";

const NEW_SELECTOR = String.raw`/:(has\(|focus-visible|modal|dir\(|user-(in)?valid|popover-open)/`;

/** What the oldest browsers lack, though it has no name of its own that a rule could look up. */
const restricted = [
  ["NewExpression[callee.name=FormData][arguments.length>1]", "Safari before 16.4 ignores FormData's second argument."],
  [":matches(MemberExpression, Property) > Identifier[name=submitter]", "Safari before 15.4 sets none for a button."],
  [`Literal[value=${NEW_SELECTOR}], TemplateElement[value.raw=${NEW_SELECTOR}]`, "Safari 15.0 throws on this selector."],
  [String.raw`Literal[regex.pattern=/\(\?<[=!]/]`, "Safari before 16.4 cannot parse a lookbehind."],
].map(([selector, message]) => ({ selector, message }));

export default [
  js.configs.recommended,
  { files: [".ci/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["public/js/**/*.js"],
    // Safari 15.0 has only a part of ES2022.
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
    plugins: { floor: { rules: { "web-apis": webAPIs } } },
    rules: { "floor/web-apis": "error", "no-restricted-syntax": ["error", ...restricted] },
  },
];
