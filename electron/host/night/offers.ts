/** What a table's offers are worth. The coach remembers, so asking ahead makes the choice instant. */
import { NIGHT } from '#engine/games/registry.ts';
import { favoursBefore, tableAt, type Run } from '#engine/night/run.ts';
import type { ValuedOffer } from '#shared/night.ts';
import type { AsyncCoach } from '../threads/coach.ts';

type Valuer = Pick<AsyncCoach, 'edge'>;

export function edgeWith(coach: Valuer, cards: string[]): Promise<number> {
  return coach.edge(NIGHT.game, NIGHT.rulesWith(cards));
}

/** Of the table after those that have a choice. It asks one thing at a time, so a hint never waits long. */
export async function valueOffers(coach: Valuer, run: Run): Promise<ValuedOffer[]> {
  const [held, table] = [favoursBefore(run), run.choices.length];
  const { tricks, offers } = tableAt(run, table);
  const hasLater = tricks.length > 0 && table < run.terms.tables.length - 1;
  const added = async (favour: string, others: string[]): Promise<number> =>
    (await edgeWith(coach, [...others, favour])) - (await edgeWith(coach, others));
  const valued: ValuedOffer[] = [];
  for (const favour of offers) {
    const worth = await added(favour, [...held, ...tricks]);
    valued.push({ favour, worth, later: hasLater ? await added(favour, held) : null });
  }
  return valued;
}

/** As soon as one favour is taken, the next three can be valued. */
export async function valueAhead(coach: Valuer, run: Run | null): Promise<void> {
  if (run && run.choices.length < run.terms.tables.length) await valueOffers(coach, run);
}
