// kinarow generate
import {
  type Board,
  canonical,
  positions,
  type Rules,
  randomBoards,
  type Verdict,
  verdicts,
} from '../index.js';
import { BOARD_WRITERS, type BoardFormat, type BoardWriter, verdictNameOf } from './board-writers.js';
import { type RuleFlags, shapedRulesFrom } from './flags/rule-flags.js';
import { Refusal } from './refusal.js';
import { rulesLine } from './rules-line.js';
import { isReachableCode } from './steps/judge.js';
import { printLines, say } from './terminal.js';

/** A file cannot hold the other two. */
export const WRITABLE_VERDICTS = verdicts.filter(
  (verdict) => verdict !== 'bad-cell' && verdict !== 'undecided',
);

interface GenerateFlags extends RuleFlags {
  count?: number;
  ply?: number;
  verdict?: Verdict;
  seed?: number;
  upToSymmetry?: boolean;
  format?: BoardFormat;
}

function* allBoards(rules: Rules, { ply, upToSymmetry, verdict }: GenerateFlags): Generator<Board> {
  for (const board of positions(rules, { ply, upToSymmetry }))
    if (!verdict || verdictNameOf(board, rules) === verdict) yield board;
}

function* someBoards(rules: Rules, count: number, seed: number, flags: GenerateFlags): Generator<Board> {
  const { ply, verdict, upToSymmetry } = flags;
  const supply = randomBoards(rules, { ply, verdict, seed })[Symbol.iterator]();
  for (let made = 0; made < count; made++) {
    const board: Board = supply.next().value;
    yield upToSymmetry ? canonical(board, rules) : board;
  }
}

function* linesOfBoards(boards: Iterable<Board>, { header, line }: BoardWriter): Generator<string> {
  if (header !== undefined) yield header;
  for (const board of boards) yield line(board);
}

function checkFlags({ count, seed, verdict }: GenerateFlags): void {
  if (count !== undefined) return;
  if (seed !== undefined) throw new Refusal('--seed is for random boards; add --count');
  if (verdict && !isReachableCode(verdicts.indexOf(verdict)))
    throw new Refusal(
      `only reachable boards can all be listed; add --count for random ones that are ${verdict}`,
    );
}

export async function generate(flags: GenerateFlags): Promise<void> {
  const rules = shapedRulesFrom(flags);
  checkFlags(flags);
  const writer = BOARD_WRITERS[flags.json ? 'jsonl' : (flags.format ?? 'lines')](rules);
  if (flags.count === undefined) {
    say(rulesLine(rules, flags));
    return printLines(linesOfBoards(allBoards(rules, flags), writer));
  }
  const { seed = Math.floor(Math.random() * 1e9) } = flags;
  say(`${rulesLine(rules, flags)}; seed ${seed}`);
  return printLines(linesOfBoards(someBoards(rules, flags.count, seed, flags), writer));
}
