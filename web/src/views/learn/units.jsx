import { useState } from 'preact/hooks';
import { Checkbox } from '../components/fields.jsx';
import { TopicLabel } from '../components/topic-label.jsx';
import { useQuery } from '../components/use-query.js';
import { engine } from '../state/signals.js';
import { LessonIntro, SeedField } from './widgets.jsx';

const UNIT_DESCRIPTIONS = [
  ['By review', 'Words that share a review are drawn together, as in the paper.'],
  [
    'By sentence',
    'Words that share a sentence gather around a common noun, never a name. This is the default.',
  ],
];

export function UnitsLesson() {
  const [options, setOptions] = useState({ hasPlaceNames: true, seed: 1 });
  const comparison = useQuery(() => engine.compareUnits(options), [options]);
  return (
    <>
      <LessonIntro title="A topic is whatever its words have in common.">
        A review keeps to one city but changes subject with every sentence. Here the same made-up
        reviews are fitted both ways, with four topics.
      </LessonIntro>
      <div class="row parameter-controls">
        <Checkbox
          checked={options.hasPlaceNames}
          onChange={(hasPlaceNames) => setOptions({ ...options, hasPlaceNames })}
        >
          With place names
        </Checkbox>
        <SeedField seed={options.seed} onChange={(seed) => setOptions({ ...options, seed })} />
      </div>
      {comparison && (
        <>
          <div class="card stack tight">
            {comparison.examples.map(({ text, stars }) => (
              <p>
                <b>{stars}★</b> {text}
              </p>
            ))}
            <p class="muted">…and {comparison.reviewCount - comparison.examples.length} more.</p>
          </div>
          <div class="columns">
            {UNIT_DESCRIPTIONS.map(([title, description], unit) => (
              <section class="card stack" aria-label={title}>
                <div>
                  <h3>{title}</h3>
                  <p class="muted">{description}</p>
                </div>
                {comparison.fits[unit].map(({ index, words }) => (
                  <p class="row">
                    <TopicLabel topic={{ index }} />
                    {words.map(({ label, isPlaceName }) =>
                      isPlaceName ? <mark>{label}</mark> : <span>{label}</span>,
                    )}
                  </p>
                ))}
              </section>
            ))}
          </div>
          <p class="muted">
            Place names are marked. Which topics would tell a manager what to fix?
          </p>
        </>
      )}
    </>
  );
}
