import type { Viewport } from '../model/keys.ts';
import type { Review } from '../model/review.ts';
import { footerHeight, footerLines, headerLine } from './bars.ts';
import { detailPane } from './detail.ts';
import { type Line, paragraph } from './line.ts';
import { listPane, listRows } from './list.ts';
import { pageOf } from './pages.ts';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export interface PaneContent {
  readonly title: Line;
  readonly lines: readonly Line[];
  /** At the right of the top border. */
  readonly badge?: Line;
  /** At the right of the bottom border. */
  readonly corner?: string;
}

export interface PlacedPane extends PaneContent, Size {}

export interface Layout {
  readonly header: Line;
  /** Side by side, or else one above the other. */
  readonly isWide: boolean;
  readonly list: PlacedPane | undefined;
  readonly main: PlacedPane;
  readonly notice: readonly Line[];
  readonly footer: readonly Line[];
  readonly viewport: Viewport;
}

export const LEAST_SIZE: Size = { columns: 40, rows: 14 };
/** What the border and the padding of a pane take. */
export const FRAME: Size = { columns: 4, rows: 2 };
const LEAST_COLUMNS_BESIDE = 110;
const LEAST_COLUMNS_SPLIT = 124;

export function layOut(review: Review, size: Size): Layout {
  const columns = Math.max(size.columns, LEAST_SIZE.columns);
  const notice = review.notice
    ? paragraph([{ text: ' ' }], [{ text: review.notice, ink: 'warn' }], columns).slice(0, 3)
    : [];
  const rows = Math.max(size.rows, LEAST_SIZE.rows) - 1 - notice.length - footerHeight(review, columns);
  const isWide = columns >= LEAST_COLUMNS_BESIDE;
  const page = pageOf(review, columns - FRAME.columns);
  const list = page ? undefined : placeList(review, { columns, rows }, isWide);
  const room = {
    columns: columns - (list && isWide ? list.columns : 0),
    rows: rows - (list && !isWide ? list.rows : 0),
  };
  const [width, height] = [room.columns - FRAME.columns, room.rows - FRAME.rows];
  const isSplit = review.isSplit ?? width >= LEAST_COLUMNS_SPLIT;
  const content = page ?? detailPane(review, { width, height, isSplit });
  const mostScroll = Math.max(0, content.lines.length - height);
  const scroll = Math.min(review.scroll, mostScroll);
  const hidden = [scroll > 0 ? `↑ ${scroll}` : [], scroll < mostScroll ? `↓ ${mostScroll - scroll} more` : []].flat();
  const viewport = { height, mostScroll, isSplit };
  return {
    header: headerLine(review, columns),
    isWide,
    list,
    main: { ...content, ...room, lines: content.lines.slice(scroll, scroll + height), corner: hidden.join('  ') },
    notice,
    footer: footerLines(review, viewport, columns),
    viewport,
  };
}

function placeList(review: Review, body: Size, isWide: boolean): PlacedPane {
  const rows = listRows(review);
  const size = isWide
    ? { columns: Math.min(52, Math.max(34, Math.floor(body.columns / 4))), rows: body.rows }
    : { columns: body.columns, rows: FRAME.rows + Math.max(1, Math.min(rows.length, Math.floor(body.rows / 7))) };
  return { ...listPane(review, rows, size.columns - FRAME.columns, size.rows - FRAME.rows), ...size };
}

export function isTooSmall({ columns, rows }: Size): boolean {
  return columns < LEAST_SIZE.columns || rows < LEAST_SIZE.rows;
}
