// How fast repairs are, and how often they are right.
import { isReachable, presets, repair, replay } from 'kinarow';
import { seeded } from '../test/support/boards.js';
import { playRandomly } from '../test/support/oracle.js';
import { duration, median, nameOf, table } from './measure.js';

function misread(cells, index, random) {
  return cells.with(index, (cells[index] + 1 + random(2)) % 3);
}

export function repairs() {
  const row = table('repair, time for a board', [
    'Game',
    'Changes needed',
    'Median',
    'Slowest of 40',
    'Slowest with confidences',
  ]);
  for (const rules of [presets.connectFour, presets.gomoku, presets.renju]) {
    const random = seeded(1);
    const times = [[], [], [], []];
    while (times.slice(1).some(({ length }) => length < 40)) {
      let { cells } = playRandomly(rules, random, 8 + random(rules.gravity ? 34 : 120));
      for (let wrong = 1 + random(6); wrong > 0; wrong--)
        cells = misread(cells, random(cells.length), random);
      const timed = (options) => {
        const start = performance.now();
        return [repair(cells, rules, options), (performance.now() - start) * 1e6];
      };
      const [[first], time] = timed({});
      if (first && times[first.cost].length < 40)
        times[first.cost].push([time, timed({ confidence: Array.from(cells, () => 1 + random(100)) })[1]]);
    }
    for (const changes of [1, 2, 3]) {
      const [plain, weighted] = [0, 1].map((kind) => times[changes].map((pair) => pair[kind]));
      row(
        nameOf(rules),
        changes,
        ...[median(plain), Math.max(...plain), Math.max(...weighted)].map(duration),
      );
    }
  }
}

/**
 * Connect Four positions with one cell misread, where that makes the board impossible. The earlier frame is one move
 * back. A camera's confidence is uniform in 0.5 to 1 for a cell that it read right, and in 0.1 to 0.7 for the wrong one.
 */
export function camera() {
  const rules = presets.connectFour;
  const random = seeded(1);
  const between = (low, high) => low + ((high - low) * random(1000)) / 1000;
  const frames = [];
  let unnoticed = 0;
  while (frames.length < 2000) {
    const { cells, moves } = playRandomly(rules, random, 1 + random(42));
    // Half the faults are in a disc, which is dropped or recoloured; the rest are anywhere.
    const [wrongRow, wrongColumn] = random(2) ? moves[random(moves.length)] : [random(6), random(7)];
    const wrong = 7 * wrongRow + wrongColumn;
    const seen = misread(cells, wrong, random);
    const confidence = Array.from(cells, (_, index) =>
      index === wrong ? between(0.1, 0.7) : between(0.5, 1),
    );
    if (isReachable(seen, rules)) unnoticed++;
    else frames.push({ cells, seen, confidence, from: replay(moves.slice(0, -1), rules).board });
  }
  const share = (count, total = frames.length) => `${((100 * count) / total).toFixed(1)}%`;
  const row = table('One cell misread in Connect Four', [
    'Given',
    'True board is among the repairs',
    'It is the only one',
    'Median repairs',
  ]);
  for (const keys of [[], ['from'], ['confidence'], ['from', 'confidence']]) {
    const results = frames.map((frame) => {
      const found = repair(frame.seen, rules, Object.fromEntries(keys.map((key) => [key, frame[key]])));
      return {
        count: found.length,
        isAmong: found.some(({ board }) => `${board.cells}` === `${frame.cells}`),
      };
    });
    const among = results.filter(({ isAmong }) => isAmong);
    row(
      keys.join(' and ') || 'the board alone',
      share(among.length),
      share(among.filter(({ count }) => count === 1).length),
      median(results.map(({ count }) => count)),
    );
  }
  console.log(
    `\nAnother ${share(unnoticed, unnoticed + frames.length)} of the misread boards were reachable, and so not noticed.`,
  );
}
