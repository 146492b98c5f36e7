import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Analyzer } from '../analyzer/analyzer.ts';
import type { Result } from '../analyzer/types.ts';
import { JOB_STATUSES } from '../jobs/job.ts';
import type { Jobs } from '../jobs/jobs.ts';
import type { Admission } from './admission.ts';

/** No label holds anything that a user sent. */
export class Metrics {
  readonly registry = new Registry();
  readonly #requests = new Histogram({
    name: 'hustings_request_duration_seconds',
    help: 'Time to answer a request.',
    labelNames: ['route', 'status'],
    buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30, 120],
    registers: [this.registry],
  });
  readonly #results = new Counter({
    name: 'hustings_results_total',
    help: 'Results, by label or error code.',
    labelNames: ['outcome'],
    registers: [this.registry],
  });

  constructor(analyzer: Analyzer, admission: Admission, jobs: Jobs) {
    const registers = [this.registry];
    const gauge = (name: string, help: string, read: () => number): void => {
      const metric: Gauge = new Gauge({ name, help, registers, collect: () => metric.set(read()) });
    };
    const counter = (name: string, help: string, read: () => number): void => {
      const collect = (): void => {
        metric.reset();
        metric.inc(read());
      };
      const metric: Counter = new Counter({ name, help, registers, collect });
    };
    gauge('hustings_held_tokens', 'Estimated tokens of the requests in flight.', () => admission.held);
    gauge(
      'hustings_inference_processes',
      'Inference processes that are ready.',
      () => analyzer.status.processes,
    );
    counter(
      'hustings_inference_crashes_total',
      'Inference processes that died.',
      () => analyzer.status.crashes,
    );
    counter('hustings_batches_total', 'Batches sent to inference processes.', () => analyzer.status.batches);
    gauge('hustings_jobs_disk_bytes', 'The disk that jobs take.', () => jobs.diskBytes);
    new Gauge({
      name: 'hustings_jobs',
      help: 'Jobs in the data folder, by status.',
      labelNames: ['status'],
      registers,
      collect() {
        const all = jobs.list();
        for (const status of JOB_STATUSES)
          this.set({ status }, all.filter((job) => job.status === status).length);
      },
    });
    collectDefaultMetrics({ register: this.registry });
  }

  countRequest(route: string, status: number, seconds: number): void {
    this.#requests.observe({ route, status }, seconds);
  }

  countResult({ error, label }: Result): void {
    this.#results.inc({ outcome: error?.code ?? label });
  }
}
