import { useEffect, useState } from 'preact/hooks';
import { getRatingTint } from '../../charts/colours.js';
import { formatRating } from '../../shared/format.js';
import { TopicLabel } from '../components/topic-label.jsx';
import { useQuery } from '../components/use-query.js';
import { engine } from '../state/signals.js';
import { LessonIntro, SeedField, Slider } from './widgets.jsx';

const TOPIC_COUNTS = [3, 5, 8, 10, 12, 15, 20, 30];
/** Fits are slow, so the values that a slider only passes through start none. */
const DEBOUNCE_MS = 250;

/** @typedef {Awaited<ReturnType<typeof engine.recoverPlantedTopics>>[number]} Match */

export function RecoveryLesson() {
  const [options, setOptions] = useState({ topics: 10, seed: 1 });
  const [debouncedOptions, setDebouncedOptions] = useState(options);
  useEffect(() => {
    const timer = setTimeout(() => setDebouncedOptions(options), DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [options]);
  const response = useQuery(
    async () => ({
      request: debouncedOptions,
      matches: await engine.recoverPlantedTopics(debouncedOptions),
    }),
    [debouncedOptions],
  );
  const matches = response?.request === options ? response.matches : null;

  return (
    <>
      <LessonIntro title="Plant topics, then see whether they come back.">
        The sample's 3,000 made-up reviews were written from ten topics. The model sees only words
        and stars.
      </LessonIntro>
      <div class="row parameter-controls">
        <Slider
          label="K"
          stops={TOPIC_COUNTS}
          value={options.topics}
          onChange={(topics) => setOptions({ ...options, topics })}
        />
        <SeedField seed={options.seed} onChange={(seed) => setOptions({ ...options, seed })} />
        <p class="lesson-result" role="status">
          {matches ? (
            <>
              It found{' '}
              <b>
                {matches.filter(({ isRecovered }) => isRecovered).length} of {matches.length}
              </b>
              .
            </>
          ) : (
            'Sampling…'
          )}
        </p>
      </div>
      {response && (
        <div class="card flush scroll planted" tabIndex={0} aria-busy={!matches}>
          <table aria-label="Planted and found">
            <thead>
              <tr>
                <th scope="col">Planted</th>
                <th scope="col" class="match-status">
                  Verdict
                </th>
                <th scope="col">The closest topic, with the planted key words marked</th>
                <th scope="col">Planted effect</th>
                <th scope="col" class="heatmap-cell">
                  Fitted rating
                </th>
              </tr>
            </thead>
            <tbody>
              {response.matches.map((match) => (
                <MatchRow match={match} />
              ))}
            </tbody>
          </table>
        </div>
      )}
      <p class="muted">
        Found means a topic of its own, with at least four of its six key words among the top ten,
        and a rating on the planted side of the average. Real reviews are far less tidy than these.
      </p>
    </>
  );
}

/** @param {{match: Match}} props */
function MatchRow({ match }) {
  const { name, keywords, topic, effect, scale, stars } = match;
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{describeMatch(match)}</td>
      <td class="matched-words">
        {topic && <TopicLabel topic={{ index: topic.index }} />}{' '}
        {topic?.words.map((word) => (
          <>{keywords.includes(word) ? <mark>{word}</mark> : word} </>
        ))}
      </td>
      <td class="effect">
        {scale.column} {effect > 0 ? 'up' : 'down'}
      </td>
      <td class="heatmap-cell" style={{ background: getRatingTint(stars, scale) }}>
        {formatRating(stars, scale)}
      </td>
    </tr>
  );
}

/** @param {Match} match */
function describeMatch({ isRecovered, hasWords, mergedWith, topic }) {
  if (isRecovered) return <b>✓ Found</b>;
  if (mergedWith.length > 0) return `Merged with ${mergedWith.join(', ')}`;
  if (hasWords) return 'Right words, wrong rating';
  return topic ? 'Only in part' : 'Missed';
}
