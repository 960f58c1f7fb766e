// Cuts the sample into a table, and finds its header and its titles. Every guess at a table starts from this.
import { quote } from '../../text.js';
import { columnNames, listed } from '../describe.js';
import { type FileError, unclear } from '../fault.js';
import { looksLikeBoard } from '../fields/board.js';
import type { Marks } from '../fields/marks.js';
import { numbersIn, pairsIn, pointsIn } from '../fields/moves.js';
import type { Content, TableLayout } from '../layout.js';
import type { Given } from '../reader.js';
import { type Row, rowCutter } from '../table/rows.js';
import type { TextLine } from '../text/lines.js';
import { GLANCE, hasWord, isAxis, isBoardName, isMovesName, OPENING_LINES } from '../text/words.js';
import { commonest, countOf, mostly } from '../votes.js';
import { namedColumns } from './cell-names.js';
import { type Column, indexesOf, LABEL_NAME, profileColumns } from './columns.js';
import type { LabelledLine } from './sample.js';

/** The sample's rows, without comments. */
interface Cut extends Given {
  delimiter: TableLayout['delimiter'];
  width: number;
  rows: Row[];
}

export interface Table extends Cut {
  /** These are not among the rows. */
  header?: Row;
  titles: Row[];
  /** The rows that have the full width. */
  body: Row[];
  columns: Column[];
  /** Where to report a refusal. */
  line: number;
}

type LabelledRow = Row & Partial<LabelledLine>;

/** The rows that have something in them. */
export function rowsOf(lines: readonly TextLine[], delimiter: Table['delimiter']): Row[] {
  const rows: Row[] = [];
  const cutter = rowCutter(delimiter, (row) => row.fields.some(Boolean) && rows.push(row));
  for (const { text, number } of lines) cutter.line(text, number);
  cutter.end();
  return rows;
}

/** Whether a field is a board, a row of one, or a game of some length. */
function isRecord(field: string, marks: Marks): boolean {
  if (/^\d+$/.test(field)) return field.length > 2;
  const isCells = field.length > 2 && /^\D*$/.test(field) && marks.looksLikeCells(field) && !hasWord(field);
  const moves = pointsIn(field) ?? pairsIn(field) ?? numbersIn(field) ?? [];
  return isCells || looksLikeBoard(field, marks) || moves.length > 1;
}

function namesRecords({ fields }: Row, field?: string): boolean {
  return fields.some((name) => (field ? name === field : isBoardName(name) || isMovesName(name)));
}

/** A header has a name of its own for most columns, and no record. */
function isHeader(row: Row, { rows, delimiter, width, marks }: Cut): boolean {
  const { fields, text } = row;
  const names = fields.filter(Boolean);
  if (fields.length === 1 && isMovesName(fields[0])) return true;
  // R writes no name over its column of row names, and a spreadsheet may add empty columns.
  const used = (rows.at(-1)?.fields.findLastIndex(Boolean) ?? 0) + 1;
  const fewest = width > 4 ? Math.min(width - 1, used) : width;
  if (fields.length < fewest || 2 * names.length < Math.min(used, width)) return false;
  const numbers = names.filter((name) => /^-?\d+(?:[.,]\d*)?(?:e[-+]?\d+)?$/i.test(name));
  const namesCells = isAxis(numbers) || namedColumns(fields)?.shape !== undefined;
  if (!namesCells && names.slice(0, GLANCE).some((name) => isRecord(name, marks))) return false;
  if (namesRecords(row)) return true;
  // A row with a few marks and many gaps has distinct values too.
  const cells = countOf(fields.length - names.length > 2 ? fields.slice(0, used) : names, (name) =>
    marks.isCell(name),
  );
  if (names.length < 2 || 2 * new Set(names).size <= names.length || 2 * cells > names.length) return false;
  const below = rows.at(-1)?.number === row.number ? [] : (rows.at(-1)?.fields ?? []);
  // Numbers and names such as m1 are moves too, so they are a header only beside a label or over something else.
  const hasLabel = names.some((name) => LABEL_NAME.test(name));
  if (numbers.length > 0) {
    const isOverCells =
      numbers.length >= 9 && countOf(below, (field) => marks.isCell(field)) >= numbers.length;
    if (isAxis(numbers))
      return numbers.length > 3 && below.length > 0 && (delimiter !== ' ' || hasLabel || isOverCells);
    return isOverCells && numbers.includes('11');
  }
  if (mostly(names, pointsIn))
    return namedColumns(fields) !== undefined && (hasLabel || (below.length > 0 && !below.some(pointsIn)));
  // A title has a few words too.
  return !pairsIn(text) && (delimiter !== ' ' || names.length >= 9 || (hasLabel && names.length === width));
}

