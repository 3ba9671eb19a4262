import { spawnSync } from 'node:child_process';
import { relative } from 'node:path';
import { expect } from 'vitest';
import { Workspace } from '../../src/config/workspace.ts';
import { planRoot } from '../../src/plan/check.ts';
import { catalog as builtIn, repositoryOf } from '../support/repository.ts';

const BINARIES = { 'terraform@15': 'terraform', 'terraform@5': 'terraform-1.5', 'opentofu@11': 'tofu' };
export const OLD_TERRAFORM = { name: 'terraform', minor: 5 };
export const OPENTOFU = { name: 'opentofu', minor: 11 };

/**
 * The findings must be those of the lines that end in `# error` or `# warning`. With CONFIRM=1 the real engine, which
 * needs the providers that the test uses, must also fail on each `# error` line and on no line without a mark.
 */
export function expectMarkedFindings(
  source,
  { engine = { name: 'terraform', minor: 15 }, catalog = builtIn, real = true } = {},
) {
  const files = typeof source === 'string' ? { 'main.tf': source } : source;
  const marks = Object.entries(files).flatMap(([name, text]) =>
    text.split('\n').flatMap((line, index) => {
      const mark = /# (error|warning)\W*$/.exec(line);
      return mark ? [`${name}:${index + 1} ${mark[1]}`] : [];
    }),
  );
  const dir = repositoryOf(files);
  if (process.env.CONFIRM && real) {
    const failures = realFailures(BINARIES[`${engine.name}@${engine.minor}`], dir);
    const certain = failures.filter((place) => !marks.includes(`${place} warning`)).map((place) => `${place} error`);
    expect.soft(certain.sort(), 'the real engine').toEqual(marks.filter((mark) => mark.endsWith('error')).sort());
  }
  const { findings, evaluation } = planRoot(Workspace.open({ cwd: dir, paths: [], env: {}, engine }).root(dir), {
    catalog,
  });
  const predicted = findings
    .filter(({ blocked }) => !blocked)
    .map(
      ({ at, severity }) =>
        `${relative(dir, at.source.path)}:${at.source.text.slice(0, at.start).split('\n').length} ${severity}`,
    );
  expect([...new Set(predicted)].sort()).toEqual(marks.sort());
  expect([...evaluation.errors.values()].map(({ message }) => message)).toEqual([]);
}

function realFailures(binary, cwd) {
  const run = (...args) => spawnSync(binary, args, { cwd, encoding: 'utf8' });
  expect(run('init', '-input=false').stderr).toBe('');
  const messages = run('plan', '-json', '-input=false').stdout.trim().split('\n');
  const errors = messages.map((line) => JSON.parse(line).diagnostic).filter((problem) => problem?.severity === 'error');
  const places = errors.map(({ range, summary, detail }) =>
    /until (the )?apply|only after apply/.test(detail)
      ? `${range.filename}:${range.start.line}`
      : `${summary}: ${detail}`,
  );
  return [...new Set(places)];
}
