import {
  type Context,
  type Finding,
  type ModuleNode,
  originsOf,
  type Proposal,
  type Transform,
} from '../src/codemod/api.ts';
import { isAdvised, warningsFor } from './extract-attachments/advice.ts';
import { attachmentsFor } from './extract-attachments/attachments.ts';
import { entriesBehind } from './extract-attachments/entries.ts';
import { InstanceReader, type Leaf } from './extract-attachments/instances.ts';
import { REACHES, type Reach } from './extract-attachments/members.ts';
import { Outputs } from './extract-attachments/outputs.ts';
import { type Extraction, proposalFor } from './extract-attachments/proposal.ts';

export const extractAttachments: Transform = {
  name: 'extract-attachments',
  summary: "Move apply-time entries of a third-party module's argument into resources beside the call",
  rank: 'loses-order',

  *propose(finding: Finding, context: Context): Iterable<Proposal> {
    const leaf = leafOf(finding);
    if (!leaf) return;
    const extractions = callersOf(leaf.node)
      .filter(({ origin }) => origin === 'local')
      .flatMap((host) =>
        REACHES.flatMap((reach) => extract(finding, leaf, host, reach, context) ?? []).sort(by(usesPositions)),
      )
      .sort(by(takesConstants));
    const rank = isAdvised(finding) ? 'advised' : undefined;
    for (const extraction of extractions) {
      const leaves = new Set(extraction.attachments.map(({ instance }) => instance.leaf.resource.block));
      const warnings = context.plan.findings.flatMap((other) => (leaves.has(other.block) ? warningsFor(other) : []));
      for (const waitsForModule of [false, true]) {
        const proposal = proposalFor(extraction, context.plan.evaluation.graph, waitsForModule);
        if (proposal) yield { ...proposal, rank, notes: [...new Set([...warnings, ...(proposal.notes ?? [])])] };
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
const takesConstants = ({ attachments }: Extraction): boolean => attachments.some(({ entry }) => entry.takesConstants);

/** Nearest first. */
function callersOf({ parent }: ModuleNode): ModuleNode[] {
  return parent ? [parent, ...callersOf(parent)] : [];
}

function leafOf({ module: { node }, block }: Finding): Leaf | undefined {
  const resource = [...node.module.resources.values()].find((candidate) => candidate.block === block);
  return node.origin !== 'local' && resource?.mode === 'managed' ? { node, resource } : undefined;
}

function extract(
  finding: Finding,
  leaf: Leaf,
  host: ModuleNode,
  reach: Reach,
  context: Context,
): Extraction | undefined {
  const scopes = context.plan.evaluation.instancesOf(host).map(({ scope }) => scope);
  const [scope, ...others] = scopes;
  if (!scope) return undefined;
  const outputs = new Outputs(context);
  const reader = new InstanceReader(host, reach, [scope, ...others], outputs);
  const instances = leavesSharing(finding, leaf, host, context).flatMap((each) => reader.instancesOf(each));
  const attachments = entriesBehind(finding, leaf, instances, scopes, host.module).map((entry) =>
    attachmentsFor(entry, scopes),
  );
  if (attachments.length === 0 || !attachments.every((written) => written !== undefined)) return undefined;
  return { host, outputs, attachments: attachments.flat() };
}

/** One list may feed several blocks, and an entry can only leave it for all of them at once. */
function leavesSharing(finding: Finding, leaf: Leaf, host: ModuleNode, { plan }: Context): Leaf[] {
  const causes = new Set(originsOf(finding).map(({ subject }) => subject));
  const leaves = new Map([[finding.staticAddress, leaf]]);
  for (const other of plan.findings) {
    const candidate = leaves.has(other.staticAddress) ? undefined : leafOf(other);
    if (!candidate || !callersOf(candidate.node).includes(host)) continue;
    if (originsOf(other).some(({ subject }) => causes.has(subject))) leaves.set(other.staticAddress, candidate);
  }
  return [...leaves.values()];
}
