import { formatCountWithNoun } from '../../shared/format.js';
import { MODEL_TRAITS } from '../../shared/models.js';
import { SETTING_NAMES, SETTINGS } from '../../shared/settings.js';
import { Menu } from '../components/menu.jsx';
import { SettingField } from '../components/setting-field.jsx';
import { IsnFields } from '../phrases/isn-fields.jsx';
import { startFit } from '../state/actions.js';
import { fitProgress, fitResult, settingsForm, trainingStatus } from '../state/signals.js';
import { CostNote } from './cost-note.jsx';

/** The model of the TSAM paper. */
const PAPER_SETTINGS = { model: 'tsam', unit: 'review', categories: [] };

function fitPaperModel() {
  settingsForm.value = { ...settingsForm.value, ...PAPER_SETTINGS };
  startFit();
}

/** @param {import('../state/signals.js').FitResult} fit */
function describeFit({ topics, settings }) {
  const { label, hasUnit } = MODEL_TRAITS[settings.model];
  const unit = hasUnit && settings.unit === 'review' ? ' by review' : '';
  return `${formatCountWithNoun(topics.length, 'topic')}, ${label}${unit}`;
}

/** The settings of the next fit, under a label that describes the present one. */
export function ModelMenu() {
  const fit = fitResult.value;
  const model = SETTINGS.model.parse(settingsForm.value.model) ?? SETTINGS.model.default;
  return (
    <div
      class="model-menu"
      data-fit-id={fit?.fitId}
      data-is-training={trainingStatus.value ? '' : undefined}
    >
      <Menu label={fit ? describeFit(fit) : 'Model settings'} hasArrow>
        <form
          class="menu-form stack"
          aria-label="Settings"
          onSubmit={(event) => {
            event.preventDefault();
            startFit();
          }}
        >
          <SettingField name="topics" />
          <SettingField name="model" />
          {MODEL_TRAITS[model].hasUnit && <SettingField name="unit" />}
          <CostNote />
          <button class="primary" disabled={Boolean(fitProgress.value)}>
            Fit
          </button>
          <button
            type="button"
            class="small"
            disabled={Boolean(fitProgress.value)}
            onClick={fitPaperModel}
          >
            Fit the paper’s whole-review model
          </button>
          {fit && <p class="muted small">Undo returns to the present topics.</p>}
          <details>
            <summary class="muted small">More</summary>
            <div class="more-settings">
              {renderFields('run')}
              {MODEL_TRAITS[model].settingsGroup === 'isn' ? <IsnFields /> : renderFields('priors')}
            </div>
          </details>
        </form>
      </Menu>
    </div>
  );
}

/** @param {string} group */
const renderFields = (group) =>
  SETTING_NAMES.filter((name) => SETTINGS[name].group === group).map((name) => (
    <SettingField name={name} />
  ));
