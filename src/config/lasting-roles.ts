import { basename, dirname } from 'node:path';
import type { CallIndex } from './call-index.ts';
import { isConfigFile } from './file-names.ts';
import type { FileView } from './file-view.ts';
import type { Roles } from './roles.ts';

/** Few edits change who calls a module, and finding that out anew for each takes a look at all of its callers. */
export class LastingRoles {
  readonly #index: CallIndex;
  readonly #make: (view: FileView) => Roles;
  #roles: Roles;
  /** The last view that the roles were found to hold in. */
  #view: FileView;

  constructor(roles: Roles, view: FileView, index: CallIndex, make: (view: FileView) => Roles) {
    this.#roles = roles;
    this.#view = view;
    this.#index = index;
    this.#make = make;
  }

  /** Gives the roles of the last view if they hold in this one too, and otherwise new ones. */
  moveTo(view: FileView): Roles {
    const own = this.#make(view);
    const keepsRoles = (path: string): boolean =>
      isConfigFile(basename(path)) &&
      [dirname(path), ...this.#index.linkers(path)].every((dir) => own.traitsOf(dir) === this.#roles.traitsOf(dir));
    if (!view.pathsDifferingFrom(this.#view).every(keepsRoles)) this.#roles = own;
    this.#view = view;
    return this.#roles;
  }
}
