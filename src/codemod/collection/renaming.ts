import type { Block, Node, Span } from '../../hcl/ast.ts';
import { insideOf } from '../../hcl/edit-items.ts';
import { type Edit, replace } from '../../hcl/edits.ts';
import { lexemesBefore } from '../../hcl/lexemes.ts';
import { isIdentifier, objectKey, quote } from '../../hcl/quote.ts';
import { Token } from '../../hcl/tokens.ts';
import { unwrap } from '../../hcl/walk.ts';

/** A block's last label or else its type, an item's constant key, a reference's last step. */
export function nameOf(node: Node): string | undefined {
  if (node.kind === 'block') return node.labels.at(-1) ?? node.type;
  if (node.kind !== 'object-item' && node.kind !== 'index') return 'name' in node ? node.name : undefined;
  const key = unwrap(node.key);
  return key.kind === 'literal' ? String(key.value) : undefined;
}

export function renaming(node: Node, name: string): Edit {
  const { source, start, end } = node;
  const atStart = (old: string): Edit => replace({ source, start, end: start + old.length }, validName(name));
  switch (node.kind) {
    case 'attribute':
    case 'variable':
      return atStart(node.name);
    case 'block':
      return node.labels.length > 0 ? replace(labelSpans(node).at(-1) ?? node, quote(name)) : atStart(node.type);
    case 'call':
      return replace({ source, start, end: insideOf(node).start - 1 }, name.split('::').map(validName).join('::'));
    case 'member':
      return replace({ source, start: end - node.name.length, end }, validName(name));
    case 'index':
      return replace({ source, start: node.object.end, end }, `[${quote(name)}]`);
    case 'object-item':
      return replace(node.key, source.text[node.key.start] === '"' ? quote(name) : objectKey(name));
    default:
      throw new TypeError(`A node of the kind "${node.kind}" has no name`);
  }
}

export function relabelling(block: Block, labels: readonly string[]): Edit {
  const { source, start, type } = block;
  const span = { source, start: start + type.length, end: labelSpans(block).at(-1)?.end ?? start + type.length };
  return replace(span, labels.map((label) => ` ${quote(label)}`).join(''));
}

function labelSpans({ source, start, body }: Block): Span[] {
  const spans: Span[] = [];
  for (const lexeme of lexemesBefore(source, body.start)) {
    if (lexeme.start <= start) break;
    if (lexeme.token === Token.Quote || lexeme.token === Token.Identifier) spans.unshift(lexeme);
  }
  return spans;
}

export function validName(name: string): string {
  if (typeof name === 'string' && isIdentifier(name)) return name;
  throw new TypeError(`${JSON.stringify(name)} is not a valid name in HCL`);
}
