import { getImportParams } from '../../engine/import-params.js';

/** @param {import('../session.js').Session} session */
export const createLinkService = (session) => ({
  /**
   * Returns the link state of the open file: that of its fit, or else that of its current import.
   */
  getLinkState() {
    const { dataset, analysis } = session;
    if (!dataset) return null;
    return {
      isSample: dataset.source.isSample ?? false,
      importParams: getImportParams(analysis?.dataset ?? dataset),
      fitSettings: analysis?.predictor.settings ?? null,
    };
  },
});
