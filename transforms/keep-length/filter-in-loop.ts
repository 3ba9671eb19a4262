import { type Context, insertAfter, type Proposal, remove, replace, type Step, textOf } from '../../src/codemod/api.ts';
import { Companions } from '../shared/answers/companions.ts';
import { isText } from '../shared/reading/guarantees.ts';
import { isAlikeWhereLinked } from '../shared/reading/linked-files.ts';
import { whole } from '../shared/reading/subjects.ts';
import { mayTellTypesWhereOff } from '../shared/reading/switched-off.ts';
import { argumentsOf } from '../shared/syntax.ts';
import { either } from '../shared/text.ts';

/** `compact` around a loop, as a condition of that loop which does not need the values. */
export function* filterInLoop({ expression: call, scope }: Step, context: Context): Iterable<Proposal> {
  const { node } = scope.module;
  const [loop] = argumentsOf(call, 'compact');
  if (call.kind !== 'call' || loop?.kind !== 'for' || loop.key) return;
  const element = whole(loop.value, node);
  // `compact` turns any other element into text.
  if (!isText(element, context) || !isAlikeWhereLinked(call, node, context)) return;
  const companions = new Companions(context);
  const answer = companions.answers.better({ about: 'filled' }, element);
  if (answer === undefined) return;

  const { condition } = loop;
  const filter = condition
    ? replace(condition, either(textOf(condition), answer, 'false'))
    : insertAfter(loop.value, ` if ${answer}`);
  const title = 'ask each element whether it is there, in place of `compact`';
  const { source, start, end } = call;
  const bare = [remove({ source, start, end: loop.start }), remove({ source, start: loop.end, end })];
  const asList = [replace({ source, start, end: start + call.name.length }, 'tolist')];
  for (const edits of mayTellTypesWhereOff(node, context) ? [asList] : [bare, asList]) {
    yield companions.addedTo({ title, edits: [...edits, filter] });
  }
}
