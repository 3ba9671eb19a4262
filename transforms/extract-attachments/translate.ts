import {
  childrenOf,
  type Edit,
  type Expression,
  type Node,
  operand,
  quote,
  referencesIn,
  replace,
  type Scope,
  textOf,
  textWith,
  traversalOf,
  unwrap,
  valueAt,
} from '../../src/codemod/api.ts';
import { operandContextOf } from '../shared/surroundings.ts';
import { argumentsOf, interpolationOf, isExpression, isLiteral, isQuoted } from '../shared/syntax.ts';
import { parsed } from '../shared/text.ts';
import { keywordOf } from '../shared/type-constraints.ts';
import { isConstant, literalFor } from './constants.ts';
import type { Outputs } from './outputs.ts';
import { alternativesOf, follow, isSureToFail, resolve } from './resolve.ts';
import { bind, compose, framesDownTo, isInHost, type Term, usesBindings } from './terms.ts';

/** A local is put in wherever it is read, so the text can double at each one on the way. A constant may fold again. */
const LONGEST = 20_000;

/** Says a module's expressions in the names of its caller: by the call's arguments, by constants, and by its outputs. */
export class Translator {
  readonly #outputs: Outputs;
  /** Only to work out constants in. */
  readonly #scope: Scope;
  readonly #locals = new Map<string, Expression | undefined>();
  readonly #numbers = new Map<object, number>();

  constructor(outputs: Outputs, scope: Scope) {
    this.#outputs = outputs;
    this.#scope = scope;
  }

  translate(term: Term): Expression | undefined {
    const place = this.#placeOf(term);
    if (place !== undefined && this.#locals.has(place)) return this.#locals.get(place);
    const found = this.#translate(term);
    const translated = found && found.end - found.start <= LONGEST ? found : undefined;
    if (place !== undefined) this.#locals.set(place, translated);
    return translated;
  }

  /** Tells apart the reads of locals that may come out differently. Undefined for any other term. */
  #placeOf({ expression, frame, type }: Term): string | undefined {
    const { root, steps = [] } = traversalOf(expression) ?? {};
    if (root !== 'local' || steps.length !== 1 || frame.bindings.has(root) || !frame.caller) return undefined;
    const calls = framesDownTo(frame).flatMap(({ node, key, caller }) => [
      node,
      key,
      caller?.bindings.size ? caller.bindings : undefined,
    ]);
    return [steps[0], ...[type, ...calls].map((part) => part && this.#numberOf(part))].join();
  }

  #numberOf(part: object): number {
    const number = this.#numbers.get(part) ?? this.#numbers.size;
    this.#numbers.set(part, number);
    return number;
  }

  #translate(term: Term): Expression | undefined {
    const { expression } = term;
    if (expression.kind === 'literal') {
      const { value } = expression;
      const isText = typeof value === 'string' || (value !== null && keywordOf(term.type) === 'string');
      return isText && !isQuoted(expression) ? parsed(quote(String(value))) : expression;
    }
    if (isInHost(term) && !usesBindings(term)) return expression;
    const next = follow(term);
    if (next) return this.translate(next) ?? this.#outputs.expose(term);
    if (readsResource(term)) return this.#outputs.expose(term) ?? this.#configured(term) ?? this.#substitute(term);
    const alternatives = (alternativesOf(term) ?? []).map((alternative) => alternative.term);
    const isChoice = alternatives.length > 1 || (alternatives.length === 1 && unwrap(expression).kind === 'call');
    const result = isChoice ? this.#firstOf(alternatives) : this.#substitute(term);
    return result ? this.#fold(result) : this.#outputs.expose(term);
  }

