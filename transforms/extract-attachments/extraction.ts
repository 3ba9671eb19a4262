import { type Context, type Finding, type ModuleNode, originsOf, withoutKeys } from '../../src/codemod/api.ts';
import { nodesUnder, repetitionOf } from '../shared/blocks.ts';
import { verticesReadBy } from '../shared/reading/vertices.ts';
import { type Attachment, attachmentsFor } from './attachments.ts';
import { entriesBehind } from './entries.ts';
import { type Instance, InstanceReader, type Leaf } from './instances.ts';
import { REACHES } from './members.ts';
import { Outputs } from './outputs.ts';

export interface Extraction {
  readonly host: ModuleNode;
  readonly attachments: readonly Attachment[];
  readonly outputs: Outputs;
  /** All those of the leaves, with the ones that stay. */
  readonly instances: readonly Instance[];
}

/** The ways to move the entries behind a finding into a host: at most one for each reach. */
export function extractionsInto(host: ModuleNode, finding: Finding, leaf: Leaf, context: Context): Extraction[] {
  const scopes = context.plan.evaluation.instancesOf(host).map(({ scope }) => scope);
  const [scope, ...others] = scopes;
  if (!scope) return [];
  const leaves = leavesSharing(finding, leaf, host, context);
  return REACHES.flatMap((reach) => {
    const outputs = new Outputs(context);
    const reader = new InstanceReader(host, reach, [scope, ...others], outputs, context);
    const instances = leaves.flatMap((each) => reader.instancesOf(each));
    const attachments = entriesBehind(finding, leaf, instances, scopes, host.module).map((entry) =>
      attachmentsFor(entry, scopes),
    );
    if (attachments.length === 0 || !attachments.every((written) => written !== undefined)) return [];
    return { host, outputs, instances, attachments: attachments.flat() };
  });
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
    const repetition = repetitionOf(resource.block);
    const sources = repetition ? verticesReadBy([repetition], node, graph) : [];
    return [...graph.closure(sources)].some(({ id }) => causes.has(id));
  };
  const all = nodesUnder(host).flatMap((node) =>
    [...node.module.resources.values()].map((resource) => ({ node, resource })),
  );
  return [leaf, ...all.filter(mayShare)];
}
