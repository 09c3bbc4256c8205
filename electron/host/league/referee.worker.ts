import { forbidExit } from '../simulation/bots.ts';
import { serve } from '../threads/thread.ts';
import { Referee } from './referee.ts';

forbidExit();
serve(new Referee());
