/**
 * Kills `goldduke play`, and a player on the ladder, at random moments. After each kill the profile
 * must open, hold all that was reported, and verify.
 * Usage: npm run kill-test -- [--kills 200] [--seed TEXT]
 */
import { parseArgs } from 'node:util';
import { freshSeed } from '#host/seeds.ts';
import { killRepeatedly } from './kill-player.ts';

const { values } = parseArgs({
  options: { kills: { type: 'string', default: '200' }, seed: { type: 'string' } },
});
const seed = values.seed ?? freshSeed().slice(0, 8);
const tally = await killRepeatedly(Number(values.kills), seed);

console.log(`Seed ${seed}: ${tally.kills} kills, and the profile was sound after each.`);
console.log(
  `${tally.rounds} rounds, ${tally.entries} entries and ${tally.prizes} prizes were saved, ` +
    `${tally.unreported} of them just before their report.`,
);
console.log(`${tally.beforePrize} kills fell between an event's last round and its result.`);
console.log(
  `${tally.openRounds} kills left a round open, and ${tally.midSave} fell inside a save.`,
);
console.log(`${tally.stops} writers were stopped, kept a second out, and were continued.`);
console.log(
  `${tally.format1} kills began in format 1, and ${tally.upgraded} of them left it upgraded.`,
);
