import { describe, expect, it } from 'vitest';
import { parseEngine } from '../../src/config/engine.ts';
import { satisfies } from '../../src/config/versions.ts';
import { call, GIT, sandbox } from './sandbox.ts';

const nameOf = ({ name, minor }) => `${name} ${minor}`;
const requires = (constraint) => `terraform { required_version = "${constraint}" }\n`;

describe('parseEngine', () => {
  it.each([
    ['terraform@1.5', 'terraform 5'],
    ['opentofu@1.9.1', 'opentofu 9'],
    ['tofu', 'opentofu 11'],
    ['terraform', 'terraform 15'],
    ['1.5.7', 'terraform 5'],
  ])('reads %s', (text, expected) => {
    expect(nameOf(parseEngine(text))).toBe(expected);
  });

  it.each(['', 'pulumi', 'terraform@', 'terraform@0.13', 'terraform@2.0', 'tofu@1.5'])('refuses %j', (text) => {
    expect(() => parseEngine(text)).toThrow(`Unknown engine "${text}"`);
  });
});

describe("a root's engine", () => {
  it.each([
    [{}, 'terraform 15', undefined],
    [{ '.terraform-version': '1.5.7\n' }, 'terraform 5', undefined],
    [{ '.terraform-version': '1.5.7', 'a/.opentofu-version': 'v1.8.0' }, 'opentofu 8', undefined],
    [{ '.opentofu-version': 'latest' }, 'opentofu 11', undefined],
    [{ '.tool-versions': 'terraform-docs 0.1.0\nterraform 1.9.2\n' }, 'terraform 9', undefined],
    [{ 'a/v.tf': requires('>= 1.3.2') }, 'terraform 15', 3],
    [{ 'a/v.tf': requires('~> 1.5.2') }, 'terraform 5', 5],
    [{ 'a/v.tf': requires('> 1.2.9, < 1.8.0') }, 'terraform 7', 2],
    [{ 'a/v.tf': requires('~> 0.13.0') }, 'terraform 0', 0],
    [{ 'a/v.tf': requires('< 1.6'), '.terraform-version': '1.4.0' }, 'terraform 4', 0],
    [{ 'a/v.tf': call('../m'), 'm/v.tf': requires('>= 1.4, <= 1.6') }, 'terraform 6', 4],
    [{ 'a/only.tofu': '' }, 'opentofu 11', undefined],
    [{ 'a/main.tofu': '' }, 'terraform 15', undefined],
  ])('given %j is %s', (files, engine, oldestMinor) => {
    const box = sandbox({ ...GIT, 'a/main.tf': '', ...files });
    const root = box.open().root(box.at('a'));
    expect([nameOf(root.engine), root.oldestMinor]).toEqual([engine, oldestMinor]);
  });

  it('is the one asked for, whatever the files say', () => {
    const box = sandbox({ 'main.tf': requires('< 1.4'), '.terraform-version': '1.3.0' });
    expect(nameOf(box.root({ engine: parseEngine('tofu') }).engine)).toBe('opentofu 11');
  });
});

it.each([
  ['19.21.0', '~> 19.0', true],
  ['20.0.0', '~> 19.0', false],
  ['19.1.0', '~> 19.0.4', false],
  ['20.0.0', '~> 19', true],
  ['1.2.0', '1.2', true],
  ['1.10.0', '>= 1.9, != 1.9.5, <2', true],
  ['1.9.5', '>= 1.9, != 1.9.5', false],
  ['2.0.0-beta1', '>= 1.0', false],
  ['2.0.0-beta1', '= 2.0.0-beta1', true],
  ['1.0.0', '', true],
  ['1.0.0', '^1.0', false],
])('satisfies(%j, %j) is %s', (version, constraint, expected) => {
  expect(satisfies(version, constraint)).toBe(expected);
});
