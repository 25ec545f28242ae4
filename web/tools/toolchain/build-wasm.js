// Compiles core/ and the bindings to build/wasm/tsam{,-threads,-encoding}.{js,wasm,d.ts}.
import { buildTarget } from './toolchain.js';

buildTarget({ directory: 'build/wasm', target: 'all' });
