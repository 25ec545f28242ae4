/**
 * A row of mutually exclusive buttons.
 * @template {string} Id
 * @param {object} props
 * @param {string} props.label
 * @param {Record<Id, string>} props.options the label of each id
 * @param {NoInfer<Id>} props.value
 * @param {(id: NoInfer<Id>) => void} props.onChange
 */
export const SegmentedControl = ({ label, options, value, onChange }) => (
  <div class="segmented" role="group" aria-label={label}>
    {Object.entries(options).map(([id, text]) => (
      <button aria-current={id === value} onClick={() => onChange(/** @type {Id} */ (id))}>
        {text}
      </button>
    ))}
  </div>
);
