// The first printed page, which stands alone. Each of its claims is a finding.
import { extent, max } from 'd3-array';
import manifest from '../../../../package.json' with { type: 'json' };
import { core } from '../../engine/core.js';
import { getGroupColumns } from '../../engine/selection.js';
import { MS_PER_DAY } from '../../shared/dates.js';
import {
  formatCountWithNoun,
  formatHeading,
  formatPercent,
  formatRating,
} from '../../shared/format.js';
import { hasConditions } from '../../shared/selection.js';
import { describeConvergence } from '../../shared/wording/evaluation.js';
import { summarizeFindings } from '../../shared/wording/findings.js';
import { describeSelection } from '../../shared/wording/selection.js';
import { html } from './html.js';
import { renderEffect, renderQuotes } from './parts.js';

/** @import {ReportContext} from './context.js' */
/** @import {Polarity} from '../../shared/selection.js' */

const RANKINGS = {
  complaint: {
    title: 'What to fix',
    unit: 'rating points lost',
    verb: 'complain',
    maxTopicCount: 4,
  },
  praise: {
    title: 'What to keep',
    unit: 'rating points gained',
    verb: 'praise it',
    maxTopicCount: 3,
  },
};
/** With no finding, the most mentioned topics are listed instead. */
const MAX_MENTIONED_TOPIC_COUNT = 6;
const MAX_FINDING_COUNT_PER_KIND = 2;
export const FIRST_PAGE_QUOTE_COUNT = 2;

const MONTH_FORMAT = new Intl.DateTimeFormat('en-GB', {
  month: 'long',
  year: 'numeric',
  timeZone: 'UTC',
});

/** @param {ReportContext} context */
export function renderFirstPage(context) {
  const { analysis, findings, topics, scale, rating, visibleTopics } = context;
  const topicFindings = findings.filter(({ kind }) => kind in RANKINGS);
  const differences = [
    findings.filter(({ kind }) => kind === 'trend'),
    ...[-1, 1].map((sign) =>
      findings.filter(({ kind, effect }) => kind === 'group' && effect.value * sign > 0),
    ),
  ].flatMap((list) => list.slice(0, MAX_FINDING_COUNT_PER_KIND));
  const hasRating = scale && rating.count > 0;
  const sentences = [
    hasRating &&
      `${formatHeading(scale.column)}: ${formatRating(rating.mean, scale)} of ${scale.max}.`,
    ...(hasRating ? summarizeFindings(findings, topics) : []).filter(
      (sentence) => !differences.some(({ text }) => text === sentence),
    ),
  ];
  return html`<section class="first-page">
    <header>
      <h1>What the reviews say</h1>
      <p>${describeScope(context)}</p>
    </header>
    ${analysis.dataset.source.isSample && html`<p class="caution">These reviews are made up, to show what tsam does.</p>`}
    ${
      !describeConvergence(core.diagnoseConvergence(analysis.run), analysis.run).hasConverged &&
      html`<p class="caution">The run was too short to be sure that these topics had settled, so treat them as provisional.</p>`
    }
    <p class="lead">${sentences.filter(Boolean).join(' ')}</p>
    ${renderRanking(context, 'complaint')} ${renderRanking(context, 'praise')}
    ${topicFindings.length === 0 && visibleTopics.length > 0 && renderMostMentioned(context)}
    ${
      differences.length > 0 &&
      html`<h2>Where and when</h2>
        <ul>
          ${differences.map(({ text }) => html`<li>${text}</li>`)}
        </ul>`
    }
    <p class="note">
      ${
        topicFindings.length > 0 &&
        `Points are what a topic’s complaints take off the mean rating, or its praise adds, with other mentions held equal; ± gives a 95% interval. They are associations, not proven causes. `
      }
      Quotes are typical passages, picked by rule. Made with tsam ${manifest.version}; the appendix has the method.
    </p>
  </section>`;
}

/**
 * The topics of one kind of finding that the first page shows.
 * @param {ReportContext} context
 * @param {Polarity} polarity
 */
export function listRankedTopics({ findings }, polarity) {
  const { maxTopicCount } = RANKINGS[polarity];
  return findings
    .flatMap(({ kind, topic, effect }) =>
      kind === polarity && topic !== null ? { topic, effect } : [],
    )
    .slice(0, maxTopicCount);
}

/**
 * @param {ReportContext} context
 * @param {Polarity} polarity
 */
function renderRanking(context, polarity) {
  const { findings, topics, scale, reviewCount } = context;
  const { title, unit, verb } = RANKINGS[polarity];
  const rankedTopics = listRankedTopics(context, polarity);
  if (!scale || rankedTopics.length === 0) return null;
  const maxImpact =
    max(findings, ({ kind, effect }) => (kind in RANKINGS ? Math.abs(effect.value) : 0)) ?? 1;
  return html`<h2>${title} <small>${unit}</small></h2>
    ${rankedTopics.map(
      ({ topic, effect }) =>
        html`<div class="finding ${polarity}">
          <div>
            <h3><span>${topics[topic].name}</span> <span>${renderEffect(effect, scale)}</span></h3>
            <i style="width: ${Math.round((100 * Math.abs(effect.value)) / maxImpact)}%"></i>
            <small>${formatPercent(topics[topic][`${polarity}Count`] / reviewCount)} of reviews ${verb}</small>
          </div>
          <div>${renderQuotes(context, { topic, polarity }, FIRST_PAGE_QUOTE_COUNT)}</div>
        </div>`,
    )}`;
}

/** @param {ReportContext} context */
const renderMostMentioned = (context) =>
  html`<h2>Most mentioned</h2>
    ${context.visibleTopics.slice(0, MAX_MENTIONED_TOPIC_COUNT).map(
      ({ index, name, share }) =>
        html`<div class="finding">
          <div>
            <h3>${name}</h3>
            <small>${formatPercent(share)} of reviews</small>
          </div>
          <div>${renderQuotes(context, { topic: index }, FIRST_PAGE_QUOTE_COUNT)}</div>
        </div>`,
    )}`;

/** "hotels.csv · Hotel: Foxglove Inn · 512 reviews · May 2019 to March 2024". @param {ReportContext} context */
function describeScope({ analysis: { dataset }, selection, reviews, scales, topics }) {
  const [firstDay, lastDay] = extent(reviews, (review) => dataset.reviews.days?.[review]);
  const months = [firstDay, lastDay].flatMap((day) =>
    day === undefined ? [] : MONTH_FORMAT.format(day * MS_PER_DAY),
  );
  return [
    dataset.source.name,
    hasConditions(selection) &&
      describeSelection(selection, { scales, topics, groupColumns: getGroupColumns(dataset) }),
    formatCountWithNoun(reviews.length, 'review'),
    [...new Set(months)].join(' to '),
  ]
    .filter(Boolean)
    .join(' · ');
}
