// The terms for what a provider has filled in, with what the catalogue vouches for.
import type { AttributeFact } from '../catalog/facts.ts';
import { newBearer } from './bearers.ts';
import { recordedType } from './formulas.ts';
import type { ResourceInstance } from './resource-instance.ts';
import { index } from './values/access.ts';
import { term } from './values/pending.ts';
import { type Opaque, text, type Value } from './values/value.ts';

type Vouched = Partial<AttributeFact> & Pick<Opaque, 'bearer'>;

export function opaqueAttribute(identity: string, name: string, fact: Vouched): Opaque {
  return termWithFact('attribute', [text(identity), text(name)], fact);
}

/** The same list, where the attributes of its first block have their facts. Reading one may still fail. */
export function withFirstBlock(
  blocks: Opaque,
  facts: Readonly<Record<string, AttributeFact>>,
  instance: ResourceInstance,
): Opaque {
  const attributeOf = (block: Opaque, key: Value): Value => {
    const value = index(block, key);
    const fact = key.kind === 'string' && Object.hasOwn(facts, key.value) ? facts[key.value] : undefined;
    if (!fact || value.kind !== 'opaque' || key.kind !== 'string') return value;
    const bearer = newBearer(instance, key.value, fact, () => undefined);
    const described = termWithFact(value.operation, value.operands, { ...fact, bearer });
    return fact.inFirst ? withFirstBlock(described, fact.inFirst, instance) : described;
  };
  const member = (position: Value): Value => {
    const block = index(blocks, position);
    const isFirst = position.kind === 'number' && position.value === 0;
    return isFirst && block.kind === 'opaque' ? { ...block, member: (key) => attributeOf(block, key) } : block;
  };
  return { ...blocks, member };
}

function termWithFact(operation: string, operands: readonly Value[], fact: Vouched): Opaque {
  const { identifier, bearer, notEmpty, word, prefix } = fact;
  return term(operation, operands, recordedType(fact.type), {
    identifier,
    bearer,
    prefix,
    notEmpty,
    word,
    notNull: identifier || notEmpty || fact.alwaysSet,
  });
}
