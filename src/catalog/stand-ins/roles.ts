import { countIf, entriesIf, flag, opaque, output, type Part, resource } from './model.ts';

/** An IAM role that takes the caller's policies. */
export interface Role {
  /** The name of its `aws_iam_role`. */
  readonly name: string;
  /** The input that turns it off. */
  readonly switch: string;
  /** What else has to hold for it to exist. */
  readonly condition?: string;
  /** The input that decides whether its name gets a generated suffix. */
  readonly prefixSwitch: string;
  /** Its outputs are this with `_name` and `_arn`. */
  readonly outputs: string;
  /** What the name's output gives where there is no role. */
  readonly absent: string;
  readonly policies: Policies | undefined;
  /** Where the module's own policies are keyed by their ARNs, the attachment's name and the expressions for them. */
  readonly keyedByArn: { readonly attachment: string; readonly arns: readonly string[] } | undefined;
}

interface Policies {
  readonly input: string;
  readonly attachment: string;
  /** `arn` is a list that shares one set with the module's own policies, `position` a list, and `key` a map. */
  readonly keyedBy: 'arn' | 'position' | 'key';
}

export const ATTACHMENT = 'aws_iam_role_policy_attachment';

export const managedPolicy = (name: string): string =>
  `"arn:\${data.aws_partition.current.partition}:iam::aws:policy/${name}"`;

export function rolePart(role: Role): Part {
  const { name, prefixSwitch, outputs, policies, keyedByArn } = role;
  const exists = ['var.create', `var.${role.switch}`, ...(role.condition ? [role.condition] : [])].join(' && ');
  const instance = `aws_iam_role.${name}[0]`;
  const attach = (attachment: string, for_each: string): string =>
    resource(`${ATTACHMENT}.${attachment}`, { for_each, policy_arn: 'each.value', role: `${instance}.name` });
  const own = `[${keyedByArn?.arns.join(', ') ?? ''}]`;
  const isMap = policies?.keyedBy === 'key';
  const attachments =
    policies?.keyedBy === 'arn'
      ? [attach(policies.attachment, `${exists} ? toset(compact(concat(${own}, var.${policies.input}))) : toset([])`)]
      : [
          ...(keyedByArn ? [attach(keyedByArn.attachment, entriesIf(`toset(compact(${own}))`, exists))] : []),
          ...(policies ? [attach(policies.attachment, entriesIf(`var.${policies.input}`, exists))] : []),
        ];
  const collection = { type: isMap ? 'map(string)' : 'list(string)', default: isMap ? '{}' : '[]', followed: true };
  return {
    inputs: [
      flag(role.switch, true),
      flag(prefixSwitch, true),
      ...(policies ? [{ name: policies.input, ...collection }] : []),
    ],
    blocks: [
      resource(`aws_iam_role.${name}`, {
        count: countIf(exists),
        name: `var.${prefixSwitch} ? null : ${opaque(`${outputs}_name`)}`,
        path: opaque(`${outputs}_path`),
      }),
      ...attachments,
      output(`${outputs}_name`, `try(${instance}.name, ${role.absent})`),
      output(`${outputs}_arn`, `try(${instance}.arn, ${opaque(`${outputs}_arn`)})`),
    ],
  };
}
