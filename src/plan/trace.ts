import type { AttributeFact } from '../catalog/facts.ts';
import type { Expression, Span } from '../hcl/ast.ts';
import type { ResourceInstance } from './resource-instance.ts';
import type { Scope } from './scope.ts';

/** How an unknown value came to be where it is. Traces share their tails, so they form a graph. */
export interface Trace {
  readonly step?: Step;
  readonly origin?: Origin;
  readonly from: readonly Trace[];
}

/** An expression that the unknown value, or a collection around it, came out of. */
export interface Step {
  readonly expression: Expression;
  readonly scope: Scope;
  /** Set where the value gets a name, as in `local.ids` or `var.policies`. */
  readonly name?: string;
}

export interface Origin {
  /**
   * `computed` is an attribute of a resource that does not exist yet, `deferred` one of a data source that
   * is read during apply, and `impure` a function such as `timestamp`. `blocked` is a block whose own
   * `for_each` or `count` fails: Terraform stops there, so what follows from it is not reported.
   */
  readonly kind: 'computed' | 'deferred' | 'impure' | 'blocked';
  /** The value as a user would write it from the root: `module.vpc.aws_vpc.this[0].id`. */
  readonly subject: string;
  /** The address of the resource, without the key of its own instance. */
  readonly resource?: string;
  readonly at?: Span;
  readonly attribute?: { readonly instance: ResourceInstance; readonly name: string; readonly fact: AttributeFact };
  /** Why a data source is deferred, where it is not an unknown argument. */
  readonly waitsFor?: Wait;
}

export interface Wait {
  /** The `depends_on`, or the reference, that makes the data source wait. */
  readonly at: Span;
  /** The path of the module call that holds the `depends_on`, if that is where it is. */
  readonly call: readonly string[] | undefined;
  /** The static addresses of the managed resources that are waited for and have yet to be created. */
  readonly pending: readonly string[];
}

export function joinTraces(traces: readonly Trace[]): Trace {
  const from = [...new Set(traces)];
  return from.length === 1 && from[0] ? from[0] : { from };
}

/** Each trace once, nearest the failure first. */
export function unfold(trace: Trace): Trace[] {
  const seen = new Set([trace]);
  for (const current of seen) for (const earlier of current.from) seen.add(earlier);
  return [...seen];
}
