#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, CommanderError, Option } from 'commander';
import { KinarowError } from '../index.js';
import { printable } from '../text.js';
import { census } from './census.js';
import { check } from './check.js';
import { type CleanFlags, clean } from './clean.js';
import { type ExplainFlags, explain } from './explain.js';
import { addFileFlags, addRuleFlags, type FileFlags, WRAPPED_SIDES, wholeNumberFlag } from './flags.js';
import { generate, OUTPUT_FORMATS, WRITABLE_VERDICTS } from './generate.js';
import { lines } from './lines.js';
import { loadSolver, valued } from './solve.js';
import { clearProgress, endQuietlyOnClosedPipe, Refusal, say, TROUBLE } from './terminal.js';
import { worded } from './wording.js';

// The kinarow command: its arguments, help and exit status.

const EXAMPLES = {
  check: [
    'kinarow check XOX/O.O/XOX',
    'kinarow check boards.csv games/*.sgf tournament.zip',
    'kinarow check selfplay.npz --game connect-four --field states --to-move X',
    'zcat positions.tsv.gz | kinarow check --game connect-four --first either --json',
  ],
  clean: ['kinarow clean boards.csv -o clean.csv --rejects rejects.csv --unique'],
  explain: [
    'kinarow explain XO./.X./..O',
    'kinarow explain boards.csv --line 17 --svg > board.svg',
    "kinarow explain 'XO?/.X./..?' --from X../.../...",
  ],
  solve: ['kinarow solve X../.O./...', 'kinarow solve games.txt --game connect-four --json'],
  generate: [
    'kinarow generate --game tic-tac-toe --up-to-symmetry',
    'kinarow generate --game connect-four --count 100 --verdict no-move-order --seed 1 --format jsonl',
  ],
  lines: [
    'kinarow lines --game qubic',
    'kinarow lines --shape 3x3x3 --faces --up-to-symmetry --svg > cube.svg',
  ],
  census: ['kinarow census --shape 4x4 --k 3', 'kinarow census --game connect-four --max-ply 8 --json'],
};

const EXIT_STATUS = `
Exit status:
  0  every record is reachable
  1  some record is not
  2  unreadable input, no records, an undecided record, or wrong usage`;

/** A board that starts with a dash would be taken for a flag. No argument can hold this character, so it hides one. */
const SHIELD = '\0';

function examples(list: readonly string[]): string {
  return `\nExamples:\n${list.map((example) => `  ${example}`).join('\n')}`;
}

/** Also keeps a bare --wrap from taking the board or file after it for its value. */
function guarded(argument: string, index: number, all: readonly string[]): string {
  if (argument === '--wrap' && !WRAPPED_SIDES.test(all[index + 1] ?? '')) return '--wrap=yes';
  return /^-[-xo./_ ?]{3,}$/i.test(argument) ? SHIELD + argument : argument;
}

function unshielded(argument: string): string {
  return argument.replace(SHIELD, '');
}

function inputsOf(given: readonly string[], command: Command): string[] {
  if (given.length === 0 && process.stdin.isTTY)
    command.error('error: give a board or a file, or pipe one in');
  return given.length === 0 ? ['-'] : given.map(unshielded);
}

const program = new Command('kinarow')
  .description(
    'Could this tic-tac-toe, Gomoku, Connect Four or other k-in-a-row board come from a legal game?',
  )
  .version(createRequire(import.meta.url)('../package.json').version)
  .addHelpText('after', examples(Object.values(EXAMPLES).map(([first]) => first)))
  .showHelpAfterError('(add --help for usage)')
  .configureOutput({ outputError: (text, write) => write(text.split('\n').map(printable).join('\n')) })
  .exitOverride();

function addCommand(name: keyof typeof EXAMPLES, description: string): Command {
  return program.command(name).description(description).addHelpText('after', examples(EXAMPLES[name]));
}

