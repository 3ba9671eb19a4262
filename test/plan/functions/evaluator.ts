import { createCatalog } from '../../../src/catalog/catalog.ts';
import { parseTemplate } from '../../../src/hcl/parser.ts';
import { planRoot } from '../../../src/plan/check.ts';
import { evaluate } from '../../../src/plan/expressions/evaluate.ts';
import { isolate } from '../../../src/plan/scope.ts';
import { GIT, sandbox, THING } from '../../config/sandbox.ts';

/** Gives a function that evaluates an expression with some values in scope, in a repository of these files. */
export function evaluator(files = {}) {
  const root = sandbox({ ...GIT, 'main.tf': THING, ...files }).root();
  const [module] = planRoot(root, { catalog: createCatalog() }).evaluation.modules();
  return (source, values) =>
    evaluate(parseTemplate({ path: 'test', text: `\${${source}}` }), isolate(module.scope, Object.entries(values)));
}
