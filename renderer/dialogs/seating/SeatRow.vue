<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed } from 'vue';
import { DUEL_COMPUTERS, GOLDDUKE_COMPUTERS, type Age, type Computer } from '#shared/games.ts';
import { formatDollars } from '#shared/numbers.ts';
import type { RoomView } from '#shared/room.ts';
import type { Occupant } from '#shared/table.ts';
import AppButton from '#renderer/components/base/AppButton.vue';
import SegmentedChoice from '#renderer/components/base/SegmentedChoice.vue';
import { AGE_NAMES, formatSpan } from '#renderer/words.ts';
import { isSeated, newComputer, type Draft } from './draft.ts';

const COMPUTER_NAMES: Record<Computer, string> = {
  dealer: 'Computer: copies the dealer',
  chart: 'Computer: follows the chart',
  casual: 'Computer: casual',
  perfect: 'Computer: perfect',
};

const props = defineProps<{ number: number; draft: Draft; view: RoomView }>();
defineEmits<{ remove: [] }>();
const occupant = defineModel<Occupant>('occupant', { required: true });
const age = defineModel<Age>('age', { required: true });

const duel = computed(() => props.draft.game === 'twenty-one');
const computers = computed((): readonly Computer[] =>
  duel.value ? DUEL_COMPUTERS : GOLDDUKE_COMPUTERS,
);

/** An option cannot hold a `<bdi>`, so these marks keep a name from reordering its bankroll. */
const isolated = (name: string): string => `\u2068${name}\u2069`;

/** A player's id, or a kind of computer. */
const choice = computed({
  get: () => ('playerId' in occupant.value ? occupant.value.playerId : occupant.value.computer),
  set(value: string): void {
    const computer = computers.value.find((kind) => kind === value);
    if (!computer) occupant.value = { playerId: value };
    else if ('name' in occupant.value) occupant.value = { ...occupant.value, computer };
    else occupant.value = newComputer(computer, props.draft, props.view.players);
  },
});
</script>

<template>
  <li>
    <span class="number" aria-hidden="true">{{ number }}</span>
    <select v-model="choice" class="field" :aria-label="`Seat ${number}`">
      <optgroup label="People">
        <option
          v-for="{ id, name, bankroll } in view.players"
          :key="id"
          :value="id"
          :disabled="id !== choice && isSeated(draft, id)"
        >
          {{ isolated(name) }} ({{ formatDollars(bankroll) }})
        </option>
      </optgroup>
      <optgroup label="Computers">
        <option v-for="kind in computers" :key="kind" :value="kind">
          {{ COMPUTER_NAMES[kind] }}
        </option>
      </optgroup>
    </select>
    <input
      v-if="'name' in occupant"
      class="field name"
      dir="auto"
      maxlength="200"
      :value="occupant.name"
      :aria-label="`Name of the computer in seat ${number}`"
      @input="occupant = { ...occupant, name: ($event.target as HTMLInputElement).value }"
    />
    <SegmentedChoice
      v-if="duel"
      v-model="age"
      class="age"
      :label="`Age of seat ${number}`"
      hide-label
      :options="AGE_NAMES"
      :note="`Attack cards run from ${formatSpan(view.rulebook.duel.attack[age])}.`"
    />
    <AppButton
      v-else
      variant="quiet"
      :icon="X"
      :label="`Remove seat ${number}`"
      :inactive="draft.seats.length === 1"
      @click="$emit('remove')"
    />
  </li>
</template>

<style scoped>
li {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.4em;
  font-size: 0.9em;
}

.number {
  width: 1.1em;
  color: var(--gold);
  font: 600 1.15em var(--display);
}

select {
  flex: 1;
  width: 0;
  padding-right: 2em;
  background:
    linear-gradient(45deg, transparent 50%, var(--muted) 0) right 1.15em center / 0.35em 0.35em
      no-repeat,
    linear-gradient(-45deg, transparent 50%, var(--muted) 0) right 0.82em center / 0.35em 0.35em
      no-repeat,
    var(--surface-sunk);
  appearance: none;
}

.name {
  width: 7.5em;
}

.age {
  width: 100%;
  margin-bottom: 0.8em;
  padding-left: 1.66em;
}
</style>
