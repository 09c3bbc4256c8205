<script setup lang="ts">
/** Who sits where, and the house rules. */
import { Plus } from '@lucide/vue';
import { computed, useTemplateRef } from 'vue';
import { pagesOf } from '#renderer/games/registry.ts';
import { useRoom } from '#renderer/stores/room.ts';
import type { RoomView } from '#shared/room.ts';
import type { Seating } from '#shared/table.ts';
import { nextOccupant } from './draft.ts';
import AppButton from '#renderer/components/base/AppButton.vue';

import NameForm from '../players/NameForm.vue';
import SeatRow from './SeatRow.vue';
import TableOdds from './TableOdds.vue';

const props = defineProps<{ view: RoomView }>();
const draft = defineModel<Seating>({ required: true });
const room = useRoom();
const addButton = useTemplateRef('add');

const rulebook = computed(() => props.view.rulebook.games[draft.value.game]);
const isFull = computed(() => draft.value.seats.length >= rulebook.value.seats.highest);

function removeSeat(index: number): void {
  draft.value.seats.splice(index, 1);
  (addButton.value?.$el as HTMLElement).focus();
}

/** Someone who is added here has come to play: they get a free seat, or else a computer's. */
function seatNewcomer(): void {
  const playerId = room.view?.players.at(-1)?.id ?? '';
  const { seats } = draft.value;
  const index = isFull.value ? seats.findLastIndex((seat) => 'computer' in seat) : seats.length;
  if (index >= 0) seats[index] = { playerId, role: seats[index]?.role ?? rulebook.value.roles[0] };
}
</script>

<template>
  <div class="seating">
    <div class="seats">
      <h3 class="eyebrow">Seats</h3>
      <ol>
        <SeatRow
          v-for="(_, index) in draft.seats"
          :key="index"
          v-model="draft.seats[index]!"
          :number="index + 1"
          :draft="draft"
          :view="view"
          @remove="removeSeat(index)"
        />
      </ol>
      <div class="more">
        <NameForm
          label="New player’s name"
          action="Add player"
          :save="room.addPlayer"
          @saved="seatNewcomer"
        />
        <AppButton
          v-if="rulebook.seats.lowest < rulebook.seats.highest"
          ref="add"
          :icon="Plus"
          :inactive="isFull"
          repeatable
          @click="draft.seats.push(nextOccupant(draft, view))"
        >
          Add a seat
        </AppButton>
      </div>
    </div>
    <div class="house">
      <component :is="pagesOf(draft.game).HouseRules" v-model="draft.rules" />
      <TableOdds :draft="draft" />
    </div>
  </div>
</template>

<style scoped>
/* Tall enough for a full table, so that the buttons stay put as seats come and go. */
.seating {
  display: grid;
  grid-template-columns: 3fr 2fr;
  gap: 1.8em;
  min-height: 23.2em;
}

.seats,
.house,
ol {
  display: flex;
  flex-direction: column;
  gap: 0.4em;
  min-width: 0;
}

.house {
  gap: 0.9em;
}

.more {
  display: flex;
  align-items: start;
  gap: 0.5em;
  margin-top: auto;
  padding-top: 0.4em;
  font-size: 0.9em;
}

.house > :last-child {
  flex: 1;
}
</style>
