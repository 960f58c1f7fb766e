import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as kinarow from 'kinarow';
import { inject } from 'vitest';
import { runCases } from './cases.js';

export const project = inject('project');

/** Writes a file into the project that has the packed package, and returns its path. */
export function put(name, content) {
  const path = join(project, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

const { checks } = runCases(kinarow);

export const passedOn = (backend) => ({ backend, checks, failures: [] });

const BOARDS = '120010002 111220000';

export const SAMPLE = { oneMember: BOARDS, twoMembers: BOARDS };
