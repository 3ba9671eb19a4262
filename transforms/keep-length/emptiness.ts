import {
  type Context,
  type Expression,
  type Finding,
  type ModuleNode,
  type Proposal,
  replace,
  textOf,
} from '../../src/codemod/api.ts';
import { testsOf } from '../shared/answers/tests.ts';
import { isInCount } from '../shared/reading/choices.ts';
import { isAlikeWhereLinked } from '../shared/reading/linked-files.ts';
import { mayHoldSecret } from '../shared/reading/secrets.ts';
import { definitionOf } from '../shared/reading/subjects.ts';
import { isTried, parentOf } from '../shared/surroundings.ts';
import { argumentsOf, isLiteral } from '../shared/syntax.ts';

/** These give an empty result just for an empty argument. */
const KEEP_EMPTINESS = ['distinct', 'toset', 'sort', 'tolist'];

/** Whether a list is empty does not hang on its duplicates, so a test of that can look at the list before they go. */
export function* testEmptinessEarlier(finding: Finding, context: Context): Iterable<Proposal> {
  for (const { question, expression, subject, node } of testsOf(finding, context)) {
    const source =
      question.about === 'length' && isComparedWithZero(expression, node) ? sourceOf(subject, node) : undefined;
    // `distinct` fails on a map or a string, where `length` does not.
    if (!source || isTried(expression, node.module) || !isAlikeWhereLinked(subject, node, context)) continue;
    // `distinct` passes the mark of an element on to the length.
    if (!isInCount(expression, node) && mayHoldSecret(source, node, context)) continue;
    yield {
      title: 'test whether the list is empty before its duplicates go',
      edits: [replace(subject, textOf(source))],
    };
  }
}

function isComparedWithZero(length: Expression, { module }: ModuleNode): boolean {
  const parent = parentOf(length, module);
  return parent?.kind === 'binary' && ['>', '==', '!='].includes(parent.operator) && isLiteral(parent.right, 0);
}

function sourceOf(list: Expression, node: ModuleNode): Expression | undefined {
  const [inner] = argumentsOf(definitionOf(list, node), ...KEEP_EMPTINESS);
  return inner && (sourceOf(inner, node) ?? inner);
}
