import { BroadcastChannel } from 'node:worker_threads';
import { serve } from '../background.ts';
import { Reviewer } from './reviewer.ts';
import { PROGRESS_CHANNEL } from './thread.ts';

const channel = new BroadcastChannel(PROGRESS_CHANNEL);

serve(new Reviewer((progress) => channel.postMessage(progress)));
