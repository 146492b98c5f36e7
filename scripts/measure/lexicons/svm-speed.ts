import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { renderTable } from '../../../src/cli/table.ts';
import { pick } from '../../../src/learn/folds.ts';
import { predict } from '../../../src/learn/linear.ts';
import { type SparseMatrix, takeRows } from '../../../src/learn/sparse.ts';
import { fitSvm } from '../../../src/learn/svm.ts';
import { holdersOf, tabulate, unitRows } from '../../../src/learn/terms.ts';
import { Counts, plainIdf } from '../../../src/reviews/counts.ts';
import { foldsByItem, gradesOf } from '../../../src/reviews/tuning.ts';
import { shippedPath } from '../../../src/shipped.ts';
import { russianReviews } from '../../reviews.ts';
import { scratchFolder } from '../../scratch.ts';

type Part = { matrix: SparseMatrix; labels: number[] };
type Run = { seconds: number; accuracy: number };

const [COST, REPEATS] = [1, 3];

/** Our SVM and scikit-learn's `LinearSVC`, with its defaults, on one TFIDF matrix. `python` must have it. */
export async function measureSvmSpeed(python = process.env.PYTHON ?? 'python3'): Promise<void> {
  const rows = [];
  for (const corpus of ['ru.films', 'ru.books']) {
    const reviews = await russianReviews(corpus);
    const { matrix } = tabulate(reviews, ({ sentences }) => new Counts([sentences]).frequencies, 2);
    const tfidf = unitRows(
      matrix,
      holdersOf(matrix).map((holders) => plainIdf(holders, matrix.rows)),
    );
    const [fold] = foldsByItem(reviews, 5);
    const [train, test] = [fold.train, fold.test].map((rows) => ({
      matrix: takeRows(tfidf, rows),
      labels: pick(gradesOf(reviews), rows),
    }));
    const runs = [ours(train, test), theirs(train, test, python)];
    const figures = runs.flatMap(({ seconds, accuracy }) => [
      seconds.toFixed(2),
      (100 * accuracy).toFixed(2),
    ]);
    rows.push([corpus, `${train.matrix.rows} × ${matrix.columns}`, ...figures]);
  }
  console.log(
    renderTable(['SVM', 'matrix', 'CPU seconds', 'accuracy', "LinearSVC's seconds", 'accuracy'], rows),
  );
}

function ours(train: Part, test: Part): Run {
  const runs = Array.from({ length: REPEATS }, () => {
    const before = process.cpuUsage();
    const model = fitSvm(train.matrix, train.labels, { cost: COST });
    const { user, system } = process.cpuUsage(before);
    const hits = predict(model, test.matrix).filter((label, row) => label === test.labels[row]);
    return { seconds: (user + system) / 1e6, accuracy: hits.length / test.labels.length };
  });
  return runs.sort((a, b) => a.seconds - b.seconds)[0];
}

function theirs(train: Part, test: Part, python: string): Run {
  const folder = scratchFolder();
  for (const [part, { matrix, labels }] of Object.entries({ train, test })) {
    const { starts, indices, values } = matrix;
    for (const [name, array] of Object.entries({
      starts,
      indices,
      values,
      labels: Int32Array.from(labels),
    })) {
      writeFileSync(join(folder, `${part}.${name}`), array);
    }
  }
  const script = shippedPath('scripts/measure/lexicons/svm-speed.py');
  const given = [script, folder, train.matrix.columns, COST, REPEATS].map(String);
  return JSON.parse(execFileSync(python, given, { encoding: 'utf8' }));
}
