/**
 * A labelled `<select>` whose values need not be strings.
 * @template Value
 * @param {object} props
 * @param {string} props.label
 * @param {[value: Value, text: string][]} props.options
 * @param {NoInfer<Value>} props.value
 * @param {(value: Value) => void} props.onChange
 */
export const SelectField = ({ label, options, value, onChange }) => (
  <label class="field">
    <span>{label}</span>
    <select onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex][0])}>
      {options.map(([optionValue, text]) => (
        <option selected={optionValue === value}>{text}</option>
      ))}
    </select>
  </label>
);

/**
 * @param {object} props
 * @param {import('preact').ComponentChildren} props.children
 * @param {boolean} props.checked
 * @param {(checked: boolean) => void} props.onChange
 * @param {string} [props.help]
 * @param {string} [props.missingInput] the input that the dataset lacks; disables the checkbox
 */
export const Checkbox = ({ children, checked, onChange, help, missingInput }) => (
  <label class={missingInput ? 'switch muted' : 'switch'} title={help}>
    <input
      type="checkbox"
      checked={checked}
      disabled={Boolean(missingInput)}
      onChange={({ currentTarget }) => onChange(currentTarget.checked)}
    />
    <span>
      {children}
      {missingInput && <span class="small"> (needs {missingInput})</span>}
    </span>
  </label>
);
