// Descriptions of the findings, shared by the page, the charts and the report.
import { formatHeading, formatPoints, formatRating } from '../format.js';

/** @import {RatedTopics, RatedTopic} from '../../engine/rated-topics.js' */
/** @import {Finding} from '../../engine/findings.js' */
/** @import {Topic} from '../../engine/topics.js' */
/** @import {Scale} from '../../input/types.js' */

const ORDINAL_RULES = new Intl.PluralRules('en', { type: 'ordinal' });
/** @type {Partial<Record<Intl.LDMLPluralRule, string>>} */
const ORDINAL_SUFFIXES = { one: 'st', two: 'nd', few: 'rd' };
const LIST_FORMAT = new Intl.ListFormat('en-GB');
export const MAX_SUMMARY_TOPIC_COUNT = 3;

/** @param {number} rank */
const formatOrdinal = (rank) => `${rank}${ORDINAL_SUFFIXES[ORDINAL_RULES.select(rank)] ?? 'th'}`;

/**
 * Explains why `topic` is listed under `kind`: "Highest on Rooms and Value; 2nd highest on
 * Service."
 * @param {RatedTopics} findings
 * @param {RatedTopic} topic
 * @param {'good' | 'bad' | 'split'} kind
 */
export function describeTopicRanking({ scales, topics }, topic, kind) {
  if (kind === 'split') {
    const [high, low] = topic.opposedRatings.map((ratingIndex) => {
      const [topicMean, overallMean] = [topic.ratings[ratingIndex], scales[ratingIndex].mean].map(
        (value) => formatRating(value, scales[ratingIndex]),
      );
      return `${formatHeading(scales[ratingIndex].column)} (${topicMean} against ${overallMean})`;
    });
    return `High on ${high}, low on ${low}.`;
  }
  const ratingIndices = kind === 'good' ? topic.highRatings : topic.lowRatings;
  const extreme = kind === 'good' ? 'highest' : 'lowest';
  /** @param {number} ratingIndex */
  const getRank = (ratingIndex) =>
    kind === 'good'
      ? topic.ranks[ratingIndex]
      : 1 + topics.filter(({ ranks }) => ranks[ratingIndex] > topic.ranks[ratingIndex]).length;
  const distinctRanks = [...new Set(ratingIndices.map(getRank))].sort((a, b) => a - b);
  const parts = distinctRanks.map((rank) => {
    const names = ratingIndices
      .filter((ratingIndex) => getRank(ratingIndex) === rank)
      .map((ratingIndex) => formatHeading(scales[ratingIndex].column));
    const ratingList =
      names.length > 2 && names.length === scales.length
        ? 'every rating'
        : LIST_FORMAT.format(names);
    return `${rank > 1 ? `${formatOrdinal(rank)} ` : ''}${extreme} on ${ratingList}`;
  });
  return `${formatHeading(parts.join('; '))}.`;
}

/**
 * Consecutive parts of a sentence. The page links a part that names a `topic`, or that states the
 * mean of one `side` of a finding.
 * @typedef {{text: string, topic?: number, polarity?: 'complaint' | 'praise', side?: 'first' | 'second'}[]} Sentence
 */

export const NO_FINDING_MESSAGE = 'No topic, group or period clearly affects the rating.';

/** A template tag. @type {(strings: TemplateStringsArray, ...values: (string | undefined | Sentence)[]) => Sentence} */
const compose = (strings, ...values) =>
  strings.flatMap((text, index) => {
    const value = values[index] ?? [];
    return [{ text }, ...(typeof value === 'string' ? [{ text: value }] : value)];
  });

/** @param {Sentence} sentence */
const joinSentence = (sentence) => sentence.map(({ text }) => text).join('');

/** A name may hold commas, so it is quoted. @type {(topics: Pick<Topic, 'name'>[], topic: number) => Sentence[number]} */
const nameTopic = (topics, topic) => ({ text: `“${topics[topic].name}”`, topic });

/**
 * States a finding in one sentence.
 * @param {Omit<Finding, 'text' | 'ratingIndex'>} finding
 * @param {Scale} scale
 * @param {Pick<Topic, 'name'>[]} topics
 */
export function composeFinding(finding, scale, topics) {
  const { kind, effect, topic, contribution = 0, group, before, after } = finding;
  const rating = `${formatHeading(scale.column).replace(/ rating$/i, '')} rating`.replace(
    /^rating rating$/i,
    'rating',
  );
  const name = topic === null ? undefined : [nameTopic(topics, topic)];
  if (kind === 'complaint' || kind === 'praise') {
    const points = formatPoints(Math.abs(effect.value), scale);
    return kind === 'complaint'
      ? compose`Complaints about ${name} take ${points} off the mean ${rating}.`
      : compose`Praise for ${name} adds ${points} to the mean ${rating}.`;
  }
  const [first, second] = /** @type {const} */ (['first', 'second']).map((side) => [
    { text: formatRating(finding[side]?.mean ?? NaN, scale), side },
  ]);
  const cause =
    name &&
    (contribution / effect.value > 0.5
      ? compose`, mostly through ${name}`
      : compose`, more through ${name} than any other topic`);
  const isHigher = effect.value > 0;
  return kind === 'group'
    ? compose`The ${rating} is ${isHigher ? 'higher' : 'lower'} for ${group?.name} (${first}) than for the rest (${second})${cause}.`
    : compose`The ${rating} ${isHigher ? 'rose' : 'fell'} from ${second} (${before?.label}) to ${first} (${after?.label})${cause}.`;
}

/** @param {Parameters<typeof composeFinding>} args */
export const describeFinding = (...args) => joinSentence(composeFinding(...args));

/**
 * A sentence on the costliest complaints and one on the most valuable praise, where there are any.
 * @param {Finding[]} findings about one rating
 * @param {Pick<Topic, 'name'>[]} topics
 * @returns {Sentence[]}
 */
export const composeTopicSentences = (findings, topics) =>
  /** @type {const} */ (['complaint', 'praise']).flatMap((polarity) => {
    const indices = findings
      .flatMap(({ kind, topic }) => (kind === polarity ? (topic ?? []) : []))
      .slice(0, MAX_SUMMARY_TOPIC_COUNT);
    if (indices.length === 0) return [];
    const names = LIST_FORMAT.formatToParts(indices.map(String)).map(({ type, value }) =>
      type === 'element' ? { ...nameTopic(topics, Number(value)), polarity } : { text: value },
    );
    return [
      polarity === 'complaint'
        ? compose`Complaints about ${names} cost the most.`
        : compose`Praise for ${names} adds the most.`,
    ];
  });

/** The clearest change, and the clearest group on each side of the rest. @param {Finding[]} findings */
export const selectLeadingGaps = (findings) =>
  [
    findings.find(({ kind }) => kind === 'trend'),
    findings.find(({ kind, effect }) => kind === 'group' && effect.value < 0),
    findings.find(({ kind, effect }) => kind === 'group' && effect.value > 0),
  ].filter((finding) => finding !== undefined);

/**
 * The few sentences that lead a page, as text.
 * @param {Finding[]} findings about one rating
 * @param {Pick<Topic, 'name'>[]} topics
 */
export const summarizeFindings = (findings, topics) =>
  findings.length === 0
    ? [NO_FINDING_MESSAGE]
    : [
        ...composeTopicSentences(findings, topics).map(joinSentence),
        ...selectLeadingGaps(findings).map(({ text }) => text),
      ];
