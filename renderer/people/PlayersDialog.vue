<script setup lang="ts">
import { computed, onMounted, useTemplateRef, watch } from 'vue';
import type { RoomView } from '#shared/room.ts';
import { t } from '#shared/words/say.ts';
import AppDialog from '#renderer/kit/AppDialog.vue';
import { usePlayback } from '#renderer/table/playback.ts';
import NameForm from './NameForm.vue';
import { usePlaying } from './playing.ts';
import PlayerRow from './PlayerRow.vue';

const playing = usePlaying();
const playback = usePlayback();
const view = computed(() => playback.room as RoomView);
const list = useTemplateRef('list');
const newName = useTemplateRef('newName');

onMounted(() => newName.value?.focus());

watch(
  () => view.value.players.length,
  (count, before) => {
    if (count > before) list.value?.lastElementChild?.scrollIntoView({ block: 'nearest' });
    else list.value?.focus();
  },
  { flush: 'post' },
);
</script>

<template>
  <AppDialog :title="t('players.title')" :width="52">
    <ul ref="list" :aria-label="t('players.title')" tabindex="-1">
      <PlayerRow v-for="player in view.players" :key="player.id" :player="player" />
    </ul>
    <NameForm
      ref="newName"
      :label="t('players.newPlayerName')"
      :action="t('players.add')"
      :save="playing.add"
    />
    <p class="small muted">
      {{ t('players.startingNote', { bankroll: view.rulebook.startingBankroll }) }}
    </p>
  </AppDialog>
</template>

<style scoped>
ul {
  max-height: 26em;
  overflow-y: auto;
  border-top: 1px solid var(--line);
}
</style>
