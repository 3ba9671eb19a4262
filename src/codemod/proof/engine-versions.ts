import type { Root } from '../../config/model.ts';
import type { Settlement } from '../moves/settle.ts';
import type { Rejection } from '../root-proof.ts';
import type { Proposal } from '../transform.ts';
import type { EditedBlocks } from './edited-blocks.ts';
import { validatesAcrossVariables } from './restricted-references.ts';

const MOVED_MINOR = 1;
const MOVED_ACROSS_PACKAGES_MINOR = 3;
const VALIDATION_ACROSS_VARIABLES_MINOR = 9;

export interface VersionRemarks {
  readonly notes: readonly string[];
  readonly assumptions: readonly string[];
}

/** What there is to say of the engine that a fix needs, or why one of the roots cannot have it. */
export function versionRemarks(
  roots: readonly Root[],
  proposals: readonly Proposal[],
  settlement: Settlement,
  blocks: EditedBlocks,
): VersionRemarks | Rejection {
  const forMoves = settlement.crossesPackages
    ? MOVED_ACROSS_PACKAGES_MINOR
    : settlement.texts.size > 0
      ? MOVED_MINOR
      : 0;
  const forValidation = validatesAcrossVariables(blocks) ? VALIDATION_ACROSS_VARIABLES_MINOR : 0;
  const minor = Math.max(forMoves, forValidation, ...proposals.map(({ needsMinor = 0 }) => needsMinor));
  if (roots.some(({ engine }) => engine.minor < minor)) return { effect: `need Terraform 1.${minor}` };
  const allowsOlderThan = (least: number): boolean => roots.some(({ oldestMinor = least }) => oldestMinor < least);
  // Many teams stay on 1.5, where such a validation stops every command.
  if (allowsOlderThan(forValidation)) {
    return {
      notes: [],
      assumptions: [`the engine is 1.${forValidation} or later, as a validation now reads another variable`],
    };
  }
  const note = `The fix needs version 1.${minor} or later, and required_version allows older ones.`;
  return { notes: allowsOlderThan(minor) ? [note] : [], assumptions: [] };
}
