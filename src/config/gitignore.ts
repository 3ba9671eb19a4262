import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type { Ignore } from 'ignore';
import { attempt } from './config-error.ts';
import type { FileView } from './file-view.ts';
import { ancestors, slashedRelative } from './paths.ts';

interface Rules {
  readonly dir: string;
  readonly text: string;
  /** For each rule, the plain runs of text that any path it matches must hold. */
  readonly clues: readonly (readonly string[])[];
  matcher?: Ignore;
}

/** The repository's nested .gitignore files. */
export class GitIgnore {
  readonly #view: FileView;
  readonly #rules = new Map<string, Rules | undefined>();

  constructor(view: FileView) {
    this.#view = view;
  }

  ignores(path: string, isFolder: boolean): boolean {
    const { repository } = this.#view;
    let layers: Rules[] = [];
    for (const step of ancestors(path, repository.top).reverse().slice(1)) {
      const own = this.#rulesIn(dirname(step));
      if (own) layers = [own, ...layers];
      const suffix = step !== path || isFolder ? '/' : '';
      const verdicts = layers.map((rules) => verdictOf(rules, slashedRelative(rules.dir, step) + suffix));
      if (verdicts.find((verdict) => verdict !== undefined)) return true;
      // An outer rule that an inner one overruled for this folder would go on matching all that is under it.
      layers = layers.filter((_, index) => !verdicts[index]);
    }
    return false;
  }

  #rulesIn(dir: string): Rules | undefined {
    if (!this.#rules.has(dir)) {
      const file = this.#view.repository.disk.entry(dir, '.gitignore');
      const text = file && attempt(() => this.#view.open(dir, file).text);
      this.#rules.set(dir, text ? { dir, text, clues: cluesOf(text) } : undefined);
    }
    return this.#rules.get(dir);
  }
}

function cluesOf(text: string): string[][] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map((line) => line.replace(/^!|\[.*/g, '').split(/[*?/\\]/));
}

/** The clues spare most runs the time it takes to load the library. */
function verdictOf(rules: Rules, path: string): boolean | undefined {
  if (!rules.clues.some((clues) => clues.every((clue) => path.includes(clue)))) return undefined;
  if (!rules.matcher) {
    const ignore: typeof import('ignore') = createRequire(import.meta.url)('ignore');
    rules.matcher = ignore({ ignorecase: false, allowRelativePaths: true }).add(rules.text);
  }
  const { ignored, unignored } = rules.matcher.test(path);
  return ignored || unignored ? ignored : undefined;
}
