import { workerData } from 'node:worker_threads';
import { Coach } from '#engine/coach.ts';
import { ENGINES } from '#engine/games/registry.ts';
import { solveOnceBy, type ShelfLink } from './shelf.ts';
import { serve } from './thread.ts';

serve(new Coach(ENGINES, solveOnceBy(workerData as ShelfLink)));
