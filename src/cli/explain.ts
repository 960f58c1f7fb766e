// kinarow explain
import { UNSEEN } from '../board/board.js';
import { cellName, type Shape } from '../geometry/shape.js';
import { type Board, type Cell, formatBoard, type Repair, type Rules, toSvg } from '../index.js';
import { plural } from '../text.js';
import { drawBoard } from './draw.js';
import { countOfRepairs, type Explanation, explanationOf } from './explanation.js';
import { type FileFlags, readOptionsFrom, rulesFrom, rulesLine } from './flags.js';
import { Evidence } from './hints.js';
import { placeOf } from './input.js';
import { type Judged, positionOf, rulesFor } from './judge.js';
import { pickRecord, pickWithUnseen } from './pick.js';
import { statusOf } from './report.js';
import { loadSolver, valueInWords } from './solve.js';
import { grouped, print, Refusal, say, styled, toJson } from './terminal.js';
import { attempt, cellAsWritten, worded } from './wording.js';

export interface ExplainFlags extends FileFlags {
  line?: number;
  svg?: boolean;
  from?: string;
  maxChanges?: number;
}

const MOST_CELLS_SHOWN = 400;
const MOST_DIGITS_SHOWN = 60;
const MOST_REPAIRS_SHOWN = 5;
/** A repair of a larger board is shown by its changes alone. */
const MOST_CELLS_IN_A_LINE = 64;

function largeCount(count: bigint): string {
  const digits = `${count}`;
  return digits.length > MOST_DIGITS_SHOWN
    ? `about ${digits[0]}.${digits.slice(1, 4)}e${digits.length - 1} (--json has every digit)`
    : grouped(count);
}

/** `formatBoard`, with a `?` for each unseen cell. */
function textOf({ shape, cells }: Board): string {
  let index = 0;
  const text = formatBoard({ shape, cells: cells.map((cell) => cell % UNSEEN) });
  return cells.includes(UNSEEN)
    ? text.replace(/[^/]/g, (letter) => (cells[index++] === UNSEEN ? '?' : letter))
    : text;
}

function repairLines(repairs: readonly Repair[], seen: Board, maxChanges = 3): string[] {
  if (repairs.length === 0)
    return [`No legal board is within ${plural(maxChanges, 'change')}; --max-changes looks further.`];
  const lineOf = ({ board, changes }: Repair): string => {
    const edits = changes.map(
      ({ cell, from, to }) => `${cellName(cell)} ${from ?? 'empty'} → ${to ?? 'empty'}`,
    );
    const isShown = board.cells.length <= MOST_CELLS_IN_A_LINE || seen.cells.includes(UNSEEN);
    return `  ${[isShown ? formatBoard(board) : '', edits.join(', ')].filter(Boolean).join('  ')}`;
  };
  const { cost } = repairs[0];
  const heading = cost === 0 ? 'Legal boards' : `Nearest legal boards, ${plural(cost, 'change')} away`;
  const share =
    repairs.length > MOST_REPAIRS_SHOWN ? ` (${MOST_REPAIRS_SHOWN} of ${countOfRepairs(repairs)})` : '';
  return [`${heading}${share}:`, ...repairs.slice(0, MOST_REPAIRS_SHOWN).map(lineOf)];
}

