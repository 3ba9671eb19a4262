import { describe, expect, it } from 'vitest';
import { STAND_INS } from '../../src/catalog/stand-ins.ts';
import { parseEngine } from '../../src/config/engine.ts';
import { firstStageCommands } from '../../src/report/first-stage.ts';
import { jsonReport } from '../../src/report/json.ts';
import { createStyle } from '../../src/report/screen.ts';
import { textReport } from '../../src/report/text.ts';
import { BUILT_IN_TRANSFORMS } from '../../transforms/index.ts';
import { UNFIXABLE } from '../cli/harness.ts';
import { fix } from '../support/engine.ts';
import { replacing } from '../support/replacing.ts';

/** All the transforms, and none proposes anything. */
const IDLE = BUILT_IN_TRANSFORMS.map(({ name, summary, rank }) => ({ name, summary, rank }));

function reportOf(files, { mode = 'check', vars = [], ...options } = {}) {
  const result = fix(files, { transforms: IDLE, ...options });
  return { mode, result, options: { ...options, rerun: () => 'tffix --write' }, vars, verified: [] };
}

function text(files, options) {
  const report = reportOf(files, options);
  const label = (path) => report.result.workspace.repository.disk.label(path);
  return textReport(report, { style: createStyle(false), width: 100, label });
}

const SEED = 'resource "terraform_data" "seed" {}\n\n';
const each = (name, value) => `resource "terraform_data" "${name}" {\n  for_each = ${value}\n}\n`;
const call = (name, source, ...lines) =>
  `module "${name}" {\n${[`source = "${source}"`, ...lines].map((line) => `  ${line}\n`).join('')}}\n`;
const TAKES_IDS = `variable "ids" {}\n\n${each('each', 'toset(compact(var.ids))')}`;
const LOOKS_UP = `data "aws_region" "this" {}\n\n${each('each', 'toset([data.aws_region.this.name])')}`;

describe('the cause', () => {
  it('crosses locals and modules', () => {
    const main = `${SEED}locals {\n  ids = [terraform_data.seed.id]\n}\n\n${call('m', './m', 'ids = local.ids')}`;
    expect(text({ 'main.tf': main, 'm/main.tf': TAKES_IDS })).toMatchSnapshot();
  });

  it('starts at the depends_on that defers a data source, and is told once', () => {
    const main = SEED + call('m', './m', 'count = 12', 'depends_on = [terraform_data.seed]');
    expect(text({ 'main.tf': main, 'm/main.tf': LOOKS_UP })).toMatchSnapshot();
  });

  it('is a few steps of a long chain', () => {
    const links = Array.from({ length: 30 }, (_, n) => `  step${n + 1} = local.step${n}\n`).join('');
    const loop = '{\n    for id in [local.step30] :\n    id => {\n      a = 1\n      b = 2\n      c = 3\n    }\n  }';
    expect(
      text(`${SEED}locals {\n  step0 = terraform_data.seed.id\n${links}}\n${each('each', loop)}`),
    ).toMatchSnapshot();
  });

  it('never lets a control character through', () => {
    const main = UNFIXABLE.replace('id))', 'id)) # \u001b[2J\u009b\u202e');
    const files = { 'a\u001b\u009b/main.tf': main };
    // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what must not appear
    for (const output of [text(files), jsonReport(reportOf(files))]) expect(output).not.toMatch(/[\u001b\u009b\u202e]/);
    expect(text(files)).toContain(String.raw`terraform -chdir=$'a\033\302\233' apply`);
  });
});

