import { availableParallelism } from 'node:os';
import { expect, test } from 'vitest';
import { loadCore, selectChainBuild } from '../../../web/src/engine/core.js';
import { runSampler, runToCompletion } from '../../../web/src/engine/fit.js';
import { releaseThreads, startThreads } from '../../../web/src/engine/threads.js';
import { parseSettings } from '../../../web/src/shared/settings.js';

const [REVIEW_COUNT, REVIEW_LENGTH, TERM_COUNT] = [40_000, 100, 997];

test.skipIf(availableParallelism() < 2)(
  'releasing and restarting the threads does not change the result',
  async () => {
    await loadCore();
    const corpus = {
      terms: {
        offsets: new Uint32Array(REVIEW_COUNT + 1).map((_, review) => review * REVIEW_LENGTH),
        wordIds: new Uint32Array(REVIEW_COUNT * REVIEW_LENGTH).map(
          (_, token) => (token * token) % TERM_COUNT,
        ),
        vocabularySize: TERM_COUNT,
      },
      ratings: {
        maxScores: Int32Array.of(4),
        scores: new Int16Array(REVIEW_COUNT).map((_, review) => review % 5),
      },
    };
    const settings = parseSettings({ unit: 'review', sweeps: 10 });
    const runFit = () => ({
      isThreaded: selectChainBuild(null).threadCount > 1,
      trace: runToCompletion(runSampler(corpus, settings)).run.logJoints,
    });

    await startThreads(corpus, settings);
    const first = runFit();
    expect(first.isThreaded).toBe(true);
    releaseThreads(corpus);
    expect(runFit()).toEqual({ ...first, isThreaded: false });
    await startThreads(corpus, settings);
    expect(runFit()).toEqual(first);
  },
);
