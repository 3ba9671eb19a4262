// Git leaves a placeholder for a file where a checkout lacks a key, a download or links, as a CI job's often does.

export interface Placeholder {
  readonly pattern: RegExp;
  /** As in "main.tf is ...". */
  readonly description: string;
  readonly advice: string;
}

const PLACEHOLDERS: readonly Placeholder[] = [
  { pattern: /^\0GITCRYPT\0/, description: 'locked by git-crypt', advice: 'Run `git-crypt unlock`.' },
  { pattern: /^version https:\/\/git-lfs\./, description: 'a Git LFS pointer', advice: 'Run `git lfs pull`.' },
  {
    pattern: /^\.\.\/[^\n"]+\.(tf|tofu|tfvars|hcl|json)$/,
    description: 'a link that git checked out as text',
    advice: 'Clone the repository with `git clone -c core.symlinks=true`.',
  },
];
const BYTES_TO_TELL = 512;

/** What stands in a file in place of the content that Terraform gets, if anything does. */
export function placeholderIn(content: Buffer | string): Placeholder | undefined {
  const text = typeof content === 'string' ? content : content.toString('latin1', 0, BYTES_TO_TELL);
  return PLACEHOLDERS.find(({ pattern }) => pattern.test(text));
}
