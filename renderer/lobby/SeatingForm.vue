<script setup lang="ts">
/** Who sits where, and the house rules. */
import { Plus } from '@lucide/vue';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { uiOf } from '#renderer/games/game.ts';
import { useRoom, type Receipt } from '#renderer/room.ts';
import type { RoomView } from '#shared/room.ts';
import type { Seating } from '#shared/table.ts';
import { t } from '#shared/words/say.ts';
import { nextOccupant } from './draft.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import ProblemNote from '#renderer/kit/ProblemNote.vue';
import NameForm from '#renderer/people/NameForm.vue';
import SeatRow from './SeatRow.vue';
import TableOdds from './TableOdds.vue';

const props = defineProps<{ view: RoomView; addPlayer: (name: string) => Promise<Receipt> }>();
const draft = defineModel<Seating>({ required: true });
const room = useRoom();
const addButton = useTemplateRef('add');
const nameForm = useTemplateRef('name');
const unseated = ref<string | null>(null);
watch(draft, () => (unseated.value = null), { deep: true });

const rulebook = computed(() => props.view.rulebook.games[draft.value.game]);
const isFull = computed(() => draft.value.seats.length >= rulebook.value.seats.highest);

function removeSeat(index: number): void {
  draft.value.seats.splice(index, 1);
  (addButton.value?.$el as HTMLElement).focus();
}

/** Someone who is added here has come to play: they get a free seat, or else a computer's. */
function seatNewcomer(): void {
  const { id: playerId = '', name = '' } = room.view?.players.at(-1) ?? {};
  const { seats } = draft.value;
  const index = isFull.value ? seats.findLastIndex((seat) => 'computer' in seat) : seats.length;
  if (index >= 0) seats[index] = { playerId, role: rulebook.value.roles[0] };
  else unseated.value = t('lobby.notSeated', { name, seats: seats.length });
}

function hasTypedName(): boolean {
  return nameForm.value?.isFilled() ?? false;
}

/** False if there is something to read first: the name was refused, or found no seat. */
async function addTypedName(): Promise<boolean> {
  if (!hasTypedName()) return true;
  unseated.value = null;
  return Boolean(await nameForm.value?.submit()) && unseated.value === null;
}

defineExpose({ hasTypedName, addTypedName });
</script>

<template>
  <fieldset class="seating">
    <div class="seats">
      <h3 class="eyebrow">{{ t('lobby.seats') }}</h3>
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
      <p v-if="rulebook.seatsEach && !isFull" class="small muted">
        {{ t('lobby.severalSeats', { most: rulebook.seatsEach }) }}
      </p>
      <ProblemNote :message="unseated" />
      <div class="more">
        <NameForm
          ref="name"
          :label="t('players.newPlayerName')"
          :action="t('players.add')"
          :save="addPlayer"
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
          {{ isFull ? t('lobby.tableFull') : t('lobby.addSeat') }}
        </AppButton>
      </div>
    </div>
    <div class="house">
      <component :is="uiOf(draft.game).HouseRules" v-model="draft.rules" />
      <TableOdds :draft="draft" />
    </div>
  </fieldset>
</template>

<style scoped>
/* Tall enough for a full table, so that the buttons stay put as seats come and go. */
.seating {
  display: grid;
  grid-template: minmax(23.2em, auto) / 3fr 2fr;
  gap: 1.8em;
}

.seating:disabled :deep(:is(button, .field, fieldset)) {
  opacity: 0.6;
  pointer-events: none;
}

.seating:has(.many-rules) {
  grid-template-columns: 12fr 13fr;
  gap: 1.3em;
}

.seating:has(.many-rules) .odds {
  min-height: 0;
  padding-block: 0.8em;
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
