import type { Finding } from '../plan/finding.ts';
import type { Stage } from './draft.ts';
import { orProblems } from './or-problems.ts';
import { type Context, type Proposal, RANKS, type Rank, type Transform } from './transform.ts';

/** Best first. A transform is asked only once its turn has come, since most findings take the first proposal. */
export function* rankedProposals(
  transforms: readonly Transform[],
  finding: Finding,
  context: Context,
): Iterable<Stage> {
  const waiting = new Map<Transform, Proposal[]>();
  for (const [turn, rank] of RANKS.entries()) {
    for (const transform of transforms) {
      const placeOf = (proposal: Proposal): number => RANKS.indexOf(rankOf(proposal, transform, context));
      if (rank === transform.rank) {
        waiting.set(
          transform,
          proposalsOf(transform, finding, context).sort((a, b) => placeOf(a) - placeOf(b)),
        );
      }
      const proposals = waiting.get(transform) ?? [];
      for (let next = proposals[0]; next && placeOf(next) <= turn; next = proposals[0]) {
        proposals.shift();
        yield { transform, proposal: next };
      }
    }
  }
}

/** A proposal that steps back for others also yields to all that work on the oldest engine that the root allows. */
function rankOf({ rank, needsMinor = 0 }: Proposal, transform: Transform, { root }: Context): Rank {
  if (rank === undefined) return transform.rank;
  const stepsBack = RANKS.indexOf(rank) > RANKS.indexOf(transform.rank);
  return stepsBack && needsMinor > (root.oldestMinor ?? needsMinor) ? 'last-resort' : rank;
}

/** A transform that meets a value which cannot be evaluated has nothing to propose. The others still may. */
function proposalsOf(transform: Transform, finding: Finding, context: Context): Proposal[] {
  const proposals = orProblems(() => [...(transform.propose?.(finding, context) ?? [])]);
  return 'problems' in proposals ? [] : proposals;
}
