// A Worker that judges boards. POST { board, rules? } or { before, after, rules? } as JSON.
import {
  type Board,
  type BoardInput,
  checkMove,
  inspect,
  KinarowError,
  parseBoard,
  presets,
  type Rules,
} from 'kinarow';

const MOST_BODY_BYTES = 16_384;
const MOST_CELLS = 1024;
/** A few tens of milliseconds at worst. Positions from real games need far less. */
const BUDGET = 200_000;

class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Counts the bytes as they come, since Content-Length may be missing. */
async function readJson(request: Request): Promise<Record<string, unknown>> {
  const decoder = new TextDecoder();
  let [text, bytes] = ['', 0];
  for await (const chunk of request.body ?? []) {
    bytes += chunk.length;
    if (bytes > MOST_BODY_BYTES) throw new Refusal(413, `the body is larger than ${MOST_BODY_BYTES} bytes`);
    text += decoder.decode(chunk, { stream: true });
  }
  let body: unknown;
  try {
    body = JSON.parse(text + decoder.decode());
  } catch {
    throw new Refusal(400, 'the body is not valid JSON');
  }
  if (!isObject(body)) throw new Refusal(400, 'the body must be a JSON object');
  return body;
}

function checkSize(shape: unknown): void {
  const cells = Array.isArray(shape) && shape.every(Number.isInteger) ? shape.reduce((a, b) => a * b, 1) : 0;
  if (cells > MOST_CELLS) throw new Refusal(413, `a board may have at most ${MOST_CELLS} cells`);
}

/** The name of a preset, or rules. The library checks their values. */
function readRules(given: unknown = {}): Rules {
  const rules =
    typeof given === 'string' && Object.hasOwn(presets, given)
      ? presets[given as keyof typeof presets]
      : given;
  if (!isObject(rules))
    throw new Refusal(400, `rules must be an object or one of ${Object.keys(presets).join(', ')}`);
  if ('budget' in rules) throw new Refusal(400, 'the server sets the budget');
  checkSize(rules.shape);
  return { ...rules, budget: BUDGET };
}

function readBoard(given: unknown, { shape }: Rules): Board {
  const board = parseBoard(given as BoardInput, { shape });
  checkSize(board.shape);
  return board;
}

async function answer(request: Request): Promise<object> {
  if (request.method !== 'POST') throw new Refusal(405, 'POST { board } or { before, after } as JSON');
  const { rules: given, ...boards } = await readJson(request);
  const rules = readRules(given);
  const keys = Object.keys(boards).sort().join();
  if (keys === 'board') return inspect(readBoard(boards.board, rules), rules);
  if (keys === 'after,before')
    return checkMove(readBoard(boards.before, rules), readBoard(boards.after, rules), rules);
  throw new Refusal(400, 'send board, or before and after, and nothing else but rules');
}

export default {
  async fetch(request: Request): Promise<Response> {
    try {
      return Response.json(await answer(request));
    } catch (error) {
      if (error instanceof Refusal)
        return Response.json({ error: error.message }, { status: error.status, headers: { Allow: 'POST' } });
      if (!(error instanceof KinarowError)) throw error;
      const message =
        error.code === 'limit' ? 'this board takes more work than the server allows' : error.message;
      return Response.json({ error: message }, { status: error.code === 'limit' ? 422 : 400 });
    }
  },
};
