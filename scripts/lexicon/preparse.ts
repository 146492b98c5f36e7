/** Writes `rules/preparsed.jsonl`. Run it after a change to the shipped rules or word sets. */
import { writeFileSync } from 'node:fs';
import { parse } from 'yaml';
import { hashOfText, PREPARSED } from '../../src/rules/preparsed.ts';
import { parseRuleFile } from '../../src/rules/rule-file.ts';
import { shippedSources } from '../../src/rules/sources.ts';

const lines = shippedSources()
  .filter(({ file }) => file.endsWith('.yaml'))
  .map((source) => {
    // Read as a user's file, it is checked against the schema.
    parseRuleFile({ ...source, shipped: false });
    return `${JSON.stringify([hashOfText(source.text), parse(source.text)])}\n`;
  });
writeFileSync(PREPARSED, lines.join(''));
