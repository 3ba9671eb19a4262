import { onDemand } from '../on-demand.ts';

export type Paint = (text: string) => string;

export type Style = Readonly<Record<'bold' | 'dim' | 'red' | 'yellow' | 'green' | 'cyan' | 'blue', Paint>>;

export function createStyle(colour: boolean): Style {
  if (!colour) {
    return { bold: String, dim: String, red: String, yellow: String, green: String, cyan: String, blue: String };
  }
  return onDemand('picocolors').createColors(true);
}
