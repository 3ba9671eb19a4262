import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { textOf } from '../../src/hcl/edits.ts';
import { parseFile } from '../../src/hcl/parser.ts';
import { fix, optionsFor } from '../support/engine.ts';
import { allFixtures, filesIn, installedInput } from '../support/fixtures.ts';

const errorsIn = (outcomes) => outcomes.map(({ finding }) => finding).filter(({ severity }) => severity === 'error');

/** It parses each file, too. */
function commentsIn(files) {
  return Object.entries(files)
    .filter(([path]) => path.endsWith('.tf'))
    .flatMap(([path, text]) => parseFile({ path, text }).comments.map(textOf));
}

function record(dir, files) {
  rmSync(dir, { recursive: true, force: true });
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
}

test.for(allFixtures().map((each) => [each.name, each]))('%s', ([, fixture]) => {
  const { dir, spec } = fixture;
  const input = installedInput(fixture);
  const options = optionsFor(spec.flags);
  const { changed, found, remaining, problems } = fix(input, options);
  if (process.env.UPDATE_FIXTURES) record(join(dir, 'output'), changed);

  expect(problems).toEqual([]);
  expect(errorsIn(found).length > 0, 'fails before the rewrite').toBe(spec.expect !== 'clean');
  expect(errorsIn(remaining).length > 0, 'fails after the rewrite').toBe(spec.expect === 'reported');
  expect(changed).toEqual(filesIn(join(dir, 'output')));

  const output = { ...input, ...changed };
  expect(commentsIn(output)).toEqual(expect.arrayContaining(commentsIn(input)));
  expect(fix(output, options).changed, 'a second run').toEqual({});
  if (spec.needs_no_state)
    expect(fix(input, { ...options, deployment: 'deployed' }).changed, 'without state').toEqual(changed);
});
