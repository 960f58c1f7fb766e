// kinarow generate
import { cellAt, type Shape, sizeOf } from '../geometry/shape.js';
import {
  type Board,
  canonical,
  formatBoard,
  positions,
  type Rules,
  randomBoards,
  type Verdict,
  validateBatch,
  verdicts,
} from '../index.js';
import { type RuleFlags, rulesLine, shapedRulesFrom } from './flags.js';
import { PASSES } from './judge.js';
import { printLines, Refusal, say } from './terminal.js';

export const OUTPUT_FORMATS = ['lines', 'csv', 'jsonl'] as const;
/** A file cannot hold the other two. */
export const WRITABLE_VERDICTS = verdicts.filter(
  (verdict) => verdict !== 'bad-cell' && verdict !== 'undecided',
);

export interface GenerateFlags extends RuleFlags {
  count?: number;
  ply?: number;
  verdict?: Verdict;
  seed?: number;
  upToSymmetry?: boolean;
  format?: (typeof OUTPUT_FORMATS)[number];
}

function verdictOf({ cells }: Board, rules: Rules): Verdict {
  return verdicts[validateBatch(cells, rules)[0]];
}

function* allBoards(rules: Rules, { ply, upToSymmetry, verdict }: GenerateFlags): Generator<Board> {
  for (const board of positions(rules, { ply, upToSymmetry }))
    if (!verdict || verdictOf(board, rules) === verdict) yield board;
}

function* someBoards(
  rules: Rules,
  count: number,
  { ply, upToSymmetry, verdict, seed }: GenerateFlags,
): Generator<Board> {
  const supply = randomBoards(rules, { ply, verdict, seed })[Symbol.iterator]();
  for (let made = 0; made < count; made++) {
    const board: Board = supply.next().value;
    yield upToSymmetry ? canonical(board, rules) : board;
  }
}

function* linesOf(boards: Iterable<Board>, rules: Rules, format: GenerateFlags['format']): Generator<string> {
  const shape = rules.shape as Shape;
  // A header can name the cells of a flat board, and so its shape.
  const hasCellColumns = shape.length === 2 && shape.every((side) => side > 1);
  const cellNames = (): string[] =>
    Array.from({ length: sizeOf(shape) }, (_, index) => `r${cellAt(shape, index).join('c')}`);
  const stated = Object.fromEntries(Object.entries(rules).filter(([, value]) => value !== false));
  if (format === 'csv') yield `${hasCellColumns ? cellNames() : 'board'},verdict`;
  for (const board of boards) {
    const text = formatBoard(board);
    if (format === 'jsonl')
      yield JSON.stringify({ board: text, verdict: verdictOf(board, rules), rules: stated });
    else if (format === 'csv')
      yield `${hasCellColumns ? [...text.replaceAll('/', '')] : text},${verdictOf(board, rules)}`;
    else yield text;
  }
}

export async function generate(flags: GenerateFlags): Promise<void> {
  const rules = shapedRulesFrom(flags);
  const { count, verdict, seed = Math.floor(Math.random() * 1e9) } = flags;
  if (flags.symbols) throw new Refusal('generate writes X and O; leave out --symbols');
  if (count === undefined && flags.seed !== undefined)
    throw new Refusal('--seed is for random boards; add --count');
  if (count === undefined && verdict && !PASSES.some((pass) => pass.verdict === verdict))
    throw new Refusal(
      `only reachable boards can all be listed; add --count for random ones that are ${verdict}`,
    );
  const boards = count === undefined ? allBoards(rules, flags) : someBoards(rules, count, { ...flags, seed });
  say(rulesLine(rules, flags) + (count === undefined ? '' : `; seed ${seed}`));
  await printLines(linesOf(boards, rules, flags.json ? 'jsonl' : flags.format));
}
