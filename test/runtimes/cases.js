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
  withMark,
} from '../support/oracle.js';
import { solveAll } from '../support/perfect-play.js';

/** Whether `work` starts a WebAssembly module. The solver falls back silently, so its answers cannot tell. */
function startsWasm(work) {
  const { WebAssembly = { Instance: Object } } = globalThis;
  const { Instance } = WebAssembly;
  let started = false;
  WebAssembly.Instance = new Proxy(Instance, {
    construct(_, args) {
      const instance = new Instance(...args);
      started = true;
      return instance;
    },
  });
  try {
    work();
  } finally {
    WebAssembly.Instance = Instance;
  }
  return started;
}

/** What leans on the runtime: the book's data, the engine's kernel, the clock and the event loop. */
async function checkSearches({ Game, getBackend, parseMoves, presets }, solver, check) {
  const { analyze, analyzeAsync, chooseMove, chooseMoveAsync } = solver;
  function gomokuAfter(text, budget) {
    const game = new Game({ ...presets.gomoku, budget });
    for (const move of parseMoves(text, presets.gomoku)) game.play(move);
    return game;
  }

  // No search gets this far in so few steps.
  const solved = analyze(new Game({ ...presets.connectFour, budget: 10_000 })).moves[0];
  check('book', [solved.cell, solved.certainty, solved.winner, solved.plies], [[5, 3], 'exact', 'X', 41]);

  const opening = 'h8 i9 g9';
  const quiet = gomokuAfter(opening, 20_000);
  let estimate;
  const started = startsWasm(() => {
    estimate = analyze(quiet);
  });
  check("the engine's WebAssembly", started, getBackend() === 'wasm');
  const [{ certainty, score }] = estimate.moves;
  check('estimate', [certainty, Math.abs(score) < 1], ['estimate', true]);
  check('in turns', JSON.stringify(await analyzeAsync(quiet)), JSON.stringify(estimate));
  const [win] = analyze(gomokuAfter('h8 a1 i8 a3 j8 a5')).moves;
  check('open three', [win.winner, win.plies, win.variation.length], ['X', 3, 3]);

  // With no budget, only the clock or the signal can end these.
  for (const choose of [chooseMove, chooseMoveAsync]) {
    const game = gomokuAfter(opening);
    check('timed move', game.play(await choose(game, { timeMs: 30 })).ok, true);
  }
  const crowd = [1, 2, 3, 4, 5, 6].map(() => chooseMoveAsync(gomokuAfter(opening), { timeMs: 30 }));
  for (const move of await Promise.all(crowd)) check('one of many', gomokuAfter(opening).play(move).ok, true);
  const { losingMove } = await solver.reviewGameAsync(gomokuAfter('h8 h1 i8 i1 j8 j1 a15 k1 a13 l1', 1000));
  check('review', losingMove, 6);
  // Hermes has no AbortController.
  const signal = { aborted: false };
  setTimeout(() => Object.assign(signal, { aborted: true, reason: 'enough' }), 20);
  const thinking = chooseMoveAsync(gomokuAfter(opening), { timeMs: 60_000, signal });
  check('abort', await thinking.catch((reason) => reason), 'enough');
}

