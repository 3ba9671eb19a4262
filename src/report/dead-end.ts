import { BUILT_IN_TRANSFORMS } from '../../transforms/index.ts';
import type { FixOptions } from '../codemod/fix.ts';
import type { Outcome } from '../codemod/run.ts';
import { programOf } from '../config/engine.ts';
import { splitSource } from '../config/module-source.ts';
import type { Workspace } from '../config/workspace.ts';
import { type Finding, originsOf } from '../plan/finding.ts';
import { someOf } from '../wording.ts';
import { adviceOnMissingValues } from './missing-values.ts';
import type { Report } from './report.ts';

/** Why a finding has no fix, and what else to try, in whole sentences. */
export function explainDeadEnd({ finding, attempt }: Outcome, workspace: Workspace, options: FixOptions): string[] {
  if (finding.notInstalled?.origin === 'absent') {
    return ['The module is not installed, so tffix cannot tell whether it loops over this value.'];
  }
  if (finding.blocked && !options.preventive) {
    return ['It waits for a block whose own keys are not known at first, and may fail once that has its instances.'];
  }
  if (finding.severity === 'warning' && !options.preventive) {
    return [
      'Whether this fails hangs on a value that tffix cannot see.',
      ...doubtsAboutProviders(finding),
      ...adviceOnMissingValues(finding, workspace),
      '--preventive looks for a fix all the same.',
    ];
  }
  const isChosen = (name: string): boolean => options.transforms.some((chosen) => chosen.name === name);
  const leftOut = BUILT_IN_TRANSFORMS.map(({ name }) => name).filter((name) => !isChosen(name));
  const reason = attempt
    ? `${attempt.transform} has a rewrite, but it would ${attempt.effect}.`
    : reasonFor(finding, workspace, leftOut.length > 0 ? 'chosen transform' : 'transform', options);
  const untried = leftOut.length > 0 ? [`This run left out ${someOf(leftOut)}.`] : [];
  const wouldMove = attempt?.seeksMoves === true;
  const missing = wouldMove || finding.severity === 'warning' ? adviceOnMissingValues(finding, workspace) : [];
  const role = wouldMove ? adviceOnLibrary(finding, workspace) : [];
  return [reason, ...missing, ...role, ...untried, ...vendorOffer(finding, options)];
}

export function deadEndText(outcome: Outcome, { result }: Report): string {
  return explainDeadEnd(outcome, result.workspace, result.start.options).join(' ');
}

function reasonFor(finding: Finding, workspace: Workspace, transform: string, { vendor }: FixOptions): string {
  const origins = originsOf(finding);
  const impure = origins.find(({ kind }) => kind === 'impure');
  if (impure) {
    return `${impure.subject} is unknown in every plan, so applying in stages does not help either. Use a fixed value.`;
  }
  const { path } = finding.argument.source;
  if (finding.module.node.origin === 'local' && !workspace.isEditable(path)) {
    return `tffix does not rewrite ${workspace.repository.disk.label(path)}, and no ${transform} finds a cure elsewhere.`;
  }
  if (finding.module.node.origin !== 'local')
    return `No ${transform} finds a cure from outside the module${vendor && !finding.notInstalled ? ', or in a copy of it' : ''}.`;
  if (origins.every(({ kind }) => kind === 'deferred')) {
    return `The instances follow from a data source that has to wait, and no ${transform} can let it be read sooner.`;
  }
  return `No ${transform} finds a way to tell the instances without a value that exists only after apply.`;
}

function doubtsAboutProviders(finding: Finding): string[] {
  const unlisted = originsOf(finding).filter(
    ({ kind, attribute }) => kind === 'computed' && attribute?.fact.whenUnset === 'unlisted',
  );
  const subjects = [...new Set(unlisted.map(({ subject }) => subject))];
  return subjects.length > 0 ? [`The provider may or may not fill in ${someOf(subjects)} while planning.`] : [];
}

function adviceOnLibrary({ root }: Finding, workspace: Workspace): string[] {
  if (root.kind !== 'library') return [];
  const label = workspace.repository.disk.label(root.dir);
  return [
    `tffix takes ${label === '.' ? 'this folder' : label} for a library, and keeps its addresses. ` +
      'If it is a root, give it var_files or a state in .tffix.hcl.',
  ];
}

function vendorOffer({ module, root, notInstalled }: Finding, options: FixOptions): string[] {
  if (module.node.origin === 'local') return [];
  if (options.vendor) {
    return notInstalled ? [`--vendor copies only what is installed. Run \`${programOf(root.engine)} get\` first.`] : [];
  }
  let { node } = module;
  while (!node.package && node.parent) node = node.parent;
  // A source may hold a password or a token.
  const source = node.package
    ? splitSource(node.package.source.replace(/\/\/[^/]*@/, '//')).location
    : 'a third-party module';
  const first = notInstalled ? `After \`${programOf(root.engine)} get\`, ` : '';
  return [
    `The failure is inside ${source}. ${first}--vendor also looks for a fix that needs a copy of a module in the repository.`,
  ];
}
