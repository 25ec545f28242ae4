import { signal } from '@preact/signals';
import { describeAddedRows, describeUnmatchedTopics } from '../../shared/wording/additions.js';
import { FileField } from '../components/file-field.jsx';
import { enqueueAction } from '../state/actions.js';
import { showView } from '../state/navigation.js';
import { engine, fitProgress, fitResult, runWithErrorHandler } from '../state/signals.js';

/** The outcome of a file with no new review, and the fit that it was offered to. */
const emptyAddition = signal({ fitId: 0, text: '' });
const dismissedFitId = signal(0);

/** @param {File[]} files */
const addReviews = (...files) =>
  runWithErrorHandler(async () => {
    const result = await enqueueAction(() => engine.addReviews(files));
    if (result.addedCount > 0) return showView('topics');
    emptyAddition.value = { fitId: fitResult.value?.fitId ?? 0, text: describeAddedRows(result) };
    dismissedFitId.value = 0;
  });

export const AddReviewsButton = () =>
  fitResult.value && !fitProgress.value ? (
    <FileField label="Add reviews" multiple onFile={addReviews}>
      Add reviews
    </FileField>
  ) : null;

/** Reports a file that added nothing, or else the names that a refit could not carry over. */
export function AdditionNotice() {
  const fit = fitResult.value;
  if (!fit || dismissedFitId.value === fit.fitId) return null;
  const text =
    emptyAddition.value.fitId === fit.fitId
      ? emptyAddition.value.text
      : fit.unmatchedTopicNames.length > 0 && describeUnmatchedTopics(fit.unmatchedTopicNames);
  if (!text) return null;
  return (
    <div class="notice dismissible" role="status">
      <p>{text}</p>
      <button class="link" onClick={() => (dismissedFitId.value = fit.fitId)}>
        Dismiss
      </button>
    </div>
  );
}
