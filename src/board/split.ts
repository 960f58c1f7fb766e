// Cuts a board that is one string into rows and layers.
import { MAX_SIDES, type Shape, sizeOf } from '../geometry/shape.js';

export type Rows = readonly (string | Rows)[];

/** Rows, nested where doubled separators mark layers. A flat board comes back as a string. */
export function splitRows(text: string, shape: Shape | undefined): string | Rows {
  const bySlashes = text.includes('/');
  if (!bySlashes && !/[\r\n]/.test(text)) return text;
  // A flat board read from a file ends in a newline. With a shape, one short line is a row, and the rest were stripped.
  const line = trim(text, '\r\n');
  if (!bySlashes && !/[\r\n]/.test(line) && (!shape || line.length > shape[shape.length - 1])) return line;
  const body = text.replace(/\r\n?|\n/g, '/');
  if (shape) {
    const count = sizeOf(shape) / shape[shape.length - 1];
    const rows = dropOuterBlanks(body.split('/'), count);
    if (rows.length === count || shape.length < 3) return rows;
  }
  // Blank lines around a board mean nothing, but slashes at its end give the number of its sides.
  const framed = bySlashes ? line.replace(/\r\n?|\n/g, '/') : trim(body, '/');
  let depth = 1;
  while (depth < MAX_SIDES && framed.includes('/'.repeat(depth + 1))) depth++;
  const separator = '/'.repeat(depth);
  const layers = nest(framed.endsWith(separator) ? framed.slice(0, -depth) : framed, depth);
  // Between single lines, a blank line is far more likely a row whose spaces were stripped.
  return depth > 1 && !bySlashes && layers[0].length === 1 ? nest(framed, 1) : layers;
}

function nest(text: string, depth: number): Rows {
  const parts = text.split('/'.repeat(depth));
  return depth === 1 ? parts : parts.map((part) => nest(part, depth - 1));
}

function trim(text: string, characters: string): string {
  let [start, end] = [0, text.length];
  while (start < end && characters.includes(text[start])) start++;
  while (start < end && characters.includes(text[end - 1])) end--;
  return text.slice(start, end);
}

/** A final newline goes first, then the one that opens a template literal, then further blank lines. */
function dropOuterBlanks(rows: string[], count: number): string[] {
  let [start, end] = [0, rows.length];
  if (end - start > count && rows[end - 1] === '') end--;
  if (end - start > count && rows[start] === '') start++;
  while (end - start > count && rows[end - 1] === '') end--;
  while (end - start > count && rows[start] === '') start++;
  return rows.slice(start, end);
}
