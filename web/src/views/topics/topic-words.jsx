import { formatPercent } from '../../shared/format.js';
import { DEFAULT_RELEVANCE } from '../../shared/relevance.js';
import { selectTopic } from '../../shared/selection.js';
import { ExcludedWords, ExcludeWordButton } from '../categories/controls.jsx';
import { ReviewsLink } from '../components/reviews-link.jsx';
import { useQuery } from '../components/use-query.js';
import { createViewState } from '../state/navigation.js';
import { engine, fitResult } from '../state/signals.js';

const relevance = createViewState('relevance', DEFAULT_RELEVANCE);

/**
 * A topic's words, phrases and quality, which describe the model and not the selection.
 * @param {{topic: number}} props
 */
export function TopicWords({ topic }) {
  const fitId = fitResult.value?.fitId;
  const words =
    useQuery(() => engine.getTopicWords(topic, relevance.value), [fitId, relevance.value]) ?? [];
  const diagnostics = useQuery(() => engine.getTopicDiagnostics(topic), [fitId]);
  const maxProbability = Math.max(...words.map(({ topicProbability }) => topicProbability));
  return (
    <section class="card stack">
      <div class="row spread">
        <h3>Words and phrases</h3>
        <label class="row muted small">
          Distinctive
          <input
            type="range"
            aria-label="Relevance, from distinctive to frequent"
            min={0}
            max={1}
            step={0.05}
            value={relevance.value}
            onInput={({ currentTarget }) => (relevance.value = currentTarget.valueAsNumber)}
          />
          Frequent
        </label>
      </div>
      <ol class="word-bars" aria-label="Words">
        {words.map(({ word, topicProbability }) => (
          <li key={word} style={{ '--fraction': topicProbability / maxProbability }}>
            <ExcludeWordButton topic={topic} word={word} />
            <ReviewsLink conditions={{ ...selectTopic(topic), words: [word] }}>{word}</ReviewsLink>
          </li>
        ))}
      </ol>
      <ExcludedWords topic={topic} />
      {diagnostics && (
        <>
          <ul class="phrase-list row small" aria-label="Phrases">
            {diagnostics.phrases.map((phrase) => (
              <li class="badge">
                <ReviewsLink conditions={{ ...selectTopic(topic), search: `"${phrase}"` }}>
                  {phrase}
                </ReviewsLink>
              </li>
            ))}
          </ul>
          {Number.isFinite(diagnostics.coherence) && (
            <p class="muted small">
              Topic {topic + 1} in the exports. Coherence {diagnostics.coherence.toFixed(2)}: above
              0, its words go together. Exclusivity {formatPercent(diagnostics.exclusivity)}: how
              far they are its own.
            </p>
          )}
        </>
      )}
    </section>
  );
}
