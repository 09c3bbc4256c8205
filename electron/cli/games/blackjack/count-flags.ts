/** `--count` and `--indices`, which every blackjack command takes. */
import type { Counting } from '#shared/coaching.ts';
import { parseLearnt, SYSTEM_NAMES, systemName } from '#shared/games/blackjack/count-systems.ts';
import { systemOf, USUAL_COUNTING } from '#shared/games/blackjack/count-systems.ts';
import { say } from '#shared/words/say.ts';
import { readFlags, withDefault, type Flags, type Typed } from '../../flags.ts';

export const countFlags: Flags<{ count: string; indices: Counting['indices'] }> = {
  count: {
    takes: '<count>',
    help: withDefault(
      `${SYSTEM_NAMES.join(', ')}, or ten tags for 2 to ace`,
      USUAL_COUNTING.system,
    ),
    parse: (text) => systemOf(text).id,
  },
  indices: {
    takes: '<all|none|N>',
    help: withDefault('how many of the most valuable indices, insurance among them', 'all'),
    parse: parseLearnt,
  },
};

/** `before`, changed by whichever flags were given. Undefined if neither was. */
export function readCounting(typed: Typed, before = USUAL_COUNTING): Counting | undefined {
  const given = readFlags(countFlags, typed);
  const { count = before.system, indices = before.indices } = given;
  return Object.keys(given).length > 0 ? { system: count, indices } : undefined;
}

/** "KO, with 18 indices". */
export function describeCounting({ system: id, indices }: Counting): string {
  const system = systemOf(id);
  const name = system.name ? say(systemName(system)) : `tags ${id}`;
  return `${name}, with ${indices === 1 ? '1 index' : `${indices ?? 'all'} indices`}`;
}
