import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import Ajv from 'ajv';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { repositoryOf } from '../support/repository.ts';
import { BACKEND, callersOfOneModule } from '../support/shared-module.ts';
import { stateOf } from '../support/state.ts';
import { CLEAN, FIXABLE, tffix, UNFIXABLE } from './harness.ts';
import { call, checkoutOf, DOUBTFUL, findingsOf, REKEYED, THIRD_PARTY } from './monorepo.ts';

const HELD = `${REKEYED}terraform {\n  backend "s3" {}\n}\n`;
const REKEYED_STATE = stateOf({
  'module.group.terraform_data.node["a"]': { id: 'x' },
  'module.group.terraform_data.link["x"]': { input: 'x' },
});
const MIXED = {
  'app/main.tf': FIXABLE,
  'app/stuck.tf': UNFIXABLE.replaceAll('seed', 'other').replace('each', 'stuck'),
  'db/main.tf': HELD,
  'fine/main.tf': CLEAN,
  'maybe/main.tf': DOUBTFUL,
};
const under = (dir, files) => Object.fromEntries(Object.entries(files).map(([name, text]) => [`${dir}/${name}`, text]));

describe('--format sarif', () => {
  const schema = createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');
  const ajv = new Ajv({ schemaId: 'auto', format: 'full', validateSchema: false, meta: false });
  const validate = ajv.compile(schema);
  const runOf = async (dir, argv = []) => {
    const log = JSON.parse((await tffix(dir, ['--format=sarif', ...argv])).stdout);
    validate(log);
    expect(validate.errors).toBeNull();
    return log.runs[0];
  };
  const placeOf = ({ physicalLocation: { artifactLocation, region } }) => `${artifactLocation.uri}:${region.startLine}`;

  it('is valid with every kind of result, and offers no held fix', async () => {
    const odd = { 'a b/main.tf': 'locals {', 'fine/idle.tf': '# tffix-ignore: why\n' };
    const { results, invocations } = await runOf(repositoryOf({ ...MIXED, ...odd }));
    expect(results.map(({ level, locations, fixes }) => [level, placeOf(locations[0]), fixes?.length])).toEqual([
      ['error', 'app/main.tf:9', 1],
      ['error', 'app/stuck.tf:4', undefined],
      ['error', 'db/main.tf:11', undefined],
      ['warning', 'maybe/main.tf:8', undefined],
      ['warning', 'fine/idle.tf:1', undefined],
    ]);
    expect(invocations[0].executionSuccessful).toBe(false);
    expect(placeOf(invocations[0].toolExecutionNotifications[0].locations[0])).toBe('a%20b/main.tf:1');
    expect((await runOf(repositoryOf(CLEAN))).results).toEqual([]);
  });

  it.each([
    [12, 12],
    [510, 1],
  ])('gives the fix to a module and its %i callers with %i of the results', async (callers, expected) => {
    const { results } = await runOf(repositoryOf(callersOfOneModule(callers)));
    expect(results).toHaveLength(callers);
    expect(results.filter(({ fixes }) => fixes)).toHaveLength(expected);
    expect(results[0].fixes[0].artifactChanges).toHaveLength(callers + 1);
  });

  it("lands on the user's line, from the top, with the cause as a code flow", async () => {
    const dir = repositoryOf({ '.git/HEAD': '', ...under('app', THIRD_PARTY) });
    const [{ locations, codeFlows }] = (await runOf(join(dir, 'app'))).results;
    expect(placeOf(locations[0])).toBe('app/main.tf:4');
    const flow = codeFlows[0].threadFlows[0].locations.map(({ location }) => placeOf(location));
    expect([flow[0], flow.at(-1)]).toEqual(['app/main.tf:4', 'app/.terraform/modules/group/main.tf:3']);
  });

  it("puts a syntax error in an installed module on the user's call", async () => {
    const dir = repositoryOf({ ...THIRD_PARTY, '.terraform/modules/group/main.tf': '\nlocals {' });
    const [{ locations, message }] = (await runOf(dir)).invocations[0].toolExecutionNotifications;
    const line = THIRD_PARTY['main.tf'].split('\n').findIndex((text) => text.includes(' source ')) + 1;
    expect(placeOf(locations[0])).toBe(`main.tf:${line}`);
    expect(message.text).toContain('at .terraform/modules/group/main.tf:2:');
    expect((await tffix(dir, ['--format=github'])).stdout).toContain(`::error file=main.tf,line=${line},`);
  });

  it.each([0, 1])('gives fix %i of a file so that it applies to the disk by itself', async (index) => {
    const second = FIXABLE.slice(FIXABLE.lastIndexOf('resource')).replace('"each"', '"more"');
    const dir = repositoryOf(`# é😀\n${FIXABLE}\n${second.trimEnd()}`);
    const [{ replacements }] = (await runOf(dir)).results[index].fixes[0].artifactChanges;
    let text = readFileSync(join(dir, 'main.tf'), 'utf8');
    const offset = (line, column) =>
      text.split('\n', line - 1).reduce((sum, { length }) => sum + length + 1, column - 1);
    for (const { deletedRegion: at, insertedContent } of replacements.toReversed()) {
      const [start, end] = [offset(at.startLine, at.startColumn), offset(at.endLine, at.endColumn)];
      text = text.slice(0, start) + insertedContent.text + text.slice(end);
    }
    writeFileSync(join(dir, 'main.tf'), text);
    const left = (await findingsOf(dir)).map(({ fails_at }) => fails_at.address);
    expect(left).toEqual([index === 0 ? 'terraform_data.more' : 'terraform_data.each']);
  });
});

