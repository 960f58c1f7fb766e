import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The program that a variable names, or else the first of these on PATH. */
export function findBrowser(variable: string, names: string[]): string {
  const path =
    process.env[variable] ??
    process.env.PATH.split(delimiter)
      .flatMap((folder) => names.map((name) => join(folder, name)))
      .find(existsSync);
  if (!path) throw new Error(`these tests need ${names[0]}: put it on PATH, or name it in ${variable}`);
  return path;
}
