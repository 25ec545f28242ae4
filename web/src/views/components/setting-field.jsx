import { SETTINGS } from '../../shared/settings.js';
import { changeSetting } from '../state/actions.js';
import { settingsForm } from '../state/signals.js';

/**
 * The form control for the setting `name`, generated from its declaration in SETTINGS.
 * @param {{name: import('../../shared/settings.js').SettingName}} props
 */
export function SettingField({ name }) {
  const setting = SETTINGS[name];
  const { kind, label, help, choices = {} } = setting;
  const value = settingsForm.value[name];

  if (kind === 'switch') {
    return (
      <label class="switch" title={help}>
        <input
          type="checkbox"
          checked={Boolean(value)}
          onChange={({ currentTarget }) => changeSetting(name, currentTarget.checked)}
        />
        {label}
      </label>
    );
  }

  /** @param {{currentTarget: HTMLInputElement | HTMLSelectElement}} event */
  const handleChange = ({ currentTarget }) => changeSetting(name, currentTarget.value);
  return (
    <label class="field" title={help}>
      <span>{label}</span>
      {kind === 'choice' ? (
        <select value={String(value)} onChange={handleChange}>
          {Object.entries(choices).map(([id, text]) => (
            <option value={id}>{text}</option>
          ))}
        </select>
      ) : (
        <input
          inputMode={setting.step === 1 ? 'numeric' : 'decimal'}
          aria-invalid={setting.parse(value) === undefined}
          value={String(value ?? '')}
          placeholder={String(setting.default ?? 'auto')}
          onInput={({ currentTarget }) =>
            (settingsForm.value = { ...settingsForm.value, [name]: currentTarget.value })
          }
          onChange={handleChange}
        />
      )}
    </label>
  );
}
