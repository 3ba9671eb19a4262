import type { Catalog } from '../catalog/facts.ts';
import type { ModuleNode, Problem, Root } from '../config/model.ts';
import { CALL_META_ARGUMENTS } from '../config/tree.ts';
import type { Attribute, Block } from '../hcl/ast.ts';
import { formatAddress, staticAddress } from './address.ts';
import { waitOfCall } from './deferral.ts';
import { Evaluation } from './evaluation.ts';
import { withinStack } from './evaluation-error.ts';
import type { Finding } from './finding.ts';
import { type Vertex, vertexId } from './graph.ts';
import { coversPart, type Footprint, footprintOf, unionOf, WHOLE } from './impact/footprint.ts';
import { impactOf } from './impact/impact.ts';
import type { ModuleInstance } from './module-instance.ts';
import { Screening } from './screening.ts';
import { type Trace, unfold } from './trace.ts';
import { unknownFrom, unknownsIn } from './values/pending.ts';
import { ANY } from './values/types.ts';
import { elementsOf, holdsUnknown, isMapping, isSequence, type Unknown, type Value } from './values/value.ts';
import { FIRST_PLAN, type World } from './world.ts';

/** What a first plan of one root would do. */
export interface Plan {
  readonly evaluation: Evaluation;
  /** With the blocked ones, which are not for users to see. */
  readonly findings: readonly Finding[];
}

/** Throws EvaluationError for a root that cannot be evaluated. */
export function planRoot(root: Root, { catalog }: { readonly catalog: Catalog }): Plan {
  return planPart(root, catalog, WHOLE, true);
}

/** The same findings, from evaluating every `count` and `for_each` argument. */
export function planWithoutScreening(root: Root, catalog: Catalog): Plan {
  return planPart(root, catalog, WHOLE, false);
}

/** The same for an edited root. What did not fail before, and lies beyond the edit's reach, is not evaluated. */
export function replanRoot(root: Root, { evaluation, findings }: Plan): Plan {
  const { catalog } = evaluation;
  const footprint = unionOf(impactOf(evaluation.root, root).order, footprintOfFindings(findings));
  // What is screened out of a root has the same errors once it is deployed. A library is deployed with other inputs.
  return planPart(root, catalog, footprint, root.kind === 'root');
}

/** The findings in a part of a root, once some of its instances exist. @internal */
export function laterFindings(root: Root, catalog: Catalog, world: World, footprint: Footprint): readonly Finding[] {
  return planPart(root, catalog, footprint, true, world).findings;
}

/** The blocks that fail. @internal */
export function footprintOfFindings(findings: readonly Finding[]): Footprint {
  return footprintOf(findings.map(vertexOf));
}

/** A plan's errors, with those of all the `count` and `for_each` arguments in a footprint. */
export function errorsOf({ evaluation }: Plan, footprint: Footprint): ReadonlyMap<string, Problem> {
  findingsOf(evaluation, footprint, undefined);
  return evaluation.errors;
}

function vertexOf({ module: { node, evaluation }, block, staticAddress: address }: Finding): Vertex {
  const { graph } = evaluation;
  const called = block.type === 'module' ? node.children.get(block.labels[0] ?? '') : undefined;
  return called ? graph.vertex(called, 'start') : graph.vertex(node, 'resource', address.slice(node.prefix.length));
}

function planPart(root: Root, catalog: Catalog, footprint: Footprint, screens: boolean, world = FIRST_PLAN): Plan {
  return withinStack(() => {
    const evaluation = new Evaluation(root, catalog, world);
    const screening = screens ? new Screening(evaluation.dialect) : undefined;
    return { evaluation, findings: findingsOf(evaluation, footprint, screening) };
  });
}

function findingsOf(evaluation: Evaluation, footprint: Footprint, screening: Screening | undefined): Finding[] {
  const enters = (node: ModuleNode): boolean => footprint.enters(node) && (screening?.mayFailUnder(node) ?? true);
  return evaluation.modulesIn({ enters }).flatMap((module) => findingsIn(module, footprint, screening));
}

