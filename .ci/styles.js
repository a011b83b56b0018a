// Checks the style sheets against the oldest browsers in package.json, by MDN's compatibility data.
// A newer feature may stand only inside an @supports that asks for it, or be listed in POLISH.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse, walk } from "css-tree";

const require = createRequire(import.meta.url);
const { css } = require("@mdn/browser-compat-data");

/** Features that an older browser ignores at no cost to a player. */
const POLISH = new Map([
  ["accent-color", "controls keep the system's colour"],
  ["forced-color-adjust", "Safari has no forced colours"],
  ["@media forced-colors", "Safari has no forced colours"],
  ["cursor", "iOS has no pointer"],
  ["resize", "iOS has no handle to drag"],
]);

/** Each of these must be refused, or the check has stopped working. */
const TOO_NEW = [
  "a { --ink: light-dark(#000, #fff) }",
  "@media (width < 30rem) { a { top: 0 } }",
  "@media (20rem <= width < 30rem) { a { top: 0 } }",
  "@media (hover) or (pointer) { a { top: 0 } }",
  "a:has(b) { top: 0 }",
  "a:not(:focus-visible) { top: 0 }",
  "a { & b { top: 0 } }",
  "a { b { top: 0 } }",
  "a { --room: calc(100svh - 1rem) }",
  "a { width: 1cqi }",
  "a { top: calc(1px * sin(1deg)) }",
  "a { color: var(--x, color-mix(in srgb, red, blue)) }",
  "a { color: rgb(from red r g b) }",
  "a { rotate: 1deg; container-type: size }",
  "a { overflow-wrap: anywhere }",
  "a { appearance: none }",
  "@layer base { a { top: 0 } }",
  "@container (min-width: 1px) { a { top: 0 } }",
  "@supports (top: 1svh) { a:has(b) { top: 0 } }",
];

const floor = [require("./package.json").browserslist].flat().flatMap((line) => line.split(",")).map((query) => {
  const [name, version] = query.trim().split(" >= ");
  return { browser: name === "ios_saf" ? "safari_ios" : name, version: Number(version) };
});

/** Functions are filed under the types that they return, as color.light-dark is. */
function typeNamed(name, types = css.types) {
  if (types[name]) return types[name];
  return Object.entries(types).map(([key, type]) => key !== "__compat" && typeNamed(name, type)).find(Boolean);
}

function unitNamed(unit) {
  const size = { s: "small", l: "large", d: "dynamic" }[/^([sld])v(w|h|i|b|min|max)$/.exec(unit)?.[1]];
  if (size) return css.types.length[`viewport_percentage_units_${size}`];
  return css.types.length[unit.startsWith("cq") ? "container_query_length_units" : unit];
}

/** The features that a node uses, as pairs of a name and MDN's entry. */
function featuresOf(node, { atrule, declaration, rule }) {
  const { media } = css["at-rules"];
  switch (node.type) {
    case "Atrule":
      return [[`@${node.name}`, css["at-rules"][node.name]]];
    case "Feature":
      return [[`@media ${node.name}`, media[node.name]]];
    case "FeatureRange":
      return [["a range in a media query", media.range_syntax]];
    case "Rule":
    case "NestingSelector":
      return rule ? [["nesting", css.selectors.nesting]] : [];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [[`:${node.name}`, css.selectors[node.name]]];
    case "Declaration":
      return [[node.property, css.properties[node.property]]];
    case "Dimension":
      return [[node.unit, unitNamed(node.unit)]];
    case "Function": {
      const type = typeNamed(node.name);
      const relative = node.children.first?.name === "from";
      return [[`${node.name}()`, relative ? type?.relative_syntax : type]];
    }
    case "Identifier":
      if (declaration) return [[`${declaration.property}: ${node.name}`, css.properties[declaration.property]?.[node.name]]];
      return atrule?.name === "media" && node.name === "or" ? [["or in a media query", media.or_syntax]] : [];
  }
  return [];
}

/** The browsers of the floor that lack a feature, given the prefixes with which it is written too. */
function lacking(entry, prefixes) {
  const works = (support, version) =>
    !support.flags && !support.alternative_name && !support.version_removed &&
    (!support.prefix || prefixes.includes(support.prefix)) &&
    parseFloat(String(support.version_added).replace("≤", "")) <= version;
  // Support that a fuller one has replaced is marked as removed, though it goes on.
  const partly = (support) => (support.partial_implementation ? { ...support, version_removed: false } : support);
  return floor.filter(({ browser, version }) =>
    ![entry.__compat.support[browser]].flat().some((support) => works(partly(support), version)));
}

function problemsIn(source) {
  const problems = [];
  const guards = [];
  const sheet = parse(source, {
    positions: true,
    parseCustomProperty: true,
    onParseError: (error) => problems.push(`${error.line}: ${error.message}`),
  });
  walk(sheet, {
    enter(node) {
      if (node.type === "Atrule" && node.name === "supports") guards.push(new Set());
      // The parser leaves the second argument of var() as text.
      const nodes = [node];
      if (node.type === "Raw" && this.function) walk(parse(node.value, { context: "value" }), (n) => nodes.push(n));
      const twin = `-webkit-${(this.declaration ?? node).property}`;
      const prefixes = this.block?.children.some((sibling) => sibling.property === twin) ? ["-webkit-"] : [];
      for (const [name, entry] of nodes.flatMap((n) => featuresOf(n, this))) {
        if (this.atrulePrelude && this.atrule.name === "supports") guards.at(-1).add(name);
        if (!entry?.__compat || /^:?-(webkit|moz)-/.test(name) || guards.some((guard) => guard.has(name))) continue;
        if (POLISH.has(name) || POLISH.has(name.split(": ")[0])) continue;
        const browsers = lacking(entry, prefixes).map(({ browser, version }) => `${browser} ${version}`);
        if (browsers.length) problems.push(`${node.loc.start.line}: ${name} is missing from ${browsers.join(", ")}`);
      }
    },
    leave(node) {
      if (node.type === "Atrule" && node.name === "supports") guards.pop();
    },
  });
  return problems;
}

const folder = process.argv[2];
const sheets = readdirSync(folder).map((name) => `${folder}/${name}`);
const report = [
  ...TOO_NEW.filter((sample) => !problemsIn(sample).length).map((sample) => `the check accepts ${sample}`),
  ...sheets.flatMap((path) => problemsIn(readFileSync(path, "utf8")).map((problem) => `${path}:${problem}`)),
];
if (report.length) {
  console.error(report.join("\n"));
  process.exit(1);
}
