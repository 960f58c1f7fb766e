// The formats in which `generate` and `convert` write boards, one to a line.
import { cellAt, type Shape, sizeOf } from '../geometry/shape.js';
import { type Board, formatBoard, type Rules, type Verdict, validateBatch, verdicts } from '../index.js';
import type { ShapedRules } from './flags/rule-flags.js';

export interface BoardWriter {
  /** A file with a header holds boards of one shape. */
  header?: string;
  line(board: Board): string;
}

export function verdictNameOf({ cells }: Board, rules: Rules): Verdict {
  return verdicts[validateBatch(cells, rules)[0]];
}

function nameOfCell(shape: Shape, index: number): string {
  const [row, column] = cellAt(shape, index);
  return `r${row}c${column}`;
}

function csvWriter(rules: ShapedRules): BoardWriter {
  const { shape } = rules;
  // A header can name the cells of a flat board, and so its shape. Any other board goes in one column.
  const hasCellColumns = shape.length === 2 && shape.every((side) => side > 1);
  const names = hasCellColumns
    ? Array.from({ length: sizeOf(shape) }, (_, index) => nameOfCell(shape, index))
    : ['board'];
  return {
    header: `${names.join(',')},verdict`,
    line(board) {
      const text = formatBoard(board);
      const fields = hasCellColumns ? [...text.replaceAll('/', '')] : [text];
      return `${fields.join(',')},${verdictNameOf(board, rules)}`;
    },
  };
}

function jsonLinesWriter(rules: ShapedRules): BoardWriter {
  const stated = Object.fromEntries(Object.entries(rules).filter(([, value]) => value !== false));
  return {
    line: (board) =>
      JSON.stringify({ board: formatBoard(board), verdict: verdictNameOf(board, rules), rules: stated }),
  };
}

export const BOARD_WRITERS = {
  lines: (): BoardWriter => ({ line: formatBoard }),
  csv: csvWriter,
  jsonl: jsonLinesWriter,
} satisfies Record<string, (rules: ShapedRules) => BoardWriter>;

export type BoardFormat = keyof typeof BOARD_WRITERS;
