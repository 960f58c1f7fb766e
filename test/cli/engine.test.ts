import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json';
import { Clock } from '../../src/cli/engine/clock';
import { budgetWithin } from '../../src/cli/engine/memory';
import { kinarow, ROOT } from '../support/command';

const MOVE = expect.stringMatching(/^\d+,\d+$/);
const error = (words) => expect.stringMatching(new RegExp(`^ERROR .*${words}`));

/** The engine's replies to these lines, with little time for a move. */
async function repliesTo(...lines) {
  const input = ['INFO timeout_turn 50', ...lines.flat()].join('\r\n');
  const { stdout, stderr, status } = await kinarow('engine', { input });
  expect([stderr, status]).toEqual(['', 0]);
  return stdout.split('\n').slice(0, -1);
}

/** Stones are given as `x,y`, with spaces between them. */
function board(own, others) {
  const linesOf = (stones, owner) => (stones ? stones.split(' ') : []).map((stone) => `${stone},${owner}`);
  return ['BOARD', ...linesOf(own, 1), ...linesOf(others, 2), 'DONE'];
}

test('x is the column and y the row, on a board of any proportions', async () => {
  const four = board('16,1 17,1 18,1 19,1', '0,0 2,0 4,0 6,0');
  expect(await repliesTo('RECTSTART 20,6', four)).toEqual(['OK', '15,1']);
});

test('it blocks a four that TURN completes', async () => {
  const replies = await repliesTo('START 15', board('', '0,0 1,0 2,0 0,9 1,9 2,9 3,9'), 'TURN 3,0');
  expect(replies).toEqual(['OK', '4,9', '4,0']);
});

describe('INFO rule', () => {
  // A stone at 3,0 makes six, and one at 3,5 makes five between two of the opponent's. The opponent threatens 14,10.
  const SIX = '0,0 1,0 2,0 4,0 5,0';
  const HEMMED_IN = '1,5 2,5 4,5 5,5';
  const OTHERS = '0,5 6,5 14,14 14,13 14,12 14,11';

  test.each([
    [0, SIX, '3,0'],
    [1, SIX, '14,10'],
    [8, SIX, '3,0'],
    [9, SIX, '14,10'],
    [0, HEMMED_IN, '3,5'],
    [1, HEMMED_IN, '3,5'],
    [8, HEMMED_IN, '14,10'],
    [9, HEMMED_IN, '14,10'],
  ])('%i with stones at %s gives %s', async (rule, own, move) => {
    expect(await repliesTo('START 15', `INFO rule ${rule}`, board(own, OTHERS))).toEqual(['OK', move]);
  });

  test.each([
    ['White, by the counts', board(SIX, OTHERS), '3,0'],
    ['Black, by the counts', board(`${SIX} 9,7`, OTHERS), '14,10'],
    ['Black, by the first stone', board(`${SIX} 9,7 7,12`, OTHERS), '14,10'],
  ])('4 forbids six only to Black, where the engine is %s', async (_, lines, move) => {
    expect(await repliesTo('INFO rule 4', 'START 15', lines)).toEqual(['OK', move]);
  });

  test('that cannot be played is refused at each request for a move, until it changes', async () => {
    const replies = await repliesTo('START 15', 'INFO rule 2', 'BEGIN', 'TURN 0,0', 'INFO rule 12', 'BEGIN');
    expect(replies).toEqual(['OK', error('rule "2"'), error('rule "2"'), error('caro')]);
    expect(await repliesTo('START 15', 'INFO rule 2', 'INFO rule 0', 'BEGIN')).toEqual(['OK', MOVE]);
  });
});

test('SWAP2BOARD gets three stones, or the better colour, and play goes on with BOARD', async () => {
  const swap2 = (stones) => ['SWAP2BOARD', ...stones.split(' '), 'DONE'];
  const replies = await repliesTo(
    ['START 15', 'INFO timeout_turn 400', ...swap2('')],
    [...swap2('7,7 0,0 8,8'), ...swap2('0,0 7,7 14,14')],
    [...swap2('7,7 0,0 8,8 14,0 7,8'), ...swap2('0,0 7,7 14,14 7,8 0,14')],
    board('', '0,0 1,0 2,0 3,0'),
  );
  expect(replies).toEqual([
    'OK',
    expect.stringMatching(/^(\d+,\d+ ){2}\d+,\d+$/),
    'SWAP',
    MOVE,
    'SWAP',
    MOVE,
    '4,0',
  ]);
  expect(new Set(replies[1].split(' ')).size).toBe(3);
});

test('max_memory bounds the budget by what the process has left', () => {
  const budgets = [0, 350, 150, 100, 10].map((limit) => budgetWithin(limit * 2 ** 20, 70 * 2 ** 20, 15));
  expect(budgets.slice(0, 2)).toEqual([undefined, undefined]);
  expect(budgets[2]).toBeGreaterThan(budgets[3]);
  expect(budgets[3]).toBeGreaterThan(budgets[4]);
  expect(budgets[4]).toBeGreaterThan(0);
  // A side of 30 is beyond the Gomoku engine, however few the cells are.
  expect(budgetWithin(150 * 2 ** 20, 70 * 2 ** 20, 30)).toBeLessThan(budgets[2]);
});

test('TAKEBACK removes a stone, and RESTART all of them', async () => {
  const replies = await repliesTo(
    ['START 15', ...board('', '0,0 1,0 2,0 3,0')],
    ['TAKEBACK 4,0', 'TAKEBACK 4,0', 'TAKEBACK 3,0', 'TURN 3,0'],
    ['RESTART', 'TAKEBACK 0,0', 'BEGIN'],
  );
  expect(replies).toEqual(['OK', '4,0', 'OK', error('no stone'), 'OK', '4,0', 'OK', error('no stone'), MOVE]);
});

