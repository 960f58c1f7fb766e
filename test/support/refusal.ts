import { KinarowError } from 'kinarow';
import { expect } from 'vitest';

export function expectRefusal(call, code, message) {
  expect(call).toThrow(KinarowError);
  expect(call).toThrow(expect.objectContaining({ code }));
  expect(call).toThrow(message);
}

/** The `KinarowError` that a call throws. */
export function refusal(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(KinarowError);
    return error;
  }
  return expect.unreachable('the call was not refused');
}
