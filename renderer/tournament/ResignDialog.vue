<script setup lang="ts">
/** Asks before anyone resigns and, if it could be one of several, who. */
import { computed, ref } from 'vue';
import { useTournament } from './tournament.ts';
import type { TournamentView } from '#shared/tournament.ts';
import { t } from '#shared/words/say.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import AppDialog from '#renderer/kit/AppDialog.vue';
import ProblemNote from '#renderer/kit/ProblemNote.vue';
import PersonTick from './PersonTick.vue';

const props = defineProps<{ view: TournamentView }>();
const emit = defineEmits<{ close: [] }>();
const tournament = useTournament();

const people = props.view.standings.flatMap(({ playerId, name, status }) =>
  playerId && status === 'in' ? { playerId, name } : [],
);
const everyone = people.map(({ playerId }) => playerId);
const ticked = ref(people.length > 1 ? [] : everyone);
const problem = ref<string | null>(null);

const warning = computed(() => {
  if (people.length > 1) return t('tournament.resignSeveral');
  const entry = props.view.event?.entry;
  return entry ? t('tournament.resignAndForfeit', { entry }) : t('tournament.resignAlone');
});

async function resign(playerIds: string[]): Promise<void> {
  const receipt = await tournament.resign(playerIds);
  problem.value = receipt.problem;
  if (receipt.done) emit('close');
}
</script>

<template>
  <AppDialog
    :title="t('tournament.resignTitle')"
    :width="32"
    role="alertdialog"
    @close="$emit('close')"
  >
    <p>{{ warning }}</p>
    <fieldset v-if="people.length > 1" :aria-label="t('tournament.whoResigns')">
      <PersonTick
        v-for="person in people"
        :key="person.playerId"
        v-model="ticked"
        v-bind="person"
      />
    </fieldset>
    <ProblemNote :message="problem" />
    <template #actions>
      <AppButton keys="Escape" @click="$emit('close')">{{ t('tournament.playOn') }}</AppButton>
      <AppButton v-if="people.length > 1" @click="ticked = everyone">{{
        t('tournament.tickEveryone')
      }}</AppButton>
      <AppButton variant="danger" :inactive="ticked.length === 0" @click="resign(ticked)">
        {{ t('tournament.resign') }}
      </AppButton>
    </template>
  </AppDialog>
</template>
