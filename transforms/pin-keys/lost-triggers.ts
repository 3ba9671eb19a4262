import { type Block, referencesIn } from '../../src/codemod/api.ts';

/** What these hold is not stored, so a change in it plans nothing. */
const UNSTORED_BLOCKS = new Set(['connection', 'lifecycle', 'provisioner']);

/** A new value used to mean a new key, and so a new instance, even where no argument held it. */
export function notesOnLostTriggers(rekeyed: Iterable<Block>): string[] {
  return [...rekeyed]
    .filter((block) => block.type === 'resource' && !storesElement(block))
    .map(
      ({ labels }) =>
        `No argument of ${labels.join('.')} holds the value that was its key, so a new value no longer replaces the instance. If it should, add a trigger, such as replace_triggered_by.`,
    );
}

function storesElement({ body }: Block): boolean {
  const attributes = [...body.attributes.values()].filter(({ name }) => name !== 'for_each');
  const blocks = body.blocks.filter(({ type }) => !UNSTORED_BLOCKS.has(type));
  return [...attributes, ...blocks].flatMap(referencesIn).some(({ root }) => root === 'each');
}
