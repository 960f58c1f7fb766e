import { findLines, inspect } from 'kinarow';
import { expect, test } from 'vitest';
import { onBothBackends } from '../support/backends';
import { seeded } from '../support/boards.js';
import { referee } from '../support/oracle.js';

onBothBackends('findLines', () => {
  test.each([
    { shape: [3, 3], k: 3 },
    { shape: [1, 5], k: 1 },
    { shape: [6, 7], k: 4, gravity: true },
    { shape: [9, 10], k: 4, misere: true },
    { shape: [9, 9], k: 3, exact: true, caro: true },
    { shape: [9, 9], k: 5, renju: true, first: 'O' },
    { shape: [4, 6], k: 4, wrap: true },
    { shape: [3, 5, 5], k: 3 },
  ])('lists the lines of any board under %j', (rules) => {
    const [oracle, random] = [referee(rules), seeded(2)];
    const counts = new Set();
    for (let n = 0; n < 150; n++) {
      const density = random(100);
      const cells = Uint8Array.from({ length: oracle.size }, () =>
        random(100) < density ? 1 + Math.min(1, random(4)) : 0,
      );
      const nameOf = (player, indexes) => `${player} ${indexes.toSorted()}`;
      const expected = [...cells.keys()].flatMap((index) =>
        cells[index]
          ? oracle.linesThrough(cells, index).map((line) => nameOf('.XO'[cells[index]], line))
          : [],
      );
      const lines = findLines(cells, rules);
      expect(lines.map((line) => nameOf(line.player, line.cells.map(oracle.indexOf))).sort()).toEqual(
        [...new Set(expected)].sort(),
      );
      expect(lines).toEqual(inspect(cells, rules).lines);
      counts.add(Math.min(2, lines.length));
    }
    expect(counts.size).toBe(3);
  });
});
