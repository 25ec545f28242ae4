/**
 * @typedef {object} SettingMetadata
 * @property {string} label
 * @property {string} help
 * @property {'main' | 'run' | 'priors' | 'isn' | 'text' | 'categories'} group the section of the form. A change in
 *   "text" reruns token cleaning; a change in any other group requires a new fit.
 */

/**
 * @template T
 * @typedef {SettingMetadata & {
 *   kind: 'number' | 'choice' | 'switch' | 'list',
 *   default: T,
 *   expected: string,
 *   parse: (raw: unknown) => T | undefined,
 *   step?: 1 | 'any', choices?: Record<string, string>,
 * }} Setting `parse` accepts a value or its string form, and returns undefined if it is not
 * `expected`
 */

/**
 * A default of null means that the value is derived from the data.
 * @template {number | null} T
 * @param {SettingMetadata & {min: number, max: number, step: 1 | 'any', default: T}} options
 * @returns {Setting<T extends null ? number | null : number>}
 */
export function defineNumberSetting(options) {
  const { min, max, step } = options;
  /** @param {unknown} raw */
  const parse = (raw) => {
    if (raw === null || raw === '' || raw === 'auto') return options.default;
    const value = Number(step === 1 ? raw : String(raw).replace(/^0,/, '0.'));
    const isValid = value >= min && value <= max && (step === 'any' || Number.isInteger(value));
    return isValid ? value : undefined;
  };
  const range = [min, max].map((bound) => bound.toLocaleString('en', { maximumFractionDigits: 6 }));
  const expected = `a ${step === 1 ? 'whole ' : ''}number from ${range.join(' to ')}`;
  return /** @type {never} */ ({ ...options, kind: 'number', expected, parse });
}

/**
 * @template {string} T
 * @param {SettingMetadata & {choices: Record<T, string>, default: NoInfer<T>}} options
 * @returns {Setting<T>}
 */
export function defineChoiceSetting(options) {
  const values = /** @type {T[]} */ (Object.keys(options.choices));
  return {
    ...options,
    kind: 'choice',
    expected: `one of ${values.join(', ')}`,
    parse: (raw) => values.find((value) => value === String(raw).toLowerCase()),
  };
}

/**
 * @param {SettingMetadata & {default: boolean}} options
 * @returns {Setting<boolean>}
 */
export function defineSwitchSetting(options) {
  return {
    ...options,
    kind: 'switch',
    expected: 'true or false',
    parse: (raw) => [true, false].find((value) => String(value) === String(raw)),
  };
}

/**
 * @param {SettingMetadata} options
 * @returns {Setting<string[]>}
 */
export function defineListSetting(options) {
  return {
    ...options,
    kind: 'list',
    default: [],
    expected: 'a list of words',
    parse: (raw) => (Array.isArray(raw) ? raw.map(String) : undefined),
  };
}
