// Four rules that the library has never heard of, added as "Adding a rule" says, through every public function.
import { afterEach, describe, expect, test, vi } from 'vitest';
import * as library from '../../src/index';
import { chooseMove, rateMoves, solve } from '../../src/solve/index';
import { everyBoard, seeded, split } from '../support/boards.js';
import { classOf, linesByWalking } from '../support/geometry.js';
import { playAll, playMoves, referee, verdictAmong } from '../support/oracle.js';
import { marksLeft, turnWins } from '../support/turn-wins.js';

vi.mock('../../src/rules/variants/index', async (original) => ({
  VARIANTS: [
    ...(await original()).VARIANTS,
    (await import('./blocked')).blocked,
    (await import('./no-diagonals')).noDiagonals,
    (await import('./touching')).touching,
    (await import('./no-corners')).noCorners,
  ],
}));

afterEach(() => library.setBackend('auto'));

const keyOf = ({ cells }) => cells.join('');
const sorted = (items) => items.map((item) => JSON.stringify(item)).sort();
const take = (boards, count) =>
  Array.from(
    { length: count },
    (
      (each) => () =>
        each.next().value
    )(boards[Symbol.iterator]()),
  );

describe.each([
  { shape: [3, 3], k: 3, blocked: [0, 0] },
  { shape: [3, 3], k: 3, blocked: [0, 1] },
  { shape: [3, 3], k: 3, noDiagonals: true },
  { shape: [2, 5], k: 2, noDiagonals: true, exact: true, blocked: [1, 2] },
  { shape: [3, 3], k: 2, noDiagonals: true, gravity: true, misere: true },
  { shape: [3, 3], k: 3, touching: true },
  { shape: [2, 4], k: 3, touching: true, exact: true, stones: [1, 2] },
  { shape: [2, 4], k: 3, touching: true, gravity: true },
  { shape: [3, 3], k: 3, noCorners: true },
])('%j', (rules) => {
  const { shape, k, blocked, noDiagonals } = rules;
  const oracle = referee(rules);
  const reached = playAll(rules);
  const all = [...reached.values()];
  const random = seeded(9);
  const sample = Array.from({ length: 120 }, () => all[random(all.length)]);
  const boardOf = ({ cells }) => ({ shape, cells: Uint8Array.from(cells) });
  const playableIn = (cells) => [...cells.keys()].filter((index) => oracle.canPlay(cells, index));
  const legalIn = (cells, mark) => playableIn(cells).filter((index) => !oracle.foul(cells, index, mark));
  const childrenOf = ({ cells, verdict, movers }) =>
    (verdict === 'ongoing' ? legalIn(cells, movers[0]) : []).map((index) => [
      oracle.coordinates(index),
      reached.get(cells.with(index, movers[0]).join('')),
    ]);
  const foulsIn = (cells, mark) =>
    playableIn(cells)
      .map((index) => ({ cell: oracle.coordinates(index), foul: oracle.foul(cells, index, mark) }))
      .filter(({ foul }) => foul);
  const winsIn = (cells, mark) =>
    legalIn(cells, mark).filter((index) => oracle.linesThrough(cells.with(index, mark), index).length > 0);
  const forksIn = (cells, mark) =>
    legalIn(cells, mark).filter(
      (index) => !winsIn(cells, mark).includes(index) && winsIn(cells.with(index, mark), mark).length >= 2,
    );
  const linesIn = (cells) => {
    const lines = [...cells.keys()].flatMap((index) =>
      cells[index] ? oracle.linesThrough(cells, index).filter((line) => line[0] === index) : [],
    );
    return lines.map((line) => ({ player: '.XO'[cells[line[0]]], cells: line.map(oracle.coordinates) }));
  };
  /** What `inspect`, a Game and a state all say of a position. */
  const factsOf = ({ cells, verdict, movers }) => ({
    verdict,
    winner: { 'x-won': 'X', 'o-won': 'O' }[verdict] ?? null,
    toMove: verdict === 'ongoing' ? '.XO'[movers[0]] : null,
    lines: sorted(linesIn(cells)),
  });
  const factsIn = ({ verdict, winner, toMove, lines }) => ({ verdict, winner, toMove, lines: sorted(lines) });
  const withBlock = (cells) => (blocked ? [...cells, [...blocked, 'blocked']] : cells);
  const classOfBoard = (
    (classify) =>
    ({ cells }) =>
      classify(
        withBlock([...cells].flatMap((mark, index) => (mark ? [[...oracle.coordinates(index), mark]] : []))),
      )
  )(classOf(shape, rules.gravity ? 0 : -1));

  test.each(['auto', 'wasm'])('verdicts on %s', (backend) => {
    library.setBackend(backend);
    const boards = everyBoard(oracle.size);
    const expected = split(boards, oracle.size).map((cells) => reached.get(cells.join(''))?.verdict);
    const codes = library.validateBatch(boards, rules);
    expect(Array.from(codes, (code) => (code <= 3 ? library.verdicts[code] : undefined))).toEqual(expected);
    for (const cells of split(boards, oracle.size).filter((_, n) => n % 53 === 0)) {
      const { verdict, reachable, lines, message } = library.inspect(cells, rules);
      expect(library.isReachable(cells, rules)).toBe(reached.has(cells.join('')));
      expect([reachable, sorted(lines)]).toEqual([reached.has(cells.join('')), sorted(linesIn(cells))]);
      if (reachable) continue;
      expect([library.findMoves(cells, rules), library.countMoveOrders(cells, rules)]).toEqual([null, 0n]);
      if (!blocked) expect(verdict).toBe(verdictAmong(reached, oracle, cells, rules));
      expect(message).not.toMatch(/undefined|every column/);
    }
  });

  test('reasons, proofs and repairs', () => {
    for (const position of sample) {
      const { cells, verdict, lasts, orders } = position;
      const board = boardOf(position);
      const seen = library.inspect(board, rules);
      const isWon = verdict.endsWith('won');
      expect([seen.verdict, seen.lastMoves.map(oracle.indexOf).sort()]).toEqual([
        verdict,
        isWon ? [...lasts].sort() : [],
      ]);
      expect([library.findLines(board, rules), seen.lines.length > 0]).toEqual([seen.lines, isWon]);
      expect(factsIn(seen)).toEqual(factsOf(position));
      const [X, O] = [1, 2].map((player) => cells.filter((mark) => mark === player).length);
      expect(seen).toMatchObject({ reachable: true, shape, k, counts: { X, O }, culprits: [] });
      expect(library.countMoveOrders(board, rules)).toBe(orders);
      expect(keyOf(playMoves(rules, library.findMoves(board, rules), 1))).toBe(cells.join(''));
      const picture = library.toSvg(board, rules);
      expect(picture).toContain(`<title>${seen.message}`);
      const hasBars = verdict === 'ongoing' && foulsIn(cells, position.movers[0]).length > 0;
      expect(picture.includes('forbidden to')).toBe(hasBars);
      expect(library.forbiddenMoves(board, rules)).toEqual(foulsIn(cells, 1));
      const misread = board.cells.with(random(cells.length), random(3));
      const distance = (other) => other.cells.filter((mark, index) => mark !== misread[index]).length;
      const nearest = reached.has(misread.join('')) ? 0 : 1;
      expect(
        library
          .repair(misread, rules)
          .map(({ board }) => keyOf(board))
          .sort(),
      ).toEqual(
        all
          .filter((other) => distance(other) === nearest)
          .map(keyOf)
          .sort(),
      );
    }
  });

  test('play', () => {
    for (const position of sample) {
      const [board, children] = [boardOf(position), childrenOf(position)];
      const game = new library.Game(rules, board);
      expect(game.legalMoves().sort()).toEqual(children.map(([cell]) => cell));
      expect(library.replay(library.findMoves(board, rules), rules)).toEqual({
        ok: true,
        board,
        verdict: position.verdict,
      });
      const state = library.startGame(rules, board);
      for (const [cell, child] of children) {
        const { state: next, ...result } = library.playMove(state, cell);
        const played = { ok: true, cell, player: game.toMove, verdict: child.verdict };
        expect([result, game.clone().play(cell), library.checkMove(board, boardOf(child), rules)]).toEqual(
          Array(3).fill(played),
        );
        expect([factsIn(next), library.undoMove(next)]).toEqual([factsOf(child), state]);
      }
      const setUp = new library.Game(rules, board, { setUp: true });
      expect([game, state, setUp].map(factsIn)).toEqual(Array(3).fill(factsOf(position)));
      expect(setUp.legalMoves()).toEqual(game.legalMoves());
      const moves = library.findMoves(board, rules);
      expect(library.parseMoves(library.formatMoves(moves, rules), rules)).toEqual(moves);
    }
  });

  test('threats', () => {
    if (rules.misere) {
      expect(() => library.threats(new library.Game(rules))).toThrow('a line loses');
      return;
    }
    for (const position of sample) {
      const { cells, verdict, movers } = position;
      const within = (marks) => (_, mark) => turnWins(oracle, k, cells, mark, marks);
      const cellsFor = (find, mark) =>
        verdict === 'ongoing' ? find(cells, mark).map(oracle.coordinates) : [];
      const expected = {
        wins: cellsFor(within(marksLeft(oracle.schedules[0], position.ply)), movers[0]),
        blocks: cellsFor(within(rules.stones?.[1] ?? 1), 3 - movers[0]),
        forks: cellsFor(forksIn, movers[0]),
        opponentForks: cellsFor(forksIn, 3 - movers[0]),
      };
      const board = boardOf(position);
      expect(library.threats(board, rules)).toEqual(expected);
      expect(library.threats(new library.Game(rules, board))).toEqual(expected);
    }
  });

  test('perfect play', () => {
    const winners = new Map();
    for (const position of all.toSorted((a, b) => b.ply - a.ply)) {
      const mover = '.XO'[position.movers[0]];
      const options = childrenOf(position).map(([, child]) => winners.get(child));
      const ended = { 'x-won': 'X', 'o-won': 'O' }[position.verdict] ?? null;
      winners.set(
        position,
        options.length === 0
          ? ended
          : options.includes(mover)
            ? mover
            : options.includes(null)
              ? null
              : options[0],
      );
    }
    for (const position of sample.slice(0, 40)) {
      const board = boardOf(position);
      const byCell = new Map(childrenOf(position).map(([cell, child]) => [`${cell}`, winners.get(child)]));
      expect(solve(board, rules).winner).toBe(winners.get(position));
      expect(new Map(rateMoves(board, rules).map(({ cell, winner }) => [`${cell}`, winner]))).toEqual(byCell);
      if (byCell.size > 0)
        expect(byCell.get(`${chooseMove(board, rules, { seed: 1 })}`)).toBe(winners.get(position));
    }
  });

  test('counts, listings and symmetry', () => {
    const having = (verdict) => BigInt(all.filter((position) => position.verdict === verdict).length);
    expect(library.census(rules)).toMatchObject({
      positions: BigInt(all.length),
      xWon: having('x-won'),
      oWon: having('o-won'),
      drawn: having('draw'),
      games: all.reduce((sum, { verdict, orders }) => (verdict === 'ongoing' ? sum : sum + orders), 0n),
    });
    expect(library.countPositions(rules)).toBe(BigInt(all.length));
    expect([...library.positions(rules)].map(keyOf).sort()).toEqual([...reached.keys()].sort());
    const classes = new Set(all.map(classOfBoard)).size;
    expect(library.census(rules, { upToSymmetry: true }).positions).toBe(BigInt(classes));
    expect([...library.positions(rules, { upToSymmetry: true })]).toHaveLength(classes);
    for (const position of sample)
      expect(classOfBoard(library.canonical(boardOf(position), rules))).toBe(classOfBoard(position));
    for (const verdict of new Set(all.map((position) => position.verdict)))
      for (const board of take(library.randomBoards(rules, { seed: 1, verdict }), 5))
        expect(reached.get(keyOf(board)).verdict).toBe(verdict);
  });

  test('winning lines', () => {
    const lines = linesByWalking(shape, k)
      .filter((line) => !line.map(String).includes(`${blocked}`))
      .filter(([one, next]) => !noDiagonals || one[0] === next[0] || one[1] === next[1]);
    expect([...library.winningLines(rules)].sort()).toEqual(lines.sort());
    expect(library.countLines(rules)).toBe(lines.length);
    expect(library.countLines(rules, { upToSymmetry: true })).toBe(
      new Set(lines.map(withBlock).map(classOf(shape))).size,
    );
    expect(library.linesToSvg(rules)).toContain(`${lines.length} lines of ${k}`);
  });
});

