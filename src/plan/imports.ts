import type { Expression } from '../hcl/ast.ts';
import { type Address, staticAddress } from './address.ts';
import type { Evaluation } from './evaluation.ts';
import { repetitionScope } from './expansion.ts';
import { fingerprint } from './values/fingerprint.ts';
import { isConcrete, type Value } from './values/value.ts';

interface TargetStep {
  readonly name: string;
  readonly key: Expression | undefined;
}

/** Whether an `import` block may bring in the instance, so that a first plan reads it and does not create it. */
export function mayBeImported({ top }: Evaluation, address: Address): boolean {
  return top.node.module.imports.some((block, position) => {
    const to = block.body.attributes.get('to')?.value;
    const steps = to ? stepsTo(to) : [];
    if (steps.map(({ name }) => name).join('.') !== staticAddress(address)) return false;
    const label = `import[${position}]`;
    const expansion = top.expansion(label, block);
    return expansion.repetitions.some((repetition) => {
      const scope = repetitionScope(top.scope, expansion, repetition);
      return steps.every(({ key }, nth) => mayBeSameKey(key && top.settle(label, key, scope), address[nth]?.key));
    });
  });
}

/** Each step of an address is two names, as in `module.vpc` or `aws_vpc.main`, and perhaps a key. */
function stepsTo(target: Expression): TargetStep[] {
  const [named, key] = target.kind === 'index' ? [target.object, target.key] : [target, undefined];
  if (named.kind !== 'member') return [];
  const { object, name } = named;
  if (object.kind === 'variable') return [{ name: `${object.name}.${name}`, key }];
  return object.kind === 'member' ? [...stepsTo(object.object), { name: `${object.name}.${name}`, key }] : [];
}

function mayBeSameKey(a: Value | undefined, b: Value | undefined): boolean {
  if (!a || !b) return a === b;
  return !isConcrete(a) || !isConcrete(b) || fingerprint(a) === fingerprint(b);
}
