import {
  type Call,
  type Context,
  type Expression,
  type ModuleNode,
  textOf,
  traversalOf,
  unwrap,
} from '../../../src/codemod/api.ts';
import { instanceReadOf } from '../reading/choices.ts';
import { declarationAt } from '../reading/declarations.ts';
import { isFixed, stepsOfSplat } from '../reading/paths.ts';
import { sourcesOf } from '../reading/sources.ts';
import { startOf, whole } from '../reading/subjects.ts';
import { argumentsOf } from '../syntax.ts';
import { MAPPINGS, type Shape, type Shapes } from './shapes.ts';

/** Functions that cannot fail on arguments of these shapes. */
const ACCEPTED: ReadonlyMap<string, readonly Shape[]> = new Map<string, readonly Shape[]>([
  ['merge', [...MAPPINGS, 'null']],
  ['keys', MAPPINGS],
  ['values', MAPPINGS],
  ['concat', ['list']],
  ['flatten', ['list', 'set']],
  ['length', [...MAPPINGS, 'list', 'set']],
]);

/** Tells what cannot fail, for any inputs. An error within a local or a resource is not that of a reference to it. */
export class Failures {
  readonly #shapes: Shapes;
  readonly #node: ModuleNode;
  readonly #context: Context;

  constructor(shapes: Shapes, node: ModuleNode, context: Context) {
    this.#shapes = shapes;
    this.#node = node;
    this.#context = context;
  }

  cannotFail(expression: Expression): boolean {
    return this.#holds(expression, undefined);
  }

  /** For a function that fails just when a variable among its arguments is null, or all its lists are empty: the test that it does not. */
  guardOf(expression: Expression): string | undefined {
    const lists = argumentsOf(expression, 'coalescelist').map((list) => this.#hasItems(list));
    if (lists.length > 0) return lists.includes(undefined) ? undefined : lists.join(' || ');
    const variables = new Set<string>();
    const isGuarded = unwrap(expression).kind === 'call' && this.#holds(expression, variables) && variables.size > 0;
    return isGuarded ? [...variables].map((variable) => `${variable} != null`).join(' && ') : undefined;
  }

  /** Whether an owner that is not null always has the attribute or element that is read from it. */
  isThere(read: Expression, owner: Expression): boolean {
    if (!this.#shapes.isOnly(whole(owner, this.#node), ...MAPPINGS, 'list', 'null')) return false;
    const shapes = this.#shapes.of(whole(read, this.#node));
    const isSeen = sourcesOf(whole(read, this.#node), this.#context).every((source) =>
      source.kind === 'variable'
        ? declarationAt(source.block, source.path).kind !== 'any' || !shapes.has('unsure')
        : source.kind !== 'unsure',
    );
    return isSeen && !shapes.has('missing');
  }

  #hasItems(list: Expression): string | undefined {
    const subject = whole(list, this.#node);
    if (!this.cannotFail(list) || !this.#shapes.isOnly(subject, 'list', 'null')) return undefined;
    const length = `length(${textOf(list)})`;
    return `${this.#shapes.isOnly(subject, 'list') ? length : `try(${length}, 0)`} > 0`;
  }

  /** Variables that must not be null are added to `guards`, if there are any to add to. */
  #holds(wrapped: Expression, guards: Set<string> | undefined): boolean {
    const expression = unwrap(wrapped);
    const isSafe = (inner: Expression, ...shapes: Shape[]): boolean =>
      this.cannotFail(inner) && (shapes.length === 0 || this.#shapes.isOnly(whole(inner, this.#node), ...shapes));
    switch (expression.kind) {
      case 'literal':
      case 'variable':
        return true;
      case 'member':
      case 'index': {
        const read = instanceReadOf(expression, this.#node, this.#context);
        if (read) return read.exists === undefined;
        const { path } = startOf(whole(expression, this.#node));
        if (path.length === 0 || ['count', 'path', 'terraform'].includes(traversalOf(expression)?.root ?? ''))
          return true;
        return (
          path.every(isFixed) &&
          isSafe(expression.object, ...MAPPINGS, 'list') &&
          this.isThere(expression, expression.object)
        );
      }
      case 'tuple':
        return expression.items.every((item) => isSafe(item));
      case 'object':
        return expression.items.every(({ key, value }) => isSafe(key, 'primitive') && isSafe(value));
      case 'template':
        return expression.parts.every((part) => isSafe(part, 'primitive'));
      case 'splat': {
        const { kind, path } = startOf(
          whole(argumentsOf(expression.collection, 'values')[0] ?? expression.collection, this.#node),
        );
        const isInstances = (kind === 'resource' || kind === 'module') && path.length === 0;
        return isInstances && isSafe(expression.collection, 'list') && stepsOfSplat(expression.each)?.length === 1;
      }
      case 'for': {
        const { collection, key, keyName, value, condition } = expression;
        const hasOwnKey = !key || textOf(key) === keyName?.name;
        return !condition && hasOwnKey && isSafe(collection, ...MAPPINGS, 'list') && isSafe(value);
      }
      case 'call':
        return this.#callHolds(expression, guards);
      default:
        return false;
    }
  }

  #callHolds({ name, args, expandsLast }: Call, guards: Set<string> | undefined): boolean {
    if (expandsLast) return false;
    if (name === 'try') return args.some((arg) => this.cannotFail(arg));
    const accepted = ACCEPTED.get(name);
    if (!accepted) return false;
    return args.every((arg) => {
      const subject = whole(arg, this.#node);
      if (!this.#holds(arg, guards)) return false;
      if (this.#shapes.isOnly(subject, ...accepted)) return true;
      const { kind, path } = startOf(subject);
      if (!guards || kind !== 'variable' || path.length > 0 || !this.#shapes.isOnly(subject, ...accepted, 'null'))
        return false;
      guards.add(textOf(arg));
      return true;
    });
  }
}
