import { readFileSync } from 'node:fs';
import {
  formatCell,
  Game,
  playMove,
  playOpening,
  presets,
  renjuOpening,
  startGame,
  startOpening,
} from 'kinarow';
import { describe, expect, test } from 'vitest';
import { Random } from '../../src/generate/random';
import { mirrorKeys } from '../../src/openings/mirrors';
import { OPENING_NAMES } from '../../src/openings/opening-rules';
import { firstStrayStone } from '../../src/openings/squares';
import { areMirrored, CELLS, isAllowed, script } from './plain-openings.js';

const cellOf = (point) => [15 - Number(point.slice(1)), point.charCodeAt(0) - 97];
const cellsOf = (points) => points.split(' ').map(cellOf);

/** Each word is a point to place, a colour to take or a number to declare. */
function opened(name, words, rules) {
  return words.split(' ').reduce(
    (opening, word) => {
      const action = /^\d/.test(word)
        ? { declare: Number(word) }
        : { [word.length > 1 ? 'place' : 'take']: word };
      const result = playOpening(opening, action);
      expect(result.message).toBeUndefined();
      return result.opening;
    },
    startOpening(name, rules),
  );
}

/** Mostly of a kind that is due, and near the centre, where the squares and the mirror images are. */
function randomAction(random, next) {
  const below = (count) => random.below(count);
  const pick = (list) => random.pick(list);
  const near = (reach) => [7 - reach + below(2 * reach + 1), 7 - reach + below(2 * reach + 1)];
  const kind = pick(below(4) ? Object.keys(next) : ['place', 'take', 'declare', 'offer', 'keep']);
  if (kind === 'take') return { take: pick(['X', 'O']) };
  if (kind === 'declare') return { declare: pick([0, 1, 2, 3, 8, 9, 57]) };
  if (kind !== 'offer') return { [kind]: next[kind] && below(3) === 0 ? pick(next[kind]) : near(below(6)) };
  const reach = 1 + below(7);
  return { offer: Array.from({ length: (next.offer ?? 2) + pick([0, 0, 0, 0, 1, -1]) }, () => near(reach)) };
}

test.each(OPENING_NAMES)('random actions under %s fare as in the plain statement', (name) => {
  const random = new Random(OPENING_NAMES.indexOf(name));
  let refusals = 0;
  for (let round = 0; round < 12; round++) {
    const table = { stones: [], black: 'A' };
    const plain = script(name, table);
    let opening = startOpening(name);
    for (let turn = plain.next(); !turn.done; ) {
      const { actor, next } = turn.value;
      const action = randomAction(random, next);
      const result = playOpening(opening, action);
      expect(result.ok, JSON.stringify([opening.actions, action])).toBe(
        isAllowed(next, table.stones, action),
      );
      if (!result.ok) {
        refusals++;
        expect(result.opening).toBe(opening);
        continue;
      }
      expect(JSON.stringify([opening.actor, opening.black, opening.next])).toBe(
        JSON.stringify([actor, table.black, next]),
      );
      opening = JSON.parse(JSON.stringify(result.opening));
      turn = plain.next(action);
    }
    expect([opening.actor, opening.black, opening.next]).toEqual([null, table.black, {}]);
    expect(opening.game.moves).toEqual(table.stones);
    expect(playOpening(opening, { place: 'a1' }).problem).toBe('opening-over');
    expect(firstStrayStone(name, opening.rules, table.stones)).toBeUndefined();
  }
  expect(refusals).toBeGreaterThan(5);
});

