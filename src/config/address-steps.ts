import type { Expression } from '../hcl/ast.ts';
import { unwrap } from '../hcl/walk.ts';

export interface NamedStep {
  readonly name: string;
  readonly key: string | number | undefined;
}

/** The names in an address such as `module.a["x"].aws_vpc.main`, each with the key that follows it. */
export function addressSteps(expression: Expression): NamedStep[] | undefined {
  const steps: NamedStep[] = [];
  let key: NamedStep['key'];
  for (let node = unwrap(expression); ; node = node.object) {
    if (node.kind === 'variable') return [{ name: node.name, key }, ...steps];
    if (node.kind === 'member') {
      steps.unshift({ name: node.name, key });
      key = undefined;
    } else if (node.kind === 'index' && node.key.kind === 'literal' && isInstanceKey(node.key.value)) {
      key = node.key.value;
    } else {
      return undefined;
    }
  }
}

export function isInstanceKey(value: unknown): value is string | number {
  return typeof value === 'string' || typeof value === 'number';
}
