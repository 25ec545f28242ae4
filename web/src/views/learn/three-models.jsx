import { useQuery } from '../components/use-query.js';
import { engine } from '../state/signals.js';
import { LessonIntro } from './widgets.jsx';
import { PlateDiagram } from './plate-diagram.jsx';
import { ProportionTable, TopicSummaries } from './fit-summary.jsx';
import { lessonCorpus, DEFAULT_HYPERPARAMETERS } from './state.js';

/** @type {{name: string, modalities: import('./plate-diagram.jsx').Modality[], description: string}[]} */
const MODELS = [
  {
    name: 'LDA',
    modalities: ['words'],
    description: 'Each word picks a topic from the mix. Stars are never read.',
  },
  {
    name: 'SAM',
    modalities: ['ratings'],
    description: 'The review picks one class from the mix. Words are never read.',
  },
  {
    name: 'TSAM',
    modalities: ['words', 'ratings'],
    description: 'Both pick from the same mix, so each informs the other.',
  },
];

const SYMBOL_LEGEND = {
  θ: "a review's mix",
  z: "a word's topic",
  w: 'the word',
  φ: "a topic's words",
  c: "the review's class",
  y: 'its rating',
  ψ: "a topic's rating",
};

export function ModelsLesson() {
  const fits = useQuery(
    () =>
      engine.fitVariants(
        lessonCorpus.value,
        MODELS.map(({ name }) => ({ ...DEFAULT_HYPERPARAMETERS, model: name.toLowerCase() })),
      ),
    [],
  );
  return (
    <>
      <LessonIntro title="TSAM is two models that share one mix.">
        LDA groups by words and SAM by ratings. Here all three read the same reviews.
      </LessonIntro>
      <div class="columns models">
        {MODELS.map(({ name, modalities, description }, index) => (
          <section class="card stack" aria-label={name}>
            <div>
              <h3>{name}</h3>
              <p class="muted">{description}</p>
            </div>
            <PlateDiagram
              modalities={modalities}
              description={`The diagram of ${name}. ${description}`}
            />
            {fits && <TopicSummaries fit={fits[index]} />}
          </section>
        ))}
      </div>
      <p class="row symbols muted">
        {Object.entries(SYMBOL_LEGEND).map(([symbol, meaning]) => (
          <span>
            <b>{symbol}</b> {meaning}
          </span>
        ))}
        <span>Filled circles are seen; the rest are inferred. A box repeats.</span>
      </p>
      {fits && <ProportionTable fits={fits} names={MODELS.map(({ name }) => name)} />}
    </>
  );
}
