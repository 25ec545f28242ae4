// Compiles a search query to regular expressions over the raw text.

/** A letter or digit of a script that puts spaces between words. */
const SPACED_CHARACTER = String.raw`(?![\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}])[\p{L}\p{N}]`;
const SPACED_CHARACTER_PATTERN = new RegExp(SPACED_CHARACTER, 'u');
const QUERY_PART_PATTERN = /(-?)(?:["“„«]([^"“”»]*)["“”»]?|(\S+))/gu;
const APOSTROPHES = "'’‘`´ʼ";
const FOLDED_CODE_POINT_RANGES = [
  [0xc0, 0x24f],
  [0x1e00, 0x1eff],
  [0xff10, 0xff5a],
];

/**
 * Maps a base character to all the characters that it matches.
 * @type {Map<string, string>}
 */
const EQUIVALENT_CHARACTERS = new Map(
  [...APOSTROPHES].map((apostrophe) => [apostrophe, APOSTROPHES]),
);
for (const [first, last] of FOLDED_CODE_POINT_RANGES) {
  for (let codePoint = first; codePoint <= last; codePoint++) {
    const character = String.fromCharCode(codePoint);
    const [, base] = /^([a-z\d])\p{M}*$/u.exec(character.normalize('NFKD').toLowerCase()) ?? [];
    if (base)
      EQUIVALENT_CHARACTERS.set(base, (EQUIVALENT_CHARACTERS.get(base) ?? base) + character);
  }
}

/**
 * Parses a query. A bare word matches as a prefix, a quoted phrase matches exactly, and a leading
 * minus sign excludes a word or phrase. OR joins the parts on either side of it, and the result is
 * excluded if its first part is.
 * @param {string} query
 * @returns {{requiredPatterns: RegExp[], excludedPatterns: RegExp[]}}
 */
export function parseSearch(query) {
  /** @type {RegExp[][]} */
  const [requiredPatterns, excludedPatterns] = [[], []];
  let patterns = requiredPatterns;
  let isAlternative = false;
  for (const [part, minus, phrase, word] of query.matchAll(QUERY_PART_PATTERN)) {
    const text = (phrase ?? word).trim();
    if (part === 'OR') isAlternative = patterns.length > 0;
    if (part === 'OR' || text === '' || text === '-') continue;
    const pattern = compilePattern(text, !word);
    if (isAlternative && (!minus || patterns === excludedPatterns)) {
      patterns.push(new RegExp(`${patterns.pop()?.source}|${pattern.source}`, pattern.flags));
    } else {
      patterns = minus ? excludedPatterns : requiredPatterns;
      patterns.push(pattern);
    }
    isAlternative = false;
  }
  return { requiredPatterns, excludedPatterns };
}

/**
 * Compiles a pattern that matches `text` at the start of a word, ignoring case, accents and
 * spacing.
 * @param {string} text
 * @param {boolean} isWholeWord whether the match must also end at a word boundary
 */
export function compilePattern(text, isWholeWord) {
  const characters = [...text.normalize().toLowerCase().replace(/\s+/g, ' ')];
  const body = characters
    .map((character) => {
      if (character === ' ') return String.raw`[\s/-]+`;
      const equivalents = EQUIVALENT_CHARACTERS.get(character);
      return equivalents
        ? `[${equivalents}]`
        : String.raw`\u{${character.codePointAt(0)?.toString(16)}}`;
    })
    .join('');
  // The lookbehind follows the body, because regex engines scan quickly only for a literal prefix.
  const start = SPACED_CHARACTER_PATTERN.test(characters[0])
    ? `(?<!${SPACED_CHARACTER}${body})`
    : '';
  const end =
    isWholeWord && SPACED_CHARACTER_PATTERN.test(characters.at(-1) ?? '')
      ? `(?!${SPACED_CHARACTER})`
      : '';
  return new RegExp(body + start + end, 'giu');
}