describe('mirror images', () => {
  test.each(['h8 h9 h7 h6', 'h8 h9 i8 i9', 'h8 i9 i8 h9', 'h8 i9 j8 i7', 'h8 h9 i9 i8', 'h8 i9 j7 a1'])(
    'after %s are those of the plain statement, and leave enough to offer',
    (points) => {
      const stones = cellsOf(points);
      const keyOf = mirrorKeys(stones);
      const free = CELLS.filter((cell) => !stones.some((stone) => `${stone}` === `${cell}`));
      const near = free.filter((cell) => cell.every((place) => Math.abs(place - 7) <= 2));
      const pairs = near.flatMap((one, at) => near.slice(0, at).map((another) => [one, another]));
      expect(pairs.filter(([a, b]) => keyOf(a) === keyOf(b))).toEqual(
        pairs.filter(([a, b]) => areMirrored(stones, a, b)),
      );
      expect(new Set(free.map(keyOf)).size).toBeGreaterThanOrEqual(56);
    },
  );
});

test.each([
  [
    'pro',
    'h8 a1',
    { place: 'j10' },
    'wrong-square',
    'j10 is in the central 5x5, but Pro puts stone 3 outside it',
  ],
  [
    'rif',
    'h8',
    { place: [0, 0] },
    'wrong-square',
    '[0, 0] is outside the central 3x3, where RIF puts stone 2',
  ],
  ['rif', 'h8', { place: 'h8' }, 'occupied', 'h8 already holds an X'],
  [
    'swap2',
    'h8 h9 h7',
    { declare: 2 },
    'out-of-turn',
    'B must take a colour or place a stone, and may not declare a number now',
  ],
  ['soosyrv-8', 'h8 h9 h7 X h6', { declare: 9 }, 'wrong-count', 'A must declare from 1 to 8, not 9'],
  ['rif', 'h8 h9 h7 O h6', { offer: ['g8'] }, 'wrong-count', 'A must offer 2 stones, not 1'],
  [
    'rif',
    'h8 h9 h7 O h6',
    { offer: ['g8', 'g7'] },
    'mirror-image',
    'g8 and g7 are mirror images of each other',
  ],
  [
    'rif',
    'h8 h9 i8 O i9',
    { offer: ['g8', 'j8'] },
    'mirror-image',
    'g8 and j8 are mirror images of each other',
  ],
  ['rif', 'h8 h9 i8 O i9', { offer: ['g8', 'g8'] }, 'mirror-image', 'g8 is offered twice'],
  [
    'taraguchi-10',
    'h8 O h9 X h7 O h6 O',
    { offer: [] },
    'out-of-turn',
    'B must place a stone, and may not offer stones now, having got X by a swap',
  ],
])('under %s after %s, %j is refused', (name, words, action, problem, message) => {
  const opening = opened(name, words);
  expect(playOpening(opening, action)).toEqual({ ok: false, problem, message, opening });
});

test.each([
  [null, /an action is an object .* not null/],
  ['h8', /an action is an object/],
  [{ place: 'h8', take: 'X' }, /with "place" and "take"/],
  [{ swap: true }, /with "swap"/],
  [{ keep: null }, /the move is null/],
  [{ take: 'black' }, /take must be "X" or "O"/],
  [{ declare: '2' }, /declare must be a whole number/],
  [{ offer: 'h8' }, /offer must be an array/],
  [{ offer: ['h8', {}] }, /move 1 is an object/],
])('%j is no action', (action, message) => {
  expect(() => playOpening(startOpening('swap'), action)).toThrow(message);
});

describe('a stored opening', () => {
  // Users have stored these. Never change the file.
  const stored = JSON.parse(readFileSync('test/openings/version-1.json', 'utf8'));

  test.each(stored)('of version 1 under $opening.name opens', ({ opening, stones, actor, black }) => {
    const result = playOpening(opening, { keep: 'a1' });
    expect(result.opening).toMatchObject({ ...opening, actor, black, game: { moves: cellsOf(stones) } });
  });

  test('is trusted in nothing that follows from its actions', () => {
    const opening = opened('rif', 'h8');
    const forged = {
      ...opening,
      actor: 'B',
      black: 'B',
      next: { take: true },
      game: startGame(presets.renju),
    };
    expect(playOpening(forged, { take: 'X' }).opening).toEqual(opening);
    const widened = { ...opening, next: { ...opening.next, take: true } };
    expect(playOpening(widened, { take: 'X' }).opening).toEqual(opening);
  });

  test.each([
    [{ version: 2 }, /has version 2/],
    [{ name: 'constructor' }, /name must be "pro"/],
    [{ actions: [{ take: 'X' }] }, /action 0 of the opening is illegal: A must place a stone/],
    [{ actions: null }, /needs a name, rules and a list of actions/],
  ])('with %j is refused', (change, message) => {
    expect(() => playOpening({ ...startOpening('rif'), ...change }, { place: 'h8' })).toThrow(message);
  });
});

