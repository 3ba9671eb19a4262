import type { Context, Module } from '../../src/codemod/api.ts';
import { requirementsOf } from '../shared/blocks.ts';
import { itemNamed } from '../shared/syntax.ts';

const LOWER_BOUND = /(?:^|,)\s*(?:~>|>=?|=)?\s*v?(\d+)/g;

/** The name of a data source's attribute that draws no warning, where every version that the module allows has it. */
export function currentName(type: string, attribute: string, module: Module, { plan }: Context): string {
  const { successor } = plan.evaluation.catalog.attribute('data', type, [attribute]);
  const [provider = ''] = type.split('_');
  return successor && lowestMajor(provider, module) >= successor.major ? successor.name : attribute;
}

function lowestMajor(provider: string, module: Module): number {
  const majors = requirementsOf(module).flatMap(({ body }) => {
    const requirement = body.attributes.get(provider)?.value;
    const constraint = itemNamed(requirement, 'version') ?? requirement;
    return constraint?.kind === 'literal' ? [...String(constraint.value).matchAll(LOWER_BOUND)] : [];
  });
  return Math.max(0, ...majors.map(([, major]) => Number(major)));
}
