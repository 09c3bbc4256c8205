import { serve } from '../threads/thread.ts';
import { BotSeat } from './bot-seat.ts';
import { forbidExit } from './bots.ts';

forbidExit();
serve(new BotSeat());
