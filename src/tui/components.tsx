import { Box, Text, Transform } from 'ink';
import { createContext, type ReactElement, useContext } from 'react';
import { clip, type Line, shown, widthOf } from './view/line.ts';
import { FRAME, isTooSmall, type Layout, LEAST_SIZE, type PlacedPane, type Size } from './view/panes.ts';
import { type Colours, codesOf } from './view/theme.ts';

export const ColoursContext = createContext<Colours>('none');

export function Screen({ layout, size }: { layout: Layout; size: Size }): ReactElement {
  const { header, isWide, list, main, notice, footer } = layout;
  const { columns } = size;
  if (isTooSmall(size)) {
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
  const side = Array.from({ length: rows - FRAME.rows }, (): Line => [{ text: '│', ink: 'rule' }]);
  const top = border('╭╮', title, badge, columns);
  const bottom = border('╰╯', [], corner ? [{ text: corner, ink: 'faint' }] : [], columns);
  return (
    <Box flexDirection="column" width={columns}>
      <Rows lines={[top]} width={columns} />
      <Box gap={1}>
        <Rows lines={side} width={1} />
        <Rows lines={lines} width={columns - FRAME.columns} />
        <Rows lines={side} width={1} />
      </Box>
      <Rows lines={[bottom]} width={columns} />
    </Box>
  );
}

function border([first, last]: string, left: Line, right: Line, width: number): Line {
  const padded = (line: Line): Line => (widthOf(line) > 0 ? [{ text: ' ' }, ...line, { text: ' ' }] : []);
  const room = width - 4 - widthOf(padded(right));
  const title = clip(padded(left), room);
  return [
    { text: `${first}─`, ink: 'rule' },
    ...title,
    { text: '─'.repeat(room - widthOf(title)), ink: 'rule' },
    ...padded(right),
    { text: `─${last}`, ink: 'rule' },
  ];
}

/** The rows already fit, so they replace blank ones after Ink's layout. Measuring them again would make each key slow. */
function Rows({ lines, width }: { lines: readonly Line[]; width: number }): ReactElement {
  const colours = useContext(ColoursContext);
  return (
    <Box width={width} height={lines.length} flexShrink={0}>
      <Transform transform={(_, row) => paint(clip(lines[row] ?? [], width), colours)}>
        {lines.map(() => ' ').join('\n')}
      </Transform>
    </Box>
  );
}

function paint(line: Line, colours: Colours): string {
  const painted = line.map((segment) => {
    const text = shown(segment.text);
    const codes = text ? codesOf(segment, colours) : [];
    return codes.length > 0 ? `${codes.map((code) => `\x1b[${code}m`).join('')}${text}\x1b[0m` : text;
  });
  return painted.join('');
}
