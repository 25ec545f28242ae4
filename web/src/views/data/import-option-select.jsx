import { useState } from 'preact/hooks';
import { changeImportOptions } from '../state/actions.js';

/**
 * A `<select>` for an import option. It reverts to `value` if the engine rejects the change.
 * @param {object} props
 * @param {string} props.label
 * @param {string} props.value
 * @param {[string, string][]} props.options values and their captions
 * @param {(value: string) => import('../../input/types.js').ImportOptions} props.toImportOptions
 */
export function ImportOptionSelect({ label, value, options, toImportOptions }) {
  const [pending, setPending] = useState(/** @type {string | null} */ (null));
  return (
    <select
      aria-label={label}
      value={pending ?? value}
      onChange={async ({ currentTarget: { value: selected } }) => {
        setPending(selected);
        await changeImportOptions(toImportOptions(selected));
        setPending((latest) => (latest === selected ? null : latest));
      }}
    >
      {options.map(([option, caption]) => (
        <option value={option}>{caption}</option>
      ))}
    </select>
  );
}
