import { Console } from 'node:console';
import { serve } from '../threads/thread.ts';
import { BlockPlayer } from './block-player.ts';

// Standard output is for the result, so what a bot logs goes to standard error.
globalThis.console = new Console(process.stderr);

serve(new BlockPlayer());
