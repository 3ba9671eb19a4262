import type { Expression, Template, TemplateFor } from '../../hcl/ast.ts';
import type { Scope } from '../scope.ts';
import { convert } from '../values/convert.ts';
import { entriesOf, orderOf } from '../values/entries.ts';
import { attempt, Invalid } from '../values/invalid.ts';
import { derived, doubted, unknownFrom } from '../values/pending.ts';
import { concatenate } from '../values/strings.ts';
import { STRING } from '../values/types.ts';
import { isMapping, isSequence, marked, tuple, type Value } from '../values/value.ts';
import { evaluate } from './evaluate.ts';
import { failureOf } from './failures.ts';
import { genericPass, loopScope } from './loops.ts';

const CHARACTERS_PER_STEP = 64;

function evaluateText(expression: Expression, scope: Scope): Value {
  const value = convert(evaluate(expression, scope), STRING);
  if (value.kind === 'null') throw new Invalid('cannot put null into a string');
  // Locals that each double a string would otherwise exhaust memory in a few steps.
  if (value.kind === 'string')
    scope.module.evaluation.spend(Math.floor(value.value.length / CHARACTERS_PER_STEP), expression);
  if (value.kind === 'opaque') scope.module.evaluation.spend(value.operands.length, expression);
  return value;
}

export function evaluateTemplate({ parts }: Template, scope: Scope): Value {
  return concatenate(parts.map((part) => evaluateText(part, scope)));
}

export function evaluateTemplateFor(loop: TemplateFor, scope: Scope): Value {
  const collection = evaluate(loop.collection, scope);
  if (collection.kind === 'unknown') return marked(unknownFrom([collection], STRING), collection.sensitive);
  if (collection.kind === 'opaque') {
    const pass = genericPass(collection, scope);
    const piece =
      attempt(() => evaluateText(loop.body, loopScope(loop, pass.entry, pass.scope))) ?? failureOf(loop, scope);
    return doubted(derived('template for', [{ ...collection, inner: undefined }, piece], STRING, { notNull: true }));
  }
  if (!isSequence(collection) && !isMapping(collection)) throw new Invalid(`cannot iterate over a ${collection.kind}`);
  const pieces = entriesOf(collection).map((entry) => evaluateText(loop.body, loopScope(loop, entry, scope)));
  const order = orderOf(collection);
  const joined = order
    ? derived('template for', [tuple(pieces, order)], STRING, { notNull: true })
    : concatenate(pieces);
  return marked(joined, collection.sensitive);
}
