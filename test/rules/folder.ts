import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { stringify } from 'yaml';
import { loadRules, type Rulebook } from '../../src/rules/index.ts';

/** A folder with the given files, removed when the test ends. */
export function folderOf(files: Record<string, string | Buffer>): string {
  const folder = mkdtempSync(join(tmpdir(), 'правила '));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** A rule file's text. Each rule gets whatever keys it needs and does not give. */
export function ruleFile(...rules: object[]): string {
  const examples = [
    { text: 'A [road].', expect: 'negative' },
    { text: 'A [farm].', expect: 'no-match' },
  ];
  // biome-ignore lint/suspicious/noThenProperty: a key of the rule language
  const base = { id: 'mine', says: 'Because.', match: {}, then: { polarity: 'negative' }, examples };
  return stringify(
    rules.map((rule) => ({ ...base, ...rule })),
    { aliasDuplicateObjects: false },
  );
}

export function withRules(...rules: object[]): Rulebook {
  return loadRules(folderOf({ 'mine.yaml': ruleFile(...rules) }));
}
