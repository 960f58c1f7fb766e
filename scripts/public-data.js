// Checks kinarow against public data sets, which are not part of this repository. All of them take a few minutes.
// npm run public-data -- <folder> [part of a path]. The folder may hold any of these:
//
// uci-tic-tac-toe/tic-tac-toe.csv         UCI Tic-Tac-Toe Endgame.
// uci-connect-four/connect-4.pmlb.tsv.gz  UCI Connect-4 as kept in PMLB, where the mark 2 moves first. Its last column
//                                         is the starter's result under perfect play: 2 wins, 1 loses and 0 draws.
// pons/Test_L1_R1 to Test_L3_R1           Pascal Pons' six Connect Four test sets: a line has the columns played, from
//                                         1, and the mover's score, which is higher the sooner he wins.
// psq/                                    Eight Piskvork records from ling-pan/gomoku.
// exercism/canonical-data.json            Exercism's tic-tac-toe states.
// renju/gomocup-2019.zip, .tsv            Gomocup 2019's Renju league, and a table with each final board in its sixth
//                                         column.
// renju/forbidden.tsv                     Boards with their fouls as `row,column:kind`, labelled by Piskvork, Rapfi and
//                                         lfz084/renju.
// renju/small-positions.tsv               Boards with their move orders, counted by forward play.
// caro/wins.tsv                           Boards with a last move and whether it wins, with `exact` and without,
//                                         labelled by Gomocup's judge and AlphaGomoku.
import { createReadStream, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import {
  countMoveOrders,
  findMoves,
  forbiddenMoves,
  formatBoard,
  inspect,
  parseBoard,
  presets,
  replay,
} from 'kinarow';
import { readRecords } from 'kinarow/formats';
import { solve } from 'kinarow/solve';
import { ponsTests } from '../test/support/pons.js';
import { importSource } from './import-source.js';

const [root, only = ''] = process.argv.slice(2);

function tally(outcomes) {
  const counts = {};
  for (const outcome of outcomes) counts[outcome] = (counts[outcome] ?? 0) + 1;
  return Object.keys(counts)
    .sort()
    .map((outcome) => `${counts[outcome]} ${outcome}`)
    .join(', ');
}

/** The verdict of each record in a file, or in each file of a folder. */
const verdictsIn = (rules = {}) =>
  async function verdicts(path) {
    const outcomes = [];
    for (const file of /\.\w+$/.test(path) ? [path] : readdirSync(path).map((name) => join(path, name))) {
      for await (const record of readRecords(createReadStream(file), { shape: rules.shape })) {
        const all = { ...record.rules, ...rules };
        if (record.board) outcomes.push(inspect(record.board, all).verdict);
        else if (record.moves) outcomes.push(replay(record.moves, all).verdict ?? 'illegal-move');
        else if (record.error) outcomes.push('unreadable');
      }
    }
    return outcomes;
  };

const agreement = (agrees) => (agrees ? 'agree' : 'differ');

/** Whether each row of a table with a header is as `check` expects. */
const rowsOf = (check) => (path) =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => agreement(check(line.split('\t'))));

function exercism(path) {
  const cases = JSON.parse(readFileSync(path, 'utf8')).cases.flatMap((group) => group.cases ?? group);
  const names = { ongoing: 'ongoing', draw: 'draw', 'x-won': 'win', 'o-won': 'win' };
  return cases
    .filter(({ uuid }) => !cases.some(({ reimplements }) => reimplements === uuid))
    .map(({ input, expected }) =>
      agreement(names[inspect(input.board).verdict] === (expected.error ? undefined : expected)),
    );
}

const fouls = (board) =>
  forbiddenMoves(board)
    .map(({ cell, foul }) => `${cell}:${foul}`)
    .join(' ') || '-';
const rebuilt = (board) => formatBoard(replay(findMoves(board, presets.renju), presets.renju).board);
const winsAt = (board, cell, exact) =>
  inspect(board, { caro: true, exact }).lines.some(({ cells }) => cells.some((one) => `${one}` === cell));

const { connectFourBook, Position, rulesetFromRules } = await importSource('scripts/book/internals.ts');
const O_FIRST = rulesetFromRules({ ...presets.connectFour, first: 'O' }, 'the book');

/** Whether the first so many positions of a set get Pons' score. */
const ponsScores = (count) => (path) =>
  ponsTests(path, count).map(({ board, isRight }) => agreement(isRight(solve(board, presets.connectFour))));

