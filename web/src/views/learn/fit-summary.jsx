// Summaries of a completed fit to the lesson corpus.
import { formatPercent } from '../../shared/format.js';
import { TopicLabel } from '../components/topic-label.jsx';
import { ShareBar, ProportionBar } from './widgets.jsx';
import { lessonCorpus } from './state.js';

/** @import {LessonFit} from '../../engine/learn/lesson-corpus.js' */

/** The word probability that fills a bar. */
const FULL_BAR_PROBABILITY = 0.35;
const SUMMARY_WORD_COUNT = 4;

/** @param {{fit: LessonFit}} props */
export const TopicSummaries = ({ fit }) => (
  <ul class="summaries">
    {fit.map(({ index, words, stars }) => (
      <li key={index}>
        <TopicLabel topic={{ index }} />
        <span class={words.length > 0 ? undefined : 'muted'}>
          {words
            .slice(0, SUMMARY_WORD_COUNT)
            .map(({ label }) => label)
            .join(', ') || 'no words'}
        </span>
        {stars === null ? <span class="muted">no rating</span> : <b>{stars.toFixed(1)}★</b>}
      </li>
    ))}
  </ul>
);

/** @param {{fit: LessonFit}} props */
export const TopicWordBars = ({ fit }) => (
  <div class="topic-words">
    {fit.map(({ index, words }) => (
      <div key={index}>
        <TopicLabel topic={{ index }} />
        {words.map(({ label, probability }) => (
          <p>
            <span class="row spread">
              {label} <span class="muted">{formatPercent(probability)}</span>
            </span>
            <ShareBar topic={index} share={Math.min(1, probability / FULL_BAR_PROBABILITY)} />
          </p>
        ))}
      </div>
    ))}
  </div>
);

/** @param {{fit: LessonFit}} props */
export const TopicRatingBars = ({ fit }) => (
  <div class="topic-stars">
    {fit.map(({ index, stars }) => (
      <p key={index}>
        <TopicLabel topic={{ index }} />
        <ShareBar topic={index} share={((stars ?? 1) - 1) / 4} />
      </p>
    ))}
    <p class="muted" aria-hidden="true">
      <span />
      <span class="row spread">
        {[1, 2, 3, 4, 5].map((stars) => (
          <span>{stars}★</span>
        ))}
      </span>
    </p>
  </div>
);

/**
 * Each review's topic proportions under each of `fits`.
 * @param {{fits: LessonFit[], names: string[]}} props
 */
export const ProportionTable = ({ fits, names }) => (
  <div class="card flush">
    <table class="proportion-table" aria-label="Each review's mix">
      <thead>
        <tr>
          <th scope="col">Each review's mix</th>
          {names.map((name) => (
            <th scope="col">{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lessonCorpus.value.reviews.map(({ text, stars }, review) => (
          <tr>
            <th scope="row">
              <b>{stars}★</b> {text}
            </th>
            {fits.map((fit) => (
              <td>
                <ProportionBar
                  segments={fit.map(({ index, shares }) => ({ index, share: shares[review] }))}
                />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </div>
);
