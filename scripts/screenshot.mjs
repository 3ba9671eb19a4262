// Draws docs/review.svg from a real review of examples/eks. It needs a build, and python3 for the pseudo-terminal.
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { startInTerminal } from '../test/tui/pseudo-terminal.mjs';

const [COLUMNS, ROWS] = [132, 42];
const CELL = { width: 8.4, height: 18 };
const MARGIN = 14;
const [FOREGROUND, BACKGROUND] = ['#d8dade', '#16181d'];
/** Fonts leave gaps between the characters of a frame, so those are drawn: the ends of each, from the cell's middle. */
const STROKES = { '─': 'lr', '│': 'ud', '╭': 'rd', '╮': 'ld', '╰': 'ru', '╯': 'lu' };

async function record(command) {
  const cwd = mkdtempSync(join(tmpdir(), 'tffix-screenshot-'));
  try {
    cpSync('examples/eks', cwd, { recursive: true });
    const options = { cwd, env: { COLORTERM: 'truecolor' }, columns: COLUMNS, rows: ROWS };
    const terminal = startInTerminal([process.execPath, command, '--interactive'], options);
    await terminal.sees('accept');
    terminal.type('\x03');
    await terminal.status;
    return terminal.output();
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** The review moves to a row, erases it and draws it whole, so the last drawing of each is what the screen shows. */
function rowsOf(output) {
  const rows = [];
  const [, ...parts] = output.slice(0, output.lastIndexOf('\x1b[?7h')).split('\x1b[2K');
  const numbers = [...output.matchAll(/\[(\d+);1H/g)].map(([, row]) => row - 1);
  for (const [index, part] of parts.entries()) rows[numbers[index]] = part;
  return rows;
}

function colourOf([mode, ...values]) {
  const [index] = values;
  const level = (step) => (step === 0 ? 0 : 55 + 40 * step);
  const cube = () => [36, 6, 1].map((unit) => level(Math.floor((index - 16) / unit) % 6));
  const parts = mode === 2 ? values : index >= 232 ? Array(3).fill(8 + 10 * (index - 232)) : cube();
  return `#${parts.map((part) => part.toString(16).padStart(2, '0')).join('')}`;
}

function runsOf(row) {
  const runs = [];
  let look = {};
  let column = 0;
  for (const piece of row.split('\x1b')) {
    const [, parameters, kind, text = piece] = /^\[([\d;?]*)([A-Za-z])(.*)$/s.exec(piece) ?? [];
    const [code, ...rest] = kind === 'm' ? parameters.split(';').map(Number) : [];
    if (code === 0) look = {};
    if (code === 1 || code === 22) look = { ...look, isBold: code === 1 };
    if (code === 38 || code === 39) look = { ...look, ink: code === 38 ? colourOf(rest) : undefined };
    if (code === 48 || code === 49) look = { ...look, tint: code === 48 ? colourOf(rest) : undefined };
    if (text) runs.push({ ...look, text, column });
    column += text.length;
  }
  return runs;
}

function draw({ text, column, ink = FOREGROUND, tint, isBold }, row) {
  const x = (cells) => Number((MARGIN + (column + cells) * CELL.width).toFixed(1));
  const y = (cells) => MARGIN + (row + cells) * CELL.height;
  const size = `width="${(text.length * CELL.width).toFixed(1)}" height="${CELL.height}"`;
  const shapes = tint ? [`<rect x="${x(0)}" y="${y(0)}" ${size} fill="${tint}" shape-rendering="crispEdges"/>`] : [];
  for (const { 0: word, index } of text.matchAll(/─+|[│╭╮╰╯]|[^ ─│╭╮╰╯]+/g)) {
    const middle = `${x(index + 0.5)} ${y(0.5)}`;
    const ends = {
      l: `${x(index)} ${y(0.5)}`,
      r: `${x(index + word.length)} ${y(0.5)}`,
      u: `${x(index + 0.5)} ${y(0)}`,
      d: `${x(index + 0.5)} ${y(1)}`,
    };
    const [from, to] = STROKES[word[0]] ?? [];
    const escaped = word.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    const length = `textLength="${(word.length * CELL.width).toFixed(1)}"${isBold ? ' font-weight="bold"' : ''}`;
    shapes.push(
      from
        ? `<path d="M${ends[from]}Q${middle} ${ends[to]}" fill="none" stroke="${ink}"/>`
        : `<text x="${x(index)}" y="${y(0.75)}" fill="${ink}" ${length}>${escaped}</text>`,
    );
  }
  return shapes.join('');
}

const rows = rowsOf(await record(resolve(process.argv[2] ?? 'dist', 'tffix.js')));
const [width, height] = [Math.ceil(COLUMNS * CELL.width) + 2 * MARGIN, ROWS * CELL.height + 2 * MARGIN];
const font = 'font-family="ui-monospace, Menlo, DejaVu Sans Mono, Consolas, monospace" font-size="14"';
const svg = [
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" ${font}>`,
  '<title>tffix --interactive, with a fix for an EKS cluster</title>',
  `<rect width="${width}" height="${height}" rx="8" fill="${BACKGROUND}"/>`,
  ...rows.map((text, row) =>
    runsOf(text)
      .map((run) => draw(run, row))
      .join(''),
  ),
  '</svg>',
];
writeFileSync('docs/review.svg', `${svg.join('\n')}\n`);
