import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { applyEdits, insertAfter, insertBefore, replace, textOf } from '../../src/hcl/edits.ts';
import { parseFile } from '../../src/hcl/parser.ts';
import { quote } from '../../src/hcl/quote.ts';
import { descendants, traversalOf } from '../../src/hcl/walk.ts';
import { fix, optionsFor } from '../support/engine.ts';
import { allFixtures, filesIn, installedInput } from '../support/fixtures.ts';

/** Each saves a file in one ordinary way. Fixing a file saved like that must give the fixed file saved like that. */
const WAYS = {
  'with CRLF': (text) => text.replaceAll('\n', '\r\n'),
  'with a byte order mark': (text) => `\ufeff${text}`,
  'without a final newline': (text) => text.trimEnd(),
  'with tabs': (text) => text.replace(/^( {2})+/gm, (indent) => '\t'.repeat(indent.length / 2)),
  'with four spaces': (text) => text.replace(/^ +/gm, (indent) => indent + indent),
  'under a comment with accents and emoji': (text) => `/* Größe 👩‍💻 */ // ½\n\n${text}`,
};

/** Rewrites the nodes of a file for which `edit` gives edits. */
function spelling(edit) {
  return (text) => {
    const source = { path: 'main.tf', text };
    const blocks = parseFile(source).body.blocks.filter(
      ({ type }) => !['variable', 'terraform', 'moved'].includes(type),
    );
    return applyEdits(
      source,
      blocks.flatMap((block) => [...descendants(block)]).flatMap((node) => edit(node) || []),
    );
  };
}

const between = (first, second) => ({ ...first, start: first.end, end: second.start });
const isValue = (node) =>
  node.kind === 'attribute' && !['provider', 'providers', 'depends_on', 'ignore_changes'].includes(node.name);

/** Each writes the same configuration in another way, so the fix is the same in effect and not byte for byte. */
const SPELLINGS = {
  'with mixed line ends': (text) => text.replace(/\n(.*\n)?/g, '\r\n$1'),
  'without alignment or indentation': (text) => text.replace(/^ *([\w-]+) += /gm, '$1=').replace(/^ +/gm, ''),
  'with one-line blocks': (text) => text.replace(/^(\w[^=\n]*\{)\n {2}(\w+ = [^\n#]+)\n\}/gm, '$1 $2 }'),
  'with colons in objects': spelling(
    (node) => node.kind === 'object-item' && replace(between(node.key, node.value), ' : '),
  ),
  'with legacy interpolation': spelling(
    (node) =>
      isValue(node) && traversalOf(node.value) && [insertBefore(node.value, '"${'), insertAfter(node.value, '}"')],
  ),
  'with quoted depends_on': spelling(
    (node) =>
      node.kind === 'attribute' &&
      node.name === 'depends_on' &&
      node.value.items.map((item) => replace(item, quote(textOf(item)))),
  ),
  'with legacy indexes': (text) => text.replace(/(\w)\[(\d)\]\./g, '$1.$2.'),
  'with comments everywhere': spelling((node) => {
    if (node.kind === 'attribute') return insertBefore(node.value, `/* value ${node.start} */ `);
    if (node.kind === 'call' || node.kind === 'tuple')
      return (node.args ?? node.items).map((part) => insertAfter(part, ` /* part ${part.start} */`));
    return (
      node.kind === 'block' &&
      node.body.attributes.size > 1 &&
      insertAfter({ ...node.body, end: node.body.start + 1 }, ` // block ${node.start}`)
    );
  }),
};

const fixtures = allFixtures().map((fixture) => ({ ...fixture, output: filesIn(join(fixture.dir, 'output')) }));

/** The text of a heredoc is a value, which most ways of saving would change. */
function savedAs(save, files, input) {
  const isSaved = (path) => path.endsWith('.tf') && !path.startsWith('.terraform/') && !input[path].includes('<<');
  return Object.fromEntries(
    Object.entries(files).flatMap(([path, text]) => (path in input ? [[path, isSaved(path) ? save(text) : text]] : [])),
  );
}

const blocksOf = (text) => parseFile({ path: 'main.tf', text }).body.blocks.map(textOf);

/** Several ways at once, because each run of each fixture takes a while. */
function together(ways, names) {
  return [names.join(', '), (text) => names.reduce((saved, name) => ways[name](saved), text)];
}

const SAVINGS = [
  ['with tabs', 'with CRLF', 'with a byte order mark', 'without a final newline'],
  ['with four spaces', 'under a comment with accents and emoji'],
].map((names) => together(WAYS, names));

const WRITINGS = [
  ['with one-line blocks', 'without alignment or indentation', 'with mixed line ends'],
  ['with colons in objects', 'with legacy interpolation', 'with quoted depends_on', 'with legacy indexes'],
  ['with comments everywhere'],
].map((names) => together(SPELLINGS, names));

describe.for(fixtures.map((fixture) => [fixture.name, fixture]))('%s', ([, fixture]) => {
  const input = installedInput(fixture);
  const output = savedAs(String, fixture.output, input);

  /** Fixes the files, and checks that the same ones change and the same verdict is left as for the plain input. */
  function fixed(files) {
    const { changed, problems, remaining } = fix(files, optionsFor(fixture.spec.flags));
    expect(problems).toEqual([]);
    expect(remaining.some(({ finding }) => finding.severity === 'error')).toBe(fixture.spec.expect === 'reported');
    expect(Object.keys(changed).sort()).toEqual(Object.keys(fixture.output).sort());
    return savedAs(String, changed, input);
  }

  test.for(SAVINGS)('saved %s', ([, save]) => {
    expect(fixed(savedAs(save, input, input))).toEqual(savedAs(save, output, input));
  });

  test.for(WRITINGS)('written %s', ([, spell]) => {
    const spelled = savedAs(spell, input, input);
    const changed = fixed(spelled);
    // A block that the fix leaves alone in the plain input keeps every byte here too.
    for (const [path, text] of Object.entries(output)) {
      const [kept, plain] = [new Set(blocksOf(text)), blocksOf(input[path])];
      const alone = blocksOf(spelled[path]).filter((_, index) => kept.has(plain[index]));
      expect(blocksOf(changed[path])).toEqual(expect.arrayContaining(alone));
    }
  });
});
