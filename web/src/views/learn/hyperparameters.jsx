import { useState } from 'preact/hooks';
import { SegmentedControl } from '../components/segmented-control.jsx';
import { useQuery } from '../components/use-query.js';
import { engine } from '../state/signals.js';
import {
  LessonIntro,
  SeedField,
  Slider,
  HYPERPARAMETER_STOPS,
  HYPERPARAMETER_SYMBOLS,
} from './widgets.jsx';
import { ProportionTable, TopicRatingBars, TopicSummaries, TopicWordBars } from './fit-summary.jsx';
import { lessonCorpus, DEFAULT_HYPERPARAMETERS } from './state.js';

/** @import {HyperparameterName} from './widgets.jsx' */

const LABELS = { alpha: 'α: mixing', beta: 'β: words', gamma: 'γ: ratings', topics: 'K: how many' };

const EXPLANATIONS = {
  alpha: {
    title: 'α is added to every count in a review.',
    text: 'Small, and each review keeps to a topic or two. Large, and each is a bit of everything.',
  },
  beta: {
    title: 'β is added to every word count in a topic.',
    text: 'Small, and each topic keeps to a few words. Large, and all topics sound the same.',
  },
  gamma: {
    title: 'γ adds made-up high and low scores to every topic.',
    text: "Small, and a topic's rating follows its reviews. Large, and all are pulled to the middle.",
  },
  topics: {
    title: 'K is the number of topics, and you choose it.',
    text: 'Too few, and subjects merge. Too many, and they split or stand nearly empty.',
  },
};

export function HyperparametersLesson() {
  const [hyperparameter, setHyperparameter] = useState(/** @type {HyperparameterName} */ ('alpha'));
  const [adjusted, setAdjusted] = useState({ alpha: 3, beta: 3, gamma: 30, topics: 2 });
  const [seed, setSeed] = useState(DEFAULT_HYPERPARAMETERS.seed);
  const comparison = useQuery(async () => {
    const variants = [
      DEFAULT_HYPERPARAMETERS,
      { ...DEFAULT_HYPERPARAMETERS, [hyperparameter]: adjusted[hyperparameter] },
    ].map((variant) => ({ ...variant, seed }));
    const names = variants.map(
      (variant) => `${HYPERPARAMETER_SYMBOLS[hyperparameter]} = ${variant[hyperparameter]}`,
    );
    return { hyperparameter, names, fits: await engine.fitVariants(lessonCorpus.value, variants) };
  }, [hyperparameter, adjusted, seed]);

  return (
    <>
      <LessonIntro title={EXPLANATIONS[hyperparameter].title}>
        {EXPLANATIONS[hyperparameter].text}
      </LessonIntro>
      <div class="row parameter-controls">
        <SegmentedControl
          label="Dial"
          options={LABELS}
          value={hyperparameter}
          onChange={setHyperparameter}
        />
        <Slider
          label={`Turn ${HYPERPARAMETER_SYMBOLS[hyperparameter]}`}
          stops={HYPERPARAMETER_STOPS[hyperparameter]}
          value={adjusted[hyperparameter]}
          onChange={(value) => setAdjusted({ ...adjusted, [hyperparameter]: value })}
        />
        <SeedField seed={seed} onChange={setSeed} />
      </div>
      {comparison?.hyperparameter === 'alpha' && <ProportionTable {...comparison} />}
      {comparison && (
        <div class="columns">
          {comparison.fits.map((fit, side) => (
            <section class="card stack">
              <h3>
                {comparison.names[side]}{' '}
                <span class="badge">{side === 0 ? 'usual' : 'turned'}</span>
              </h3>
              {comparison.hyperparameter === 'gamma' && <TopicRatingBars fit={fit} />}
              {comparison.hyperparameter === 'beta' ? (
                <TopicWordBars fit={fit} />
              ) : (
                <TopicSummaries fit={fit} />
              )}
            </section>
          ))}
        </div>
      )}
      {comparison?.hyperparameter === 'topics' && <ProportionTable {...comparison} />}
    </>
  );
}
