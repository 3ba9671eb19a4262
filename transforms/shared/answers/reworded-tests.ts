import { type Context, type Edit, type Finding, textOf } from '../../../src/codemod/api.ts';
import { whole } from '../reading/subjects.ts';
import { Answers } from './answers.ts';
import { answerInPlace, earliest, type Test, testsOf } from './tests.ts';

/**
 * Rewords the chosen tests of a finding within their own modules. Where the new wording no longer refers to the
 * value, the block would not wait for it either, so a second variant keeps the reference.
 */
export function* rewordedTests(
  finding: Finding,
  context: Context,
  isChosen: (test: Test) => boolean,
): Iterable<Edit[]> {
  const answered = earliest(
    testsOf(finding, context)
      .filter(isChosen)
      .flatMap((test) => {
        const answer = new Answers(context).better(test.question, whole(test.subject, test.node));
        return answer === undefined ? [] : [{ test, answer }];
      }),
  );
  if (answered.length === 0) return;
  yield answered.map(({ test, answer }) => answerInPlace(test, answer));
  yield answered.map(({ test, answer }) => answerInPlace(test, `[${answer}, ${textOf(test.subject)}][0]`));
}
