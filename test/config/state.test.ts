import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { StateError, StateSources } from '../../src/config/state.ts';
import { BACKEND, call, GIT, sandbox, THING } from './sandbox.ts';

function state(...addresses) {
  const resources = addresses.map((address) => {
    const names = address.split('.');
    const [type, name] = names.splice(-2);
    return { module: names.join('.'), mode: 'managed', type, name, instances: [{}] };
  });
  return JSON.stringify({ version: 4, resources });
}

const STATE = state('terraform_data.a');
const OTHER = 'resource "other" "b" {}\n';

function setUp(files, specs = [], { paths = ['.'], readStdin = () => '' } = {}) {
  const box = sandbox({ ...GIT, ...files });
  const workspace = box.open({ paths });
  const sources = new StateSources(specs, { cwd: box.dir, readStdin, env: { PATH: box.at('bin') } });
  const of = (dir = '.') => {
    const { states, problems, supplied } = sources.statesOf(workspace, workspace.root(box.at(dir)));
    return { names: states.map(({ name }) => name), problems, supplied };
  };
  return { box, of };
}

const found = (names, supplied) => ({ names, problems: [], supplied });
const refused = (pattern) => ({ names: [], problems: [expect.stringMatching(pattern)] });

describe('local state', () => {
  it('is read for every workspace without being asked', () => {
    const files = {
      'main.tf': THING,
      'terraform.tfstate': state(),
      'terraform.tfstate.d/prod/terraform.tfstate': STATE,
    };
    expect(setUp(files).of()).toEqual(found(['default', 'prod'], false));
  });

  it('is not trusted beside a remote backend', () => {
    expect(setUp({ 'main.tf': THING + BACKEND, 'terraform.tfstate': STATE }).of()).toEqual(found([], false));
  });

  it("follows a local backend's path, but not out of the repository", () => {
    const files = (path) => ({
      'main.tf': `${THING}terraform {\n backend "local" { path = "${path}" }\n}`,
      [path]: STATE,
    });
    expect(setUp(files('state/x')).of()).toEqual(found(['default'], false));
    expect(setUp(files('../x')).of()).toMatchObject(refused(/is not a file of the repository/));
    expect(setUp(files('../x'), ['../x']).of()).toEqual(found(['x'], true));
  });

  it('counts once when it is also named', () => {
    expect(setUp({ 'main.tf': THING, 'terraform.tfstate': STATE }, ['terraform.tfstate']).of().names).toHaveLength(1);
  });

  it('is a problem when it is damaged', () => {
    expect(setUp({ 'main.tf': THING, 'terraform.tfstate': '{' }).of()).toMatchObject(
      refused(/^terraform\.tfstate is truncated/),
    );
  });
});

describe('given state', () => {
  const TWO = { 'a/main.tf': THING, 'b/main.tf': OTHER, 'prod.tfstate': STATE };

  it.each([[['none']], [['a=none']], [['none=prod.tfstate']], [['a=']], [['a']], [['-', 'a=-']]])(
    'refuses %j at once',
    (specs) => {
      expect(() => setUp(TWO, specs)).toThrow(StateError);
    },
  );

  it('goes to the root that is named, or else the one that it matches', () => {
    for (const spec of ['a=prod.tfstate', 'prod.tfstate']) {
      const { of } = setUp(TWO, [spec]);
      expect([of('a'), of('b')]).toEqual([found(['prod'], true), found([], false)]);
    }
  });

  it.each([THING, '{{{'])('is not guessed to be of one root when another is %j', (text) => {
    expect(setUp({ ...TWO, 'b/main.tf': text }, ['prod.tfstate']).of('a')).toMatchObject(
      refused(/--state ROOT=prod\.tfstate/),
    );
  });

  it('does not go to a look-alike outside the paths', () => {
    expect(setUp({ ...TWO, 'b/main.tf': THING }, ['prod.tfstate'], { paths: ['a'] }).of('b')).toEqual(found([], false));
  });

  it('reads standard input once, and only when asked', () => {
    const readStdin = vi.fn(() => STATE);
    const { of } = setUp(TWO, ['-'], { readStdin });
    expect(readStdin).not.toHaveBeenCalled();
    expect([of('a').names, of('b').names]).toEqual([[undefined], []]);
    expect(readStdin).toHaveBeenCalledOnce();
  });

  it.each([
    [OTHER, 'terraform_data.a', 1],
    [`${OTHER}moved {\n from = terraform_data.a["k"]\n to = other.b\n}`, 'terraform_data.a', 0],
    [`${call('./m')}moved {\n from = module.old\n to = module.m\n}`, 'module.old.terraform_data.a', 0],
    [call('./m'), 'module.m[0].terraform_data.a', 0],
    [call('./m'), 'module.m.other.b', 1],
    [call('acme/thing/aws'), 'module.m.other.b', 0],
  ])('given %j, a state of %s makes %i problems', (text, address, count) => {
    const { of } = setUp({ 'main.tf': text, 'm/main.tf': THING, 's.json': state(address) }, ['.=s.json']);
    expect(of().problems).toEqual(Array(count).fill(expect.stringContaining('is unrelated')));
  });
});

