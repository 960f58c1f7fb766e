/** Why a call was refused. */
export type ErrorCode = 'bad-board' | 'bad-rules' | 'limit' | 'no-wasm';

/** Thrown for input that is not a board or not rules, and at a limit. An impossible board is an answer, not an error. */
export class KinarowError extends Error {
  override readonly name = 'KinarowError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}
