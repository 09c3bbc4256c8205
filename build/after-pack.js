/** In the Linux archive the program also answers to `goldduke`, since no command line is near. */
import { symlink } from 'node:fs/promises';
import { join } from 'node:path';

/** @param {import('electron-builder').AfterPackContext} context */
export default async function afterPack({ appOutDir, electronPlatformName, packager }) {
  if (electronPlatformName !== 'linux') return;
  await symlink(packager.executableName, join(appOutDir, 'goldduke'));
}
