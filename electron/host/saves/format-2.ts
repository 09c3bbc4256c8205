/**
 * The upgrade from save format 2, as it was released, to format 3. It imports nothing of the
 * program's, so that no later change can alter it. It checks nothing either, so that it also serves
 * for what can be made out of a damaged file: the result is checked as any format 3 file is.
 */
type Json = Record<string, unknown>;

/** Under these keys, and no others, format 2 held whole dollars or chips. */
const MONEY = new Set('bankroll bet bets cash chips computerCash entry net prize stake'.split(' '));
const limits = { lowest: 1000, highest: 30_000 };

/** What went without saying in format 2, by the key of the object that now says it. */
function unsaid(key: string, { game, tournament }: Json): Json {
  const isDuel = game === 'twenty-one';
  if (key === 'terms' || key === 'contest')
    return { limits, format: isDuel ? 'meetings' : 'chips' };
  if (key !== 'setup') return {};
  return { limits, stakes: !tournament ? 'dollars' : isDuel ? 'none' : 'chips' };
}

function upgraded(value: unknown, key: string): unknown {
  if (typeof value === 'number') return MONEY.has(key) ? value * 100 : value;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((each) => upgraded(each, key));
  const fields = Object.entries(value).map(([name, each]) => [name, upgraded(each, name)]);
  return { ...Object.fromEntries(fields), ...unsaid(key, value as Json) };
}

export function upgradeEntry(line: unknown): Json {
  return { ...(upgraded(line, '') as Json), version: 3 };
}

function at(value: unknown, ...keys: string[]): unknown {
  return keys.reduce((inner, key) => (inner as Json | null | undefined)?.[key], value);
}

/** Format 2 kept an age with a seat. A person takes that of the duel's table, or else of their last tournament. */
function withAge(player: unknown, profile: unknown): unknown {
  const seats = [at(profile, 'tables', 'twenty-one', 'seating'), at(profile, 'usualTournament')]
    .filter((seating) => at(seating, 'game') === 'twenty-one')
    .flatMap((seating) => at(seating, 'seats'));
  const seat = seats.find((each) => at(each, 'playerId') === at(player, 'id'));
  if (at(seat, 'role') !== 'youth') return player;
  return { ...(player as Json), roles: { 'twenty-one': 'youth' } };
}

/** Format 2 began everyone with grades. Whoever shows no sign of having wanted them begins with tips. */
function withTips(player: unknown): unknown {
  const hasStudied = ['lessons', 'scores'].some((key) => Object.keys(at(player, key) ?? {}).length);
  const isAsBegun = at(player, 'coach') === 'quiet' && at(player, 'standard') === 'chart';
  return isAsBegun && !hasStudied ? { ...(player as Json), coach: 'tips' } : player;
}

/** Each player's `days` stay on their record, for the first save to move into files of their own. */
export function upgradeProfile(profile: unknown): Json {
  const text = (profile as Json)['notice'];
  const json = upgradeEntry(profile);
  const { players } = json;
  if (Array.isArray(players))
    json['players'] = players.map((each) => withTips(withAge(each, profile)));
  return {
    ...{ tournament: null, usualTournament: null, honours: {} },
    ...json,
    notice: typeof text === 'string' ? [{ code: 'common.verbatim', values: { text } }] : [],
  };
}
