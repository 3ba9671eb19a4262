import {
  ancestorsOf,
  type Block,
  breaksOutsideBrackets,
  commentsOf,
  iteratorOf,
  type Node,
  textOf,
} from '../../src/codemod/api.ts';
import { nodesAround } from '../shared/surroundings.ts';
import { isLiteral } from '../shared/syntax.ts';
import { bind, compose, type Frame, framesDownTo } from './terms.ts';

const META_ARGUMENTS = new Set(['count', 'for_each', 'provider', 'depends_on']);
const KEYWORD_ARGUMENTS = new Set(['ignore_changes', 'iterator']);
/** In characters, beyond what the caller wrote. More is the module's own logic, which nobody wants a copy of. */
const MOST_COPIED = 400;

/** The arguments and nested blocks of a module's resource as its caller would write them, if it can. */
export function translateBody(block: Block, frame: Frame, entry: Node): string | undefined {
  // A resource that runs commands is more than an attachment.
  if (block.type === 'provisioner') return undefined;
  const lines: string[] = [];
  for (const { name, value } of block.body.attributes.values()) {
    if (block.type === 'resource' && META_ARGUMENTS.has(name)) continue;
    const translated = KEYWORD_ARGUMENTS.has(name) ? value : frame.host.translate({ expression: value, frame });
    if (!translated) return undefined;
    if (isLiteral(translated, null)) continue;
    const text = textOf(translated);
    const isComposed = translated.source.path === '';
    if (isComposed && text.length > ownLength(entry, frame) + MOST_COPIED) return undefined;
    // An argument that was an item of the entry takes that item's comments along.
    const [item] = translated.source === entry.source ? ancestorsOf(entry, translated) : [];
    const { leading = [], trailing = '' } = item?.kind === 'object-item' && item !== entry ? commentsOf(item) : {};
    lines.push(...leading, `${name} = ${breaksOutsideBrackets(text) ? `(${text})` : text} ${trailing}`.trimEnd());
  }
  for (const nested of block.body.blocks) {
    const source = nested.type === 'dynamic' ? nested.body.attributes.get('for_each')?.value : undefined;
    const collection = source && frame.host.translate({ expression: source, frame });
    if ((collection?.kind === 'tuple' || collection?.kind === 'object') && collection.items.length === 0) continue;
    const iterator = source ? iteratorOf(nested) : 'self';
    const body = translateBody(nested, bind(frame, { [iterator]: compose(iterator, frame) }), entry);
    if (body === undefined) return undefined;
    const header = [nested.type, ...nested.labels.map((label) => `"${label}"`)].join(' ');
    lines.push(`${lines.length > 0 ? '\n' : ''}${header} {\n${body}\n}`);
  }
  return lines.join('\n');
}

/** That of the call, and of the local or argument that holds the entry. */
function ownLength(entry: Node, frame: Frame): number {
  const holder = nodesAround(entry, frame.host.node.module).findLast(({ kind }) => kind === 'attribute');
  const code = [holder ?? entry, framesDownTo(frame)[0]?.node.call];
  return code.reduce((sum, part) => sum + (part ? part.end - part.start : 0), 0);
}