test.each([
  ['START', error('expected size')],
  ['START 4', error('from 5 to 100')],
  ['START 99999999999', error('from 5 to 100')],
  ['RECTSTART 20', error('expected width,height')],
  ['TURN 1', error('expected x,y')],
  ['TURN 1.5,2', error('expected x,y')],
  ['TURN 15,0', error('off the board')],
  ['TURN -1,1', error('off the board')],
  ['TURN 0,0', error('already holds')],
  ['BEGIN', error('empty board')],
  [board('1,1 1,1', ''), error('already holds')],
  [board('1,1', '15,1'), error('off the board')],
  [board('', '0,0 1,0 2,0 3,0 4,0'), error('game is over')],
  [board('0,1 1,1 2,1 3,1 4,1', '0,0 1,0 2,0 3,0 4,0'), error('Both players')],
  [['BOARD', '1,1,3', 'DONE'], error('1 or 2')],
  [['BOARD', 'nonsense', '1,1,1', 'DONE'], error('expected x,y,owner')],
  [['INFO timeout_turn soon', 'TURN 9,9'], error('timeout_turn')],
  [['INFO max_memory lots', 'TURN 9,9'], error('max_memory')],
  [['SWAP2BOARD', '7,7', '8,7', 'DONE'], error('0, 3 or 5 stones')],
  [['SWAP2BOARD', '7,7', '8,7', '7,7', 'DONE'], error('already holds')],
  [['SWAP2BOARD', '7,7', '8,7', '7,15', 'DONE'], error('off the board')],
  ['YXBOARD', expect.stringMatching(/^UNKNOWN/)],
  ['\x1b[2J', expect.stringMatching(/^UNKNOWN \P{Cc}+$/u)],
])('%j gets one refusal, and the game goes on as it was', async (lines, refusal) => {
  const replies = await repliesTo('START 15', board('', '0,0 1,0 2,0 0,9 1,9 2,9 3,9'), lines, 'TURN 3,0');
  expect(replies).toEqual(['OK', '4,9', refusal, '4,0']);
});

test('there is no play before START, and no reply to INFO, a blank line or anything after END', async () => {
  const replies = await repliesTo(
    'BEGIN',
    'RESTART',
    board('1,1', ''),
    '',
    'INFO colour red',
    'end',
    'ABOUT',
  );
  expect(replies).toEqual(Array(3).fill(error('START first')));
});

test('pbrain-kinarow answers each line as it comes, and ends at END though its pipe stays open', async () => {
  const child = spawn(process.execPath, [join(ROOT, manifest.bin['pbrain-kinarow'])]);
  const lines = createInterface({ input: child.stdout });
  const ask = async (request) => {
    child.stdin.write(`${request}\r\n`);
    return (await once(lines, 'line'))[0];
  };
  expect(await ask('ABOUT')).toBe(`name="kinarow", version="${manifest.version}"`);
  expect(await ask('START 20')).toBe('OK');
  expect(await ask('INFO timeout_turn 0\r\nturn 10, 10')).toEqual(MOVE);
  child.stdin.write('END\r\n');
  expect(await once(child, 'exit')).toEqual([0, null]);
});

describe('the clock', () => {
  /** The time that each move takes in a game that fills the board, if every search runs over by `overrun`. */
  function timesOfMoves({ turn, match, overrun, isReported }) {
    const clock = new Clock();
    clock.setTurnLimit(turn);
    clock.setMatchLimit(match);
    const times = [];
    for (let emptyCells = 400; emptyCells > 0; emptyCells -= 2) {
      if (isReported) clock.setTimeLeft(match - sum(times));
      times.push(clock.timeToSearch(emptyCells, 0) + overrun);
      clock.charge(times.at(-1));
    }
    return times;
  }

  const sum = (times) => times.reduce((total, time) => total + time, 0);

  test.each([100, 1000, 30_000])('uses most of a turn of %i ms, and no more', (turn) => {
    const [time] = timesOfMoves({ turn, match: 0, overrun: 25, isReported: false });
    expect(time).toBeLessThan(turn);
    expect(time).toBeGreaterThan(0.9 * turn);
  });

  test.each([
    [5000, false],
    [5000, true],
    [180_000, false],
    [180_000, true],
  ])('uses most of a match of %i ms, and no more, with time_left %s', (match, isReported) => {
    const total = sum(timesOfMoves({ turn: 30_000, match, overrun: 9, isReported }));
    expect(total).toBeLessThan(match);
    expect(total).toBeGreaterThan(0.9 * match);
  });

  test('takes the time to start off the first turn alone', () => {
    const clock = new Clock();
    const whole = clock.timeToSearch(225, 0);
    clock.startMatch(200);
    expect(clock.timeToSearch(225, 0)).toBe(whole - 200);
    clock.charge(1);
    expect(clock.timeToSearch(223, 0)).toBe(whole);
  });

  test('takes off what has gone of the turn, believes time_left, and starts each match afresh', () => {
    const clock = new Clock();
    clock.setMatchLimit(10_000);
    const atFirst = clock.timeToSearch(225, 0);
    expect(clock.timeToSearch(225, 100)).toBe(atFirst - 100);
    clock.setTimeLeft(-20);
    expect(clock.timeToSearch(225, 0)).toBe(1);
    clock.charge(1);
    clock.startMatch();
    expect(clock.timeToSearch(225, 0)).toBe(atFirst);
  });
});
