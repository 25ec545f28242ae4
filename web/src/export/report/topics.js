import { formatCount, formatPercent, formatRating } from '../../shared/format.js';
import { FIRST_PAGE_QUOTE_COUNT, listRankedTopics } from './first-page.js';
import { html } from './html.js';
import { renderCell, renderEffect, renderQuotes, renderTable } from './parts.js';

/** @import {ReportContext} from './context.js' */
/** @import {Section} from './parts.js' */

const MAX_LISTED_TOPIC_COUNT = 40;
const MAX_QUOTED_TOPIC_COUNT = 20;
const MAX_LISTED_WORD_COUNT = 6;
const POLARITIES = /** @type {const} */ (['complaint', 'praise']);

/** @type {(context: ReportContext) => Section | null} */
export function buildTopicsSection({ visibleTopics, scale, hasSentiment, reviewCount }) {
  if (visibleTopics.length === 0) return null;
  const topics = visibleTopics.slice(0, MAX_LISTED_TOPIC_COUNT);
  const caption = [
    'Share is the percentage of reviews that mention the topic; a review may mention several.',
    hasSentiment &&
      'Complaints and praise are percentages of reviews too, each with its impact in points.',
    scale && 'Rating is the mean of the reviews that mention it.',
    topics.some(({ isStable }) => !isStable) && 'Most other seeds do not find an unstable topic.',
    topics.length < visibleTopics.length &&
      `These are the ${topics.length} largest of ${formatCount(visibleTopics.length)}.`,
  ];
  const opinionHeadings = hasSentiment ? ['Complaints', 'Impact', 'Praise', 'Impact'] : [];
  return {
    title: 'All topics',
    body: renderTable(
      caption.filter(Boolean).join(' '),
      ['Topic', 'Share', ...opinionHeadings, ...(scale ? ['Rating'] : [])],
      topics.map((topic) => [
        html`<b>${topic.name}</b>${!topic.isStable && ' (unstable)'} <small>${topic.words.slice(0, MAX_LISTED_WORD_COUNT).join(', ')}</small>`,
        renderCell(formatPercent(topic.share)),
        scale &&
          hasSentiment &&
          POLARITIES.map((polarity) => [
            renderCell(formatPercent(topic[`${polarity}Count`] / reviewCount)),
            renderCell(renderEffect(topic[`${polarity}Impact`], scale)),
          ]),
        scale && renderCell(formatRating(topic.rating.mean, scale)),
      ]),
    ),
  };
}

/** @type {(context: ReportContext) => Section | null} */
export function buildQuotesSection(context) {
  const { visibleTopics, hasSentiment, analysis } = context;
  if (visibleTopics.length === 0 || analysis.dataset.layout.text.length === 0) return null;
  /** @type {(topic: number, polarity: (typeof POLARITIES)[number]) => number} */
  const countUsedQuotes = (topic, polarity) =>
    listRankedTopics(context, polarity).some((ranked) => ranked.topic === topic)
      ? FIRST_PAGE_QUOTE_COUNT
      : 0;
  return {
    title: 'In their words',
    body: [
      hasSentiment &&
        html`<p class="note">A typical complaint (left) and typical praise (right) for each topic.</p>`,
      visibleTopics.slice(0, MAX_QUOTED_TOPIC_COUNT).map(
        ({ index: topic, name }) =>
          html`<article>
            <h3>${name}</h3>
            ${
              hasSentiment
                ? POLARITIES.map(
                    (polarity) =>
                      html`<div>${renderQuotes(context, { topic, polarity }, 1, countUsedQuotes(topic, polarity))}</div>`,
                  )
                : renderQuotes(context, { topic }, 2)
            }
          </article>`,
      ),
    ],
  };
}