function asText(explanation: Explanation, record: Judged, flags: ExplainFlags): string {
  const {
    board,
    reachable,
    verdict,
    message,
    moves,
    moveOrders,
    threats: found,
    repairs,
    value,
  } = explanation;
  const { lines = [], culprits = [] } = explanation;
  const colour = reachable ? 'green' : 'red';
  const cellList = (cells: readonly Cell[]): string => {
    const names = cells
      .slice(0, MOST_CELLS_SHOWN)
      .map((cell) => cellAsWritten(cell, board.shape, record.written));
    return (
      names.join(' ') + (cells.length > names.length ? ` and ${cells.length - names.length} more` : '') ||
      'none'
    );
  };
  const game = 'moves' in record ? 'The game' : 'A game';
  const facts: [string, string | false | null][] = [
    [flags.from === undefined ? game : 'Moves since', moves && cellList(moves)],
    ['Move orders', moveOrders !== null && largeCount(moveOrders)],
    ['Wins now', found && cellList(found.wins)],
    ['Must block', found && cellList(found.blocks)],
    ['Forks', found && cellList(found.forks)],
    ['Opponent forks', found && cellList(found.opponentForks)],
    ['Perfect play', value && valueInWords(value, board.shape, record.written)],
  ];
  return [
    drawBoard(board, reachable ? lines.flatMap(({ cells }) => cells) : culprits, colour, record.written),
    `${styled(colour, `${reachable ? 'Reachable' : 'Impossible'}${verdict ? ` (${verdict})` : ''}.`)} ${message}`,
    ...facts.flatMap(([name, value]) => (value ? [`${`${name}:`.padEnd(16)}${value}`] : [])),
    ...(repairs ? repairLines(repairs, board, flags.maxChanges) : []),
    ...explanation.notes,
  ].join('\n');
}

function asJson(explanation: Explanation): object {
  const repairs = explanation.repairs?.map((one) => ({ ...one, board: formatBoard(one.board) })) ?? null;
  return { ...explanation, board: textOf(explanation.board), repairs };
}

function asSvg({ board, unseen, move, message }: Explanation, rules: Rules): string {
  if (unseen.length > 0) throw new Refusal('--svg cannot draw a board with unseen cells');
  return toSvg(board, rules, { title: move ? `${message} This is the board before it.` : '' });
}

/** The earlier board is a record like any other, and has the later one's shape. */
async function earlierBoard(argument: string, rules: Rules, flags: ExplainFlags): Promise<Board> {
  const { symbols, order, gravity } = readOptionsFrom(flags);
  const { record } = await pickRecord(argument, { shape: rules.shape as Shape, symbols, order, gravity });
  if ('error' in record) throw new Refusal(`--from: ${worded(record)}`);
  const { board, played } = positionOf(record, { ...rules, toMove: undefined });
  if (played?.judgement.message) throw new Refusal(`--from: ${played.judgement.message}`);
  return board;
}

export async function explain(argument: string, flags: ExplainFlags): Promise<number> {
  const { name, record, remarks } = await pickWithUnseen(argument, readOptionsFrom(flags), flags.line);
  const place = { file: name, line: record.line };
  for (const remark of remarks) say(remark);
  const refuse = async (error: string): Promise<number> => {
    if (flags.json) await print(`${toJson({ ...place, error })}\n`);
    else say(`${placeOf(name, record.line)}: ${error}`);
    return statusOf({ error });
  };
  if ('error' in record) return refuse(worded(record));
  const rules = attempt(() => rulesFor(record, rulesFrom(flags), flags.shape));
  if ('error' in rules) return refuse(rules.error);
  const from = flags.from === undefined ? undefined : await earlierBoard(flags.from, rules, flags);
  const [question, solve] = [{ from, maxChanges: flags.maxChanges }, await loadSolver()];
  const explanation = attempt(() => explanationOf(positionOf(record, rules), question, solve));
  if ('error' in explanation) return refuse(explanation.error);
  const assumed = rulesLine(rules, flags);
  if (flags.json) await print(`${toJson({ ...place, ...asJson(explanation) })}\n`);
  else
    await print(
      flags.svg ? asSvg(explanation, rules) : `${asText(explanation, record, flags)}\n${assumed}\n`,
    );
  if (flags.json || flags.svg) say(assumed);
  const evidence = new Evidence(rules);
  if (explanation.unseen.length === 0 && !from) evidence.add(record, explanation);
  for (const hint of evidence.hints(flags)) say(hint);
  return statusOf(explanation);
}
