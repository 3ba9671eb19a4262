// Version 18 of the EKS module takes `iam_role_additional_policies` as a list, and version 19 as a map.
import type { Collection, Expression, FileTransform } from 'tffix';

const POLICIES = 'iam_role_additional_policies';

const transform: FileTransform = (file, { hcl, report }) => {
  const root = hcl(file.source);
  const calls = root
    .blocks('module')
    .filter((call) => /^terraform-aws-modules\/eks\/aws(\/\/|$)/.test(String(call.get('source').literal())));

  for (const policies of [...calls.attributes(POLICIES).value(), ...calls.items(POLICIES).value()]) {
    if (policies.node.kind === 'tuple') {
      const taken = new Set<string>();
      policies.toObject((policy) => freeName(nameOf(policy), taken));
    } else if (policies.node.kind !== 'object') {
      report(`Check that this is a map: ${policies.text()}`);
    }
  }
  return root.toSource();
};

/** The end of an ARN, or the name in a reference such as `aws_iam_policy.logs.arn`. */
function nameOf(policy: Collection<Expression>): string {
  const text = policy.text() ?? '';
  return /\/([\w-]+)"$/.exec(text)?.[1] ?? /^(?:data\.)?\w+\.([\w-]+)/.exec(text)?.[1] ?? 'policy';
}

function freeName(wanted: string, taken: Set<string>): string {
  let name = wanted;
  for (let suffix = 2; taken.has(name); suffix++) name = `${wanted}_${suffix}`;
  taken.add(name);
  return name;
}

export default transform;
