import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect } from 'vitest';
import { createAnalyzer } from '../../src/index.ts';
import { shippedPath } from '../../src/shipped.ts';

export const COMMAND = shippedPath('dist/cli/main.js');

/** An analyzer for the enclosing suite, on the shipped model. */
export function useAnalyzer(options = () => ({})) {
  let analyzer;
  beforeAll(async () => {
    analyzer = await createAnalyzer({ threads: 2, ...options() });
  });
  afterAll(() => analyzer?.close());
  return () => analyzer;
}

/** Gives a function that names a file in a temporary folder, and writes it if given content. */
export function useFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'hustings тест '));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (name, content) => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    if (content !== undefined) writeFileSync(path, content);
    return path;
  };
}

export async function hustings(args, input = '') {
  const child = spawn(process.execPath, [COMMAND, ...args]);
  child.stdin.on('error', () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return {
    stdout,
    stderr,
    status,
    rows: () =>
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
  };
}

export function expectSameVerdict(actual, expected) {
  expect([actual.label, actual.frame, actual.decidedBy]).toEqual([
    expected.label,
    expected.frame,
    expected.decidedBy,
  ]);
  expect(actual.mention).toBeCloseTo(expected.mention, 3);
  for (const [label, share] of Object.entries(expected.probabilities ?? {})) {
    expect(actual.probabilities[label]).toBeCloseTo(share, 3);
  }
}

export async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}
