import type { Failure } from '../analyzer/types.ts';
import type { Loaded, Outcome, ScorerSetup, Task } from '../scorer/task.ts';

export type ToChild = { setup: ScorerSetup } | { batch: number; tasks: Task[] };

export type FromChild = { loaded: Loaded } | Failure | { batch: number; outcomes: Outcome[] };
