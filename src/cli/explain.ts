// kinarow explain

import { describe } from '../formats/describe.js';
import { recordsOfRun } from '../formats/read.js';
import type { BoardRun, Item } from '../formats/reader.js';
import type { ErrorRecord } from '../formats/record.js';
import { cellName } from '../geometry/shape.js';
import {
  type Board,
  type Cell,
  countMoveOrders,
  findMoves,
  formatBoard,
  type Inspection,
  inspect,
  type Rules,
  type Threats,
  threats,
  toSvg,
} from '../index.js';
import { drawBoard } from './draw.js';
import { describeRules, type FileFlags, readOptionsFrom, rulesFrom, rulesLine } from './flags.js';
import { Evidence } from './hints.js';
import { NO_LINE, nameOf, openInputs, placeOf } from './input.js';
import { type Judged, type Judgement, playThrough, rulesFor, rulesOfGame, shapeConflict } from './judge.js';
import { statusOf } from './report.js';
import { grouped, print, say, styled, TROUBLE, toJson } from './terminal.js';
import { attempt, worded } from './wording.js';

export interface ExplainFlags extends FileFlags {
  line?: number;
  svg?: boolean;
}

/** The proofs are null if the board is impossible, or if they are past the budget; `notes` then says so. */
interface Explanation extends Omit<Inspection, 'verdict' | 'reachable'>, Omit<Judgement, 'message'> {
  board: Board;
  moves: Cell[] | null;
  moveOrders: bigint | null;
  threats: Threats | null;
  notes: string[];
}

const MOST_CELLS_SHOWN = 400;
const MOST_DIGITS_SHOWN = 60;

interface Picked {
  name: string;
  record: Judged | ErrorRecord;
  reading?: string;
}

/** The record that starts on the wanted line, or else the first. */
async function pickRecord(argument: string, flags: ExplainFlags): Promise<Picked> {
  const wanted = flags.line;
  let found: Picked | undefined;
  let reading: string | undefined;
  for (const input of openInputs(argument, readOptionsFrom(flags))) {
    for await (const batch of input.batches) {
      const name = nameOf(input, batch);
      for (const record of batch.items.flatMap<Exclude<Item, BoardRun>>((item) =>
        'cells' in item ? [...recordsOfRun(item)] : item,
      )) {
        if ('layout' in record) reading = `Read as: ${describe(record.layout, flags)}`;
        else if ('warning' in record) {
          if (!found && (wanted ?? record.line) === record.line)
            say(`${placeOf(name, record.line)}: warning: ${record.warning}`);
        } else if (found) {
          say(`Hint: ${argument} has more records; choose one with --line, or use kinarow check`);
          return found;
        } else if (wanted === undefined) found = { name, record, reading };
        else if (record.line === wanted || record.isFatal) return { name, record, reading };
      }
    }
  }
  const error = wanted === undefined ? 'no records found' : `no record starts on line ${wanted}`;
  return found ?? { name: argument, record: { line: NO_LINE, error } };
}

/** A game's position is the one before its first illegal move. */
function positionOf(record: Judged, rules: Rules): { board: Board; rules: Rules; fault?: Judgement } {
  if ('board' in record) return { board: record.board, rules };
  const { game, judgement } = playThrough(record, rules);
  return { board: game.board, rules: rulesOfGame(record, rules), fault: judgement };
}

function explanationOf(record: Judged, given: Rules): Explanation {
  const { board, rules, fault } = positionOf(record, given);
  const inspection = inspect(board, rules);
  const notes: string[] = [];
  const prove = <Proof>(what: string, work: (board: Board, rules: Rules) => Proof): Proof | null => {
    if (!inspection.reachable || fault?.reachable === false) return null;
    const result = attempt(() => ({ proof: work(board, rules) }));
    if ('error' in result) notes.push(`${what} left out: ${result.error}`);
    return 'error' in result ? null : result.proof;
  };
  return {
    ...inspection,
    ...fault,
    board,
    moves: prove('Game', findMoves),
    moveOrders: prove('Move orders', countMoveOrders),
    threats: inspection.toMove && !rules.misere ? prove('Threats', threats) : null,
    notes,
  };
}

function cellList(cells: readonly Cell[]): string {
  const more = cells.length > MOST_CELLS_SHOWN ? ` and ${cells.length - MOST_CELLS_SHOWN} more` : '';
  return cells.slice(0, MOST_CELLS_SHOWN).map(cellName).join(' ') + more || 'none';
}

function largeCount(count: bigint): string {
  const digits = `${count}`;
  return digits.length > MOST_DIGITS_SHOWN
    ? `about ${digits[0]}.${digits.slice(1, 4)}e${digits.length - 1} (--json has every digit)`
    : grouped(count);
}

function asText(explanation: Explanation): string {
  const { board, reachable, verdict, message, moves, moveOrders, threats: found } = explanation;
  const colour = reachable ? 'green' : 'red';
  const facts: [string, string | false | null][] = [
    ['A game', moves && cellList(moves)],
    ['Move orders', moveOrders !== null && largeCount(moveOrders)],
    ['Wins now', found && cellList(found.wins)],
    ['Must block', found && cellList(found.blocks)],
    ['Forks', found && cellList(found.forks)],
    ['Opponent forks', found && cellList(found.opponentForks)],
  ];
  return [
    drawBoard(
      board,
      reachable ? explanation.lines.flatMap(({ cells }) => cells) : explanation.culprits,
      colour,
    ),
    `${styled(colour, `${reachable ? 'Reachable' : 'Impossible'} (${verdict}).`)} ${message}`,
    ...facts.flatMap(([name, value]) => (value ? [`${`${name}:`.padEnd(16)}${value}`] : [])),
    ...explanation.notes,
  ].join('\n');
}

export async function explain(argument: string, flags: ExplainFlags): Promise<number> {
  const { name, record, reading } = await pickRecord(argument, flags);
  const place = { file: name, line: record.line };
  if (reading) say(reading);
  const refuse = async (error: string): Promise<number> => {
    if (flags.json) await print(`${toJson({ ...place, error })}\n`);
    else say(`${placeOf(name, record.line)}: ${error}`);
    return TROUBLE;
  };
  if ('error' in record) return refuse(worded(record));
  const rules = rulesFor(record, rulesFrom(flags));
  const conflict = shapeConflict(record, flags.shape);
  const explanation = conflict ? { error: conflict } : attempt(() => explanationOf(record, rules));
  if ('error' in explanation) return refuse(explanation.error);
  const assumed = rulesLine(describeRules(rules), flags);
  const title = explanation.move ? `${explanation.message} This is the board before it.` : '';
  if (flags.json)
    await print(`${toJson({ ...place, ...explanation, board: formatBoard(explanation.board) })}\n`);
  else
    await print(
      flags.svg ? toSvg(explanation.board, rules, { title }) : `${asText(explanation)}\n${assumed}\n`,
    );
  if (flags.json || flags.svg) say(assumed);
  const evidence = new Evidence(rules);
  evidence.add(record, explanation.reachable === true);
  for (const hint of evidence.hints(flags)) say(hint);
  return statusOf(explanation);
}
