import {
  childrenOf,
  type Edit,
  type Expression,
  type Node,
  type OperandContext,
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
import type { Outputs } from './outputs.ts';
import { alternativesOf, bind, compose, follow, isInHost, parse, resolve, type Term, usesBindings } from './terms.ts';

/** Says a module's expressions in the names of its caller: by the call's arguments, by constants, and by its outputs. */
export class Translator {
  readonly #outputs: Outputs;
  /** Only to work out constants in. */
  readonly #scope: Scope;

  constructor(outputs: Outputs, scope: Scope) {
    this.#outputs = outputs;
    this.#scope = scope;
  }

  translate(term: Term): Expression | undefined {
    const { expression } = term;
    if (expression.kind === 'literal')
      return typeof expression.value === 'string' && !isQuoted(expression)
        ? parse(quote(expression.value))
        : expression;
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
    return parts.length === 1 ? parts[0] : parse(`try(${parts.map(textOf).join(', ')})`);
  }

  /** An attribute that the resource is given is the argument that gives it. */
  #configured({ expression, frame }: Term): Expression | undefined {
    const { root, steps = [] } = traversalOf(expression) ?? {};
    const path = steps.filter((step) => step !== 0);
    const resource = path.length === 2 ? frame.node.module.resources.get(`${root}.${path[0]}`) : undefined;
    const given = resource?.block.body.attributes.get(String(path[1]))?.value;
    const translated = given && this.translate({ expression: given, frame: { ...frame, bindings: new Map() } });
    return translated?.kind === 'literal' && translated.value === null ? undefined : translated;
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
    return parse(textWith(expression, edits));
  }

  #simplify(expression: Expression, { frame }: Term): Expression | undefined {
    if (expression.kind === 'call' && expression.name === 'length' && expression.args[0]) {
      const counted = resolve({ expression: expression.args[0], frame }).expression;
      return counted.kind === 'tuple' || counted.kind === 'object' ? parse(String(counted.items.length)) : undefined;
    }
    if (expression.kind === 'call' && expression.name === 'can' && expression.args[0]) {
      const alternatives = alternativesOf({ expression: expression.args[0], frame });
      if (alternatives?.length === 0) return parse('false');
      return alternatives?.some(({ certain }) => certain) ? parse('true') : undefined;
    }
    if (expression.kind !== 'binary' || (expression.operator !== '&&' && expression.operator !== '||'))
      return undefined;
    const sides = [expression.left, expression.right].map((side) => this.translate({ expression: side, frame }));
    const neutral = expression.operator === '&&';
    const placeOf = (truth: boolean): number =>
      sides.findIndex((side) => side?.kind === 'literal' && side.value === truth);
    return sides[placeOf(!neutral)] ?? sides[1 - placeOf(neutral)];
  }

  #fold(expression: Expression): Expression {
    const value = referencesIn(expression).length === 0 ? valueAt(expression, this.#scope) : undefined;
    if (value?.kind === 'null') return parse('null');
    const isPrimitive = value?.kind === 'string' || value?.kind === 'number' || value?.kind === 'bool';
    return isPrimitive && !value.sensitive ? parse(literalText(value.value)) : expression;
  }
}

const literalText = (value: string | number | boolean | null): string =>
  typeof value === 'string' ? quote(value) : String(value);
const isQuoted = (expression: Expression): boolean => textOf(expression).startsWith('"');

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
    .filter(
      (node): node is Expression => !['literal', 'body', 'block', 'attribute', 'object-item'].includes(node.kind),
    );
}

function fitted(parent: Expression, child: Expression, translated: Expression): Edit {
  const { source, start, end } = child;
  const text = textOf(translated);
  const isInterpolated =
    parent.kind === 'template' && isQuoted(parent) && source.text.endsWith('${', start) && source.text[end] === '}';
  const isText = (translated.kind === 'literal' || translated.kind === 'template') && isQuoted(translated);
  if (isInterpolated && isText && !/[$%]"$|^"\{/.test(text))
    return replace({ source, start: start - 2, end: end + 1 }, text.slice(1, -1));
  const isKey = parent.kind === 'object' && parent.items.some(({ key }) => key === child);
  if (isKey && !isText) return replace(child, `(${text})`);
  const context = contextOf(parent, child);
  return replace(child, context ? operand(translated, context) : text);
}

function contextOf(parent: Expression, child: Expression): OperandContext | undefined {
  switch (parent.kind) {
    case 'binary':
      return parent.operator;
    case 'unary':
      return 'unary';
    case 'conditional':
      return 'condition';
    case 'member':
    case 'splat':
      return 'traversal';
    case 'index':
      return child === parent.object ? 'traversal' : undefined;
    default:
      return undefined;
  }
}
