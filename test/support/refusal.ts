import { KinarowError } from 'kinarow';
import { expect } from 'vitest';

export function expectRefusal(call, code, message) {
  expect(call).toThrow(KinarowError);
  expect(call).toThrow(expect.objectContaining({ code }));
  expect(call).toThrow(message);
}
