import { describe, expect, it } from 'vitest';
import { isSameSource } from '../../src/config/module-source.ts';
import { call, problemsOf, sandbox, THING } from './sandbox.ts';

const CALL = 'module "m" {\n  source  = "acme/thing/aws"\n  version = "~> 2.0"\n}\n';

function installed(record = {}, dataDir = '.terraform') {
  const entry = {
    Key: 'm',
    Source: 'registry.terraform.io/acme/thing/aws',
    Version: '2.1.0',
    Dir: `${dataDir}/modules/m`,
  };
  return {
    'main.tf': CALL,
    [`${dataDir}/modules/modules.json`]: JSON.stringify({
      Modules: [
        { Key: '', Source: '', Dir: '.' },
        { ...entry, ...record },
      ],
    }),
    [`${dataDir}/modules/m/main.tf`]: call('./modules/inner', 'inner'),
    [`${dataDir}/modules/m/modules/inner/main.tf`]: THING,
  };
}

describe('third-party modules', () => {
  it('are found through modules.json, with the local modules inside them', () => {
    const outer = sandbox(installed()).root().tree.children.get('m');
    const inner = outer.children.get('inner');
    expect([outer.origin, outer.package]).toEqual(['installed', { source: 'acme/thing/aws', version: '2.1.0' }]);
    expect([inner.origin, inner.path, inner.package.source]).toEqual([
      'installed',
      ['m', 'inner'],
      'acme/thing/aws//modules/inner',
    ]);
    expect(inner.parent).toBe(outer);
  });

  it.each(['data', '../elsewhere'])('are found under TF_DATA_DIR=%s, and are not editable there', (dataDir) => {
    const box = sandbox({ ...installed({}, dataDir), '.git/HEAD': '' });
    const workspace = box.open({ env: { TF_DATA_DIR: dataDir } });
    const { origin, module } = workspace.root(box.dir).tree.children.get('m');
    expect([origin, workspace.isEditable(module.files[0].source.path)]).toEqual(['installed', false]);
    expect(workspace.selected).toEqual([box.dir]);
  });

  it.each([{ Version: '1.9.0' }, { Source: 'acme/other/aws' }, { Dir: 'gone' }, { Key: 'other' }])(
    'are absent when the record is stale: %j',
    (record) => {
      const node = sandbox(installed(record)).root().tree.children.get('m');
      expect([node.origin, node.module.files, node.package.source]).toEqual(['absent', [], 'acme/thing/aws']);
    },
  );

  it.each(['{"Modules":[', '[]', '{"Modules":[{"Key":1}]}'])('report the modules.json %s', (text) => {
    const box = sandbox({ ...installed(), '.terraform/modules/modules.json': text });
    expect(problemsOf(() => box.root())).toMatchObject([{ message: '.terraform/modules/modules.json is corrupt' }]);
  });

  it('give way to a stand-in only when not installed', () => {
    const standIns = {
      standInFor: (source, constraint) =>
        source === 'acme/thing/aws' && constraint === '~> 2.0'
          ? { dir: '/model', version: '2.9.0', files: [{ path: '/model/main.tf', text: call('./sub') }] }
          : undefined,
      standInFiles: (dir) => [{ path: `${dir}/main.tf`, text: THING }],
    };
    const box = sandbox({ 'main.tf': CALL });
    const workspace = box.open({ standIns });
    const node = workspace.root(box.dir).tree.children.get('m');
    expect([node.origin, node.package.version, node.children.get('m').origin]).toEqual([
      'stand-in',
      '2.9.0',
      'stand-in',
    ]);
    expect(workspace.source('/model/sub/main.tf').text).toBe(THING);
    expect(workspace.isEditable('/model/main.tf')).toBe(false);
    expect(workspace.withTexts(new Map()).root(box.dir)).toBe(workspace.root(box.dir));
    expect(sandbox(installed()).root({ standIns }).tree.children.get('m').origin).toBe('installed');
  });

  it.each([
    ['a/b/aws//modules/x', 'registry.opentofu.org/a/b/aws//modules/x', true],
    ['github.com/a/b//x?ref=v1', 'git::https://github.com/a/b.git//x?ref=v1', true],
    ['github.com/a/b/x', 'git::https://github.com/a/b.git//x', true],
    ['git@github.com:a/b.git', 'git::ssh://git@github.com/a/b.git', true],
    ['github.com/a/b?ref=v1.2.3', 'git::https://github.com/a/b.git?ref=v1.3.2', false],
    ['a/b/aws//modules/x', 'registry.terraform.io/a/b/aws', false],
    ['example.com/a/b/aws', 'registry.terraform.io/a/b/aws', false],
  ])('compares %s with the recorded %s', (written, recorded, expected) => {
    expect(isSameSource(written, recorded)).toBe(expected);
  });
});

describe('local modules', () => {
  it('are one Module however often they are called', () => {
    const { children } = sandbox({ 'main.tf': call('./m', 'a') + call('./m/', 'b'), 'm/main.tf': THING }).root().tree;
    expect(children.get('a').module).toBe(children.get('b').module);
  });

  it('must exist', () => {
    const box = sandbox({ 'main.tf': call('./gone') });
    expect(problemsOf(() => box.root())).toMatchObject([
      { message: 'Cannot read the module folder gone: it does not exist' },
    ]);
  });

  it('may be an empty folder only where the call passes nothing', () => {
    const files = { 'm/README.md': '' };
    expect(
      sandbox({ ...files, 'main.tf': call('./m') })
        .root()
        .tree.children.get('m').origin,
    ).toBe('local');
    const box = sandbox({ ...files, 'main.tf': 'module "m" {\n  source = "./m"\n  name   = "a"\n}\n' });
    expect(problemsOf(() => box.root())).toMatchObject([
      { message: 'Cannot read the module folder m: it holds no Terraform configuration' },
    ]);
  });

  it('must not form a cycle', () => {
    const box = sandbox({ 'main.tf': call('./a'), 'a/main.tf': call('../b'), 'b/main.tf': call('../a') });
    expect(problemsOf(() => box.root())).toMatchObject([{ detail: 'a -> b -> a' }]);
  });

  it('must not multiply past the limit', () => {
    const files = { 'main.tf': call('./0'), '30/main.tf': THING };
    for (let level = 0; level < 30; level++)
      files[`${level}/main.tf`] = call(`../${level + 1}`, 'a') + call(`../${level + 1}`, 'b');
    const box = sandbox(files);
    expect(problemsOf(() => box.root())).toMatchObject([{ message: 'The tree of modules under . is too large' }]);
  });
});
