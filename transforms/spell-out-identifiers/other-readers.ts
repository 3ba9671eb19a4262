// What a value that is known sooner does to the code that shares it.
import {
  type Context,
  type Expression,
  type Member,
  type ModuleNode,
  modulePrefix,
  type Resource,
  referencesIn,
} from '../../src/codemod/api.ts';
import { placesOf } from '../shared/reading/first-plans.ts';
import { nodesAround } from '../shared/surroundings.ts';

/** A read of a computed attribute, in code that may be edited, whose value follows from what is configured. */
export interface Read {
  readonly expression: Member;
  readonly node: ModuleNode;
  readonly resource: Resource;
  readonly formula: Expression;
}

/** An id that turns unknown is how Terraform comes to replace what hangs on a resource along with it. */
export function notesOnOtherReaders(reads: readonly Read[], context: Context): string[] {
  return reads.flatMap((read) => {
    const name = sharedNameOf(read, context);
    const { address } = read.resource;
    return name
      ? [
          `What reads ${name} no longer changes when ${address} is replaced under the same name. Give it replace_triggered_by if it must.`,
        ]
      : [];
  });
}

/** The formula's data sources are deferred in a call with `depends_on`, and the value is then unknown though it exists. */
export function assumptionOnWaitingCallers(reads: readonly Read[], context: Context): string | undefined {
  const waits = (node: ModuleNode | undefined): boolean =>
    node?.call !== undefined && (node.call.body.attributes.has('depends_on') || waits(node.parent));
  const waiting = reads
    .filter(({ formula }) => referencesIn(formula).some(({ root }) => root === 'data'))
    .flatMap(({ node }) => placesOf(node.module, context).map((place) => place.node))
    .find((other) => waits(other) && !reads.some(({ node }) => node === other));
  const call = waiting && modulePrefix(waiting).slice(0, -1);
  return (
    call &&
    `nothing is replaced when the value turns unknown in ${call}, whose depends_on defers the data sources that it now needs`
  );
}

/** The output or local that holds the read, if it has more than one user. */
function sharedNameOf({ expression, node }: Read, context: Context): string | undefined {
  const around = nodesAround(expression, node.module);
  const block = around.findLast((outer) => outer.kind === 'block');
  const attribute = around.findLast((outer) => outer.kind === 'attribute');
  const kind = block?.type === 'output' ? 'output' : block?.type === 'locals' ? 'local' : undefined;
  const name = kind === 'output' ? block?.labels[0] : attribute?.name;
  if (!kind || name === undefined) return undefined;
  const users = placesOf(node.module, context).flatMap(({ node: place, evaluation: { graph } }) =>
    graph.users(graph.vertex(place, kind, name)).filter((user) => user.kind !== 'end'),
  );
  return users.length > 1 ? `${kind}.${name}` : undefined;
}
