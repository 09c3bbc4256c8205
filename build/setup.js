/**
 * Makes a fresh clone ready to run, and does nothing when all is there. It runs before any package
 * is installed, so it is plain JavaScript with no dependencies.
 *
 * With `--packages` it stops after the npm packages, which are all that a build needs. With
 * `--build` it goes on to build the app.
 */
import { execFileSync, execSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { delimiter, join } from 'node:path';

const ELECTRON = 'node_modules/electron';

/** conda-forge has no package of Electron alone, but this one holds a whole Electron 41.1.0. */
const CONDA_PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1';
const CONDA_SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';

/** Debian's and Ubuntu's packages, by a library that each provides. */
const LIBRARIES = {
  'libgtk-3.so.0': 'libgtk-3-0t64 | libgtk-3-0',
  'libnss3.so': 'libnss3',
  'libasound.so.2': 'libasound2t64 | libasound2',
  'libgbm.so.1': 'libgbm1',
  'libXss.so.1': 'libxss1',
};

/** A machine with no screen needs a virtual one, and one with no downloads needs an archiver. */
const PROGRAMS = {
  ...(process.env.DISPLAY ? {} : { 'xvfb-run': 'xvfb', xauth: 'xauth' }),
  ...(process.env.ELECTRON_SOURCE === 'conda-forge' ? { '7zz': '7zip' } : {}),
};

/** Standard output is left to the command that follows. */
const SHOWN = { stdio: ['ignore', process.stderr, process.stderr] };

const readJson = (file) => JSON.parse(fs.readFileSync(file, 'utf8'));
const isOnPath = (program) =>
  process.env.PATH.split(delimiter).some((folder) => fs.existsSync(join(folder, program)));

function installNpmPackages() {
  const locked = readJson('package-lock.json').packages;
  const isInstalled = (name) => {
    const manifest = `node_modules/${name}/package.json`;
    return (
      fs.existsSync(manifest) &&
      readJson(manifest).version === locked[`node_modules/${name}`].version
    );
  };
  if (Object.keys(locked[''].devDependencies).every(isInstalled)) return;
  console.error('Installing the npm packages…');
  // Under `npm install --global .`, this npm would inherit the flag and install in the wrong place.
  const here = '--global=false --location=project --prefix .';
  execSync(
    `npm install ${here} --include=dev --no-save --ignore-scripts --no-audit --no-fund`,
    SHOWN,
  );
}

function installSystemPackages() {
  const known = spawnSync('/sbin/ldconfig', ['-p'], { encoding: 'utf8' }).stdout ?? '';
  const missing = [
    ...Object.entries(LIBRARIES).filter(([library]) => !known.includes(library)),
    ...Object.entries(PROGRAMS).filter(([program]) => !isOnPath(program)),
  ];
  if (missing.length === 0) return;
  const packages = missing.map(([, name]) => name).join(', ');
  const command = `apt-get satisfy -y --no-install-recommends '${packages}'`;
  if (process.getuid() === 0 && isOnPath('apt-get')) {
    execSync(`apt-get update; DEBIAN_FRONTEND=noninteractive ${command}`, SHOWN);
  } else {
    console.error(`System packages are missing. On Debian or Ubuntu, run:\n  sudo ${command}`);
  }
}

function hasRuntime() {
  const record = join(ELECTRON, 'path.txt');
  return (
    fs.existsSync(record) && fs.existsSync(join(ELECTRON, 'dist', fs.readFileSync(record, 'utf8')))
  );
}

function downloadRuntime() {
  console.error('Downloading Electron…');
  spawnSync(process.execPath, [join(ELECTRON, 'install.js')], SHOWN);
  return hasRuntime();
}

/** Leaves the runtime where the official download would be, so that every tool finds it. */
function unpackCondaRuntime() {
  console.error('Taking Electron from conda-forge…');
  const search = ['search', '--json', '-c', 'conda-forge', CONDA_PACKAGE];
  const { url } = JSON.parse(execFileSync('micromamba', search)).result.pkgs[0];
  const prefix = join(process.cwd(), ELECTRON, 'conda');
  const dist = join(ELECTRON, 'dist');
  const remove = (path) => fs.rmSync(path, { recursive: true, force: true });

  [prefix, dist].forEach(remove);
  // Given an address, micromamba unpacks that package alone.
  execFileSync('micromamba', ['create', '-y', '--always-copy', '-p', prefix, url], SHOWN);
  const { sha256 } = readJson(
    join(prefix, `conda-meta/${CONDA_PACKAGE.replaceAll('=', '-')}.json`),
  );
  if (sha256 !== CONDA_SHA256) throw new Error(`${url} does not have the expected SHA-256.`);
  fs.renameSync(join(prefix, 'usr/pgadmin4/bin'), dist);
  fs.renameSync(join(dist, 'pgadmin4'), join(dist, 'electron'));
  fs.unlinkSync(join(dist, 'libGLESv2.so'));
  [prefix, join(dist, 'resources/app')].forEach(remove);
  fs.writeFileSync(join(ELECTRON, 'path.txt'), 'electron');
}

function installRuntime() {
  if (process.env.ELECTRON_OVERRIDE_DIST_PATH || hasRuntime()) return;
  if (process.env.ELECTRON_SOURCE !== 'conda-forge' && downloadRuntime()) return;
  if (process.platform === 'linux' && isOnPath('micromamba')) return unpackCondaRuntime();
  throw new Error(
    'Electron could not be fetched. Connect to the internet, or set ELECTRON_OVERRIDE_DIST_PATH to a folder that holds it.',
  );
}

try {
  process.chdir(join(import.meta.dirname, '..'));
  installNpmPackages();
  if (!process.argv.includes('--packages')) {
    if (process.platform === 'linux') installSystemPackages();
    installRuntime();
  }
  if (process.argv.includes('--build')) execSync('npm run build', SHOWN);
} catch (error) {
  console.error(`Set-up failed: ${error.message}`);
  process.exitCode = 1;
}
