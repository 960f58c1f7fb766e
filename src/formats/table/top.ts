// What every kind of table is sniffed from: its rows, and the titles and header above them.
import { quote } from '../../text.js';
import { unclear } from '../fault.js';
import type { Content, TableLayout } from '../layout.js';
import type { Given } from '../reader.js';
import type { ReadOptions } from '../record.js';
import type { Line } from '../text/sample.js';
import { OPENING_LINES } from '../text/words.js';
import { commonest, range } from '../votes.js';
import { type Row, rowsOf } from './rows.js';

export type Fields = readonly (readonly string[])[];

export interface Table {
  delimiter: TableLayout['delimiter'];
  /** With comments, since NumPy writes its header as one. */
  rows: Row[];
  width: number;
  /** For ARFF, whose header is no row. */
  declared?: { names: string[]; header: Row };
}

export interface Top {
  header: Row | undefined;
  names: string[];
  titles: Row[];
  /** The rows of full width below those. */
  body: Row[];
}

/** How one kind of table tells its rows apart. */
interface RowTests {
  isData(row: Row): boolean;
  isHeader(row: Row): boolean;
  /** Asked only where there is no header. A leading row that is no title is a damaged record. */
  isTitle(row: Row): boolean;
}

export function tableOf(lines: readonly Line[], delimiter: Table['delimiter'], { marks }: Given): Table {
  const rows = rowsOf(lines, delimiter);
  // Titles must not outvote the rows of a short table.
  const widths = rows.filter(({ text }) => !marks.isComment(text)).map(({ fields }) => fields.length);
  return { delimiter, rows, width: commonest(widths.filter((count) => count > 1)) ?? 1 };
}

export function fieldsOf(rows: readonly Row[]): string[][] {
  return rows.map(({ fields }) => fields);
}

export function fullRows({ rows, width }: Table, { marks }: Given): Row[] {
  return rows.filter(({ fields, text }) => fields.length === width && !marks.isComment(text));
}

function headerIn(leading: Row[], { rows }: Table, tests: RowTests, options: ReadOptions): Row | undefined {
  const { header: line, field } = options;
  if (line !== undefined) {
    const header = rows.find(({ number }) => number === line);
    if (line > 0 && !header) throw unclear(`--header is ${line}, but no row starts there`, 1, 'header');
    return header;
  }
  return leading.find(({ fields }) => field && fields.includes(field)) ?? leading.find(tests.isHeader);
}

/** Everything above a header is a title, and nothing below it is. */
export function topOf(table: Table, tests: RowTests, given: Given): Top {
  const { rows, declared } = table;
  const opening = rows.slice(0, OPENING_LINES + 1);
  const firstData = opening.findIndex(tests.isData);
  const leading = firstData < 0 ? opening : opening.slice(0, firstData);
  const header = declared?.header ?? headerIn(leading, table, tests, given.options);
  const titles = header ? rows.filter(({ number }) => number < header.number) : leading.filter(tests.isTitle);
  const body = fullRows(table, given).filter((row) => row.text !== header?.text && !titles.includes(row));
  const names = declared?.names ?? header?.fields.map((name) => name.replace(/^# +/, '')) ?? [];
  // R writes no name over its column of row names.
  const lacksFirstName =
    header && names.length === table.width - 1 && body.some(({ fields }) => fields.at(-1));
  return { header, names: lacksFirstName ? ['', ...names] : names.slice(0, table.width), titles, body };
}

export function lineOf({ header, body }: Top): number {
  return (header ?? body[0])?.number ?? 1;
}

/** The columns that `field` or `columns` names, if either is given. */
export function pinnedColumns(
  { width }: Table,
  top: Top,
  { field, columns }: ReadOptions,
): number[] | undefined {
  if (columns && columns[1] > width)
    throw unclear(`--columns ends at ${columns[1]}, but the table has ${width}`, lineOf(top), 'columns');
  if (!field) return columns && range(columns[0] - 1, columns[1] - columns[0] + 1);
  const found = range(0, top.names.length).filter((column) => top.names[column] === field);
  if (found.length === 1) return found;
  const names = top.header
    ? `the header has ${top.names.slice(0, 12).map(quote).join(', ')}`
    : 'found no header';
  throw unclear(
    `no one column is named ${quote(field)}: ${names}`,
    lineOf(top),
    'field',
    'check --field, or give --columns',
  );
}

export function layoutOf({ delimiter, width }: Table, top: Top, content: Content): TableLayout {
  const { header, titles, body } = top;
  const isRead = new Set(content.columns);
  const ignored = range(0, width).filter(
    (column) => !isRead.has(column) && body.some(({ fields }) => fields[column]),
  );
  const lastRead = content.columns.reduce((last, column) => Math.max(last, column));
  const format =
    ({ '\t': 'tsv', '': 'lines', arff: 'arff' } as const)[delimiter as '\t' | '' | 'arff'] ?? 'csv';
  return {
    format: content.holds === 'moves' && delimiter !== 'arff' ? 'moves' : format,
    delimiter,
    header: header && { line: header.number, text: header.text },
    titles: titles.map(({ number }) => number),
    width,
    needed: 1 + Math.max(lastRead, ignored.at(-1) ?? 0),
    content,
    ignored,
  };
}
