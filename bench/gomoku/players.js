// The players of a match. `move(game, rules, timeMs)` gives a move and the milliseconds of CPU that it took, and
// `stop()` ends a game.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';

/** A brain that is silent for so long past its time is started again. */
const PATIENCE_MS = 10_000;
const MOST_STARTS = 3;
const MS_A_TICK = 10;

/** The `chooseMove` of the build in a `dist` folder. */
export async function build(folder) {
  const { chooseMove } = await import(pathToFileURL(resolve(folder, 'solve.js')));
  return {
    stop() {},
    move(game, rules, timeMs) {
      const start = process.cpuUsage();
      const move = chooseMove(game.board, rules, { timeMs });
      const { user, system } = process.cpuUsage(start);
      return { move, cpu: (user + system) / 1000 };
    },
  };
}

/** Gomocup's code for the rules. */
function ruleCode({ exact, renju, caro }) {
  return (exact ? 1 : 0) + (renju ? 4 : 0) + (caro ? 8 : 0);
}

/** A program that speaks Gomocup's protocol, started afresh for each game. Its CPU time is read from Linux's /proc. */
export class Brain {
  constructor(command) {
    this.command = command;
  }

  async move(game, rules, timeMs) {
    for (let starts = 1; ; starts++) {
      const watchdog = setTimeout(() => this.stop(), 2 * timeMs + PATIENCE_MS);
      try {
        return await this.tryMove(game, rules, timeMs);
      } catch (error) {
        this.stop();
        if (starts === MOST_STARTS) throw error;
        console.log(`${error.message}, and is started again.`);
      } finally {
        clearTimeout(watchdog);
      }
    }
  }

  stop() {
    this.child?.kill('SIGKILL');
    this.child = undefined;
  }

  async tryMove({ moves }, rules, timeMs) {
    const points = moves.map(([row, column]) => `${column},${row}`);
    const board = points.map((point, ply) => `${point},${(points.length - ply) % 2 ? 2 : 1}\n`).join('');
    const question = this.child ? `TURN ${points.at(-1)}` : `BOARD\n${board}DONE`;
    if (!this.child) await this.start(rules, timeMs);
    await this.untilListening();
    const before = this.cpu();
    const reply = await this.ask(question, /^\d+,\d+/);
    return { move: reply.split(',').map(Number).reverse(), cpu: this.cpu() - before };
  }

  async start(rules, timeMs) {
    const [program, ...args] = this.command.split(' ');
    this.child = spawn(program, args, { stdio: ['pipe', 'pipe', 'ignore'] });
    // Its end is noticed when its output ends.
    this.child.stdin.on('error', () => {});
    this.lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
    await this.ask(`INFO rule ${ruleCode(rules)}\nSTART ${rules.shape[0]}`, /^OK/);
    this.tell(`INFO timeout_turn ${timeMs}`);
  }

  tell(text) {
    this.child?.stdin.write(`${text}\n`);
  }

  async ask(text, answer) {
    this.tell(text);
    for (let line = await this.lines.next(); !line.done; line = await this.lines.next())
      if (answer.test(line.value)) return line.value;
    throw new Error(`${this.command} gave no answer`);
  }

  /** Rapfi drops a command that comes just after its move, so it is asked its name until it listens. */
  async untilListening() {
    const again = setInterval(() => this.tell('ABOUT'), 50);
    await this.ask('ABOUT', /name\s*=/i).finally(() => clearInterval(again));
  }

  cpu() {
    const fields = readFileSync(`/proc/${this.child.pid}/stat`, 'utf8').split(') ')[1].split(' ');
    return MS_A_TICK * (Number(fields[11]) + Number(fields[12]));
  }
}
