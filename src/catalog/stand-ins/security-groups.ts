import { countIf, entriesIf, flag, otherFields, output, type Part, resource } from './model.ts';
import type { Release } from './releases.ts';

/** A security group whose rules are `aws_security_group_rule`s. */
interface SecurityGroup {
  /** The name of both resources. */
  readonly name: string;
  readonly switch: string;
  readonly rules: string;
  readonly output: string;
  /** The field of a rule that makes another group its source, and that group's id. */
  readonly peer: { readonly field: string; readonly id: string };
  /** The keys of the module's own rules, in any release. A caller's rule with one of them replaces the module's. */
  readonly ownRules: readonly string[];
}

const OWN_CLUSTER_RULES = ['ingress_nodes_443', 'egress_nodes_443', 'egress_nodes_kubelet'];
const OWN_NODE_RULES = [
  ...['all', 'all_self_efa', 'cluster_443', 'https', 'ntp_tcp', 'ntp_udp'].map((name) => `egress_${name}`),
  ...['all_self_efa', 'cluster_443', 'cluster_kubelet', 'nodes_ephemeral'].map((name) => `ingress_${name}`),
  ...['ingress', 'egress'].flatMap((type) => [`${type}_self_coredns_tcp`, `${type}_self_coredns_udp`]),
  ...[4443, 6443, 8443, 9443, 10251].map((port) => `ingress_cluster_${port}_webhook`),
];

/** The cluster's group and the nodes' shared one. */
export function clusterSecurityGroups(release: Release): Part[] {
  const prefix = release.since('21') ? '' : 'cluster_';
  const [cluster, node] = [`${prefix}security_group`, 'node_security_group'];
  const idOf = (name: string, stem: string): string =>
    `(var.create && var.create_${stem} ? aws_security_group.${name}[0].id : var.${stem}_id)`;
  const part = (name: string, stem: string, peer: string, peerStem: string, ownRules: readonly string[]): Part =>
    securityGroupPart(release, {
      name,
      switch: `create_${stem}`,
      rules: `${stem}_additional_rules`,
      output: `${name}_security_group_id`,
      peer: { field: `source_${peer}_security_group`, id: idOf(peer, peerStem) },
      ownRules,
    });
  return [
    { inputs: [cluster, node].map((stem) => ({ name: `${stem}_id`, type: 'string', default: '""' })) },
    part('cluster', cluster, 'node', node, OWN_CLUSTER_RULES),
    part('node', node, 'cluster', cluster, OWN_NODE_RULES),
  ];
}

/** A node group's own, which majors 19 and 20 lack. */
export function nodeGroupSecurityGroup(release: Release): Part[] {
  if (release.since('21')) return [groupWithSplitRules()];
  if (release.since('19')) return [];
  return [
    { inputs: [{ name: 'cluster_security_group_id', type: 'string', default: 'null' }] },
    securityGroupPart(release, {
      name: 'this',
      switch: 'create_security_group',
      rules: 'security_group_rules',
      output: 'security_group_id',
      peer: { field: 'source_cluster_security_group', id: 'var.cluster_security_group_id' },
      ownRules: [],
    }),
  ];
}

function securityGroupPart(release: Release, group: SecurityGroup): Part {
  const { name, peer, ownRules } = group;
  const exists = `var.create && var.${group.switch}`;
  const id = `aws_security_group.${name}[0].id`;
  const field = (key: string, fallback = 'null'): string =>
    release.since('19') ? `lookup(each.value, "${key}", ${fallback})` : `try(each.value.${key}, ${fallback})`;
  const required = (key: string, laterDefault: string): string =>
    release.since('21') ? `coalesce(${field(key)}, ${laterDefault})` : `each.value.${key}`;
  const isFromPeer = `${field(peer.field, 'false')} == true`;
  const own = `{ for key in ${JSON.stringify(ownRules)} : key => { type = key, protocol = "-1", from_port = 0, to_port = 0 } }`;
  const rules = ownRules.length > 0 ? `merge(${own}, var.${group.rules})` : `var.${group.rules}`;
  const listsPrefixes = !release.since('19.0.1') || (name === 'node' && !release.since('21'));
  return {
    inputs: [flag(group.switch, true), { name: group.rules, type: 'any', default: '{}', followed: true }],
    blocks: [
      resource(`aws_security_group.${name}`, { count: countIf(exists) }),
      resource(`aws_security_group_rule.${name}`, {
        for_each: entriesIf(rules, exists),
        security_group_id: id,
        protocol: required('protocol', '"tcp"'),
        from_port: 'each.value.from_port',
        to_port: 'each.value.to_port',
        type: required('type', '"ingress"'),
        description: field('description'),
        cidr_blocks: field('cidr_blocks'),
        ipv6_cidr_blocks: field('ipv6_cidr_blocks'),
        prefix_list_ids: field('prefix_list_ids', listsPrefixes ? '[]' : 'null'),
        self: field('self'),
        source_security_group_id: release.since('19')
          ? `${isFromPeer} ? ${peer.id} : ${field('source_security_group_id')}`
          : field('source_security_group_id', `${isFromPeer} ? ${peer.id} : null`),
      }),
      output(group.output, `try(${id}, ${release.since('19') ? 'null' : '""'})`),
    ],
  };
}

/** It exists only where it has rules, and a rule without a name is tagged with its key. */
function groupWithSplitRules(): Part {
  const directions = ['ingress', 'egress'];
  const inputs = directions.map((direction) => `security_group_${direction}_rules`);
  const hasRules = `(var.enable_efa_support || length(merge(${inputs.map((name) => `var.${name}`).join(', ')})) > 0)`;
  const exists = `var.create && var.create_security_group && ${hasRules}`;
  return {
    inputs: [
      flag('create_security_group', true),
      ...inputs.map((name) => ({ name, type: 'any', default: '{}', followed: true })),
    ],
    blocks: [
      resource('data.aws_subnet.this', { count: countIf(exists), id: 'element(var.subnet_ids, 0)' }),
      resource('aws_security_group.this', { count: countIf(exists) }),
      ...directions.map((direction) =>
        resource(`aws_vpc_security_group_${direction}_rule.this`, {
          for_each: entriesIf(`var.security_group_${direction}_rules`, exists),
          security_group_id: 'aws_security_group.this[0].id',
          tags: `{ Name = coalesce(lookup(each.value, "name", null), "group-\${each.key}") }`,
          ...otherFields(['name']),
        }),
      ),
      output('security_group_id', 'try(aws_security_group.this[0].id, null)'),
    ],
  };
}
