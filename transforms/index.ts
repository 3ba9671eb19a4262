import type { Transform } from '../src/codemod/api.ts';
import { extractAttachments } from './extract-attachments.ts';
import { hoistConditions } from './hoist-conditions.ts';
import { markNotNull } from './mark-not-null.ts';
import { pinKeys } from './pin-keys.ts';
import { replaceDependsOn } from './replace-depends-on.ts';
import { spellOutIdentifiers } from './spell-out-identifiers.ts';
import { vendorModule } from './vendor-module.ts';

/** Among proposals of one rank, those of an earlier transform go first. */
export const BUILT_IN_TRANSFORMS: readonly Transform[] = [
  hoistConditions,
  replaceDependsOn,
  markNotNull,
  spellOutIdentifiers,
  extractAttachments,
  pinKeys,
  vendorModule,
];
