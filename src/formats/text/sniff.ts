// From the start of a text file to its layout.
import { type Shape, sizeOf } from '../../geometry/shape.js';
import { isBoardName } from '../fields/names.js';
import { PSQ_HEADER } from '../games/psq.js';
import { charsetIn } from '../games/sgf.js';
import { hasNumberedCells } from '../grid/drawing.js';
import { axisIn, bracketedCells, isRule, plain } from '../grid/lines.js';
import { type Grids, hasBoardALine, sniffGrids } from '../grid/sniff.js';
import { sniffJson } from '../json/sniff.js';
import type { TableLayout, TextLayout } from '../layout.js';
import type { Given } from '../reader.js';
import type { Delimiter, Format } from '../record.js';
import { arffHeader, checkNotSparse } from '../table/arff.js';
import { checkWidth, isMarkdownRule, rowsOf } from '../table/rows.js';
import { sniffBoardTable } from '../table/sniff-boards.js';
import { holdsBoards, sniffGameTable } from '../table/sniff-games.js';
import { type Table, tableOf } from '../table/top.js';
import { countOf, mostly } from '../votes.js';
import { isSpaced, outermostSignIn, signIn } from './delimiter.js';
import type { Line, Sample } from './sample.js';
import { GLANCE, hasWord, isAxis, isBlank, OPENING_LINES } from './words.js';

