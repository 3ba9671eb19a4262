import { describe, expect, it } from 'vitest';
import { GIT, link, problemsOf, sandbox, textOf } from './sandbox.ts';

const variables = (...names) => names.map((name) => `variable "${name}" { default = 0 }\n`).join('');
const valuesOf = (root) =>
  Object.fromEntries(
    [...root.inputs].map(([name, input]) => [name, input.kind === 'text' ? `text ${input.text}` : textOf(input)]),
  );

describe('inputs', () => {
  it("follow Terraform's precedence", () => {
    const root = sandbox({
      'main.tf': variables(...'abcdefg'),
      'terraform.tfvars': 'b = 1\nc = 1\nundeclared = 1',
      'terraform.tfvars.json': '{"c":2,"d":2}',
      'a.auto.tfvars.json': '{"d":3,"e":3}',
      'b.auto.tfvars': 'e = 4\nf = 4',
      'given.tfvars': 'f = 5\ng = 5',
      'unused.tfvars': 'a = 9',
    }).root({
      env: { TF_VAR_a: 'env', TF_VAR_b: 'env' },
      vars: [
        { kind: 'var', name: 'f', text: 'early' },
        { kind: 'file', path: 'given.tfvars' },
        { kind: 'var', name: 'g', text: 'late' },
      ],
    });
    expect(valuesOf(root)).toEqual({ a: 'text env', b: '1', c: '2', d: '3', e: '4', f: '5', g: 'text late' });
  });

  it('take one more var file, below the command line', () => {
    const box = sandbox({ 'main.tf': variables('a', 'b'), 'terraform.tfvars': 'a = 1', 'prod.tfvars': 'a = 2\nb = 2' });
    const workspace = box.open({ vars: [{ kind: 'var', name: 'b', text: 'given' }] });
    const root = workspace.root(box.dir);
    expect(valuesOf(workspace.withVarFile(root, 'prod.tfvars'))).toEqual({ a: '2', b: 'text given' });
    expect(valuesOf(root).a).toBe('1');
  });

  it('report a broken var file without its text', () => {
    const box = sandbox({ 'main.tf': variables('a'), 'terraform.tfvars': '\na = "hunter2' });
    expect(problemsOf(() => box.root())).toEqual([
      { message: expect.not.stringContaining('hunter2'), at: expect.objectContaining({ start: expect.any(Number) }) },
    ]);
    expect(problemsOf(() => box.open({ vars: [{ kind: 'file', path: 'none' }] }))).toMatchObject([
      { message: 'Cannot read none: it does not exist' },
    ]);
  });

  it('pass over a dangling terraform.tfvars', () => {
    expect(sandbox({ 'main.tf': variables('a'), 'terraform.tfvars': link('nowhere') }).root().inputs.size).toBe(0);
  });
});

describe('a Terragrunt unit', () => {
  const source = (text) => `terraform {\n  source = "${text}"\n}\n`;

  function unit(text, more = {}) {
    const box = sandbox({
      ...GIT,
      'root.hcl': '',
      'modules/app/main.tf': `${variables('a', 'b', 'c', 'd')}terraform {\n  backend "s3" {}\n}\n`,
      'live/prod/terragrunt.hcl': text,
      'live/remote/terragrunt.hcl': source('tfr:///acme/thing/aws?version=1.0.0'),
      ...more,
    });
    const workspace = box.open();
    expect(box.names(workspace.selected)).toEqual(['live/prod']);
    expect(box.names(workspace.callersOf(box.at('modules/app')))).toEqual(['live/prod']);
    const root = workspace.root(box.at('live/prod'));
    expect([root.kind, ...box.names([root.dir, root.tree.module.dir])]).toEqual(['root', 'live/prod', 'modules/app']);
    return root;
  }

  it('knows its literal inputs, and leaves the others opaque', () => {
    const root = unit(`${source('../../modules//app')}inputs = { a = "x", b = [1], c = dependency.vpc.outputs.id }`);
    expect(valuesOf(root)).toEqual({ a: 'text x', b: '[1]' });
    expect([...root.opaqueInputs]).toEqual(['c']);
  });

  it.each([
    ['include {\n  path = find_in_parent_folders("root.hcl")\n}\ninputs = { a = 1 }', ['b', 'c', 'd']],
    ['inputs = merge(local.x, { a = 1 })', ['a', 'b', 'c', 'd']],
  ])('trusts no default given %j', (text, opaque) => {
    expect([...unit(source('${get_repo_root()}/modules/app') + text).opaqueInputs]).toEqual(opaque);
  });

  it('takes its source from an included file, and adds its own files to the module', () => {
    const root = unit('include "app" {\n  path = "${dirname(find_in_parent_folders("root.hcl"))}/app.hcl"\n}', {
      'app.hcl': `locals { base = "\${get_parent_terragrunt_dir()}/modules" }\n${source('${local.base}//app')}`,
      'live/prod/extra.tf': 'locals { extra = 1 }',
    });
    expect(root.tree.module.locals.has('extra')).toBe(true);
  });

  it('is reported when it is broken', () => {
    const box = sandbox({ 'm/main.tf': '', 'a/terragrunt.hcl': `${source('../m')}inputs = {` });
    const workspace = box.open();
    expect(box.names(workspace.callersOf(box.at('m')))).toEqual(['a']);
    expect(problemsOf(() => workspace.root(box.at('a')))[0].at.source.path).toBe(box.at('a/terragrunt.hcl'));
  });
});
