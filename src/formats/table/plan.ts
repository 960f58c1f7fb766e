// Reads the start of a table, and decides how to get a board from each row.
import type { Delimiter } from '../fields.js';
import type { Context } from '../reader.js';
import { commonest, type Sample } from '../sample.js';
import { noCells } from './columns.js';
import { planCells } from './plan-cells.js';
import { planText, textColumnsOf } from './plan-text.js';
import { fieldsOfFullRows, rowsOf, type TablePlan } from './rows.js';

/** Undefined if there are no rows. `names` stands in for a header. */
export function planTable(
  sample: Sample,
  delimiter: Delimiter,
  names: string[] | undefined,
  context: Context,
): TablePlan | undefined {
  const rows = rowsOf(sample, delimiter);
  if (rows.length === 0) return undefined;
  const uncommented = rows.filter(({ text }) => !context.marks.isComment(text));
  // Titles must not outvote the rows of a short table.
  const width =
    names?.length ??
    commonest(uncommented.map(({ fields }) => fields.length).filter((count) => count > 1)) ??
    1;
  const body = fieldsOfFullRows(uncommented, width);
  if (body.length === 0) throw noCells(rows[0].number);
  const columns = textColumnsOf(body, names ?? body[0], context);
  return columns.length > 0
    ? planText(sample, delimiter, columns, width, context)
    : planCells(rows, width, names, context);
}
