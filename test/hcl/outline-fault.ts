import { isDeepStrictEqual } from 'node:util';
import { attributeOf, hasAttribute, isVerbatim, outlineFile } from '../../src/hcl/outline/lazy-tree.ts';
import { parseFile } from '../../src/hcl/parser.ts';
import { HclSyntaxError } from '../../src/hcl/syntax-error.ts';
import { referencesIn, traversalsInBlock, traversalsInValue } from '../../src/plan/references.ts';

/** What a mutation puts into a text. */
export const PIECES = [
  ...'{}[]()"\'\\,.:=?!*-+/%<>&|~$#;`_ \t\n\r0e',
  ...'${ %{ ~} $${ %%{ => ... :: == && .* [*] .0 1e 0x /* */ // \\u \\U0001 <<E\n <<-E\n \nE\n \r\n'.split(' '),
  ...['for ', ' in ', ' if ', 'null', '%{if a}', '%{else}', '%{endif}', '%{for a in b}', '%{endfor}'],
  ...['é', 'e\u0301', '😀', '\u00a0', '\u200d', '\u2028', '\ufeff', '\u0000', '\u000c', '“', '·'],
];

/** How the outline of a text differs from the parser's tree. Undefined if it does not, or if the text is not skimmed. */
export function outlineFault(text) {
  const source = { path: 'main.tf', text };
  const lazy = outlineFile(source);
  if (!lazy) return undefined;
  try {
    const parsed = parseFile(source);
    // The shortcuts come first, since they take another way once a body is made.
    return shortcutFault(lazy.body, parsed.body) ?? (isAlike(lazy, parsed) ? undefined : 'the trees differ');
  } catch (error) {
    if (error instanceof HclSyntaxError) return 'only the skimmer accepts';
    throw error;
  }
}

function shortcutFault(lazyBody, body) {
  const [lazyItems, items] = [lazyBody, body].map(({ attributes, blocks }) => [...attributes.values(), ...blocks]);
  for (const [nth, item] of items.entries()) {
    const lazy = lazyItems[nth];
    if (lazy?.kind !== item.kind) return 'the trees differ';
    if (!isVerbatim(lazy) || isVerbatim(item)) return 'isVerbatim is wrong';
    const fault = item.kind === 'block' ? blockFault(lazy, item) : referenceFault(traversalsInValue(lazy), item.value);
    if (fault) return fault;
  }
  return undefined;
}

function blockFault(lazy, block) {
  const { attributes, blocks } = block.body;
  const present = [...attributes.keys(), ...blocks.flatMap(({ type, body }) => [type, ...body.attributes.keys()])];
  const names = [...present, ...block.labels].flatMap((name) => [name, name.slice(0, -1), `${name} `]);
  if (names.some((name) => hasAttribute(lazy, name) !== attributes.has(name))) return 'hasAttribute is wrong';
  if (names.some((name) => attributeOf(lazy, name)?.start !== attributes.get(name)?.start)) {
    return 'attributeOf is wrong';
  }
  return referenceFault(traversalsInBlock(lazy), block) ?? shortcutFault(lazy.body, block.body);
}

function referenceFault(traversals, node) {
  const paths = (found) => found.map(({ root, steps }) => [root, ...steps]);
  return isDeepStrictEqual(paths(traversals), paths(referencesIn(node))) ? undefined : 'the references differ';
}

/** Unlike `isDeepStrictEqual`, it ignores classes, and minds the order of a map. */
function isAlike(a, b) {
  if (Object.is(a, b)) return true;
  if (!(a instanceof Object && b instanceof Object)) return false;
  if (a instanceof Map) return b instanceof Map && isAlike([...a], [...b]);
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && isAlike(a[key], b[key]));
}
