// Solves each board that it is sent, and answers with the plies that are left to play.
import { parentPort } from 'node:worker_threads';
import { presets } from 'kinarow';
// This entry has no book to look the answer up in.
import { solve } from 'kinarow/solve/light';

parentPort.on('message', (cells) => parentPort.postMessage(solve(cells, presets.connectFour).plies));
