import { syncBuiltinESMExports } from 'node:module';
import { setFlagsFromString } from 'node:v8';
import { serve } from '../threads/thread.ts';
import { BlockPlayer } from './block-player.ts';
import { BotExit } from './bots.ts';

// A round is dozens of small methods. With room to compile it as one, it plays much faster.
setFlagsFromString('--max-inlined-bytecode-size=1000');
setFlagsFromString('--max-inlined-bytecode-size-cumulative=20000');
setFlagsFromString('--max-inlined-bytecode-size-absolute=20000');

process.exit = (code) => {
  throw new BotExit(`called process.exit(${code ?? ''})`);
};
syncBuiltinESMExports();

serve(new BlockPlayer());
