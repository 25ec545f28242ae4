import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { core, loadCore, OutOfMemoryError, translateError } from '../../../web/src/engine/core.js';
import { UserError } from '../../../web/src/shared/errors.js';

beforeAll(loadCore);
afterEach(() => vi.restoreAllMocks());

function catchError(operation) {
  try {
    operation();
  } catch (error) {
    return translateError(error);
  }
  expect.unreachable('Expected the operation to throw');
}

/** Translates a C++ exception of a type that no valid call to the core throws. */
function translateFakeException(type, message) {
  vi.spyOn(core, 'getExceptionMessage').mockReturnValue([type, message]);
  vi.spyOn(core, 'decrementExceptionRefcount').mockReturnValue();
  return translateError({});
}

test('tsam::InputError becomes a UserError with its message', () => {
  const ratings = { maxScores: Int32Array.of(4), scores: Int16Array.of(77) };
  const error = catchError(() => core.validateRatings(ratings, 1));
  expect(error.constructor).toBe(UserError);
  expect(error.message).toMatch(/score/i);
});

test('a failed allocation in the core becomes an OutOfMemoryError', () => {
  // One 32-bit count per word needs more than the 4 GiB that WebAssembly can address.
  const texts = {
    offsets: Uint32Array.of(0),
    wordIds: new Uint32Array(),
    vocabularySize: 2 ** 31 - 1,
  };
  const error = catchError(() => core.countWords(texts));
  expect(error).toBeInstanceOf(OutOfMemoryError);
});

test.each(['std::bad_alloc', 'std::length_error'])('%s becomes an OutOfMemoryError', (type) => {
  const error = translateFakeException(type, 'vector');
  expect(error).toBeInstanceOf(OutOfMemoryError);
  expect(error.name).toBe('UserError');
});

test('only a RangeError from an allocation becomes an OutOfMemoryError', () => {
  expect(catchError(() => new ArrayBuffer(2 ** 52))).toBeInstanceOf(OutOfMemoryError);
  expect(catchError(() => (1).toFixed(-1))).toBeInstanceOf(RangeError);
});

test.each(['std::out_of_range', 'std::invalid_argument'])(
  '%s is a bug: a plain Error with its type and message',
  (type) => {
    const error = translateFakeException(type, 'index 9');
    expect(error.constructor).toBe(Error);
    expect(error.message).toBe(`The core threw ${type}: index 9`);
  },
);

test('any other thrown value becomes a plain Error', () => {
  expect(translateError('text')).toStrictEqual(new Error('text'));
});
