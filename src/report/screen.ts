import { onDemand } from '../on-demand.ts';
import type { Label } from './place.ts';

export type Paint = (text: string) => string;

export type Style = Readonly<Record<'bold' | 'dim' | 'red' | 'yellow' | 'green' | 'cyan' | 'blue', Paint>>;

/** Where text is shown. */
export interface Screen {
  readonly style: Style;
  readonly width: number;
  readonly label: Label;
}

export function createStyle(colour: boolean): Style {
  if (!colour) {
    return { bold: String, dim: String, red: String, yellow: String, green: String, cyan: String, blue: String };
  }
  return onDemand('picocolors').createColors(true);
}
