import type { ModuleNode, Root } from '../config/model.ts';
import type { Attribute, Block, Span } from '../hcl/ast.ts';
import { withoutKeys } from './address.ts';
import type { ModuleInstance } from './module-instance.ts';
import { type Origin, type Step, type Trace, unfold } from './trace.ts';

/** A `for_each` or `count` that stops a first plan, in one instance of its module. */
export interface Finding {
  readonly root: Root;
  /** An `error` is certain. A `warning` hangs on a value that is out of sight. */
  readonly severity: 'error' | 'warning';
  /** The failing block, as Terraform names it: `module.eks.module.group["a"].aws_iam_role.this`. */
  readonly address: string;
  /** The same without instance keys. */
  readonly staticAddress: string;
  readonly module: ModuleInstance;
  readonly block: Block;
  /** The `for_each`, `count` or `enabled`. For a module that is out of sight, the argument of its call that is in doubt. */
  readonly argument: Attribute;
  /** Where the argument's value starts; in a module that is not installed, the call. */
  readonly at: Span;
  /** The module that is not installed, where the failure lies inside one. */
  readonly notInstalled: ModuleNode | undefined;
  readonly trace: Trace;
  /** Terraform would not get this far, because a block that this one needs fails first. */
  readonly blocked: boolean;
  /** It would fail even if all the blocks that it needs had their instances. @internal */
  readonly hasOwnCause: boolean;
}

/** The expressions that the unknown value passes through, nearest the failure first. */
export function stepsOf({ trace }: Finding): Step[] {
  return unfold(trace).flatMap(({ step }) => step ?? []);
}

/** Where the unknown values start. A data source that is deferred by an unknown argument is on the way, not a start. */
export function originsOf({ trace }: Pick<Finding, 'trace'>): Origin[] {
  return unfold(trace).flatMap(({ origin, from }) => (origin && from.length === 0 ? [origin] : []));
}

/** The static addresses of the resources whose creation an unknown value waits for. @internal */
export function resourcesAwaited({ kind, resource, waitsFor }: Origin): readonly string[] {
  return waitsFor?.pending ?? (kind === 'computed' && resource ? [withoutKeys(resource)] : []);
}
