// Compiles AssemblyScript: compile.js <entry> [--out file] [--names] [--replace <file> --with <file>]
// Without --out, the module goes to standard output. --names keeps functions' names, for a profiler.
import asc from 'assemblyscript/asc';
import binaryen from 'assemblyscript/binaryen';
import { readFile, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';

const FLAGS = [
  '-O3 --runtime stub --enable simd --uncheckedBehavior always --noAssert --use abort=',
  // It warns of vectors passed between files, as if they were passed to the host.
  '--disableWarning 112',
].flatMap((flags) => flags.split(' '));
/** In expressions. The compiler's own limit leaves small functions as calls, and so does Node 20. */
const INLINE_UP_TO = 90;
/** Every browser that Recess supports has these. */
const FEATURES = [
  'BulkMemory',
  'BulkMemoryOpt',
  'MutableGlobals',
  'NontrappingFPToInt',
  'SignExt',
  'SIMD128',
];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    names: { type: 'boolean', default: false },
    out: { type: 'string' },
    replace: { type: 'string' },
    with: { type: 'string' },
  },
});

let binary = new Uint8Array();
const { error } = await asc.main(
  [...positionals, ...FLAGS, ...(values.names ? ['--debug'] : []), '-o', 'out.wasm'],
  {
    stderr: process.stderr,
    readFile(name, folder) {
      const path = resolve(folder, name);
      const isReplaced = values.replace !== undefined && path === resolve(values.replace);
      return readFile((isReplaced && values.with) || path, 'utf8').catch(() => null);
    },
    writeFile(_, contents) {
      if (typeof contents !== 'string') binary = new Uint8Array(contents);
    },
  },
);
if (error) process.exit(1);

const module = binaryen.readBinary(binary);
module.setFeatures(FEATURES.reduce((all, name) => all | binaryen.Features[name], 0));
binaryen.setOptimizeLevel(3);
binaryen.setShrinkLevel(0);
binaryen.setFlexibleInlineMaxSize(INLINE_UP_TO);
binaryen.setDebugInfo(values.names);
// Nothing lies in the first kilobyte, which lets a small constant be folded into a load's offset.
binaryen.setLowMemoryUnused(true);
module.optimize();
if (values.out) await writeFile(values.out, module.emitBinary());
else process.stdout.write(module.emitBinary());
