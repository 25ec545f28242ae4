// Codecs that several documents share.
import * as v from 'valibot';
import { array, field, optional, record, refine, verbatim } from './codec.js';

/** @import {Matrix} from '#core' */
/** @import {Note, Scale, ScaleOptions, ShortScale} from '../../input/types.js' */
/** @import {Codec, Fields} from './codec.js' */

/** @type {Codec<Uint8Array>} */
export const U8_ARRAY = verbatim(v.instance(Uint8Array));
/** @type {Codec<Uint16Array>} */
export const U16_ARRAY = verbatim(v.instance(Uint16Array));
/** @type {Codec<Uint32Array>} */
export const U32_ARRAY = verbatim(v.instance(Uint32Array));
/** @type {Codec<Int16Array>} */
export const I16_ARRAY = verbatim(v.instance(Int16Array));
/** @type {Codec<Int32Array>} */
export const I32_ARRAY = verbatim(v.instance(Int32Array));
/** @type {Codec<Float32Array>} */
export const F32_ARRAY = verbatim(v.instance(Float32Array));
/** @type {Codec<Float64Array>} */
export const F64_ARRAY = verbatim(v.instance(Float64Array));

export const BOOLEAN = verbatim(v.boolean());
export const FINITE = verbatim(v.pipe(v.number(), v.finite()));
export const UINT = verbatim(
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1)),
);
export const STRING = verbatim(v.string());
export const STRINGS = verbatim(v.array(v.string()));

/** @type {Codec<Matrix>} */
const UNCHECKED_MATRIX = record({
  rowCount: field('rows', UINT),
  columnCount: field('columns', UINT),
  values: field('values', F32_ARRAY),
});

export const MATRIX = refine(
  UNCHECKED_MATRIX,
  (matrix) => matrix.values.length === matrix.rowCount * matrix.columnCount,
  ({ rowCount, columnCount, values }) =>
    `has ${values.length} values; expected ${rowCount} × ${columnCount}`,
);

/** @type {Codec<Note>} */
const NOTE = record({
  text: field('text', STRING),
  column: field('column', optional(STRING)),
});

export const NOTES = array(NOTE);

const STEP = verbatim(v.pipe(v.number(), v.finite(), v.gtValue(0)));

/** @type {Fields<Omit<ScaleOptions, 'min' | 'max' | 'step' | 'isRescaled'>>} */
const READING_FIELDS = {
  labels: field('labels', optional(STRINGS)),
  unratedLabels: field('unratedLabels', optional(STRINGS)),
  isReversed: field('isReversed', optional(BOOLEAN)),
  dateNotation: field(
    'dateNotation',
    optional(verbatim(v.picklist(['fraction', 'decimal', 'none']))),
  ),
};

/** @type {Codec<ScaleOptions>} */
export const SCALE_OPTIONS = record({
  min: field('min', optional(FINITE)),
  max: field('max', optional(FINITE)),
  step: field('step', optional(STEP)),
  ...READING_FIELDS,
  isRescaled: field('isRescaled', optional(BOOLEAN)),
});

/** @type {Codec<ShortScale>} */
const SHORT_SCALE = record({
  column: field('column', STRING),
  values: field('values', STRINGS),
  max: field('max', STEP),
});

/** @type {Codec<Scale>} */
export const SCALE = record({
  column: field('column', STRING),
  min: field('min', FINITE),
  max: field('max', FINITE),
  step: field('step', STEP),
  ...READING_FIELDS,
  shortScale: field('shortScale', optional(SHORT_SCALE)),
});
