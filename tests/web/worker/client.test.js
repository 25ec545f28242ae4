import { expose } from 'comlink';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { spawnWorker } from '../../../web/src/platform/spawn.js';
import { startEngine } from '../../../web/src/worker/client.js';

vi.mock('../../../web/src/platform/spawn.js');
vi.mock('../../../web/src/worker/main.js?worker&url', () => ({ default: 'main.js' }));

/** Makes `spawnWorker` return a fake worker once. Without `api`, the worker never starts. */
function queueWorker(api) {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  if (api) {
    expose(api, port2);
    port2.postMessage({ isReady: true });
  }
  const worker = Object.assign(port1, { terminate: vi.fn() });
  spawnWorker.mockReturnValueOnce(worker);
  return worker;
}

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => vi.useRealTimers());

test('a worker that never starts is replaced, and pending calls run once, in order', async () => {
  const calls = [];
  const stalledWorker = queueWorker();
  const worker = queueWorker({ record: (value) => calls.push(value) });
  const onFailure = vi.fn();
  const engine = startEngine({ onStatus() {}, onFailure });

  const results = Promise.all([engine.record('a'), engine.record('b')]);
  vi.advanceTimersToNextTimer();
  await results;
  expect(calls).toEqual(['a', 'b']);
  expect(stalledWorker.terminate).toHaveBeenCalled();

  vi.runAllTimers();
  expect(worker.terminate).not.toHaveBeenCalled();
  expect(onFailure).not.toHaveBeenCalled();
});

test('three start-up timeouts reject the call, and the next call starts a new worker', async () => {
  const stalledWorkers = [queueWorker(), queueWorker(), queueWorker()];
  const onFailure = vi.fn();
  const engine = startEngine({ onStatus() {}, onFailure });

  const result = engine.getValue();
  vi.runAllTimers();
  await expect(result).rejects.toThrow('could not start (no response in 3 attempts)');
  expect(onFailure).toHaveBeenCalledOnce();
  for (const { terminate } of stalledWorkers) expect(terminate).toHaveBeenCalledOnce();

  queueWorker({ getValue: () => 7 });
  expect(await engine.getValue()).toBe(7);
});
