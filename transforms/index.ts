import type { Transform } from '../src/codemod/api.ts';
import { extractAttachments } from './extract-attachments.ts';
import { hoistConditions } from './hoist-conditions.ts';
import { keepLength } from './keep-length.ts';
import { markNotNull } from './mark-not-null.ts';
import { pinKeys } from './pin-keys.ts';
import { replaceDependsOn } from './replace-depends-on.ts';
import { simplifyTry } from './simplify-try.ts';
import { spellOutIdentifiers } from './spell-out-identifiers.ts';
import { staticCounts } from './static-counts.ts';
import { vendorModule } from './vendor-module.ts';

/** Among proposals of one rank, those of an earlier transform go first. */
export const BUILT_IN_TRANSFORMS: readonly Transform[] = [
  hoistConditions,
  simplifyTry,
  keepLength,
  staticCounts,
  replaceDependsOn,
  markNotNull,
  pinKeys,
  spellOutIdentifiers,
  extractAttachments,
  vendorModule,
];
