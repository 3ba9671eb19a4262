import { type Edit, type Expression, insertBefore, textOf, unwrap } from '../../src/codemod/api.ts';
import { prefixedKey } from './key-text.ts';
import type { Pin, Producer } from './pin.ts';
import type { Program } from './program.ts';

interface NewKey {
  readonly text: string;
  readonly edits: readonly Edit[];
}

/** The new key for an old one that is written as it was where the collection was built. */
export function newKeyFor(old: Expression, pin: Pin, program: Program): NewKey | undefined {
  const module = program.moduleOf(old);
  const code = textOf(unwrap(old));
  const renaming = pin.renamings.find(
    (known) => known.old === code && (known.module === module || old.kind === 'literal'),
  );
  if (renaming) return { text: renaming.key, edits: [] };
  for (const producer of pin.producers.filter((known) => known.module === module)) {
    const element = withoutSuffix(unwrap(old), producer.suffix);
    const key = element && keyOfElement(element, producer, program);
    if (key) return { ...key, text: prefixedKey(producer.prefix, key.text) };
  }
  return undefined;
}

function withoutSuffix(whole: Expression, suffix: string): Expression | undefined {
  if (!textOf(whole).endsWith(suffix)) return undefined;
  let node = whole;
  while ((node.kind === 'member' || node.kind === 'index') && node.end > whole.end - suffix.length) node = node.object;
  return node.end === whole.end - suffix.length ? node : undefined;
}

function keyOfElement(element: Expression, { collection }: Producer, program: Program): NewKey | undefined {
  if (element.kind === 'index')
    return textOf(element.object) === collection ? { text: textOf(element.key), edits: [] } : undefined;
  if (textOf(element) === 'each.value') {
    const source = program.topBlockOf(element).body.attributes.get('for_each')?.value;
    return source && textOf(source) === collection ? { text: 'each.key', edits: [] } : undefined;
  }
  const loop = program.loopsAround(element).find(({ valueName }) => valueName.name === textOf(element));
  if (!loop || textOf(loop.collection) !== collection) return undefined;
  if (loop.keyName) return { text: loop.keyName.name, edits: [] };
  const name = program.freeNameAt(loop, 'key');
  return { text: name, edits: [insertBefore(loop.valueName, `${name}, `)] };
}
