import { attempt } from './config-error.ts';
import type { Repository } from './repository.ts';

/** The files of Terragrunt, Terramate, Terraspace and Atmos. */
const GENERATOR = /^(terragrunt(\.stack)?\.hcl|root\.hcl|.*\.tm(\.hcl)?|Terrafile|atmos\.ya?ml)$/;
const TEMPLATE = /\.tf\.(j2|jinja2?|tm?pl|template|erb|in|jsonnet|example|sample|dist|enc|gpg)$/;
/** Override files are ignored almost everywhere, and declare nothing. */
const IGNORED_CONFIGURATION = /^(?![#!])(?!.*override).*\.tf(\.json)?\s*$/m;

/** Whether there is a sign that a folder gets more files before Terraform runs in it. */
export function mayGetGeneratedFiles(repository: Repository, dir: string): boolean {
  const { disk } = repository;
  if (disk.entries(dir).some(({ name }) => TEMPLATE.test(name))) return true;
  return repository
    .upFrom(dir)
    .flatMap((folder) => disk.entries(folder))
    .some(({ name, path, isLink }) => {
      if (name !== '.gitignore' || isLink) return GENERATOR.test(name);
      return IGNORED_CONFIGURATION.test(attempt(() => disk.source(path).text) ?? '');
    });
}
