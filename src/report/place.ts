import type { Workspace } from '../config/workspace.ts';
import type { Span } from '../hcl/ast.ts';
import { type Position, positionOf } from '../hcl/position.ts';

/** Gives a path as the user would type it. */
export type Label = (path: string) => string;

export function labelIn({ repository }: Workspace): Label {
  return (path) => repository.disk.label(path);
}

export function placeOf({ source, start }: Span, label: Label): Position & { readonly file: string } {
  return { file: label(source.path), ...positionOf(source, start) };
}

export function formatPlace(at: Span, label: Label): string {
  const { file, line, column } = placeOf(at, label);
  return `${file}:${line}:${column}`;
}
