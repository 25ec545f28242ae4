import './learn.css';
import { useRef } from 'preact/hooks';
import { activeLesson } from '../state/navigation.js';
import { SegmentedControl } from '../components/segmented-control.jsx';
import { ClustersLesson } from './clusters.jsx';
import { HyperparametersLesson } from './hyperparameters.jsx';
import { RecoveryLesson } from './topic-recovery.jsx';
import { ModelsLesson } from './three-models.jsx';
import { StepSamplerLesson } from './step-sampler.jsx';
import { UnitsLesson } from './units.jsx';

/** Each `id` is a value of the link key `lesson`. */
const LESSONS = [
  { id: 'walk', name: 'Watch it learn', View: StepSamplerLesson },
  { id: 'dials', name: 'Four dials', View: HyperparametersLesson },
  { id: 'models', name: 'Three models', View: ModelsLesson },
  { id: 'clusters', name: 'SAM and k-means', View: ClustersLesson },
  { id: 'planted', name: 'Did it work?', View: RecoveryLesson },
  { id: 'units', name: 'Review or sentence', View: UnitsLesson },
];

const LESSON_LABELS = Object.fromEntries(
  LESSONS.map(({ id, name }, index) => [id, `${index + 1}. ${name}`]),
);

export function LearnView() {
  const container = useRef(/** @type {HTMLDivElement | null} */ (null));
  const index = Math.max(
    0,
    LESSONS.findIndex(({ id }) => id === activeLesson.value),
  );
  const [{ id, View }, next] = LESSONS.slice(index);
  return (
    <div class="learn stack" ref={container}>
      <SegmentedControl
        label="Lessons"
        options={LESSON_LABELS}
        value={id}
        onChange={(id) => (activeLesson.value = id)}
      />
      <View />
      {next && (
        <button
          class="next-lesson"
          onClick={() => {
            activeLesson.value = next.id;
            scrollTo(0, 0);
            // The first buttons are those of the lessons.
            container.current?.querySelectorAll('button')[index + 1].focus();
          }}
        >
          Next: {next.name}
        </button>
      )}
    </div>
  );
}