test.each([
  ['pro', { shape: [20, 20] }, 'shape'],
  ['long-pro', { shape: [7, 7] }, 'shape'],
  ['rif', { shape: [9, 9], gravity: true }, 'gravity'],
  ['swap2', presets.connect6, 'stones'],
  ['swap', { ...presets.gomoku, first: 'O' }, 'first'],
])('%s does not suit %j', (name, rules, option) => {
  expect(() => startOpening(name, rules)).toThrow(expect.objectContaining({ code: 'bad-rules', option }));
});

test('a swap suits other games, and ends if the game does', () => {
  expect(playMove(opened('swap', 'd1 d2 c1 X', presets.connectFour).game, 3).cell).toEqual([3, 3]);
  expect(opened('swap2', 'a1 a2 b1 b2 c1', presets.ticTacToe)).toMatchObject({
    actor: null,
    game: { winner: 'X' },
  });
});

test.each([
  ['pro', 'h9', 0, 'is not the centre, where Pro puts stone 1'],
  ['long-pro', 'h8 a1 k11 h9', 2, 'is in the central 7x7, but Long Pro puts stone 3 outside it'],
  ['taraguchi-10', 'h8 h9 h6 h12 a1', 3, 'is outside the central 7x7, where Taraguchi-10 puts stone 4'],
])('under %s, %s has a stray stone', (name, points, index, words) => {
  expect(firstStrayStone(name, presets.renju, cellsOf(points))).toEqual({ index, words });
});

describe('renjuOpening', () => {
  const named = (moves, rules = presets.renju) => renjuOpening({ version: 1, rules, start: null, moves });

  test('gives each of the 26 to one set of positions that are alike', () => {
    const pictures = new Map();
    for (const second of opened('rif', 'h8').next.place) {
      for (const third of opened('rif', `h8 ${formatCell(second, [15, 15])}`).next.place) {
        const { code, name } = named([[7, 7], second, third]);
        const [a, b] = [second, third].map(([row, column]) => [row - 7, column - 7]);
        const lengthsAndAngle = [Math.hypot(...a), Math.hypot(...b), a[0] * b[0] + a[1] * b[1]];
        pictures.set(`${code} ${name} ${lengthsAndAngle}`, name);
      }
    }
    expect([pictures.size, new Set(pictures.values()).size]).toEqual([26, 26]);
  });

  test.each([
    ['h8 h9 h10', { code: 'D1', name: 'Kansei' }],
    ['h8 g8 j6 a1', { code: 'D13', name: 'Yusei' }],
    ['h8 i9 i7', { code: 'I7', name: 'Hogetsu' }],
    ['h8 g7 j10', { code: 'I13', name: 'Suisei' }],
    ['h8 h9', null],
    ['h8 h9 h11', null],
    ['h9 h8 h7', null],
  ])('of %s is %j', (points, expected) => {
    expect(named(cellsOf(points))).toEqual(expected);
  });

  test('takes a Game, and no board', () => {
    expect(renjuOpening(Game.fromJSON(opened('rif', 'h8 h9 i9').game)).name).toBe('Kagetsu');
    expect(() => renjuOpening('X../.../...')).toThrow(/a saved game is an object/);
  });
});
