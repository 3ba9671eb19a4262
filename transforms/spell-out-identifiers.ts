import {
  type Context,
  descendants,
  type Edit,
  type Expression,
  type Finding,
  formulaHolds,
  freshName,
  isEditable,
  type Node,
  type Proposal,
  parseExpression,
  referencesIn,
  replace,
  type Transform,
  textOf,
  textWith,
  unfold,
} from '../src/codemod/api.ts';
import { mayBeSensitiveWhereOff } from './shared/reading/switched-off.ts';
import { nodesAround } from './shared/surroundings.ts';
import { interpolationOf } from './shared/syntax.ts';
import { AmbientDataSources } from './spell-out-identifiers/ambient-data-sources.ts';
import { currentName } from './spell-out-identifiers/current-names.ts';
import { fitsEveryHolder } from './spell-out-identifiers/holders.ts';
import { assumptionOnWaitingCallers, notesOnOtherReaders, type Read } from './spell-out-identifiers/other-readers.ts';
import { SpelledLocals } from './spell-out-identifiers/spelled-locals.ts';

/** A longer formula gets a name, which also serves the next fix that needs it. */
const LONGEST_IN_PLACE = 60;

export const spellOutIdentifiers: Transform = {
  name: 'spell-out-identifiers',
  summary: "Write an ARN, an address or an id from the resource's configured name",
  rank: 'keeps-addresses',

  *propose(finding: Finding, context: Context): Iterable<Proposal> {
    const reads = readsIn(finding, context);
    if (reads.length === 0) return;
    const ambient = new AmbientDataSources();
    const locals = new SpelledLocals();
    const edits = reads.flatMap((read) => spelledOut(read, ambient, locals, context));
    const attributes = [...new Set(reads.map(({ resource, expression }) => `${resource.address}.${expression.name}`))];
    yield {
      title: `write ${attributes.join(' and ')} from what is configured`,
      edits: [...edits, ...ambient.additions, ...locals.additions],
      notes: notesOnOtherReaders(reads, context),
      assumption: assumptionOnWaitingCallers(reads, context),
      // One attribute in place of another is as plain as a cure gets. Otherwise static keys are plainer, so this is
      // for where they cannot be had or are held for want of state.
      rank: reads.every(({ formula }) => formula.kind === 'member') ? 'keeps-addresses' : 'moves',
    };
  },
};

function readsIn({ trace }: Finding, context: Context): Read[] {
  const reads = new Map<Expression, Read>();
  for (const { step, from } of unfold(trace)) {
    const { instance, name, fact } = from[0]?.origin?.attribute ?? {};
    if (!step || !instance || !fact?.formula || instance.resource.mode !== 'managed') continue;
    const { expression, scope } = step;
    if (expression.kind !== 'member' || expression.name !== name || !isEditable(expression, context)) continue;
    if (
      !formulaHolds(instance, fact) ||
      !fitsEveryHolder(fact, instance.resource, expression, scope.module.node, context)
    )
      continue;
    const { attributes } = instance.resource.block.body;
    const formula = parseExpression({ path: 'catalogue', text: fact.formula });
    const parts = referencesIn(formula).flatMap(
      ({ root, steps }) => (root === 'self' && attributes.get(String(steps[0]))?.value) || [],
    );
    if (mayBeSensitiveWhereOff(parts, instance.scope.module.node, context)) continue;
    reads.set(expression, { expression, node: scope.module.node, resource: instance.resource, formula });
  }
  return [...reads.values()];
}

function spelledOut(read: Read, ambient: AmbientDataSources, locals: SpelledLocals, context: Context): Edit[] {
  const { expression, formula, resource } = read;
  const { module } = read.node;
  if (formula.kind === 'member') {
    const name = { ...expression, start: expression.end - expression.name.length };
    return [replace(name, formula.name)];
  }
  const around = nodesAround(expression, module);
  const holder = around.findLast((node) => node.kind === 'block');
  const mayBeNamed = isEditable(resource.block, context) && mayMoveToLocal(read, around);
  const firstUser = mayBeNamed ? resource.block : holder;
  const write = (self: string): string => {
    const edits = referencesIn(formula).map(({ root, steps, expression: reference }) => {
      if (root === 'self') return replace(reference, [self, ...steps].join('.'));
      const type = String(steps[0]);
      const name = ambient.nameOf(type, resource, module, firstUser);
      return replace(reference, `data.${type}.${name}.${currentName(type, String(steps[2]), module, context)}`);
    });
    return textWith(formula, edits);
  };

  const [parent] = around;
  if (parent?.kind === 'splat' && expression.object.kind === 'splat-item') {
    const taken = new Set([...descendants(parent)].flatMap((node) => (node.kind === 'variable' ? [node.name] : [])));
    const item = freshName(resource.type.split('_').at(-1) ?? 'item', (name) => taken.has(name));
    return [replace(parent, `[for ${item} in ${textOf(parent.collection)} : ${write(item)}]`)];
  }
  if ([...descendants(expression)].some(({ kind }) => kind === 'splat-item')) return [];
  const text = write(textOf(expression.object));
  if (mayBeNamed && text.length > LONGEST_IN_PLACE)
    return [replace(expression, `local.${locals.nameOf(text, resource, expression.name, module)}`)];
  // Inside a quoted string, the formula's own quotes and the `${ }` around the read both go.
  const interpolation = interpolationOf(expression, parent);
  if (interpolation && formula.kind === 'template') return [replace(interpolation, text.slice(1, -1))];
  return [replace(parent?.kind === 'template-wrap' ? parent : expression, text)];
}

function mayMoveToLocal({ expression, resource }: Read, around: readonly Node[]): boolean {
  const holder = around.findLast((node) => node.kind === 'block');
  const isNamedAlready = holder?.type === 'locals' && around[0]?.kind === 'attribute';
  // An instance key may be valid only where it stands. A data source waits only for a resource that it names itself.
  return textOf(expression.object) === resource.address && holder?.type !== 'data' && !isNamedAlready;
}
