import { countIf, model, resource } from './model.ts';
import type { Release } from './releases.ts';
import { managedPolicy, type Role, rolePart } from './roles.ts';

/** No fix moves these, so one of them is enough to show when their keys are unknown. */
const OWN_POLICIES = [managedPolicy('AmazonEKSWorkerNodePolicy')];

export function karpenterModel(release: Release): string {
  const partition = resource('data.aws_partition.current', {
    count: release.since('21') ? countIf('var.create') : undefined,
  });
  const roles = release.since('20') ? rolesSince20(release) : earlierRoles(release);
  return model([{ blocks: [partition] }, ...roles.map(rolePart)], false);
}

function earlierRoles(release: Release): Role[] {
  return [
    {
      name: 'this',
      switch: 'create_iam_role',
      prefixSwitch: 'iam_role_use_name_prefix',
      outputs: 'role',
      absent: 'null',
      policies: {
        input: 'iam_role_additional_policies',
        attachment: 'additional',
        keyedBy: release.since('19.17.2') ? 'key' : 'position',
      },
      keyedByArn: { attachment: 'this', arns: OWN_POLICIES },
    },
    {
      name: 'irsa',
      switch: 'create_irsa',
      prefixSwitch: 'irsa_use_name_prefix',
      outputs: 'irsa',
      absent: 'null',
      policies: release.since('19.11')
        ? { input: 'policies', attachment: 'irsa_additional', keyedBy: 'key' }
        : undefined,
      keyedByArn: undefined,
    },
  ];
}

function rolesSince20(release: Release): Role[] {
  return [
    {
      name: 'node',
      switch: 'create_node_iam_role',
      prefixSwitch: 'node_iam_role_use_name_prefix',
      outputs: 'node_iam_role',
      absent: 'null',
      policies: { input: 'node_iam_role_additional_policies', attachment: 'node_additional', keyedBy: 'key' },
      keyedByArn: release.since('20.8') ? undefined : { attachment: 'node', arns: OWN_POLICIES },
    },
    {
      name: 'controller',
      switch: 'create_iam_role',
      prefixSwitch: 'iam_role_use_name_prefix',
      outputs: 'iam_role',
      absent: 'null',
      policies: { input: 'iam_role_policies', attachment: 'controller_additional', keyedBy: 'key' },
      keyedByArn: undefined,
    },
  ];
}
