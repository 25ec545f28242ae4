import './phrases.css';
import { useMemo } from 'preact/hooks';
import { MODEL_TRAITS, PHRASE_MODEL } from '../../shared/models.js';
import { createPhraseScaleChart } from '../../charts/phrase-scale.js';
import { createTopicCurvesChart } from '../../charts/topic-curves.js';
import { changeSetting, startFit } from '../state/actions.js';
import { selection, showTopic } from '../state/navigation.js';
import { EmptyState } from '../components/empty-state.jsx';
import { Figure } from '../components/figure.jsx';
import { useQuery } from '../components/use-query.js';
import { engine, fitProgress, fitResult } from '../state/signals.js';
import { GroupRanking } from './group-ranking.jsx';
import { PhraseLists } from './phrase-lists.jsx';
import { RoutedReview, NonTopicWords } from './routes.jsx';
import { TypicalNgrams } from './typical-ngrams.jsx';
import { showNgramReviews } from './ngram-table.jsx';

/** @typedef {Awaited<ReturnType<typeof engine.getPhraseFindings>>} PhraseFindings */

export function PhrasesView() {
  const fit = fitResult.value;
  return fit && MODEL_TRAITS[fit.settings.model].hasPhrases ? (
    <PhraseResults key={fit.fitId} fit={fit} />
  ) : (
    <PhrasesPrompt />
  );
}

function PhrasesPrompt() {
  function findPhrases() {
    changeSetting('model', PHRASE_MODEL);
    startFit();
  }
  return (
    <div class="card empty stack">
      <h2>{fitProgress.value ? 'Reading the reviews' : 'Which phrases carry a rating?'}</h2>
      <p>
        The model ISN reads the words in order, with no stop list or dictionary, and learns what
        phrases such as “not worth” and “highly recommend” say about the rating.
        {fitResult.value && ' Undo returns to the present topics.'}
      </p>
      <button class="primary" disabled={Boolean(fitProgress.value)} onClick={findPhrases}>
        Find phrases
      </button>
    </div>
  );
}

/** @param {{fit: import('../state/signals.js').FitResult}} props */
function PhraseResults({ fit }) {
  const findings = useQuery(() => engine.getPhraseFindings(selection.value), [selection.value]);
  return findings ? (
    <PhraseSections findings={findings} fit={fit} />
  ) : (
    <p class="muted">Counting the phrases…</p>
  );
}

/** @param {{findings: PhraseFindings, fit: import('../state/signals.js').FitResult}} props */
function PhraseSections({ findings: { strongest, bands, curves, routes, groups }, fit }) {
  const { scale } = strongest;
  const phraseChart = useMemo(() => createPhraseScaleChart(strongest), [strongest]);
  const curveChart = useMemo(
    () => createTopicCurvesChart(curves, fit.topics, scale),
    [curves, fit.topics],
  );
  return (
    <div class="phrases stack">
      {strongest.totalCount === 0 ? (
        <EmptyState title="No phrases found">
          {fit.settings.isnPreset === 'stot'
            ? 'sTOT has no phrases. Choose another version of ISN in the model menu, under More.'
            : 'A phrase must recur in several reviews, and none does here. More reviews would help.'}
        </EmptyState>
      ) : (
        <>
          <div class="card">
            <Figure chart={phraseChart} onSelect={(phrase) => showNgramReviews(phrase)} />
          </div>
          <PhraseLists strongest={strongest} />
        </>
      )}
      {bands.length > 1 && (
        <TypicalNgrams bands={bands} scale={scale} ratingIndex={fit.settings.isnRating - 1} />
      )}
      <div class="columns">
        <div class="card">
          <Figure chart={curveChart} onSelect={({ index }) => showTopic(index)} />
        </div>
        <RoutedReview
          reviewCount={fit.dataset.reviewCount}
          topics={fit.topics}
          scale={scale}
          routes={routes}
        />
      </div>
      <NonTopicWords routes={routes} />
      {groups && <GroupRanking groups={groups} scale={scale} column={fit.groupColumns[0].column} />}
    </div>
  );
}
