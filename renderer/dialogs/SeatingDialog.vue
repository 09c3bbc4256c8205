<script setup lang="ts">
import { computed, ref } from 'vue';
import { GAME_NAMES, type Game } from '#shared/games.ts';
import type { RoomView } from '#shared/room.ts';
import AppButton from '../components/base/AppButton.vue';
import AppDialog from '../components/base/AppDialog.vue';
import ProblemNote from '../components/base/ProblemNote.vue';
import SegmentedChoice from '../components/base/SegmentedChoice.vue';
import { useNavigation } from '../stores/navigation.ts';
import { useRoom } from '../stores/room.ts';
import { draftOf, seatingOf, type Draft } from './seating/draft.ts';
import SeatingForm from './seating/SeatingForm.vue';

const room = useRoom();
const navigation = useNavigation();
const view = computed(() => room.view as RoomView);

const usual = view.value.usualSeatings;
const drafts = ref<Record<Game, Draft> | null>(
  usual && { goldduke: draftOf(usual.goldduke), 'twenty-one': draftOf(usual['twenty-one']) },
);
const problem = ref<string | null>(null);

async function sitDown(draft: Draft): Promise<void> {
  const receipt = await room.openTable(seatingOf(draft));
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
