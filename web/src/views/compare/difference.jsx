import {
  formatCountWithNoun,
  formatHeading,
  formatPoints,
  formatPointsMargin,
  formatRating,
} from '../../shared/format.js';
import { MIN_RELIABLE_REVIEW_COUNT } from '../../shared/sample-size.js';
import { narrowSelection, selectComplement, selectRated } from '../../shared/selection.js';
import { ReviewsLink } from '../components/reviews-link.jsx';
import { useQuery } from '../components/use-query.js';
import { selection } from '../state/navigation.js';
import { engine } from '../state/signals.js';
import { ContributionTable, INITIAL_ROW_COUNT, isExpanded, SIDE_LABELS } from './contributions.jsx';
import { FindingList } from './finding-list.jsx';
import { listSideOptions, SideField } from './side-field.jsx';
import { chosenSides, getFindingSides } from './state.js';

/** @import {SelectionComparison} from '../../engine/compare/difference.js' */
/** @import {Scale} from '../../input/types.js' */
/** @import {FitResult} from '../state/signals.js' */

const MAX_NAMED_TOPIC_COUNT = 2;

/** @param {{fit: FitResult}} props */
export function DifferenceSection({ fit }) {
  const context = useQuery(async () => {
    const base = selection.value;
    const [findings, trends] = await Promise.all([
      engine.listSelectionFindings(base),
      engine.computeTrends(base),
    ]);
    const options = listSideOptions(fit, trends);
    const finding = ['trend', 'group']
      .flatMap((kind) => findings.find((other) => other.kind === kind) ?? [])
      .at(0);
    const defaultSides = finding
      ? getFindingSides(finding)
      : { first: options[0]?.choices[0].conditions ?? {}, second: null };
    return { base, findings, options, defaultSides };
  }, [fit, selection.value]);
  const sides = chosenSides.value ?? context?.defaultSides;
  const comparison = useQuery(async () => {
    if (!context || !sides) return undefined;
    const { base } = context;
    const ratedBase = narrowSelection(
      base,
      selectRated(fit.dataset.ratings, base.ratingIndex ?? 0),
    );
    return engine.compareSelections(
      [sides.first, sides.second ?? selectComplement(sides.first)].map((side) =>
        narrowSelection(ratedBase, side),
      ),
      isExpanded.value ? undefined : INITIAL_ROW_COUNT,
    );
  }, [context, sides, isExpanded.value]);
  if (!context || !sides || !comparison) return null;

  const scale = fit.dataset.ratings.at(comparison.sides[0].selection.ratingIndex ?? 0);
  const isComparable = comparison.sides.every(({ reviewCount }) => reviewCount > 0);
  const hasContributions = comparison.hasSentiment && Number.isFinite(comparison.remainder);
  return (
    <>
      <div class="columns sides">
        {
          /** @type {const} */ (['first', 'second']).map((key, index) => (
            <section class="card row spread" aria-label={`Side ${SIDE_LABELS[index]}`}>
              <SideField
                label={SIDE_LABELS[index]}
                fit={fit}
                options={context.options}
                hasRestOption={key === 'second'}
                value={sides[key]}
                onChange={(side) => (chosenSides.value = { ...sides, [key]: side })}
              />
              <SideSummary side={comparison.sides[index]} scale={scale} />
            </section>
          ))
        }
      </div>
      <p class="verdict" role="status">
        {isComparable
          ? scale && describeDifference(comparison, scale, fit.topics)
          : 'One side has no reviews. Choose a group or a period for it, or select reviews above.'}
      </p>
      {isComparable && (
        <>
          <ContributionTable
            comparison={comparison}
            topics={fit.topics}
            scale={hasContributions ? scale : undefined}
          />
          <p class="muted small">
            {hasContributions &&
              'A topic’s part is how much more often one side complains about it or praises it, times what that does to a rating: an association, not a proven cause. ± gives a 95% interval, and a pale bar could be chance. '}
            {comparison.overlapCount > 0 &&
              `The sides share ${formatCountWithNoun(comparison.overlapCount, 'review')}, which makes the intervals too wide. `}
            To compare any other reviews, select them at the top of the page and use that selection
            as a side.
          </p>
        </>
      )}
      <FindingList findings={context.findings} kinds={['trend', 'group']} />
    </>
  );
}

/** @param {{side: SelectionComparison['sides'][number], scale?: Scale}} props */
const SideSummary = ({ side: { selection, reviewCount, rating }, scale }) => (
  <ReviewsLink base={selection} conditions={{}}>
    {scale && (
      <>
        <strong>{formatRating(rating.mean, scale)}</strong> of {scale.max}
        <br />
      </>
    )}
    <span class="muted small">
      {reviewCount < MIN_RELIABLE_REVIEW_COUNT && 'only '}
      {formatCountWithNoun(reviewCount, 'review')}
    </span>
  </ReviewsLink>
);

/** @type {(comparison: SelectionComparison, scale: Scale, topics: FitResult['topics']) => string} */
function describeDifference({ difference: { value, margin }, topics: parts }, scale, topics) {
  const gap = `${formatHeading(scale.column)} is ${formatPoints(Math.abs(value), scale)} ${value < 0 ? 'lower' : 'higher'} in A than in B`;
  if (Number.isNaN(margin)) return `${gap}, but there are too few reviews to trust that.`;
  const estimate = `${gap}, give or take ${formatPointsMargin(margin, scale)}`;
  if (Math.abs(value) <= margin) return `${estimate}, which could be chance.`;
  const names = parts
    .filter(({ contribution }) => contribution.value * Math.sign(value) > contribution.margin)
    .filter(({ index }) => topics[index].isStable)
    .slice(0, MAX_NAMED_TOPIC_COUNT)
    .map(({ index }) => `“${topics[index].name}”`);
  return `${estimate}.${names.length > 0 ? ` Of the topics, ${names.join(' and ')} ${names.length > 1 ? 'account' : 'accounts'} for the most.` : ''}`;
}
