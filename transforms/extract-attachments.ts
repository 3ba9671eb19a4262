import {
  type Context,
  type Finding,
  type ModuleNode,
  originsOf,
  type Proposal,
  referencesIn,
  type Transform,
  withoutKeys,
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
      .sort(by(losesOption))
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
  return { host, outputs, instances, attachments: attachments.flat() };
}

/** One list may feed several blocks, also some that are switched off today, and an entry can only leave it for all at once. */
function leavesSharing(finding: Finding, leaf: Leaf, host: ModuleNode, { plan }: Context): Leaf[] {
  const { graph } = plan.evaluation;
  const causes = new Set(originsOf(finding).map(({ resource = '' }) => withoutKeys(resource)));
  const failing = new Set(plan.findings.map(({ block }) => block));
  const mayShare = ({ node, resource }: Leaf): boolean => {
    if (node.origin === 'local' || resource.mode !== 'managed') return false;
    if (node === leaf.node && resource === leaf.resource) return false;
    if (resource.type !== leaf.resource.type && !failing.has(resource.block)) return false;
    const repetition = resource.block.body.attributes.get('for_each') ?? resource.block.body.attributes.get('count');
    const sources = (repetition ? referencesIn(repetition) : []).flatMap(
      (reference) => graph.resolve(node, reference) ?? [],
    );
    return [...graph.closure(sources)].some(({ id }) => causes.has(id));
  };
  return [leaf, ...resourcesUnder(host).filter(mayShare)];
}

function resourcesUnder(node: ModuleNode): Leaf[] {
  const own = [...node.module.resources.values()].map((resource) => ({ node, resource }));
  return [...own, ...[...node.children.values()].flatMap(resourcesUnder)];
}
