import type { Module, ModuleNode, Root } from '../../config/model.ts';
import { parsed } from '../../config/parse.ts';
import { isOutOfSight } from '../../config/tree.ts';
import type { Workspace } from '../../config/workspace.ts';
import type { Block, Expression } from '../../hcl/ast.ts';
import { textOf } from '../../hcl/edits.ts';
import { addressId, formatAddress } from '../../plan/address.ts';
import { errorsOf, type Plan } from '../../plan/check.ts';
import { waitOfCall } from '../../plan/deferral.ts';
import type { Evaluation } from '../../plan/evaluation.ts';
import type { Finding } from '../../plan/finding.ts';
import { Graph } from '../../plan/graph.ts';
import { edgesOnlyOf, type Impact } from '../../plan/impact/impact.ts';
import { addressIn, applyStatement, statementsIn } from '../moves/statements.ts';
import type { Comparison, Move } from './compare.ts';
import { blockOf, coversError, hasError, type Item } from './snapshot.ts';

/** Each function gives what a rewrite would do wrong, as in "make X fail", or undefined. */

export function newFailure(before: Plan, after: Plan, deployed: Evaluation, { order }: Impact): string | undefined {
  // A blocked finding may be of either severity once it can be seen.
  const gravity = ({ severity, blocked }: Finding): number => (severity === 'error' || blocked ? 2 : 1);
  const worst = new Map<string, number>();
  for (const old of before.findings)
    worst.set(old.staticAddress, Math.max(gravity(old), worst.get(old.staticAddress) ?? 0));
  const added = after.findings.find(
    (now) => !now.blocked && gravity(now) > (worst.get(now.staticAddress) ?? 0) && !wasDeferredFromAbove(now, before),
  );
  if (added) return `make ${added.address} fail`;
  const known = (label: string): boolean =>
    !coversError(order, label) ||
    before.evaluation.errors.has(label) ||
    errorsOf(before, order).has(label) ||
    hasError(deployed, label);
  const [label, error] = [...after.evaluation.errors].find(([name]) => !known(name)) ?? [];
  return error && `break ${label} (${error.message})`;
}

/** A module out of sight gets a warning for a `depends_on` of its own, though that of a call around it did the same. */
function wasDeferredFromAbove({ notInstalled, argument }: Finding, { evaluation }: Plan): boolean {
  if (notInstalled?.origin !== 'absent' || argument !== notInstalled.call?.body.attributes.get('depends_on'))
    return false;
  let node: ModuleNode | undefined = evaluation.root.tree;
  for (const name of notInstalled.path) {
    if (node && waitOfCall(evaluation, node)) return true;
    node = node?.children.get(name);
  }
  return false;
}

export function replacedUnseenModule(before: ModuleNode, after: ModuleNode): string | undefined {
  if (isOutOfSight(before)) {
    return isOutOfSight(after)
      ? undefined
      : `change the source of ${before.prefix.slice(0, -1)}, which is not installed`;
  }
  for (const [name, child] of before.children) {
    const now = after.children.get(name);
    const effect = now && replacedUnseenModule(child, now);
    if (effect) return effect;
  }
  return undefined;
}

export function brokenReference(before: Root, after: Root, { rewired, order }: Impact): string | undefined {
  const [was, is] = [Graph.of(before.tree), Graph.of(after.tree)];
  const end = was.vertex(before.tree, 'end');
  // A new cycle takes an edge that a rewritten vertex did not have, and all else on it waits for that vertex.
  const gaining = rewired?.filter(([old, now]) => edgesOnlyOf(is, now, was, old).length > 0).map(([, now]) => now);
  const cycle = is.findCycle(gaining ?? [is.vertex(after.tree, 'end')], order.covers);
  if (cycle && !was.findCycle([end], order.covers) && !was.findCycle([end])) return `make a cycle through ${cycle.id}`;
  const isNew = (name: string): boolean => !was.undeclared.has(name);
  if ([...is.undeclared].some(isNew)) was.closure([end]);
  const undeclared = [...is.undeclared].find(isNew);
  return undeclared && `refer to ${undeclared}, which is not declared`;
}

export function narrowedInterface(before: Module, after: Module): string | undefined {
  const contract = (variable: Block | undefined): string =>
    ['type', 'default', 'nullable']
      .map((name) => variable?.body.attributes.get(name)?.value)
      .map((value) => value && textOf(value).replace(/\s/g, ''))
      .join();
  for (const [name, variable] of before.variables) {
    const now = after.variables.get(name);
    if (!now || contract(now) !== contract(variable)) return `change the variable "${name}" of a library`;
  }
  const required = [...after.variables].find(
    ([name, { body }]) => !before.variables.has(name) && !body.attributes.has('default'),
  );
  return required && `add the required variable "${required[0]}" to a library`;
}

export function lostComment(before: Workspace, after: Workspace, paths: readonly string[]): string | undefined {
  const comments = (workspace: Workspace, path: string): string[] => {
    const source = workspace.source(path);
    return source ? parsed(source).comments.map((comment) => textOf(comment).trim()) : [];
  };
  const kept = new Set(paths.flatMap((path) => comments(after, path)));
  const isLost = paths.some((path) => comments(before, path).some((comment) => !kept.has(comment)));
  return isLost ? 'lose a comment' : undefined;
}

/** Terraform refuses a `moved` block whose `from` is declared. */
export function movedAway(tree: ModuleNode, moves: readonly Move[]): string | undefined {
  const statements = moves.length > 0 ? statementsIn(tree) : [];
  const leaves = ({ address }: Item): boolean => statements.some((statement) => applyStatement(statement, address));
  const taken = moves.find(({ before, after }) => leaves(after) && !leaves(before));
  return taken && `declare ${formatAddress(taken.after.address)}, which a moved block leads away from`;
}

/** An `import` block names its target by key, and fails the plan once no instance has that key. */
export function strandedImport({ imports }: Module, comparisons: readonly Comparison[]): string | undefined {
  const namesIn = (address: Expression | undefined): string => {
    if (address?.kind === 'index') return namesIn(address.object);
    if (address?.kind === 'member') return `${namesIn(address.object)}${address.name}.`;
    return address?.kind === 'variable' ? `${address.name}.` : '';
  };
  const staysPut = (target: Expression | undefined): boolean => {
    const id = addressId(addressIn(target) ?? []);
    return comparisons.every(({ before, after }) =>
      [before, after].every(({ snapshot }) => addressId(snapshot.get(id)?.address ?? []) === id && id !== ''),
    );
  };
  const targets = imports
    .map(({ body }) => body.attributes.get('to')?.value)
    .filter((target) => !staysPut(target))
    .map(namesIn);
  const moved = comparisons
    .flatMap(({ moves }) => moves)
    .map(({ before }) => blockOf(before))
    .find((block) => targets.some((target) => target.startsWith(`${block}.`)));
  return moved && `change the keys of ${moved}, which an import block names`;
}
