import type { Block, Body, Expression, HclFile, Source } from '../hcl/ast.ts';
import { textOf } from '../hcl/edits.ts';
import { parseJson } from '../hcl/json.ts';
import { outlineFile } from '../hcl/outline/lazy-tree.ts';
import { parseFile } from '../hcl/parser.ts';
import { HclSyntaxError } from '../hcl/syntax-error.ts';
import { listed, unwrap } from '../hcl/walk.ts';
import { ConfigError } from './config-error.ts';
import { jsonConfigBody, jsonUnitBody, jsonValuesBody } from './json-body.ts';

const parses = new WeakMap<Source, HclFile | ConfigError>();

/** A file in either syntax as blocks and attributes. A file of values has no blocks or templates in its JSON form. */
export function parsed(source: Source, holdsValues = false): HclFile {
  let file = parses.get(source);
  if (!file) {
    file = parse(source, holdsValues);
    parses.set(source, file);
  }
  if (file instanceof ConfigError) throw file;
  return file;
}

export function forgetParse(source: Source): void {
  parses.delete(source);
}

function parse(source: Source, holdsValues: boolean): HclFile | ConfigError {
  try {
    if (!source.path.endsWith('.json')) return outlineFile(source) ?? parseFile(source);
    const toBody = holdsValues ? jsonValuesBody : source.path.endsWith('.hcl.json') ? jsonUnitBody : jsonConfigBody;
    return { source, body: toBody(parseJson(source)), comments: [] };
  } catch (error) {
    if (error instanceof ConfigError) return error;
    if (!(error instanceof HclSyntaxError)) throw error;
    return new ConfigError([{ message: error.summary, detail: error.detail, at: error.span }]);
  }
}

export function literalString(expression: Expression | undefined): string | undefined {
  const inner = expression && unwrap(expression);
  return inner?.kind === 'literal' && typeof inner.value === 'string' ? inner.value : undefined;
}

export function stringArgument(block: Block, name: string): string | undefined {
  return literalString(block.body.attributes.get(name)?.value);
}

export function blocksOf(body: Body, type: string): Block[] {
  return body.blocks.filter((block) => block.type === type);
}

/** The entries of a resource's `ignore_changes`, or its keyword `all`. */
export function ignoredChangesOf({ body }: Block): Expression[] {
  return blocksOf(body, 'lifecycle')
    .flatMap((lifecycle) => lifecycle.body.attributes.get('ignore_changes')?.value ?? [])
    .flatMap(listed);
}

/** Whether `ignore_changes` covers all of an argument. */
export function ignoresChangesTo(block: Block, argument: string): boolean {
  return ignoredChangesOf(block).some((ignored) => ['all', argument].includes(textOf(ignored)));
}
