// Tables, lists of moves and grids have no syntax to tell them by. Games are tried first, and grids last.
import { axisIn, type GridRow, undecorated } from '../grid/grid-line.js';
import { widthOf } from '../grid/paragraphs.js';
import { fitsSides, sidesInLine } from '../grid/sizes.js';
import type { GridLayout, TableLayout } from '../layout.js';
import type { Given } from '../reader.js';
import type { Delimiter, ReadOptions } from '../record.js';
import { checkWidth, isMarkdownRule } from '../table/rows.js';
import type { TextLine } from '../text/line-splitter.js';
import { isAxis, isBoardName } from '../text/words.js';
import { countOf, mostly } from '../votes.js';
import { guessBoards } from './boards.js';
import { rowsHaveBoards } from './boards-or-games.js';
import { isSpaced, outermostSignIn, signIn, signRoundMoves } from './delimiter.js';
import { guessGames } from './games.js';
import { type Grids, guessGrids, hasBoardALine } from './grid.js';
import { hasNumberedCells } from './grid-blocks.js';
import { type LabelledLine, linesLabelled, type Sample } from './sample.js';
import { type Table, tableOf } from './table.js';

/** The lines of data, without decoration. Where every line is words, as `ann 4453` is, they are the data. */
function dataLinesOf(sample: Sample): TextLine[] {
  const data = linesLabelled(sample, 'data');
  const lines =
    data.some(({ text }) => /[^\s,;]/.test(text)) || data.length === sample.lines.length
      ? data
      : linesLabelled(sample, 'words');
  return lines.map(({ text, number }) => ({ text: undecorated(text, '|'), number }));
}

/** The delimiter that an option gives, or that a rule such as `|---|---|` does. */
function knownDelimiter(sample: Sample, { delimiter, format }: ReadOptions): Delimiter | undefined {
  if (delimiter !== undefined) return delimiter;
  if (format === 'tsv') return '\t';
  if (format === 'lines') return '';
  const isMarkdown = linesLabelled(sample, 'rule').some(
    ({ text }) => text.includes('|') && isMarkdownRule(text),
  );
  return isMarkdown ? '|' : undefined;
}

/** `a,b,c,d` and `| | Col 1 | Col 2 | Col 3 |` may top a grid too. */
function isCoordinates({ text, fields }: NonNullable<Table['header']>): boolean {
  if (isAxis(fields)) return true;
  return countOf(fields, Boolean) < 9 && axisIn(undecorated(text, '|'), '|') !== undefined;
}

/** Only a table has a header of some width, or one such as `id,board`. Between spaces, a few words may be a title. */
function hasTellingHeader({ header, delimiter, width, columns, marks }: Table): boolean {
  if (!header || marks.isComment(header.text) || isCoordinates(header)) return false;
  const names = header.fields.filter(Boolean);
  if (delimiter === ' ') return names.length >= 9;
  if (names.length >= 4) return true;
  // A lone `Board` is the title of a grid, unless the lines under it have their commas in quotes.
  return names.some(isBoardName) && (width > 1 || mostly(columns[0].values, (field) => field.includes(',')));
}

/** Most rows have a field that is no cell, as `x,o,b,…,positive` has. */
function rowsHaveLabels({ blocks }: Grids, { marks }: Given): boolean {
  const hasLabel = (row: GridRow): boolean =>
    typeof row !== 'string' && row.length > 1 && row.some((field) => !marks.isCell(field));
  return mostly(blocks.flat(), hasLabel);
}

/** A move beside each board is often a number that a cell could be. Two that are not, in one long list, show it. */
function endsInColumnOfLabels({ columns, marks }: Table, { blocks }: Grids): boolean {
  const last = columns.findLastIndex(({ values }) => values.length > 0);
  if (blocks.length !== 1 || last < 9) return false;
  return countOf(columns[last].values, (field) => !marks.isCell(field)) >= 2;
}

/** As grids, lines such as `ann,XO.,.X.,..O` would be captions. */
function areMostlyCaptions(data: readonly TextLine[], { blocks }: Grids): boolean {
  return 2 * blocks.flat().length < countOf(data, ({ text }) => /[^\s|]/.test(text));
}

/** A field has all the rows of a board: on lines between quotes, as `XO./.X./..O`, or as `XO.\n.X.\n..O`. */
function hasRowsInOneField({ rows }: Table, data: readonly TextLine[]): boolean {
  if (rows.some(({ number, lastLine }) => lastLine > number)) return true;
  return mostly(data, ({ text }) => text.includes('/') || text.includes('\\n'));
}

/**
 * Nine cells inside a border are a row of a wide board. They may be a whole one only under a header, and then where no
 * board has so many rows, or where pandas wrote the table and it is not square.
 */
