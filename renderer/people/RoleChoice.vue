<script setup lang="ts">
/** A person's own role, in each game that has roles. */
import { computed } from 'vue';
import { uiOf } from '#renderer/games/game.ts';
import { useRoom, type Receipt } from '#renderer/room.ts';
import { gameName, type Game, type Role } from '#shared/game.ts';
import { GAMES } from '#shared/games/registry.ts';
import type { PlayerView } from '#shared/room.ts';
import { roleOf } from '#shared/seating.ts';
import { t } from '#shared/words/say.ts';

const { player } = defineProps<{ player: PlayerView }>();
const emit = defineEmits<{ chosen: [saving: Promise<Receipt>] }>();
const room = useRoom();

const choices = computed(() =>
  GAMES.flatMap((game) => {
    const role = roleOf(player.id, game, { players: [player], rulebook: room.rulebook });
    const choice = uiOf(game).roleChoice?.(role, room.rulebook.games[game].figures);
    if (!choice) return [];
    const about = { role: choice.label, name: player.name, game: gameName(game) };
    return { ...choice, game, role, label: t('players.roleOf', about) };
  }),
);

function choose(game: Game, { target }: Event): void {
  const role = (target as HTMLSelectElement).value as Role;
  emit('chosen', room.send('chooseRole', { playerId: player.id, choice: { game, role } }));
}
</script>

<template>
  <select
    v-for="{ game, role, label, options } in choices"
    :key="game"
    class="field small"
    :aria-label="label"
    :title="label"
    :value="role"
    @change="choose(game, $event)"
  >
    <option v-for="(name, value) in options" :key="value" :value="value">{{ name }}</option>
  </select>
</template>
