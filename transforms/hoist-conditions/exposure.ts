import { type Expression, type ModuleNode, referencesIn, traversalOf } from '../../src/codemod/api.ts';
import { definitionOf, startOf, whole } from '../shared/reading/subjects.ts';
import { argumentsOf, isCallTo, isLiteral } from '../shared/syntax.ts';
import { parsed } from '../shared/text.ts';

/** Whether a caller, or a resource, can make the keys of a collection unknown. */
export function mayLoseKeys(collection: Expression, node: ModuleNode, hasCallers: boolean): boolean {
  const pending = new Set(keySources(collection, node));
  for (const expression of pending) {
    for (const { root, steps } of referencesIn(expression)) {
      const name = String(steps[0]);
      const local = root === 'local' ? node.module.locals.get(name) : undefined;
      const isSettled =
        root === 'var' ? !hasCallers || isSwitch(parsed(`var.${name}`), node) : root === 'path' || root === 'terraform';
      if (local) pending.add(local.value);
      else if (!isSettled) return true;
    }
  }
  return false;
}

/** The parts of a collection's code that decide its keys. */
function keySources(collection: Expression, node: ModuleNode): Expression[] {
  const inner = definitionOf(collection, node);
  const ofAll = (parts: readonly Expression[]): Expression[] => parts.flatMap((part) => keySources(part, node));
  const { kind, path } = startOf(whole(inner, node));
  // Were the keys of a block's instances unknown, that block would fail first.
  if ((kind === 'resource' || kind === 'module') && path.length === 0) return [];
  if (inner.kind === 'object') return inner.items.map(({ key }) => key);
  if (inner.kind === 'conditional') return [inner.condition, ...ofAll([inner.whenTrue, inner.whenFalse])];
  if (isCallTo(inner, 'merge')) return ofAll(inner.args);
  const [keys, values] = argumentsOf(inner, 'zipmap');
  return keys && values?.kind === 'tuple' ? [keys] : [inner];
}

/** Made of boolean inputs alone, which callers are taken to know while planning. */
export function isSwitch(expression: Expression, node: ModuleNode): boolean {
  const inner = definitionOf(expression, node);
  if (inner.kind === 'unary') return isSwitch(inner.operand, node);
  if (inner.kind === 'binary') {
    return ['&&', '||'].includes(inner.operator) && isSwitch(inner.left, node) && isSwitch(inner.right, node);
  }
  const traversal = traversalOf(inner);
  const variable =
    traversal?.root === 'var' && traversal.steps.length === 1 && node.module.variables.get(String(traversal.steps[0]));
  if (!variable || variable.body.attributes.has('sensitive')) return false;
  const [type, fallback] = ['type', 'default'].map((name) => variable.body.attributes.get(name)?.value);
  // A switch that defaults to null is harmless in a loop over nothing, and an error outside it.
  if (fallback && isLiteral(fallback, null)) return false;
  return type
    ? traversalOf(type)?.root === 'bool'
    : fallback?.kind === 'literal' && typeof fallback.value === 'boolean';
}