  #firstOf(terms: readonly Term[]): Expression | undefined {
    const parts = terms.map((term) => this.translate(term));
    if (!parts.every((part) => part !== undefined)) return undefined;
    return parts.length === 1 ? parts[0] : parsed(`try(${parts.map(textOf).join(', ')})`);
  }

  /** An attribute that the resource is given is the argument that gives it. */
  #configured({ expression, frame }: Term): Expression | undefined {
    const { root, steps = [] } = traversalOf(expression) ?? {};
    const path = steps.filter((step) => step !== 0);
    const resource = path.length === 2 ? frame.node.module.resources.get(`${root}.${path[0]}`) : undefined;
    const given = resource?.block.body.attributes.get(String(path[1]))?.value;
    const translated = given && this.translate({ expression: given, frame: { ...frame, bindings: new Map() } });
    return translated && isLiteral(translated, null) ? undefined : translated;
  }

  #substitute(term: Term): Expression | undefined {
    const expression = unwrap(term.expression);
    let { frame } = term;
    if (expression.kind === 'variable')
      return isInHost(term) && !frame.bindings.has(expression.name) ? expression : undefined;
    if (expression.kind === 'template-for' || expression.kind === 'template-if') return undefined;
    if (expression.kind === 'splat' && referencesIn(expression.each).length > 0) return undefined;
    const simpler = this.#simplify(expression, term);
    if (simpler) return simpler;
    // An output does not fail where the instance is missing.
    if (argumentsOf(expression, 'can').some((tried) => readsResource({ expression: tried, frame }))) return undefined;
    const edits: Edit[] = [];
    for (const child of operandsOf(expression)) {
      const translated = this.translate({ expression: child, frame });
      if (!translated) return undefined;
      edits.push(fitted(expression, child, translated));
      // The collection comes first, and the loop's own names hold for the rest.
      if (expression.kind !== 'for' || child !== expression.collection) continue;
      for (const { name } of [expression.valueName, expression.keyName ?? expression.valueName])
        frame = bind(frame, { [name]: compose(name, frame) });
    }
    return parsed(textWith(expression, edits));
  }

  #simplify(expression: Expression, { frame }: Term): Expression | undefined {
    if (expression.kind === 'call' && expression.name === 'length' && expression.args[0]) {
      const counted = resolve({ expression: expression.args[0], frame }).expression;
      return counted.kind === 'tuple' || counted.kind === 'object' ? parsed(String(counted.items.length)) : undefined;
    }
    if (expression.kind === 'call' && expression.name === 'can' && expression.args[0]) {
      const tried = { expression: expression.args[0], frame };
      if (isSureToFail(tried)) return parsed('false');
      return alternativesOf(tried)?.some(({ certain }) => certain) ? parsed('true') : undefined;
    }
    if (expression.kind !== 'binary' || (expression.operator !== '&&' && expression.operator !== '||'))
      return undefined;
    const sides = [expression.left, expression.right].map((side) => this.translate({ expression: side, frame }));
    const neutral = expression.operator === '&&';
    const sideThatIs = (truth: boolean): number =>
      sides.findIndex((side) => side?.kind === 'literal' && side.value === truth);
    return sides[sideThatIs(!neutral)] ?? sides[1 - sideThatIs(neutral)];
  }

  #fold(expression: Expression): Expression {
    const isWrittenOut = expression.kind === 'object' || expression.kind === 'tuple';
    const value = !isWrittenOut && isConstant(expression) ? valueAt(expression, this.#scope) : undefined;
    if (value?.kind === 'null') return parsed('null');
    const literal = value && literalFor(value);
    return literal === undefined ? expression : parsed(literal);
  }
}

function readsResource({ expression, frame }: Term): boolean {
  let start = unwrap(expression);
  while (start.kind === 'member' || start.kind === 'index') start = start.object;
  if (!frame.caller || start.kind !== 'variable' || frame.bindings.has(start.name)) return false;
  return start.name !== 'var' && start.name !== 'local';
}

function operandsOf(expression: Expression): Expression[] {
  if (expression.kind === 'splat') return [expression.collection];
  const parts = (node: Node): Node[] => (node.kind === 'object-item' ? childrenOf(node) : [node]);
  return childrenOf(expression)
    .flatMap(parts)
    .filter(isExpression)
    .filter(({ kind }) => kind !== 'literal');
}

function fitted(parent: Expression, child: Expression, translated: Expression): Edit {
  const text = textOf(translated);
  const interpolation = interpolationOf(child, parent);
  const isText = (translated.kind === 'literal' || translated.kind === 'template') && isQuoted(translated);
  if (interpolation && isText && !/[$%]"$|^"\{/.test(text)) return replace(interpolation, text.slice(1, -1));
  const isKey = parent.kind === 'object' && parent.items.some(({ key }) => key === child);
  if (isKey && !isText) return replace(child, `(${text})`);
  const context = operandContextOf(child, parent);
  return replace(child, context ? operand(translated, context) : text);
}
