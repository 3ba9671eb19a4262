import type { Engine } from '../config/model.ts';

/** The ways in which engines differ over what they know while planning. */
export interface Dialect {
  /** Unknown values carry facts such as "not null", and `try` judges its result instead of its references. */
  readonly refinements: boolean;
  /** A known operand settles `&&` and `||`, from either side. */
  readonly shortCircuit: boolean;
  /** A conditional's result is sensitive if its condition or either branch is. */
  readonly sensitiveConditionals: boolean;
  /** An unknown `for_each` that cannot be a map or a set is a type error. */
  readonly checksUnknownForEachType: boolean;
  /** `depends_on = [module.m[0]]` on a module call defers its data sources. */
  readonly instanceTargetsDefer: boolean;
  /** The `for_each` of an `import` must be known throughout, and not only in its keys. */
  readonly importsNeedKnownValues: boolean;
  /** A repeated call of a module without outputs still has its instances as a value. */
  readonly instancesWithoutOutputs: boolean;
  /** A repeated call is a list or a map where all the module's outputs have exact types. */
  readonly typedCalls: boolean;
  /** `lifecycle { enabled = ... }` */
  readonly enabledArgument: boolean;
}

export function dialectOf({ name, minor }: Engine): Dialect {
  const tofu = name === 'opentofu';
  return {
    refinements: minor >= 6,
    shortCircuit: minor >= (tofu ? 10 : 12),
    sensitiveConditionals: minor >= 6,
    checksUnknownForEachType: tofu,
    instanceTargetsDefer: !tofu && minor >= 6,
    importsNeedKnownValues: !tofu,
    instancesWithoutOutputs: !tofu && minor >= 8,
    typedCalls: !tofu && minor >= 15,
    enabledArgument: tofu && minor >= 11,
  };
}
