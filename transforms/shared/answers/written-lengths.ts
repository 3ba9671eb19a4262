import { type Edit, type Expression, type ModuleNode, textOf } from '../../../src/codemod/api.ts';
import { definitionOf, startOf, whole } from '../reading/subjects.ts';
import { explainOnce } from '../surroundings.ts';
import { parsed } from '../text.ts';

/** Nothing fails where a module's output outgrows a number that stands for its length, so a comment ties the two. */
export function explainWrittenLength(length: string, list: Expression, node: ModuleNode): Edit[] {
  const written = parsed(length);
  const isNumber = written.kind === 'literal' && typeof written.value === 'number';
  return isNumber && startOf(whole(definitionOf(list, node), node)).kind === 'module'
    ? explainOnce(list, node.module, `The number is the length of ${textOf(list)}. Keep the two in step.`)
    : [];
}
