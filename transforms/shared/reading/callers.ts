import type { Context, ModuleNode } from '../../../src/codemod/api.ts';
import { placesOf } from './first-plans.ts';
import { sourcesOf, type ValueSource } from './sources.ts';
import type { Subject } from './subjects.ts';

export type VariableSource = Extract<ValueSource, { kind: 'variable' }>;

/** Bounds the search, as two calls of one module may each be given an output of the other. */
const MOST_VARIABLES = 200;

/** As `sourcesOf`, and on through a module's variables to what each call in sight passes. A root's variables remain. */
export function sourcesInSight(subject: Subject, context: Context): ValueSource[] {
  let variables = 0;
  const follow = (start: Subject): ValueSource[] =>
    sourcesOf(start, context).flatMap((source) => {
      if (source.kind !== 'variable') return source;
      if (variables++ > MOST_VARIABLES) return { kind: 'unsure' };
      return placesOf(source.node.module, context).flatMap(({ node }) => {
        const given = givenTo(source, node);
        return given ? follow(given) : source;
      });
    });
  return follow(subject);
}

/** What one call passes for a variable, or else the default. Undefined in a root, which has no call. */
export function givenTo({ name, block, path }: VariableSource, node: ModuleNode): Subject | undefined {
  const passed = node.call?.body.attributes.get(name)?.value;
  const expression = passed ?? block.body.attributes.get('default')?.value;
  return node.parent && expression ? { expression, path, node: passed ? node.parent : node } : undefined;
}
