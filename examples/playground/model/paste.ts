// From typed or pasted text to a position, by the readers that `kinarow check` uses.
import type { Rules } from 'kinarow';
import {
  type BoardRecord,
  type FileRecord,
  type GameRecord,
  playRecord,
  type ReadOptions,
  readRecords,
} from 'kinarow/formats';
import { toHash } from './link.js';
import { atEndOf, positionOf } from './position.js';
import { GAMES, gameName, isOfTheGame, isSameShape, type PageRules, spelledOut } from './rules.js';
import { counted, explain, namesOn, sentence } from './words.js';

/** One way to read a text. */
export interface Reading {
  link: string;
  /** What the text is taken for, as in "7 moves of Connect Four". */
  summary: string;
  /** How the reader took it apart. */
  layout: string;
  /** What was left out. */
  warnings: string[];
}

/** A reading, or why there is none, with how many moves were legal. */
interface Attempt {
  reading?: Reading;
  refusal?: string;
  legalMoves: number;
  rules?: PageRules;
}

export type Readings = Pick<Attempt, 'reading' | 'refusal'> & { other?: Reading };

const EXAMPLE = 'A board looks like XO./.X./..O';

/** The rules that the text states win. Otherwise a board of the shape in force keeps its game, and any other has its own. */
function rulesFor(record: BoardRecord | GameRecord, inForce: PageRules | undefined): PageRules {
  const own: Rules = { ...record.rules, shape: 'board' in record ? record.board.shape : record.rules.shape };
  const stated = record.stated ?? [];
  if (stated.some((name) => name !== 'shape' && isOfTheGame(name))) return spelledOut(own);
  const game = [inForce, GAMES['Connect Four']].find((rules) => rules && isSameShape(rules, own));
  // "To move" belongs to one board, so that of the board before is dropped.
  return spelledOut({
    ...(game ?? own),
    first: own.first ?? (own.toMove ? undefined : game?.first),
    toMove: own.toMove,
  });
}

function play(record: GameRecord, rules: PageRules, reading: Omit<Reading, 'link' | 'summary'>): Attempt {
  const name = gameName(rules) ?? `a ${rules.shape.join('×')} game`;
  const played = playRecord({ ...record, rules }, {}, namesOn(rules.shape));
  if (!played.ok) {
    const refusal = `Move ${played.index + 1} is illegal in ${name}. ${sentence(played.message)}`;
    return { refusal, legalMoves: played.index, rules };
  }
  const { game } = played;
  if (record.moves.includes('pass') && game.toJSON().setUp)
    reading.warnings.push('The moves before the last pass are shown as a set-up board.');
  const summary = `${counted(game.moves.length, 'move')} of ${name}`;
  return {
    reading: { ...reading, link: toHash(atEndOf(game, { rules })), summary },
    legalMoves: Infinity,
    rules,
  };
}

async function attempt(text: string, inForce: PageRules | undefined, options: ReadOptions): Promise<Attempt> {
  const reading = { layout: '', warnings: [] as string[] };
  const records: FileRecord[] = [];
  const onReading: ReadOptions['onReading'] = ({ description, ignoresSome }) => {
    reading.layout = description;
    if (ignoresSome) reading.warnings.push('Some of the text is ignored.');
  };
  try {
    for await (const record of readRecords(text, { ...options, advise: false, onReading })) {
      if ('warning' in record) reading.warnings.push(sentence(record.warning));
      else records.push(record);
    }
    if (records.length > 1) reading.warnings.push(`This is the first of ${records.length} records.`);
    const [record] = records;
    if (!record || !('board' in record || 'moves' in record)) {
      const isFault = record && 'error' in record && record.reason !== 'no-records';
      const fault = isFault ? sentence(record.summary ?? record.error) : 'There is no board or game here.';
      return { refusal: `${fault} ${EXAMPLE}`, legalMoves: -1 };
    }
    const rules = rulesFor(record, inForce);
    if ('moves' in record) return play(record, rules, reading);
    const position = positionOf(record.board, rules);
    const summary = `a ${rules.shape.join('×')} board`;
    return { reading: { ...reading, link: toHash(position), summary }, legalMoves: Infinity, rules };
  } catch (error) {
    return { refusal: explain(error), legalMoves: 0 };
  }
}

/**
 * A text is read for the board in force, and also as the command reads it with no flags. The reading that gets further
 * wins. But a game that breaks the rules of its own board is refused, and another game on that board is only offered.
 */
export async function readText(text: string, inForce: PageRules): Promise<Readings> {
  const board = { shape: inForce.shape, gravity: inForce.gravity === true };
  // In a file, `4 4` may be a row of a table, and so is refused. Here it can only be one game.
  const isColumns = board.gravity && /^\d +\d$/.test(text.trim());
  const here = await attempt(text, inForce, isColumns ? { ...board, format: 'moves', delimiter: '' } : board);
  const alone = await attempt(text, undefined, {});
  const isOtherBoard = !here.rules || !alone.rules || !isSameShape(here.rules, alone.rules);
  if (isOtherBoard && (alone.legalMoves > here.legalMoves || here.legalMoves < 0)) return alone;
  return { ...here, other: isOtherBoard || !here.reading ? alone.reading : undefined };
}
