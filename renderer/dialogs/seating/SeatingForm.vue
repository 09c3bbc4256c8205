<script setup lang="ts">
/** Who sits where, and the house rules. */
import { Plus } from '@lucide/vue';
import { useTemplateRef } from 'vue';
import type { LeadRule, TieRule } from '#shared/games.ts';
import type { RoomView } from '#shared/room.ts';
import AppButton from '#renderer/components/base/AppButton.vue';
import SegmentedChoice from '#renderer/components/base/SegmentedChoice.vue';
import { useRoom } from '#renderer/stores/room.ts';
import { MODE_NAMES } from '#renderer/words.ts';
import NameForm from '../players/NameForm.vue';
import { nextOccupant, type Draft } from './draft.ts';
import SeatRow from './SeatRow.vue';
import TableOdds from './TableOdds.vue';

const TIE_NAMES: Record<TieRule, string> = { push: 'Ties push', lose: 'Ties lose' };
const LEAD_NAMES: Record<LeadRule, string> = { alternate: 'Alternates', first: 'Always seat 1' };

const props = defineProps<{ view: RoomView }>();
const draft = defineModel<Draft>({ required: true });
const room = useRoom();
const addButton = useTemplateRef('add');

const isFull = (): boolean => draft.value.seats.length >= props.view.rulebook.goldduke.seats;

function addSeat(): void {
  draft.value.seats.push({ occupant: nextOccupant(draft.value, props.view.players), age: 'adult' });
}

function removeSeat(index: number): void {
  draft.value.seats.splice(index, 1);
  (addButton.value?.$el as HTMLElement).focus();
}

/** Someone who is added here has come to play: they get a free seat, or else a computer's. */
function seatNewcomer(): void {
  const occupant = { playerId: room.view?.players.at(-1)?.id ?? '' };
  const { game, seats } = draft.value;
  const computers = seats.findLast((seat) => 'computer' in seat.occupant);
  if (game === 'goldduke' && !isFull()) seats.push({ occupant, age: 'adult' });
  else if (computers) computers.occupant = occupant;
}
</script>

<template>
  <div class="seating">
    <div class="seats">
      <h3 class="eyebrow">Seats</h3>
      <ol>
        <SeatRow
          v-for="(seat, index) in draft.seats"
          :key="index"
          v-model:occupant="seat.occupant"
          v-model:age="seat.age"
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
          v-if="draft.game === 'goldduke'"
          ref="add"
          :icon="Plus"
          :inactive="isFull()"
          repeatable
          @click="addSeat"
        >
          Add a seat
        </AppButton>
      </div>
    </div>
    <div class="house">
      <SegmentedChoice
        v-if="draft.game === 'goldduke'"
        v-model="draft.ties"
        label="House rule"
        :options="TIE_NAMES"
        :note="
          draft.ties === 'push' ? 'Equal totals return the bet.' : 'Equal totals lose the bet.'
        "
      />
      <template v-else>
        <SegmentedChoice
          v-model="draft.mode"
          label="Mode"
          :options="MODE_NAMES"
          :note="`Attack cards ${draft.mode === 'hd' ? 'have three decimals' : 'are whole numbers'}.`"
        />
        <SegmentedChoice v-model="draft.lead" label="The lead" :options="LEAD_NAMES" />
      </template>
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
