import { relative } from 'node:path';
import { programOf } from '../config/engine.ts';
import type { ModuleNode, Root } from '../config/model.ts';
import { footprintOfFindings } from '../plan/check.ts';
import { type Finding, originsOf } from '../plan/finding.ts';
import { isRepeated } from '../plan/graph.ts';
import { hiddenOriginsOf } from '../plan/hidden-origins.ts';
import type { Origin } from '../plan/trace.ts';
import { allOutcomesOf, type Report } from './report.ts';
import { hiddenAssignment, shellCommand } from './shell.ts';

const EXCLUDE_MINOR = 9;
const MOST_TARGETS_IN_A_MODULE = 3;

/** The commands, any one of which creates what these findings of one root wait for. */
export function firstStageCommands(root: Root, findings: readonly Finding[], report: Report): string[] {
  const origins = findings.flatMap(originsOf);
  if (root.kind === 'library' || origins.some(({ kind }) => kind === 'impure')) return [];
  const failing = failingIn(root, report);
  const hidden = creatableFirst(findings.flatMap(hiddenOriginsOf), failing);
  const targets = [...origins, ...hidden].flatMap(({ kind, resource, waitsFor }) => {
    if (waitsFor) return waitsFor.pending.map((address) => withAllInstances(address, root.tree));
    return kind === 'computed' && resource ? [upToUnknownKey(resource)] : [];
  });
  const flagLists = [withoutCovered(intoModules(targets, failing)).map((target) => `-target=${target}`)];
  const canExclude = root.engine.name === 'opentofu' && root.engine.minor >= EXCLUDE_MINOR;
  if (canExclude && failing.every(({ block }) => block.type !== 'import')) {
    const addresses = withoutCovered(failing.map(({ address }) => upToUnknownKey(address)));
    flagLists.push(addresses.map((address) => `-exclude=${address}`));
  }
  return flagLists.filter((flags) => flags.length > 0).map((flags) => applyCommand(root, flags, report));
}

/** A target brings in all that it waits for, and one failure among that stops the apply. */
function creatableFirst(origins: readonly Origin[], failing: readonly Finding[]): Origin[] {
  if (origins.length === 0) return [];
  const fails = footprintOfFindings(failing);
  return origins.filter(({ kind, attribute }) => {
    if (kind !== 'computed' || !attribute) return false;
    const { node, evaluation } = attribute.instance.scope.module;
    const target = evaluation.graph.vertex(node, 'resource', attribute.instance.resource.address);
    return ![...evaluation.graph.closure([target])].some(({ id }) => fails.covers(id));
  });
}

function applyCommand(root: Root, flags: readonly string[], report: Report): string {
  const dir = report.result.workspace.repository.disk.label(root.dir);
  const declared = (root.varFiles ?? []).map((path) => ({ kind: 'file', path }) as const);
  const vars = [...declared, ...report.vars].flatMap((option) => {
    if (option.kind === 'file')
      return [`-var-file=${root.terragruntFile ? option.path : relative(root.dir, option.path)}`];
    return root.tree.module.variables.has(option.name) ? [`-var=${hiddenAssignment(option.name)}`] : [];
  });
  const [program, dirFlag] = root.terragruntFile ? ['terragrunt', '--working-dir'] : [programOf(root.engine), '-chdir'];
  return shellCommand([program, ...(dir === '.' ? [] : [`${dirFlag}=${dir}`]), 'apply', ...vars, ...flags]);
}

const failingByReport = new WeakMap<Report, Map<string, Finding[]>>();

function failingIn({ dir }: Root, report: Report): readonly Finding[] {
  let byRoot = failingByReport.get(report);
  if (!byRoot) {
    byRoot = new Map();
    for (const { finding } of allOutcomesOf(report)) {
      const findings = byRoot.get(finding.root.dir) ?? [];
      findings.push(finding);
      byRoot.set(finding.root.dir, findings);
    }
    failingByReport.set(report, byRoot);
  }
  return byRoot.get(dir) ?? [];
}

function upToUnknownKey(address: string): string {
  return /^(?:"(?:[^"\\]|\\.)*"|(?!\[\*\])[^"])*/.exec(address)?.[0] ?? address;
}

/** A target without keys matches nothing inside a repeated module, so such a module is targeted whole. */
function withAllInstances(address: string, tree: ModuleNode): string {
  const names = address.split('.');
  let node: ModuleNode | undefined = tree;
  for (let index = 0; names[index] === 'module'; index += 2) {
    node = node?.children.get(names[index + 1] ?? '');
    if (isRepeated(node?.call)) return names.slice(0, index + 2).join('.');
  }
  return address;
}

/** Many targets in one module become the module, unless something in it fails. */
function intoModules(targets: readonly string[], failing: readonly Finding[]): string[] {
  const moduleOf = (address: string): string | undefined => /^module\.[^.[]+/.exec(address)?.[0];
  const unique = [...new Set(targets)];
  const counts = new Map<string | undefined, number>();
  for (const module of unique.map(moduleOf)) counts.set(module, (counts.get(module) ?? 0) + 1);
  if (![...counts.values()].some((count) => count > MOST_TARGETS_IN_A_MODULE)) return unique;
  for (const { address } of failing) counts.delete(moduleOf(address));
  return unique.map((target) =>
    (counts.get(moduleOf(target)) ?? 0) > MOST_TARGETS_IN_A_MODULE ? (moduleOf(target) ?? target) : target,
  );
}

function withoutCovered(addresses: readonly string[]): string[] {
  const all = new Set(addresses);
  const isCovered = (address: string): boolean =>
    [...address.matchAll(/[.[]/g)].some(({ index }) => all.has(address.slice(0, index)));
  return [...all].filter((address) => !isCovered(address)).sort();
}
