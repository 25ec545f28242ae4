import { showReviews } from '../state/navigation.js';
import { LinkButton } from '../components/link-button.jsx';
import { runWithErrorHandler, engine } from '../state/signals.js';

/** @import {RatedNgram} from '../../engine/phrases/ngrams.js' */
/** @import {Selection} from '../../shared/selection.js' */

/**
 * Shows exactly the reviews counted in `ngram.reviewCount`.
 * @param {RatedNgram} ngram
 * @param {Selection} [conditions] additional conditions
 */
export const showNgramReviews = ({ id, text }, conditions) =>
  runWithErrorHandler(async () => {
    const reviews = await engine.findReviewsWithNgram(id);
    showReviews({
      ...conditions,
      list: { reviews, caption: `With “${text}”`, highlightedPhrase: text },
    });
  });

/**
 * @template {RatedNgram} T
 * @param {object} props
 * @param {string} props.title
 * @param {T[]} props.ngrams
 * @param {{title: string, formatCell: (ngram: T) => string, getTint?: (ngram: T) => string}[]} props.columns
 * @param {Selection} [props.conditions]
 */
export const NgramTable = ({ title, ngrams, columns, conditions }) => (
  <table class="ngram-table" aria-label={title}>
    <thead>
      <tr>
        <th scope="col">{title}</th>
        {columns.map((column) => (
          <th scope="col" class={column.getTint ? 'heatmap-cell' : 'number'}>
            {column.title}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {ngrams.map((ngram) => (
        <tr key={ngram.id}>
          <th scope="row">
            <LinkButton dir="auto" onClick={() => showNgramReviews(ngram, conditions)}>
              {ngram.text}
            </LinkButton>
          </th>
          {columns.map(({ formatCell, getTint }) => (
            <td
              class={getTint ? 'heatmap-cell' : 'number'}
              style={{ background: getTint?.(ngram) }}
            >
              {formatCell(ngram)}
            </td>
          ))}
        </tr>
      ))}
      {ngrams.length === 0 && (
        <tr>
          <td class="muted" colSpan={1 + columns.length}>
            None
          </td>
        </tr>
      )}
    </tbody>
  </table>
);
