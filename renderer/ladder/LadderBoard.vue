<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import { useRefusal, useRoom } from '#renderer/room.ts';
import type { Look } from '#shared/ladder.ts';
import type { PlayerView } from '#shared/room.ts';
import { t } from '#shared/words/say.ts';
import ProblemNote from '#renderer/kit/ProblemNote.vue';
import WaitingNote from '#renderer/kit/WaitingNote.vue';
import EventCard from './EventCard.vue';
import LadderMap from './LadderMap.vue';
import LookChoice from './LookChoice.vue';
import { useLadder } from './use-ladder.ts';

const props = defineProps<{ player: PlayerView }>();
const room = useRoom();
const { asked, events, next, underWay } = useLadder(() => props.player.id);

const chosen = ref<string>();
const event = computed(() => events.value.find(({ id }) => id === chosen.value) ?? next.value);
const look = computed(() => room.view?.honours[props.player.id]?.look);
const problem = useRefusal();

const board = useTemplateRef('board');
const focus = (selector: string): void =>
  board.value?.querySelector<HTMLElement>(selector)?.focus();

// The button that led here is gone, and the focus with it.
watch(board, () => document.activeElement === document.body && focus('.map :checked'), {
  flush: 'post',
});

async function choose(kind: keyof Look, id: string | null): Promise<void> {
  const changed = { ...look.value, [kind]: id } as Look;
  problem.value = (
    await room.send('chooseLook', { playerId: props.player.id, look: changed })
  ).problem;
}
</script>

<template>
  <ProblemNote :message="asked.problem ?? problem" />
  <div v-if="asked.value && event && look" ref="board" class="board">
    <!-- Enter starts a free event. Where there is an entry, it only leads to the button that pays. -->
    <LadderMap
      :ladder="asked.value"
      :model-value="event.id"
      @update:model-value="chosen = $event"
      @keydown.enter.prevent="focus('[data-default]')"
    />
    <EventCard :event="event" :player="player" :is-under-way="event.id === underWay" />
    <div class="looks">
      <LookChoice
        kind="felt"
        :label="t('ladder.yourFelt')"
        :plain="t('ladder.plainFelt')"
        :events="events"
        :model-value="look.felt"
        @update:model-value="choose('felt', $event)"
      />
      <LookChoice
        kind="back"
        :label="t('ladder.yourCards')"
        :plain="t('ladder.plainBack')"
        :events="events"
        :model-value="look.back"
        @update:model-value="choose('back', $event)"
      />
    </div>
  </div>
  <WaitingNote v-else-if="asked.pending" :text="t('learn.working')" />
</template>

<style scoped>
.board {
  display: grid;
  flex: 1;
  grid-template: 1fr auto / minmax(0, 1.6fr) minmax(0, 1fr);
  gap: 0.7em 1.3em;
}

.event {
  grid-row: span 2;
}

.looks {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 0.5em;
}

@container screen (width < 54em) {
  .board {
    grid-template: none / minmax(0, 1fr);
  }
}
</style>
