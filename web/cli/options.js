import { DATE_FORMATS } from '../src/shared/dates.js';
import { READINGS } from '../src/shared/scale-params.js';
import { SETTING_NAMES, SETTINGS, toFlagName } from '../src/shared/settings.js';

/** @import {Command} from 'commander' */

/**
 * @param {string} value
 * @param {string[]} [values]
 */
export const appendValue = (value, values = []) => [...values, value];

/**
 * Adds the flags that locate the table in a file.
 * @param {Command} command
 */
export const addTableOptions = (command) =>
  command
    .option('--sheet <name>', 'one sheet of a workbook, or one file of a ZIP')
    .option('--header-row <number>', 'the row that names the columns; 0 for none', Number)
    .option('--encoding <name>', 'such as utf-8 or windows-1252');

/**
 * Adds the flags that control import.
 * @param {Command} command
 */
export function addImportOptions(command) {
  addTableOptions(command.optionsGroup('File:'))
    .optionsGroup('Columns (detected unless named):')
    .option('--text <column>', 'a column of review text; repeatable', appendValue)
    .option('--rating <column>', 'a column of ratings; repeatable', appendValue)
    .option('--scale <column,min,max,step>', "a rating's scale; repeatable", appendValue)
    .option('--labels <column,worst,…,best>', "a rating's labels in order; repeatable", appendValue)
    .option('--not-rated <column,label,…>', 'labels that are no rating; repeatable', appendValue)
    .option('--reverse <column>', 'a rating whose lowest value is best; repeatable', appendValue)
    .option(
      '--read-as <column,reading>',
      `${Object.keys(READINGS).join(', ')}; repeatable`,
      appendValue,
    )
    .option('--group <column>', 'the product, hotel or other group')
    .option('--date <column>', 'when the review was written')
    .option('--date-format <format>', Object.keys(DATE_FORMATS).join(', '))
    .option('--author <column>', 'who wrote it');
  return addSettingOptions(command.optionsGroup('Text:'), (group) => group === 'text');
}

/**
 * Adds the flags that control import and fitting.
 * @param {Command} command
 */
export const addFitOptions = (command) =>
  addSettingOptions(
    addImportOptions(command)
      .optionsGroup('Model:')
      .option(
        '--categories <file>',
        'a table of your own topics, with the columns name and keywords',
      ),
    (group) => group !== 'text',
  );

/**
 * @param {Command} command
 * @param {(group: string) => boolean} includesGroup
 */
function addSettingOptions(command, includesGroup) {
  for (const name of SETTING_NAMES) {
    const { group, kind, help, choices, default: defaultValue } = SETTINGS[name];
    const isAlreadyDefined = command.options.some((option) => option.attributeName() === name);
    if (!includesGroup(group) || isAlreadyDefined) continue;
    const flag = toFlagName(name);
    if (kind === 'switch') {
      command.option(
        defaultValue ? `--no-${flag}` : `--${flag}`,
        defaultValue ? `Do not: ${help}` : help,
      );
    } else if (kind === 'list') {
      command.option(`--${flag} <word>`, `${help}; repeatable`, appendValue);
    } else {
      const choicesHelp = choices ? `: ${Object.keys(choices).join(', ')}` : '';
      const defaultHelp = defaultValue === null ? '' : ` (default: ${defaultValue})`;
      command.option(
        `--${flag} <${choices ? 'name' : 'number'}>`,
        `${help}${choicesHelp}${defaultHelp}`,
      );
    }
  }
  return command;
}
