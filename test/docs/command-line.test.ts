import { expect, test } from 'vitest';
import { parseArguments } from '../../src/cli/arguments.ts';
import { BUILT_IN_TRANSFORMS } from '../../transforms/index.ts';
import { tffix } from '../cli/harness.ts';
import { commandsIn, PAGES, read, samplesIn, sectionOf, termsIn } from './pages.ts';

const flagsIn = (text) => text.match(/(?<![\w-])--?[a-zA-Z][a-z-]*/g).sort();

test('the table of options has the flags of --help, and no others', async () => {
  const { stdout } = await tffix('.', ['--help']);
  const inHelp = stdout.match(/^ {2}(-\w, )?--[a-z-]+/gm);
  const inTable = termsIn(sectionOf('docs/command-line.md', 'Options'));
  expect(flagsIn(inTable.join(' '))).toEqual(flagsIn(inHelp.join(' ')));
});

const commands = PAGES.flatMap((path) =>
  samplesIn(read(path), 'sh')
    .flatMap(commandsIn)
    .map((argv) => ({ path, argv })),
);

test.for(commands)('tffix takes the arguments $argv of $path', ({ argv }) => {
  expect(parseArguments(argv, BUILT_IN_TRANSFORMS, process.stdout)).toBeDefined();
});
