/** How much of a night was choice, play and luck. Whatever no round can account for is luck. */
import { breakDown } from '#engine/breakdown.ts';
import type { Coach } from '#engine/coach.ts';
import { NIGHT } from '#engine/games/registry.ts';
import { bestOffer, chipsBefore, goalAt } from '#engine/night/run.ts';
import { lastingWorth, tableAt, type Run } from '#engine/night/run.ts';
import { isCostly } from '#shared/advice.ts';
import type { NightMark, NightReport, ValuedOffer } from '#shared/night.ts';
import { addMoney } from '#shared/numbers.ts';
import type { RoundSeat } from '#shared/round.ts';
import type { StoredNight } from '../saves/night-schemas.ts';
import { readLines, type Ledger } from './ledger.ts';
import { verifyRound } from './verify.ts';

export async function reportOnNight(
  coach: Coach,
  ledger: Ledger,
  night: StoredNight,
): Promise<NightReport> {
  const sums = { house: 0, choice: 0, play: 0, decisions: 0, slips: 0 };
  for (const entry of await readLines(ledger, night.id, ledger.lines)) {
    if (entry.type !== 'round' || entry.setup.night?.id !== night.id) continue;
    const { played, problem } = verifyRound(entry);
    if (!played || problem) continue;
    const { breakdown, moments } = breakDown(coach, played, 0);
    const { tricks } = tableAt(night, (entry.setup.night as NightMark).table);
    const { bet } = entry.setup.seats[0] as RoundSeat;
    const house = bet * coach.edge(NIGHT.game, NIGHT.rulesWith(tricks));
    const decisions = moments.filter((moment) => moment.type === 'decision');
    sums.house += house;
    sums.choice += breakdown.edge - house;
    sums.play += breakdown.errors;
    sums.decisions += decisions.length;
    sums.slips += decisions.filter(({ grade }) => isCostly(grade)).length;
  }
  const net = addMoney(chipsBefore(night), -night.terms.chips);
  const regrets = regretsOf(night);
  return {
    ...{ net, ...sums, luck: net - sums.house - sums.choice - sums.play },
    bestChoices: night.choices.length - regrets.length,
    regret: regrets.toSorted((first, second) => second.edge - first.edge)[0] ?? null,
    closest: night.end?.outcome === 'lost' ? closestIn(night) : null,
    biggest: biggestIn(night),
  };
}

function regretsOf(run: Run): NonNullable<NightReport['regret']>[] {
  return run.choices.flatMap(({ taken, offers }, table) => {
    const own = offers.find(({ favour }) => favour === taken) as ValuedOffer;
    const best = bestOffer(run, table);
    const edge = lastingWorth(run, table, best) - lastingWorth(run, table, own);
    return best === own ? [] : { table, taken, best: best.favour, edge };
  });
}

function closestIn(run: Run): NightReport['closest'] {
  const table = run.nets.length - 1;
  let held = chipsBefore(run, table);
  const goal = goalAt(run, table);
  const each = [0, ...(run.nets[table] ?? [])].map((net) => (held = addMoney(held, net)));
  const chips = Math.max(...each);
  return { round: each.lastIndexOf(chips), chips, short: addMoney(goal, -chips) };
}

function biggestIn({ nets }: Run): NightReport['biggest'] {
  const net = Math.max(0, ...nets.flat());
  const table = nets.findIndex((rounds) => rounds.includes(net));
  return net > 0 ? { table, round: (nets[table] as number[]).indexOf(net) + 1, net } : null;
}
