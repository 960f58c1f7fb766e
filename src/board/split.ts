// Cuts a board that is one string into rows and layers. A break is a slash or the end of a line.
import { MAX_AXES, type Shape, sizeOf } from '../geometry/shape.js';
import { LazyList } from './input.js';

const SLASH = 0x2f;
const LINE_FEED = 10;
const RETURN = 13;

/** The length of the break at this place, or 0. */
export function breakAt(text: string, at: number): number {
  if (at >= text.length) return 0;
  const code = text.charCodeAt(at);
  if (code === RETURN) return text.charCodeAt(at + 1) === LINE_FEED ? 2 : 1;
  return code === SLASH || code === LINE_FEED ? 1 : 0;
}

/** Rows, nested where doubled breaks mark layers. A flat board comes back as a string. */
export function splitRows(text: string, shape: Shape | undefined): string | LazyList {
  const bySlashes = text.includes('/');
  if (!bySlashes && !/[\r\n]/.test(text)) return text;
  // A flat board read from a file ends in a newline. With a shape, one short line is a row, and the rest were stripped.
  const framed = withoutOuterNewlines(text);
  if (!bySlashes && !/[\r\n]/.test(framed) && (!shape || framed.length > shape[shape.length - 1]))
    return framed;
  if (shape) {
    const count = sizeOf(shape) / shape[shape.length - 1];
    const rows = withoutOuterBlanks(text, count);
    if (rows.length === count || shape.length < 3) return rows;
  }
  // Blank lines around a board mean nothing, but slashes at its end give the number of its axes.
  let depth = 1;
  let breaks = 0;
  for (let at = 0; at < framed.length; at += breakAt(framed, at) || 1) {
    breaks = breakAt(framed, at) ? breaks + 1 : 0;
    depth = Math.min(MAX_AXES, Math.max(depth, breaks));
  }
  const layers = nest(breaks >= depth ? withoutLastBreaks(framed, depth) : framed, depth);
  // Between single lines, a blank line is far more likely a row whose spaces were stripped.
  return depth > 1 && !bySlashes && (layers.at(0) as LazyList).length === 1 ? nest(framed, 1) : layers;
}

/** The parts between each `depth` breaks. Reading them in order costs one pass. */
function nest(text: string, depth: number): LazyList {
  let [number, start, end, next] = [-1, 0, 0, 0];
  function advance(): void {
    number++;
    start = next;
    end = next;
    for (let breaks = 0; breaks < depth; ) {
      const length = breakAt(text, next);
      breaks = length > 0 ? breaks + 1 : 0;
      next += length || 1;
      if (length === 0) end = Math.min(next, text.length);
      if (next > text.length) return;
    }
  }
  while (next <= text.length) advance();
  return new LazyList(number + 1, (index) => {
    if (index < number) [number, next] = [-1, 0];
    while (number < index) advance();
    return depth === 1 ? text.slice(start, end) : nest(text.slice(start, end), depth - 1);
  });
}

function withoutOuterNewlines(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && '\r\n'.includes(text[start])) start++;
  while (start < end && '\r\n'.includes(text[end - 1])) end--;
  return text.slice(start, end);
}

function withoutLastBreaks(text: string, count: number): string {
  let end = text.length;
  for (let left = count; left > 0 && end > 0 && breakAt(text, end - 1); left--)
    end -= end > 1 && breakAt(text, end - 2) === 2 ? 2 : 1;
  return text.slice(0, end);
}

/** Drops blank rows down to `count`: a final newline first, then the one that opens a template literal, then others. */
function withoutOuterBlanks(text: string, count: number): LazyList {
  const rows = nest(text, 1);
  const spare = rows.length - count;
  if (spare <= 0) return rows;
  let leading = 0;
  for (let at = 0; breakAt(text, at); at += breakAt(text, at)) leading++;
  const trailing = nest(text.slice(withoutLastBreaks(text, spare).length), 1).length - 1;
  const fromEnd = Math.min(trailing, Math.max(1, spare - Math.min(1, leading)));
  const fromStart = Math.min(leading, spare - fromEnd);
  return new LazyList(rows.length - fromStart - fromEnd, (index) => rows.at(fromStart + index));
}
