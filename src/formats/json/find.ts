// Finds the records in JSON: along a path that is given, or else by the usual keys, in lists and wrappers.
import { badRules, isObject } from '../../options.js';
import { quote } from '../../text.js';
import { listed } from '../describe.js';
import { errorRecord, FileError, malformed } from '../fault.js';
import { looksLikeBoard } from '../fields/board.js';
import { parseLoosely } from '../fields/literal.js';
import type { Marks } from '../fields/marks.js';
import type { JsonLayout } from '../layout.js';
import type { Context } from '../reader.js';
import type { ErrorRecord } from '../record.js';
import { GLANCE } from '../text/words.js';
import { mostly } from '../votes.js';
import { type Found, recordKeys } from './keys.js';
import type { Holder } from './moves.js';
import { type Path, partsOf, type Span, type Visitor } from './scanner.js';

type Search = Pick<JsonLayout, 'isList' | 'gathered'>;
type Take = (record: Found) => void;

/** Wrappers such as { "data": { "boards": [ … ] } } are searched this deep. */
const MOST_WRAPPERS = 32;
const LIST_KEY = /^(?:boards|positions|games|data|records|items|train|test|validation)$/i;
/** A "state" that is a word, such as "running", is no record. */
const RECORD_KEY =
  /"board"\s*:|"(?:state|position|grid|moves)"\s*:\s*(?:\[|"(?![a-z_ -]{0,40}[ac-np-wyz][a-z_ -]{2,40}"))/i;
const OWN_KEY = /^(?:board|cells)$/i;
const EACH = '[]';

/** A table of values, such as {"XO..X...O": 0.5}. Where the values are records, the keys are only their ids. */
function hasBoardsAsKeys(span: Span, marks: Marks): boolean {
  if (!/^\{\s*["'][^"']{5}/.test(span.text) || RECORD_KEY.test(span.text.slice(0, GLANCE))) return false;
  const keys = partsOf({ ...span, text: span.text.slice(0, GLANCE) }).map(({ path }) => `${path[0]}`);
  return mostly(keys, (key) => looksLikeBoard(key, marks));
}

function holdsRecords(span: Span, marks: Marks): boolean {
  const { text, path } = span;
  return (
    (text[0] === '[' && LIST_KEY.test(`${path.at(-1)}`)) ||
    RECORD_KEY.test(text) ||
    hasBoardsAsKeys(span, marks)
  );
}

function isWrapper(span: Span, marks: Marks): boolean {
  if (span.text[0] !== '{' || span.path.length >= MOST_WRAPPERS) return false;
  const members = partsOf(span);
  return (
    !members.some(({ path }) => OWN_KEY.test(`${path[0]}`)) &&
    members.some((member) => holdsRecords(member, marks))
  );
}

/** Inside a list, an array is a board, unless it holds objects. */
function isListOfRecords({ text, path }: Span, isList: boolean): boolean {
  const key = path.at(-1);
  if (text[0] !== '[') return false;
  if (typeof key === 'number') return /^\[\s*\{/.test(text) && path.length < MOST_WRAPPERS;
  return key !== undefined || isList;
}

function notFound(line: number, summary: string): ErrorRecord {
  return errorRecord(new FileError(summary, line, 'no-records', 'field'), line);
}

function noBoardIn(holder: Holder, line: number): ErrorRecord {
  const keys = Object.keys(holder);
  return notFound(
    line,
    `the object has no "board"${keys.length > 0 ? `, only ${listed(keys.map(quote))}` : ''}`,
  );
}

function byKeys(isList: boolean, { marks, emit }: Context, found: Take): Visitor {
  return (span) => {
    const { text, line, path, isWhole } = span;
    const key = path.at(-1);
    if (typeof key === 'string' && !holdsRecords(span, marks)) {
      if (text[0] === '[' && isWhole)
        emit({ line, warning: `skipped the list ${quote(key)}, which has no "board"` });
      return false;
    }
    if (isListOfRecords(span, isList)) return true;
    if (!isWhole) return isWrapper(span, marks);
    const { value, error } = parseLoosely(text);
    const holder = isObject(value) ? value : undefined;
    const [own] = holder ? recordKeys(holder, marks) : [];
    const mayWrap = !own || (!OWN_KEY.test(own) && /"boards?"\s*:/i.test(text));
    if (mayWrap && isWrapper(span, marks)) return true;
    if (error) emit(malformed(line, error));
    else if (!holder) found({ line, value, holder: {} });
    else if (own) found({ line, value: holder[own], key: own, holder });
    else emit(noBoardIn(holder, line));
    return false;
  };
}

/** In a list that is gathered, a part that is not there is null, as an empty cell is. */
function lookUp(value: unknown, [step, ...rest]: readonly string[]): unknown {
  if (step === undefined) return value;
  if (typeof value !== 'object' || value === null) return undefined;
  if (step === EACH) return Object.values(value).map((item) => lookUp(item, rest) ?? null);
  return Object.hasOwn(value, step) ? lookUp(Reflect.get(value, step), rest) : undefined;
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

function byPath(field: string, { isList, gathered }: Search, { emit, marks }: Context, found: Take): Visitor {
  const given = stepsOf(field);
  const steps = isList && given[0] !== EACH && !/^\d+$/.test(given[0]) ? [EACH, ...given] : given;
  const lists = [...steps.keys()].filter((place) => steps[place] === EACH);
  /** What comes before the last list of records is streamed, and what comes after is looked up in each record. */
  const streamed = (lists.at(-1 - gathered) ?? -1) + 1;
  const toRecord = steps.slice(streamed, gathered > 0 ? lists.at(-gathered) : undefined);
  const isOnPath = (path: Path): boolean =>
    path.every((step, i) => steps[i] === EACH || steps[i] === `${step}`);
  return ({ text, line, path, isWhole }) => {
    if (!isOnPath(path)) return false;
    if (path.length < streamed && /^[[{]/.test(text)) return true;
    if (!isWhole) return false;
    const { value: parsed, error } = parseLoosely(text);
    const record = path.length === streamed ? parsed : undefined;
    const value = lookUp(record, steps.slice(streamed));
    const holder = lookUp(record, toRecord.slice(0, -1));
    if (error) emit(malformed(line, error));
    else if (value === undefined) emit(notFound(line, `there is nothing at ${quote(field)} here`));
    else if (isObject(value) && mostly(Object.keys(value), (key) => looksLikeBoard(key, marks)))
      for (const key of Object.keys(value)) found({ line, value: key, holder: {}, isKey: true });
    else if (!isObject(value)) found({ line, value, key: field, holder: isObject(holder) ? holder : {} });
    else {
      const [own] = recordKeys(value, marks);
      if (own) found({ line, value: value[own], key: `${field}.${own}`, holder: value });
      else emit(noBoardIn(value, line));
    }
    return false;
  };
}

/** Takes the keys of an object that has boards for keys, and leaves all else to `visit`. */
function withKeysAsBoards(visit: Visitor, { marks }: Context, found: Take): Visitor {
  /** The path of that object, while it is open. */
  let table: Path | undefined;
  return (span) => {
    const { line, path, isWhole } = span;
    if (table && path.length === table.length + 1) {
      if (isWhole) found({ line, value: path.at(-1), holder: {}, isKey: true });
      return false;
    }
    table = hasBoardsAsKeys(span, marks) ? path : undefined;
    return table !== undefined || visit(span);
  };
}

export function finder(search: Search, context: Context, found: Take): Visitor {
  const { field } = context.options;
  return field
    ? byPath(field, search, context, found)
    : withKeysAsBoards(byKeys(search.isList, context, found), context, found);
}