describe('--format json, for a fix with a warning for each of many roots', () => {
  const documentOf = async (...argv) =>
    JSON.parse((await tffix(repositoryOf(callersOfOneModule(15)), ['--format=json', ...argv])).stdout);
  const warningsIn = ({ notes }) => notes.filter((note) => note.startsWith('Nothing shows that'));

  it('gives a finding all of them', async () => {
    expect(warningsIn((await documentOf()).findings.at(-1).fix)).toHaveLength(15);
  });

  it('gives a finding that of its own root and a few more, where there are very many', async () => {
    const { stdout } = await tffix(repositoryOf(callersOfOneModule(751)), ['--format=json']);
    const { root, fix } = JSON.parse(stdout).findings.at(-1);
    expect(warningsIn(fix)).toHaveLength(9);
    expect(warningsIn(fix)[0]).toContain(`${root} is deployed`);
    expect(fix.notes.at(-1)).toBe('There are 742 more such remarks.');
  });

  it('gives the written fix all of them', async () => {
    expect((await documentOf('--write')).fixes.map((fix) => warningsIn(fix).length)).toEqual([15]);
  });
});

describe('--format text', () => {
  it('tells the fix for what another fix brings to light after that one', async () => {
    const next =
      'resource "terraform_data" "next" {\n  for_each = toset([for link in terraform_data.link : link.id])\n}\n';
    const { stdout } = await tffix(repositoryOf(REKEYED + next));
    expect(stdout.match(/^(error|fix|For what would fail)/gm)).toEqual(['error', 'fix', 'For what would fail', 'fix']);
  });

  it('warns of new addresses only for a fix that is not held', async () => {
    const undeployed = callersOfOneModule(2);
    const mixed = { ...undeployed, 'roots/r02/backend.tf': BACKEND };
    expect((await tffix(repositoryOf(undeployed))).stdout).toContain('warning: Nothing shows that roots/r01');
    expect((await tffix(repositoryOf(mixed))).stdout).not.toContain('warning:');
  });
});

describe('--format github', () => {
  it("annotates the user's own line", async () => {
    const { status, stdout } = await tffix(repositoryOf(THIRD_PARTY), ['--format=github']);
    expect(status).toBe(1);
    expect(stdout).toMatch(/^::error file=main.tf,line=4,endLine=4,col=3,endColumn=5,title=Invalid count argument in/);
  });

  it('escapes names, and annotates a broken file', async () => {
    const dir = repositoryOf({ 'a,b:100%\n::c/main.tf': FIXABLE, 'broken/main.tf': 'locals {' });
    const lines = (await tffix(dir, ['--format=github'])).stdout.trimEnd().split('\n');
    expect(lines).toEqual([
      expect.stringMatching(/^::error file=broken\/main.tf,line=1,/),
      expect.stringMatching(/^::error file=a%2Cb%3A100%25%0A%3A%3Ac\/main.tf,line=9,/),
      expect.stringMatching(/^1 error in/),
    ]);
  });
});