const SGF_OPENING = /(?:^|\n)[^\n"]{0,200}\(\s*;\s*(?:[A-Za-z]+\s*\[|[;()]|$)/;
/** As NumPy prints an array: brackets, but no commas. */
const BARE_MATRIX = /^\[\[\s*-?\d\.?\s+-?\d/;

function isJsonLines(texts: readonly string[]): boolean {
  // A row as NumPy prints it, with spaces and no commas, is no value.
  const isWholeValue = (text: string): boolean =>
    ['[]', '{}', '""'].includes(text[0] + text.at(-1)) &&
    text.length > 2 &&
    !/^\[[^,"]* [^,"]*$/.test(text.slice(0, GLANCE));
  // A list with one record has as many whole lines as brackets.
  const isOneDocument =
    /[[{,]$/.test(texts[0]) && (/^[\]}]/.test(texts[texts.length - 1]) || texts[0].length === 1);
  return (
    texts.length > 1 &&
    !isOneDocument &&
    texts.some((text) => /^[[{]/.test(text)) &&
    2 * countOf(texts, isWholeValue) >= texts.length
  );
}

/** A list as Python prints it may be a whole board instead, unless it is as wide as a board. */
function isBracketedRow(text: string, shape: Shape | undefined): boolean {
  const width = bracketedCells(text)?.length;
  if (width === undefined || !text.includes(',')) return width !== undefined;
  return shape ? width === shape.at(-1) && width < sizeOf(shape) : width === 3 || width === 7;
}

/** The formats that have a syntax of their own. */
function markedFormat(lines: readonly Line[], shape: Shape | undefined): Format | undefined {
  const texts = lines.map(({ text }) => text.trim());
  const opening = texts.slice(0, OPENING_LINES).map((text) => text.slice(0, GLANCE));
  if (opening.some((text) => PSQ_HEADER.test(text))) return 'psq';
  if (texts.some((text) => /^@(?:relation|attribute)\s/i.test(text))) return 'arff';
  if (BARE_MATRIX.test(opening[0]) || isBracketedRow(opening[0], shape)) return undefined;
  if (isJsonLines(texts)) return 'jsonl';
  if (/^[[{]/.test(opening[0])) return 'json';
  return SGF_OPENING.test(opening.join('\n')) ? 'sgf' : undefined;
}

/** Whether the sample is words, with little in it that could be a board or a game. */
export function isProse({ lines }: Sample): boolean {
  const texts = lines.map(({ text }) => text.slice(0, GLANCE)).filter((text) => !isBlank(text));
  const mayBeRecord = (text: string): boolean =>
    /(?:[xob012._-][\s,;|"/]{0,3}){9}|[0-7]{7}|(?:[a-z]\d\d? ?){3}/i.test(text);
  return mostly(texts, hasWord) && !mostly(texts, mayBeRecord);
}

function sniffArff(lines: readonly Line[], given: Given): TableLayout | undefined {
  const { names, data } = arffHeader(lines);
  const rows = rowsOf(lines.slice(lines.indexOf(data) + 1), 'arff');
  if (rows.length === 0) return undefined;
  checkNotSparse(rows[0]);
  const table: Table = {
    delimiter: 'arff',
    rows,
    width: names.length,
    declared: { names, header: rowsOf([data], 'arff')[0] },
  };
  return sniffGameTable(table, given) ?? sniffBoardTable(table, given);
}

/** The lines from the first that may hold cells or fields, without rules. */
function dataLines(lines: readonly Line[], { marks }: Given): Line[] {
  const holdsCells = (field: string): boolean =>
    field !== '' && (marks.isCell(field) || (field.length > 8 && marks.looksLikeCells(field)));
  const isNumber = (line?: Line): boolean => /^\s*\d+\s*$/.test(line?.text ?? '0');
  const isCount = (line: Line): boolean => isNumber(line) && !isNumber(lines[1]) && line.text.length < 9;
  const isTitle = ({ text }: Line): boolean =>
    hasWord(text) &&
    !/"[^"]*$/.test(text.slice(0, GLANCE).replace(/"[^"]*"/g, '')) &&
    !text
      .slice(0, GLANCE)
      .split(/[\s,;|"]+/)
      .some(holdsCells);
  const first = lines.findIndex((line, i) => i >= OPENING_LINES || !(isCount(line) || isTitle(line)));
  return lines
    .slice(Math.max(0, first))
    .map(({ text, number }) => ({ text: plain(text, '|'), number }))
    .filter(({ text }) => !isRule(text, '|'));
}

/** A row of distinct names is a header, and only tables have those. Bare coordinates may top a grid too. */
function hasHeader({ rows, delimiter }: Table, { marks }: Given): boolean {
  const width = rows.at(-1)?.fields.length ?? 0;
  return rows.slice(0, OPENING_LINES).some(({ fields, text }) => {
    const names = fields.filter(Boolean);
    if (marks.isComment(text) || (fields.length !== width && fields.length !== width - 1)) return false;
    const isNames =
      new Set(names).size === names.length &&
      mostly(fields, (field) => !marks.isCell(field)) &&
      !isAxis(fields) &&
      !(names.length < 9 && axisIn(plain(text, '|'), '|'));
    // A title has a few words too, so a header must be wider than that, or name the board.
    const isTelling =
      names.length >= (delimiter === ' ' ? 9 : 4) ||
      (delimiter !== ' ' && width > 1 && fields.some(isBoardName));
    return isNames && isTelling;
  });
}

function isTable(table: Table, data: readonly Line[], grids: Grids, sample: Sample, given: Given): boolean {
  const { marks, options } = given;
  if (options.columns || options.field || options.header) return true;
  if (grids.layout.drawing.isNumbered) return false;
  const rows = grids.blocks.flat();
  const isLabelled = (row: string | string[]): boolean =>
    typeof row !== 'string' && row.length > 1 && row.some((field) => !marks.isCell(field));
  // A move beside each board is often a number that a cell could be.
  const endsInLabels =
    grids.blocks.length === 1 &&
    rows[0].length > 9 &&
    countOf(rows, (row) => typeof row !== 'string' && !marks.isCell(row[row.length - 1])) > 1;
  const isMostlyWords = 2 * rows.length < countOf(data, ({ text }) => /[^\s|]/.test(text));
  return (
    hasHeader(table, given) ||
    mostly(rows, isLabelled) ||
    endsInLabels ||
    isMostlyWords ||
    table.rows.some(({ number, lastLine }) => lastLine > number) ||
    mostly(data, ({ text }) => text.includes('/')) ||
    hasBoardALine(grids, sample.isWhole, options.shape, data[0]?.number ?? 1)
  );
}

/** The delimiter that a flag gives, or that the rule under a Markdown header shows. */
function knownDelimiter(
  lines: readonly Line[],
  { options: { format, delimiter } }: Given,
): Delimiter | undefined {
  const isMarkdown = lines
    .slice(0, OPENING_LINES)
    .some(({ text }) => text.includes('|') && isMarkdownRule(text));
  return delimiter ?? (format === 'tsv' ? '\t' : format === 'lines' ? '' : isMarkdown ? '|' : undefined);
}

/** Tables, lists of moves and grids have no syntax to tell them by. Games are tried first, and grids last. */
function sniffUnmarked(sample: Sample, lines: readonly Line[], given: Given): TextLayout {
  const { format } = given.options;
  for (const line of lines) checkWidth(line);
  const data = dataLines(lines, given);
  const known = knownDelimiter(lines, given);
  const sign = known ?? signIn(data, given) ?? (format === 'csv' ? ',' : undefined);
  const signed = tableOf(sample.lines, sign ?? ' ', given);
  const tableWith = (delimiter: Delimiter, skipped?: number): Table => {
    if (delimiter === signed.delimiter && !skipped) return signed;
    const kept = sample.lines.filter(({ number }) => number !== skipped);
    return tableOf(kept, delimiter, given);
  };

  const isNumbered = !format && hasNumberedCells(sample.lines, given);
  if (!isNumbered && format !== 'grid' && format !== 'lines') {
    const outermost =
      known === undefined && sign && !holdsBoards(signed, given) && outermostSignIn(data, given);
    const games = sniffGameTable(outermost ? tableWith(outermost) : signed, given);
    if (games) return games;
  }
  if (sign && !isNumbered && format !== 'grid' && hasHeader(signed, given))
    return sniffBoardTable(signed, given);
  const delimiter = sign ?? (isSpaced(data, sample, given) ? ' ' : '');
  const grids = sniffGrids(sample, delimiter, given);
  const { count } = grids.layout;
  const table = tableWith(delimiter, count?.line);
  const isGrid = format ? format === 'grid' : !isTable(table, data, grids, sample, given);
  return isGrid ? grids.layout : { ...sniffBoardTable(table, given), count };
}

/** Undefined if the file has nothing in it. */
export function sniff(sample: Sample, given: Given): TextLayout | undefined {
  const filled = sample.lines.filter(({ text }) => !isBlank(text) && !given.marks.isComment(text));
  if (filled.length === 0 && sample.isWhole) return undefined;
  const lines = filled.length > 0 ? filled : [{ text: '', number: 1 }];
  const marked = markedFormat(lines, given.options.shape);
  const { format: pinned, field } = given.options;
  // With a field, `moves` says what is in it.
  const format = pinned === 'moves' && field && marked ? marked : (pinned ?? marked);
  if (format === 'psq') return { format };
  if (format === 'sgf') return { format, charset: lines.map(({ text }) => charsetIn(text)).find(Boolean) };
  if (format === 'json' || format === 'jsonl') return sniffJson(sample, format, given);
  return format === 'arff' ? sniffArff(lines, given) : sniffUnmarked(sample, lines, given);
}
