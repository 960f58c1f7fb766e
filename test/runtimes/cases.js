// The conformance cases that every runtime runs. Plain JavaScript, with nothing but the library and the oracle.
import { everyBoard, join, rowStrings, seeded, split } from '../support/boards.js';
import {
  playAll,
  playMoves,
  playRandomly,
  REACHABLE,
  referee,
  verdictAmong,
  verdictByTable,
} from '../support/oracle.js';

/** Returns the backend in use, the number of checks, and the first few that failed. */
export function runCases(kinarow) {
  const { census, countMoveOrders, findMoves, isReachable, KinarowError, presets, validateBatch, verdicts } =
    kinarow;
  const failures = [];
  let checks = 0;
  function check(what, found, expected) {
    checks++;
    if (`${found}` !== `${expected}` && failures.length < 5)
      failures.push(`${what}: ${found}, not ${expected}`);
  }

  function checkBoards(rules, boards, expectedOf) {
    const codes = validateBatch(join(boards), rules);
    for (const [n, cells] of boards.entries()) {
      const expected = expectedOf(cells);
      check(`batch ${cells}`, verdicts[codes[n]], expected);
      check(
        `rows ${cells}`,
        isReachable(rowStrings(cells, rules.shape.at(-1)), rules),
        REACHABLE.includes(expected),
      );
    }
  }

  for (const rules of [
    presets.ticTacToe,
    { shape: [2, 4], k: 2, exact: true, first: 'either' },
    { shape: [4, 2], k: 3, gravity: true },
  ]) {
    const [game, reached] = [referee(rules), playAll(rules)];
    checkBoards(rules, split(everyBoard(game.size), game.size), (cells) =>
      verdictAmong(reached, game, cells, rules),
    );
    check('census', census(rules).positions, reached.size);
  }

  const random = seeded(9);
  for (const rules of [...Object.values(presets), { shape: [190, 180], k: 3 }]) {
    const games = Array.from({ length: rules.shape[0] > 100 ? 2 : 20 }, () => playRandomly(rules, random));
    checkBoards(
      rules,
      games.map(({ cells }) => cells),
      (cells) => games.find((game) => game.cells === cells).verdict,
    );
    check('witness', playMoves(rules, findMoves(games[0].cells, rules)).cells, games[0].cells);
    if (rules.gravity || rules.exact || rules.renju) continue;
    const spoilt = games.map(({ cells }) => cells.with(random(cells.length), random(3)));
    checkBoards(rules, spoilt, (cells) => verdictByTable(referee(rules), cells, rules));
  }

  check('orders', countMoveOrders('XXX/OO./...'), 12n);
  try {
    check('refusal', isReachable('XŘ./.../...'), 'an error');
  } catch (error) {
    check('refusal', error instanceof KinarowError && error.code, 'bad-board');
  }
  return { backend: kinarow.getBackend(), checks, failures };
}

/** The readers, on a gzipped CSV with a quoted label. */
export async function readSample({ readRecords }) {
  const text = 'x,o,b,b,x,b,b,b,o,"a, b"\nx,x,x,o,o,b,b,b,b,c\n';
  const boards = [];
  for await (const { board } of readRecords(
    new Response(text).body.pipeThrough(new CompressionStream('gzip')),
  ))
    boards.push(board.cells.join(''));
  return boards.join(' ');
}
