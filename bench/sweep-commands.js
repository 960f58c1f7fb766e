// Each command as a whole process, beside a script that reads the same lines and calls the library for each.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { formatBoard, formatMoves } from 'kinarow';
import { frozen, samplesOf } from './sweep-samples.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const RULES = frozen({ shape: [4, 5], k: 4 });
const FLAGS = ['--shape', '4x5', '--k', '4'];

const ONE_QUICK_MOVE = 'START 17\nINFO timeout_turn 0\nTURN 7,7\nEND\n';

function node(args, input = '') {
  const { status, stderr } = spawnSync(process.execPath, args, {
    cwd: ROOT,
    input,
    stdio: ['pipe', 'ignore', 'pipe'],
  });
  if (status !== 0) throw new Error(`${args.join(' ')} failed: ${stderr}`);
}

function script(file, expression) {
  const solver = expression.includes('solver.') ? "import * as solver from 'kinarow/solve';" : '';
  const code = `import { readFileSync } from 'node:fs'; import * as library from 'kinarow'; ${solver}
    const rules = Object.freeze({ shape: Object.freeze([4, 5]), k: 4 });
    const lines = readFileSync(${JSON.stringify(file)}, 'utf8').trim().split('\\n');
    console.log(JSON.stringify(${expression}));`;
  return () => node(['--input-type=module', '--eval', code]);
}

export function* commandPairs() {
  const folder = mkdtempSync(join(tmpdir(), 'kinarow-sweep-'));
  const samples = samplesOf(RULES);
  const fileOf = (name, count, lineOf) => {
    const file = join(folder, `${name}-${count}.txt`);
    const lines = samples.map(lineOf);
    writeFileSync(file, Array.from({ length: count }, (_, n) => `${lines[n % lines.length]}\n`).join(''));
    return file;
  };
  const boards = (count) => fileOf('boards', count, ({ board }) => formatBoard(board));
  const games = (count) => fileOf('games', count, ({ moves }) => formatMoves(moves, RULES));
  const pair = (call, input, args, file, expression) => ({
    call: `kinarow ${call}`,
    input,
    against: 'a script',
    ours: () => node(['dist/cli.js', call, ...args, ...FLAGS]),
    theirs: script(file, expression),
  });
  const copy = join(folder, 'clean.txt');
  try {
    for (const count of [1, 200_000]) {
      const [file, played, input] = [boards(count), games(count), `${count} of 4x5 k=4`];
      const reachable = 'lines.filter((line) => library.isReachable(line, rules))';
      const replayed =
        'lines.filter((line) => library.replay(library.parseMoves(line, rules), rules).ok).length';
      yield pair('check', `${input}, boards`, [file], file, `${reachable}.length`);
      yield pair('check', `${input}, games`, [played], played, replayed);
      const written =
        'lines.map((line) => library.formatBoard(library.replay(library.parseMoves(line, rules), rules).board))';
      yield pair('convert', input, [played, '-o', copy], played, written);
      yield pair('clean', input, [file, '-o', copy], file, reachable);
    }
    for (const count of [1, 200]) {
      const [file, played, input] = [boards(count), games(count), `${count} of 4x5 k=4`];
      const saved = '({ version: 1, rules, start: null, moves: library.parseMoves(line, rules) })';
      yield pair('solve', input, [file], file, 'lines.map((line) => solver.solve(line, rules))');
      if (count === 1)
        yield pair('review', input, [played], played, `lines.map((line) => solver.reviewGame(${saved}))`);
    }
    const [file, input] = [boards(1), '4x5 k=4'];
    const random = '((all) => Array.from({ length: 50000 }, () => library.formatBoard(all.next().value)))';
    yield pair(
      'explain',
      input,
      [file],
      file,
      '[library.inspect(lines[0], rules), library.findMoves(lines[0], rules)]',
    );
    yield pair(
      'generate',
      input,
      ['--count', '50000'],
      file,
      `${random}(library.randomBoards(rules)[Symbol.iterator]())`,
    );
    yield pair('lines', input, [], file, 'String(library.countLines(rules))');
    yield pair('census', input, [], file, 'String(library.census(rules).games)');
    const reply =
      'solver.chooseMove(library.playMove(library.startGame({ shape: [17, 17], k: 5 }), [7, 7]).state, { timeMs: 1 })';
    yield {
      ...pair('engine', '17x17 k=5', [], file, reply),
      ours: () => node(['dist/cli.js', 'engine'], ONE_QUICK_MOVE),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
