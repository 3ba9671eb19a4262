import {
  type Expression,
  elementsOf,
  isSequence,
  type ObjectItem,
  operand,
  type Scope,
  textOf,
  unwrap,
  type Value,
  valueAt,
} from '../../src/codemod/api.ts';
import { conjunctsOf } from '../shared/syntax.ts';
import { parsed } from '../shared/text.ts';
import { compose, type Term } from './terms.ts';

/** A loop over a collection of the host, whose elements the code alone does not tell. */
export interface Loop {
  readonly kind: 'loop';
  readonly collection: Expression;
  /** The stand-in names of its variables. */
  readonly key: string;
  readonly value: string;
  /** Something unique in each pass, and known while planning. */
  readonly label?: Expression | undefined;
}

export type Clause =
  Loop | { readonly kind: 'condition'; readonly test: Expression } | { readonly kind: 'out-of-reach' };

/** A piece of the host's code that could be taken out: an item, a whole collection, or an optional string. */
export interface Cut {
  readonly node: Expression | ObjectItem;
  readonly isItem: boolean;
  /** It is one string, which the module leaves out if it is empty. */
  readonly isOptionalText?: boolean;
  readonly term: Term;
  /** How many clauses enclose it. */
  readonly depth: number;
}

/** The way from a `for_each` to one of its elements. Both lists go from the outside in. */
export interface Route {
  readonly clauses: readonly Clause[];
  readonly cuts: readonly Cut[];
}

/** The route where a condition holds, or none if it never does. */
export function provided(route: Route, condition: Term | undefined, truth = true): Route[] {
  const test = condition?.frame.host.translate(
    truth ? condition : compose('!condition', condition.frame, { condition }),
  );
  if (!test) return [{ ...route, clauses: [...route.clauses, { kind: 'out-of-reach' }] }];
  const inner = unwrap(test);
  const opposite = inner.kind === 'unary' ? unwrap(inner.operand) : undefined;
  const negated = opposite?.kind === 'literal' ? !opposite.value : undefined;
  const constant = inner.kind === 'literal' ? String(inner.value) === 'true' : negated;
  if (constant !== undefined) return constant ? [route] : [];
  const known = new Set(route.clauses.map((clause) => clause.kind === 'condition' && textOf(clause.test)));
  const added = conjunctsOf(inner)
    .map(unwrap)
    .filter((part) => !known.has(textOf(part)));
  return [
    { ...route, clauses: [...route.clauses, ...added.map((part): Clause => ({ kind: 'condition', test: part }))] },
  ];
}

/** What an expression of the host comes to in each pass of the clauses. Under a loop over something opaque, one value stands for all. */
export function valuesUnder(
  expression: Expression | undefined,
  clauses: readonly Clause[],
  scopes: readonly Scope[],
): Value[] {
  if (!expression) return [];
  const text = clauses.reduceRight(
    (inner, clause) => {
      if (clause.kind === 'loop')
        return `[for ${clause.key}, ${clause.value} in ${textOf(clause.collection)} : ${inner}]`;
      return clause.kind === 'condition'
        ? `[for _ in [0] : ${inner} if ${operand(clause.test, 'condition')}]`
        : `[${inner}]`;
    },
    `(${textOf(expression)}\n)`,
  );
  const nested = parsed(text);
  return clauses.reduce(
    (values) =>
      values.flatMap((value) =>
        isSequence(value) ? elementsOf(value) : value.kind === 'opaque' ? (value.inner ?? []) : value,
      ),
    scopes.flatMap((scope) => valueAt(nested, scope) ?? []),
  );
}

/** One element of a collection, or all that one loop gives. */
export interface Member {
  readonly route: Route;
  readonly key: Term | undefined;
  readonly value: Term;
  /** An empty string in its place would be left out. */
  readonly isCompacted?: boolean;
}
