import { canonical, formatBoard, playOpening, presets, startOpening } from 'kinarow';
import { analyze, chooseOpeningAction, chooseOpeningActionAsync, solve } from 'kinarow/solve';
import { expect, test } from 'vitest';
import { expectRefusal } from '../support/refusal';

function act(opening, action) {
  const result = playOpening(opening, action);
  expect(result.message).toBeUndefined();
  return result.opening;
}

/** A point is placed, and X or O is taken. */
const openingAfter = (name, text, rules) =>
  text
    .split(' ')
    .reduce(
      (opening, word) => act(opening, word.length > 1 ? { place: word } : { take: word }),
      startOpening(name, rules),
    );

function playOut(opening, options, isDone = ({ actor }) => !actor) {
  return isDone(opening)
    ? opening
    : playOut(act(opening, chooseOpeningAction(opening, options)), options, isDone);
}

const BUDGET = { seed: 1, budget: 100_000 };

test.each([
  ...['pro', 'long-pro', 'swap', 'swap2', 'rif', 'yamaguchi', 'soosyrv-8', 'taraguchi-10'].map((name) => [
    name,
  ]),
  ['swap2', presets.qubic],
  ['swap2', { shape: [40, 40], k: 5 }],
  ['swap', { shape: [2, 2], k: 2 }],
  ['swap', { shape: [4, 4], k: 3, misere: true }],
])('it plays %s to its end, with little time or none (%j)', (name, rules) => {
  for (const options of [{ timeMs: 0 }, { level: 2, seed: 2, budget: 20_000 }])
    expect(chooseOpeningAction(playOut(startOpening(name, rules), options))).toBeNull();
});

test.each([
  ['h8 a1 i9', 'X'],
  ['a1 h8 o15', 'O'],
  ['h8 a1 i9 o1 h9', 'X'],
  ['a1 h8 o15 h9 a15', 'O'],
])('under Swap2, after %s it takes %s', (stones, take) => {
  expect(chooseOpeningAction(openingAfter('swap2', stones), BUDGET)).toEqual({ take });
});

test('it offers good stones, as many as are declared, and keeps the worst', () => {
  const four = openingAfter('rif', 'h8 h9 i9 X g7');
  const { offer } = chooseOpeningAction(four, BUDGET);
  for (const [row, column] of offer)
    expect(Math.max(Math.abs(row - 7), Math.abs(column - 7))).toBeLessThan(4);
  expect(chooseOpeningAction(act(four, { offer: [offer[0], 'a1'] }), BUDGET)).toEqual({ keep: [14, 0] });
  const many = [{ declare: 56 }, { take: 'X' }, { place: 'h6' }].reduce(
    act,
    openingAfter('yamaguchi', 'h8 h9 h7'),
  );
  expect(act(many, chooseOpeningAction(many, BUDGET)).next.keep).toHaveLength(56);
});

test('twenty seeds propose at least ten openings', () => {
  const boards = Array.from({ length: 20 }, (_, seed) => {
    const { game } = playOut(startOpening('swap2'), { seed, budget: 1000 }, ({ actor }) => actor === 'B');
    return formatBoard(canonical(game.board));
  });
  expect(new Set(boards).size).toBeGreaterThanOrEqual(10);
});

test('what it proposes is about even', () => {
  const { game } = playOut(
    startOpening('swap2'),
    { seed: 1, budget: 1_000_000 },
    ({ actor }) => actor === 'B',
  );
  expect(Math.abs(analyze(game, { budget: 50_000 }).moves[0].score)).toBeLessThan(0.4);
});

test('in a game that it can solve, it proposes a draw and takes the side that wins', () => {
  expect(solve(playOut(startOpening('swap', presets.ticTacToe), { seed: 3 }).game).winner).toBeNull();
  const stones = [3, 0, 3].reduce(
    (opening, place) => act(opening, { place }),
    startOpening('swap', presets.connectFour),
  );
  expect(chooseOpeningAction(stones)).toEqual({ take: solve(stones.game).winner });
});

test('the async form gives the same, and neither trusts an opening', async () => {
  const opening = openingAfter('swap2', 'h8 i9');
  const forged = { ...opening, actor: null, next: { take: true } };
  expect(await chooseOpeningActionAsync(forged, BUDGET)).toEqual(chooseOpeningAction(opening, BUDGET));
  expectRefusal(() => chooseOpeningAction({ ...opening, actions: [{ take: 'X' }] }), 'bad-board', 'illegal');
  expectRefusal(() => chooseOpeningAction(opening, { level: 0 }), 'bad-rules', 'level must be');
});
