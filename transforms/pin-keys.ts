import {
  type Context,
  type Expression,
  type Finding,
  type Proposal,
  type Transform,
  valueAt,
} from '../src/codemod/api.ts';
import { setKeyAttributes } from './pin-keys/key-attributes.ts';
import { Program } from './pin-keys/program.ts';
import { rekey, type Site } from './pin-keys/rekey.ts';
import { STRATEGIES } from './pin-keys/request.ts';
import { withoutSetKeys } from './pin-keys/set-keys.ts';
import { unlessStuck } from './pin-keys/stuck.ts';
import { withShortLines } from './shared/line-breaks.ts';
import { isCallTo } from './shared/syntax.ts';

/** Each proposal costs a proof, and a site far from the failure is seldom the one. */
const MOST_SITES = 2;

export const pinKeys: Transform = {
  name: 'pin-keys',
  summary: 'Give instances keys that are known while planning',
  rank: 'moves',
  *propose(finding: Finding, context: Context): Iterable<Proposal> {
    const program = new Program(finding, context);
    for (const site of sourcesUnderOwnKeys(program)) {
      const proposal = unlessStuck(() => rekey(site, 'names', finding, program));
      if (proposal) yield withShortLines(proposal, finding);
    }
    let sites = 0;
    for (const site of sitesOf(finding, program)) {
      const proposals = STRATEGIES.flatMap(
        (strategy) => unlessStuck(() => rekey(site, strategy, finding, program)) ?? [],
      );
      for (const proposal of proposals) yield withShortLines(proposal, finding);
      if (proposals.length > 0 && ++sites === MOST_SITES) break;
    }
    yield* program.steps.flatMap((step) => unlessStuck(() => setKeyAttributes(step, program, context)) ?? []);
    const freed = unlessStuck(() => withoutSetKeys(program));
    if (freed) yield freed;
  },
};

/** The list under a loop whose keys may be fine, and that fails only because `distinct` has lost the length. */
function sourcesUnderOwnKeys(program: Program): Site[] {
  const position = program.steps.findIndex(({ expression }) => expression.kind === 'for');
  const loop = program.steps[position]?.expression;
  if (loop?.kind !== 'for' || !loop.key || loop.keyName || loop.groups || !program.isEditable(loop)) return [];
  const isDistinct = program.steps.slice(position).some(({ expression }) => isCallTo(expression, 'distinct'));
  const isLost = isDistinct && program.someValue(loop.collection, ({ kind }) => kind === 'unknown');
  return isLost ? [{ expression: loop.collection, was: 'set', keptBy: loop }] : [];
}

/** The editable expressions in which an unknown value may become a key or a set's member, nearest the failure first. */
function sitesOf({ argument }: Finding, program: Program): Site[] {
  const isOwn = program.isEditable(argument);
  const sets = new Set(isOwn && argument.name === 'for_each' ? [argument.value] : []);
  const maps = new Set<Expression>();
  for (const { expression, scope, name } of program.steps) {
    if (!program.isEditable(expression)) continue;
    const buildsMap =
      ['for', 'object', 'conditional'].includes(expression.kind) ||
      (expression.kind === 'call' && ['merge', 'zipmap'].includes(expression.name));
    if (buildsMap && valueAt(expression, scope)?.kind === 'unknown') maps.add(expression);
    if (name?.startsWith('var.') && isCallTo(expression, 'toset') && !isOwn) sets.add(expression);
  }
  return [
    ...[...sets].map((expression): Site => ({ expression, was: 'set' })),
    ...[...maps].map((expression): Site => ({ expression, was: 'map' })),
  ];
}
