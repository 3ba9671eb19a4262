import type { Engine, RepositoryFiles } from '../../config/model.ts';
import type { Call, Expression, Source } from '../../hcl/ast.ts';
import { parseTemplate } from '../../hcl/parser.ts';
import { HclSyntaxError } from '../../hcl/syntax-error.ts';
import { TextMemo } from '../../text-memo.ts';
import type { CallContext } from '../functions/context.ts';
import { isolate, type Scope } from '../scope.ts';
import { Invalid } from '../values/invalid.ts';
import { term } from '../values/pending.ts';
import type { Type } from '../values/types.ts';
import { text, type Value } from '../values/value.ts';
import { evaluate } from './evaluate.ts';

/** The evaluator as a function sees it from one call. */
export class CallSite implements CallContext {
  readonly #call: Call;
  readonly #scope: Scope;

  constructor(call: Call, scope: Scope) {
    this.#call = call;
    this.#scope = scope;
  }

  get engine(): Engine {
    return this.#scope.module.evaluation.root.engine;
  }

  get files(): RepositoryFiles {
    return this.#scope.module.evaluation.root.files;
  }

  get workingDir(): string {
    return this.#scope.module.evaluation.root.tree.module.dir;
  }

  render(template: Source, variables: ReadonlyMap<string, Value>): Value {
    return evaluate(parsedTemplate(template), isolate(this.#scope, variables));
  }

  impure(name: string, type: Type): Value {
    const { module } = this.#scope;
    if (module.evaluation.world.kind !== 'first-plan') return term(name, [text(module.id)], type, { notNull: true });
    const origin = { kind: 'impure', subject: `${name}()`, at: this.#call } as const;
    return { kind: 'unknown', type, notNull: true, certain: true, trace: { origin, from: [] } };
  }

  noteMissing(path: string): void {
    const { evaluation, node } = this.#scope.module;
    evaluation.missingFiles.set(path, { call: this.#call, node });
  }

  spend(elements: number): void {
    this.#scope.module.evaluation.spend(elements, this.#call);
  }
}

const REMEMBERED_CHARACTERS = 2 ** 20;
const templates = new TextMemo<Expression>(REMEMBERED_CHARACTERS);

function parsedTemplate(template: Source): Expression {
  const { path, text: content } = template;
  const known = templates.get(path);
  if (known?.source.text === content) return known;
  try {
    return templates.set(path, parseTemplate(template), content.length);
  } catch (error) {
    throw error instanceof HclSyntaxError ? new Invalid(`the template is not valid: ${error.summary}`) : error;
  }
}
