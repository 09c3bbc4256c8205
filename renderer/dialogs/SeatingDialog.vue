<script setup lang="ts">
import { computed, ref } from 'vue';
import type { RoomView } from '#shared/room.ts';
import type { Seating } from '#shared/table.ts';
import { useNavigation } from '../stores/navigation.ts';
import { useRoom } from '../stores/room.ts';
import { GAME_NAMES } from '../words.ts';
import { plainCopy } from './seating/draft.ts';
import AppButton from '../components/base/AppButton.vue';
import AppDialog from '../components/base/AppDialog.vue';
import ProblemNote from '../components/base/ProblemNote.vue';
import SegmentedChoice from '../components/base/SegmentedChoice.vue';
import SeatingForm from './seating/SeatingForm.vue';

const room = useRoom();
const navigation = useNavigation();
const view = computed(() => room.view as RoomView);

const drafts = ref(structuredClone(view.value.usualSeatings));
const problem = ref<string | null>(null);

async function sitDown(draft: Seating): Promise<void> {
  const receipt = await room.openTable(plainCopy(draft));
  problem.value = receipt.problem;
  if (receipt.done) navigation.show('table');
}
</script>

<template>
  <AppDialog title="Seats and house rules" :width="drafts ? 54 : 30">
    <template v-if="drafts">
      <SegmentedChoice v-model="navigation.game" label="Game" hide-label :options="GAME_NAMES" />
      <SeatingForm v-model="drafts[navigation.game]" :view="view" @input="problem = null" />
    </template>
    <p v-else>A table needs at least one person.</p>
    <template #actions>
      <AppButton v-if="!drafts" variant="primary" @click="navigation.open('players')">
        Add a player
      </AppButton>
      <template v-else-if="room.roundIsOpen">
        <p class="small muted">The table cannot change until its open round is finished.</p>
        <AppButton variant="primary" @click="navigation.show('table')">Finish the round</AppButton>
      </template>
      <template v-else>
        <ProblemNote :message="problem" />
        <AppButton variant="quiet" @click="navigation.close">Cancel</AppButton>
        <AppButton variant="primary" @click="sitDown(drafts[navigation.game])">Sit down</AppButton>
      </template>
    </template>
  </AppDialog>
</template>
