/** Why a call was refused. */
export type ErrorCode = 'bad-board' | 'bad-rules' | 'limit' | 'no-wasm';

/** A finer cause than `ErrorCode`. Later releases may add more. */
export type ErrorReason =
  | 'malformed'
  | 'unknown-mark'
  | 'mixed-marks'
  | 'wrong-shape'
  | 'needs-shape'
  | 'bad-move'
  | 'unreachable'
  | 'bad-option'
  | 'unknown-option'
  | 'missing-option'
  | 'option-conflict'
  | 'mover-open'
  | 'too-large'
  | 'budget'
  | 'out-of-reach'
  | 'no-memory'
  | 'no-wasm';

export interface ErrorFacts {
  reason?: ErrorReason;
  cell?: number[];
  option?: string;
  most?: number;
  /** What to do about it, in the API's terms. It ends the message. */
  advice?: string;
  cause?: unknown;
}

const USUAL_REASONS: Record<ErrorCode, ErrorReason> = {
  'bad-board': 'malformed',
  'bad-rules': 'bad-option',
  limit: 'too-large',
  'no-wasm': 'no-wasm',
};

/** Thrown for input that is not a board or not rules, and at a limit. An impossible board is an answer, not an error. */
export class KinarowError extends Error {
  override readonly name = 'KinarowError';
  readonly code: ErrorCode;
  readonly reason: ErrorReason;
  /** The message without its advice, for a program that gives its own. */
  readonly summary: string;
  /** The cell at fault. */
  readonly cell: number[] | undefined;
  /** The key of the rules or options that is at fault, or that would help. */
  readonly option: string | undefined;
  /** At a limit, the largest value of `option` that works, if that is known. */
  readonly most: number | undefined;

  constructor(code: ErrorCode, summary: string, facts: ErrorFacts = {}) {
    super(facts.advice ? `${summary}; ${facts.advice}` : summary, facts);
    this.code = code;
    this.reason = facts.reason ?? USUAL_REASONS[code];
    this.summary = summary;
    this.cell = facts.cell;
    this.option = facts.option;
    this.most = facts.most;
  }
}
