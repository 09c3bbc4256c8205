import { syncBuiltinESMExports } from 'node:module';
import { workerData } from 'node:worker_threads';
import { solveOnceBy, type ShelfLink } from '../threads/shelf.ts';
import { serve } from '../threads/thread.ts';
import { BlockPlayer } from './block-player.ts';
import { BotExit } from './bots.ts';

process.exit = (code) => {
  throw new BotExit(`called process.exit(${code ?? ''})`);
};
syncBuiltinESMExports();

serve(new BlockPlayer(solveOnceBy(workerData as ShelfLink)));
