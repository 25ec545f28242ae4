/** The threads build overrides a private function of this release: see no-wait-async.js. */
export const EMSCRIPTEN_VERSION = '4.0.9';

/** The conda-forge packages of each environment. Run lock.js after a change. */
export const ENVIRONMENTS = {
  build: ['cmake=4.4.4', 'ninja=1.13.2', 'doctest=2.5.2', 'eigen=5.0.1', 'libboost-headers=1.91.0'],
  clang: ['clang-tools=22.1.0'],
  emscripten: [`emscripten=${EMSCRIPTEN_VERSION}`],
  mallet: ['mallet=2.0.8'],
};
