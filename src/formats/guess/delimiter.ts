// Works out what is between the cells or fields of a line.
import { axisIn, FRAMED_ROW } from '../grid/lines.js';
import type { Given } from '../reader.js';
import type { Delimiter } from '../record.js';
import type { TextLine } from '../text/lines.js';
import { GLANCE, hasWord } from '../text/words.js';
import { countOf, mostly, usualLength, VOTERS } from '../votes.js';
import { hasNumberedCells, isSpreadOut } from './drawing.js';
import { guessGrids } from './grid.js';
import type { Sample } from './sample.js';
import { rowsOf } from './table.js';

const SIGNS = ['\t', ';', ',', '|'] as const;

/** Spaces are between cells only where they cannot be cells. */
export function isSpaced(lines: readonly TextLine[], sample: Sample, given: Given): boolean {
  const { marks, options } = given;
  const texts = lines.map(({ text }) => text);
  const rows = texts.map((text) => text.replace(/[[\]]/g, ' ').trim().split(/\s+/, GLANCE));
  const usual = usualLength(rows);
  const regular = countOf(rows, ({ length }) => length === usual);
  const hasPackedAxis = usual <= 3 && sample.lines.slice(0, VOTERS).some(({ text }) => axisIn(text, ''));
  if (usual < 2 || 2 * regular < rows.length || hasPackedAxis) return false;
  if (texts.some((text) => marks.showsEmpties(text)) || rows.some((row) => row.some(hasWord))) return true;
  if (hasNumberedCells(sample.lines, given)) return true;
  if (!mostly(rows, (row) => row.every((field) => marks.isCell(field)))) return false;
  if (usual < 9 && isSpreadOut(texts)) return false;
  return (
    usual >= 9 || usual === (options.shape?.at(-1) ?? usualLength(guessGrids(sample, ' ', given).blocks))
  );
}

/** The right delimiter leaves cells, where a wrong one cuts inside a label. 0 if it is too rare to be the one. */
function scoreOf(delimiter: Delimiter, lines: readonly TextLine[], { marks }: Given): number {
  // A tab that is only ever at the end of a line is padding.
  if (!lines.some(({ text }) => text.trimEnd().includes(delimiter))) return 0;
  const rows = rowsOf(lines, delimiter)
    .slice(0, VOTERS)
    .map(({ fields }) => fields);
  const cut = countOf(rows, ({ length }) => length > 1);
  if (2 * cut < rows.length) return 0;
  return rows.slice(-50).reduce((sum, row) => sum + countOf(row, (field) => marks.isCell(field)), cut);
}

/** The sign between fields, if there is one. `lines` are those below any title, without rules. */
export function signIn(lines: readonly TextLine[], given: Given): Delimiter | undefined {
  if (lines.length > 1 && mostly(lines, ({ text }) => FRAMED_ROW.test(text) && !hasWord(text))) return '';
  const scores = SIGNS.map((delimiter) => scoreOf(delimiter, lines, given));
  return scores.some(Boolean) ? SIGNS[scores.indexOf(Math.max(...scores))] : undefined;
}

/** Moves have no cells to score by, and may have commas between them inside a field. */
export function outermostSignIn(lines: readonly TextLine[], given: Given): Delimiter | undefined {
  return SIGNS.find((delimiter) => scoreOf(delimiter, lines, given) > 0);
}
