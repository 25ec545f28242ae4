import { extent, sum } from 'd3-array';
import { formatPercent, formatPointsMargin, formatImpact } from '../../shared/format.js';
import { selectTopic } from '../../shared/selection.js';
import { Quote } from '../components/quote.jsx';
import { ReviewsLink } from '../components/reviews-link.jsx';
import { TopicLink } from '../components/topic-link.jsx';
import { createViewState } from '../state/navigation.js';

export const INITIAL_ROW_COUNT = 8;
export const SIDE_LABELS = ['A', 'B'];
const POLARITY_COLUMNS = /** @type {const} */ ([
  ['complaint', 'Complaints'],
  ['praise', 'Praise'],
]);
const MENTION_COLUMNS = /** @type {const} */ ([[undefined, 'Share']]);

export const isExpanded = createViewState('contributionsExpanded', false);

/**
 * Each topic's part of a difference in rating. The rows add up to the difference.
 * @param {object} props
 * @param {import('../../engine/compare/difference.js').SelectionComparison} props.comparison
 * @param {import('../../engine/topics.js').Topic[]} props.topics
 * @param {import('../../input/types.js').Scale} [props.scale] omitted if there are no contributions
 */
export function ContributionTable({ comparison, topics, scale }) {
  const { sides, remainder, difference } = comparison;
  const rows = comparison.topics.slice(0, isExpanded.value ? Infinity : INITIAL_ROW_COUNT);
  const otherRows = comparison.topics.slice(rows.length);
  const othersTotal = sum(otherRows, ({ contribution }) => contribution.value);
  const columns = comparison.hasSentiment ? POLARITY_COLUMNS : MENTION_COLUMNS;
  const values = [0, remainder, othersTotal, ...rows.map(({ contribution }) => contribution.value)];
  const [low = 0, high = 0] = extent(values);
  const formatWidth = (/** @type {number} */ length) => `${(100 * length) / (high - low || 1)}%`;

  /** @param {{value: number, margin?: number}} effect */
  const renderEffect = ({ value, margin = NaN }, hasBar = true) =>
    scale && (
      <td class="effect">
        <div>
          <span class="axis" style={{ '--zero': formatWidth(-low) }}>
            {hasBar && (
              <i
                class={margin >= 0 ? (value < 0 ? 'is-worse' : 'is-better') : undefined}
                style={{
                  left: formatWidth(Math.min(value, 0) - low),
                  width: formatWidth(Math.abs(value)),
                  opacity: Math.abs(value) <= margin ? 0.4 : 1,
                }}
              />
            )}
          </span>
          <span>{formatImpact(value, scale)}</span>
          <span class="muted small">{margin >= 0 && `± ${formatPointsMargin(margin, scale)}`}</span>
        </div>
      </td>
    );
  const emptyCells = <td colSpan={2 * columns.length + 1} />;

  return (
    <div class="card flush scroll" tabIndex={0}>
      <table class="contributions" aria-label="The difference, by topic">
        <thead>
          <tr>
            <th scope="col">Topic</th>
            {scale && (
              <th scope="col" class="effect">
                Part of the difference
              </th>
            )}
            {columns.map(([, label]) =>
              SIDE_LABELS.map((side) => (
                <th scope="col" class="number">
                  {label}
                  <br />
                  in {side}
                </th>
              )),
            )}
            <th scope="col" class="words">
              In their words
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ index, contribution, quote, quotedSide }) => (
            <tr key={index}>
              <th scope="row">
                <TopicLink topic={topics[index]} />
              </th>
              {renderEffect(contribution)}
              {columns.map(([polarity]) =>
                sides.map((side) => (
                  <td class="number">
                    <ReviewsLink base={side.selection} conditions={selectTopic(index, polarity)}>
                      {formatPercent(
                        side[`${polarity ?? 'mention'}Counts`][index] / side.reviewCount,
                      )}
                    </ReviewsLink>
                  </td>
                )),
              )}
              <td class="words small">
                {quote && (
                  <div>
                    <b class="side-label">{SIDE_LABELS[quotedSide]}</b>
                    <Quote quote={quote} isCompact />
                  </div>
                )}
              </td>
            </tr>
          ))}
          {comparison.topics.length > INITIAL_ROW_COUNT && (
            <tr>
              <th scope="row">
                <button
                  class="link expander"
                  aria-expanded={isExpanded.value}
                  onClick={() => (isExpanded.value = !isExpanded.value)}
                >
                  {isExpanded.value ? 'Show fewer' : `${otherRows.length} more`}
                </button>
              </th>
              {isExpanded.value ? scale && <td /> : renderEffect({ value: othersTotal })}
              {emptyCells}
            </tr>
          )}
        </tbody>
        {scale && (
          <tfoot>
            <tr>
              <th scope="row">Remainder</th>
              {renderEffect({ value: remainder })}
              <td colSpan={2 * columns.length + 1} class="muted small">
                What the topics do not account for
              </td>
            </tr>
            <tr class="total">
              <th scope="row">A minus B</th>
              {renderEffect(difference, false)}
              {emptyCells}
            </tr>
          </tfoot>
        )}
      </table>
    </div>
  );
}
