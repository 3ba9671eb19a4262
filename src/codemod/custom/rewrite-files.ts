import { dirname } from 'node:path';
import { attempt } from '../../config/config-error.ts';
import { forgetParse, parsed } from '../../config/parse.ts';
import type { Workspace } from '../../config/workspace.ts';
import type { Source } from '../../hcl/ast.ts';
import { hcl } from '../collection/hcl.ts';
import type { Api, FileInfo, FileTransform, Options, SourceFile } from './file-transform.ts';
import { filesIn } from './files.ts';
import type { TransformLog } from './log.ts';

export interface Rewriting {
  readonly source: Source;
  readonly after: string;
}

/** Runs the transform on each file in turn. A file that is broken, or that the transform fails on, is left alone. */
export async function rewriteFiles(
  transform: FileTransform,
  options: Options,
  paths: readonly string[],
  workspace: Workspace,
  log: TransformLog,
): Promise<Rewriting[]> {
  const { disk } = workspace.repository;
  const rewritings: Rewriting[] = [];
  log.files = paths.length;
  for (const path of paths) {
    const source = attempt(() => parsed(disk.source(path)).source, log.problems);
    if (!source) continue;
    forgetParse(source);
    try {
      const after: unknown = await transform(infoOf(source, workspace), apiFor(path, log), options);
      if (after === undefined || after === null || after === source.text) continue;
      if (typeof after !== 'string') {
        log.threw('it must return a string, such as that of toSource(), or nothing', disk.label(path));
      } else if (log.acceptsResult({ path, text: after }, disk.label(path))) {
        rewritings.push({ source, after });
      }
    } catch (error) {
      log.threw(error, disk.label(path));
    }
  }
  return rewritings;
}

function infoOf(source: Source, workspace: Workspace): FileInfo {
  const fileOf = ({ path, text }: Source): SourceFile => ({
    path: workspace.repository.disk.label(path),
    source: text,
  });
  return {
    ...fileOf(source),
    get siblings() {
      const others = filesIn(workspace, dirname(source.path)).filter(({ path }) => path !== source.path);
      return others.flatMap(({ path }) => workspace.source(path) ?? []).map(fileOf);
    },
  };
}

function apiFor(path: string, { messages, stats }: TransformLog): Api {
  return {
    hcl,
    report(message: string): void {
      messages.push({ path, text: String(message) });
    },
    stats(name: string, quantity = 1): void {
      stats.set(String(name), (stats.get(String(name)) ?? 0) + quantity);
    },
  };
}