test.each([
  [{ blocked: [0, 0] }, { problem: 'blocked', message: '[0, 0] is blocked' }],
  [{ touching: true }, { problem: 'alone', message: '[0, 0] touches no mark' }],
  [
    { noCorners: true },
    { problem: 'forbidden', foul: 'corner', message: '[0, 0] is a corner, and X started' },
  ],
])('%j words its own refusal', (rule, expected) => {
  const rules = { shape: [3, 3], ...rule };
  const [before, after] = ['.../.XO/...', 'X../.XO/...'];
  const refused = { ok: false, ...expected };
  expect(new library.Game(rules, before).play([0, 0])).toEqual(refused);
  expect(library.checkMove(before, after, rules)).toEqual(refused);
  expect(library.replay([4, 5, 0], rules)).toEqual({ ...refused, index: 2 });
});

test('a fork may open a cell that is on none of its lines', () => {
  expect(library.threats('XXO/OX./O..', { touching: true }).forks).toEqual([[1, 2]]);
});

test('a mark cannot be set up on a closed cell', () => {
  expect(() => new library.Game({ blocked: [0, 0] }, 'X../.../...', { setUp: true })).toThrow(
    'nobody may take',
  );
});

test('a new key is checked, saved and told apart like any other', () => {
  const board = 'XO./OX./..X';
  const verdicts = [{}, { noDiagonals: true }, { blocked: [0, 0] }, { blocked: [0, 2] }].map(
    (rules) => library.inspect(board, rules).verdict,
  );
  expect(verdicts).toEqual(['x-won', 'ongoing', 'no-move-order', 'x-won']);
  expect(() => library.inspect(board, { noDiagonals: 1 })).toThrow('noDiagonals must be true or false');
  expect(() => new library.Game({ ...library.presets.renju, blocked: [0, 0] })).toThrow(
    'no meaning with blocked',
  );
  expect(library.startGame({ shape: [3, 3], blocked: [1, 1] }).rules.blocked).toEqual([1, 1]);
});
