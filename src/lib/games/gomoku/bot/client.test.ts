import { expose } from 'comlink';
import { afterEach, expect, test, vi } from 'vitest';
import { emptyPosition } from '../engine/position';
import { EngineClient, SILENCE_LIMIT_MS, WorkerLost } from './client';

const EMPTY = emptyPosition(15, 'freestyle');
const never = () => new Promise(() => {});
const open = () => new AbortController().signal;

/** A client whose workers are message ports, each served by the next of `services`. */
function clientOf(...services) {
  const workers = [];
  const client = new EngineClient(() => {
    const { port1: worker, port2 } = new MessageChannel();
    const service = services[workers.length];
    if (service === 'broken') queueMicrotask(() => worker.dispatchEvent(new Event('error')));
    else expose({ prepare() {}, ...service }, port2);
    worker.terminate = vi.fn(() => worker.close());
    workers.push(worker);
    return worker;
  });
  return { client, workers };
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('one worker answers question after question', async () => {
  const { client, workers } = clientOf({ move: (_position, _level, seed) => seed });
  const asked = [1, 2].map((seed) => client.move(EMPTY, 'easy', seed, open()));
  expect(await Promise.all(asked)).toEqual([1, 2]);
  expect(workers).toHaveLength(1);
  client.dispose();
  expect(workers[0].terminate).toHaveBeenCalled();
});

test('cancelling ends the search, and the next question gets its own answer', async () => {
  const cancel = new AbortController();
  const stale = () => (cancel.abort(), 1);
  const { client, workers } = clientOf({ move: stale }, { move: () => 2 });
  const first = client.move(EMPTY, 'master', 0, cancel.signal);
  const second = client.move(EMPTY, 'master', 0, open());
  await expect(first).rejects.toMatchObject({ name: 'AbortError' });
  expect(await second).toBe(2);
  expect(workers[0].terminate).toHaveBeenCalled();
  client.dispose();
});

test('on an isolated page, cancelling raises a flag and keeps the worker', async () => {
  vi.stubGlobal('crossOriginIsolated', true);
  const cancel = new AbortController();
  let flag;
  const seen = [];
  const move = (_position, _level, seed) => {
    if (seed === 1) cancel.abort();
    seen.push(flag[0]);
    if (flag[0]) throw new Error('The search was stopped.');
    return seed;
  };
  const { client, workers } = clientOf({ watch: (shared) => void (flag = shared), move });
  const first = client.move(EMPTY, 'master', 1, cancel.signal);
  const second = client.move(EMPTY, 'master', 2, open());
  await expect(first).rejects.toMatchObject({ name: 'AbortError' });
  expect(await second).toBe(2);
  expect(seen).toEqual([1, 0]);
  expect(workers[0].terminate).not.toHaveBeenCalled();
  client.dispose();
});

test('a worker that cannot load the network is replaced too', async () => {
  const { client } = clientOf(
    { prepare: () => Promise.reject(new Error('Offline')) },
    { hint: () => 7 },
  );
  expect(await client.hint(EMPTY, open())).toBe(7);
  client.dispose();
});

test('a question withdrawn during its download holds up no other, and keeps the worker', async () => {
  const cancel = new AbortController();
  const prepare = (level) => (level ? undefined : (cancel.abort(), never()));
  const { client, workers } = clientOf({ prepare, move: () => 7 });
  await expect(client.hint(EMPTY, cancel.signal)).rejects.toMatchObject({ name: 'AbortError' });
  expect(await client.move(EMPTY, 'easy', 0, open())).toBe(7);
  expect(workers).toHaveLength(1);
  client.dispose();
});

test('a download may take longer than a search', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const prepare = () => void vi.advanceTimersByTime(3 * SILENCE_LIMIT_MS);
  const { client, workers } = clientOf({ prepare, move: () => 7 });
  expect(await client.move(EMPTY, 'master', 0, open())).toBe(7);
  expect(workers).toHaveLength(1);
  client.dispose();
});

test('disposing rejects the question under way and all later ones', async () => {
  const { client, workers } = clientOf({ hint: () => (client.dispose(), never()) });
  await expect(client.hint(EMPTY, open())).rejects.toMatchObject({ name: 'AbortError' });
  await expect(client.hint(EMPTY, open())).rejects.toMatchObject({ name: 'AbortError' });
  expect(workers).toHaveLength(1);
});

test('a worker that fails is replaced and asked again', async () => {
  const { client } = clientOf('broken', { move: () => 7 });
  expect(await client.move(EMPTY, 'easy', 0, open())).toBe(7);
  client.dispose();
});

test('so is one that falls silent', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const hang = () => (vi.advanceTimersByTime(SILENCE_LIMIT_MS), never());
  const { client } = clientOf({ move: hang }, { move: () => 7 });
  expect(await client.move(EMPTY, 'easy', 0, open())).toBe(7);
  client.dispose();
});

test('the third loss in a row is reported, and a later question starts afresh', async () => {
  const { client } = clientOf('broken', 'broken', 'broken', { move: () => 7 });
  await expect(client.move(EMPTY, 'easy', 0, open())).rejects.toBeInstanceOf(WorkerLost);
  expect(await client.move(EMPTY, 'easy', 0, open())).toBe(7);
  client.dispose();
});
