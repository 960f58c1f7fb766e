// The commands, with their flags and help.
import { Command, CommanderError, Option } from 'commander';
import { KinarowError } from '../index.js';
import { printable } from '../text.js';
import { shielded, unshielded } from './arguments.js';
import { BOARD_WRITERS } from './board-writers.js';
import { showCensus } from './census.js';
import { check } from './check.js';
import { type CleanFlags, clean } from './clean/clean.js';
import { type ConvertFlags, convert, TARGETS } from './convert.js';
import { runEngine } from './engine/engine.js';
import { type ExplainFlags, explain } from './explain/explain.js';
import { addFileFlags, type FileFlags } from './flags/file-flags.js';
import { addRuleFlags } from './flags/rule-flags.js';
import { parseDuration, parseTop, parseWholeNumber } from './flags/values.js';
import { generate, WRITABLE_VERDICTS } from './generate.js';
import { VERSION } from './manifest.js';
import { Refusal, wordedForFlags } from './refusal.js';
import { type ReviewFlags, reviewRecords } from './review/review.js';
import { type SolveFlags, solveRecords } from './solve.js';
import { SUCCESS, TROUBLE } from './status.js';
import { STANDARD_INPUT } from './steps/read.js';
import { clearProgress, endOnFailedWrite, say } from './terminal.js';
import { showLines } from './winning-lines.js';

/** The first of each is in the main help too. */
const EXAMPLES = {
  check: [
    'kinarow check XOX/O.O/XOX',
    'kinarow check boards.csv games/*.sgf tournament.zip',
    'kinarow check selfplay.npz --game connect-four --field states --to-move X',
    'zcat positions.tsv.gz | kinarow check --game connect-four --first either --json',
  ],
  clean: ['kinarow clean boards.csv -o clean.csv --rejects rejects.csv --unique'],
  convert: [
    'kinarow convert tournament.zip -o games.sgf',
    'kinarow convert boards.npz --game connect-four --to jsonl',
  ],
  explain: [
    'kinarow explain XO./.X./..O',
    'kinarow explain boards.csv --line 17 --svg > board.svg',
    "kinarow explain 'XO?/.X./..?' --from X../.../...",
  ],
  solve: [
    'kinarow solve X../.O./...',
    'kinarow solve games.txt --game connect-four --json',
    'kinarow solve h8h9i8 --time 2s',
    'kinarow solve 4453 --top all',
  ],
  review: [
    'kinarow review games.sgf',
    'kinarow review tournament.zip --time 200ms -o reviewed.sgf',
    'kinarow review agent.csv --game connect-four --json',
  ],
  generate: [
    'kinarow generate --game tic-tac-toe --up-to-symmetry',
    'kinarow generate --game connect-four --count 100 --verdict no-move-order --seed 1 --format jsonl',
  ],
  lines: [
    'kinarow lines --game qubic',
    'kinarow lines --shape 3x3x3 --faces --up-to-symmetry --svg > cube.svg',
  ],
  census: ['kinarow census --shape 4x4 --k 3', 'kinarow census --game connect-four --max-ply 8 --json'],
  engine: ["printf 'START 15\\nINFO timeout_turn 500\\nTURN 7,7\\nEND\\n' | kinarow engine"],
};

const EXIT_STATUS = `
Exit status:
  0    every record is reachable
  1    some record is not
  2    unreadable input, no records, an undecided record, a failed write, or wrong usage
  141  the reader of the output closed its pipe`;

function examplesHelp(examples: readonly string[]): string {
  return ['', 'Examples:', ...examples.map((example) => `  ${example}`)].join('\n');
}

function addCommand(program: Command, name: keyof typeof EXAMPLES): Command {
  return program.command(name).addHelpText('after', examplesHelp(EXAMPLES[name]));
}

/** With no argument a command reads standard input, unless it would then wait for a person to type. */
function inputsOf(command: Command): string[] {
  if (command.args.length > 0) return command.args.map(unshielded);
  if (process.stdin.isTTY) command.error('error: give a board or a file, or pipe one in');
  return [STANDARD_INPUT];
}

