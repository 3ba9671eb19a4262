import { addBlockAfter, type Edit, freshName, type Module, type Resource, textOf } from '../../src/codemod/api.ts';
import { saysNothing } from '../shared/naming.ts';

/** Finds the local that holds a spelled-out attribute, and adds it below the resource where the module lacks it. */
export class SpelledLocals {
  readonly additions: Edit[] = [];
  /** The names of the added locals, by their text. */
  readonly #added = new Map<Module, Map<string, string>>();

  nameOf(text: string, resource: Resource, attribute: string, module: Module): string {
    const added = this.#added.get(module) ?? new Map<string, string>();
    const known = added.get(text) ?? [...module.locals].find(([, { value }]) => textOf(value) === text)?.[0];
    if (known) return known;

    const isTaken = (name: string): boolean => module.locals.has(name) || [...added.values()].includes(name);
    const name = freshName(nameFor(resource, attribute), isTaken);
    this.#added.set(module, added.set(text, name));
    const comment = `# The same as ${resource.address}.${attribute}, but known while planning.`;
    this.additions.push(...addBlockAfter(resource.block, `locals {\n${comment}\n${name} = ${text}\n}`));
    return name;
  }
}

/** As in `boot_policy_arn` for `aws_iam_policy.boot.arn`. */
function nameFor({ type, name }: Resource, attribute: string): string {
  const own = saysNothing(name) ? [] : name.split(/[_-]/);
  const kind = type
    .split('_')
    .slice(-1)
    .filter((word) => ![...own, ...attribute.split('_')].includes(word));
  return [...own, ...kind, attribute].join('_');
}
