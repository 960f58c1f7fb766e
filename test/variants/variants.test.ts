// Two rules that the library has never heard of, added as "Adding a rule" says, through every public function.
import { describe, expect, test, vi } from 'vitest';
import * as library from '../../src/index';
import { chooseMove, rateMoves, solve } from '../../src/solve/index';
import { everyBoard, seeded, split } from '../support/boards.js';
import { classOf, linesByWalking } from '../support/geometry.js';
import { playAll, playMoves, referee } from '../support/oracle.js';

vi.mock('../../src/rules/variants/index', async (original) => ({
  VARIANTS: [
    ...(await original()).VARIANTS,
    (await import('./blocked')).blocked,
    (await import('./no-diagonals')).noDiagonals,
  ],
}));

const keyOf = ({ cells }) => cells.join('');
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
])('%j', (rules) => {
  const { shape, k, blocked, noDiagonals } = rules;
  const oracle = referee(rules);
  const reached = playAll(rules);
  const all = [...reached.values()];
  const random = seeded(9);
  const sample = Array.from({ length: 120 }, () => all[random(all.length)]);
  const boardOf = ({ cells }) => ({ shape, cells: Uint8Array.from(cells) });
  const childrenOf = ({ cells, verdict, movers }) =>
    [...cells.keys()]
      .filter((index) => verdict === 'ongoing' && oracle.canPlay(cells, index))
      .map((index) => [oracle.coordinates(index), reached.get(cells.with(index, movers[0]).join(''))]);
  const withBlock = (cells) => (blocked ? [...cells, [...blocked, 'blocked']] : cells);
  const classOfBoard = (
    (classify) =>
    ({ cells }) =>
      classify(
        withBlock([...cells].flatMap((mark, index) => (mark ? [[...oracle.coordinates(index), mark]] : []))),
      )
  )(classOf(shape, rules.gravity ? 0 : -1));

  test('verdicts', () => {
    const boards = everyBoard(oracle.size);
    const expected = split(boards, oracle.size).map((cells) => reached.get(cells.join(''))?.verdict);
    const codes = library.validateBatch(boards, rules);
    expect(Array.from(codes, (code) => (code <= 3 ? library.verdicts[code] : undefined))).toEqual(expected);
    for (const cells of split(boards, oracle.size).filter((_, n) => n % 53 === 0))
      expect(library.isReachable(cells, rules)).toBe(reached.has(cells.join('')));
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
      expect(library.countMoveOrders(board, rules)).toBe(orders);
      expect(keyOf(playMoves(rules, library.findMoves(board, rules), 1))).toBe(cells.join(''));
      expect(library.toSvg(board, rules)).toContain(`<title>${seen.message}`);
      expect(library.forbiddenMoves(board, rules)).toEqual([]);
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
        const played = { ok: true, cell, verdict: child.verdict };
        for (const result of [
          game.clone().play(cell),
          library.playMove(state, cell),
          library.checkMove(board, boardOf(child), rules),
        ])
          expect(result).toMatchObject(played);
      }
      if (rules.misere) continue;
      const wins = children.filter(([, child]) => child.verdict.endsWith('won')).map(([cell]) => cell);
      expect(library.threats(board, rules).wins).toEqual(wins);
    }
    if (!blocked) return;
    const refused = { ok: false, problem: 'blocked', message: `[${blocked.join(', ')}] is blocked` };
    const empty = new Uint8Array(oracle.size);
    expect(new library.Game(rules).play(blocked)).toEqual(refused);
    expect(library.checkMove(empty, empty.with(oracle.indexOf(blocked), 1), rules)).toEqual(refused);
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
