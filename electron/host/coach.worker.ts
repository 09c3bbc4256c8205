import { Coach } from '#engine/coach.ts';
import { serve } from './background.ts';

serve(new Coach());
