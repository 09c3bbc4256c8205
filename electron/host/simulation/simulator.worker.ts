import { workerData } from 'node:worker_threads';
import { solveOnceBy, type ShelfLink } from '../threads/shelf.ts';
import { serve } from '../threads/thread.ts';
import { BlockPlayer } from './block-player.ts';
import { forbidExit } from './bots.ts';

forbidExit();
serve(new BlockPlayer(solveOnceBy(workerData as ShelfLink)));
