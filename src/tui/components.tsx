import { Box, Text } from 'ink';
import { createContext, type ReactElement, useContext } from 'react';
import { cellsOf } from '../report/excerpt.ts';
import { fit, type Line, widthOf } from './view/line.ts';
import { FRAME, type Layout, LEAST_SIZE, type PlacedPane, type Size } from './view/panes.ts';
import { type Colours, codesOf } from './view/theme.ts';

export const ColoursContext = createContext<Colours>('none');

export function Screen({ layout, size }: { layout: Layout; size: Size }): ReactElement {
  const { header, isWide, list, main, notice, footer } = layout;
  const { columns, rows } = size;
  if (columns < LEAST_SIZE.columns || rows < LEAST_SIZE.rows) {
    return <Text>{`The review needs ${LEAST_SIZE.columns}×${LEAST_SIZE.rows}. Ctrl-C quits.`}</Text>;
  }
  return (
    <Box flexDirection="column" width={columns}>
      <Rows lines={[header]} width={columns} />
      <Box flexDirection={isWide ? 'row' : 'column'}>
        {list && <Pane pane={list} />}
        <Pane pane={main} />
      </Box>
      <Rows lines={[...notice, ...footer]} width={columns} />
    </Box>
  );
}

/** Ink's own borders cannot carry a title. */
function Pane({ pane }: { pane: PlacedPane }): ReactElement {
  const { columns, rows, title, badge = [], corner, lines } = pane;
  const body = Array.from(
    { length: rows - FRAME.rows },
    (_, row): Line => [
      { text: '│ ', ink: 'rule' },
      ...fit(lines[row] ?? [], columns - FRAME.columns),
      { text: ' │', ink: 'rule' },
    ],
  );
  const top = border('╭╮', title, badge, columns);
  const bottom = border('╰╯', [], corner ? [{ text: corner, ink: 'faint' }] : [], columns);
  return <Rows lines={[top, ...body, bottom]} width={columns} />;
}

function border([first, last]: string, left: Line, right: Line, width: number): Line {
  const padded = (line: Line): Line => (widthOf(line) > 0 ? [{ text: ' ' }, ...line, { text: ' ' }] : []);
  const room = width - 4 - widthOf(padded(right));
  const title = fit(padded(left), Math.min(room, widthOf(padded(left))));
  return [
    { text: `${first}─`, ink: 'rule' },
    ...title,
    { text: '─'.repeat(room - widthOf(title)), ink: 'rule' },
    ...padded(right),
    { text: `─${last}`, ink: 'rule' },
  ];
}

/** One `Text` for many rows: an element for each coloured word would make every key slow. */
function Rows({ lines, width }: { lines: readonly Line[]; width: number }): ReactElement {
  const colours = useContext(ColoursContext);
  return (
    <Box width={width} height={lines.length} flexShrink={0}>
      <Text>{lines.map((line) => paint(fit(line, width), colours)).join('\n')}</Text>
    </Box>
  );
}

function paint(line: Line, colours: Colours): string {
  const painted = line.map((segment) => {
    const text = cellsOf(segment.text).join('');
    const codes = text ? codesOf(segment, colours) : [];
    return codes.length > 0 ? `${codes.map((code) => `\x1b[${code}m`).join('')}${text}\x1b[0m` : text;
  });
  return painted.join('');
}
