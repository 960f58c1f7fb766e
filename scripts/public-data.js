// Checks kinarow against public data sets, which are not part of this repository.
// npm run public-data -- <folder>. docs/rules.md lists the sets and their sources.
import { createReadStream, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { countMoveOrders, findMoves, forbiddenMoves, formatBoard, inspect, presets, replay } from 'kinarow';
import { readRecords } from 'kinarow/formats';

const [root] = process.argv.slice(2);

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
  ['pons', verdictsIn(presets.connectFour), '3000 ongoing'],
  ['psq', verdictsIn(), '2 o-won, 6 x-won'],
  ['exercism/canonical-data.json', exercism, '29 agree'],
  ['renju/gomocup-2019.zip', verdictsIn(), '8 illegal-move, 545 o-won, 169 ongoing, 598 x-won'],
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
for (const [path, check, expected] of SETS) {
  const found = present.some(([other]) => other === path) ? tally(await check(join(root, path))) : undefined;
  if (found !== undefined && found !== expected) process.exitCode = 1;
  console.log(
    `${path}: ${found ?? 'not there'}${(found ?? expected) === expected ? '' : `, but ${expected} is right`}`,
  );
}
