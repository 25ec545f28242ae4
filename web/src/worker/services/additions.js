import { addReviews } from '../../engine/additions/append.js';
import { summarizeAddition } from '../../engine/additions/summary.js';
import { combineSources } from '../../engine/source.js';
import { UserError } from '../../shared/errors.js';
import { checkFileSize } from '../../shared/input-limits.js';

/** @param {import('../session.js').Session} session */
export const createAdditionsService = (session) => ({
  /**
   * Appends files under the frozen topics, as one undo step. A failure changes nothing.
   * @param {File[]} files
   */
  addReviews: (files) =>
    session.enqueue(async () => {
      session.publish({ loadProgress: { label: 'Adding the reviews' } });
      try {
        for (const { size } of files) checkFileSize(size);
        const source = await combineSources(files.map((bytes) => ({ name: bytes.name, bytes })));
        await session.waitForForecast();
        const { analysis, ...counts } = await addToCurrentAnalysis(session, source);
        if (counts.addedCount > 0) {
          const changes = { analysis, dataset: analysis.dataset, publishedUrl: null };
          session.commit(changes, 'adding reviews');
        }
        return { name: source.name, ...counts };
      } finally {
        session.publish({ loadProgress: null });
      }
    }),

  summarizeAddition: () => summarizeAddition(session.requireAnalysis()),
});

/**
 * Starts again if the analysis is replaced meanwhile, as by a new name, so that no edit is lost.
 * @param {import('../session.js').Session} session
 * @param {import('../../engine/source.js').Source} source
 */
async function addToCurrentAnalysis(session, source) {
  for (;;) {
    const analysis = session.requireAnalysis();
    if (analysis.dataset !== session.dataset) {
      throw new UserError(
        'The data changed after the last fit. Fit again or undo the change, then add the reviews.',
      );
    }
    const result = await addReviews(await session.waitForForecast(analysis), source);
    if (session.analysis === analysis) return result;
  }
}