function addCheck(program: Command): void {
  const command = addCommand(program, 'check')
    .description('list the impossible and unreadable records, and count the verdicts')
    .argument('[inputs...]', 'boards, files, folders, or - for standard input')
    .option('--json', 'print one JSON object for each record')
    .addHelpText('after', EXIT_STATUS);
  addRuleFlags(command);
  addFileFlags(command);
  command.action(async () => {
    process.exitCode = await check(inputsOf(command), command.opts<FileFlags>());
  });
}

function addClean(program: Command): void {
  const command = addCommand(program, 'clean')
    .description('copy the reachable records of a file, byte for byte, to another')
    .argument('<file>', 'a table, JSON Lines, one record a line, grids, npy or npz')
    .requiredOption('-o, --output <file>', 'where the reachable records go')
    .option('--rejects <file>', 'where the others go')
    .option('--unique', 'drop a position that came before')
    .option('--up-to-symmetry', 'drop its rotations and mirror images too')
    .option('--json', 'print the totals as one JSON object');
  addRuleFlags(command);
  addFileFlags(command);
  command.action((file: string, flags: CleanFlags) => clean(unshielded(file), flags));
}

function addExplain(program: Command): void {
  const command = addCommand(program, 'explain')
    .description(
      'draw one board, with a game that reaches it, or the reason that none does and the nearest legal boards',
    )
    .argument('[input]', 'a board, in which ? is an unseen cell; a file; or - for standard input')
    .option(
      '--from <board>',
      'an earlier position, or a file that holds it: only games through it count',
      unshielded,
    )
    .option('--max-changes <n>', 'how far to look for legal boards (default: 3)', parseWholeNumber)
    .option('--line <n>', 'the record that starts on this line (default: the first)', parseWholeNumber)
    .option('--json', 'print one JSON object')
    .addOption(new Option('--svg', 'print a picture').conflicts('json'))
    .addHelpText('after', EXIT_STATUS);
  addRuleFlags(command);
  addFileFlags(command);
  command.action(async () => {
    const [input] = inputsOf(command);
    process.exitCode = await explain(input, command.opts<ExplainFlags>());
  });
}

function addSolve(program: Command): void {
  const command = addCommand(program, 'solve')
    .description('say who wins each record with perfect play, and give a best move')
    .argument('[inputs...]', 'boards, files, folders, or - for standard input')
    .option(
      '--time <duration>',
      'the time for each record, as 500ms or 2s; if that does not solve it, give the best move found',
      parseDuration,
    )
    .option('--top <n>', 'also list the best n moves with their values, or all', parseTop)
    .option('--json', 'print one JSON object for each record')
    .addHelpText('after', EXIT_STATUS);
  addRuleFlags(command);
  addFileFlags(command);
  command.action(async () => {
    process.exitCode = await solveRecords(inputsOf(command), command.opts<SolveFlags>());
  });
}

function addReview(program: Command): void {
  const command = addCommand(program, 'review')
    .description("find each game's mistakes and its losing move, and grade the players")
    .argument('[inputs...]', 'games, files, folders, or - for standard input')
    .option(
      '--time <duration>',
      'the time for each position, as 200ms (default: a fixed number of steps)',
      parseDuration,
    )
    .option('-o, --output <file>', 'also write the games as SGF, with comments')
    .option('--json', 'print one JSON object for each game')
    .addHelpText('after', EXIT_STATUS);
  addRuleFlags(command);
  addFileFlags(command);
  command.action(async () => {
    process.exitCode = await reviewRecords(inputsOf(command), command.opts<ReviewFlags>());
  });
}

function addConvert(program: Command): void {
  const target = new Option('--to <format>', "what to write (default: by the output's name)").choices(
    TARGETS,
  );
  const command = addCommand(program, 'convert')
    .description('write the records of any files as SGF, psq, or one board a line')
    .argument('[inputs...]', 'boards, games, files, folders, or - for standard input')
    .addOption(target)
    .option('-o, --output <file>', 'where to write (default: standard output)');
  addRuleFlags(command);
  addFileFlags(command);
  command.action(async () => {
    process.exitCode = await convert(inputsOf(command), command.opts<ConvertFlags>());
  });
}

