import type { EventView, Unlock } from '#shared/ladder.ts';
import type { Rulebook } from '#shared/room.ts';
import { gameName } from '#shared/game.ts';
import { t } from '#shared/words/say.ts';
import { FORMAT_WORDS } from '#renderer/tournament/words.ts';

/** "Moss felt". */
export function unlockName({ id }: Unlock): string {
  return t(`ladder.unlock.${id}`);
}

export function termsOf({ game, length, role, rivals }: EventView, { games }: Rulebook): string {
  const rule = FORMAT_WORDS[games[game].tournament].rule(length, rivals.length + 1);
  return t('ladder.terms', { game: gameName(game), role: String(role), rule });
}
