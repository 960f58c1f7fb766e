// JSON and JSON Lines: boards, objects with a `board`, and lists or wrappers of those.
import type { BoardInput } from '../../board/board.js';
import { checkShape, sizeOf } from '../../geometry/shape.js';
import { isObject } from '../../options.js';
import { type Rules, readRules } from '../../rules/rules.js';
import { quote } from '../../text.js';
import {
  ambiguousSquare,
  boardRecord,
  type Context,
  checkLength,
  isBlank,
  isComment,
  type LineReader,
  MOST_NESTING,
  ruleWarning,
} from '../reader.js';
import { mostly } from '../sample.js';
import { isPlausible, mayBeFlatBoard } from '../shapes.js';
import { parseLoosely } from './parse.js';
import { partsOf, type Span } from './spans.js';

/** Wrappers such as { "data": { "boards": [ … ] } } are searched this deep. */
const MOST_WRAPPERS = 16;
const LIST_KEY = /^(?:boards|positions|games|data|records|items|train|test|validation)$/i;

function recordOf(value: unknown, line: number, { marks, options, emit }: Context): void {
  const key = isObject(value) ? Object.keys(value).find((name) => name.toLowerCase() === 'board') : undefined;
  const holder = isObject(value) && key ? value : {};
  if (isObject(value) && !key && !('cells' in value)) {
    emit({ line, error: 'the object has no "board"' });
    return;
  }
  const warning = typeof holder.rules === 'string' && ruleWarning(holder.rules);
  if (warning) emit({ line, warning });
  // A file does not get to say how long it may keep the reader busy.
  const { budget: _, ...rules }: Rules = isObject(holder.rules) ? holder.rules : {};
  const record = boardRecord(line, () => {
    const shape =
      options.shape ??
      readRules(rules).shape ??
      (Array.isArray(holder.shape) ? checkShape(holder.shape) : undefined);
    return marks.parse((key ? holder[key] : value) as BoardInput, shape);
  });
  emit('board' in record && isObject(holder.rules) ? { ...record, rules } : record);
}

function cellsIn(value: unknown, depth = 0): number {
  if (typeof value === 'string' && value !== '-1') return Math.max(1, value.replaceAll('/', '').length);
  return Array.isArray(value) && depth < 9
    ? value.reduce((sum: number, item) => sum + cellsIn(item, depth + 1), 0)
    : 1;
}

/** Whether an array at the top of a file is one board, or a list of them. */
function isOneBoard(items: unknown[], line: number, { options, marks }: Context): boolean {
  const start = items.slice(0, 100);
  const isCell = (item: unknown): boolean =>
    item === null || typeof item === 'number' || (typeof item === 'string' && marks.isCell(item));
  if (items.length === 0 || start.some(isObject)) return false;
  if (mostly(start, isCell)) return true;
  const isRow = (item: unknown): boolean =>
    typeof item === 'string' ? !/[/\n]/.test(item) : Array.isArray(item) && mostly(item, isCell);
  const width = start.reduce(
    (most: number, item) =>
      Math.max(most, typeof item === 'string' ? marks.split(item).length : cellsIn(item)),
    0,
  );
  if (options.shape)
    return options.shape.length > 2 || mostly(start, isRow) ? width * 2 <= sizeOf(options.shape) : false;
  if (!mostly(start, isRow)) return false;
  if (!mayBeFlatBoard(width)) return isPlausible(items.length, width);
  if (items.length === width) throw ambiguousSquare(width, line);
  return false;
}

/** Visits the members of an object that hold records, and says which other lists it leaves out. False if none do. */
function visitWrapper(span: Span, depth: number, context: Context): boolean {
  const members = partsOf(span, 1).map(({ text, line }) => {
    const [head, key] = /^["']((?:[^"'\\]|\\.){0,200})["']\s*:\s*/.exec(text) ?? ['', ''];
    const value = { text: text.slice(head.length), line: line + head.split('\n').length - 1 };
    const isList = value.text[0] === '[';
    return {
      key,
      value,
      isList,
      holdsRecords: (isList && LIST_KEY.test(key)) || /"board"\s*:/i.test(value.text),
    };
  });
  if (!members.some(({ holdsRecords }) => holdsRecords)) return false;
  for (const { key, value, isList, holdsRecords } of members) {
    if (holdsRecords)
      for (const part of isList ? partsOf(value, 1) : [value]) visit(part, depth + 1, context);
    else if (isList)
      context.emit({ line: value.line, warning: `skipped the list ${quote(key)}, which has no "board"` });
  }
  return true;
}

function visit(span: Span, depth: number, context: Context): void {
  const parsed = parseLoosely(span.text);
  if ('error' in parsed) {
    context.emit({ line: span.line, error: parsed.error });
    return;
  }
  const { value } = parsed;
  const mayWrap =
    isObject(value) &&
    depth < MOST_WRAPPERS &&
    !Object.keys(value).some((key) => /^(?:board|cells)$/i.test(key));
  if (!mayWrap || !visitWrapper(span, depth, context)) recordOf(value, span.line, context);
}

/** An array that is the whole file: one board, or a list of records. */
function readArray(span: Span, context: Context): void {
  const parsed = parseLoosely(span.text);
  const parts = partsOf(span, 1);
  const values =
    'value' in parsed
      ? parsed.value
      : parts.slice(0, 100).map(({ text }) => (parseLoosely(text) as { value?: unknown }).value);
  if (isOneBoard(values as unknown[], span.line, context) || ('error' in parsed && parts.length < 2)) {
    visit(span, 0, context);
    return;
  }
  for (const part of parts) visit(part, 0, context);
  if ('error' in parsed && parts.every(({ text }) => 'value' in parseLoosely(text)))
    context.emit({ line: span.line, error: parsed.error });
}

/** A JSON file is read whole. Values that follow one another, as from jq, are records too. */
export function jsonReader(context: Context): LineReader {
  const lines: string[] = [];
  let characters = 0;
  return {
    line(text) {
      characters += text.length + 1;
      checkLength(characters, 1);
      lines.push(isComment(text) ? '' : text);
    },
    end() {
      const spans = partsOf({ text: lines.splice(0).join('\n'), line: 1 }, 0);
      if (spans.length === 1 && spans[0].text[0] === '[') readArray(spans[0], context);
      else for (const span of spans) visit(span, 0, context);
    },
  };
}

export function jsonLinesReader(context: Context): LineReader {
  return {
    line(text, line) {
      if (isBlank(text) || isComment(text)) return;
      // Only for its check of the nesting.
      if (text.length > MOST_NESTING) partsOf({ text, line }, 0);
      visit({ text: text.trim(), line }, 0, context);
    },
    end() {},
  };
}
