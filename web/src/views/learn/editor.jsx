import { useState } from 'preact/hooks';
import { restartSampler } from './player.js';
import { lessonCorpus, DEFAULT_CORPUS } from './state.js';

/** @import {LessonCorpus, LessonReview} from '../../engine/learn/lesson-corpus.js' */

const MAX_REVIEW_COUNT = 20;
const MAX_TEXT_LENGTH = 100;
const STARS = [1, 2, 3, 4, 5];

/** @param {{onClose: () => void}} props */
export function CorpusEditor({ onClose }) {
  const [reviews, setReviews] = useState(lessonCorpus.value.reviews);
  /** @type {(index: number, changes: Partial<LessonReview>) => void} */
  const editReview = (index, changes) =>
    setReviews(reviews.with(index, { ...reviews[index], ...changes }));
  const nonEmptyReviews = reviews.filter(({ text }) => text.trim());
  /** @param {LessonCorpus} corpus */
  const applyCorpus = async (corpus) => (await restartSampler({}, corpus)) && onClose();

  return (
    <form
      class="card stack editor"
      onSubmit={(event) => {
        event.preventDefault();
        applyCorpus({ reviews: nonEmptyReviews, language: 'auto' });
      }}
    >
      <p class="muted">
        Keep them short and let words repeat. An empty line is left out. Lessons 2 and 3 use them
        too.
      </p>
      <div class="columns">
        {reviews.map(({ text, stars }, index) => (
          <div class="row">
            <input
              aria-label={`Review ${index + 1}`}
              maxLength={MAX_TEXT_LENGTH}
              value={text}
              ref={(input) => void (document.activeElement === document.body && input?.focus())}
              onInput={({ currentTarget }) => editReview(index, { text: currentTarget.value })}
            />
            <select
              aria-label={`Stars ${index + 1}`}
              value={stars}
              onChange={({ currentTarget }) =>
                editReview(index, { stars: Number(currentTarget.value) })
              }
            >
              {STARS.map((value) => (
                <option value={value}>{value}★</option>
              ))}
            </select>
          </div>
        ))}
      </div>
      <div class="row">
        <button class="primary" disabled={nonEmptyReviews.length === 0}>
          Use these reviews
        </button>
        <button
          type="button"
          disabled={reviews.length === MAX_REVIEW_COUNT}
          onClick={() => setReviews([...reviews, { text: '', stars: 3 }])}
        >
          Add a review
        </button>
        <button type="button" onClick={() => applyCorpus(DEFAULT_CORPUS)}>
          Restore the first dozen
        </button>
        <button type="button" onClick={onClose}>
          Cancel
        </button>
      </div>
    </form>
  );
}
