// Times the three scanners on the same boards, off the main thread.
import { setBackend, validateBatch } from 'kinarow';
import { countFor, deal } from '../../bench/deal.js';
import { textbook } from '../../bench/textbook.js';
import { split } from '../../test/support/boards.js';

/** Nanoseconds a board. WebAssembly has none where it cannot start. */
export interface Heat {
  name: string;
  times: { textbook: number; js: number; wasm: number | undefined };
  isLast: boolean;
}

const BOARDS = [
  { shape: [3, 3], k: 3 },
  { shape: [6, 7], k: 4 },
  { shape: [15, 15], k: 5 },
];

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

for (const rules of BOARDS) {
  const count = Math.min(4096, countFor(rules));
  const cells = deal(rules, count);
  const boards = split(cells, cells.length / count).map((board) => split(board, rules.shape[1]));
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
  const times = { textbook: byTextbook / count, js: js as number, wasm };
  postMessage({
    name: `${rules.shape.join('×')}, ${rules.k} in a row`,
    times,
    isLast: rules === BOARDS.at(-1),
  } satisfies Heat);
}
