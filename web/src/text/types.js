/**
 * Every token of every text, as written. Token i of the flat arrays belongs to the text d with
 * offsets[d] <= i < offsets[d + 1].
 * @typedef {object} Tokens
 * @property {Uint32Array} offsets
 * @property {Uint32Array} surfaceTokens for each token, an index into `tokenStrings`
 * @property {string[]} tokenStrings each distinct token, normalized and lower-cased only
 * @property {Uint16Array | Uint32Array} starts where the token begins in its original text, in
 *   UTF-16 units
 * @property {Uint8Array} lengths how many UTF-16 units it covers there
 * @property {Uint8Array} breaks what comes before it: 0 nothing, 1 a clause break, 2 a sentence
 *   start
 * @property {Lemmas} [lemmas] only where a spelling alone does not identify a word: in Japanese,
 *   and in a file with several languages
 */

/**
 * Each token's dictionary form and part of speech, as a morphological analyzer found them, or else
 * its token string. The name of a minority language's word starts with that language's code.
 * @typedef {object} Lemmas
 * @property {Uint32Array} ids for each token, an index into `names`
 * @property {string[]} names
 */

/**
 * The cleaned view of Tokens: stop words removed, inflections merged, negation attached.
 * `getTermId` returns a token's term.
 * @typedef {object} Terms
 * @property {Uint32Array} wordIds for each token, its lemma or surface token; shares the array in
 *   Tokens
 * @property {Uint8Array} negationFlags for each token, a value of NEGATION_FLAGS
 * @property {Int32Array} plainTermIds for each word, an index into `keys`, or -1 where it is
 *   dropped
 * @property {Int32Array} negatedTermIds the same, where a negator is attached to the word
 * @property {string[]} keys a term's identity: the same in every file read with the same settings
 * @property {string[]} labels each term's display form: its most frequent spelling, as in
 *   "not·clean"
 */

/**
 * How cleaning treats a word.
 * - `content` becomes a term, and can be a negator's target.
 * - `stop` is dropped, and the search for a negator's target skips it.
 * - `article` is a stop word that marks the next word as a noun.
 * - `sentenceAdverb` becomes a term, but that search skips it: "sadly".
 * - `barrier` is dropped, and ends that search: "but", "only".
 * - `negator` joins a content word, or else is a term itself.
 * - `opener` is the first half of a negation in two parts: French "ne".
 * @typedef {'content' | 'stop' | 'article' | 'sentenceAdverb' | 'barrier' | 'negator' | 'opener'}
 *   WordRole
 */

/**
 * One word of a run of letters without spaces. A run's segments concatenate to the run.
 * @typedef {{ text: string, tokenString?: string, lemma?: string }} Segment
 */

/**
 * @typedef {object} Language
 * @property {string} code
 * @property {(run: string) => Segment[]} segmentRun splits scripts without spaces, such as Chinese,
 *   Japanese and Thai
 * @property {(word: string) => Segment[]} splitWord splits off French "l'" and its like
 * @property {(word: string) => WordAnalysis} analyzeWord takes a lemma if `hasLemmas`, or else a
 *   token string
 * @property {NegationDirection} negationDirection
 * @property {boolean} [hasLemmas]
 * @property {boolean} [keepsForumMarkup] reads "[spoiler]" as a word
 * @property {(text: string) => Span[]} [findBoilerplate] the spans that produce no tokens
 * @property {Language[]} [minorities] the other languages of the file
 * @property {(text: string) => number} [selectLanguage] 0 for this language, or else 1 plus an
 *   index into `minorities`
 */

/** @typedef {'ahead' | 'behind' | 'either'} NegationDirection the side of a negator's target */

/**
 * @typedef {object} WordAnalysis
 * @property {WordRole} role
 * @property {string} label
 * @property {string} stem
 * @property {NegationDirection} [negationDirection] of a negator, if not that of its language
 */

/**
 * Boilerplate from `start` to `end`, in UTF-16 units. `original` is the source of a translation.
 * @typedef {{ kind: 'title' | 'marker' | 'original', start: number, end: number }} Span
 */

/**
 * @typedef {object} StockTitles
 * @property {string[]} titles
 * @property {boolean} isLast whether a title is the last line of a text instead of the first
 */

/** @typedef {string[]} Phrase each token's term key without negation, or '' if it is dropped */

/**
 * What was inferred from a file's text. A model stores it, to read new reviews in the same way.
 * A model of release 0.1.0 has none: it has one language, and reads boilerplate as text.
 * @typedef {object} TextRules
 * @property {string[]} minorityLanguages
 * @property {StockTitles | null} stockTitles
 * @property {Phrase[]} removedPhrases
 */

/**
 * The word lists of a language, each a whitespace-separated string.
 * @typedef {object} Grammar
 * @property {string} [stemmer] the name of a Snowball algorithm
 * @property {keyof typeof import('stopword')} [stopList] the name of a list in `stopword`
 * @property {string} [contentWords] words of that list that carry an opinion
 * @property {string} [stopWords]
 * @property {string} [articles]
 * @property {string} [sentenceAdverbs]
 * @property {string} [barriers]
 * @property {string} [negators]
 * @property {string} [openers]
 * @property {Record<string, string>} [variants] forms that a stemmer cannot merge, by base form
 * @property {NegationDirection} [negationDirection]
 * @property {RegExp} [elision] matches an elided prefix, such as French "l'"
 */

/**
 * @typedef {(progress: { name: string, loaded: number, total: number }) => void}
 *   DownloadProgressCallback `name` is the language's, and the sizes are in bytes
 */

export {};
