import { type Finding, isMapping, stepsOf } from '../../src/codemod/api.ts';

interface Advice {
  /** The variable of the module that holds the failing block. */
  readonly variable: string;
  /** Another variable, which tells this module from others that use the same name. */
  readonly beside?: string;
  /** The module's authors recommend the extraction, for as long as the variable is a list. A map can be re-keyed. */
  readonly advised?: boolean;
  readonly note: string;
  /** The note is not for a module that has a resource of this type. */
  readonly unless?: string;
}

const NODE_RULE =
  'The rule is now created after the node group, or alongside it. If nodes need the rule to join the cluster, a first apply stalls until the node group times out. To keep the order, run with `--skip extract-attachments` and give the rule values that are known while planning.';

const ADVICE: readonly Advice[] = [
  {
    variable: 'iam_role_additional_policies',
    advised: true,
    note: 'The policy is now attached after the node group is created, or alongside it. If nodes need the policy to join the cluster, a first apply stalls until the node group times out. To keep the order, run with `--skip extract-attachments`, which lets spell-out-identifiers write the ARN of a policy that sets `name` and not `name_prefix`.',
    unless: 'aws_eks_cluster',
  },
  { variable: 'security_group_rules', beside: 'iam_role_additional_policies', note: NODE_RULE },
  { variable: 'node_security_group_additional_rules', note: NODE_RULE },
];

function adviceOn(finding: Finding): Advice[] {
  const names = new Set(stepsOf(finding).map(({ name }) => name));
  const { variables } = finding.module.node.module;
  return ADVICE.filter(
    ({ variable, beside = variable }) =>
      names.has(`var.${variable}`) && variables.has(variable) && variables.has(beside),
  );
}

export function isAdvised(finding: Finding): boolean {
  return adviceOn(finding).some(({ advised, variable }) => {
    const value = finding.module.variable(variable);
    return advised && !isMapping(value) && !('type' in value && value.type.kind === 'map');
  });
}

export function warningsFor(finding: Finding): string[] {
  const types = new Set([...finding.module.node.module.resources.values()].map(({ type }) => type));
  return adviceOn(finding).flatMap(({ note, unless }) => (unless && types.has(unless) ? [] : note));
}