/** Words are a record all the same if they fill a row, have one among them, or are a board in the wrong letters. */
function isTitle({ fields, text, label }: LabelledRow, { rows, delimiter, width, marks }: Cut): boolean {
  if (label !== 'words') return label === 'comment';
  if (/^[\p{Lu}./_-]+$/u.test(text)) return text.length !== rows.at(-1)?.text.length;
  const below = rows.at(-1)?.fields ?? [];
  const isLikeBelow = (field: string, column: number): boolean =>
    isRecord(field, marks) && isRecord(below[column] ?? '', marks) && !/^(?:19|20)\d\d$/.test(field);
  if (fields.some(isLikeBelow)) return false;
  const isFilled =
    2 * countOf(fields, Boolean) > Math.max(2, width) || fields.some((field) => /^[xo\d]$/i.test(field));
  return delimiter === ' ' || fields.length < width || !isFilled;
}

/** Everything above a header is a title, and nothing below it is. NumPy writes its header as a comment. */
function topOf(all: LabelledRow[], cut: Cut): Pick<Table, 'header' | 'titles'> {
  const { field, header: line } = cut.options;
  const [headers, titles]: LabelledRow[][] = [[], []];
  for (const row of all.slice(0, OPENING_LINES + 1)) {
    if ((field && namesRecords(row, field)) || isHeader(row, cut)) headers.push(row);
    else if (isTitle(row, cut)) titles.push(row);
    else if (2 * row.fields.length >= cut.width) break;
  }
  const named = headers.find((row) => namesRecords(row, field));
  const found = named ?? headers.find(({ label }) => label !== 'comment') ?? headers[0];
  const header = line === undefined ? found : all.find(({ number }) => number === line);
  if (line && !header) throw unclear(`\`header\` is ${line}, but no row starts there`, 1);
  return { header, titles: header ? all.filter(({ number }) => number < header.number) : titles };
}

/** ARFF declares its header, which is then no row. */
export function tableOf(
  lines: LabelledLine[],
  delimiter: Cut['delimiter'],
  given: Given,
  declared?: Row,
): Table {
  const labels = new Map(lines.map(({ number, label }) => [number, label]));
  const all = rowsOf(lines, delimiter).map((row) => ({ ...row, label: labels.get(row.number) }));
  const uncommented = all.filter(({ label }) => label !== 'comment');
  // Titles must not outvote the rows of a short table.
  const widths = uncommented.map(({ fields }) => fields.length).filter((count) => count > 1);
  const width = declared?.fields.length ?? commonest(widths) ?? 1;
  const cut = { ...given, delimiter, width, rows: uncommented };
  const { header, titles } = declared ? { header: declared, titles: [] as Row[] } : topOf(all, cut);
  const rows = uncommented.filter((row) => row.text !== header?.text && !titles.includes(row));
  const body = rows.filter(({ fields }) => fields.length === width);
  const names = header?.fields.map((name) => name.replace(/^# +/, '')) ?? [];
  if (header && names.length === width - 1 && body.some(({ fields }) => fields.at(-1))) names.unshift('');
  const line = (header ?? rows[0] ?? all[0])?.number ?? 1;
  return { ...cut, header, titles, rows, body, columns: profileColumns(body, width, names, given), line };
}

export function severalFit({ line }: Table, what: string, ...groups: number[][]): FileError {
  const summary = `${groups.map(columnNames).join(' and ')} each look like ${what}`;
  return unclear(summary, line, `choose with ${groups.length > 1 ? '' : '`field` or '}\`columns\``);
}

/** The columns that `field` or `columns` names, if either is given. */
export function pinnedColumns({ width, header, columns: all, line, options }: Table): Column[] | undefined {
  const { field, columns } = options;
  if (columns && columns[1] > width)
    throw unclear(`\`columns\` ends at ${columns[1]}, but the table has ${width}`, line);
  if (!field) return columns && all.slice(columns[0] - 1, columns[1]);
  const found = all.filter(({ name }) => name === field);
  if (found.length === 1) return found;
  const names = header ? `the header has ${listed(all.map(({ name }) => quote(name)))}` : 'found no header';
  throw unclear(`no one column is named ${quote(field)}: ${names}`, line, 'check `field`, or give `columns`');
}

export function layoutOf(table: Table, content: Content): TableLayout {
  const { delimiter, width, header, titles, columns } = table;
  const isRead = new Set(content.columns);
  const ignored = indexesOf(columns.filter(({ index, values }) => !isRead.has(index) && values.length > 0));
  const lastRead = content.columns.reduce((last, column) => Math.max(last, column));
  const format = delimiter === '\t' ? 'tsv' : delimiter === '' ? 'lines' : 'csv';
  return {
    format: delimiter === 'arff' ? delimiter : content.holds === 'moves' ? 'moves' : format,
    delimiter,
    header: header && { line: header.number, text: header.text },
    titles: titles.map(({ number }) => number),
    width,
    needed: 1 + Math.max(lastRead, ignored.at(-1) ?? 0),
    content,
    ignored,
  };
}
