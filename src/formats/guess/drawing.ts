// Works out how a file draws the rows of its boards.
import { showsNumbers } from '../fields/marks.js';
import {
  axisIn,
  cellsAmong,
  gridFields,
  isRule,
  isText,
  labelApart,
  plain,
  withoutLabel,
} from '../grid/lines.js';
import type { Drawing } from '../layout.js';
import type { Given } from '../reader.js';
import type { Delimiter } from '../record.js';
import { isShortRule } from '../table/rows.js';
import type { TextLine } from '../text/lines.js';
import { GLANCE, isAxis, isBlank } from '../text/words.js';
import { mostly, usualLength } from '../votes.js';

/** Whether the cells are at every second place, with spaces for empty ones too. */
export function isSpreadOut(texts: readonly string[]): boolean {
  return texts.every((text) => /^(?:. )*.?$/.test(text.slice(0, GLANCE).trimEnd()));
}

/** The runs of lines that may be rows. */
function textBlocks(lines: readonly TextLine[], delimiter: Delimiter, { marks }: Given): string[][] {
  const blocks: string[][] = [[]];
  for (const line of lines) {
    const text = plain(line.text, delimiter);
    const isRuled = isRule(text, delimiter);
    if (/^ ?$/.test(text) || isText(text, marks) || (isRuled && delimiter === '' && !text.includes('+')))
      blocks.push([]);
    else if (!isRuled) blocks[blocks.length - 1].push(text);
  }
  return blocks.filter((block) => !block.every(isBlank) || (block.length > 0 && delimiter === '\t'));
}

