/** The names of an autosave's files in the encrypted store. They are a released format. */
export const AUTOSAVE_PART_NAMES = {
  manifest: 'desk',
  summary: 'summary',
  source: 'file',
  fileToScore: 'fileToScore',
  data: 'data',
  fit: 'fit',
};

/**
 * The JSON of the part `summary`, from which the page lists autosaves without starting the engine.
 * @typedef {{name?: string, topicCount?: number, hasUnsavedEdits?: boolean}} AutosaveSummary
 */
