/** A mean of fewer reviews is flagged: its confidence interval is wide and only approximate. */
export const MIN_RELIABLE_REVIEW_COUNT = 30;
