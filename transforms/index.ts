import type { Transform } from '../src/codemod/api.ts';
import { hoistConditions } from './hoist-conditions.ts';

/** Among proposals of one rank, those of an earlier transform go first. */
export const BUILT_IN_TRANSFORMS: readonly Transform[] = [hoistConditions];
