import './topic-page.css';
import { formatCountWithNoun, formatImpact, formatPercent } from '../../shared/format.js';
import { hasConditions, selectRated, selectTopic } from '../../shared/selection.js';
import { WrongMentionButton } from '../categories/controls.jsx';
import { TopicTrend } from '../compare/trends.jsx';
import { Quote } from '../components/quote.jsx';
import { ReviewsLink } from '../components/reviews-link.jsx';
import { useQuery } from '../components/use-query.js';
import { selection } from '../state/navigation.js';
import { engine } from '../state/signals.js';
import { describeInterval } from './figures.jsx';
import { TopicGroups, TopicRatings } from './topic-breakdowns.jsx';
import { TopicHeader } from './topic-header.jsx';
import { TopicWords } from './topic-words.jsx';

/** @import {FitResult} from '../state/signals.js' */

/** @typedef {Awaited<ReturnType<typeof engine.getTopicSummary>> & {ratingIndex: number}} TopicSummary */

const TITLES = { complaint: 'Complaints', praise: 'Praise', any: 'In their words' };

/** @param {{fit: FitResult, topic: FitResult['topics'][number]}} props */
export function TopicPage({ fit, topic }) {
  const { index } = topic;
  const current = selection.value;
  const summary = useQuery(
    async () => ({
      ...(await engine.getTopicSummary(current, index)),
      ratingIndex: current.ratingIndex ?? 0,
    }),
    [fit, current],
  );
  return (
    <>
      <TopicHeader topic={topic} topics={fit.topics} />
      {summary && (
        <>
          <p class="topic-share">
            Mentioned in{' '}
            <ReviewsLink conditions={selectTopic(index)}>
              {formatCountWithNoun(summary.reviewCount, 'review')}
            </ReviewsLink>
            , {formatPercent(summary.share)} of {hasConditions(current) ? 'those selected' : 'all'}.
          </p>
          <div class="columns">
            {summary.quoteLists.map((quoteList) => (
              <QuoteList {...quoteList} fit={fit} topic={index} summary={summary} />
            ))}
          </div>
          <TopicTrend topic={index} />
          <div class="columns">
            {fit.groupColumns.length > 0 && (
              <TopicGroups fit={fit} topic={index} hasSentiment={summary.hasSentiment} />
            )}
            {fit.scales.length > 0 && <TopicRatings fit={fit} meanRatings={summary.meanRatings} />}
          </div>
          {topic.words.length > 0 && <TopicWords topic={index} />}
        </>
      )}
    </>
  );
}

/** @param {TopicSummary['quoteLists'][number] & {fit: FitResult, topic: number, summary: TopicSummary}} props */
function QuoteList({ polarity, quotes, fit, topic, summary }) {
  const title = TITLES[polarity ?? 'any'];
  const conditions = selectTopic(topic, polarity);
  const scale = fit.scales[summary.ratingIndex];
  const impact = polarity && summary[`${polarity}Impact`];
  return (
    <section class="quote-list card stack" aria-label={title}>
      <div class="stack tight">
        <h3 class={polarity}>{title}</h3>
        {polarity && (
          <p class="muted small">
            In{' '}
            <ReviewsLink conditions={conditions}>
              {formatCountWithNoun(summary[`${polarity}Count`], 'review')}
            </ReviewsLink>
            .{' '}
            {impact && Number.isFinite(impact.value) && (
              <>
                Impact on the mean rating:{' '}
                <ReviewsLink
                  conditions={{
                    ...conditions,
                    ...selectRated(fit.dataset.ratings, summary.ratingIndex),
                  }}
                >
                  {formatImpact(impact.value, scale)}
                </ReviewsLink>{' '}
                ({describeInterval(impact, scale)}).
              </>
            )}
          </p>
        )}
      </div>
      {quotes.map((quote) => (
        <Quote key={quote.passage} quote={quote}>
          <WrongMentionButton {...quote} />
        </Quote>
      ))}
    </section>
  );
}
