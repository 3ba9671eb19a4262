import { utimesSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { planRoot } from '../../src/plan/check.ts';
import { toJson } from '../../src/plan/functions/json-text.ts';
import { catalog } from '../support/repository.ts';
import { repositoryAround, UNIT, UNITS } from '../support/terragrunt-units.ts';
import { call, GIT, link, sandbox } from './sandbox.ts';

test.for(UNITS)('$name', ({ text, files, known, opaque = {} }) => {
  const box = sandbox({ ...GIT, ...repositoryAround(text, files) });
  const [module] = planRoot(box.open().root(box.at(UNIT)), { catalog }).evaluation.modules();
  for (const [name, value] of Object.entries(known)) expect(JSON.parse(toJson(module.output(name)))).toEqual(value);
  for (const name of Object.keys(opaque)) expect(module.output(name).kind).toBe('opaque');
});

test.for([
  ['backslashes', 'terraform {\n  source = "..\\\\app"\n}\n', ['unit']],
  [
    'locals that double in length',
    `locals {\n  l0 = get_env("X")\n${Array.from({ length: 60 }, (_, n) => `  l${n + 1} = "\${local.l${n}}\${local.l${n}}"\n`).join('')}}\nterraform {\n  source = local.l60\n}\n`,
    ['app'],
  ],
  ['a literal that is too long for a path', `terraform {\n  source = "../${'./'.repeat(3000)}app"\n}\n`, ['app']],
])('a source is read with %s', ([, text, roots]) => {
  const box = sandbox({ ...GIT, 'app/main.tf': '', 'unit/terragrunt.hcl': text });
  expect(box.names(box.open().selected)).toEqual(roots);
});

describe('the modules that are installed for a unit', () => {
  const REMOTE = 'acme/thing/aws';
  const COPY = 'unit/.terragrunt-cache/path/source/modules/app';
  const manifestIn = (dir) => `${dir}/.terraform/modules/modules.json`;
  const installedIn = (dir, Version, Source = REMOTE) => ({
    [manifestIn(dir)]: JSON.stringify({ Modules: [{ Key: 'm', Source, Version, Dir: '.terraform/modules/m' }] }),
    [`${dir}/.terraform/modules/m/main.tf`]: '',
  });
  const boxWith = (files) =>
    sandbox({
      ...GIT,
      'unit/terragrunt.hcl': 'terraform {\n  source = "..//modules/app"\n}\n',
      'modules/app/main.tf': call(REMOTE),
      ...files,
    });
  const calledBy = (box) => box.open().root(box.at('unit')).tree.children.get('m');

  test.for([COPY, 'unit', 'modules/app'])('are found in %s, and never edited', (dir) => {
    const box = boxWith(installedIn(dir, '1.0.0'));
    const { origin, module } = calledBy(box);
    expect([origin, ...box.names([module.dir])]).toEqual(['installed', `${dir}/.terraform/modules/m`]);
    expect(box.open().repository.isEditable(module.files[0].source.path)).toBe(false);
  });

  test.for([
    [COPY, '1.0.0'],
    [COPY.replace('source', 'former'), '2.0.0'],
  ])('are those of the latest copy: %s', ([latest, version]) => {
    const box = boxWith({
      ...installedIn(COPY, '1.0.0'),
      ...installedIn(COPY.replace('source', 'former'), '2.0.0'),
      ...installedIn('modules/app', '3.0.0'),
    });
    utimesSync(box.at(manifestIn(latest)), new Date(), new Date(Date.now() + 60_000));
    expect(calledBy(box).package.version).toBe(version);
  });

  test('count for nothing once the source has changed', () => {
    expect(calledBy(boxWith(installedIn(COPY, '1.0.0', 'acme/other/aws'))).origin).toBe('absent');
  });

  test('are not read from a cache outside the repository', () => {
    const box = boxWith({
      ...installedIn('../cache/path/source/modules/app', '1.0.0'),
      'unit/.terragrunt-cache': link('../../cache'),
    });
    expect(calledBy(box).origin).toBe('absent');
  });
});
