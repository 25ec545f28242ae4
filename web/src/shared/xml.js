/** Characters that XML 1.0 forbids, even as character references. */
// eslint-disable-next-line no-control-regex -- the pattern exists to match control characters
export const INVALID_XML_CHARACTERS = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff\p{Surrogate}]/gu;