describe.skipIf(process.platform === 'win32')('pulled state', () => {
  function withEngine(list, files = {}, program = 'terraform', more = []) {
    const script = `#!/bin/sh
      echo "$* $TF_WORKSPACE" >> calls
      if [ "$1" = workspace ]; then ${list}; elif [ "$TF_WORKSPACE" != default ]; then echo '${STATE}'; fi`;
    const made = setUp({ 'a/main.tf': THING + BACKEND, 'b/main.tf': BACKEND, [`bin/${program}`]: script, ...files }, [
      'pull',
      ...more,
    ]);
    chmodSync(made.box.at(`bin/${program}`), 0o755);
    return made;
  }

  it('covers every workspace of the root that is asked about, without switching', () => {
    const { box, of } = withEngine("printf '  default\\n* prod\\n\\n'");
    expect([of('a'), of('a')]).toEqual(Array(2).fill(found(['default', 'prod'], true)));
    expect(readFileSync(box.at('a/calls'), 'utf8')).toBe('workspace list \nstate pull default\nstate pull prod\n');
    expect(existsSync(box.at('b/calls'))).toBe(false);
  });

  it('uses tofu for OpenTofu, and copes with a backend without workspaces', () => {
    const { of } = withEngine("echo 'workspaces not supported' >&2; exit 1", { '.opentofu-version': '1.9.0' }, 'tofu');
    expect(of('a')).toEqual(found(['default'], true));
  });

  it("passes on the engine's error", () => {
    const { of } = withEngine("printf '\\n│ Error: Backend initialization required\\n' >&2; exit 1");
    expect(of('a')).toMatchObject(refused(/`terraform workspace list` failed in a: Backend initialization required$/));
  });

  it('says when the engine is missing', () => {
    expect(withEngine('true', {}, 'tofu').of('a')).toMatchObject(refused(/needs terraform on the PATH/));
  });

  it.each([
    [['dev.tfbackend', 'prod.tfbackend']],
    [['backends/dev.hcl', 'backends/prod.hcl']],
    [['envs/dev/backend.conf', 'envs/prod/backend.conf']],
  ])('does not take one backend for all of %j', (names) => {
    const files = Object.fromEntries(names.map((name) => [`a/${name}`, 'key = "a"\n']));
    const { problems } = withEngine('echo "* prod"', files).of('a');
    expect(problems).toEqual([expect.stringContaining(`several backend configurations (${names.join(' and ')})`)]);
    const withSaved = (text) =>
      withEngine('echo "* prod"', { ...files, 'dev.json': text }, 'terraform', ['a=pull', 'a=dev.json']).of('a');
    expect(withSaved(state('terraform_data.a', 'terraform_data.b'))).toEqual(found(['prod', 'dev'], true));
    expect(withSaved(STATE).problems).toEqual(problems);
  });

  it('counts no file that only has the word in its name', () => {
    const files = {
      'a/prod.tfbackend': '',
      'a/files/nginx-backend.conf': 'upstream app { server 10.0.0.1; }\n',
      'a/policies/backend-read.hcl': 'path "secret/*" {\n}\n',
      'a/backend.tfvars': 'size = 2\n',
      'a/variables.tf': 'variable "size" {}\n',
    };
    expect(withEngine('echo "* prod"', files).of('a')).toEqual(found(['prod'], true));
  });

  it('counts no backend file of another root', () => {
    const files = { 'a/prod.tfbackend': '', 'a/inner/main.tf': BACKEND, 'a/inner/prod.tfbackend': '' };
    expect(withEngine('echo "* prod"', files).of('a')).toEqual(found(['prod'], true));
  });

  it('refuses a root whose backend another tool sets', () => {
    const { of } = withEngine('true', { 'a/main.tf': THING, 'a/terragrunt.hcl': '' });
    expect(of('a')).toMatchObject(refused(/--state a=FILE/));
  });
});
