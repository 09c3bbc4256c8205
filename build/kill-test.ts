/**
 * Kills `goldduke play`, a player on the ladder and a learner at random moments. After each kill the
 * saves must open, verify and hold all that was reported, even with any one file deleted.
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

console.log(
  `Seed ${seed}: ${tally.kills} kills, and the saves were whole after each, even less a file.`,
);
console.log(
  `${tally.rounds} rounds, ${tally.entries} entries and ${tally.prizes} prizes were saved, ` +
    `${tally.unreported} of them just before their report.`,
);
const { streak, mark, lesson, score } = tally.learnt;
console.log(
  `The learner saved ${streak} drill answers, ${mark} answers to daily deals, ` +
    `${lesson} lesson hands and ${score} scores.`,
);
console.log(`${tally.beforePrize} kills fell between an event's last round and its result.`);
console.log(
  `${tally.openRounds} kills left a round open, and ${tally.midSave} fell inside a save.`,
);
console.log(`${tally.stops} writers were stopped, kept a second out, and were continued.`);
console.log(
  `${tally.format1} kills began in format 1 and ${tally.format2} in format 2: ` +
    `${tally.halfUpgraded} fell inside the upgrade, and ${tally.upgraded} after it.`,
);
