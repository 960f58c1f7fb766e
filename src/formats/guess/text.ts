// From the start of a text file to its layout.
import { type Shape, sizeOf } from '../../geometry/shape.js';
import { describe } from '../describe.js';
import { FileError, noRecords, unclear } from '../fault.js';
import { PSQ_HEADER } from '../games/psq.js';
import { charsetIn } from '../games/sgf.js';
import { axisIn, bracketedCells, plain } from '../grid/lines.js';
import type { GridLayout, TableLayout, TextLayout } from '../layout.js';
import { checkApplies } from '../options.js';
import type { Context, Given } from '../reader.js';
import type { Delimiter, ErrorRecord, Format } from '../record.js';
import { arffHeader, checkNotSparse } from '../table/arff.js';
import { checkWidth, isMarkdownRule } from '../table/rows.js';
import { rowReader } from '../text/count-line.js';
import type { TextLine } from '../text/lines.js';
import { GLANCE, isAxis, isBoardName, OPENING_LINES } from '../text/words.js';
import { countOf, mostly } from '../votes.js';
import { guessBoards } from './boards.js';
import { isSpaced, outermostSignIn, signIn } from './delimiter.js';
import { hasNumberedCells } from './drawing.js';
import { guessGames, holdsBoards } from './games.js';
import { type Grids, guessGrids, hasBoardALine } from './grid.js';
import { guessJson } from './json.js';
import { isProse, type LabelledLine, linesOf, type Sample } from './sample.js';
import { type Table, tableOf } from './table.js';

