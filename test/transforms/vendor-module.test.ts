import { describe, expect, test } from 'vitest';
import { FIXABLE } from '../cli/harness.ts';
import { fix } from '../support/engine.ts';

const PICTURE = Buffer.from([0x89, 0x50, 0xff, 0xfe]);
const call = (source, more = '') => `module "net" {\n  source = "${source}"\n${more}}\n`;
const reading = (value) => `resource "terraform_data" "reader" {\n  count = var.reads ? 1 : 0\n  input = ${value}\n}
variable "reads" { default = false }\n`;

/** A root that calls an installed package. `inner` holds the folders that the called module's own calls lead to. */
function installed(packaged, { own = {}, subfolder = '', inner = {} } = {}) {
  const [source, home] = [`acme/net/aws${subfolder && `//${subfolder}`}`, '.terraform/modules/net'];
  const Modules = [
    { Key: 'net', Source: source, Dir: `${home}/${subfolder}` },
    ...Object.entries(inner).map(([Source, dir]) => ({ Key: 'net.net', Source, Dir: `${home}/${dir}` })),
  ];
  return {
    'main.tf': call(source),
    '.terraform/modules/modules.json': JSON.stringify({ Modules }),
    ...Object.fromEntries(Object.entries(packaged).map(([path, text]) => [`${home}/${path}`, text])),
    ...own,
  };
}

const vendored = (files) => fix(files, { vendor: true });
const copiesOf = (files) =>
  Object.keys(vendored(files).changed)
    .filter((path) => path !== 'main.tf' && !path.endsWith('VENDORED.md'))
    .map((path) => path.replace('modules/net/', ''));

describe('the copy', () => {
  test('leaves behind the modules that the call does not use, and files that are not text', () => {
    const packaged = {
      'main.tf': FIXABLE + call('./modules/used'),
      LICENSE: 'text',
      'diagram.bin': PICTURE,
      'modules/used/main.tf': '',
      'modules/used/boot.sh': 'true',
      'modules/other/main.tf': FIXABLE,
      'modules/other/README.md': 'text',
    };
    expect(copiesOf(installed(packaged, { inner: { './modules/used': 'modules/used' } }))).toEqual([
      'LICENSE',
      'main.tf',
      'modules/used/boot.sh',
      'modules/used/main.tf',
    ]);
  });

  test('holds a wrapper that is the module called', () => {
    const packaged = { 'main.tf': FIXABLE, 'wrappers/main.tf': call('../') };
    expect(copiesOf(installed(packaged, { subfolder: 'wrappers', inner: { '../': '' } }))).toEqual(
      Object.keys(packaged),
    );
  });

  test('holds the documents that a switched-off block reads', () => {
    const main = FIXABLE + reading('file("${path.module}/docs/policy.json")');
    const packaged = { 'main.tf': main, 'docs/policy.json': '{}', 'tests/data.json': '{}' };
    expect(copiesOf(installed(packaged))).toEqual(['docs/policy.json', 'main.tf']);
  });

  test('holds the documents whose path a function puts together', () => {
    const main = FIXABLE + reading('file(format("%s/docs/policy.json", path.module))');
    expect(copiesOf(installed({ 'main.tf': main, 'docs/policy.json': '{}' }))).toEqual(['docs/policy.json', 'main.tf']);
  });

  test('is not made where the code names a file that is not text', () => {
    const packaged = { 'main.tf': FIXABLE + reading('filemd5("${path.module}/logo.png")'), 'logo.png': PICTURE };
    expect(vendored(installed(packaged)).changed).toEqual({});
  });

  test('takes another name beside a plain file', () => {
    const { changed } = vendored(installed({ 'main.tf': FIXABLE }, { own: { 'modules/net': 'text' } }));
    expect(changed['main.tf']).toContain('source = "./modules/net_2"');
  });
});

describe('the fix is unsafe', () => {
  const holdOf = (files) => vendored(files).found[0].fix.holds[0];

  test.for([
    ['dist/', 'dist/app.js'],
    ['*_override.tf', 'size_override.tf'],
    ['/modules', 'dist/app.js, main.tf, size_override.tf'],
  ])('where .gitignore lists %s', ([rule, names]) => {
    const packaged = { 'main.tf': FIXABLE, 'dist/app.js': '1', 'size_override.tf': '' };
    expect(holdOf(installed(packaged, { own: { '.gitignore': `${rule}\n` } }))).toBe(
      `The fix assumes that you commit the copies of ${names}, which .gitignore lists.`,
    );
  });

  test('where a fileset may list a file that is not text', () => {
    const packaged = { 'main.tf': FIXABLE + reading('fileset("${path.module}/site", "*")'), 'site/logo.png': PICTURE };
    expect(holdOf(installed(packaged))).toContain('you copy site/logo.png yourself');
  });

  test('where a computed name may be that of a file that is not text', () => {
    const main = FIXABLE + reading('filebase64("${path.module}/site/${var.reads}.png")');
    expect(holdOf(installed({ 'main.tf': main, 'site/logo.png': PICTURE }))).toContain(
      'you copy site/logo.png yourself',
    );
  });

  test('where an input switches on a block that deploys the path of the module', () => {
    const own = { 'main.tf': `variable "reads" { default = false }\n${call('acme/net/aws', '  reads = var.reads\n')}` };
    expect(holdOf(installed({ 'main.tf': FIXABLE + reading('path.module') }, { own }))).toContain(
      'with var.reads true',
    );
  });
});

test('a root in which the module is not installed is named as what stands in the way', () => {
  const home = 'a/.terraform/modules';
  const Modules = [{ Key: 'net.net', Source: 'acme/net/aws', Dir: '.terraform/modules/net' }];
  const { found, changed } = vendored({
    'modules/wrapper/main.tf': call('acme/net/aws'),
    'a/main.tf': call('../modules/wrapper'),
    'b/main.tf': call('../modules/wrapper'),
    [`${home}/modules.json`]: JSON.stringify({ Modules }),
    [`${home}/net/main.tf`]: FIXABLE,
  });
  expect(changed).toEqual({});
  expect(found[0].attempt.effect).toBe('change the source of module.net.module.net, which is not installed in b');
});
