import { stat } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { isDeepStrictEqual } from 'node:util';
import type { Analyzer } from '../analyzer/analyzer.ts';
import { mergeOptions } from '../analyzer/input.ts';
import type { ScoringOptions } from '../analyzer/types.ts';
import { checksumOf } from '../checksum.ts';
import { STANDARD_INPUT } from '../documents/text.ts';
import { type InputRecord, MANIFEST_FORMAT, type RunManifest } from '../results/manifest.ts';
import type { Work } from './work.ts';

/** All that a run's rows depend on: the part of its manifest that is known before it starts. */
export type Plan = Omit<RunManifest, 'inputs' | 'output' | 'errors' | 'firstErrors'> & {
  inputs: Array<Pick<InputRecord, 'name' | 'bytes' | 'sha256'>>;
};

export async function planOf(analyzer: Analyzer, work: Work, scoring: ScoringOptions): Promise<Plan> {
  const { version, model, rules, codebook } = analyzer.info;
  const onnxruntime: string = createRequire(import.meta.url)('onnxruntime-node/package.json').version;
  const defaults: ScoringOptions = { method: 'ensemble', terms: 'list', offsets: 'utf16' };
  const inputs: Plan['inputs'] = [];
  for (const { name, bytes, path, ignored } of work.files)
    if (!ignored) inputs.push({ name, bytes, sha256: await hashOf(path) });
  const plan: Plan = {
    format: MANIFEST_FORMAT,
    command: work.command,
    versions: { hustings: version, node: process.versions.node, onnxruntime },
    options: { ...mergeOptions(defaults, analyzer.defaults, scoring), ...work.options },
    model,
    rules,
    codebook: { hash: codebook.hash, ...analyzer.codebook },
    metadata: work.metadata && { name: work.metadata.path, sha256: await hashOf(work.metadata.path) },
    inputs,
  };
  // As it will be read back, with no undefined fields.
  return JSON.parse(JSON.stringify(plan));
}

/** A pipe can be read only once, so it has no hash. */
async function hashOf(path: string): Promise<string | null> {
  try {
    return path !== STANDARD_INPUT && (await stat(path)).isFile() ? await checksumOf(path) : null;
  } catch {
    return null;
  }
}

/** The first thing that makes a run `now` another one than that `before`, in words. */
export function differenceBetween(before: Plan | undefined, now: Plan): string | undefined {
  if (before?.format !== now.format) return 'its plan cannot be read';
  const parts: Array<[string, (plan: Plan) => unknown]> = [
    ['the command is another', ({ command }) => command],
    ['the model has changed', ({ model }) => model.hash],
    ['the rules have changed', ({ rules }) => rules.hash],
    ['the codebook has changed', ({ codebook }) => codebook.hash],
    ['the metadata has changed', ({ metadata }) => metadata?.sha256],
    ...Object.keys({ ...before.options, ...now.options }).map((name): (typeof parts)[number] => [
      `the option ${name} has changed`,
      ({ options }) => options[name],
    ]),
  ];
  const changed = parts.find(([, partOf]) => !isDeepStrictEqual(partOf(before), partOf(now)));
  if (changed) return changed[0];

  const hashes = new Map(before.inputs.map(({ name, sha256 }) => [name, sha256]));
  for (const { name, sha256 } of now.inputs) {
    if (hashes.get(name) !== sha256)
      return `the input ${name} ${hashes.has(name) ? 'has changed' : 'is new'}`;
    hashes.delete(name);
  }
  if (hashes.size > 0) return `the input ${[...hashes.keys()][0]} is gone`;
  return now.inputs.some(({ name }, at) => name !== before.inputs[at].name)
    ? 'the inputs are in another order'
    : undefined;
}