function findingsIn(module: ModuleInstance, footprint: Footprint, screening: Screening | undefined): Finding[] {
  const { node } = module;
  if (node.origin === 'absent') return doubtsAbout(module, screening);
  const findings: Finding[] = [];
  const isSuspect = (block: Block): boolean => screening?.mayFail(node, block) ?? true;
  const check = (name: string, block: Block): void => {
    const { argument, failure } = module.expansion(name, block);
    if (argument && failure) findings.push(findingAt(module, name, block, argument, failure));
  };
  for (const { address, block } of node.module.resources.values()) {
    if (coversPart(footprint, node, 'resource', address) && isSuspect(block)) check(address, block);
  }
  for (const [name, child] of node.children) {
    const { call } = child;
    if (call && footprint.covers(vertexId(child, 'start')) && isSuspect(call)) check(`module.${name}`, call);
  }
  for (const [address, block] of node.module.actions) if (isSuspect(block)) check(address, block);
  for (const [position, block] of node.module.imports.entries()) check(`import[${position}]`, block);
  return findings;
}

function findingAt(module: ModuleInstance, name: string, block: Block, argument: Attribute, failure: Unknown): Finding {
  const address = [...module.address, { name, key: undefined }];
  const notInstalled = standInAround(module.node);
  const isBlocked = ({ origin, from }: Trace): boolean => from.length > 0 || origin?.kind === 'blocked';
  const hasOwnCause = !unfold(failure.trace).every(isBlocked);
  return {
    root: module.evaluation.root,
    severity: failure.certain && module.exists ? 'error' : 'warning',
    address: formatAddress(address),
    staticAddress: staticAddress(address),
    module,
    block,
    argument,
    at: notInstalled?.call ?? argument.value,
    notInstalled,
    trace: failure.trace,
    blocked: address.some(({ key }) => key?.kind === 'unknown') || !hasOwnCause,
    hasOwnCause,
  };
}

function standInAround(node: ModuleNode): ModuleNode | undefined {
  return node.origin === 'stand-in' && node.parent ? (standInAround(node.parent) ?? node) : undefined;
}

/** A module that is out of sight may loop over a data source that its call defers, or over any keys that it is given. */
function doubtsAbout(module: ModuleInstance, screening: Screening | undefined): Finding[] {
  const { node, parent, evaluation } = module;
  const { call } = node;
  if (!parent || !call) return [];
  const doubt = (argument: Attribute, failure: Unknown): Finding[] => {
    const finding = findingAt(parent, `module.${node.path.at(-1)}`, call, argument, { ...failure, certain: false });
    return [{ ...finding, address: formatAddress(module.address), at: call, notInstalled: node }];
  };
  for (const argument of call.body.attributes.values()) {
    const { name } = argument;
    const isSuspect = !CALL_META_ARGUMENTS.has(name) && (screening?.mayGetUnknown(node, name) ?? true);
    const value = isSuspect ? module.argument(name) : undefined;
    const unknownKeys = value ? unknownKeysIn(value) : [];
    if (unknownKeys.length > 0) return doubt(argument, unknownFrom(unknownKeys, ANY));
  }
  const waitsFor = waitOfCall(evaluation, node);
  const argument = call.body.attributes.get('depends_on');
  if (!waitsFor || !argument) return [];
  const origin = {
    kind: 'deferred',
    subject: `a data source in ${formatAddress(module.address)}`,
    at: argument,
    waitsFor,
  } as const;
  return doubt(argument, { kind: 'unknown', type: ANY, certain: false, trace: { origin, from: [] } });
}

/** The sets with unknown members, and the maps with unknown keys. */
function unknownKeysIn(value: Value): Value[] {
  if (!holdsUnknown(value)) return [];
  if (value.kind === 'set') return value.items.filter(({ kind }) => kind === 'unknown');
  if (isSequence(value) || isMapping(value)) return elementsOf(value).flatMap(unknownKeysIn);
  const isKey = ({ step, from }: Trace): boolean => {
    const loop = step?.expression;
    const keys = loop?.kind === 'object' ? loop.items.map(({ key }) => key) : loop?.kind === 'for' ? [loop.key] : [];
    const causes = from.flatMap((earlier) => (earlier.step ? [earlier] : earlier.from));
    return causes.some((cause) => cause.step && keys.includes(cause.step.expression));
  };
  return unknownsIn(value).filter(({ type, trace }) => type.kind === 'any' && unfold(trace).some(isKey));
}
