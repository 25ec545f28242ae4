import { MODEL_TRAITS } from '../../shared/models.js';
import { useQuery } from '../components/use-query.js';
import { SelectionBar } from '../selection/selection-bar.jsx';
import { showView } from '../state/navigation.js';
import { activeView, fitProgress, fitResult } from '../state/signals.js';

/**
 * @typedef {object} Tab
 * @property {string} label
 * @property {() => Promise<import('preact').FunctionComponent>} load imports the view lazily
 */

/** @type {Record<string, Tab>} */
const TABS = {
  topics: { label: 'Topics', load: async () => (await import('../topics/topics.jsx')).TopicsView },
  reviews: {
    label: 'Reviews',
    load: async () => (await import('../reviews/reviews.jsx')).ReviewsView,
  },
  compare: {
    label: 'Compare',
    load: async () => (await import('../compare/compare.jsx')).CompareView,
  },
  phrases: {
    label: 'Phrases',
    load: async () => (await import('../phrases/phrases.jsx')).PhrasesView,
  },
  predict: {
    label: 'Predict',
    load: async () => (await import('../predict/predict.jsx')).PredictView,
  },
  data: { label: 'Data', load: async () => (await import('../data/data.jsx')).DataView },
  model: { label: 'Model', load: async () => (await import('../model/model.jsx')).ModelView },
  learn: { label: 'Learn', load: async () => (await import('../learn/learn.jsx')).LearnView },
};
const VIEWS_OF_SELECTION = ['topics', 'reviews', 'compare', 'phrases'];
const VIEWS_WITHOUT_FIT = ['topics', 'phrases', 'data', 'learn'];

export function Tabs() {
  const hasPhrases = fitResult.value && MODEL_TRAITS[fitResult.value.settings.model].hasPhrases;
  return (
    <nav class="tabs" aria-label="Views">
      {Object.entries(TABS)
        .filter(([id]) => id !== 'phrases' || hasPhrases || id === activeView.value)
        .map(([id, { label }]) => (
          <button
            key={id}
            aria-current={id === activeView.value && 'page'}
            onClick={() => showView(id)}
          >
            {label}
          </button>
        ))}
    </nav>
  );
}

export function ActiveTab() {
  const id = activeView.value;
  const fit = fitResult.value;
  const loaded = useQuery(async () => ({ id, View: await TABS[id].load() }), [id]);
  const isShowingProgress = id === 'topics' && fitProgress.value;
  return (
    <>
      {fit && VIEWS_OF_SELECTION.includes(id) && !isShowingProgress && <SelectionBar fit={fit} />}
      {loaded?.id === id && (fit || VIEWS_WITHOUT_FIT.includes(id)) && <loaded.View />}
    </>
  );
}
