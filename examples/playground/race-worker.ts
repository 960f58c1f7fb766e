// Times the three scanners on the same boards, off the main thread.
import { type Board, type Preset, type Rules, randomBoards, setBackend, validateBatch } from 'kinarow';
import { sizeOf } from './model/cells.js';
// The baseline of every published figure, so that the race can be compared with them.
import { textbook } from './textbook.js';

/** Nanoseconds a board. WebAssembly has none where it cannot start. */
export interface Times {
  textbook: number;
  js: number;
  wasm: number | undefined;
}

/** Enough that no branch predictor can learn the boards. */
const CELLS_A_HEAT = 200_000;
const MOST_BOARDS = 4096;

/** Positions from random play. In every fourth, play went on after a win. */
function deal(rules: Rules, count: number): Board[] {
  const [legal, late] = [{}, { verdict: 'moved-after-win' as const }].map((options) =>
    randomBoards(rules, { seed: 1, ...options })[Symbol.iterator](),
  );
  return Array.from({ length: count }, (_, n) => (n % 4 === 3 ? late : legal).next().value);
}

function rowsOf({ shape: [rows, columns], cells }: Board): Uint8Array[] {
  return Array.from({ length: rows }, (_, row) => cells.subarray(row * columns, (row + 1) * columns));
}

/** The best of a few rounds, each long enough for a browser's coarse clock. */
function nanoseconds(task: () => void): number {
  const rounds = Array.from({ length: 5 }, () => {
    const start = performance.now();
    let runs = 0;
    for (; performance.now() - start < 40; runs++) task();
    return ((performance.now() - start) * 1e6) / runs;
  });
  return Math.min(...rounds);
}

function runHeat(rules: Preset): Times {
  const count = Math.min(MOST_BOARDS, Math.floor(CELLS_A_HEAT / sizeOf(rules.shape)));
  const dealt = deal(rules, count);
  const cells = Uint8Array.from(dealt.flatMap((board) => [...board.cells]));
  const boards = dealt.map(rowsOf);
  const [expected, codes] = [new Uint8Array(count), new Uint8Array(count)];
  const byTextbook = nanoseconds(() => {
    for (let n = 0; n < count; n++) expected[n] = Number(textbook(boards[n], rules.k, 1, 2));
  });
  const [js, wasm] = (['js', 'wasm'] as const).map((backend) => {
    try {
      setBackend(backend);
    } catch {
      return undefined;
    }
    const time = nanoseconds(() => validateBatch(cells, rules, codes));
    if (codes.some((code, n) => Number(code <= 3) !== expected[n]))
      throw new Error(`${backend} disagrees with the textbook`);
    return time / count;
  });
  return { textbook: byTextbook / count, js: js as number, wasm };
}

self.onmessage = ({ data }: MessageEvent<Preset[]>) => {
  const heats: Times[] = [];
  for (const rules of data) {
    heats.push(runHeat(rules));
    postMessage(heats);
  }
};
