/** The content security policy allows no `eval`, so zod must not try it. Import this first. */
import { config } from 'zod';

config({ jitless: true });
