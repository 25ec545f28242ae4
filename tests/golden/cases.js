// The inputs and flags from which release 0.1.0 wrote the golden files.

/**
 * Each case is a directory of fixtures/projects, written by `tsam fit INPUT FLAGS`.
 * `predictionInput` is the file given to `tsam predict`; `extendedSweeps` is the total for
 * `tsam fit PROJECT --sweeps`. A case without `input` was saved by the page's engine.
 */
export const PROJECTS = [
  {
    name: 'tsam',
    input: 'hotels.csv',
    flags: '--xlsx --share',
    predictionInput: 'new-hotels.csv',
    extendedSweeps: 620,
  },
  {
    name: 'lda',
    input: 'hotels.csv',
    flags:
      '--model lda --topics 4 --sweeps 80 --learn-priors --rating Overall --min-count 3 ' +
      '--no-merge-inflections --no-attach-negation --no-drop-numbers --drop-singles none',
    predictionInput: 'new-hotels.csv',
  },
  {
    name: 'sam',
    input: 'hotels.csv',
    flags: '--model sam --topics 3 --sweeps 60 --gamma 0.5 --rating Overall --rating Rooms',
    predictionInput: 'new-hotels.csv',
  },
  {
    name: 'isn',
    input: 'hotels.csv',
    flags:
      '--model isn --topics 3 --sweeps 40 --rating Service --rating Overall --isn-rating 2 --share',
    predictionInput: 'new-hotels.csv',
    extendedSweeps: 50,
  },
  // Over 1,000 rows, so its table is a .jsonl entry. Its dates have no unambiguous day-month order.
  {
    name: 'workbook',
    input: 'planted.xlsx',
    flags: '--sheet Reviews --header-row 2 --topics 2 --sweeps 40 --burn-in 10 --one-block',
  },
  // Stores lemmas.
  { name: 'japanese', input: 'japanese.json', flags: '--topics 2 --sweeps 40 --language ja' },
  { name: 'unrated', input: 'unrated.txt', flags: '--topics 2 --sweeps 40 --header-row 0' },
  // Import options, removed words, topic names, a hidden topic, evaluation and stability.
  { name: 'edited', flags: '--xlsx --share', predictionInput: 'new-survey.csv' },
];

/** Each key is a file of fixtures/commands that holds the command's standard output. */
export const COMMANDS = {
  'inspect-hotels.json': 'inspect hotels.csv',
  'inspect-survey.json': 'inspect survey.csv --remove room --remove zeppelin',
  'inspect-workbook.json': 'inspect planted.xlsx --sheet Reviews',
  'inspect-tokens.txt': 'inspect new-hotels.csv --tokens',
  'evaluate.json':
    'evaluate hotels.csv --topics 4 --sweeps 40 --rating Overall --rating Rooms --json',
  'evaluate-isn.json':
    'evaluate hotels.csv --model isn --topics 3 --sweeps 20 --rating Overall --hold-out newest --json',
  'evaluate.txt': 'evaluate hotels.csv --topics 4 --sweeps 40 --rating Overall',
  'choose-k.json': 'choose-k hotels.csv --topics 2,4,6 --sweeps 40 --json',
  'choose-k.txt': 'choose-k hotels.csv --topics 2,4 --sweeps 40 --rating Overall',
};

/** hotels.csv, repeated to over 100,000 tokens, where the sampler partitions the corpus. */
export const PARTITIONED_FIT = {
  repeatCount: 45,
  flags: '--topics 40 --sweeps 20 --rating Overall',
};
