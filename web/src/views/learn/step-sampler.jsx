import './step-sampler.css';
import { useEffect, useState } from 'preact/hooks';
import { ConditionalCard } from './conditional.jsx';
import { PlayerControls } from './controls.jsx';
import { CountTables } from './count-tables.jsx';
import { CorpusEditor } from './editor.jsx';
import {
  HYPERPARAMETER_NAMES,
  LessonIntro,
  SeedField,
  Slider,
  HYPERPARAMETER_STOPS,
  HYPERPARAMETER_SYMBOLS,
} from './widgets.jsx';
import { restartSampler, playerState } from './player.js';
import { lessonCorpus } from './state.js';
import { ReviewTable } from './review-table.jsx';

export function StepSamplerLesson() {
  const [isEditing, setEditing] = useState(false);
  useEffect(() => {
    if (playerState.value?.corpus !== lessonCorpus.value) restartSampler();
  }, []);
  const state = playerState.value;
  return (
    <>
      <LessonIntro title="Every word starts in a random topic.">
        So does every rating. Take one out, weigh where it belongs, draw again. Repeat, and topics
        appear.
      </LessonIntro>
      {isEditing && <CorpusEditor onClose={() => setEditing(false)} />}
      {state && !isEditing && (
        <>
          <PlayerControls snapshot={state.snapshot} />
          <div class="step-sampler">
            <ReviewTable state={state} />
            <ConditionalCard state={state} />
          </div>
          <CountTables state={state} />
          <div class="card row parameter-controls" role="group" aria-label="Start again with">
            <button onClick={() => setEditing(true)}>Edit the reviews</button>
            {HYPERPARAMETER_NAMES.map((name) => (
              <Slider
                label={HYPERPARAMETER_SYMBOLS[name]}
                stops={HYPERPARAMETER_STOPS[name]}
                value={state.hyperparameters[name]}
                onChange={(value) => restartSampler({ [name]: value })}
              />
            ))}
            <SeedField
              seed={state.hyperparameters.seed}
              onChange={(seed) => restartSampler({ seed })}
            />
          </div>
        </>
      )}
    </>
  );
}
