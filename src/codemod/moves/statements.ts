import { addressSteps, type NamedStep } from '../../config/address-steps.ts';
import type { ModuleNode } from '../../config/model.ts';
import type { Expression } from '../../hcl/ast.ts';
import { type Address, type AddressStep, addressId } from '../../plan/address.ts';
import { number, text, type Value } from '../../plan/values/value.ts';

/** A `moved` block, with its addresses relative to the module that holds it. */
export interface Statement {
  /** The calls down to that module. It applies in each instance of them. */
  readonly within: readonly string[];
  readonly from: Address;
  readonly to: Address;
}

export const keyValue = (key: string | number | undefined): Value | undefined =>
  key === undefined ? undefined : typeof key === 'string' ? text(key) : number(key);

/** The `moved` blocks that a configuration already has. */
export function statementsIn(node: ModuleNode): Statement[] {
  const own = node.module.moved.flatMap(({ body }) => {
    const [from, to] = ['from', 'to'].map((name) => addressIn(body.attributes.get(name)?.value));
    return from && to ? [{ within: node.path.map((name) => `module.${name}`), from, to }] : [];
  });
  return [...own, ...[...node.children.values()].flatMap(statementsIn)];
}

export function addressIn(expression: Expression | undefined): Address | undefined {
  const rest: NamedStep[] = (expression && addressSteps(expression)) ?? [];
  const address: AddressStep[] = [];
  while (rest.length > 0) {
    const parts = rest.splice(0, rest[0]?.name === 'data' ? 3 : 2);
    address.push({ name: parts.map(({ name }) => name).join('.'), key: keyValue(parts.at(-1)?.key) });
  }
  return address.length > 0 ? address : undefined;
}

/** With no key on either side, it moves the whole block, and each instance keeps its key. */
export function movesWholeBlock({ from, to }: Statement): boolean {
  return !from.at(-1)?.key && !to.at(-1)?.key;
}

/** Where a statement takes an instance, if it applies to it. */
export function applyStatement(statement: Statement, address: Address): Address | undefined {
  const { within, from, to } = statement;
  if (!within.every((name, depth) => address[depth]?.name === name)) return undefined;
  if (!from.every(({ name }, depth) => address[within.length + depth]?.name === name)) return undefined;
  const end = within.length + from.length;
  const matched = address.slice(within.length, end);
  const [last, target] = [matched.at(-1), to.at(-1)];
  if (!last || !target) return undefined;
  const wholeBlock = movesWholeBlock(statement);
  const compared = wholeBlock ? matched.with(-1, { name: last.name, key: undefined }) : matched;
  if (addressId(compared) !== addressId(from)) return undefined;
  const moved = wholeBlock ? to.with(-1, { name: target.name, key: last.key }) : to;
  return [...address.slice(0, within.length), ...moved, ...address.slice(end)];
}

/**
 * Where Terraform takes an instance in the state before it plans. In whatever order they are written, a statement about
 * a part goes before one about the block or module around it.
 */
export function followStatements(statements: readonly Statement[], start: Address): Address {
  const depthOf = (statement: Statement): number =>
    2 * (statement.within.length + statement.from.length) + (movesWholeBlock(statement) ? 0 : 1);
  let address = start;
  const unused = new Set(statements);
  for (;;) {
    const steps = [...unused].flatMap((statement) => {
      const next = applyStatement(statement, address);
      return next ? { statement, next } : [];
    });
    const [step] = steps.sort((a, b) => depthOf(b.statement) - depthOf(a.statement));
    if (!step) return address;
    unused.delete(step.statement);
    address = step.next;
  }
}
