// The sample as a table. Every guess at a table starts from this, and ends in `layoutOf` or in a refusal.
import { quote } from '../../text.js';
import { columnNames, listed } from '../describe.js';
import { FileError, noRecords, unclear } from '../fault.js';
import type { Content, TableLayout } from '../layout.js';
import { nameOfOption } from '../options.js';
import type { Given } from '../reader.js';
import { type Row, type RowSyntax, rowCutter } from '../table/rows.js';
import type { TextLine } from '../text/line-splitter.js';
import { hasWord } from '../text/words.js';
import { commonest } from '../votes.js';
import { type Column, holdsTypos, indexesOf, profileColumns } from './columns.js';
import { type CutSample, type TableTop, topOf } from './header.js';
import type { LabelledLine } from './sample.js';

/** Its header and its titles are not among its `rows`. */
export interface Table extends CutSample, TableTop {
  /** The rows that have the full width. */
  body: Row[];
  columns: Column[];
  /** Where to report a refusal. */
  line: number;
}

/** The rows that have something in them. */
export function rowsOf(lines: readonly TextLine[], delimiter: RowSyntax): Row[] {
  const rows: Row[] = [];
  const cutter = rowCutter(delimiter, (row) => rows.push(row));
  for (const { text, number } of lines) cutter.line(text, number);
  cutter.end();
  return rows.filter(({ fields }) => fields.some(Boolean));
}

/** Rows of one field have no vote, so that titles do not outvote the rows of a short table. */
function usualWidth(rows: readonly Row[]): number {
  return commonest(rows.map(({ fields }) => fields.length).filter((width) => width > 1)) ?? 1;
}

/** NumPy writes its header as `# a,b,c`. R's has a name too few, as it writes none over its row names. */
function namesIn(header: Row, body: readonly Row[], width: number): string[] {
  const names = header.fields.map((name) => name.replace(/^# +/, ''));
  const lacksFirstName = names.length === width - 1 && body.some(({ fields }) => fields.at(-1));
  return lacksFirstName ? ['', ...names] : names;
}

/** ARFF has a `declared` header, which is no row. */
export function tableOf(lines: LabelledLine[], delimiter: RowSyntax, given: Given, declared?: Row): Table {
  const labels = new Map(lines.map(({ number, label }) => [number, label]));
  const all = rowsOf(lines, delimiter).map((row) => ({ ...row, label: labels.get(row.number) }));
  const uncommented = all.filter(({ label }) => label !== 'comment');
  const width = declared?.fields.length ?? usualWidth(uncommented);
  const cut = { ...given, delimiter, width, rows: uncommented };

  const { header, titles }: TableTop = declared ? { header: declared, titles: [] } : topOf(all, cut);
  const rows = uncommented.filter((row) => row.text !== header?.text && !titles.includes(row));
  const body = rows.filter(({ fields }) => fields.length === width);
  const columns = profileColumns(body, width, header ? namesIn(header, body, width) : [], given);
  const line = (header ?? rows[0] ?? all[0])?.number ?? 1;
  return { ...cut, header, titles, rows, body, columns, line };
}

/** Each group is the columns of one reading. */
export function severalFit({ line }: Table, what: string, ...groups: number[][]): FileError {
  return unclear(`${groups.map(columnNames).join(' and ')} each look like ${what}`, line, 'columns');
}

export function noBoards({ header, titles, rows, line }: Table): FileError {
  if (!header || rows.length > 0) return noRecords(line, (rows[0] ?? titles[0])?.text ?? '');
  return new FileError('found no boards here: the table has a header, but no rows', line, 'no-records');
}

function columnNamed(field: string, { header, columns, line }: Table): Column {
  const found = columns.filter(({ name }) => name === field);
  if (found.length === 1) return found[0];
  const names = listed(columns.map(({ name }) => quote(name)));
  const instead = header ? `the header has ${names}` : 'found no header';
  const summary = `no one column is named ${quote(field)}: ${instead}`;
  throw unclear(summary, line, 'field');
}

/** The columns that `field` or `columns` names, if either is given. */
export function pinnedColumns(table: Table): Column[] | undefined {
  const { field, columns } = table.options;
  if (field) return [columnNamed(field, table)];
  if (!columns) return undefined;
  const [first, last] = columns;
  if (last > table.width)
    throw unclear(
      `${nameOfOption(table.options, 'columns')} ends at ${last}, but the table has ${table.width}`,
      table.line,
      'columns',
    );
  return table.columns.slice(first - 1, last);
}

function formatOfTable(delimiter: RowSyntax, content: Content): TableLayout['format'] {
  if (delimiter === 'arff') return 'arff';
  if (content.holds === 'moves') return 'moves';
  if (delimiter === '') return 'lines';
  return delimiter === '\t' ? 'tsv' : 'csv';
}

/** Whether a column may hold more of each game. One of results has only 0, 1 and 2, and one of sizes never changes. */
function mayHoldMoves(column: Column): boolean {
  const { isLabel, parsesAs, values } = column;
  if (!parsesAs) return holdsTypos(column);
  const isConstant = values.length > 1 && new Set(values).size === 1;
  return parsesAs === 'move' && !isLabel && !isConstant && values.some((value) => /[3-9]|\w\d/.test(value));
}

export function layoutOf(table: Table, content: Content): TableLayout {
  const { delimiter, width, header, titles, columns } = table;
  const { game, ply, player } = (content.holds === 'moves' && content.plies) || {};
  const isRead = new Set([...content.columns, game, ply, player]);
  const ignored = indexesOf(columns.filter(({ index, values }) => !isRead.has(index) && values.length > 0));
  const lastRead = content.columns.reduce((last, column) => Math.max(last, column));
  return {
    format: formatOfTable(delimiter, content),
    delimiter,
    header: header && { line: header.number, text: header.text },
    titles: titles.map(({ number }) => number),
    width,
    needed: 1 + Math.max(lastRead, ignored.at(-1) ?? 0),
    content,
    ignored,
    leavesMoves:
      titles.some(({ text }) => /\d/.test(text) && !hasWord(text)) ||
      (content.holds === 'moves' &&
        !content.plies &&
        ignored.some((column) => mayHoldMoves(columns[column]))),
  };
}
