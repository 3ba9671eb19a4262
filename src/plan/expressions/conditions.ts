import type { Expression } from '../../hcl/ast.ts';
import type { Scope } from '../scope.ts';
import { convert } from '../values/convert.ts';
import { fingerprint } from '../values/fingerprint.ts';
import { Invalid } from '../values/invalid.ts';
import { term, unknownFrom } from '../values/pending.ts';
import { BOOL } from '../values/types.ts';
import { type Bool, bool, marked, type Opaque, type Unknown, type Value } from '../values/value.ts';
import { evaluate } from './evaluate.ts';

export type Truth = Bool | Unknown | Opaque;

export function asTruth(value: Value): Truth {
  const truth = convert(value, BOOL);
  if (truth.kind === 'bool' || truth.kind === 'unknown' || truth.kind === 'opaque') return truth;
  throw new Invalid('a condition must not be null');
}

/** What `!x` negates, if the term is one. */
export function negatedIn(truth: Opaque): Opaque | undefined {
  const [operand] = truth.operands;
  return truth.operation === '!' && operand?.kind === 'opaque' ? operand : undefined;
}

export function not(truth: Truth): Truth {
  if (truth.kind === 'bool') return marked(bool(!truth.value), truth.sensitive);
  if (truth.kind === 'unknown') return marked(unknownFrom([truth], BOOL, { notNull: true }), truth.sensitive);
  return marked(negatedIn(truth) ?? term('!', [truth], BOOL, { notNull: true }), truth.sensitive);
}

/** Evaluates a condition. An opaque one is noted, so that a proof can go through its two cases in turn. */
export function decide(expression: Expression, scope: Scope, whenNull?: Truth): Truth {
  const value = evaluate(expression, scope);
  const truth = whenNull && value.kind === 'null' ? whenNull : asTruth(value);
  const { world, conditions } = scope.module.evaluation;
  if (truth.kind !== 'opaque' || world.kind === 'first-plan') return truth;
  const negated = negatedIn(truth);
  const id = fingerprint(negated ?? truth);
  const assumed = world.assumptions?.get(id);
  if (assumed !== undefined) return marked(bool(negated ? !assumed : assumed), truth.sensitive);
  conditions.add(id);
  return truth;
}