/** Each row has eight marks, and is looked up in the book itself, since `solve` would also search for a move. */
function uciLabels(path) {
  const rows = gunzipSync(readFileSync(path)).toString().trim().split('\n').slice(1);
  return rows.map((row) => {
    const values = row.split('\t').map(Number);
    const { cells } = parseBoard(values.slice(0, -1), { shape: O_FIRST.shape, order: 'columns' });
    const { winner } = connectFourBook.endingOf(new Position(O_FIRST, cells, 8));
    return agreement((winner ?? 0) === values.at(-1));
  });
}

/** Whether the winner of each won game is proved to win, so many moves before the end and within the default budget. */
const renjuEndings = (back) =>
  async function endings(path) {
    const outcomes = [];
    for await (const { moves } of readRecords(createReadStream(path))) {
      const winner = { 'x-won': 'X', 'o-won': 'O' }[replay(moves, presets.renju).verdict];
      if (!winner) continue;
      try {
        const solution = solve(replay(moves.slice(0, -back), presets.renju).board, presets.renju);
        outcomes.push(solution.winner === winner ? `proved from ${back} back` : 'differ');
      } catch (error) {
        if (error.code !== 'limit') throw error;
        outcomes.push('undecided');
      }
    }
    return outcomes;
  };

const SETS = [
  ['uci-tic-tac-toe/tic-tac-toe.csv', verdictsIn(), '16 draw, 316 o-won, 626 x-won'],
  [
    'uci-connect-four/connect-4.pmlb.tsv.gz',
    verdictsIn({ ...presets.connectFour, first: 'O' }),
    '67557 ongoing',
  ],
  [
    'uci-connect-four/connect-4.pmlb.tsv.gz',
    verdictsIn(presets.connectFour),
    '5067 no-move-order, 62490 ongoing',
  ],
  ['uci-connect-four/connect-4.pmlb.tsv.gz', uciLabels, '67557 agree'],
  ['pons', verdictsIn(presets.connectFour), '6000 ongoing'],
  ...Object.entries({ L3_R1: 1000, L2_R1: 1000, L2_R2: 1000, L1_R1: 1000, L1_R2: 1000, L1_R3: 1000 }).map(
    ([set, count]) => [`pons/Test_${set}`, ponsScores(count), `${count} agree`],
  ),
  ['psq', verdictsIn(), '2 o-won, 6 x-won'],
  ['exercism/canonical-data.json', exercism, '29 agree'],
  ['renju/gomocup-2019.zip', verdictsIn(), '8 illegal-move, 545 o-won, 169 ongoing, 598 x-won'],
  ['renju/gomocup-2019.zip', renjuEndings(1), '1143 proved from 1 back'],
  ['renju/gomocup-2019.zip', renjuEndings(3), '1143 proved from 3 back'],
  ['renju/gomocup-2019.zip', renjuEndings(5), '1115 proved from 5 back, 28 undecided'],
  ['renju/gomocup-2019.tsv', rowsOf((row) => rebuilt(row[5]) === row[5]), '1320 agree'],
  ['renju/forbidden.tsv', rowsOf(([board, listed]) => fouls(board) === listed), '1700 agree'],
  [
    'renju/small-positions.tsv',
    rowsOf(([board, orders]) => countMoveOrders(board, presets.renju) === BigInt(orders)),
    '199 agree',
  ],
  [
    'caro/wins.tsv',
    rowsOf(([board, cell, ...wins]) =>
      [true, false].every((exact, i) => winsAt(board, cell, exact) === (wins[i] === '1')),
    ),
    '500 agree',
  ],
];

const present = root ? SETS.filter(([path]) => existsSync(join(root, path))) : [];
if (present.length === 0) {
  console.error(
    `Give a folder that holds some of these:\n${[...new Set(SETS.map(([path]) => path))].join('\n')}`,
  );
  process.exit(2);
}
for (const [path, check, expected] of SETS.filter(([path]) => path.includes(only))) {
  const found = present.some(([other]) => other === path) ? tally(await check(join(root, path))) : undefined;
  if (found !== undefined && found !== expected) process.exitCode = 1;
  console.log(
    `${path}: ${found ?? 'not there'}${(found ?? expected) === expected ? '' : `, but ${expected} is right`}`,
  );
}
