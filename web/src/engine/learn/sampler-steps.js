// Runs the sampler one draw at a time. A snapshot holds the chain's whole state, so undo is free.
import { parseSettings } from '../../shared/settings.js';
import { core } from '../core.js';
import { toChainSettings } from '../models/chain.js';
import { psiToStars } from './lesson-corpus.js';

/** @import {Assignments, Chain, Conditional, CountTables, Draw, LatentVariable} from '#core' */
/** @import {Dataset} from '../types.js' */
/** @import {Hyperparameters} from './lesson-corpus.js' */

/**
 * @typedef {object} SamplerSnapshot
 * @property {Assignments} assignments
 * @property {number} drawCount
 * @property {number[]} logJoints at the start, and after each finished sweep
 * @property {LatentVariable & {review: number}} variable the selected variable
 * @property {Conditional} conditional
 * @property {Draw | null} draw null until `variable` is sampled
 * @property {CountTables} tables
 * @property {number[]} stars each topic's ψ, on the reviews' scale
 */

/**
 * 'step' samples the selected variable or, if it has been sampled, selects the next. 'sweep'
 * samples all the remaining variables. A variable is selected without changing the chain.
 * @typedef {'step' | 'sweep' | LatentVariable} SamplerAction
 */

/**
 * @param {Dataset} dataset
 * @param {Hyperparameters} hyperparameters
 * @param {{from: SamplerSnapshot, action: SamplerAction}} [transition] omitted for the random initial state
 * @returns {SamplerSnapshot}
 */
export function stepSampler({ corpus }, hyperparameters, transition) {
  const { terms, ratings } = corpus;
  const settings = toChainSettings(
    { ...parseSettings(hyperparameters), topics: hyperparameters.topics },
    1,
  );
  const initialChain = new core.Chain(terms, ratings, settings);
  const assignments = transition?.from.assignments ?? initialChain.getAssignments();
  const chain = new core.Chain(
    terms,
    ratings,
    settings,
    assignments,
    initialChain.getEstimate(),
    0,
  );
  try {
    const progress = applyAction(chain, listVariables(terms), transition);
    return {
      ...progress,
      assignments: chain.getAssignments(),
      conditional: core.computeConditional(chain, progress.variable),
      tables: core.getCountTables(chain),
      stars: Array.from(chain.getEstimate().model.topicRatings.values, psiToStars),
    };
  } finally {
    initialChain.delete();
    chain.delete();
  }
}

/**
 * @param {Chain} chain
 * @param {SamplerSnapshot['variable'][]} variables
 * @param {{from: SamplerSnapshot, action: SamplerAction}} [transition]
 * @returns {Pick<SamplerSnapshot, 'variable' | 'draw' | 'drawCount' | 'logJoints'>}
 */
function applyAction(chain, variables, transition) {
  const getLogJoint = () => core.getCountTables(chain).logJoint;
  if (!transition)
    return { variable: variables[0], draw: null, drawCount: 0, logJoints: [getLogJoint()] };
  const { from, action } = transition;
  const findPosition = (/** @type {LatentVariable} */ { isClass, index }) =>
    variables.findIndex((variable) => variable.isClass === isClass && variable.index === index);
  let { drawCount, logJoints } = from;
  if (typeof action === 'object') {
    return { variable: variables[findPosition(action)], draw: null, drawCount, logJoints };
  }
  if (action === 'step' && !from.draw) {
    const draw = core.sampleVariable(chain, from.variable, drawCount);
    return { variable: from.variable, draw, drawCount: drawCount + 1, logJoints };
  }
  let next = findPosition(from.variable) + (from.draw ? 1 : 0);
  while (action === 'sweep' && next < variables.length)
    core.sampleVariable(chain, variables[next++], drawCount++);
  if (next === variables.length) logJoints = [...logJoints, getLogJoint()];
  return { variable: variables[next % variables.length], draw: null, drawCount, logJoints };
}

/**
 * Lists the latent variables in scan order: each review's tokens, then its class.
 * @param {import('#core').Texts} texts
 */
const listVariables = ({ offsets }) =>
  [...offsets.subarray(1)].flatMap((end, review) => [
    ...Array.from({ length: end - offsets[review] }, (_, word) => ({
      isClass: false,
      index: offsets[review] + word,
      review,
    })),
    { isClass: true, index: review, review },
  ]);
