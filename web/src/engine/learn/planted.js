// Tests whether a fit of the synthetic sample recovers the topics that generated it.
import { generateSample, PLANTED_TOPICS } from '../../sample/index.js';
import { parseSettings } from '../../shared/settings.js';
import { prepareDataset } from '../dataset.js';
import { getRatedTopics } from '../rated-topics.js';
import { fitModel, runToCompletion } from '../fit.js';

/** Of a planted topic's six keywords, this many must be among a fitted topic's top ten words. */
const MIN_RECOVERED_KEYWORD_COUNT = 4;
/** A fitted topic with this many keywords of each of two planted topics has merged them. */
const MIN_MATCHED_KEYWORD_COUNT = 2;

/** @type {Promise<import('../types.js').Dataset> | undefined} */
let sampleDataset;

/** @param {{topics: number, seed: number}} options */
export async function recoverPlantedTopics(options) {
  const settings = parseSettings({ ...options, unit: 'review' });
  const dataset = await (sampleDataset ??= prepareDataset({
    source: generateSample(),
    importOptions: {},
    settings,
  }));
  const { topics: fittedTopics, scales } = getRatedTopics(
    runToCompletion(fitModel(dataset, settings)),
  );

  const matches = PLANTED_TOPICS.map(({ name, keywords, effects }) => {
    const hitCounts = fittedTopics.map(
      ({ words }) => keywords.filter((word) => words.includes(word)).length,
    );
    const hitCount = Math.max(...hitCounts);
    const topic =
      hitCount >= MIN_MATCHED_KEYWORD_COUNT ? fittedTopics[hitCounts.indexOf(hitCount)] : null;
    const [[aspect, effect]] = Object.entries(effects).sort(
      (a, b) => Math.abs(b[1]) - Math.abs(a[1]),
    );
    const rating = scales.findIndex(({ column }) => column === aspect);
    return {
      name,
      keywords,
      hitCount,
      topic,
      effect,
      scale: scales[rating],
      stars: topic?.ratings[rating] ?? NaN,
    };
  });
  return matches.map((match) => {
    const mergedWith = matches
      .filter((other) => other !== match && other.topic && other.topic === match.topic)
      .map(({ name }) => name);
    const hasWords = match.hitCount >= MIN_RECOVERED_KEYWORD_COUNT && mergedWith.length === 0;
    const hasRating = Math.sign(match.stars - match.scale.mean) === Math.sign(match.effect);
    return { ...match, mergedWith, hasWords, isRecovered: hasWords && hasRating };
  });
}