/** Returns the backend in use, the number of checks, and the first few that failed. */
export async function runCases(kinarow, solver) {
  const { chooseMove, rateMoves, solve } = solver;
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
    const spoilt = games.map(({ cells }) => withMark(cells, random(cells.length), random(3)));
    checkBoards(rules, spoilt, (cells) => verdictByTable(referee(rules), cells, rules));
  }

  for (const rules of [
    presets.connectFour,
    presets.caro,
    { shape: [4, 5], k: 3, wrap: true, misere: true },
  ]) {
    const { cells, moves, verdict } = playRandomly(rules, random);
    const game = new kinarow.Game(rules);
    for (const move of moves) check(`move ${move}`, game.play(move).ok, true);
    const restored = kinarow.Game.fromJSON(JSON.parse(JSON.stringify(game)));
    check('game', [restored.verdict, restored.board.cells, restored.undo()], [verdict, cells, moves.at(-1)]);
  }

  const [renju, crossing] = [{ renju: true }, 'O.....O/...X.../...X.../.XX..../......./......./O.....O'];
  check('fouls', kinarow.forbiddenMoves(crossing).map(Object.values), [[3, 3], 'double-three']);
  check('foul', new kinarow.Game(renju, crossing).play([3, 3]).foul, 'double-three');
  const block = 'O.O...O.O/........./........./...XXX.../...XXX.../...XXX.../........./........./O.O...O.O';
  check('block', [isReachable(block), isReachable(block, renju)], [true, false]);

  // Enough boards for several of the converter's chunks.
  const boards = split(everyBoard(6), 6);
  const tensors = [
    [{}, (cells) => cells.map((cell) => [0, 1, -1][cell])],
    [{ planes: ['X', 'O'] }, (cells) => [1, 2].flatMap((mark) => cells.map((cell) => Number(cell === mark)))],
    [{ planes: ['O', 'X'], planesLast: true }, (cells) => cells.flatMap((cell) => [cell >> 1, cell & 1])],
  ];
  for (const [layout, valuesOf] of tensors) {
    for (const Values of [Int8Array, Float32Array, Float64Array]) {
      const tensor = Values.from(boards.flatMap((cells) => valuesOf([...cells])));
      check(`tensor ${Values.name}`, kinarow.readTensor(tensor, { shape: [2, 3], ...layout }), join(boards));
    }
  }

  const { state } = kinarow.playMove(kinarow.startGame(presets.ticTacToe), 'b2');
  check('state', [state.board[1], kinarow.undoMove(state).toMove], [[null, 'X', null], 'X']);
  check(
    'text',
    kinarow.formatBoard(kinarow.parseBoard('🔴🟡/🟡🔴', { symbols: { X: '🔴', O: '🟡' } })),
    'XO/OX',
  );

  check('orders', countMoveOrders('XXX/OO./...'), 12n);

  for (const backend of ['js', 'auto']) {
    kinarow.setBackend(backend);
    const started = startsWasm(() => solve('X../.../...'));
    check(`the solver's WebAssembly under ${backend}`, started, kinarow.getBackend() === 'wasm');
  }

  // The solver has a search for any rules, one on bitboards, and one for four in a row under gravity.
  for (const [rules, start] of [
    [{ shape: [3, 3], k: 3, misere: true }, 'X../.O./...'],
    [presets.ticTacToe, 'X../.O./...'],
    [{ shape: [4, 5], k: 4, gravity: true }, '...../O...X/XO..O/XXOXO'],
  ]) {
    const solved = [...solveAll(rules, kinarow.parseBoard(start, { shape: rules.shape }).cells).values()];
    for (const { cells, winner, plies, moves } of solved.filter((_, n) => n % 20 === 0)) {
      const found = solve(cells, rules);
      check(`solve ${cells}`, [found.winner, found.plies], [winner, plies]);
      const outcomes = (rated) => rated.map((move) => `${move.cell} ${move.winner} ${move.plies}`).sort();
      check(`rateMoves ${cells}`, outcomes(rateMoves(cells, rules)), outcomes(moves));
    }
  }
  const threat = `${'......./'.repeat(4)}OO...../XXX....`;
  check('block a four', chooseMove(threat, presets.connectFour, { level: 2, seed: 1 }), [5, 3]);

  await checkSearches(kinarow, solver, check);

  for (const refuses of [isReachable, solve]) {
    try {
      check('refusal', refuses('XŘ./.../...'), 'an error');
    } catch (error) {
      check('refusal', error instanceof KinarowError && error.code, 'bad-board');
    }
  }
  return { backend: kinarow.getBackend(), checks, failures };
}

function gzipped(text) {
  return new Response(text).body.pipeThrough(new CompressionStream('gzip'));
}

async function boardsIn(records) {
  const found = [];
  for await (const { board, error } of records) found.push(board?.cells.join('') ?? error);
  return found.join(' ');
}

const ROWS = ['x,o,b,b,x,b,b,b,o,"a, b"\n', 'x,x,x,o,o,b,b,b,b,c\n'];

/** The readers, on a CSV with a quoted label: gzipped whole, and as one member a row, which `cat a.gz b.gz` makes. */
export async function readSample({ readRecords }) {
  const members = await Promise.all(ROWS.map((row) => new Response(gzipped(row)).arrayBuffer()));
  const joined = Uint8Array.from(members.flatMap((member) => [...new Uint8Array(member)]));
  return {
    oneMember: await boardsIn(readRecords(gzipped(ROWS.join('')))),
    twoMembers: await boardsIn(readRecords(joined)),
  };
}
