// Each accelerator against the general path, which knows nothing but the referee.
import { expect, test } from 'vitest';
import { Budget } from '../../src/budget';
import { decide, decideAll } from '../../src/judge/decide';
import { scanPlainly } from '../../src/judge/scan';
import { survey } from '../../src/judge/survey';
import { setBackend } from '../../src/kernel/backend';
import { rulesetFromRules } from '../../src/rules/ruleset';
import { variant } from '../../src/rules/variant';
import { countOrders } from '../../src/search/count-orders';
import { DropOrders } from '../../src/search/drop-orders';
import { FreeOrders } from '../../src/search/free-orders';
import { GeneralOrders } from '../../src/search/general-orders';
import { ordersOf } from '../../src/search/orders';
import { everyBoard, join, seeded, split } from '../support/boards.js';
import { referee } from '../support/oracle.js';

/** Boards whose counts fit and whose marks do not float, with no regard to lines. */
function scatter(rules, count, mostMarks) {
  const [oracle, random] = [referee(rules), seeded(21)];
  return Array.from({ length: count }, () => {
    const cells = new Uint8Array(oracle.size);
    const marks = oracle.schedules[0].slice(0, mostMarks - random(5));
    while (marks.length > 0) {
      const index = random(oracle.size);
      if (oracle.canPlay(cells, index)) cells[index] = marks.splice(random(marks.length), 1)[0];
    }
    return cells;
  });
}

test.each([
  [{ shape: [4, 4], k: 3 }, FreeOrders],
  [{ shape: [3, 4], k: 3, wrap: true, misere: true }, FreeOrders],
  [{ shape: [2, 7], k: 2, exact: true, stones: [6, 2] }, FreeOrders],
  [{ shape: [3, 5], k: 3, exact: true, stones: [9, 1] }, FreeOrders],
  [{ shape: [4, 4], k: 3, gravity: true, toMove: 'O', first: 'X' }, DropOrders],
  [{ shape: [3, 5], k: 3, gravity: true, exact: true, stones: [5, 2], misere: true }, DropOrders],
  [{ shape: [4, 4], k: 2, gravity: true, caro: true, wrap: true }, DropOrders],
  [{ shape: [1, 14], k: 2, caro: true }, GeneralOrders],
  [{ shape: [2, 6], k: 3, caro: true, exact: true, wrap: [false, true] }, GeneralOrders],
  [{ shape: [2, 7], k: 5, renju: true }, GeneralOrders],
])('searches and kernels agree with the general search on %j', (rules, Accelerator) => {
  const ruleset = rulesetFromRules(rules, 'test');
  const boards = scatter(rules, 150, 11);
  const used = new Set();
  const expected = boards.map((cells) => {
    const task = survey(scanPlainly(ruleset, cells), ruleset, new Budget(Infinity));
    if (task.code > 3) return task.code;
    const [general, fast] = [new GeneralOrders(task), ordersOf(task)];
    used.add(fast.constructor);
    expect(countOrders(fast, task.lasts)).toBe(countOrders(general, task.lasts));
    const lasts = task.lasts.filter((last) => general.exists(last));
    expect(task.lasts.filter((last) => fast.exists(last))).toEqual(lasts);
    return lasts.length > 0 ? task.code : 10;
  });
  expect(used).toContain(Accelerator);
  for (const backend of ['wasm', 'js']) {
    setBackend(backend);
    const codes = new Uint8Array(boards.length);
    decideAll(ruleset, join(boards), codes);
    expect([[...codes], boards.map((cells) => decide(ruleset, cells))]).toEqual([expected, expected]);
  }
});

test('a variant that no accelerator knows is decided by its hooks alone', () => {
  // The centre may not be taken until a corner has been.
  const allows = (_, cells, index) => index !== 4 || [0, 2, 6, 8].some((corner) => cells[corner]);
  const cornerFirst = variant({ key: 'cornerFirst', placement: { allows } });
  const ruleset = { ...rulesetFromRules({ shape: [3, 3] }, 'test'), variants: [cornerFirst], byStarter: [] };
  ruleset.byStarter.push(ruleset);
  const oracle = referee({ shape: [3, 3], k: 3 });
  const reached = new Set();
  (function play(cells, ply, isOver) {
    if (reached.has(cells.join(''))) return;
    reached.add(cells.join(''));
    for (let index = 0; !isOver && index < 9; index++) {
      if (cells[index] || !allows(ruleset, cells, index)) continue;
      const after = cells.with(index, 1 + (ply % 2));
      play(after, ply + 1, oracle.verdictAfter(after, index) !== 'ongoing');
    }
  })(new Uint8Array(9), 0, false);
  const codes = new Uint8Array(3 ** 9);
  decideAll(ruleset, everyBoard(9), codes);
  const accepted = split(everyBoard(9), 9).filter((_, n) => codes[n] <= 3);
  expect(reached.size).toBeLessThan(5478);
  expect(new Set(accepted.map((cells) => cells.join('')))).toEqual(reached);
});
