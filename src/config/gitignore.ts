import { dirname } from 'node:path';
import type { Ignore } from 'ignore';
import { onDemand } from '../on-demand.ts';
import { attempt } from './config-error.ts';
import type { FileView } from './file-view.ts';
import { privateIgnoreRules } from './git-checkout.ts';
import { isInside, slashedRelative } from './paths.ts';

interface Rules {
  readonly dir: string;
  readonly text: string;
  /** For each rule, the plain runs of text that any path it matches must hold, the longest first. */
  readonly clues: readonly (readonly string[])[];
  matcher?: Ignore;
}

/** The files that apply inside a folder, innermost first. */
type Layers = readonly Rules[] | 'ignored';

/** The repository's nested .gitignore files, and its `.git/info/exclude`. */
export class GitIgnore {
  readonly #view: FileView;
  readonly #layers = new Map<string, Layers>();

  constructor(view: FileView) {
    this.#view = view;
  }

  ignoresFolder(dir: string): boolean {
    return this.#layersIn(dir) === 'ignored';
  }

  ignoresFile(path: string): boolean {
    return sift(this.#layersIn(dirname(path)), path, '') === 'ignored';
  }

  #layersIn(dir: string): Layers {
    let layers = this.#layers.get(dir);
    if (!layers) {
      const { top } = this.#view.repository;
      const outer = dir !== top && isInside(top, dir) ? sift(this.#layersIn(dirname(dir)), dir, '/') : [];
      layers = outer === 'ignored' ? outer : [...this.#rulesIn(dir), ...outer];
      this.#layers.set(dir, layers);
    }
    return layers;
  }

  #rulesIn(dir: string): Rules[] {
    const { disk, top, isGit } = this.#view.repository;
    const file = disk.entry(dir, '.gitignore');
    const texts = [
      file && attempt(() => this.#view.open(dir, file).text),
      isGit && dir === top && privateIgnoreRules(top),
    ];
    return texts.flatMap((text) => (text ? [{ dir, text, clues: cluesOf(text) }] : []));
  }
}

function sift(layers: Layers, path: string, suffix: string): Layers {
  if (layers === 'ignored') return layers;
  const verdicts = layers.map((rules) => verdictOf(rules, slashedRelative(rules.dir, path) + suffix));
  if (verdicts.find((verdict) => verdict !== undefined)) return 'ignored';
  // An outer rule that an inner one overruled for a folder would go on matching all that is under it.
  return layers.filter((_, index) => !verdicts[index]);
}

function cluesOf(text: string): string[][] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map((line) =>
      line
        .replace(/^!|\[.*/g, '')
        .split(/[*?/\\]/)
        .sort((a, b) => b.length - a.length),
    );
}

/** The clues spare most runs the time it takes to load the library. */
function verdictOf(rules: Rules, path: string): boolean | undefined {
  if (!rules.clues.some((clues) => clues.every((clue) => path.includes(clue)))) return undefined;
  if (!rules.matcher) {
    const ignore = onDemand('ignore');
    rules.matcher = ignore({ ignorecase: false, allowRelativePaths: true }).add(rules.text);
  }
  const { ignored, unignored } = rules.matcher.test(path);
  return ignored || unignored ? ignored : undefined;
}
