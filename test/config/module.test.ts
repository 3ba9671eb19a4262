import { describe, expect, it } from 'vitest';
import { call, problemsOf, sandbox, THING, textOf } from './sandbox.ts';

const moduleOf = (files, options) => sandbox(files).root(options).tree.module;
const argumentsOf = (block) =>
  Object.fromEntries([...block.body.attributes].map(([name, { value }]) => [name, textOf(value)]));

describe('declarations', () => {
  it('are indexed by address, without the data sources of checks', () => {
    const module = moduleOf({
      'main.tf': `${THING}data "x" "a" {}\nephemeral "x" "a" {}\ncheck "c" {\n  data "x" "b" {}\n}\n`,
      'providers.tf': 'provider "aws" {}\nprovider "aws" { alias = "us" }\n',
    });
    expect([...module.resources.values()].map(({ address, mode }) => [address, mode])).toEqual([
      ['terraform_data.a', 'managed'],
      ['data.x.a', 'data'],
      ['ephemeral.x.a', 'ephemeral'],
    ]);
    expect([...module.providers.keys()]).toEqual(['aws', 'aws.us']);
  });

  it.each([
    [THING + THING, 'Duplicate resource "terraform_data.a"'],
    ['locals { a = 1 }\nlocals { a = 2 }', 'Duplicate local value "a"'],
    ['variable "a" {}\nvariable "a" {}', 'Duplicate variable "a"'],
    ['resource "a" {}', 'Wrong number of block labels'],
    ['resouce "a" "b" {}', 'Unsupported block type'],
    ['a = 1', 'Unsupported argument'],
    ['module "m" {}', 'The module "m" has no source'],
  ])('refuses %j', (text, message) => {
    expect(problemsOf(() => moduleOf({ 'main.tf': text }))).toMatchObject([{ message, at: {} }]);
  });

  it('come from .tofu files only under OpenTofu, where those shadow their twins', () => {
    const files = { 'a.tf': 'locals { tf = 1 }', 'a.tofu': 'locals { tofu = 1 }', 'b.tf': 'locals { both = 1 }' };
    expect([...moduleOf(files).locals.keys()]).toEqual(['tf', 'both']);
    expect([...moduleOf(files, { engine: { name: 'opentofu', minor: 11 } }).locals.keys()]).toEqual(['tofu', 'both']);
  });
});

describe('JSON', () => {
  const fromJson = (json) => moduleOf({ 'main.tf.json': JSON.stringify(json) });

  it('tells blocks from arguments and code from text', () => {
    const module = fromJson({
      '//': 'comment',
      variable: { v: { type: 'list(string)', default: ['${text}'] } },
      locals: [{ a: '${var.v}' }, { b: { '${local.a}': 1 } }],
      resource: {
        x: {
          a: {
            '//': 'comment',
            provider: 'aws.us',
            depends_on: ['x.b'],
            lifecycle: { ignore_changes: ['tags'] },
            dynamic: { rule: { for_each: '${var.v}', content: { port: 1 } } },
          },
        },
      },
      moved: [{ from: 'x.old', to: 'x.a["k"]' }],
    });
    const value = (block, name) => block.body.attributes.get(name).value;
    const { block } = module.resources.get('x.a');
    expect(value(module.variables.get('v'), 'type')).toMatchObject({ kind: 'call', name: 'list' });
    expect(value(module.variables.get('v'), 'default').items).toMatchObject([{ kind: 'literal', value: '${text}' }]);
    expect(module.locals.get('a').value.kind).toBe('template-wrap');
    expect(module.locals.get('b').value.items[0].key.kind).toBe('template-wrap');
    expect([...block.body.attributes.keys()]).toEqual(['provider', 'depends_on']);
    expect(value(block, 'provider').kind).toBe('member');
    expect(textOf(value(block, 'depends_on').items[0])).toBe('x.b');
    expect(block.body.blocks).toMatchObject([
      { type: 'lifecycle' },
      { type: 'dynamic', labels: ['rule'], body: { blocks: [{ type: 'content' }] } },
    ]);
    expect(value(module.moved[0], 'to').kind).toBe('index');
  });

  it.each([[{ resource: { x: 1 } }], [{ locals: { a: '${' } }], ['text']])('refuses %j with a place', (json) => {
    expect(problemsOf(() => fromJson(json))[0].at.source.path).toMatch(/main\.tf\.json$/);
  });
});

describe('override files', () => {
  it('replace arguments and whole kinds of nested blocks, in order, and merge lifecycle', () => {
    const { block } = moduleOf({
      'main.tf': `resource "x" "a" {
        one = 1
        two = 1
        rule { n = 1 }
        dynamic "rule" {}
        other {}
        lifecycle {
          prevent_destroy = true
          ignore_changes  = [one]
        }
      }`,
      'a_override.tf': 'resource "x" "a" {\n two = 2\n rule { n = 2 }\n lifecycle { prevent_destroy = false }\n}',
      'override.tf.json': '{"resource":{"x":{"a":{"two":3}}}}',
    }).resources.get('x.a');
    expect(argumentsOf(block)).toEqual({ one: '1', two: '3' });
    expect(block.source.path).toMatch(/main\.tf$/);
    expect(block.body.attributes.get('two').source.path).toMatch(/override\.tf\.json$/);
    expect(block.body.blocks.map((nested) => [nested.type, argumentsOf(nested)])).toEqual([
      ['other', {}],
      ['rule', { n: '2' }],
      ['lifecycle', { prevent_destroy: 'false', ignore_changes: '[one]' }],
    ]);
  });

  it('leave count in charge where both it and for_each end up set', () => {
    const files = { 'main.tf': 'resource "x" "a" { count = 1 }', 'override.tf': 'resource "x" "a" { for_each = {} }' };
    expect(argumentsOf(moduleOf(files).resources.get('x.a').block)).toEqual({ count: '1' });
  });

  it('merge locals and settings one by one', () => {
    const root = sandbox({
      'main.tf': 'locals {\n a = 1\n b = 1\n}\nterraform {\n required_version = "< 1.3"\n backend "s3" {}\n}',
      'override.tf': 'locals { b = 2 }\nprovider "aws" {}\nterraform {\n required_version = "< 1.6"\n cloud {}\n}',
    }).root();
    const { locals, settings, providers } = root.tree.module;
    expect([...locals.values()].map(textOf)).toEqual(['a = 1', 'b = 2']);
    expect(settings.flatMap(({ body }) => body.blocks.map(({ type }) => type))).toEqual(['cloud']);
    expect(providers.has('aws')).toBe(true);
    expect(root.engine.minor).toBe(5);
  });

  it.each([
    [call('./x'), 'There is no module "m" to override'],
    ['locals { a = 1 }', 'There is no local value "a" to override'],
    ['resource "terraform_data" "a" { depends_on = [x.y] }', 'Unsupported override'],
    ['moved {}', 'Cannot override "moved" blocks'],
  ])('refuse %j', (text, message) => {
    expect(problemsOf(() => moduleOf({ 'main.tf': THING, 'override.tf': text }))).toMatchObject([{ message }]);
  });
});
