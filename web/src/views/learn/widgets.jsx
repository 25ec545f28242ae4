// Components and constants shared by several lessons.
import { getTopicColour } from '../../charts/colours.js';

/** @import {ComponentChildren} from 'preact' */

/** @param {{title: string, children: ComponentChildren}} props */
export const LessonIntro = ({ title, children }) => (
  <div class="intro">
    <h2>{title}</h2> <p class="muted">{children}</p>
  </div>
);

/** An inline style that sets `--topic` to the topic's colour. @param {number} index */
export const getTopicStyle = (index) => ({ '--topic': getTopicColour(index) });

/** @param {{topic: number, share: number}} props `share` is in [0, 1] */
export const ShareBar = ({ topic, share }) => (
  <span class="meter" style={getTopicStyle(topic)}>
    <i style={{ width: `${100 * share}%` }} />
  </span>
);

/**
 * A stacked bar of topic proportions. Segments that are wide enough show their topic's number.
 * @param {{segments: {index: number, share: number}[], children?: ComponentChildren}} props
 */
export const ProportionBar = ({ segments, children }) => (
  <span
    class="proportion-bar"
    role="img"
    aria-label={segments
      .map(({ index, share }) => `topic ${index + 1}: ${Math.round(100 * share)}%`)
      .join(', ')}
  >
    {segments.map(({ index, share }) => (
      <i key={index} style={{ ...getTopicStyle(index), width: `${100 * share}%` }}>
        {share > 0.14 && index + 1}
      </i>
    ))}
    {children}
  </span>
);

/**
 * A slider over the discrete values in `stops`.
 * @param {object} props
 * @param {string} props.label
 * @param {number[]} props.stops
 * @param {number} props.value
 * @param {(value: number) => void} props.onChange
 */
export const Slider = ({ label, stops, value, onChange }) => (
  <label class="slider">
    <span>{label}</span>
    <input
      type="range"
      max={stops.length - 1}
      value={stops.indexOf(value)}
      aria-valuetext={String(value)}
      onInput={({ currentTarget }) => onChange(stops[currentTarget.valueAsNumber])}
    />
    <b aria-hidden="true">{value}</b>
  </label>
);

/** @param {{seed: number, onChange: (seed: number) => void}} props */
export const SeedField = ({ seed, onChange }) => (
  <label class="seed">
    Seed
    <input
      type="number"
      min={0}
      max={9999}
      required
      value={seed}
      onInput={({ currentTarget: input }) => input.validity.valid && onChange(input.valueAsNumber)}
    />
  </label>
);

export const HYPERPARAMETER_STOPS = {
  alpha: [0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30],
  beta: [0.01, 0.03, 0.1, 0.3, 1, 3, 10],
  gamma: [0.1, 0.3, 1, 3, 10, 30, 100],
  topics: [1, 2, 3, 4, 5, 6],
};

export const HYPERPARAMETER_SYMBOLS = { alpha: 'α', beta: 'β', gamma: 'γ', topics: 'K' };

/** @typedef {keyof typeof HYPERPARAMETER_STOPS} HyperparameterName */

export const HYPERPARAMETER_NAMES = /** @type {HyperparameterName[]} */ (
  Object.keys(HYPERPARAMETER_STOPS)
);
