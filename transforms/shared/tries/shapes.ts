import { type Context, type Expression, unwrap } from '../../../src/codemod/api.ts';
import { repetitionOf } from '../blocks.ts';
import { givenTo, type VariableSource } from '../reading/callers.ts';
import { declarationAt } from '../reading/declarations.ts';
import { placesOf } from '../reading/first-plans.ts';
import { isNeverNullByFact } from '../reading/guarantees.ts';
import { isFixed } from '../reading/paths.ts';
import { sourcesOf, type ValueSource } from '../reading/sources.ts';
import type { Subject } from '../reading/subjects.ts';
import { argumentsOf, isCallTo } from '../syntax.ts';

/** What a value can be. A `map` converts the default of a `lookup`, and an `object` does not. */
export type Shape = 'object' | 'map' | 'list' | 'set' | 'primitive' | 'null' | 'missing' | 'unsure';

export const MAPPINGS = ['object', 'map'] as const;

const RESULTS: ReadonlyMap<string, readonly Shape[]> = new Map([
  ...['merge', 'zipmap'].map((name): [string, Shape[]] => [name, ['object', 'map']]),
  ...['concat', 'compact', 'distinct', 'flatten', 'keys', 'split', 'values'].map((name): [string, Shape[]] => [
    name,
    ['list'],
  ]),
  ...['format', 'join', 'jsonencode', 'length', 'lower', 'upper'].map((name): [string, Shape[]] => [
    name,
    ['primitive'],
  ]),
]);
const DECLARED: Readonly<Record<string, Shape>> = {
  object: 'object',
  map: 'map',
  list: 'list',
  set: 'set',
  tuple: 'list',
  string: 'primitive',
  number: 'primitive',
  bool: 'primitive',
  missing: 'missing',
};

/** Tells what a value can be for any inputs: by declared types, and by what the callers of an untyped variable write. */
export class Shapes {
  /** The untyped variables that some answer took from the callers in sight. */
  readonly trusted = new Set<string>();
  /** The objects that some answer met in a branch of a conditional. */
  readonly unified: Extract<ValueSource, { kind: 'expression' }>[] = [];
  /** That all the callers in sight set an attribute then does not make it required. */
  readonly keepsOptional: boolean;
  readonly #context: Context;
  readonly #trustsCallers: boolean;

  constructor(context: Context, { trustsCallers = true, keepsOptional = true } = {}) {
    this.#context = context;
    this.#trustsCallers = trustsCallers;
    this.keepsOptional = keepsOptional;
  }

  of(subject: Subject): Set<Shape> {
    return new Set(sourcesOf(subject, this.#context).flatMap((source) => this.#ofSource(source)));
  }

  isOnly(subject: Subject, ...allowed: Shape[]): boolean {
    return [...this.of(subject)].every((shape) => allowed.includes(shape));
  }

  #ofSource(source: ValueSource): readonly Shape[] {
    switch (source.kind) {
      case 'expression':
        if (source.isBranch && source.expression.kind === 'object') this.unified.push(source);
        return shapesWritten(source.expression);
      case 'variable':
        return this.#ofVariable(source);
      case 'resource': {
        const { fact, path, resource } = source;
        const repetition = repetitionOf(resource.block)?.name;
        const missing: Shape[] = repetition && isFixed(path[0]) ? ['missing'] : [];
        if (!fact)
          return path.length > (repetition ? 1 : 0)
            ? ['unsure']
            : [repetition === 'count' && path.length === 0 ? 'list' : 'object', ...missing];
        const shape = DECLARED[fact.type?.replace(/\(.*/s, '') ?? ''] ?? 'unsure';
        return [shape, ...missing, ...(isNeverNullByFact(fact) ? [] : (['null'] as const))];
      }
      case 'module-list':
        return ['list'];
      case 'module-map':
        return ['object'];
      case 'key':
      case 'workspace':
        return ['primitive'];
      default:
        return [source.kind];
    }
  }

  #ofVariable(variable: VariableSource): readonly Shape[] {
    const { name, block, path, node } = variable;
    const { kind, nullable, mayBeMissing } = declarationAt(block, path);
    const shape = DECLARED[kind];
    if (shape)
      return [shape, ...(nullable ? (['null'] as const) : []), ...(mayBeMissing ? (['missing'] as const) : [])];
    if (!this.#trustsCallers) return ['unsure'];
    this.trusted.add(name);
    return placesOf(node.module, this.#context).flatMap((place): Shape[] => {
      const given = givenTo(variable, place.node);
      if (!given) return ['unsure'];
      const omitted: Shape[] = this.keepsOptional && typeof path.at(-1) === 'string' ? ['missing'] : [];
      const shapes = [...this.of(given), ...omitted];
      // A collection of `any` converts objects that differ to maps.
      return block.body.attributes.has('type') && shapes.includes('object') && declarationAt(block, []).kind !== 'any'
        ? [...shapes, 'map']
        : shapes;
    });
  }
}

function shapesWritten(wrapped: Expression): readonly Shape[] {
  const expression = unwrap(wrapped);
  switch (expression.kind) {
    case 'literal':
      return [expression.value === null ? 'null' : 'primitive'];
    case 'object':
      return ['object'];
    case 'for':
      return [expression.key ? 'object' : 'list'];
    case 'tuple':
    case 'splat':
      return ['list'];
    case 'call': {
      const [converted] = argumentsOf(expression, 'tomap');
      if (!converted) return RESULTS.get(expression.name) ?? ['unsure'];
      return ['object', 'for'].includes(unwrap(converted).kind) || isCallTo(converted, 'merge', 'zipmap')
        ? MAPPINGS
        : [...MAPPINGS, 'null'];
    }
    default:
      return ['primitive'];
  }
}
