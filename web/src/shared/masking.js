// Hides contact details in text that leaves the device.

/** Scripts that are written without spaces are excluded, since the address would have no end. */
const ADDRESS_CHARACTER = String.raw`(?:(?![\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Thai}])[\p{L}\d_-])`;
/** The domain needs no dot, so that a truncated address matches too; but it needs a letter. */
const EMAIL_ADDRESS = new RegExp(
  String.raw`(?:${ADDRESS_CHARACTER}|[.%+]){1,64}[@＠](?=[\d.-]{0,64}\p{L})${ADDRESS_CHARACTER}+(?:\.${ADDRESS_CHARACTER}+)*`,
  'gu',
);

/** Digit groups with one separator between them, or an area code in parentheses. */
const DIGIT_SEQUENCE =
  /(?<!\p{Nd}[.,]?|seed )[+＋]?(?:\(\+?\p{Nd}{1,5}\) ?)?\p{Nd}(?:(?:[ \u00a0./‐‑–－-]| ?\(\p{Nd}{1,5}\)[ -]?| [/-] )?\p{Nd}){4,40}/gu;
const DATE = /(?<!\d)(?:(?:19|20)\d\d([./-])\d\d?\1\d\d?|\d\d?([./-])\d\d?\2(?:19|20)?\d\d)(?!\d)/g;
/** French numbers are written in pairs, which start like a date. */
const PAIRED_NUMBER = /^0\d(?:[.-]\d\d){4}$/;
const DECIMAL_NUMBER = /^\d+\.\d+$|^[1-9]\d{0,2}(?:\.000)+$/;
/** "555-0142", but not the range "500-1000". */
const LOCAL_NUMBER = /^\d{3}-\d\d(?!00)\d\d$/;
const MIN_DIGIT_COUNT = 9;
/** For a number that starts with a country code, an area code or a trunk prefix. */
const MIN_PREFIXED_DIGIT_COUNT = 7;

/** @param {string} sequence a match of DIGIT_SEQUENCE */
function isPhoneNumber(sequence) {
  const normalized = sequence.normalize('NFKC');
  if (DECIMAL_NUMBER.test(normalized)) return false;
  if (PAIRED_NUMBER.test(normalized) || LOCAL_NUMBER.test(normalized)) return true;
  const withoutDates = normalized.replace(DATE, '');
  const digitCount = withoutDates.match(/\p{Nd}/gu)?.length ?? 0;
  const minDigitCount = /^[+(0]/.test(normalized) ? MIN_PREFIXED_DIGIT_COUNT : MIN_DIGIT_COUNT;
  return digitCount >= minDigitCount;
}

/**
 * Replaces e-mail addresses and phone numbers. Any number of nine digits or more counts as one.
 * @param {string} text
 */
export const maskContactDetails = (text) =>
  text
    .replace(EMAIL_ADDRESS, '[e-mail address]')
    .replace(DIGIT_SEQUENCE, (sequence) => (isPhoneNumber(sequence) ? '[phone number]' : sequence));
