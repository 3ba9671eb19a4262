import {
  type Context,
  type Expression,
  freeVariables,
  freshName,
  type ModuleNode,
  operand,
  textOf,
  unwrap,
} from '../../../src/codemod/api.ts';
import { instanceReadOf } from '../reading/choices.ts';
import { declarationAt } from '../reading/declarations.ts';
import { valuesOf } from '../reading/first-plans.ts';
import { isText, keyAsText } from '../reading/guarantees.ts';
import { EVERY, isFixed, keyOf, keyText, stepsText } from '../reading/paths.ts';
import { mayBeSecret, mayHoldSecret } from '../reading/secrets.ts';
import { sourcesOf } from '../reading/sources.ts';
import { startOf, whole } from '../reading/subjects.ts';
import { isLiteral } from '../syntax.ts';
import { either, parsed } from '../text.ts';
import { Failures } from './failures.ts';
import { MAPPINGS, type Shape, type Shapes } from './shapes.ts';

/** `owner[step]`. `key` is the step as an argument of `lookup`. */
interface Step {
  readonly owner: Expression;
  readonly step: string | number | Expression;
  readonly key: string;
  readonly isText: boolean;
}

/** Says what `try` and `can` say, with functions that keep what is known of a value. Undefined where that is not sure. */
export class Fallbacks {
  readonly #shapes: Shapes;
  readonly #failures: Failures;
  readonly #node: ModuleNode;
  readonly #context: Context;

  constructor(node: ModuleNode, context: Context, shapes: Shapes) {
    this.#node = node;
    this.#context = context;
    this.#shapes = shapes;
    this.#failures = new Failures(this.#shapes, node, context);
  }

