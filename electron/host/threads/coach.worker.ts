import { ENGINES } from '#engine/games/registry.ts';
import { Coach } from '#engine/coach.ts';
import { serve } from './thread.ts';

serve(new Coach(ENGINES));