function addGenerate(program: Command): void {
  const command = addCommand(program, 'generate')
    .description('print every reachable position, or random boards')
    .option('--count <n>', 'this many random boards, in place of all positions', parseWholeNumber)
    .option('--ply <n>', 'only boards with this many marks', parseWholeNumber)
    .addOption(new Option('--verdict <name>', 'only boards with this verdict').choices(WRITABLE_VERDICTS))
    .option('--seed <n>', 'the same seed gives the same random boards', parseWholeNumber)
    .option('--up-to-symmetry', 'each board in its canonical form; of all positions, one of each class')
    .addOption(
      new Option('--format <name>', 'how to write them (default: lines)').choices(Object.keys(BOARD_WRITERS)),
    )
    .addOption(new Option('--json', 'the same as --format jsonl').conflicts('format'));
  addRuleFlags(command);
  command.action(generate);
}

function addLines(program: Command): void {
  const command = addCommand(program, 'lines')
    .description('count, list or draw the winning lines of a shape')
    .option('--faces', 'on the six faces of a box, and not inside it')
    .option('--up-to-symmetry', 'one line of each class, for --json, --list and --svg')
    .option('--list', 'print the cells of each line')
    .option('--json', 'print JSON')
    .addOption(new Option('--svg', 'print a picture').conflicts(['json', 'list']));
  addRuleFlags(command);
  command.action(showLines);
}

function addCensus(program: Command): void {
  const positionsOnly = new Option(
    '--positions-only',
    'count only the total number of positions, which reaches much larger boards under gravity',
  );
  const command = addCommand(program, 'census')
    .description('count positions, wins, draws and games, ply by ply')
    .option('--max-ply <n>', 'stop after this many marks', parseWholeNumber)
    .option('--up-to-symmetry', 'count classes of positions, and games as paths through them')
    .addOption(positionsOnly.conflicts(['maxPly', 'upToSymmetry']))
    .option('--json', 'print one JSON object, with the counts as strings');
  addRuleFlags(command);
  command.action(showCensus);
}

function addEngine(program: Command): void {
  addCommand(program, 'engine')
    .description("play Gomoku, Renju or Caro under a manager that speaks Gomocup's protocol")
    .action(runEngine);
}

/** A complaint about usage may quote an argument, which must stay text. */
function writeUsageError(text: string, write: (text: string) => void): void {
  write(text.split('\n').map(printable).join('\n'));
}

function createProgram(): Command {
  const firstExamples = Object.values(EXAMPLES).map(([first]) => first);
  const program = new Command('kinarow')
    .description(
      'Could this tic-tac-toe, Gomoku, Connect Four or other k-in-a-row board come from a legal game?',
    )
    .version(VERSION)
    .addHelpText('after', examplesHelp(firstExamples))
    .showHelpAfterError('(add --help for usage)')
    .configureOutput({ outputError: writeUsageError })
    .exitOverride();
  addCheck(program);
  addClean(program);
  addConvert(program);
  addExplain(program);
  addSolve(program);
  addReview(program);
  addGenerate(program);
  addLines(program);
  addCensus(program);
  addEngine(program);
  return program;
}

/** Says why a command ended early, and gives its exit status. */
function reportError(error: unknown): number {
  // Commander has had its say. It also throws after --help and --version.
  if (error instanceof CommanderError) return error.exitCode === 0 ? SUCCESS : TROUBLE;
  if (error instanceof KinarowError) say(`kinarow: ${wordedForFlags(error)}`);
  else if (error instanceof Refusal) say(`kinarow: ${error.message}`);
  // Node's own status for a crash is 1, which would pass for a verdict.
  else console.error(error);
  return TROUBLE;
}

export async function runProgram(args: readonly string[]): Promise<void> {
  endOnFailedWrite();
  try {
    await createProgram().parseAsync(shielded(args), { from: 'user' });
  } catch (error) {
    process.exitCode = reportError(error);
  }
  clearProgress();
}
