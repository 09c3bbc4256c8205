import { Coach } from '#engine/coach.ts';
import { ENGINES } from '#engine/games/registry.ts';
import { serve } from './thread.ts';

serve(new Coach(ENGINES));
