import { core } from '../../engine/core.js';
import { explainForecast } from '../../engine/explanation.js';
import { encodeReviews, predictRatings, toRatingForecast } from '../../engine/predict.js';
import { annotateNewReview } from '../../engine/reviews/annotated-text.js';
import { getMaxScore, scoreToRating } from '../../shared/scale.js';

const MAX_DISAGREEMENT_COUNT = 200;
const MAX_QUOTE_COUNT = 5;
const MAX_QUOTE_LENGTH = 400;

/** @param {import('../session.js').Session} session */
export const createPredictService = (session) => ({
  startForecastTraining: () => session.forecastTraining.start(),
  stopForecastTraining: () => session.forecastTraining.stop(),

  /**
   * Predicts one review by both methods. `bestPrediction` and `explanation` are null until
   * the forecaster is trained.
   * @param {string} text
   * @param {Record<string, number>} knownScores scores on 0..Q, by column
   */
  async predictText(text, knownScores) {
    const predictor = session.requirePredictor();
    const { layout, forecaster } = predictor;
    const scores = Int16Array.from(layout.ratings, (scale) =>
      // A score can outlive a change of its scale.
      knownScores[scale.column] <= getMaxScore(scale) ? knownScores[scale.column] : -1,
    );
    const review = await encodeReviews(predictor, { texts: [text], scores });
    return {
      text,
      passages: annotateNewReview(predictor, review, text),
      modelPrediction: predictRatings(predictor, review, 'model'),
      bestPrediction: forecaster ? predictRatings(predictor, review, 'best') : null,
      explanation: forecaster ? await explainForecast(predictor, forecaster, text, review) : null,
    };
  },

  /**
   * Returns the training reviews whose text and rating disagree most; null until the forecaster is
   * trained.
   * @param {number} rating
   */
  findDisagreements(rating) {
    const { dataset, outOfFold } = session.requireAnalysis();
    const scale = dataset.layout.ratings[rating];
    if (!outOfFold || !scale) return null;
    const { ratings } = dataset.corpus;
    const fromText = outOfFold.fromText[rating];
    const reviews = core.findRatingOutliers(
      fromText,
      ratings,
      rating,
      outOfFold.knownWordCounts,
      MAX_DISAGREEMENT_COUNT,
    );
    const { means } = toRatingForecast(scale, fromText);
    const quotes = Array.from(reviews.subarray(0, MAX_QUOTE_COUNT), (review) => ({
      review,
      text: dataset.reviews.texts[review].slice(0, MAX_QUOTE_LENGTH),
      observedRating: scoreToRating(
        scale,
        ratings.scores[review * ratings.maxScores.length + rating],
      ),
      predictedRating: means[review],
    }));
    return { scale, reviews, quotes };
  },
});