  /** The first of the arguments that does not fail. */
  first([tried, ...others]: readonly Expression[]): string | undefined {
    if (!tried) return undefined;
    if (others.length === 0 || this.#failures.cannotFail(tried)) return textOf(tried);
    const last = others.at(-1);
    const fallback = this.first(others) ?? `try(${others.map(textOf).join(', ')})`;
    // A lookup evaluates its default even where it does not need it.
    const isSafe = others.some((other) => this.#failures.cannotFail(other));
    return last && this.#orElse(tried, fallback, isSafe ? last : undefined);
  }

  /** Whether the argument does not fail. */
  succeeds(wrapped: Expression): string | undefined {
    const tried = unwrap(wrapped);
    const read = instanceReadOf(tried, this.#node, this.#context);
    if (read) return read.exists ?? read.isSet;
    const step = this.#lastStep(tried);
    if (!step)
      return this.#failures.cannotFail(tried) ? 'true' : (this.#failures.guardOf(tried) ?? this.#hasKey(tried));
    const test = `contains(keys(${textOf(step.owner)}), ${step.key})`;
    const isOnly = (...shapes: Shape[]): boolean =>
      this.#failures.cannotFail(step.owner) && this.#shapes.isOnly(whole(step.owner, this.#node), ...shapes);
    const isSet = `${operand(step.owner, '!=')} != null`;
    const guarded = (answer: string): string => (isOnly(...MAPPINGS, 'list') ? answer : either(isSet, answer, 'false'));
    if (typeof step.step === 'number' && isOnly('list', 'null'))
      return guarded(`length(${textOf(step.owner)}) > ${step.key}`);
    if (step.isText && isOnly(...MAPPINGS)) return test;
    if (step.isText && isOnly(...MAPPINGS, 'null')) {
      if (this.#isSecret(step.owner)) return `contains(keys(merge({}, ${textOf(step.owner)})), ${step.key})`;
      return guarded(isFixed(step.step) && this.#failures.isThere(tried, step.owner) ? 'true' : test);
    }
    // Any other value has no attributes, and no keys either.
    return tried.kind === 'member' ? `try(${test}, false)` : this.#hasKey(tried);
  }

  /** For an index into a map whose key may fail, be null or be a number. */
  #hasKey(tried: Expression): string | undefined {
    if (tried.kind !== 'index' || !this.#shapes.isOnly(whole(tried.object, this.#node), ...MAPPINGS, 'null'))
      return undefined;
    // `contains` passes on the mark of the key, which `can` drops.
    if (mayBeSecret(whole(tried.key, this.#node), this.#context)) return undefined;
    const key = keyAsText(tried.key, this.#node, this.#context);
    return `try(contains(keys(${textOf(tried.object)}), ${key}), false)`;
  }

  /** `last` is the final fallback, if all of them can be evaluated without harm. */
  #orElse(wrapped: Expression, fallback: string, last: Expression | undefined): string | undefined {
    const tried = unwrap(wrapped);
    const read = instanceReadOf(tried, this.#node, this.#context);
    if (read?.exists) {
      if (this.#unifies(tried, fallback)) return either(read.exists, textOf(tried), fallback);
      const attribute = stepsText(read.steps);
      const key = read.instance.slice(read.block.length + 1, -1);
      if (!last) return undefined;
      if (key === '0') return `concat(${read.block}[*]${attribute}, [${fallback}])[0]`;
      const byKey = `{ for key, instance in ${read.block} : key => instance${attribute} }`;
      return read.exists.startsWith('try(') ? undefined : `lookup(${byKey}, ${key}, ${fallback})`;
    }
    const step = this.#lastStep(tried) ?? this.#guardedStep(tried);
    if (!step && tried.kind === 'index') return last && this.#byFilter(tried, fallback);
    if (!step) {
      const guard = this.#failures.guardOf(tried);
      // A conditional has nothing to convert among strings.
      return guard &&
        isText({ expression: tried, path: [EVERY], node: this.#node }, this.#context) &&
        /^(null|\[\]|\{\})$/.test(fallback)
        ? either(guard, textOf(tried), fallback)
        : undefined;
    }
    if (!last) return undefined;
    const owner = whole(step.owner, this.#node);
    if (step.step === 0 && this.#failures.cannotFail(step.owner) && this.#shapes.isOnly(owner, 'list', 'null')) {
      const list = textOf(step.owner);
      return `concat(${this.#shapes.isOnly(owner, 'list') ? list : either(`${operand(step.owner, '!=')} != null`, list, '[]')}, [${fallback}])[0]`;
    }
    const isThere = isFixed(step.step) && this.#failures.isThere(tried, step.owner);
    const converts = this.#shapes.of(owner).has('map') && !isThere;
    if (converts && !this.#fitsElements(step.owner, fallback, last))
      return tried.kind === 'index' ? this.#byFilter(tried, fallback) : undefined;
    // An index into an object drops the mark of its key, and a `lookup` keeps it.
    if (!isFixed(step.step) && mayBeSecret(whole(step.step, this.#node), this.#context)) return undefined;
    if (!isThere && !this.#fitsUnified(last)) return undefined;
    const lookup = (map: string): string => `lookup(${map}, ${step.key}, ${fallback})`;

    if (!this.#failures.cannotFail(step.owner)) {
      const map = this.#shapes.isOnly(owner, ...MAPPINGS, 'missing')
        ? this.#orElse(step.owner, '{}', parsed('{}'))
        : undefined;
      return map && lookup(map);
    }
    if (this.#shapes.isOnly(owner, ...MAPPINGS)) return lookup(textOf(step.owner));
    if (!this.#shapes.isOnly(owner, ...MAPPINGS, 'null')) return undefined;
    const isSet = `${operand(step.owner, '!=')} != null`;
    if (isThere && this.#unifies(tried, fallback) && !this.#isSecret(step.owner))
      return either(isSet, textOf(tried), fallback);
    // `merge` takes null for an empty object.
    return lookup(`merge({}, ${textOf(step.owner)})`);
  }

  /** A comparison with null is sensitive, or ephemeral, if any part of the owner is. */
  #isSecret(owner: Expression): boolean {
    const compared = valuesOf(parsed(`${operand(owner, '!=')} != null`), this.#node, this.#context);
    return compared.some(({ sensitive }) => sensitive) || mayHoldSecret(owner, this.#node, this.#context);
  }

  /** Splits `owner.name` or `owner[key]`, unless the owner is a mere namespace or the key may fail. */
  #lastStep(tried: Expression): Step | undefined {
    if (tried.kind !== 'member' && tried.kind !== 'index') return undefined;
    if (startOf(whole(tried, this.#node)).path.length === 0 || instanceReadOf(tried, this.#node, this.#context))
      return undefined;
    const step = tried.kind === 'member' ? tried.name : keyOf(tried.key);
    const isSafe =
      isFixed(step) || (this.#failures.cannotFail(step) && this.#shapes.isOnly(whole(step, this.#node), 'primitive'));
    const isText = isFixed(step) ? typeof step === 'string' : step.kind === 'template' || textOf(step) === 'each.key';
    return isSafe ? { owner: tried.object, step, key: keyText(step), isText } : undefined;
  }

  /** A `lookup` fails on a key that is null or no string, so that becomes "", where the owner is sure to lack it. */
  #guardedStep(tried: Expression): Step | undefined {
    if (tried.kind !== 'index' || !this.#failures.cannotFail(tried.key)) return undefined;
    const { object: owner, key: step } = tried;
    if (!this.#shapes.isOnly({ expression: owner, path: [''], node: this.#node }, 'missing')) return undefined;
    const key = isText(whole(step, this.#node), this.#context)
      ? either(`${operand(step, '!=')} != null`, textOf(step), '""')
      : `try(format("%s", ${textOf(step)}), "")`;
    return { owner, step, key, isText: true };
  }

  /** The same for a map with any keys. */
  #byFilter(tried: Extract<Expression, { kind: 'index' }>, fallback: string): string | undefined {
    const [owner, key] = [whole(tried.object, this.#node), whole(tried.key, this.#node)];
    const isSafe = [tried.object, tried.key].every((part) => this.#failures.cannotFail(part));
    if (!isSafe || !isText(key, this.#context) || !this.#shapes.isOnly(owner, ...MAPPINGS, 'null')) return undefined;
    // A filter passes the mark of a secret on to the fallback too.
    if ([owner, key].some((part) => mayBeSecret(part, this.#context))) return undefined;
    const map = this.#shapes.isOnly(owner, ...MAPPINGS) ? textOf(tried.object) : `merge({}, ${textOf(tried.object)})`;
    const taken = new Set(freeVariables(tried.key).map(({ name }) => name));
    const [name, value] = ['key', 'value'].map((wanted) => freshName(wanted, (other) => taken.has(other)));
    return `concat([for ${name}, ${value} in ${map} : ${value} if ${name} == ${operand(tried.key, '==')}], [${fallback}])[0]`;
  }

  /** Whether a conditional gives the value as it is, and the fallback as good as it is. */
  #unifies(value: Expression, fallback: string): boolean {
    const written = parsed(fallback);
    if (isLiteral(written, null)) return true;
    return sourcesOf(whole(value, this.#node), this.#context).every((source) => {
      if (source.kind === 'variable') return fits(written, declarationAt(source.block, source.path).kind);
      return source.kind === 'resource' && fits(written, source.fact?.type?.replace(/\(.*/s, '') ?? 'any');
    });
  }

  /** A conditional makes a map of objects that differ, if their values have one type. */
  #fitsUnified(last: Expression): boolean {
    const [own] = this.#shapes.of(whole(last, this.#node));
    const { unified } = this.#shapes;
    const namesIn = ({ expression }: (typeof unified)[number]): string[] =>
      expression.kind === 'object' ? expression.items.map(({ key }) => textOf(key)).sort() : [];
    if (new Set(unified.map((object) => namesIn(object).join())).size < 2) return true;
    return unified.every(({ expression, node }) => {
      const elements = this.#shapes.of({ expression, path: [EVERY], node });
      elements.delete('null');
      return own === 'null' || elements.size !== 1 || (own !== undefined && elements.has(own));
    });
  }

  /** A `lookup` in a map converts its default to the type of the elements, or fails. */
  #fitsElements(map: Expression, fallback: string, last: Expression): boolean {
    if (fallback === textOf(last) && isLiteral(last, null)) return true;
    const elements = { expression: map, path: [EVERY] as const, node: this.#node };
    const sources = sourcesOf(elements, this.#context);
    const declared = sources.flatMap((source) =>
      source.kind === 'variable' ? declarationAt(source.block, source.path).kind : [],
    );
    if (declared.length === sources.length && !declared.includes('any'))
      return declared.every((kind) => fits(unwrap(last), kind));
    // Values of several shapes cannot be the elements of one map.
    const shapes = [...this.#shapes.of(elements)]
      .filter((shape) => shape !== 'null')
      .map((shape) => (shape === 'map' ? 'object' : shape));
    const [own] = this.#shapes.of(whole(last, this.#node));
    // The parts of a collection may be converted, or dropped.
    const staysAsItIs = own === 'primitive' || ['map', 'list'].some((kind) => fits(unwrap(last), kind));
    const isAlike = staysAsItIs && shapes.every((shape) => shape === own);
    return !shapes.includes('unsure') && (new Set(shapes).size > 1 || isAlike);
  }
}

function fits(fallback: Expression, type: string): boolean {
  if (fallback.kind === 'tuple') return fallback.items.length === 0 && (type === 'list' || type === 'set');
  if (fallback.kind === 'object') return fallback.items.length === 0 && type === 'map';
  return fallback.kind === 'literal' && (typeof fallback.value).startsWith(type);
}
