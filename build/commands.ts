/** Runs the project's tools in the same way on Windows, macOS and Linux. */
import { createRequire } from 'node:module';
import { xSync } from 'tinyexec';

export type Command = [program: string, ...args: string[]];

/** The runtime that the set-up script found. */
export function electronBinary(): string {
  return createRequire(import.meta.url)('electron') as string;
}

/** Chromium's sandbox refuses to run as root. Nobody else goes without it. */
export const SANDBOX_ARGS = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

/** Large enough for a 1920×1080 page at a device scale of 2. */
export const VIRTUAL_SCREEN = ['-screen', '0', '3840x2400x24'];

export const HAS_DISPLAY = process.platform !== 'linux' || Boolean(process.env['DISPLAY']);

/** Gives a command a virtual screen, on a Linux machine that has no real one. */
export function withDisplay(command: Command): Command {
  return HAS_DISPLAY ? command : ['xvfb-run', '-a', '-s', VIRTUAL_SCREEN.join(' '), ...command];
}

/** Shows the command's output as it comes, and tells whether it succeeded. */
export function run([program, ...args]: Command, env: NodeJS.ProcessEnv = {}): boolean {
  return xSync(program, args, { nodeOptions: { stdio: 'inherit', env } }).exitCode === 0;
}
