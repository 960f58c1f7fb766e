// From typed or pasted text to a position, by the readers that `kinarow check` uses.
import { presets, type Rules } from 'kinarow';
import {
  type BoardRecord,
  type ErrorRecord,
  type FileRecord,
  type Format,
  type GameRecord,
  type ReadOptions,
  readRecords,
} from 'kinarow/formats';
import { type PageRules, positionOf, Refusal, spelledOut } from './position.js';
import { numberedGame, playedOut, type Reading } from './read-moves.js';
import { explain, sentence } from './words.js';

/** The first record of a text, or the error in its place. */
interface Found {
  record?: BoardRecord | GameRecord;
  error?: ErrorRecord;
  format?: Format;
  remarks: string[];
}

export interface Readings {
  /** By the rules in force, unless the text states its own. */
  reading?: Reading;
  /** Why there is no such reading. */
  refusal?: string;
  /** A different reading, by the game that such text is usually for. */
  other?: Reading;
}

const EXAMPLE = 'A board looks like XO./.X./..O';

async function find(text: string, options?: ReadOptions): Promise<Found> {
  const found: Found = { remarks: [] };
  const onReading: ReadOptions['onReading'] = ({ format, description }) => {
    found.format = format;
    if (/ignored|counted/.test(description)) found.remarks.push(sentence(`layout: ${description}`));
  };
  const records: FileRecord[] = [];
  for await (const record of readRecords(text, { ...options, onReading })) {
    if ('warning' in record) found.remarks.push(sentence(record.warning));
    else records.push(record);
  }
  if (records.length > 1) found.remarks.push(`This is the first of ${records.length} records.`);
  const [first] = records;
  if (first && 'error' in first) return { ...found, error: first };
  return { ...found, record: first as Found['record'] };
}

function whyUnread(error: ErrorRecord | undefined): string {
  if (!error || error.reason === 'no-records') return `There is no board or game here. ${EXAMPLE}`;
  const fault = sentence(error.summary ?? error.error);
  // These are places in the text, which has no axes.
  return `${fault} ${/^(Row|Cell) /.test(fault) ? 'Rows and cells count from 0 here.' : EXAMPLE}`;
}

function judged({ record, error, remarks }: Found, rules: Rules): Reading {
  if (!record) throw new Refusal(whyUnread(error));
  if ('moves' in record) {
    const own = spelledOut(record.rules.shape ?? [], rules);
    return { ...playedOut(record, own), remarks };
  }
  const summary = `a ${record.board.shape.join('×')} board`;
  return { position: positionOf(record.board, rules), summary, remarks };
}

/** A record has rules also where the reader only took the usual ones for its format. */
function statesRules(text: string, { record, format }: Found, { shape, k }: PageRules): boolean {
  const own = record?.rules;
  if (!own) return false;
  const isAnotherGame =
    (format === 'sgf' || format === 'psq') && `${own.shape}` !== `${shape}` && own.k !== k;
  return (
    isAnotherGame || /\bRU\[|["']rules["']/.test(text) || !!(own.exact || own.renju || own.caro || own.stones)
  );
}

async function byRulesInForce(text: string, alone: Found, rules: PageRules): Promise<Reading> {
  if (statesRules(text, alone, rules)) return judged(alone, alone.record?.rules ?? {});
  const shaped = await find(text, { shape: rules.shape, gravity: rules.gravity });
  // A board that shows another shape keeps it.
  const needsShape = alone.record ? 'moves' in alone.record : alone.error?.option === 'shape';
  const found = shaped.record || needsShape ? shaped : alone;
  const { first = rules.first, toMove = rules.toMove } = found.record?.rules ?? {};
  return judged(found, { ...rules, first, toMove });
}

function unlessRefused(read: () => Reading | undefined): Reading | undefined {
  try {
    return read();
  } catch (error) {
    explain(error);
    return undefined;
  }
}

export async function readText(text: string, rules: PageRules): Promise<Readings> {
  const alone = await find(text);
  const readings: Readings = {};
  try {
    readings.reading = numberedGame(text, rules) ?? (await byRulesInForce(text, alone, rules));
  } catch (error) {
    readings.refusal = explain(error);
  }
  const { connectFour } = presets;
  const usual =
    unlessRefused(() => numberedGame(text, spelledOut(connectFour.shape, connectFour))) ??
    unlessRefused(() => judged(alone, alone.record?.rules ?? rules));
  const isOther = `${usual?.position.board.shape}` !== `${readings.reading?.position.board.shape}`;
  return { ...readings, other: isOther ? usual : undefined };
}