const SGF_OPENING = /(?:^|\n)[^\n"]{0,200}\(\s*;\s*(?:[A-Za-z]+\s*\[|[;()]|$)/;
/** As NumPy prints an array: brackets, but no commas. */
const BARE_MATRIX = /^\[\[\s*-?\d\.?\s+-?\d/;

/** As a log's line or a section of settings starts. */
const BRACKETED_WORDS = /^\[[^[\]{"',]*\]\s*[^\s,[\]]|^\[[a-z][\w .-]{4,}\]/i;
/** With fewer records, each error speaks for itself. */
const FEWEST_TO_JUDGE_BY = 3;

function isJsonLines(texts: readonly string[]): boolean {
  // A row as NumPy prints it, with spaces and no commas, is no value.
  const isWholeValue = (text: string): boolean =>
    ['[]', '{}', '""'].includes(text[0] + text.at(-1)) && !/^\[[^,"]* [^,"]*$/.test(text.slice(0, GLANCE));
  // Two lines may be one list, with a whole value on the second.
  const fewest = /[[{,]$/.test(texts[0]) ? 3 : 2;
  const hasLists = texts.some((text) => /^[[{]/.test(text));
  return texts.length >= fewest && hasLists && 2 * countOf(texts, isWholeValue) >= texts.length;
}

/** A list as Python prints it may be a whole board instead, unless it is as wide as a board. */
function isBracketedRow(text: string, shape: Shape | undefined): boolean {
  const width = bracketedCells(text)?.length;
  if (width === undefined || !text.includes(',')) return width !== undefined;
  return shape ? width === shape.at(-1) && width < sizeOf(shape) : width === 3 || width === 7;
}

/** The formats that have a syntax of their own. */
function markedFormat(lines: readonly TextLine[], shape: Shape | undefined): Format | undefined {
  const texts = lines.map(({ text }) => text.trim());
  const opening = texts.slice(0, OPENING_LINES).map((text) => text.slice(0, GLANCE));
  const psq = opening.findIndex((text) => PSQ_HEADER.test(text));
  if (psq >= 0) return SGF_OPENING.test(opening.slice(0, psq + 1).join('\n')) ? 'sgf' : 'psq';
  if (texts.some((text) => /^@(?:relation|attribute)\s/i.test(text))) return 'arff';
  if (BARE_MATRIX.test(opening[0]) || BRACKETED_WORDS.test(opening[0]) || isBracketedRow(opening[0], shape))
    return undefined;
  if (isJsonLines(texts)) return 'jsonl';
  if (/^[[{]/.test(opening[0])) return 'json';
  return SGF_OPENING.test(opening.join('\n')) ? 'sgf' : undefined;
}

function guessArff(lines: LabelledLine[], given: Given): TableLayout | undefined {
  const header = arffHeader(lines);
  const below = lines.filter(({ number }) => number > header.number);
  const table = tableOf(below, 'arff', given, header);
  if (table.rows.length === 0) return undefined;
  checkNotSparse(table.rows[0]);
  return guessGames(table) ?? guessBoards(table);
}

/** Only tables have a header of some width, or one that names the board. Bare coordinates may top a grid too. */
function hasTellingHeader({ header, delimiter, width, marks }: Table): boolean {
  if (!header || marks.isComment(header.text) || isAxis(header.fields)) return false;
  const names = header.fields.filter(Boolean);
  if (names.length < 9 && axisIn(plain(header.text, '|'), '|')) return false;
  return delimiter === ' ' ? names.length >= 9 : names.length >= 4 || (width > 1 && names.some(isBoardName));
}

function isTable(table: Table, data: readonly TextLine[], grids: Grids, isWhole: boolean): boolean {
  const { marks, options, columns, line } = table;
  if (options.columns || options.field || options.header) return true;
  if (grids.layout.drawing.isNumbered) return false;
  const rows = grids.blocks.flat();
  const isLabelled = (row: string | string[]): boolean =>
    typeof row !== 'string' && row.length > 1 && row.some((field) => !marks.isCell(field));
  // A move beside each board is often a number that a cell could be.
  const lastLabels = countOf(columns[columns.length - 1].values, (field) => !marks.isCell(field));
  const isMostlyWords = 2 * rows.length < countOf(data, ({ text }) => /[^\s|]/.test(text));
  return (
    hasTellingHeader(table) ||
    mostly(rows, isLabelled) ||
    (grids.blocks.length === 1 && table.width > 9 && lastLabels > 1) ||
    isMostlyWords ||
    table.rows.some(({ number, lastLine }) => lastLine > number) ||
    mostly(data, ({ text }) => /\/|\\n/.test(text)) ||
    ((!grids.layout.drawing.isBordered || !!options.shape) &&
      hasBoardALine(grids, isWhole, options.shape, line))
  );
}

/** Tables, lists of moves and grids have no syntax to tell them by. Games are tried first, and grids last. */
function guessUnmarked(sample: Sample, given: Given): TableLayout | GridLayout {
  const { format, delimiter: pinned } = given.options;
  for (const line of sample.lines) checkWidth(line);
  const content = linesOf(sample, 'data').length > 0 ? linesOf(sample, 'data') : linesOf(sample, 'words');
  const data = content.map(({ text, number }) => ({ text: plain(text, '|'), number }));
  const isMarkdown = linesOf(sample, 'rule').some(({ text }) => text.includes('|') && isMarkdownRule(text));
  const known = pinned ?? (format === 'tsv' ? '\t' : format === 'lines' ? '' : isMarkdown ? '|' : undefined);
  const sign = known ?? signIn(data, given) ?? (format === 'csv' ? ',' : undefined);
  const signed = tableOf(sample.lines, sign ?? ' ', given);
  const tableWith = (delimiter: Delimiter, skipped?: number): Table => {
    const lines = sample.lines.filter(({ number }) => number !== skipped);
    return delimiter === signed.delimiter && !skipped ? signed : tableOf(lines, delimiter, given);
  };
  const mayBeTable = format ? format !== 'grid' : !hasNumberedCells(sample.lines, given);
  if (mayBeTable && format !== 'lines') {
    const outermost = known === undefined && sign && !holdsBoards(signed) && outermostSignIn(data, given);
    const games = guessGames(outermost ? tableWith(outermost) : signed);
    if (games) return games;
  }
  if (mayBeTable && sign && hasTellingHeader(signed)) return guessBoards(signed);
  const delimiter = sign ?? (isSpaced(data, sample, given) ? ' ' : '');
  const grids = guessGrids(sample, delimiter, given);
  const { count } = grids.layout;
  const table = tableWith(delimiter, count?.line);
  const isGrid = format ? format === 'grid' : !isTable(table, data, grids, sample.isWhole);
  return isGrid ? grids.layout : { ...guessBoards(table), count };
}

/** Where most records fail, the guess is more likely wrong than the file, and the few that pass may be misread. */
function tryOut(layout: TableLayout | GridLayout, sample: Sample, given: Given): void {
  const { columns, field, format } = given.options;
  if (columns || field || format === 'grid' || format === 'lines') return;
  const failed: ErrorRecord[] = [];
  let passed = 0;
  const emit: Context['emit'] = (item) => {
    if ('error' in item && !item.isFatal) failed.push(item);
    else if ('board' in item || 'moves' in item) passed++;
  };
  const reader = rowReader(layout, { ...given, emit });
  for (const { text, number } of sample.lines) reader.line(text, number);
  if (sample.isWhole) reader.end();
  const [first] = failed;
  if (first && passed === 0 && !('header' in layout && layout.header) && isProse(sample))
    throw noRecords(first.line);
  if (failed.length <= passed || passed + failed.length < FEWEST_TO_JUDGE_BY) return;
  const summary = `${failed.length} of the first ${passed + failed.length} records fail when read as ${describe(layout, given.options)}, so none is checked. The first: ${first.summary ?? first.error}`;
  const options = layout.format === 'grid' ? '`shape`, `format` grid' : '`columns`, `shape`';
  throw unclear(summary, first.line, `give ${options} or \`symbols\``);
}

function guessFormat(sample: Sample, given: Given): TextLayout | undefined {
  const lines = linesOf(sample, 'words', 'rule', 'data');
  if (lines.length === 0 && sample.isWhole) return undefined;
  const { format: pinned, field, shape } = given.options;
  const marked = lines.length > 0 ? markedFormat(lines, shape) : undefined;
  // With a field, `moves` says what is in it.
  const format = pinned === 'moves' && field && marked ? marked : (pinned ?? marked);
  if (format === 'psq') return { format };
  if (format === 'sgf') return { format, charset: lines.map(({ text }) => charsetIn(text)).find(Boolean) };
  if (format === 'json' || format === 'jsonl') return guessJson(sample, format, given);
  return format === 'arff' ? guessArff(lines, given) : guessUnmarked(sample, given);
}

/** Undefined if the file has nothing in it. */
export function guessText(sample: Sample, given: Given): TextLayout | undefined {
  try {
    const layout = guessFormat(sample, given);
    if (layout) checkApplies(layout, given.options);
    if (layout && ('content' in layout || 'drawing' in layout)) tryOut(layout, sample, given);
    return layout;
  } catch (error) {
    // A file of words is something else, which a folder may hold beside its games.
    if (error instanceof FileError && error.reason === 'unclear-layout' && isProse(sample))
      throw new FileError(error.summary, error.line, 'no-records', error.advice);
    throw error;
  }
}
