import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const PACKAGE = 'fs-native-extensions';
const SYSTEMS = ['win32', 'darwin', 'linux'].flatMap((os) => [`${os}-x64`, `${os}-arm64`]);

/**
 * Bundles the save folder's lock. Its package would look for its binary in `node_modules`, so each
 * system's goes into `native/`, and one build still runs everywhere.
 */
export const nativeLock: Plugin = {
  name: 'native-lock',
  load(id) {
    if (!id.endsWith(`/${PACKAGE}/binding.js`)) return null;
    for (const system of SYSTEMS) {
      const source = readFileSync(`node_modules/${PACKAGE}/prebuilds/${system}/${PACKAGE}.node`);
      this.emitFile({ type: 'asset', fileName: `native/${system}.node`, source });
    }
    return 'module.exports = require(`./native/${process.platform}-${process.arch}.node`);';
  },
};