/** 0 1 2 is also a row of cells, unless the rest are letters or it is one too many. */
function axisOf(
  blocks: string[][],
  delimiter: Delimiter,
  { marks }: Given,
): Pick<Drawing, 'axis' | 'axisMayBeRow'> {
  const texts = blocks.flat();
  const text = texts.find((each) => axisIn(each, delimiter));
  const names = text === undefined ? [] : (axisIn(text, delimiter) ?? []);
  const hasLetters =
    texts.some((each) => each !== text && /[^\d\s,;|.+"[\]e-]/.test(each)) ||
    !mostly(texts, (each) => /\d/.test(each));
  const axisMayBeRow = !hasLetters && names.every((name) => marks.isCell(name));
  const isOneTooMany = delimiter !== '' && text === texts[0] && usualLength(blocks) === names.length + 1;
  return { axis: !axisMayBeRow || isOneTooMany ? names.length : 0, axisMayBeRow };
}

function packedDrawing(
  texts: string[],
  height: number,
  labelWidth: number,
  { marks, options }: Given,
): Pick<Drawing, 'width' | 'usesSpaces' | 'dashIsCell' | 'spacing'> {
  const rows = texts.map((text) => withoutLabel(text, labelWidth));
  const width = options.shape?.at(-1) ?? usualLength(rows.map((row) => row.trim()));
  if (rows.some((row) => marks.showsEmpties(row)) || mostly(rows, (row) => /[3-9]/.test(row))) {
    const hasDashes = rows.some((row) => row.includes('-') && !/^\s*-{3,}\s*$/.test(row));
    return { width, usesSpaces: false, dashIsCell: hasDashes || !rows.some((row) => /[._]/.test(row)) };
  }
  // An indent or a spread shows as rows that are wider than the board.
  const wanted = options.shape?.at(-1) ?? height;
  const spare = rows.reduce((most, row) => Math.max(most, row.trimEnd().length), 0) - wanted;
  const isWide = spare > 0 || usualLength(rows) === 2 * wanted - 1;
  const isSpread = isWide && spare < wanted && isSpreadOut(rows);
  const isIndented = !isSpread && spare > 0 && rows.every((row) => isBlank(row.slice(0, spare)));
  const emptyRow = isSpread ? 2 * wanted - 1 : (options.shape?.at(-1) ?? usualLength(rows));
  return { width, usesSpaces: true, spacing: { indent: isIndented ? spare : 0, isSpread, emptyRow } };
}

function delimitedDrawing(
  texts: string[],
  height: number,
  axis: number,
  delimiter: Delimiter,
  { marks, options }: Given,
): Pick<Drawing, 'width' | 'usesSpaces' | 'isBordered' | 'labelWidth'> {
  const rows = texts.map((text) => gridFields(text, delimiter));
  const width = usualLength(rows);
  const isFramed = (fields: string[]): boolean => fields[0] === '' && fields.at(-1) === '';
  // Empty outer columns look like a border. Padding, the width that is given, or else a square tells them apart.
  const isBordered =
    delimiter === '|' &&
    width > 3 &&
    mostly(rows, isFramed) &&
    rows.every((fields) => fields.length !== width || isFramed(fields)) &&
    (width !== (options.shape?.at(-1) ?? height) || mostly(texts, (text) => /^\|[^|]{3}/.test(text)));
  const isLabelled = (fields: string[]): boolean =>
    fields.length > axis + (isBordered ? 2 : 0) && /^(?:\d+|[a-z])$/i.test(fields[Number(isBordered)]);
  const hasTrailingGap =
    !isAxis(rows.slice(0, axis).map(([first]) => first)) &&
    mostly(
      rows,
      (fields) => !isBordered && fields.length === axis + 1 && fields.at(-1) === '' && !/\d/.test(fields[0]),
    );
  const frame = {
    isBordered,
    axis,
    labelWidth: Number(axis > 0 && mostly(rows, isLabelled) && !hasTrailingGap),
  };
  const usesSpaces = !rows.some((fields) =>
    cellsAmong(fields, frame).some((cell) => marks.isVisiblyEmpty(cell)),
  );
  return { ...frame, width, usesSpaces };
}

/** Whether the file opens with a board whose empty cells show their numbers, which would pass for moves or an axis. */
export function hasNumberedCells(lines: readonly TextLine[], given: Given): boolean {
  const cellsIn = (text: string): string[] =>
    text.match(/[\s,;|]/.test(text.trim()) ? /[^\s,;|*`]+/g : /\S/g) ?? [];
  return textBlocks(lines.slice(0, 100), '|', given).some((block) => {
    const rows = block.map((text) => cellsIn(text.slice(0, GLANCE))).filter(({ length }) => length > 0);
    return (
      rows.length > 1 &&
      rows.every(({ length }) => length === rows[0].length && length > 2) &&
      showsNumbers(rows)
    );
  });
}

/** The second line of each table, if that is a rule of single dashes: the board has a row too many, or other empties. */
function shortRulesIn(lines: readonly TextLine[], { marks, options }: Given): Set<TextLine> {
  const tables: TextLine[][] = [[]];
  for (const line of lines) {
    if (line.text.includes('|')) tables[tables.length - 1].push(line);
    else tables.push([]);
  }
  const isCoordinates = (text: string): boolean =>
    axisIn(text, '|')?.some((name) => !marks.isCell(name)) ?? false;
  const hasRule = ([head, rule, ...body]: TextLine[]): boolean => {
    if (!isShortRule(rule.text)) return false;
    if (isText(head.text, marks)) return head.text.split('|').length === rule.text.split('|').length;
    const axis = axisIn(plain(head.text, '|'), '|');
    const rows = (axis ? body : [head, ...body]).filter(
      ({ text }) => !isCoordinates(text) && !isRule(text, '|') && !isText(text, marks),
    );
    const height = options.shape?.at(-2) ?? axis?.length ?? rule.text.split('-').length - 1;
    if (rows.length === height || options.shape) return rows.length === height;
    const cells = rows.flatMap(({ text }) => gridFields(text.trim().replace(/^\||\|$/g, ''), '|'));
    return !cells.includes('-') && cells.some((cell) => cell === '' || marks.isVisiblyEmpty(cell));
  };
  const tall = tables.filter(({ length }) => length > 2);
  return new Set(
    mostly(tall, hasRule) ? tall.map(([, rule]) => rule).filter(({ text }) => isShortRule(text)) : [],
  );
}

/** As in `A  X | O | X`, under an axis of as many columns. */
function hasJoinedLabels(block: readonly string[], axis: number): boolean {
  const firsts = block
    .map((text) => gridFields(text, '|'))
    .filter(({ length }) => length === axis)
    .map(([first]) => first);
  const labels = firsts.map((first) => first.split(/\s/)[0]);
  return (
    labels.length === block.length &&
    (isAxis(labels) || isAxis(labels.toReversed())) &&
    (firsts.some((first) => /\s/.test(first)) ||
      block.some((text) => /[xo]/i.test(text)) ||
      /\D|3/.test(labels.join('')))
  );
}

export function drawingOf(
  all: readonly TextLine[],
  delimiter: Delimiter,
  given: Given,
): Omit<Drawing, 'isDoubleSpaced'> {
  const rules = shortRulesIn(delimiter === '|' ? all : [], given);
  const lines = all.filter((line) => !rules.has(line));
  const blocks = textBlocks(lines, delimiter, given);
  const isNumbered = hasNumberedCells(lines, given);
  const axes = !isNumbered ? axisOf(blocks, delimiter, given) : { axis: 0, axisMayBeRow: false };
  const isAxisLine = (text: string): boolean => axes.axis > 0 && axisIn(text, delimiter) !== undefined;
  const boards = blocks.map((block) => block.filter((text) => !isAxisLine(text)));
  const height = usualLength(boards);
  const isLabelJoined = delimiter === '|' && mostly(boards, (board) => hasJoinedLabels(board, axes.axis));
  const texts = boards
    .flat()
    .filter((text) => !isBlank(text))
    .map((text) => (isLabelJoined ? labelApart(text) : text));
  const common = { delimiter, isNumbered, hasShortRule: rules.size > 0, isLabelJoined, ...axes };
  if (delimiter !== '') return { ...common, ...delimitedDrawing(texts, height, axes.axis, delimiter, given) };
  // The coordinates of the rows stand left of where those of the columns start.
  const indent = blocks.flat().find(isAxisLine)?.search(/\S/) ?? 0;
  const labelWidth = mostly(texts, (text) => /^\s*\w+[\s|:]*$/.test(text.slice(0, indent))) ? indent : 0;
  return { ...common, labelWidth, ...packedDrawing(texts, height, labelWidth, given) };
}