describe('a run over several roots', () => {
  it('ends with a table by root and transform', async () => {
    const { stdout } = await tffix(repositoryOf(MIXED), ['--write']);
    expect(stdout.slice(stdout.indexOf('Root '))).toMatchSnapshot();
  });

  const SHARED = { 'app/main.tf': call('../modules/m'), 'other/main.tf': CLEAN, 'modules/m/main.tf': REKEYED };
  const BROKEN = { 'broken/main.tf': `${call('../modules/m')}locals {` };

  it.each([
    ['a caller cannot be read', BROKEN],
    ['a caller cannot be read', { ...BROKEN, 'modules/m/main.tf': FIXABLE }],
    ['needs state, a caller cannot be read', { ...BROKEN, 'app/backend.tf': BACKEND }],
    ['a source cannot be followed', { 'live/terragrunt.hcl': 'terraform {\n  source = get_env("SOURCE")\n}\n' }],
    ['moved blocks cannot be written', { 'app/terraform.tfstate': REKEYED_STATE, '.gitignore': 'moved.tf\n' }],
  ])('says why a fix is held: %s', async (reason, files) => {
    const { stdout } = await tffix(checkoutOf({ ...SHARED, ...files }), ['--write']);
    expect(/^app +[\w-]+ +1 +(.*)$/m.exec(stdout)?.[1]).toBe(reason);
  });

  it('names the broken file of a caller that was not checked', async () => {
    const { stdout } = await tffix(checkoutOf({ ...SHARED, ...BROKEN }), ['--format=json', 'app']);
    expect(JSON.parse(stdout).findings[0].fix.notes.join()).toContain('cannot be read (see broken/main.tf)');
  });

  it('lists the addresses that change without a moved block before the many that have one', async () => {
    const deployed = ['a', 'b', 'c', 'd', 'e', 'f'].flatMap((name) => [
      [`${name}/main.tf`, call('../modules/m')],
      [`${name}/terraform.tfstate`, REKEYED_STATE],
    ]);
    const files = { ...Object.fromEntries(deployed), 'z/main.tf': call('../modules/m'), 'modules/m/main.tf': REKEYED };
    const { stdout } = await tffix(checkoutOf(files), ['--write', '--format=markdown']);
    const moves = stdout.split('\n').filter((line) => line.startsWith('  - '));
    expect([moves.at(0), moves.at(-1)]).toEqual([
      expect.stringMatching(/^ {2}- In `z`, .* \*\*without\*\* a moved block/),
      '  - 2 more addresses change, with moved blocks.',
    ]);
  });

  it('describes a pull request', async () => {
    expect((await tffix(repositoryOf(MIXED), ['--write', '--format=markdown'])).stdout).toMatchSnapshot();
  });

  it('cuts a table that would not fit a description', async () => {
    const roots = Array.from({ length: 120 }, (_, nth) => [`${'long'.repeat(50)}${nth}/main.tf`, UNFIXABLE]);
    const { stdout } = await tffix(repositoryOf(Object.fromEntries(roots)), ['--format=markdown']);
    const shown = stdout.match(/^\| `long/gm).length;
    expect(shown).toBeGreaterThan(50);
    expect(stdout).toContain(`The table leaves out ${120 - shown} more rows.`);
  });

  it('keeps names from being read as Markdown', async () => {
    const { stdout } = await tffix(repositoryOf({ 'a|`b<i>_@me/main.tf': HELD }), ['--format=markdown']);
    expect(stdout).toContain('| `` a\\|`b<i>_@me `` | pin-keys | 1 | needs state |');
    expect(stdout.replace(/(`+).*?[^`]\1(?!`)/g, '')).not.toMatch(/<i>|@me/);
  });

  it('shows progress on a terminal, and takes it back', async () => {
    let now = 0;
    const clock = vi.spyOn(Date, 'now').mockImplementation(() => (now += 1000));
    onTestFinished(() => clock.mockRestore());
    const dir = repositoryOf({ 'a/main.tf': CLEAN, 'b/main.tf': CLEAN });
    const { stderr } = await tffix(dir, [], { isTTY: true });
    expect(stderr.split('\r\u001b[K')).toEqual(['', 'Checking 1 of 2: a', 'Checking 2 of 2: b', '']);
    expect((await tffix(dir)).stderr).toBe('');
  });
});

it.for(['text', 'markdown'])('tells once in %s of a held fix that two roots share', async (format) => {
  const caller = `terraform {\n  backend "s3" {}\n}\n${call('../group')}`;
  const dir = repositoryOf({ 'app/main.tf': caller, 'db/main.tf': caller, 'group/main.tf': REKEYED });
  const { stdout } = await tffix(dir, ['--format', format]);
  expect(stdout.match(/The fix changes addresses, and \w+ and \w+/g)).toEqual([
    'The fix changes addresses, and app and db',
  ]);
  expect(stdout).toContain('2 errors in 2 roots: 2 held.');
});
