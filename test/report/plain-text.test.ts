import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { excerptOf } from '../../src/report/excerpt.ts';
import { displayPatch, formatPatch } from '../../src/report/patch.ts';
import { withoutWorkflowCommands } from '../../src/report/printable.ts';
import { formatProblems } from '../../src/report/problems.ts';
import { createStyle } from '../../src/report/screen.ts';
import { shellCommand } from '../../src/report/shell.ts';
import { repositoryOf } from '../support/repository.ts';

const marking = (line, room = 40) => excerptOf(line, line.indexOf('HERE'), line.indexOf('HERE') + 4, room);

it.each([
  ['\t\tHERE', 8],
  ['日本語 HERE', 7],
  ['e\u0301 HERE', 2],
  ['👩‍👩‍👧 ❤️ HERE', 6],
  ['\u0007 HERE', 7],
])('counts the cells before the mark in %j', (line, indent) => {
  expect(marking(line)).toMatchObject({ indent, length: 4 });
});

it('cuts a very long line down around the mark', () => {
  const long = 'x'.repeat(1e6);
  expect(marking(`${long}HERE${long}`, 21)).toEqual({ text: '...xxxxHERExxxxxxx...', indent: 7, length: 4 });
  const wide = '語'.repeat(50);
  expect(marking(`${wide}HERE${wide}`, 24)).toEqual({ text: '... 語語HERE語語語語 ...', indent: 8, length: 4 });
});

it('masks the values in a frame of a var file', () => {
  const at = { source: { path: 'prod.tfvars', text: 'password = "hunter2"\n' }, start: 11, end: 20 };
  const screen = { style: createStyle(false), width: 80, label: String };
  expect(formatProblems([{ message: 'Wrong', at }], 'error', screen)).toContain('password = "*******"\n');
});

it('leaves no line that a GitHub runner would obey', () => {
  expect(withoutWorkflowCommands('a ##[error]b\n  ::error::c\nd::e\n')).toBe('a ## [error]b\n  : :error::c\nd::e\n');
  expect(withoutWorkflowCommands('\u00a0::error::c')).toBe('\u00a0: :error::c');
});

it('finds a workflow command that a mark cuts in two', () => {
  const at = { source: { path: 'a.tf.json', text: '##[error]\n' }, start: 0, end: 1 };
  const screen = { style: createStyle(false), width: 80, label: String };
  expect(formatProblems([{ message: 'Wrong', at }], 'error', screen)).toContain('| ## [error]\n');
});

it('quotes words so that a shell gives them back', () => {
  const words = [
    'a b',
    "it's",
    '$HOME',
    '`id`',
    '*',
    '',
    '~',
    '=x',
    '-target=a["b"]',
    "line\nbreak\\'",
    'é\u202e',
    '!x',
  ];
  const printed = execFileSync('bash', ['-c', shellCommand(['printf', '%s\\0', ...words])], { encoding: 'utf8' });
  expect(printed.split('\0').slice(0, -1)).toEqual(words);
});

it('makes patches that git applies', () => {
  const changes = [
    { path: 'new folder/moved.tf', before: undefined, after: 'moved {}\r\n' },
    { path: 'empty.tf', before: undefined, after: '' },
    { path: 'was-empty.tf', before: '', after: 'a = 1' },
    { path: 'tab\there\\.tf', before: '\uFEFFa = 1\r\nb = 1', after: '\uFEFFa = 2\r\nb = 1\n-- c\n' },
  ];
  const existing = changes.filter(({ before }) => before !== undefined);
  const cwd = repositoryOf(Object.fromEntries(existing.map(({ path, before }) => [path, before])));
  execFileSync('git', ['apply'], { cwd, input: formatPatch(changes, String), stdio: 'pipe' });
  for (const { path, after } of changes) expect(readFileSync(join(cwd, path), 'utf8')).toBe(after);
});

it('shows a patch on a terminal without its control characters', () => {
  const patch = formatPatch([{ path: 'a.tf', before: '', after: '\t# \u001b[2J\r\n' }], String);
  expect(displayPatch(patch, createStyle(false))).toContain('\n+\t# \\u001b[2J\n');
});
