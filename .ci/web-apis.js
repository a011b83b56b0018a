// An ESLint rule that refuses any built-in or web API which one of the oldest browsers in package.json lacks,
// by MDN's compatibility data. It asks TypeScript for types, so it also sees members such as form.requestSubmit.
// A newer one may be used behind a guard: `"Name" in window ? … : …`, `if ("name" in owner) …` or `owner.name?.…`.
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import ts from "typescript";

const require = createRequire(import.meta.url);
const { api, javascript: { builtins } } = require("@mdn/browser-compat-data");

const floor = require("./package.json").browserslist.split(",").map((query) => query.trim().split(" >= "));

/** The browsers of the floor that lack one of MDN's entries. */
function lacking(entry) {
  const works = (support, version) =>
    !support.flags && !support.prefix && !support.alternative_name &&
    parseFloat(String(support.version_added).replace("≤", "")) <= Number(version) &&
    !(parseFloat(support.version_removed) <= Number(version));
  const supportIn = (browser) => [entry.__compat.support[browser === "ios_saf" ? "safari_ios" : browser]].flat();
  return floor
    .filter(([browser, version]) => !supportIn(browser).some((support) => works(support, version)))
    .map((browser) => browser.join(" "));
}

const own = (object, name) => (object && Object.hasOwn(object, name) ? object[name] : undefined);
const globalNamed = (name) => own(api, name) ?? own(builtins, name) ?? own(api.Window, name);

const options = { allowJs: true, target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.ESNext, types: [] };
const declarations = fileURLToPath(new URL("page.d.ts", import.meta.url));
const parsed = new Map();

function compile(path, text) {
  const host = ts.createCompilerHost(options, true);
  const read = host.getSourceFile;
  host.getSourceFile = (name, version) => {
    if (name === path) return ts.createSourceFile(name, text, version, true);
    if (!parsed.has(name)) parsed.set(name, read(name, version));
    return parsed.get(name);
  };
  return ts.createProgram([path, declarations], options, host);
}

/** The names of a type and of all that it extends. */
function namesOf(type, checker) {
  if (type.isUnionOrIntersection()) return type.types.flatMap((part) => namesOf(part, checker));
  const { symbol } = checker.getApparentType(type);
  if (!symbol) return [];
  const bases = checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes() ?? [];
  return [symbol.name.replace(/^Readonly/, ""), ...bases.flatMap((base) => namesOf(base, checker))];
}

/** MDN's entry for a member of what an expression or a pattern stands for. */
function memberNamed(name, owner, checker) {
  const statics = ts.isIdentifier(owner) && globalNamed(owner.text);
  const found = own(statics, `${name}_static`) ?? own(statics, name);
  if (found) return found;
  for (const type of namesOf(checker.getTypeAtLocation(owner), checker)) {
    if (type === "Window") return globalNamed(name);
    const entry = globalNamed(type);
    // An object of a type that is too new was reported, or guarded, where it was made.
    if (own(entry, name)) return lacking(entry).length ? undefined : entry[name];
  }
}

/** MDN's entry for what an identifier names. */
function entryFor(identifier, program) {
  const checker = program.getTypeChecker();
  const { parent, text } = identifier;
  if (ts.isPropertyAccessExpression(parent) && parent.name === identifier) {
    return memberNamed(text, parent.expression, checker);
  }
  if (ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === identifier) {
    return ts.isObjectBindingPattern(parent.parent) ? memberNamed(text, parent.parent, checker) : undefined;
  }
  const symbol = checker.getSymbolAtLocation(identifier);
  const file = symbol?.valueDeclaration?.getSourceFile();
  const isGlobal = file && program.isSourceFileDefaultLibrary(file) && !(symbol.flags & ts.SymbolFlags.ClassMember);
  return isGlobal ? globalNamed(text) : undefined;
}

function isGuarded(identifier) {
  const access = identifier.parent;
  if (access.name === identifier && access.parent.questionDotToken && access.parent.expression === access) return true;
  const test = `"${identifier.text}" in `;
  return Boolean(ts.findAncestor(identifier, (node) => {
    const { parent } = node;
    if (!parent) return false;
    if (parent.whenTrue === node) return parent.condition.getText().startsWith(test);
    return parent.thenStatement === node && parent.expression.getText().startsWith(test);
  }));
}

export default {
  create: (context) => ({
    Program() {
      const program = compile(context.filename, context.sourceCode.text);
      const visit = (node) => {
        const entry = ts.isIdentifier(node) && entryFor(node, program);
        const browsers = entry?.__compat && !isGuarded(node) ? lacking(entry) : [];
        if (browsers.length) {
          const loc = context.sourceCode.getLocFromIndex(node.getStart());
          context.report({ loc, message: `${node.text} is missing from ${browsers.join(", ")}.` });
        }
        ts.forEachChild(node, visit);
      };
      visit(program.getSourceFile(context.filename));
    },
  }),
};
