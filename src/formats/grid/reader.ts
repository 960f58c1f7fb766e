// Boards drawn as text, a row to a line.
import { type Shape, sameNumbers, shapeName, sizeOf } from '../../geometry/shape.js';
import type { Board } from '../../index.js';
import { plural, quote } from '../../text.js';
import { checkLength, FileError, malformed, orError, unclear } from '../fault.js';
import { asCells } from '../fields/marks.js';
import { TRANSPOSED } from '../fields/shapes.js';
import type { GridLayout } from '../layout.js';
import { type Context, skipTitle } from '../reader.js';
import type { LineReader } from '../text/line-splitter.js';
import type { GridRow } from './grid-line.js';
import { type PlacedRow, paragraphReader, widthOf } from './paragraphs.js';

/** Lines that come with boards in contest input, the last being a board's two sides. */
const BOARD_TITLE = /^\W*(?:(?:board|case|game|layer|level|position|test)\b.*\d|\d+\s+\d+$)/i;
/** Boards with no blank line between them wait this long, so that a missing row is seen before it shifts the rest. */
const MOST_WAITING_ROWS = 4096;

function placedAt(line: number, row: GridRow): PlacedRow {
  return { row, line, first: line, last: line };
}

export function gridReader({ drawing, shape }: GridLayout, context: Context): LineReader {
  const { options, marks, emit } = context;
  const isStrippable = drawing.spacing !== undefined;
  const rows = shape ? sizeOf(shape) / shape[shape.length - 1] : 0;
  const layerRows = shape?.at(-2) ?? 1;
  let block: PlacedRow[] = [];
  let characters = 0;
  let boards = 0;
  /** Blank lines since the last board, beyond the one that ended it. They may be rows that were stripped bare. */
  let spareBlanks = 0;
  /** The line of the first caption that waits for its board. */
  let caption = 0;
  /** The last line that a record has taken. */
  let taken = 0;

  function emitBlock(placed: PlacedRow[], read: () => Board): void {
    const { line } = placed[0];
    const first = Math.max(taken + 1, placed[0].first);
    taken = placed[placed.length - 1].last;
    emit({ ...orError(line, () => ({ line, board: read() })), span: [first, taken] });
    boards++;
  }

  function boardOf(placed: PlacedRow[], sides: Shape): Board {
    // Only a file that writes empty cells as spaces can have lost some.
    const width = sides[sides.length - 1];
    const ragged = isStrippable ? undefined : placed.find(({ row }) => row.length !== width);
    if (ragged) {
      const found = `line ${ragged.line} has ${plural(ragged.row.length, 'cell')}`;
      throw new FileError(`${found}, where ${shapeName(sides)} needs ${width}`);
    }
    const cells = placed.map(({ row }) => (typeof row === 'string' ? row : asCells(row)));
    return marks.parseDrawn(cells, sides);
  }

  function refuse({ length }: PlacedRow[], width: number, line: number): never {
    const found = `${plural(length, 'row')} of ${plural(width, 'cell')}`;
    if (!shape) throw unclear(`found ${found}, which may not be one board`, line, 'shape');
    const wanted = `${options.shape ? 'the shape given is' : 'the others are'} ${shapeName(shape)}`;
    let summary = `the board has ${found}, but ${wanted}`;
    if (options.shape && sameNumbers(shape, [width, length])) summary += TRANSPOSED;
    else if (isStrippable) summary += ', and spaces at the ends of its rows may have been lost';
    throw new FileError(summary, line, 'wrong-shape');
  }

  /** A square block is a board whatever the others are, unless it is so small that it is more likely part of one. */
  function isOwnSquare(height: number, width: number): boolean {
    if (options.shape || height !== width) return false;
    if (!shape) return width > 1;
    return width > 2 && (!isStrippable || width > rows);
  }

  function flush(placed: PlacedRow[]): void {
    const cells = placed.map(({ row }) => row);
    const width = widthOf(cells, drawing);
    if (isOwnSquare(placed.length, width)) emitBlock(placed, () => boardOf(placed, [width, width]));
    else if (!shape || placed.length % rows !== 0)
      emitBlock(placed, () => refuse(placed, width, placed[0].line));
    else {
      for (let at = 0; at < placed.length; at += rows) {
        const board = placed.slice(at, at + rows);
        emitBlock(board, () => boardOf(board, shape));
      }
    }
  }

  function endBlock(): void {
    // Blank lines at the end are stripped rows only where they complete a board.
    const length = block.length === rows ? rows : block.findLastIndex(({ row }) => row !== '') + 1;
    if (length > 0) flush(block.slice(0, length));
    block = [];
    characters = 0;
    spareBlanks = 0;
  }

  /** A gap ends a board. But inside one it parts two layers, or is a row that an editor stripped bare. */
  function gap(line: number): void {
    const missing = rows - block.length;
    if (block.length === 0) spareBlanks++;
    else if (missing > 0 && block.length % layerRows === 0) return;
    else if (isStrippable && shape && missing > spareBlanks) block.push(placedAt(line, ''));
    else {
      const lost = isStrippable && shape ? Math.max(0, missing) : 0;
      block = [...Array.from({ length: lost }, () => placedAt(block[0].line - lost, '')), ...block];
      block[block.length - 1].last = line;
      endBlock();
    }
  }

  function addRow(placed: PlacedRow): void {
    const lastBlank = block.length === rows ? block.findLastIndex(({ row }) => row === '') : -1;
    if (lastBlank >= 0) {
      // The blank line was the end of a board with too few rows, after all.
      const rest = block.splice(lastBlank + 1);
      block = block.slice(0, block.findLastIndex(({ row }) => row !== '') + 1);
      endBlock();
      block = rest;
    }
    block.push(caption ? { ...placed, first: caption } : placed);
    caption = 0;
    characters += placed.row.length + 1;
    checkLength(characters, block[0].line);
    if (shape && block.length > MOST_WAITING_ROWS && block.length % rows === 0) endBlock();
    else if (!shape && block.length > MOST_WAITING_ROWS && block.length > 2 * placed.row.length)
      throw unclear('cannot tell where one board ends', block[0].line, 'shape');
  }

  function addCaption(words: string, line: number): void {
    const trimmed = words.trim();
    if (BOARD_TITLE.test(trimmed)) caption ||= line;
    else if (marks.isComment(words) || /^\W*end$/i.test(trimmed)) return;
    else if (block.length % (rows || Infinity) !== 0) addRow(placedAt(line, marks.split(trimmed)));
    else if (boards === 0 && block.length === 0) skipTitle(context, words, line);
    else {
      endBlock();
      emit(malformed(line, `${quote(trimmed)} is not a row of a board`));
    }
  }

  const paragraphs = paragraphReader(drawing, context, { row: addRow, gap, caption: addCaption });
  let lastLine = 0;
  return {
    line(content, number) {
      lastLine = number;
      paragraphs.line(content, number);
    },
    end() {
      paragraphs.end();
      if (isStrippable && block.length > 0 && rows - block.length <= spareBlanks) gap(lastLine);
      endBlock();
    },
  };
}
