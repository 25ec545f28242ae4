import { SETTINGS } from '../../shared/settings.js';
import { formatHeading } from '../../shared/format.js';
import { changeSetting } from '../state/actions.js';
import { SettingField } from '../components/setting-field.jsx';
import { dataset, settingsForm } from '../state/signals.js';

/** ISN's settings, with `isnRating` selected by column name instead of by number. */
export const IsnFields = () => (
  <>
    <SettingField name="isnPreset" />
    <label class="field">
      <span>{SETTINGS.isnRating.label}</span>
      <select
        value={String(settingsForm.value.isnRating)}
        onChange={({ currentTarget }) => changeSetting('isnRating', currentTarget.value)}
      >
        {dataset.value?.ratings.map(({ column }, index) => (
          <option value={index + 1}>{formatHeading(column)}</option>
        ))}
      </select>
    </label>
  </>
);
