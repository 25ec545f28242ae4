import { Checkbox } from '../components/fields.jsx';
import { TopicLabel } from '../components/topic-label.jsx';

/** @import {getRegressionOptions, RegressionSpec} from '../../engine/compare/regression.js' */

/**
 * @param {object} props
 * @param {ReturnType<typeof getRegressionOptions>} props.options
 * @param {RegressionSpec} props.spec
 * @param {import('../../engine/topics.js').Topic[]} props.topics
 * @param {(changes: Partial<RegressionSpec>) => void} props.onChange
 */
export const RegressionForm = ({ options, spec, topics, onChange }) => (
  <div class="card stack">
    <div class="stack tight">
      <h3>What goes with more talk of a topic?</h3>
      <p class="muted small">
        The paper’s share regression: each topic’s θ is regressed on what you tick, with the rest
        held equal.
      </p>
    </div>
    <CheckboxGroup
      legend="Covariates"
      options={options.covariates}
      value={spec.covariates}
      onChange={(covariates) => onChange({ covariates })}
    />
    <CheckboxGroup
      legend="Controls"
      options={options.controls}
      value={spec.controls}
      onChange={(controls) => onChange({ controls })}
    />
    <Checkbox
      checked={spec.baseline !== null}
      onChange={(isChecked) => onChange({ baseline: isChecked ? options.minorTopics : null })}
    >
      Set each topic against the minor ones, as the paper does, not against all the rest
    </Checkbox>
    {spec.baseline && (
      <CheckboxGroup
        legend="Minor topics"
        options={topics.map((topic) => ({ id: topic.index, label: <TopicLabel topic={topic} /> }))}
        value={spec.baseline}
        onChange={(baseline) => onChange({ baseline: baseline.length > 0 ? baseline : null })}
      />
    )}
  </div>
);

/**
 * @template Id
 * @param {object} props
 * @param {string} props.legend
 * @param {{id: Id, label: import('preact').ComponentChildren, help?: string, missingInput?: string}[]} props.options
 * @param {Id[]} props.value
 * @param {(value: Id[]) => void} props.onChange
 */
const CheckboxGroup = ({ legend, options, value, onChange }) => (
  <fieldset class="checkbox-group">
    <legend>{legend}</legend>
    {options.map(({ id, label, ...props }) => (
      <Checkbox
        {...props}
        checked={value.includes(id)}
        onChange={(isChecked) =>
          onChange(isChecked ? [...value, id] : value.filter((other) => other !== id))
        }
      >
        {label}
      </Checkbox>
    ))}
  </fieldset>
);
