// Works out what is between the cells or fields of a line.
import { type Delimiter, splitFields } from './fields.js';
import { isSpreadOut } from './grid/cutters.js';
import { gridStyle } from './grid/style.js';
import { type Context, hasWord } from './reader.js';
import { commonest, countOf, mostly, type Sample } from './sample.js';

/** Spaces are between cells only where they cannot be cells. */
function isSpaced(texts: readonly string[], sample: Sample, context: Context): boolean {
  const { marks, options } = context;
  const rows = texts.map((text) => text.replace(/[[\]]/g, ' ').trim().split(/\s+/));
  const usual = commonest(rows.map(({ length }) => length)) ?? 0;
  const regular = countOf(rows, ({ length }) => length === usual);
  if (usual < 2 || 2 * regular < rows.length) return false;
  if (texts.some((text) => marks.showsEmpties(text)) || rows.some((row) => row.some(hasWord))) return true;
  if (!mostly(rows, (row) => row.every((field) => marks.isCell(field)))) return false;
  if (usual < 9 && isSpreadOut(texts)) return false;
  const height = commonest(gridStyle(sample, ' ', context).blocks.map(({ length }) => length));
  return usual >= 9 || usual === (options.shape?.at(-1) ?? height);
}

/** The right delimiter leaves cells, where a wrong one cuts inside a label. 0 if it is too rare to be the one. */
function scoreOf(delimiter: Delimiter, texts: readonly string[], { marks }: Context): number {
  const isCommon = 2 * countOf(texts, (text) => text.includes(delimiter)) >= texts.length;
  // A tab that is only ever at the end of a line is padding.
  if (!isCommon || !texts.some((text) => text.trimEnd().includes(delimiter))) return 0;
  const rows = texts.slice(-50).map((text) => splitFields(text, delimiter) ?? []);
  return countOf(rows.flat(), (field) => marks.isCell(field)) + countOf(rows, ({ length }) => length > 1);
}

/** `texts` are the lines below any title, without rules. */
export function delimiterOf(texts: readonly string[], sample: Sample, context: Context): Delimiter {
  const [best] = (['\t', ';', ',', '|'] as const)
    .map((delimiter) => ({ delimiter, score: scoreOf(delimiter, texts, context) }))
    .sort((a, b) => b.score - a.score);
  return best.score > 0 ? best.delimiter : isSpaced(texts, sample, context) ? ' ' : '';
}
