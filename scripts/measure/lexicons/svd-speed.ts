import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { renderTable } from '../../../src/cli/table.ts';
import type { SparseMatrix } from '../../../src/learn/sparse.ts';
import { truncatedSvd } from '../../../src/learn/svd.ts';
import { passageMatrix, rankFor } from '../../../src/lexicon/lsa.ts';
import { surveyCorpus, vocabularyOf } from '../../../src/lexicon/survey.ts';
import { shippedPath } from '../../../src/shipped.ts';
import { scratchFolder } from '../../scratch.ts';
import { rawCorpus } from './induction.ts';

type Run = { seconds: number; values: number[] };

/** The middle one of the lengths that induction uses. */
const PASSAGE_WORDS = 32;
const REPEATS = 3;

/** Our SVD and scikit-learn's, each on one thread and in single precision. `python` must have scikit-learn. */
export async function measureSvdSpeed(python = process.env.PYTHON ?? 'python3'): Promise<void> {
  const rows = [];
  for (const language of ['hr', 'en', 'ru']) {
    const { paths, ...options } = rawCorpus(language);
    const { index } = await surveyCorpus(paths, options);
    const [matrix, rank] = [passageMatrix(index, vocabularyOf(index), PASSAGE_WORDS), rankFor(index)];
    const [own, peer] = [ours(matrix, rank), theirs(matrix, rank, python)];
    const gap = Math.max(...peer.values.map((value, at) => Math.abs(own.values[at] / value - 1)));
    const figures = [own.seconds, peer.seconds, 100 * gap].map((value) => value.toFixed(2));
    rows.push([language, `${matrix.rows} × ${matrix.columns}`, rank, ...figures]);
  }
  console.log(
    renderTable(['SVD', 'matrix', 'rank', 'CPU seconds', "TruncatedSVD's", 'widest gap in values, %'], rows),
  );
}

function ours(matrix: SparseMatrix, rank: number): Run {
  const runs = Array.from({ length: REPEATS }, () => {
    const before = process.cpuUsage();
    const { values } = truncatedSvd(matrix, rank);
    const { user, system } = process.cpuUsage(before);
    return { seconds: (user + system) / 1e6, values };
  });
  return runs.sort((a, b) => a.seconds - b.seconds)[0];
}

function theirs({ starts, indices, values, columns }: SparseMatrix, rank: number, python: string): Run {
  const folder = scratchFolder();
  for (const [name, array] of Object.entries({ starts, indices, values }))
    writeFileSync(join(folder, name), array);
  const given = [shippedPath('scripts/measure/lexicons/svd-speed.py'), folder, columns, rank, REPEATS].map(
    String,
  );
  const env = { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' };
  return JSON.parse(execFileSync(python, given, { encoding: 'utf8', env }));
}