function isBorderedList({ header }: Table, { layout: { shape }, numbering }: Grids): boolean {
  if (!header) return false;
  return !shape || (numbering === 'data frame' && shape[0] !== shape[1]);
}

/** Whether each line is a record, and not a row of a grid. */
function isTable(table: Table, grids: Grids, data: readonly TextLine[]): boolean {
  const { format, columns, field, header, shape } = table.options;
  const { isNumbered, isBordered } = grids.layout.drawing;
  if (format) return format !== 'grid';
  if (columns || field || header) return true;
  if (isNumbered) return false;
  if (hasTellingHeader(table)) return true;
  if (rowsHaveLabels(grids, table) || endsInColumnOfLabels(table, grids)) return true;
  if (areMostlyCaptions(data, grids) || hasRowsInOneField(table, data)) return true;
  if (isBordered && !shape && !isBorderedList(table, grids)) return false;
  return hasBoardALine(grids, shape, table.line);
}

/** Games are cut at the outermost sign, which need not be the one that leaves the most cells. */
function tableForGames(table: Table, sample: Sample, data: readonly TextLine[], given: Given): Table {
  const outermost = rowsHaveBoards(table)
    ? table.delimiter
    : (outermostSignIn(data, given) ?? table.delimiter);
  const sign = outermost === ',' ? (signRoundMoves(sample, data) ?? outermost) : outermost;
  return sign === table.delimiter ? table : tableOf(sample.lines, sign, given);
}

/** `5⏎5⏎XO...` and so on. A lone number on the first line is left to be a count, which may be a size too. */
function gridsUnderSizes(sample: Sample, given: Given): GridLayout | undefined {
  const content = linesLabelled(sample, 'data');
  const sizes = content.flatMap(({ text }) => sidesInLine(text) ?? []);
  const start = content.findIndex(({ text }) => !sidesInLine(text) && !/^\s*\d\s*$/.test(text));
  if (sizes.length < 2 || start < 1 || start > 3 || given.options.format === 'moves') return undefined;
  const opening = content.slice(0, start).flatMap(({ text }) => sidesInLine(text) ?? Number(text));
  const isSize = (line: LabelledLine): boolean =>
    line.number < content[start].number || sidesInLine(line.text) !== undefined;
  const lines = sample.lines.map(
    (line): LabelledLine =>
      line.label === 'data' && isSize(line) ? { ...line, text: '', label: 'blank' } : line,
  );
  const bare = { ...sample, lines };
  const data = dataLinesOf(bare);
  const { layout, blocks } = guessGrids(
    bare,
    signIn(data, given) ?? (isSpaced(data, bare, given) ? ' ' : ''),
    given,
  );
  const shape = [blocks[0]?.length, widthOf(blocks[0] ?? [], layout.drawing)];
  const isCounted = !fitsSides(shape, opening);
  if (isCounted && (start < 2 || !fitsSides(shape, opening.slice(1)))) return undefined;
  const count = isCounted ? { line: content[0].number, value: opening[0] } : undefined;
  return { ...layout, shape: given.options.shape ?? shape, count, hasSizes: true };
}

export function guessTableOrGrid(sample: Sample, given: Given): TableLayout | GridLayout {
  const { format } = given.options;
  for (const line of sample.lines) checkWidth(line);

  const underSizes = gridsUnderSizes(sample, given);
  if (underSizes) return underSizes;

  // 1. Cut the lines at their sign, or at spaces if they have none.
  const data = dataLinesOf(sample);
  const known = knownDelimiter(sample, given.options);
  const sign = known ?? signIn(data, given) ?? (format === 'csv' ? ',' : undefined);
  const signed = tableOf(sample.lines, sign ?? ' ', given);

  // 2. Take them for games, or for the table that their header announces.
  const mayBeTable = format ? format !== 'grid' : !hasNumberedCells(sample.lines, given);
  if (mayBeTable && format !== 'lines') {
    const isSignGuessed = sign && known === undefined;
    const games = guessGames(isSignGuessed ? tableForGames(signed, sample, data, given) : signed);
    if (games) return games;
  }
  if (mayBeTable && sign && hasTellingHeader(signed)) return guessBoards(signed);

  // 3. Read them both as grids and as a table of boards, and weigh the two.
  const delimiter = sign ?? (isSpaced(data, sample, given) ? ' ' : '');
  const grids = guessGrids(sample, delimiter, given);
  const { count } = grids.layout;
  const uncounted = sample.lines.filter(({ number }) => number !== count?.line);
  const isCutAlready = delimiter === signed.delimiter && !count;
  const table = isCutAlready ? signed : tableOf(uncounted, delimiter, given);
  return isTable(table, grids, data) ? { ...guessBoards(table), count } : grids.layout;
}
