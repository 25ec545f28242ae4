import { showReviews } from '../state/navigation.js';
import { LinkButton } from './link-button.jsx';

/** @import {Selection} from '../../shared/selection.js' */

/**
 * A number that opens the reviews it was computed from: those of `base`, by default the current
 * selection, that meet `conditions`.
 * @param {{conditions: Selection, base?: Selection} & import('preact').ButtonHTMLAttributes<HTMLButtonElement>} props
 */
export const ReviewsLink = ({ conditions, base, ...props }) => (
  <LinkButton {...props} onClick={() => showReviews(conditions, base)} />
);
