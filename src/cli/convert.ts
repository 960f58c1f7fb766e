// kinarow convert: the steps of `check`, with each record then written in another format.
import type { GameRecord } from '../formats/record.js';
import { psqResult, psqText } from '../formats/write/psq.js';
import { sgfText } from '../formats/write/sgf.js';
import { sameNumbers, shapeName } from '../geometry/shape.js';
import type { Board } from '../index.js';
import { conflict } from '../options.js';
import { plural } from '../text.js';
import { BOARD_WRITERS, type BoardFormat, type BoardWriter, verdictNameOf } from './board-writers.js';
import type { FileFlags } from './flags/file-flags.js';
import type { ShapedRules } from './flags/rule-flags.js';
import { writeResults } from './output.js';
import { attempt, Refusal } from './refusal.js';
import { SOME_IMPOSSIBLE, SUCCESS, TROUBLE } from './status.js';
import { playThrough, type Ruling } from './steps/judge.js';
import { oneByOne, type SingleOutcome } from './steps/one-by-one.js';
import { Pipeline } from './steps/pipeline.js';
import { placeOf, type ReadableRecord } from './steps/read.js';
import { print, say, showProgress } from './terminal.js';
import { infoForSgf, transcriptOfRecord } from './transcripts.js';
import { grouped } from './typeset.js';

type Target = 'sgf' | 'psq' | BoardFormat;

export const TARGETS = ['sgf', 'psq', ...Object.keys(BOARD_WRITERS)] as Target[];

export interface ConvertFlags extends FileFlags {
  to?: Target;
  output?: string;
}

function targetOf({ to, output = '' }: ConvertFlags): Target {
  const extension = /\.(\w+)$/.exec(output.replace(/\.gz$/, ''))?.[1].toLowerCase();
  const target = to ?? TARGETS.find((name) => name === (extension === 'txt' ? 'lines' : extension));
  if (target) return target;
  throw new Refusal(
    `say what to write, with --to ${TARGETS.join(', ')}, or with an output such as -o games.sgf`,
  );
}

class Converter {
  converted = 0;
  leftOut = 0;
  /** The games that lost a comment, an event, a date or a result, for which psq has no place. */
  shortened = 0;
  status = SUCCESS;
  private readonly writers = new WeakMap<ShapedRules, BoardWriter>();
  /** That of the boards under the header, once one is written. */
  private shape: ShapedRules['shape'] | undefined;

  constructor(private readonly target: Target) {}

  /** The text of a record. It is empty for one that is reported instead. */
  textOf(name: string, outcome: SingleOutcome): string {
    if (outcome.kind === 'warning') {
      say(outcome.text);
      if (outcome.isFatal) this.status = TROUBLE;
      return '';
    }
    const place = placeOf(name, outcome.record.line);
    const { result } = outcome;
    if ('error' in result) return this.leaveOut(place, result.error, TROUBLE);
    if (result.verdict === 'illegal-move') return this.leaveOut(place, `${result.message}`, SOME_IMPOSSIBLE);
    if (outcome.kind !== 'record') return '';
    const written = attempt(() => ({ text: this.write(outcome.record, outcome.group.rules, result) }));
    if ('error' in written) return this.leaveOut(place, written.error, TROUBLE);
    this.converted++;
    return written.text;
  }

  private leaveOut(place: string, why: string, status: number): string {
    say(`${place}: ${why}`);
    this.leftOut++;
    this.status = Math.max(this.status, status);
    return '';
  }

  private write(record: ReadableRecord, rules: ShapedRules, { verdict }: Ruling): string {
    if (this.target === 'psq') return this.asPsq(record, rules);
    if (this.target !== 'sgf') return this.asBoard(this.target, record, rules);
    return sgfText({ ...transcriptOfRecord(record, rules), info: infoForSgf(record, verdict) });
  }

  private asPsq(record: ReadableRecord, rules: ShapedRules): string {
    const transcript = transcriptOfRecord(record, rules);
    const { black, white, result = '', event, date } = transcript.info;
    const text = psqText({ ...transcript, info: { black, white, result: psqResult(result) }, comments: [] });
    if (event || date || (result && !psqResult(result)) || transcript.comments.some(Boolean))
      this.shortened++;
    return text;
  }

  /** A game is written as its last position. */
  private asBoard(format: BoardFormat, record: ReadableRecord, chosen: ShapedRules): string {
    const { board, rules } =
      'board' in record ? { board: record.board, rules: chosen } : endOfGame(record, chosen);
    const writer = this.writers.get(rules) ?? BOARD_WRITERS[format](rules);
    this.writers.set(rules, writer);
    const line = `${writer.line(board)}\n`;
    if (writer.header === undefined) return line;
    if (this.shape && !sameNumbers(this.shape, board.shape))
      throw conflict(
        'format',
        `this board is ${shapeName(board.shape)}, but the table is of ${shapeName(this.shape)} boards`,
      );
    const isFirst = !this.shape;
    this.shape = board.shape;
    return isFirst ? `${writer.header}\n${line}` : line;
  }
}

function endOfGame(record: GameRecord, chosen: ShapedRules): { board: Board; rules: ShapedRules } {
  const { game } = playThrough(record, chosen);
  const { toMove: _, ...rules } = game.rules;
  if (verdictNameOf(game.board, rules) === game.verdict) return { board: game.board, rules };
  throw conflict('format', 'the game was set up or has a pass, which its last position alone cannot show');
}

async function* convertedTexts(
  inputs: readonly string[],
  pipeline: Pipeline,
  converter: Converter,
): AsyncGenerator<string> {
  for await (const part of pipeline.run(inputs)) {
    let text = '';
    for (const outcome of oneByOne(part.outcomes)) text += converter.textOf(part.name, outcome);
    yield text;
    showProgress(part.fraction, () => `${grouped(converter.converted)} records`);
  }
}

/** Gives the exit status. */
export async function convert(inputs: readonly string[], flags: ConvertFlags): Promise<number> {
  const converter = new Converter(targetOf(flags));
  const pipeline = new Pipeline(flags);
  const texts = convertedTexts(inputs, pipeline, converter);
  let problem: string | undefined;
  if (flags.output === undefined) for await (const text of texts) await print(text);
  else problem = await writeResults(flags.output, inputs, texts, () => converter.status === SUCCESS);

  const { converted, leftOut, shortened, status } = converter;
  for (const line of [...pipeline.readingLines(), ...pipeline.rulesLines()]) say(line);
  if (shortened > 0)
    say(`psq has no place for the comments, event, date or result of ${plural(shortened, 'game')}`);
  say(`${plural(converted + leftOut, 'record')}: ${converted} converted, ${leftOut} left out`);
  for (const hint of await pipeline.hintLines()) say(hint);
  if (problem) throw new Refusal(problem);
  return status;
}
