import { expose } from 'comlink';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { runTask } from '../../../web/src/platform/worker-pool/pool.js';
import { UserError } from '../../../web/src/shared/errors.js';

const { startWorker } = vi.hoisted(() => ({ startWorker: vi.fn() }));
vi.mock('#worker-host', () => ({ coreCount: 2, startWorker }));

/** A worker that serves `task`. Without a task it never responds, like one that did not start. */
function createFakeWorker(task) {
  const { port1, port2 } = new MessageChannel();
  if (task) expose(task, port2);
  return { endpoint: port1, terminate: vi.fn(() => port1.close()) };
}

const getWorkers = () => startWorker.mock.results.map(({ value }) => value);

function expectTerminatedWorkers(count) {
  expect(getWorkers()).toHaveLength(count);
  for (const { terminate } of getWorkers()) expect(terminate).toHaveBeenCalledOnce();
}

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => {
  vi.useRealTimers();
  startWorker.mockReset();
});

test('a worker that does not start is terminated and replaced', async () => {
  startWorker
    .mockImplementationOnce(() => createFakeWorker())
    .mockImplementationOnce(() => createFakeWorker((_, input) => input * 2));
  const result = runTask('double', 21);
  await vi.advanceTimersByTimeAsync(5_000);
  expect(await result).toBe(42);
  expectTerminatedWorkers(2);
  expect(vi.getTimerCount()).toBe(0);
});

test('a task fails after three workers do not start', async () => {
  startWorker.mockImplementation(() => createFakeWorker());
  const assertion = expect(runTask('task')).rejects.toThrow(/did not start in 3 attempts/);
  await vi.runAllTimersAsync();
  await assertion;
  expectTerminatedWorkers(3);
});

test('the start-up timeout does not apply to a running task', async () => {
  const [started, finished] = [Promise.withResolvers(), Promise.withResolvers()];
  startWorker.mockImplementation(() =>
    createFakeWorker(() => {
      started.resolve();
      return finished.promise;
    }),
  );
  const result = runTask('task');
  await started.promise;
  await vi.advanceTimersByTimeAsync(3_600_000);
  finished.resolve('done');
  expect(await result).toBe('done');
  expectTerminatedWorkers(1);
});

test('an error event from a worker fails the task without a restart', async () => {
  startWorker.mockImplementation((onError) => {
    queueMicrotask(() => onError(new Error('script not found')));
    return createFakeWorker();
  });
  await expect(runTask('task')).rejects.toThrow('script not found');
  await vi.runAllTimersAsync();
  expectTerminatedWorkers(1);
});

test('a UserError keeps its class across the worker boundary', async () => {
  startWorker.mockImplementation(() => createFakeWorker(() => Promise.reject(new UserError('x'))));
  await expect(runTask('task')).rejects.toBeInstanceOf(UserError);
});

test('at most one worker runs per core, and an abort rejects running and queued tasks', async () => {
  startWorker.mockImplementation(() => createFakeWorker());
  const [running, queued] = [new AbortController(), new AbortController()];
  const results = [running, running, queued].map(({ signal }) =>
    runTask('task', null, { signal }).catch(({ name }) => name),
  );
  await vi.advanceTimersByTimeAsync(0);
  expect(getWorkers()).toHaveLength(2);

  queued.abort();
  expect(await results[2]).toBe('AbortError');
  running.abort();
  expect(await Promise.all(results)).toEqual(Array(3).fill('AbortError'));
  await vi.runAllTimersAsync();
  expectTerminatedWorkers(2);
});
