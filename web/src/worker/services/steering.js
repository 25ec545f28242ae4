import {
  formatKeywords,
  isKeywordUsed,
  readCategories,
  resolveCategory,
} from '../../engine/categories.js';
import { copyFileToSource } from '../../engine/source.js';
import {
  importCategories,
  removeCategory,
  saveCategory,
} from '../../engine/steering/categories.js';
import { previewKeywords } from '../../engine/steering/preview.js';
import { listKeywords } from '../../engine/steering/seeds.js';
import { excludeWord, mergeTopics } from '../../engine/steering/topic-edits.js';
import { markWrongMention } from '../../engine/steering/wrong-mentions.js';
import { getTopics } from '../../engine/topics.js';
import { buildCategoryRows } from '../../export/categories.js';
import { createCsvBlob } from '../../platform/csv.js';
import { isSameFit } from '../../project/workspace.js';
import { UserError } from '../../shared/errors.js';

/** @import {Category, Keyword} from '../../shared/categories.js' */
/** @import {CategoryChange} from '../../engine/steering/categories.js' */
/** @import {Analysis} from '../../engine/types.js' */

/**
 * The category editor's fields.
 * @typedef {object} CategoryDraft
 * @property {string} name
 * @property {string} keywordList separated by commas
 * @property {Keyword[]} excludedWords
 * @property {number} [source] the index of the category that is edited
 */

/**
 * @typedef {object} EditResult
 * @property {number} [index] the edited topic's new index
 * @property {{name: string, category: string}[]} [absorbedTopics] found topics that a category replaced
 * @property {string[]} [unusedKeywords]
 */

/** @param {import('../session.js').Session} session */
export function createSteeringService(session) {
  /**
   * Commits an edit as one undo step. Topic indices are valid for one fit, so the edit is refused if
   * another replaced the fit that was current at the call.
   * @template Input
   * @param {string} undoLabel
   * @param {(analysis: Analysis, input: Input) => EditResult & {analysis: Analysis}} edit
   * @param {(analysis: Analysis) => Promise<Input>} [loadInput]
   * @returns {Promise<EditResult>}
   */
  function commitEdit(undoLabel, edit, loadInput) {
    const requested = session.requireAnalysis();
    return session.enqueue(async () => {
      const input = /** @type {Input} */ (await loadInput?.(requested));
      if (!isSameFit(session.analysis, requested)) {
        throw new UserError('The topics changed before this edit was made. Make it again.');
      }
      const { analysis, ...result } = edit(session.requireAnalysis(), input);
      const { inputs } = session.workspace;
      const { categories, topics } = analysis.predictor.settings;
      const settingsForm = {
        ...inputs.settingsForm,
        ...(analysis.predictor.fittedModel.aspects && { categories }),
        ...(topics !== requested.predictor.settings.topics && { topics }),
      };
      session.commit({ analysis, inputs: { ...inputs, settingsForm } }, undoLabel);
      session.publish({ inputs: session.workspace.inputs });
      return result;
    });
  }

  return {
    /** @param {number} topic @returns {CategoryDraft} */
    getCategoryDraft(topic) {
      const analysis = session.requireAnalysis();
      const { name, isCategory, excludedWords } = getTopics(analysis)[topic];
      const keywordList = formatKeywords(listKeywords(analysis, topic));
      return { name, keywordList, excludedWords, source: isCategory ? topic : undefined };
    },

    /** @param {Pick<CategoryDraft, 'keywordList' | 'excludedWords'>} draft */
    async previewCategory({ keywordList, excludedWords }) {
      const analysis = session.requireAnalysis();
      const { keywords } = await resolveCategory('', keywordList, analysis.dataset);
      return previewKeywords(analysis, keywords, excludedWords);
    },

    /** @param {CategoryDraft} draft */
    saveCategory: ({ name, keywordList, excludedWords, source }) =>
      commitEdit(
        source === undefined ? 'adding a category' : 'changing a category',
        (analysis, category) => ({
          ...describeChange(analysis, saveCategory(analysis, { category, source, excludedWords })),
          index: source ?? analysis.predictor.settings.categories.length,
        }),
        ({ dataset }) => resolveCategory(name, keywordList, dataset),
      ),

    /** @param {number} index */
    removeCategory: (index) =>
      commitEdit('removing a category', (analysis) =>
        describeChange(analysis, removeCategory(analysis, index)),
      ),

    /** @param {File} file */
    importCategories: (file) =>
      commitEdit(
        'importing categories',
        (analysis, /** @type {Category[]} */ categories) => {
          if (categories.length === 0) throw new UserError(`${file.name} has no categories.`);
          return {
            ...describeChange(analysis, importCategories(analysis, categories)),
            unusedKeywords: categories
              .flatMap(({ keywords }) => keywords)
              .filter((keyword) => !isKeywordUsed(keyword, analysis.dataset))
              .map(({ text }) => text),
          };
        },
        async ({ dataset }) => readCategories(await copyFileToSource(file.name, file), dataset),
      ),

    exportCategories: () => createCsvBlob(buildCategoryRows(session.requireAnalysis())),

    /** @param {number} source @param {number} target */
    mergeTopics: (source, target) =>
      commitEdit('merging topics', (analysis) => mergeTopics(analysis, source, target)),

    /** @param {number} index @param {string} word */
    excludeWord: (index, word) =>
      commitEdit('excluding a word', (analysis) => ({
        analysis: excludeWord(analysis, index, word),
        index,
      })),

    /** @param {Parameters<typeof markWrongMention>[1]} mention */
    markWrongMention: (mention) =>
      commitEdit('marking a mention as wrong', (analysis) => ({
        analysis: markWrongMention(analysis, mention),
      })),
  };
}

/** @type {(previous: Analysis, change: CategoryChange) => EditResult & {analysis: Analysis}} */
function describeChange(previous, { analysis, absorbedTopics }) {
  const previousTopics = getTopics(previous);
  return {
    analysis,
    absorbedTopics: analysis.predictor.settings.categories.flatMap((category, index) =>
      absorbedTopics[index].map((topic) => ({
        name: previousTopics[topic].name,
        category: category.name,
      })),
    ),
  };
}
