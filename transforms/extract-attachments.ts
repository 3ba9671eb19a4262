import {
  type Context,
  type Finding,
  type ModuleNode,
  type Proposal,
  stepsOf,
  type Transform,
} from '../src/codemod/api.ts';
import { isAdvised, warningsFor } from './extract-attachments/advice.ts';
import { type Extraction, extractionsInto } from './extract-attachments/extraction.ts';
import type { Leaf } from './extract-attachments/instances.ts';
import { assumptionOnOtherInputs } from './extract-attachments/other-inputs.ts';
import { proposalFor } from './extract-attachments/proposal.ts';

export const extractAttachments: Transform = {
  name: 'extract-attachments',
  summary: "Move apply-time entries of a third-party module's argument into resources beside the call",
  rank: 'advised',

  *propose(finding: Finding, context: Context): Iterable<Proposal> {
    const leaf = leafOf(finding);
    // A value that arises inside the module, as from a deferred data source, is no entry of the caller's.
    if (!leaf || !stepsOf(finding).some(({ scope }) => scope.module.node.origin === 'local')) return;
    const extractions = callersOf(leaf.node)
      .filter(({ origin }) => origin === 'local')
      .flatMap((host) => extractionsInto(host, finding, leaf, context).sort(by(usesPositions)))
      .sort(by(losesOption))
      .sort(by(takesConstants));
    const rank = isAdvised(finding) ? 'advised' : 'loses-order';
    for (const extraction of extractions) {
      const leaves = new Set(extraction.attachments.map(({ instance }) => instance.leaf.resource.block));
      const warnings = context.plan.findings.flatMap((other) => (leaves.has(other.block) ? warningsFor(other) : []));
      const assumption = assumptionOnOtherInputs(extraction, context);
      for (const waitsForModule of [false, true]) {
        const proposal = proposalFor(extraction, context.plan.evaluation.graph, waitsForModule);
        if (!proposal) continue;
        const notes = [...new Set([...warnings, ...(proposal.notes ?? [])])];
        yield { ...proposal, rank, notes, assumption };
      }
    }
  },
};

const by =
  (isWorse: (extraction: Extraction) => boolean) =>
  (a: Extraction, b: Extraction): number =>
    Number(isWorse(a)) - Number(isWorse(b));
const usesPositions = ({ attachments }: Extraction): boolean =>
  attachments.some(({ positional }) => positional.length > 0);
/** A single string that may be empty is an option, which a resource that is always there would take away. */
const losesOption = ({ attachments }: Extraction): boolean =>
  attachments.some(({ entry, mayMeetEmpty }) => mayMeetEmpty && entry.cut.isItem);
const takesConstants = ({ attachments }: Extraction): boolean => attachments.some(({ entry }) => entry.takesConstants);

/** Nearest first. */
function callersOf({ parent }: ModuleNode): ModuleNode[] {
  return parent ? [parent, ...callersOf(parent)] : [];
}

function leafOf({ module: { node }, block }: Finding): Leaf | undefined {
  const resource = [...node.module.resources.values()].find((candidate) => candidate.block === block);
  return node.origin !== 'local' && resource?.mode === 'managed' ? { node, resource } : undefined;
}
