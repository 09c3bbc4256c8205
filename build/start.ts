/** Builds the app and opens it. With `dev`, it reloads as the source changes. */
import { electronBinary, run, SANDBOX_ARGS, type Command } from './commands.ts';

const [first, ...rest] = process.argv.slice(2);
const isDev = first === 'dev';
const vite: Command = isDev ? ['electron-vite', 'dev', '--watch'] : ['electron-vite', 'preview'];
const args = isDev ? rest : process.argv.slice(2);

const ok = run([...vite, '--', ...SANDBOX_ARGS, ...args], { ELECTRON_EXEC_PATH: electronBinary() });
process.exitCode = ok ? 0 : 1;
