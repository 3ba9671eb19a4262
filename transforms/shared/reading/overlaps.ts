import type { Context, Expression, ModuleNode, Resource } from '../../../src/codemod/api.ts';
import { argumentsOf } from '../syntax.ts';
import { sourcesInSight } from './callers.ts';
import { namesBehind, placesOf } from './first-plans.ts';
import { ownerName } from './owners.ts';
import { definitionOf, type Subject } from './subjects.ts';

const READS_OTHER_STATE = new Set(['terraform_remote_state', 'tfe_outputs']);

interface Holder {
  readonly node: ModuleNode;
  readonly resource: Resource;
}

/**
 * Whether a value that is known today may be an identifier of one of the owners for other inputs: by a reference to it,
 * or as one of the many things that a data source finds.
 */
export function mayHoldIdentifierOf(owners: readonly string[], subject: Subject, context: Context): boolean {
  const { catalog } = context.plan.evaluation;
  return resourcesBehind(subject, context).some(({ node, resource }) =>
    resource.mode === 'data'
      ? subject.path.length > 0 &&
        !READS_OTHER_STATE.has(resource.type) &&
        !catalog.dataSource(resource.type).safeToReadEarly
      : owners.some((owner) => owner.startsWith(ownerName(node, resource))),
  );
}

function resourcesBehind(subject: Subject, context: Context): Holder[] {
  const [compacted] = argumentsOf(definitionOf(subject.expression, subject.node), 'compact');
  if (compacted) return resourcesBehind({ ...subject, expression: compacted }, context);
  const readBy = (code: Expression, module: ModuleNode): Holder[] =>
    placesOf(module.module, context)
      .filter(({ node }) => node === module)
      .flatMap((place) => namesBehind([code], place))
      .flatMap(({ node, resource }) => (resource ? { node, resource } : []));
  return sourcesInSight(subject, context).flatMap((source) => {
    // A look-up of one thing is taken to be of something that was there before.
    if (source.kind === 'resource') return source.resource.mode === 'managed' ? source : [];
    if (source.kind === 'expression')
      return source.expression.kind === 'literal' ? [] : readBy(source.expression, source.node);
    return source.kind === 'unsure' ? readBy(subject.expression, subject.node) : [];
  });
}
