/**
 * The weight λ in Sievert and Shirley's term relevance. They suggest 0.6 for texts on many
 * subjects. Reviews share one subject, and at 0.6 its name ("flight", "hotel") ranks first in
 * several topics.
 */
export const DEFAULT_RELEVANCE = 0.4;
