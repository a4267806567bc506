// Checks of code and styles against the oldest browsers. The published ESLint plugins either let
// `div.showPopover()` pass, or go by a Baseline year and so let `URL.canParse` pass. This rule asks
// the type checker what is used, and MDN's data who has it.
import { createRequire } from 'node:module';
import ts from 'typescript';
import { OLDEST_BROWSERS } from './browsers.js';

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** The oldest browsers that lack one of MDN's features, or have it only by a flag or another name. */
function lacking(feature) {
  if (!feature?.__compat) return [];
  return OLDEST_BROWSERS.filter(({ name, version }) => {
    const ways = [feature.__compat.support[name === 'iOS' ? 'safari_ios' : name.toLowerCase()]];
    const notNewer = (added) => added.localeCompare(version, 'en', { numeric: true }) <= 0;
    return !ways
      .flat()
      .filter((way) => !way.flags && !way.prefix && !way.alternative_name)
      .some((way) => way.version_added && notNewer(way.version_added.replace('≤', '')));
  }).map(({ name, version }) => `${name} ${version}`);
}

/** The names of what a declaration stands in, the outermost first: `Intl`, `Locale`. */
function owners({ parent }) {
  return parent ? [...owners(parent), ...(parent.name ? [parent.name.getText()] : [])] : [];
}

/** MDN files the members of a mixin under each interface that has them. */
function interfacesOf(type) {
  if (type.isUnion()) return type.types.flatMap(interfacesOf);
  const bases = (type.target ?? type).getBaseTypes() ?? [];
  return [type.symbol?.name, ...bases.flatMap(interfacesOf)];
}

/** MDN's entry for a name that TypeScript's own library declares. */
function featureOf(name, declaration, receiver) {
  const path = owners(declaration)
    .filter((owner) => owner !== 'global')
    .map((owner) => owner.replace(/^Readonly|Constructor$|(?<=Iterator)Object(Constructor)?$/, ''));
  const builtin = [...path, name].reduce((entry, key) => entry?.[key], javascript.builtins);
  if (builtin) return builtin;
  if (path.length === 0) return api[name] ?? api.Window[name];
  const member = ts.isTypeLiteralNode(declaration.parent) ? `${name}_static` : name;
  const interfaces = [...path, ...(receiver ? interfacesOf(receiver) : [])];
  return interfaces
    .map((owner) => api[owner]?.[member] ?? api[owner]?.[`${name}_static`])
    .find(Boolean);
}

/** Refuses an API that an oldest browser lacks, unless `?.` follows it. */
export const browserFloor = {
  create(context) {
    const { program, esTreeNodeToTSNodeMap: nodes } = context.sourceCode.parserServices;
    const checker = program.getTypeChecker();

    function check(identifier, use, object) {
      if (use.parent.optional && (use.parent.callee ?? use.parent.object) === use) return;
      const node = nodes.get(identifier);
      const declaration = (node && checker.getSymbolAtLocation(node))?.declarations?.find((found) =>
        program.isSourceFileDefaultLibrary(found.getSourceFile()),
      );
      if (!declaration) return;
      const receiver = object && checker.getTypeAtLocation(nodes.get(object));
      // An object that a browser lacks was checked where it came from.
      if (receiver && lacking(api[receiver.getNonNullableType().symbol?.name]).length > 0) return;
      const browsers = lacking(featureOf(identifier.name, declaration, receiver));
      if (browsers.length === 0) return;
      const message = `${identifier.name} is missing from ${browsers.join(', ')}.`;
      context.report({ node: identifier, message });
    }

    return {
      'MemberExpression[computed=false]': (node) => check(node.property, node, node.object),
      'Identifier.callee, MemberExpression > Identifier.object': (node) => check(node, node),
    };
  },
};

const CSS_FEATURES = [
  [/(?<=@)[a-z-]+/g, '@', (name) => css['at-rules'][name]],
  [/(?<=:)[a-z-]+(?=[^;{}]*\{)/g, ':', (name) => css.selectors[name]],
  [/(?<=[;{]\s*)[a-z][a-z-]*(?=:[^{]*?[;}])/g, '', (name) => css.properties[name]],
  [/(?<![:\w-])[a-z-]+(?=\()/g, '', (name) => css.types[name] ?? css.types.color[name]],
];

/** The at-rules, selectors, properties and functions in a style sheet that an oldest browser lacks. */
export function cssAboveFloor(sheet) {
  const code = sheet.replace(/\/\*.*?\*\//gs, '');
  return CSS_FEATURES.flatMap(([pattern, sign, feature]) =>
    [...new Set(code.match(pattern))]
      .filter((name) => lacking(feature(name)).length > 0)
      .map((name) => sign + name),
  );
}
