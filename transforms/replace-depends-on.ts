import {
  type Context,
  type Finding,
  isEditable,
  type ModuleNode,
  originsOf,
  type Proposal,
  type Transform,
  unfold,
  waitOfCall,
  withoutKeys,
} from '../src/codemod/api.ts';
import { addCount } from './replace-depends-on/added-count.ts';
import { carry, chooseArguments, deleteRedundant, repetitionOf } from './replace-depends-on/carriers.ts';
import { dataSourcesIn, gainsFromEarlyRead, isRisky, nodesUnder } from './replace-depends-on/data-sources.ts';
import { dependsOnOf, listed } from './replace-depends-on/depends-on.ts';
import { hasInstances, waitersThrough } from './replace-depends-on/order.ts';
import { releaseDataSource } from './replace-depends-on/own-waits.ts';
import { addWaitVariable, hasWaitVariable } from './replace-depends-on/wait-variable.ts';

/** More arguments than this that repeat one dependency are harder to read than any alternative. */
const MOST_ARGUMENTS = 3;
const MOST_PREVENTIVE_EDITS = 12;

export const replaceDependsOn: Transform = {
  name: 'replace-depends-on',
  summary: 'Turn a depends_on that defers a data source into references that keep the order',
  rank: 'keeps-addresses',

  *propose(finding, context) {
    const waits = originsOf(finding).flatMap(({ waitsFor }) => waitsFor ?? []);
    // Each wait has to go. The engine comes back for the others, and the outer ones may be handed to the inner.
    const [wait] = waits
      .filter(({ at }) => isEditable(at, context))
      .sort((a, b) => (a.call?.length ?? Infinity) - (b.call?.length ?? Infinity));
    if (!wait) return;
    if (!wait.call) return yield* releaseDataSource(wait.at, context);
    const node = nodesUnder(context.root.tree).find(({ path }) => path.join() === wait.call?.join());
    if (!node) return;
    yield* losslessReplacements(node, neededEarly(finding), context);
    if (finding.severity === 'error') yield* otherReplacements(node, context);
  },

  *prevent(context) {
    for (const node of nodesUnder(context.root.tree)) {
      const wait = waitOfCall(context.plan.evaluation, node);
      if (!wait || !isEditable(wait.at, context)) continue;
      const gaining = dataSourcesIn(node, context).filter((vertex) => gainsFromEarlyRead(vertex, context));
      const needed = new Set(gaining.map(({ id }) => id));
      if (needed.size === 0) continue;
      for (const proposal of losslessReplacements(node, needed, context)) {
        if (proposal.edits.length <= MOST_PREVENTIVE_EDITS) yield proposal;
      }
    }
  },
};

/** The static addresses of the data sources between the cause and the failure. */
function neededEarly({ trace }: Finding): Set<string> {
  const addresses = unfold(trace).flatMap(({ origin }) => (origin?.kind === 'deferred' && origin.resource) || []);
  return new Set(addresses.map(withoutKeys));
}

/** These keep every ordering, also of resources that are switched off today, and every address. */
function* losslessReplacements(node: ModuleNode, needed: ReadonlySet<string>, context: Context): Iterable<Proposal> {
  const dependsOn = node.call && dependsOnOf(node.call, node.parent);
  if (!dependsOn) return;
  const waiters = waitersThrough(context.plan.evaluation.graph.vertex(node, 'start'), dependsOn, context);
  const repetition = repetitionOf(node);
  const { carriers, missed } = chooseArguments(node, waiters, context);
  const byReference: Proposal[] = [];
  if (waiters.length === 0) byReference.push(deleteRedundant(dependsOn, context));
  else if (repetition) byReference.push(carry(dependsOn, [repetition]));
  else if (missed.length === 0 && carriers.length <= (node.origin === 'local' ? 1 : MOST_ARGUMENTS))
    byReference.push(carry(dependsOn, carriers));

  const byVariable = addWaitVariable(node, dependsOn, needed, context);
  // Only the variable can keep a data source waiting, and the proof overlooks one that is switched off today.
  const mustWait = dataSourcesIn(node, context).some(
    (vertex) => vertex.node.origin === 'local' && !needed.has(vertex.id) && isRisky(vertex, context),
  );
  const isReady = waiters.length > 0 && hasWaitVariable(node);
  if (!byVariable || !(mustWait || isReady)) yield* byReference;
  if (byVariable) yield byVariable;
}

function* otherReplacements(node: ModuleNode, context: Context): Iterable<Proposal> {
  const dependsOn = node.call && dependsOnOf(node.call, node.parent);
  if (!dependsOn || repetitionOf(node)) return;
  const waiters = waitersThrough(context.plan.evaluation.graph.vertex(node, 'start'), dependsOn, context);
  if (waiters.length === 0) return;
  const { carriers, missed } = chooseArguments(node, waiters, context);
  const byArguments = carriers.length > 0 ? carry(dependsOn, carriers) : deleteRedundant(dependsOn, context);
  const lost = new Set(missed.filter((vertex) => hasInstances(vertex, context)).map(({ id }) => id));
  const dormant = missed.map(({ id }) => id).filter((id) => !lost.has(id));
  const notes =
    dormant.length > 0 ? [`If switched on, ${listed(dormant)} will not wait for ${listed(dependsOn.targets)}.`] : [];

  if (lost.size === 0) {
    const isPlain = node.origin !== 'local' && carriers.length <= MOST_ARGUMENTS;
    yield { ...byArguments, notes, rank: isPlain ? 'keeps-addresses' : 'moves' };
  }
  yield* addCount(node, dependsOn);
  if (lost.size === 0 || node.origin === 'local') return;
  const title = carriers.length > 0 ? byArguments.title : 'Delete depends_on';
  yield { ...byArguments, title, notes, rank: 'loses-order', releases: ({ waiter }) => lost.has(waiter) };
}
