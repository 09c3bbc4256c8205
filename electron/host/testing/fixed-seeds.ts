/** Makes every "fresh" seed follow from the test's name, so that a test deals the same on each run. */
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { afterAll, beforeEach } from 'vitest';

const SEED_BYTES = 32;
const { randomBytes } = crypto;
let [name, drawn] = ['', 0];

crypto.randomBytes = (size, ...rest) =>
  size === SEED_BYTES && rest.length === 0
    ? crypto.createHash('sha256').update(`${name} ${drawn++}`).digest()
    : randomBytes(size, ...rest);
syncBuiltinESMExports();

beforeEach(({ task }) => {
  [name, drawn] = [task.name, 0];
});

afterAll(() => {
  crypto.randomBytes = randomBytes;
  syncBuiltinESMExports();
});
