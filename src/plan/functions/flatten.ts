import { orderOf } from '../values/entries.ts';
import { doubted, innerOf, unknownFrom } from '../values/pending.ts';
import { ANY, isUnseen, UNSEEN } from '../values/types.ts';
import { holdsUnknown, isSequence, marked, tuple, type Value } from '../values/value.ts';
import type { CallContext } from './context.ts';
import { demand, isCounted, isUncountable, kindOf, orderOfRuns, type Run, rearranged } from './shapes.ts';

/** Whether a value is, or may be, a list, a set or a tuple. */
export function mayBeSequence(value: Value): boolean {
  if (value.kind === 'null' || (value.kind === 'opaque' && (value.identifier || value.record))) return false;
  return ['list', 'set', 'tuple', 'any'].includes(kindOf(value));
}

/** What makes the result unknown, of a value that Terraform cannot take apart if it is a sequence. */
export function asUncountable(value: Value): Value {
  return value.kind === 'opaque' || (value.kind === 'unknown' && isUnseen(value.type)) ? doubted(value) : value;
}

export function flatten(context: CallContext, source: Value): Value {
  demand(source, 'list', 'set', 'tuple');
  const leaves: Value[] = [];
  const lost: Value[] = [];
  let opaque = false;
  let sensitive = false;

  const visit = (value: Value): Run => {
    const start = leaves.length;
    if (!mayBeSequence(value)) return { length: leaves.push(value) - start, order: undefined };
    sensitive ||= value.sensitive === true;
    if (isUncountable(value)) lost.push(asUncountable(value));
    else if (isSequence(value)) {
      context.spend(value.items.length);
      opaque ||= !isCounted(value);
      const order = orderOfRuns(value.items.map(visit), orderOf(value));
      return { length: leaves.length - start, order };
    } else if (value.kind === 'opaque') {
      opaque = true;
      if (value.inner) visit(mayBeSequence(value.inner) ? doubted(value.inner) : value.inner);
    }
    return { length: leaves.length - start, order: undefined };
  };

  const { order } = visit(source);
  if (lost.length > 0) return marked(unknownFrom(lost, ANY), sensitive);
  if (!opaque) return marked(tuple(leaves, order), sensitive);
  return marked(rearranged('flatten', [source], UNSEEN, leaves.find(holdsUnknown) ?? innerOf([source])), sensitive);
}
