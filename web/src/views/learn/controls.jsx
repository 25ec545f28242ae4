import { useEffect, useState } from 'preact/hooks';
import { formatCount } from '../../shared/format.js';
import { SegmentedControl } from '../components/segmented-control.jsx';
import { Sparkline } from '../components/sparkline.jsx';
import { DEFAULT_HYPERPARAMETERS } from './state.js';
import { Slider } from './widgets.jsx';
import {
  canStepBack,
  advanceSampler,
  undoStep,
  restartSampler,
  stepsPerSecond,
  stepSize,
} from './player.js';

const SPEEDS = [0.5, 1, 2, 5, 10, 20];
const MAX_TRACE_LENGTH = 100;
/** The minimum x range of the sparkline, in sweeps. */
const MIN_TRACE_LENGTH = 12;

/** @param {{snapshot: import('../../engine/learn/sampler-steps.js').SamplerSnapshot}} props */
export function PlayerControls({ snapshot }) {
  const [isPlaying, setPlaying] = useState(false);

  // Each new snapshot schedules the next step, so requests never accumulate.
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => advanceSampler(stepSize.value), 1000 / stepsPerSecond.value);
    return () => clearTimeout(timer);
  }, [isPlaying, snapshot, stepsPerSecond.value]);

  /** @param {() => unknown} action */
  const withPause = (action) => () => {
    setPlaying(false);
    action();
  };
  const step = withPause(() => advanceSampler(stepSize.value));
  const stepBack = withPause(undoStep);

  useEffect(() => {
    /** @param {KeyboardEvent} event */
    function handleKeyDown(event) {
      const action = { ArrowRight: step, ArrowLeft: stepBack }[event.key];
      const isHandledElsewhere =
        event.altKey ||
        event.metaKey ||
        /** @type {Element} */ (event.target).matches('input, select, .scroll');
      if (!isHandledElsewhere) action?.();
    }
    addEventListener('keydown', handleKeyDown);
    return () => removeEventListener('keydown', handleKeyDown);
  }, []);

  const trace = snapshot.logJoints.slice(-MAX_TRACE_LENGTH);
  return (
    <div class="row player-controls">
      <button class="primary" onClick={() => setPlaying(!isPlaying)}>
        {isPlaying ? 'Pause' : 'Play'}
      </button>
      <button aria-disabled={!canStepBack.value} title="Left arrow key" onClick={stepBack}>
        Back
      </button>
      <button title="Right arrow key" onClick={step}>
        Step
      </button>
      <button onClick={withPause(() => restartSampler(DEFAULT_HYPERPARAMETERS))}>Reset</button>
      <SegmentedControl
        label="Size of a step"
        options={{ step: 'By word', sweep: 'By sweep' }}
        value={stepSize.value}
        onChange={(id) => (stepSize.value = id)}
      />
      <Slider
        label="Speed"
        stops={SPEEDS}
        value={stepsPerSecond.value}
        onChange={(value) => (stepsPerSecond.value = value)}
      />
      <span class="sweeps">
        <Sparkline
          values={trace}
          getX={(index) => index / Math.max(MIN_TRACE_LENGTH, trace.length - 1)}
        />
        <b title="A sweep draws every word and class once">
          Sweep {formatCount(snapshot.logJoints.length)}
        </b>
      </span>
    </div>
  );
}
