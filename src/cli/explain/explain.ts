// kinarow explain: the same four steps as `check`, for one record and in depth.
import { EMPTY, UNSEEN } from '../../board/board.js';
import { type Board, formatBoard, type Rules, toSvg } from '../../index.js';
import { type FileFlags, readOptionsFrom } from '../flags/file-flags.js';
import { rulesFrom, type ShapedRules } from '../flags/rule-flags.js';
import { hintsFor } from '../hints/hints.js';
import { Specimens } from '../hints/specimens.js';
import { attempt, Refusal } from '../refusal.js';
import { rulesLine } from '../rules-line.js';
import { loadSolver } from '../solver.js';
import { statusOf, TROUBLE } from '../status.js';
import { chooseRules, withOpening } from '../steps/choose-rules.js';
import { playThrough } from '../steps/judge.js';
import { placeOf } from '../steps/read.js';
import { print, printLine, say } from '../terminal.js';
import { toJson } from '../typeset.js';
import { asText } from './as-text.js';
import { explanationOf, isSetUp, type RecordExplanation } from './explanation.js';
import { pickRecord, pickWithUnseen } from './pick.js';

export interface ExplainFlags extends FileFlags {
  line?: number;
  svg?: boolean;
  from?: string;
  maxChanges?: number;
}

interface Place {
  file: string;
  line: number;
}

/** `formatBoard`, with a `?` for each unseen cell. */
function formatWithUnseen({ shape, cells }: Board): string {
  const text = formatBoard({ shape, cells: cells.map((cell) => (cell === UNSEEN ? EMPTY : cell)) });
  if (!cells.includes(UNSEEN)) return text;
  let index = 0;
  return text.replace(/[^/]/g, (letter) => (cells[index++] === UNSEEN ? '?' : letter));
}

function asJson(place: Place, explanation: RecordExplanation): string {
  const board = formatWithUnseen(explanation.board);
  const repairs = explanation.repairs?.map((repair) => ({ ...repair, board: formatBoard(repair.board) }));
  return toJson({ ...place, ...explanation, board, repairs: repairs ?? null });
}

function asSvg({ board, unseen, move, message }: RecordExplanation, rules: Rules): string {
  if (unseen.length > 0) throw new Refusal('--svg cannot draw a board with unseen cells');
  const title = move ? `${message} This is the board before it.` : '';
  return toSvg(board, rules, { title });
}

/** The board that --from gives. It is a record like any other, and has the later board's shape. */
async function earlierBoard(rules: ShapedRules, flags: ExplainFlags): Promise<Board | undefined> {
  if (flags.from === undefined) return undefined;
  const { symbols, order, gravity, nameOption } = readOptionsFrom(flags);
  const { record } = await pickRecord(flags.from, {
    shape: rules.shape,
    symbols,
    order,
    gravity,
    nameOption,
  });
  if ('error' in record) throw new Refusal(`--from: ${record.error}`);
  if ('board' in record) return record.board;
  const { game, ruling } = playThrough(record, { ...rules, toMove: undefined });
  if (!ruling.reachable) throw new Refusal(`--from: ${ruling.message}`);
  return game.board;
}

async function reportFailure(place: Place, error: string, { json }: ExplainFlags): Promise<number> {
  if (json) await printLine(toJson({ ...place, error }));
  else say(`${placeOf(place.file, place.line)}: ${error}`);
  return TROUBLE;
}

/** Gives the exit status. */
export async function explain(input: string, flags: ExplainFlags): Promise<number> {
  // 1. Read.
  const {
    name,
    record: picked,
    remarks,
    sample,
  } = await pickWithUnseen(input, readOptionsFrom(flags), flags.line);
  const place = { file: name, line: picked.line };
  for (const remark of remarks) say(remark);
  if ('error' in picked) return reportFailure(place, picked.error, flags);
  const record = withOpening(picked, flags.opening, rulesFrom(flags));
  // Both of these take the board for one that was played to.
  if (isSetUp(record) && (flags.svg || flags.from !== undefined))
    return reportFailure(place, 'this game was set up or has a pass, so leave out --svg and --from', flags);

  // 2. Choose rules.
  const rules = attempt(() => chooseRules(record, rulesFrom(flags), flags.shape));
  if ('error' in rules) return reportFailure(place, rules.error, flags);

  // 3. Judge.
  const question = { from: await earlierBoard(rules, flags), maxChanges: flags.maxChanges };
  const solver = await loadSolver();
  const explanation = attempt(() => explanationOf(record, rules, question, solver));
  if ('error' in explanation) return reportFailure(place, explanation.error, flags);

  // 4. Report.
  if (flags.json) await printLine(asJson(place, explanation));
  else if (flags.svg) await print(asSvg(explanation, rules));
  else await printLine(asText(explanation, record, question));
  await printLine(rulesLine(rules, flags), flags.json || flags.svg ? process.stderr : process.stdout);

  const specimens = new Specimens(rules);
  // Other flags are tried on a whole board alone.
  if (explanation.unseen.length === 0 && !question.from) specimens.add(record, explanation, sample);
  for (const hint of await hintsFor(specimens, flags)) say(hint);
  return statusOf(explanation);
}
