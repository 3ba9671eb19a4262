import {
  type AttributeFact,
  type Context,
  type Expression,
  localProviderName,
  type Member,
  type ModuleNode,
  type Resource,
} from '../../src/codemod/api.ts';
import { repetitionOf } from '../shared/blocks.ts';
import { sourcesInSight } from '../shared/reading/callers.ts';
import { EVERY, stepsOfSplat } from '../shared/reading/paths.ts';
import { type Subject, whole } from '../shared/reading/subjects.ts';
import { nodesAround } from '../shared/surroundings.ts';
import { isLiteral } from '../shared/syntax.ts';

/**
 * Whether the formula that fits one resource fits all that the attribute may be read from: a table or a variable may
 * give another object for other inputs. An argument that is null today may be set by those too.
 */
export function fitsEveryHolder(
  { requires = [], forbids = [] }: AttributeFact,
  model: Resource,
  read: Member,
  node: ModuleNode,
  context: Context,
): boolean {
  const isAlike = (other: Resource): boolean => {
    const { attributes } = other.block.body;
    const isUnset = (name: string): boolean => {
      const value = attributes.get(name)?.value;
      return value === undefined || isLiteral(value, null);
    };
    const isOfOneKind =
      other.mode === model.mode && other.type === model.type && localProviderName(other) === localProviderName(model);
    return isOfOneKind && !requires.some(isUnset) && forbids.every(isUnset);
  };
  if (!isAlike(model)) return false;
  return sourcesInSight(holderOf(read.object, node), context).every((source) => {
    // Where the code does not show it, the proof has the holders of today's inputs and of its samples.
    if (source.kind === 'unsure' || source.kind === 'missing') return true;
    if (source.kind === 'expression') return hasNoAttributes(source.expression);
    if (source.kind !== 'resource') return false;
    return source.path.length === (repetitionOf(source.resource.block) ? 1 : 0) && isAlike(source.resource);
  });
}

/** Reading one fails there, before the fix and after it. */
function hasNoAttributes(value: Expression): boolean {
  return isLiteral(value, null) || (value.kind === 'object' && value.items.length === 0);
}

function holderOf(object: Expression, node: ModuleNode): Subject {
  const steps = stepsOfSplat(object);
  const splat = steps && nodesAround(object, node.module).find((outer) => outer.kind === 'splat');
  return splat ? { expression: splat.collection, path: [EVERY, ...steps], node } : whole(object, node);
}
