import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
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

const fixtures = allFixtures().map((fixture) => ({ ...fixture, output: filesIn(join(fixture.dir, 'output')) }));

describe.for(Object.entries(WAYS))('saved %s', ([, save]) => {
  test.for(fixtures.map((fixture) => [fixture.name, fixture]))('%s', ([, fixture]) => {
    const input = installedInput(fixture);
    // The text of a heredoc is a value, which most of these ways would change.
    const isSaved = (path) =>
      path.endsWith('.tf') && !path.startsWith('.terraform/') && input[path]?.includes('<<') === false;
    const saved = (files) =>
      Object.fromEntries(Object.entries(files).map(([path, text]) => [path, isSaved(path) ? save(text) : text]));
    const edited = (files) => Object.fromEntries(Object.entries(files).filter(([path]) => path in input));

    const { changed, problems } = fix(saved(input), optionsFor(fixture.spec.flags));

    expect(problems).toEqual([]);
    expect(Object.keys(changed).sort()).toEqual(Object.keys(fixture.output).sort());
    expect(edited(changed)).toEqual(saved(edited(fixture.output)));
  });
});
