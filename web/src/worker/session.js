import pLimit from 'p-limit';
import { alignSettingsForm, createWorkspace, getWorkspaceName } from '../project/workspace.js';
import { UserError } from '../shared/errors.js';
import { memoize } from '../shared/memoize.js';
import { ForecastTraining } from './background-training.js';
import { trimHistory } from './history.js';
import { describeChanges } from './status.js';

/** @import {Analysis} from '../engine/types.js' */
/** @import {Workspace} from '../project/workspace.js' */
/** @import {HistoryStep} from './history.js' */
/** @import {Status} from './status.js' */

/** The worker's only mutable state: the current workspace, and those that undo and redo reach. */
export class Session {
  #workspace = createWorkspace();
  /** Oldest first. @type {HistoryStep[]} */
  #undoSteps = [];
  /** Nearest last. @type {HistoryStep[]} */
  #redoSteps = [];
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /** Runs the operations that build on the current workspace one at a time, in call order. */
  enqueue = pLimit(1);
  forecastTraining = new ForecastTraining(this);

  /** @param {(changes: Partial<Status>) => void} publish */
  constructor(publish) {
    this.publish = publish;
  }

  get workspace() {
    return this.#workspace;
  }

  get dataset() {
    return this.#workspace.dataset;
  }

  get analysis() {
    return this.#workspace.analysis;
  }

  get sharedModel() {
    return this.#workspace.sharedModel;
  }

  /**
   * Returns the revision of workspace `id` that was shown last.
   * @param {string} [id] the current one by default
   */
  getWorkspace(id = this.#workspace.id) {
    if (id === this.#workspace.id) return this.#workspace;
    const steps = [...this.#undoSteps, ...this.#redoSteps];
    const step = steps.findLast(({ workspace }) => workspace.id === id);
    if (!step) throw new UserError('That work is no longer open.');
    return step.workspace;
  }

  /**
   * Replaces the workspace with one for another table. The previous one becomes an undo step.
   * @param {Workspace} workspace
   */
  open(workspace) {
    const previousName = getWorkspaceName(this.#workspace);
    if (previousName !== undefined) this.#pushStep(`opening ${getWorkspaceName(workspace)}`);
    // The lessons are independent of the file.
    const { editedLessonCorpus } = this.#workspace.inputs;
    const inputs = {
      ...workspace.inputs,
      editedLessonCorpus: workspace.inputs.editedLessonCorpus ?? editedLessonCorpus,
    };
    this.#swap({ ...workspace, inputs }, { inputs });
  }

  /**
   * Applies a user's change to the current workspace.
   * @param {Partial<Workspace>} changes
   * @param {string | null} undoLabel completes "Undo …"; null if the change replaces nothing
   */
  commit(changes, undoLabel) {
    if (undoLabel === null) this.#redoSteps = [];
    else this.#pushStep(undoLabel);
    this.#swap({ ...this.#workspace, ...changes });
  }

  /**
   * Applies a change that undo does not revert, such as a background task's result, to the current
   * workspace and to the history.
   * @param {(workspace: Workspace) => Partial<Workspace> | false} getChanges false for none
   */
  amend(getChanges) {
    /** @param {Workspace} workspace */
    const applyChanges = (workspace) => ({ ...workspace, ...getChanges(workspace) });
    for (const step of [...this.#undoSteps, ...this.#redoSteps])
      step.workspace = applyChanges(step.workspace);
    this.#swap(applyChanges(this.#workspace));
  }

  /** `amend` for analyses. @param {(analysis: Analysis) => Analysis} transform */
  amendAnalyses(transform) {
    const transformOnce = memoize(transform);
    this.amend(({ analysis }) => ({ analysis: analysis && transformOnce(analysis) }));
  }

  undo() {
    this.#moveStep(this.#undoSteps, this.#redoSteps);
  }

  redo() {
    this.#moveStep(this.#redoSteps, this.#undoSteps);
  }

  /** Frees the memory of large earlier workspaces, before a step that needs it. */
  releaseLargeSteps() {
    this.#undoSteps = trimHistory(this.#undoSteps, this.#workspace, 0);
    this.#swap(this.#workspace);
  }

  /** @param {() => void} listener called after each change of the workspace */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  requireDataset() {
    if (!this.dataset) throw new UserError('Open a file of reviews first.');
    return this.dataset;
  }

  /** @param {Workspace} [workspace] */
  requireAnalysis({ analysis } = this.#workspace) {
    if (!analysis) throw new UserError('Fit a model first.');
    return analysis;
  }

  requirePredictor() {
    return (this.sharedModel ?? this.requireAnalysis()).predictor;
  }

  /** Resolves to `analysis` with its forecaster, whichever workspace is current by then. */
  waitForForecast(analysis = this.requireAnalysis()) {
    return this.forecastTraining.waitForForecast(analysis);
  }

  /** @param {string} label */
  #pushStep(label) {
    this.#undoSteps.push({ label, workspace: this.#workspace });
    this.#redoSteps = [];
  }

  /**
   * @param {HistoryStep[]} sourceSteps
   * @param {HistoryStep[]} destinationSteps
   */
  #moveStep(sourceSteps, destinationSteps) {
    const step = sourceSteps.pop();
    if (!step) return;
    destinationSteps.push({ label: step.label, workspace: this.#workspace });
    const workspace = alignSettingsForm(step.workspace, this.#workspace);
    this.#swap(workspace, { inputs: workspace.inputs });
  }

  /**
   * @param {Workspace} workspace
   * @param {Partial<Status>} [extraStatus]
   */
  #swap(workspace, extraStatus) {
    const previous = this.#workspace;
    this.#workspace = workspace;
    this.#undoSteps = trimHistory(this.#undoSteps, workspace, 1);
    const labels = {
      undoLabel: this.#undoSteps.at(-1)?.label,
      redoLabel: this.#redoSteps.at(-1)?.label,
    };
    this.publish({ ...describeChanges(previous, workspace, labels), ...extraStatus });
    this.forecastTraining.syncWithSession();
    for (const listener of this.#listeners) listener();
  }
}
