import { attempt } from './config-error.ts';
import type { FileView } from './file-view.ts';
import { configFolders } from './folders.ts';
import type { Repository } from './repository.ts';
import { mayGenerateDeclarations } from './terragrunt.ts';

/** The files of Terragrunt, Terramate, Terraspace and Atmos. */
const GENERATOR = /^(terragrunt(\.stack)?\.hcl|root\.hcl|.*\.tm(\.hcl)?|Terrafile|atmos\.ya?ml)$/;
const TEMPLATE = /\.tf\.(j2|jinja2?|tm?pl|template|erb|in|jsonnet|example|sample|dist|enc|gpg)$/;
/** Override files are ignored almost everywhere, and declare nothing. */
const IGNORED_CONFIGURATION = /^(?![#!])(?!.*override).*\.tf(\.json)?\s*$/m;

const generatingUnits = new WeakMap<Repository, boolean>();

/** A unit may deploy any folder, also through the repository's remote address, or take it for a file to generate. */
export function hasGeneratingUnit(view: FileView): boolean {
  const { repository } = view;
  const found =
    generatingUnits.get(repository) ??
    configFolders(repository, repository.top).some((dir) => attempt(() => mayGenerateDeclarations(view, dir)));
  generatingUnits.set(repository, found);
  return found;
}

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
