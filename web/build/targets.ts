import { createRequire } from "node:module";
import type { CompatData, Identifier } from "@mdn/browser-compat-data";
import { type Container, type Declaration, type Document, type Node, parse } from "postcss";
import type { Plugin } from "vite";

/** Android 6 stops at Chrome 106, and the iPhone 6s and 7 at Safari 15. */
export const TARGETS = { chrome: 105, firefox: 121, safari: 15.4 };

const { css, javascript, api }: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Vite rewrites newer syntax. This fails the build on what it cannot: newer CSS, and newer built-ins. */
export function checkTargets(): Plugin {
  return {
    name: "check-targets",
    apply: "build",
    enforce: "pre",
    transform(source, id) {
      if (!id.includes("/web/src/")) return;
      const found = id.endsWith(".css") ? tooNewInStyles(source) : tooNewInScript(source);
      if (found.length > 0) this.error(`too new for ${JSON.stringify(TARGETS)}: ${found.join(", ")}`);
    },
  };
}

/** A browser without these loses only polish. */
const HARMLESS = [
  "text-wrap",
  "scrollbar-width",
  "forced-color-adjust",
  "overscroll-behavior",
  "user-select",
  "text-size-adjust",
];

const UNITS: [RegExp, Identifier][] = [
  [/\d(cq[whib]|cqmin|cqmax)\b/, css.types.length.container_query_length_units],
  [/\d[sdl]v([whib]|min|max)\b/, css.types.length.viewport_percentage_units_dynamic],
  [/\dlh\b/, css.types.length.lh],
  [/\drlh\b/, css.types.length.rlh],
];

/** What has neither an `@supports` around it nor a plainer declaration just before it. */
export function tooNewInStyles(source: string): string[] {
  const found: string[] = [];
  parse(source).walk((node) => {
    if (isGuarded(node)) return;
    if (node.type === "atrule" && isTooNew(css["at-rules"][node.name])) found.push(`@${node.name}`);
    if (node.type === "rule") {
      if (node.parent?.type === "rule") found.push(`nesting in ${node.selector}`);
      found.push(...names(node.selector, /:([a-z][a-z-]*)/g).filter((name) => isTooNew(css.selectors[name])));
    }
    if (node.type === "decl" && !hasFallback(node)) found.push(...tooNewInDeclaration(node));
  });
  return found;
}

function tooNewInDeclaration({ prop, value }: Declaration): string[] {
  if (HARMLESS.includes(prop) || prop.startsWith("-webkit-")) return [];
  const property = css.properties[prop];
  const isNewFunction = (name: string): boolean => isTooNew(css.types[name] ?? css.types.color[name]);
  return [
    ...(isTooNew(property) || isTooNew(property?.[value]) ? [`${prop}: ${value}`] : []),
    ...names(value, /([a-z-]+)\(/g).filter(isNewFunction),
    ...UNITS.flatMap(([unit, feature]) => (isTooNew(feature) && value.match(unit)?.[0]) || []),
  ];
}

/** With `var()` a browser takes a declaration unread, and so drops the one before it. */
function hasFallback(declaration: Declaration): boolean {
  const [before, { prop, value }] = [declaration.prev(), declaration];
  return before?.type === "decl" && before.prop === prop && !prop.startsWith("--") && !value.includes("var(");
}

function isGuarded(node: Node | Container | Document | undefined): boolean {
  if (!node) return false;
  return (node.type === "atrule" && "name" in node && node.name === "supports") || isGuarded(node.parent);
}

const STATICS: Record<string, Identifier> = { ...api, ...javascript.builtins };
const WITH_METHODS = ["Array", "String", "Set", "Map"].map((name) => javascript.builtins[name]);

/** By name alone: `Promise.withResolvers`, `.toSorted(`, and a regular expression that looks behind. */
export function tooNewInScript(source: string): string[] {
  const isNewStatic = (name: string): boolean => {
    const [owner, member] = name.split(".");
    return isTooNew(STATICS[owner]?.[`${member}_static`] ?? javascript.builtins[owner]?.[member]);
  };
  const isNewMethod = (name: string): boolean => {
    const features = WITH_METHODS.flatMap((owner) => (Object.hasOwn(owner, name) ? [owner[name]] : []));
    return features.length > 0 && features.every(isTooNew);
  };
  return [
    ...names(source, /\b([A-Z]\w+\.\w+)\(/g).filter(isNewStatic),
    ...names(source.replace(/\/\*.*?\*\//gs, ""), /\.(\w+)\(/g).filter(isNewMethod),
    ...names(source, /(\(\?<[=!])/g),
  ];
}

function names(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, name]) => name);
}

function isTooNew(feature?: Identifier): boolean {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return Object.entries(TARGETS).some(([browser, target]) => {
    const ways = [support[browser as keyof typeof TARGETS] ?? []].flat().filter(({ flags }) => !flags);
    return !ways.some(
      ({ version_added }) => Number.parseFloat(String(version_added).replace("≤", "")) <= target,
    );
  });
}
