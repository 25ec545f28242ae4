// The importer's open questions, with the flags that answer them.
import { quoteShellWord } from '../src/export/report/command.js';
import { formatScaleParams } from '../src/shared/scale-params.js';
import { toFlagName } from '../src/shared/settings.js';

/** @import {Choice, Question} from '../src/input/types.js' */

/**
 * The flags that select `choice`, quoted for a POSIX shell.
 * @param {string} column
 * @param {Omit<Choice, 'label'>} choice
 */
export const formatChoiceFlags = (column, { dateFormat, scale = {} }) =>
  Object.entries({
    dateFormat: dateFormat ? [dateFormat] : [],
    ...formatScaleParams({ [column]: scale }),
  })
    .flatMap(([name, values]) =>
      values.map((value) => `--${toFlagName(name)} ${quoteShellWord(value)}`),
    )
    .join(' ');

/** @param {Question} question */
export const formatQuestion = ({ column, text, choices }) =>
  [
    text,
    ...choices.map(
      (choice, index) =>
        `  ${choice.label}${index === 0 ? ' (assumed)' : ''}: ${formatChoiceFlags(column, choice)}`,
    ),
  ].join('\n');
