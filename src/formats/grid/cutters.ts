// Cuts a line into cells, in whichever way the sample shows that the file draws them.
import { type Delimiter, splitFields } from '../fields.js';
import type { Marks } from '../marks.js';
import { isBlank } from '../reader.js';
import { commonest, mostly } from '../sample.js';
import { type GridLine, isAxis, widthOf } from './rows.js';

export type Cutter = (text: string) => GridLine;

export interface Clues {
  /** The lines of the sample that may be rows. */
  texts: readonly string[];
  /** Whether no mark for empty shows, so that spaces or empty fields may be cells. */
  usesSpaces: boolean;
  /** The number of columns, if it is given. */
  columns: number | undefined;
  /** The usual number of lines in a block, which for a square board is its width too. */
  height: number;
  marks: Marks;
}

const GAP = { is: 'gap' } as const;

/** Whether the cells are at every second place, with spaces for empty ones too. */
export function isSpreadOut(texts: readonly string[]): boolean {
  return texts.every((text) => /^(?:. )*.?$/.test(text.slice(0, 2000).trimEnd()));
}

/** XO. */
function paddedCutter({ texts, columns, marks }: Clues): Cutter {
  const isDashes = (text: string): boolean => /^\s*-{3,}\s*$/.test(text);
  const width = columns ?? commonest(texts.map((text) => text.trim().length));
  const dashIsCell =
    texts.some((text) => text.includes('-') && !isDashes(text)) || !texts.some((text) => /[._]/.test(text));
  const isDivider = (text: string): boolean =>
    isDashes(text) && (!dashIsCell || text.trim().length !== width);
  return (text) => (isBlank(text) || isDivider(text) ? GAP : marks.split(text.trim()));
}

/** XO with spaces for empty cells. An indent or a spread shows as rows that are wider than the board. */
function strippedCutter({ texts, columns, height, marks }: Clues): Cutter {
  const wanted = columns ?? height;
  const spare =
    widthOf(
      texts.map((text) => text.trimEnd()),
      true,
    ) - wanted;
  const isSpread = spare > 0 && spare < wanted && isSpreadOut(texts);
  const isIndented = !isSpread && spare > 0 && texts.every((text) => text.startsWith(' '.repeat(spare)));
  const fullLength = commonest(texts.map(({ length }) => length));
  return (text) => {
    const isEmptyRow =
      text.length > 1 && text.length === (isSpread ? 2 * wanted - 1 : (columns ?? fullLength));
    if (isBlank(text) && !isEmptyRow) return GAP;
    const row = isSpread
      ? text.replace(/(.) /g, '$1')
      : text.replace(/^ +/, (spaces) => spaces.slice(isIndented ? spare : 0));
    return marks.split(columns && row.length > columns ? row.trimEnd().padEnd(columns) : row);
  };
}

/** X | O | X, or with spaces, commas or tabs; perhaps with a border, brackets or coordinates. */
function delimitedCutter({ texts, usesSpaces, columns, height, marks }: Clues, delimiter: Delimiter): Cutter {
  const fieldsOf = (text: string): string[] =>
    splitFields(delimiter === ' ' ? text.replace(/[[\]]/g, ' ') : text, delimiter) ?? [text];
  const sample = texts.map(fieldsOf);
  const count = commonest(sample.map(({ length }) => length)) ?? 0;
  // Empty outer columns look like a border. The width that is given, or else a square, tells them apart.
  const isBordered =
    delimiter === '|' &&
    count !== (columns ?? height) &&
    mostly(sample, (fields) => fields[0] === '' && fields.at(-1) === '');
  // 0 1 2 is also a row of cells, unless it is one too many or the rest are letters.
  const axis = sample.find(isAxis)?.filter(Boolean);
  const isNumeric = mostly(sample.flat().filter(Boolean), (field) => /^-?\d/.test(field));
  const hasAxis =
    axis &&
    (!axis.every((name) => marks.isCell(name)) ||
      !isNumeric ||
      (isAxis(sample[0]) && height === axis.length + 1));
  const mayBeRow = hasAxis && isNumeric && axis.every((name) => marks.isCell(name));
  let isInBlock = false;
  return (text) => {
    const all = fieldsOf(text);
    const isGap = !all.some(Boolean) && (!usesSpaces || all.length !== count || all.length === 1);
    const isBareAxis = delimiter === '|' && all.length === 1 && isAxis(text.split(/\s+/));
    const isLabels = isBareAxis || (hasAxis && isAxis(all) && !(mayBeRow && isInBlock));
    isInBlock = !isGap;
    if (isGap) return GAP;
    if (isLabels) return { is: 'rule' };
    let fields = isBordered && all[0] === '' && all.at(-1) === '' ? all.slice(1, -1) : all;
    // Beside other marks for empty, empty fields at the end are padding. A row's number may look like such a mark.
    if (!usesSpaces && !hasAxis) fields = fields.slice(0, fields.findLastIndex(Boolean) + 1);
    const isNumbered = hasAxis && fields.length > axis.length && /^\d+$/.test(fields[0]);
    return isNumbered
      ? fields.slice(1, fields.length > axis.length + 1 && fields.at(-1) === fields[0] ? -1 : undefined)
      : fields;
  };
}

export function cutterFor(clues: Clues, delimiter: Delimiter): Cutter {
  if (delimiter !== '') return delimitedCutter(clues, delimiter);
  return clues.usesSpaces ? strippedCutter(clues) : paddedCutter(clues);
}
