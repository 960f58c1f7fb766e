// The round trip of one line through a live pipe, beside the same search called in this process.
//   node bench/pipe.js [lines]
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { formatMoves, Game, parseMoves, presets, replay } from 'kinarow';
import { reviewGame, solve } from 'kinarow/solve';

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const RULES = presets.connectFour;
const LINES = Number(process.argv[2] ?? 500);
/** So late in a game, a search is short, and does not hide the cost of the pipe. */
const PLIES = 30;

let seed = 1;
function random(below) {
  seed = (seed * 48271) % 2147483647;
  return seed % below;
}

function lateGame() {
  const game = new Game(RULES);
  while (game.toMove && game.moves.length < PLIES) game.play(random(RULES.shape[1]));
  return game.toMove ? formatMoves(game.moves, RULES) : lateGame();
}

function gameOf(line) {
  const game = new Game(RULES);
  for (const cell of parseMoves(line, RULES)) game.play(cell);
  return game;
}

const COMMANDS = [
  ['check', LINES, (line) => replay(parseMoves(line, RULES), RULES)],
  ['solve', LINES, (line) => solve(gameOf(line))],
  ['review', Math.ceil(LINES / 100), (line) => reviewGame(gameOf(line))],
];

async function medianTime(lines, work) {
  const times = [];
  for (const line of lines) {
    const start = performance.now();
    await work(line);
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[times.length >> 1];
}

async function throughPipe(command, lines) {
  const args = [CLI, command, '--json', '--game', 'connect-four', '--format', 'moves'];
  const child = spawn(process.execPath, args, { stdio: ['pipe', 'pipe', 'ignore'] });
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function ask(line) {
    child.stdin.write(`${line}\n`);
    const { value } = await answers.next();
    if (JSON.parse(value).verdict !== 'ongoing') throw new Error(`${command} answered ${line} with ${value}`);
  }
  // The first answer waits for Node to start.
  await ask(lateGame());
  const time = await medianTime(lines, ask);
  child.stdin.end();
  return time;
}

const rows = [];
for (const [command, count, call] of COMMANDS) {
  const lines = Array.from({ length: count }, lateGame);
  call(lateGame());
  const [called, piped] = [await medianTime(lines, call), await throughPipe(command, lines)];
  const [direct, roundTrip, above] = [called, piped, piped - called].map((time) => Number(time.toFixed(3)));
  rows.push({
    command,
    lines: count,
    'called, ms': direct,
    'round trip, ms': roundTrip,
    'above the call, ms': above,
  });
}
console.table(rows);
