/** Runs a script that opens windows, on a virtual screen if need be. */
import { run, withDisplay } from './commands.ts';

process.exitCode = run(withDisplay(['tsx', ...process.argv.slice(2)])) ? 0 : 1;
