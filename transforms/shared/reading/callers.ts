import type { Context } from '../../../src/codemod/api.ts';
import { placesOf } from './first-plans.ts';
import { sourcesOf, type ValueSource } from './sources.ts';
import type { Subject } from './subjects.ts';

/** Bounds the search, as two calls of one module may each be given an output of the other. */
const MOST_VARIABLES = 200;

/** As `sourcesOf`, and on through a module's variables to what each call in sight passes. A root's variables remain. */
export function sourcesInSight(subject: Subject, context: Context): ValueSource[] {
  let variables = 0;
  const follow = (start: Subject): ValueSource[] =>
    sourcesOf(start, context).flatMap((source) => {
      if (source.kind !== 'variable') return source;
      if (variables++ > MOST_VARIABLES) return { kind: 'unsure' };
      const { name, block, path } = source;
      return placesOf(source.node.module, context).flatMap(({ node }) => {
        const passed = node.call?.body.attributes.get(name)?.value;
        const expression = passed ?? block.body.attributes.get('default')?.value;
        return node.parent && expression ? follow({ expression, path, node: passed ? node.parent : node }) : source;
      });
    });
  return follow(subject);
}
