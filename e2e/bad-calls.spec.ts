/** Throws malformed and out-of-turn calls at every entry of the bridge's table. */
import fc from 'fast-check';
import * as z from 'zod';
import { CALLS } from '#shared/bridge.ts';
import { expect, test } from './support/app.ts';
import { call, moveBankroll, openRound, send } from './support/calls.ts';
import { answerDialogs } from './support/native.ts';

const RUNS = { seed: 24, numRuns: 25, endOnFailure: true };

const NUMBERS = fc.oneof(
  fc.integer({ min: -1, max: 11 }),
  fc.constantFrom(12.5, 25, 300, 301, 21_001, 1e9, 1e308),
);
const JUNK = fc.oneof(fc.jsonValue(), fc.constantFrom(undefined, NaN, 1n, 'x'.repeat(5000)));

/** Inputs of about the shape that a schema asks for. `known` gives real values, by field name. */
function shapedLike(schema, known) {
  const choices = schema.anyOf ?? schema.oneOf;
  const like = (part) => shapedLike(part, known);
  if (choices) return fc.oneof(...choices.map(like));
  if ('const' in schema) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.prefixItems) return fc.tuple(...schema.prefixItems.map(like));
  if (schema.items) return fc.array(like(schema.items), { maxLength: 3 });
  if (schema.properties) {
    const fields = Object.entries(schema.properties).map(([name, part]) => [
      name,
      name in known ? fc.oneof(like(part), { arbitrary: known[name], weight: 4 }) : like(part),
    ]);
    return fc.record(Object.fromEntries(fields), { noNullPrototype: true });
  }
  const plain = { string: fc.string(), boolean: fc.boolean(), null: fc.constant(null) };
  return plain[schema.type] ?? (schema.type ? NUMBERS : fc.constant(undefined));
}

/** Stands for whatever the revision is when the call is made, so that it is not merely stale. */
const CURRENT = -24;

function inputsFor(name, playerId) {
  const schema = z.toJSONSchema(CALLS[name].input, { io: 'input', unrepresentable: 'any' });
  const shaped = shapedLike(schema, {
    revision: fc.constant(CURRENT),
    playerId: fc.constant(playerId),
  });
  const oneFieldSpoilt = fc
    .tuple(shaped, fc.constantFrom('extra', ...Object.keys(schema.properties ?? {})), JUNK)
    .map(([input, field, junk]) => ({ ...input, [field]: junk }));
  return fc.oneof({ arbitrary: shaped, weight: 2 }, oneFieldSpoilt, JUNK);
}

/** Gives the input the current revision if it asks, and keeps any answer out of turn. */
function aimAt({ revision, table }, input) {
  const aimed = input?.revision === CURRENT ? { ...input, revision } : input;
  const question = table?.round?.question;
  return question && aimed?.seat === question.seat ? { ...aimed, seat: aimed.seat + 1 } : aimed;
}

for (const game of ['goldduke', 'twenty-one', null]) {
  test(`no bad call moves money ${game ? `in a round of ${game}` : 'between rounds'}`, async ({
    app,
  }) => {
    test.slow();
    const page = await app.launch();
    await answerDialogs(app, null);
    const played = await moveBankroll(page);
    const start = game ? await openRound(page, game) : played;
    const [player] = start.players;
    let room = start;

    // Between rounds a removal is in order, and would leave no bankroll to watch, so it goes last.
    const names = Object.keys(CALLS).filter((name) => name !== 'removePlayer');
    for (const name of [...names, 'removePlayer']) {
      const property = fc.asyncProperty(inputsFor(name, player.id), async (drawn) => {
        const [before, input] = [room, aimAt(room, drawn)];
        const reply = await send(page, name, input);
        room = await call(page, 'room');

        expect(reply, name).not.toMatchObject({ code: 'failure' });
        if (!CALLS[name].input.safeParse(input).success) expect(reply.code, name).toBe('invalid');
        if (!reply.ok) expect(room, name).toEqual(before);
        for (const { id, bankroll } of room.players) {
          expect(bankroll, name).toBe(id === player.id ? player.bankroll : 1000);
        }
        if (game) expect(room.table.round.events, name).toEqual(start.table.round.events);
      });
      await fc.assert(property, RUNS);
    }
  });
}
