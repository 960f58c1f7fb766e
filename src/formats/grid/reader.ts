// Boards drawn as text, a row to a line.
import { shapeName, sizeOf } from '../../geometry/shape.js';
import { plural, quote } from '../../text.js';
import { TRANSPOSED } from '../marks.js';
import { boardRecord, type Context, checkLength, FileError, type LineReader, skipTitle } from '../reader.js';
import { isRow, type Row, widthOf, withoutDashedRules } from './rows.js';
import { usualShape } from './shape.js';
import type { GridStyle } from './style.js';

interface Placed {
  row: Row;
  line: number;
}

/** Lines that come with boards in contest input, the last being a board's two sides. */
const CAPTION = /^\W*(?:(?:board|case|game|layer|level|position|test)\b.*\d|end$|\d+\s+\d+$)/i;
/** Boards with no blank line between them wait this long, so that a missing row is seen before it shifts the rest. */
const MOST_WAITING_ROWS = 4096;

export function gridReader(style: GridStyle, isWhole: boolean, context: Context): LineReader {
  const { options, marks, emit } = context;
  const { isStrippable } = style;
  const shape = options.shape ?? usualShape(style, isWhole);
  const rows = shape ? sizeOf(shape) / shape[shape.length - 1] : 0;
  const layerRows = shape?.at(-2) ?? 1;
  let block: Placed[] = [];
  let [characters, boards] = [0, 0];
  /** Blank lines since the last board, beyond the one that ended it. They may be rows that were stripped bare. */
  let spareBlanks = 0;

  function emitBoard(placed: Placed[], sides: readonly number[]): void {
    boards++;
    const cells = placed.map(({ row }) => row);
    // Only a file that writes empty cells as spaces can have lost some.
    const ragged = isStrippable
      ? undefined
      : placed.find(({ row }) => row.length !== sides[sides.length - 1]);
    if (!ragged) emit(boardRecord(placed[0].line, () => marks.fromRows(cells, sides)));
    else {
      const found = `line ${ragged.line} has ${plural(ragged.row.length, 'cell')}`;
      emit({ line: placed[0].line, error: `${found}, where ${shapeName(sides)} needs ${sides.at(-1)}` });
    }
  }

  function refuse(placed: Placed[], width: number): void {
    boards++;
    const found = `${plural(placed.length, 'row')} of ${plural(width, 'cell')}`;
    const error = shape
      ? `the board has ${found}, but ${options.shape ? 'the shape given is' : 'the others are'} ${shapeName(shape)}`
      : `found ${found}, which may not be one board; give --game or --shape, or --format moves for games`;
    const isTransposed = options.shape?.length === 2 && placed.length === options.shape[1] && width === rows;
    const advice = isTransposed ? TRANSPOSED : isStrippable && shape ? '; write empty cells as dots' : '';
    emit({ line: placed[0].line, error: error + advice });
  }

  function flush(whole: Placed[]): void {
    const width = widthOf(
      whole.map(({ row }) => row),
      isStrippable,
    );
    const placed = withoutDashedRules(whole, options.shape ? rows : width);
    const isOwnSquare =
      !options.shape && placed.length === width && width > (shape ? 2 : 1) && (!isStrippable || width > rows);
    if (isOwnSquare) emitBoard(placed, [width, width]);
    else if (!shape || placed.length % rows !== 0) refuse(placed, width);
    else for (let at = 0; at < placed.length; at += rows) emitBoard(placed.slice(at, at + rows), shape);
  }

  function endBlock(): void {
    if (block.length > 0) flush(block.slice(0, block.findLastIndex(({ row }) => row !== '') + 1));
    [block, characters, spareBlanks] = [[], 0, 0];
  }

  function gap(line: number): void {
    const missing = rows - block.length;
    if (block.length === 0) spareBlanks++;
    else if (missing > 0 && block.length % layerRows === 0) return;
    else if (!isStrippable || missing < 0 || !shape) endBlock();
    else if (missing > spareBlanks) block.push({ row: '', line });
    else {
      emitBoard(
        [...Array.from({ length: missing }, () => ({ row: '', line: block[0].line - missing })), ...block],
        shape,
      );
      block = [];
      endBlock();
    }
  }

  function addRow(row: Row, line: number): void {
    const lastBlank = block.length === rows ? block.findLastIndex((placed) => placed.row === '') : -1;
    if (lastBlank >= 0) {
      // The blank line was the end of a board with too few rows, after all.
      const rest = block.splice(lastBlank + 1);
      endBlock();
      block = rest;
    }
    block.push({ row, line });
    characters += row.length + 1;
    checkLength(characters, block[0].line);
    if (shape && block.length > MOST_WAITING_ROWS && block.length % rows === 0) {
      endBlock();
    } else if (!shape && block.length > MOST_WAITING_ROWS && block.length > 2 * row.length) {
      throw new FileError(`cannot tell where one board ends; give --game or --shape`, block[0].line);
    }
  }

  function words(text: string, line: number): void {
    if (marks.isComment(text) || CAPTION.test(text.trim())) return;
    if (block.length % (rows || Infinity) !== 0) addRow(marks.split(text.trim()), line);
    else if (boards === 0 && block.length === 0) skipTitle(context, text, line);
    else {
      endBlock();
      emit({ line, error: `${quote(text.trim())} is not a row of a board` });
    }
  }

  return {
    line(text, number) {
      const read = style.read(text);
      if (isRow(read)) addRow(read, number);
      else if (read.is === 'gap') gap(number);
      else if (read.is === 'text') words(text, number);
    },
    end() {
      if (isStrippable && block.length > 0) gap(0);
      endBlock();
    },
  };
}
