// Finds the records in JSON: along a path that is given, or else by the usual keys, in lists and wrappers.
import { badRules, isObject } from '../../options.js';
import { quote } from '../../text.js';
import { listed } from '../describe.js';
import { errorRecord, FileError, malformed } from '../fault.js';
import { looksLikeBoard } from '../fields/board.js';
import { parseLoosely } from '../fields/literal.js';
import type { Marks } from '../fields/marks.js';
import type { Context } from '../reader.js';
import type { ErrorRecord, ReadOptions } from '../record.js';
import { isBoardName, isMovesName } from '../text/words.js';
import { gameIn } from './moves.js';
import { type Path, partsOf, type Span, type Visitor } from './scanner.js';

/** A board or a game, as it was parsed. */
export interface Found {
  line: number;
  value: unknown;
  /** The key or the path that led to it, and the object that may have its rules. */
  key?: string;
  holder: Record<string, unknown>;
}

type Take = (record: Found) => void;

/** Wrappers such as { "data": { "boards": [ … ] } } are searched this deep. */
const MOST_WRAPPERS = 32;
const LIST_KEY = /^(?:boards|positions|games|data|records|items|train|test|validation)$/i;
const RECORD_KEY = /"board"\s*:|"(?:state|position|grid|moves)"\s*:\s*["[]/i;
const OWN_KEY = /^(?:board|cells)$/i;
const EACH = '[]';

/** What `Game` saves. A `GameState` has a board too, but its moves are the truth. */
export function isSavedGame({ version, rules, moves }: Record<string, unknown>): boolean {
  return version === 1 && isObject(rules) && Array.isArray(moves);
}

/** Whether a key, or the end of a path, says that it holds games. */
export function namesMoves(key: string, { format }: ReadOptions): boolean {
  return format === 'moves' || isMovesName(key.slice(key.lastIndexOf('.') + 1));
}

/** The keys that hold a board or a game, the likeliest first. A "state" may be a word, and "moves" their number. */
export function recordKeys(holder: Record<string, unknown>, marks: Marks): string[] {
  if (isSavedGame(holder)) return ['moves'];
  const isList = (value: unknown): boolean => Array.isArray(value) && !value.some(isObject);
  const rankOf = (key: string): number => {
    const value = holder[key];
    if (key.toLowerCase() === 'board') return 1;
    if (isBoardName(key))
      return isList(value) || (typeof value === 'string' && looksLikeBoard(value, marks)) ? 2 : 0;
    return isMovesName(key) &&
      (typeof value === 'number' ? value >= 1000 : isList(value) || gameIn(value) !== undefined)
      ? 3
      : 0;
  };
  return Object.keys(holder)
    .filter(rankOf)
    .sort((a, b) => rankOf(a) - rankOf(b));
}

function holdsRecords({ text, path }: Span): boolean {
  return (text[0] === '[' && LIST_KEY.test(`${path.at(-1)}`)) || RECORD_KEY.test(text);
}

function isWrapper(span: Span): boolean {
  if (span.text[0] !== '{' || span.path.length >= MOST_WRAPPERS) return false;
  const members = partsOf(span);
  return !members.some(({ path }) => OWN_KEY.test(`${path[0]}`)) && members.some(holdsRecords);
}

/** Inside a list, an array is a board, unless it holds objects. */
function isListOfRecords({ text, path }: Span, isList: boolean): boolean {
  const key = path.at(-1);
  if (text[0] !== '[') return false;
  if (typeof key === 'number') return /^\[\s*\{/.test(text) && path.length < MOST_WRAPPERS;
  return key !== undefined || isList;
}

function notFound(line: number, summary: string, advice?: string): ErrorRecord {
  return { ...errorRecord(new FileError(summary, line, 'no-records', advice), line), option: 'field' };
}

function byKeys(isList: boolean, { marks, emit }: Context, found: Take): Visitor {
  return (span) => {
    const { text, line, path, isWhole } = span;
    const key = path.at(-1);
    if (typeof key === 'string' && !holdsRecords(span)) {
      if (text[0] === '[' && isWhole)
        emit({ line, warning: `skipped the list ${quote(key)}, which has no "board"` });
      return false;
    }
    if (isListOfRecords(span, isList)) return true;
    if (!isWhole) return isWrapper(span);
    const { value, error } = parseLoosely(text);
    const holder = isObject(value) ? value : undefined;
    const [own] = holder ? recordKeys(holder, marks) : [];
    const mayWrap = !own || (!OWN_KEY.test(own) && /"boards?"\s*:/i.test(text));
    if (mayWrap && isWrapper(span)) return true;
    if (error) emit(malformed(line, error));
    else if (!holder) found({ line, value, holder: {} });
    else if (own) found({ line, value: holder[own], key: own, holder });
    else {
      const lists = Object.keys(holder).filter((name) => Array.isArray(holder[name]));
      const advice = `choose a list with \`field\` among ${listed(lists.map((name) => quote(`${name}[]`)))}`;
      emit(notFound(line, 'the object has no "board"', lists.length > 0 ? advice : ''));
    }
    return false;
  };
}

function lookUp(value: unknown, steps: readonly string[]): unknown {
  const inside = (outer: unknown, step: string): unknown =>
    typeof outer === 'object' && outer !== null && Object.hasOwn(outer, step)
      ? Reflect.get(outer, step)
      : undefined;
  return steps.reduce(inside, value);
}

/** `steps[].0.board` and `steps[][0].board` are both steps, each, 0, board. */
function stepsOf(field: string): string[] {
  const steps = field
    .replace(/^\$?\.|^\$(?=\[)/, '')
    .replace(/\[(\d+)\]/g, '.$1')
    .replace(/\[\*?\]/g, `.${EACH}`)
    .split('.')
    .filter(Boolean);
  if (steps.length > MOST_WRAPPERS)
    throw badRules(`field has more than ${MOST_WRAPPERS} steps`, { option: 'field' });
  return steps;
}

function byPath(field: string, isList: boolean, { emit, marks }: Context, found: Take): Visitor {
  const given = stepsOf(field);
  const steps = isList && given[0] !== EACH && !/^\d+$/.test(given[0]) ? [EACH, ...given] : given;
  /** What comes before the last [] is streamed, and what comes after is looked up in each record. */
  const streamed = steps.lastIndexOf(EACH) + 1;
  const isOnPath = (path: Path): boolean =>
    path.every((step, i) => steps[i] === EACH || steps[i] === `${step}`);
  return ({ text, line, path, isWhole }) => {
    if (!isOnPath(path)) return false;
    if (path.length < streamed && /^[[{]/.test(text)) return true;
    if (!isWhole) return false;
    const { value: parsed, error } = parseLoosely(text);
    const record = path.length === streamed ? parsed : undefined;
    const [value, holder] = [undefined, -1].map((end) => lookUp(record, steps.slice(streamed, end)));
    if (error) emit(malformed(line, error));
    else if (value === undefined) emit(notFound(line, `there is nothing at ${quote(field)} here`));
    else if (!isObject(value)) found({ line, value, key: field, holder: isObject(holder) ? holder : {} });
    else {
      const [own] = recordKeys(value, marks);
      found({ line, value: value[own] ?? value, key: own ? `${field}.${own}` : field, holder: value });
    }
    return false;
  };
}

export function finder(isList: boolean, context: Context, found: Take): Visitor {
  const { field } = context.options;
  return field ? byPath(field, isList, context, found) : byKeys(isList, context, found);
}