function addChecker(name: 'check' | 'solve', description: string): void {
  addCommand(name, description)
    .argument('[inputs...]', 'boards, files, folders, or - for standard input')
    .option('--json', 'print one JSON object for each record')
    .addHelpText('after', EXIT_STATUS)
    .action(async (given: string[], flags: FileFlags, command: Command) => {
      const appraise = name === 'solve' ? valued(await loadSolver()) : undefined;
      process.exitCode = await check(inputsOf(given, command), flags, appraise);
    });
}

addChecker('check', 'list the impossible and unreadable records, and count the verdicts');

addCommand('clean', 'copy the reachable records of a file, byte for byte, to another')
  .argument('<file>', 'a table, JSON Lines, one record a line, grids, npy or npz')
  .requiredOption('-o, --output <file>', 'where the reachable records go')
  .option('--rejects <file>', 'where the others go')
  .option('--unique', 'drop a position that came before')
  .option('--up-to-symmetry', 'drop its rotations and mirror images too')
  .option('--json', 'print the totals as one JSON object')
  .action((file: string, flags: CleanFlags) => clean(unshielded(file), flags));

addCommand('explain', 'draw one board, with a game that reaches it, or else the nearest legal boards')
  .argument('[input]', 'a board, in which ? is an unseen cell; a file; or - for standard input')
  .option('--from <board>', 'count only games through this earlier position, which may be a file', unshielded)
  .option('--max-changes <n>', 'how far to look for legal boards (default: 3)', wholeNumberFlag)
  .option('--line <n>', 'the record that starts on this line (default: the first)', wholeNumberFlag)
  .option('--json', 'print one JSON object')
  .addOption(new Option('--svg', 'print a picture').conflicts('json'))
  .addHelpText('after', EXIT_STATUS)
  .action(async (given: string | undefined, flags: ExplainFlags, command: Command) => {
    process.exitCode = await explain(inputsOf(given === undefined ? [] : [given], command)[0], flags);
  });

addChecker('solve', 'say who wins each record with perfect play, and give a best move');

addCommand('generate', 'print every reachable position, or random boards')
  .option('--count <n>', 'this many random boards, in place of all positions', wholeNumberFlag)
  .option('--ply <n>', 'only boards with this many marks', wholeNumberFlag)
  .addOption(new Option('--verdict <name>', 'only boards with this verdict').choices(WRITABLE_VERDICTS))
  .option('--seed <n>', 'the same seed gives the same random boards', wholeNumberFlag)
  .option('--up-to-symmetry', 'each board in its canonical form; of all positions, one of each class')
  .addOption(new Option('--format <name>', 'how to write them (default: lines)').choices(OUTPUT_FORMATS))
  .addOption(new Option('--json', 'the same as --format jsonl').conflicts('format'))
  .action(generate);

addCommand('lines', 'count, list or draw the winning lines of a shape')
  .option('--faces', 'on the six faces of a box, and not inside it')
  .option('--up-to-symmetry', 'one line of each class, for --json, --list and --svg')
  .option('--list', 'print the cells of each line')
  .option('--json', 'print JSON')
  .addOption(new Option('--svg', 'print a picture').conflicts(['json', 'list']))
  .action(lines);

addCommand('census', 'count positions, wins, draws and games, ply by ply')
  .option('--max-ply <n>', 'stop after this many marks', wholeNumberFlag)
  .option('--up-to-symmetry', 'count classes of positions, and games as paths through them')
  .addOption(new Option('--positions-only', 'count only the total').conflicts(['maxPly', 'upToSymmetry']))
  .option('--json', 'print one JSON object, with the counts as strings')
  .action(census);

for (const command of program.commands) addRuleFlags(command);
for (const command of program.commands) if (command.registeredArguments.length > 0) addFileFlags(command);

endQuietlyOnClosedPipe();
try {
  await program.parseAsync(process.argv.map(guarded));
} catch (error) {
  if (error instanceof KinarowError) say(`kinarow: ${worded(error)}`);
  else if (error instanceof Refusal) say(`kinarow: ${error.message}`);
  // Node's own status for a crash is 1, which would pass for a verdict.
  else if (!(error instanceof CommanderError)) console.error(error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : TROUBLE;
}
clearProgress();