describe('the fix', () => {
  const FAILING = SEED + each('each', 'try({ a = terraform_data.seed.id }, {})');
  const cure = ['try({ a = terraform_data.seed.id }, {})', '{ a = terraform_data.seed.id }'];
  const KEYED = SEED + each('each', 'toset([terraform_data.seed.id])');
  const rekey = replacing([['toset([terraform_data.seed.id])', '{ seed = terraform_data.seed.id }']]);

  it('is offered with its notes', () => {
    expect(text(FAILING, { transforms: [replacing([cure], { notes: ['Mind the gap.'] })] })).toMatchSnapshot();
  });

  it('is held with its assumption, also beside a patch', () => {
    const transforms = [replacing([cure], { assumption: 'all is well' })];
    expect(text(FAILING, { transforms, mode: 'diff' })).toMatchSnapshot();
    expect(text(FAILING, { transforms, unsafe: true, mode: 'write' })).not.toContain('--unsafe');
  });

  it('is written with its address changes and warnings', () => {
    expect(text(KEYED, { transforms: [rekey], mode: 'write' })).toMatchSnapshot();
  });

  it('is held where a state cannot be used', () => {
    const files = { 'main.tf': KEYED, 'cut.json': '{"version": 4, "resou' };
    expect(text(files, { transforms: [rekey], states: ['cut.json'] })).toMatch(
      /needs-state.*held: .*cut\.json.*1 held\.\n$/s,
    );
  });

  it('is told once where a second one has the same words', () => {
    const second = each('other', 'try({ b = terraform_data.seed.id }, {})');
    const cures = ['a', 'b'].map((key) =>
      replacing([cure.map((code) => code.replace('a =', `${key} =`))], { notes: ['Mind the gap.'] }),
    );
    const told = (first, again) =>
      `[replace-text, safe]\n  in ${first}\n  and again in ${again}\n  note: Mind the gap.\n\n`;
    expect(text(FAILING + second, { transforms: cures })).toContain(told('main.tf:4:14', 'main.tf:7:14'));
    expect(text(FAILING + second, { transforms: cures, mode: 'write' })).toContain(told('main.tf', 'main.tf'));
  });

  it('is missing, perhaps because transforms were left out', () => {
    const reason = (transforms) => JSON.parse(jsonReport(reportOf(FAILING, { transforms }))).findings[0].no_fix.reason;
    const way = 'finds a way to tell the instances without a value that exists only after apply.';
    expect(reason(IDLE)).toBe(`No transform ${way}`);
    expect(reason(IDLE.filter(({ name }) => name !== 'simplify-try'))).toBe(
      `No chosen transform ${way} This run left out simplify-try.`,
    );
  });

  it('lets no workflow command through, wherever its text comes from', () => {
    const command = '::error::##[error]';
    const proposal = { title: command, notes: [`${command} `.repeat(12)] };
    const files = {
      'main.tf': `${KEYED}${each('stuck', `toset([terraform_data.seed.output]) # ${command}`)}`,
      [`${command}/main.tf`]: UNFIXABLE,
    };
    const transforms = [
      replacing([['toset([terraform_data.seed.id])', `{ "${command}" = terraform_data.seed.id }`]], proposal),
    ];
    const onlyAtTheTop = transforms.map((transform) => ({
      ...transform,
      propose: (finding, context) => (finding.root.dir.endsWith(command) ? [] : transform.propose(finding, context)),
    }));
    const output = text(files, { transforms: onlyAtTheTop });
    expect(output).toContain('fix: : :error::## [error]');
    expect(output).not.toMatch(/^\s*::|##\[/m);
  });

  it('is missing because the proof refused it', () => {
    const transforms = [replacing([[cure[0], '{}']])];
    expect(text(FAILING, { transforms })).toContain('replace-text has a rewrite, but it would ');
  });
});

describe('a third-party module', () => {
  const main = SEED + call('m', 'acme/thing/aws', 'ids = [terraform_data.seed.id]');
  const record = {
    Key: 'm',
    Source: 'registry.terraform.io/acme/thing/aws',
    Version: '1.0.0',
    Dir: '.terraform/modules/m',
  };

  it('can be vendored when it is installed', () => {
    const installed = {
      '.terraform/modules/modules.json': JSON.stringify({ Modules: [record] }),
      '.terraform/modules/m/main.tf': TAKES_IDS,
    };
    expect(text({ 'main.tf': main, ...installed })).toMatchSnapshot();
  });

  it('is reported at its call, with only real files in the cause, when a stand-in speaks for it', () => {
    const policies = 'iam_role_additional_policies = [terraform_data.seed.id]';
    const eks = call('eks', 'terraform-aws-modules/eks/aws', 'version = "18.31.2"', 'cluster_name = "a"', policies);
    const output = text(SEED + eks, { open: { standIns: STAND_INS } });
    expect(output.match(/(?<=(-->|:::) ).*/g)).toEqual(['main.tf:3:1', 'main.tf:7:35']);
    expect(output).toContain('After `terraform get`, --vendor');
  });

  it('is a warning at its call when it is not', () => {
    expect(text(SEED + call('m', 'acme/thing/aws', 'depends_on = [terraform_data.seed]'))).toMatchSnapshot();
  });
});

describe('the first stage', () => {
  const commands = (files, options) => {
    const report = reportOf(files, options);
    const { finding } = report.result.found[0];
    return firstStageCommands(finding.root, [finding], report);
  };

  it('names the root, the variables and, for OpenTofu, what to exclude', () => {
    const files = { 'my env/main.tf': `variable "token" {\n  default = ""\n}\n${UNFIXABLE}` };
    const vars = [{ kind: 'var', name: 'token', text: 'hunter2' }];
    expect(commands(files, { vars, open: { engine: parseEngine('opentofu') } })).toEqual([
      "tofu -chdir='my env' apply -var=token=... -target=terraform_data.seed",
      "tofu -chdir='my env' apply -var=token=... -exclude=terraform_data.each",
    ]);
  });

  it('names a resource whose value is hidden behind that of another', () => {
    const keys = 'toset(concat([terraform_data.other.id], split(",", terraform_data.seed.id)))';
    const main = `${SEED}${SEED.replace('seed', 'other')}resource "terraform_data" "each" {\n  for_each = ${keys}\n}\n`;
    expect(commands(main)).toEqual(['terraform apply -target=terraform_data.other -target=terraform_data.seed']);
  });

  it.for(['terraform_data.late[0].id', 'timestamp()'])('leaves out %s where it is hidden and would not do', (value) => {
    const main = `${SEED}resource "terraform_data" "each" {
  for_each = toset(concat([${value}], split(",", terraform_data.seed.id)))
}
resource "terraform_data" "late" { count = length(split(",", terraform_data.seed.id)) }
`;
    expect(commands(main)).toEqual(['terraform apply -target=terraform_data.seed']);
  });

  it('quotes the keys of modules', () => {
    const files = { 'main.tf': call('m', './m', 'for_each = toset(["a"])'), 'm/main.tf': UNFIXABLE };
    expect(commands(files)).toEqual([`terraform apply -target='module.m["a"].terraform_data.seed'`]);
  });

  it('targets whole a module that is repeated, or of which much is needed', () => {
    const files = {
      'main.tf':
        call('few', './few', 'count = 2') +
        call('many', './many') +
        call('m', './m', 'depends_on = [module.few, module.many]'),
      'few/main.tf': SEED,
      'many/main.tf': ['a', 'b', 'c', 'd'].map((name) => SEED.replace('seed', name)).join(''),
      'm/main.tf': LOOKS_UP,
    };
    expect(commands(files)).toEqual(['terraform apply -target=module.few -target=module.many']);
  });

  it('does not exist for a function that is never known', () => {
    expect(commands(each('each', 'toset([timestamp()])'))).toEqual([]);
    expect(text(each('each', 'toset([timestamp()])'))).toContain('timestamp() is unknown in every plan');
  });
});
