// Applies a link: opens its file, applies its import options, fits, and navigates to its route.
import { parseSettings, areSettingsEqual, SETTINGS } from '../../shared/settings.js';
import { isProjectBlob } from '../../shared/project-signature.js';
import { confirmDiscardEdits } from '../persistence/unsaved-edits.js';
import { enqueueAction, showInitialView, startFit } from '../state/actions.js';
import {
  dataset,
  engine,
  settingsForm,
  isStale,
  linkNotice,
  loadProgress,
  parsedSettings,
  fitResult,
  activeView,
} from '../state/signals.js';
import { navigateTo } from './route.js';
import { fetchPublishedFile } from './published-file.js';

/** @import {Link} from '../../shared/link-fragment.js' */

/** @param {Link} link */
const isPublicLink = ({ isSample, fileUrl }) => isSample || fileUrl !== null;

/** @param {Link} link */
const hasFitOptions = ({ isFitted, importParams, settings }) =>
  isFitted || Object.keys(importParams).length > 0 || !areSettingsEqual(settings, parseSettings());

/** Whether a link does more than select a view. @param {Link} link */
export const describesWorkspace = (link) => isPublicLink(link) || hasFitOptions(link);

/**
 * @param {Link} link
 * @param {AbortSignal} abortSignal aborted when another link supersedes this one
 */
export async function followLink(link, abortSignal) {
  linkNotice.value = null;
  if (describesWorkspace(link)) {
    const settings = { ...link.settings, threads: parsedSettings.value?.threads ?? null };
    const wasFileAwaited = !isPublicLink(link) && !dataset.value;
    if (wasFileAwaited) {
      settingsForm.value = settings;
      linkNotice.value = 'needsFile';
      await new Promise((resolve) => dataset.subscribe((file) => file && resolve(file)));
      if (abortSignal.aborted) return;
      linkNotice.value = null;
    }
    const isApplied = await enqueueAction(
      async () =>
        !abortSignal.aborted &&
        (await confirmDiscardEdits('Following the link')) &&
        (isPublicLink(link) ? openPublicData : applyToOpenFile)({ ...link, settings }),
    );
    if (!isApplied || abortSignal.aborted) return;

    if ((link.isFitted || wasFileAwaited) && dataset.value && (!fitResult.value || isStale.value)) {
      await startFit();
      // The user may have navigated elsewhere during the fit.
      if (abortSignal.aborted || activeView.value !== 'topics') return;
    }
  }
  navigateTo({ view: activeView.value, ...link.route });
}

/**
 * @param {Link} link
 * @returns {Promise<boolean>} false if the link was made with another file
 */
async function applyToOpenFile({ importParams, settings }) {
  const remove = await engine.applyImportParams(importParams, settings);
  if (remove) settingsForm.value = { ...settings, remove };
  else linkNotice.value = 'otherFile';
  return remove !== null;
}

/** @param {Link} link */
async function openPublicData(link) {
  const { fileUrl, settings, importParams } = link;
  let isUnchanged;
  if (fileUrl === null) {
    isUnchanged = await engine.openSample(settings, { importParams });
  } else {
    loadProgress.value = { label: `Fetching ${fileUrl}` };
    const file = await fetchPublishedFile(fileUrl).finally(() => (loadProgress.value = null));
    if (await isProjectBlob(file, file.name)) {
      await engine.openProject(file, fileUrl);
      // A link that names no unit implies that of release 0.1.0, which must not replace a saved fit.
      const hasOptions = hasFitOptions({
        ...link,
        settings: { ...settings, unit: SETTINGS.unit.default },
      });
      isUnchanged = !dataset.value || !hasOptions || (await applyToOpenFile(link));
    } else {
      isUnchanged = await engine.openFile(file, settings, { importParams, publishedUrl: fileUrl });
    }
  }
  if (!isUnchanged) linkNotice.value = 'changedFile';
  showInitialView();
  return true;
}
