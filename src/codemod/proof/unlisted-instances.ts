import { staticAddress } from '../../plan/address.ts';
import { fingerprint } from '../../plan/values/fingerprint.ts';
import type { Value } from '../../plan/values/value.ts';
import { sameItems } from '../../same-items.ts';
import { someOf } from '../../wording.ts';
import { genericKeysIn } from './contents.ts';
import type { Item } from './snapshot.ts';
import { partsOf } from './subterms.ts';

/** Where one instance stands for many and their collection is another, naming an argument would mislead. */
export function effectOnUnlistedInstances(was: Item, is: Item): string | undefined {
  if (was.kind !== 'instance') return undefined;
  const [old, now] = [genericKeysIn(was.content), genericKeysIn(is.content)];
  if (old.length === 0 || sameItems(old.map(fingerprint), now.map(fingerprint))) return undefined;
  const variables = rootVariablesIn(old);
  const unseen = variables.length > 0 ? someOf(variables) : 'a value that is out of sight';
  return `choose the instances of ${staticAddress(was.address)} another way, and tffix cannot list them without ${unseen}`;
}

function rootVariablesIn(values: readonly Value[]): string[] {
  const names: string[] = [];
  const reached = new Set(values);
  for (const value of reached) {
    const parts = partsOf(value);
    const [name] = parts;
    if (value.kind === 'opaque' && value.operation === 'variable' && name?.kind === 'string')
      names.push(`var.${name.value}`);
    for (const part of parts) reached.add(part);
  }
  return names;
}
