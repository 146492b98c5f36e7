/** The entry point of an inference process. */
import { failure, failureOf } from '../analyzer/failure.ts';
import { messageOf } from '../errors.ts';
import { Scorer } from '../scorer/scorer.ts';
import type { Outcome, Task } from '../scorer/task.ts';
import type { FromChild, ToChild } from './messages.ts';

let scorer: Scorer;

async function answer(message: ToChild): Promise<FromChild> {
  if ('tasks' in message) return { batch: message.batch, outcomes: await run(message.tasks) };
  scorer = await Scorer.create(message.setup);
  return { loaded: scorer.loaded };
}

/** A batch that throws is tried again row by row, so that only the row at fault fails. */
async function run(tasks: Task[]): Promise<Outcome[]> {
  try {
    return await scorer.run(tasks);
  } catch (error) {
    if (tasks.length === 1)
      return [failure('inference_failed', `The row could not be scored: ${messageOf(error)}`)];
    return (await Promise.all(tasks.map((task) => run([task])))).flat();
  }
}

process.on('message', async (message: ToChild) => {
  process.send?.(
    await answer(message).catch(failureOf),
    undefined,
    undefined,
    (error) => error && process.exit(),
  );
});
process.on('disconnect', () => process.exit());
// A signal to the whole process group is the parent's to handle: it may want the work in flight finished.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
