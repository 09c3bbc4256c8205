<script setup lang="ts">
/** Sets a tournament up. It opens as the last one was, so that Start is often the only click. */
import { computed, ref, useTemplateRef, watch } from 'vue';
import type { Game } from '#shared/game.ts';
import type { RoomView } from '#shared/room.ts';
import { peopleAt } from '#shared/seating.ts';
import { FORMATS, STARTING_CHIPS } from '#shared/tournament.ts';
import { CHIPS } from '#shared/units.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import AppDialog from '#renderer/kit/AppDialog.vue';
import ProblemNote from '#renderer/kit/ProblemNote.vue';
import SegmentedChoice from '#renderer/kit/SegmentedChoice.vue';
import HeadToHead from './HeadToHead.vue';
import { uiOf } from '#renderer/games/game.ts';
import { useNavigation } from '#renderer/shell/navigation.ts';
import { useRoom } from '#renderer/room.ts';
import { useTables } from '#renderer/lobby/tables.ts';
import { useTournament } from './tournament.ts';
import { GAME_NAMES } from '#renderer/words.ts';
import EntrantList from './EntrantList.vue';
import { firstPlan, withGame } from './plan.ts';

defineEmits<{ close: [] }>();
const room = useRoom();
const tournament = useTournament();
const navigation = useNavigation();
const view = computed(() => room.view as RoomView);
const entrants = useTemplateRef('entrants');

/** As it was on opening, since Start itself puts a tournament under way. */
const unfinished = room.tournamentIsOn ? 'tournament' : room.roundIsOpen ? 'round' : null;

const plan = ref(firstPlan(view.value, useTables().party));
const problem = ref<string | null>(null);
watch(plan, () => (problem.value = null), { deep: true });

const rulebook = computed(() => view.value.rulebook.games[plan.value.game]);
const game = computed({
  get: () => plan.value.game,
  set: (next: Game) => (plan.value = withGame(view.value, plan.value, next)),
});
const length = computed({
  get: () => String(plan.value.length),
  set: (next) => (plan.value.length = Number(next)),
});
const lengths = computed(() =>
  Object.fromEntries(
    FORMATS[rulebook.value.tournament].lengths.map((each) => [
      each,
      rulebook.value.tournament === 'meetings' ? `First to ${each} wins` : `${each} rounds`,
    ]),
  ),
);
const terms = computed(() => {
  const { length: count } = plan.value.seats;
  if (rulebook.value.tournament === 'chips') {
    return `Everyone starts with ${CHIPS.sum(STARTING_CHIPS)}, and the most chips wins. Bankrolls are not touched.`;
  }
  const matches = (count * (count - 1)) / 2;
  return count > 2
    ? `Everyone meets everyone, in ${matches} matches, and nobody bets.`
    : 'One match, and nobody bets.';
});

async function start(): Promise<void> {
  if (await entrants.value?.addTypedName())
    problem.value = (await tournament.start(plan.value)).problem;
}
</script>

<template>
  <AppDialog v-if="unfinished" title="New tournament" @close="$emit('close')">
    <p>
      A {{ unfinished }} of {{ GAME_NAMES[view.table?.game ?? game] }} is under way. Finish it
      first.
    </p>
    <template #actions>
      <AppButton variant="quiet" @click="$emit('close')">Cancel</AppButton>
      <AppButton variant="primary" keys="Enter" @click="navigation.show('table')">
        Back to the table
      </AppButton>
    </template>
  </AppDialog>
  <AppDialog v-else title="New tournament" :width="58" @close="$emit('close')">
    <div class="plan">
      <EntrantList ref="entrants" v-model="plan" :view="view" />
      <div class="terms">
        <div class="picture baize" :style="uiOf(game).baize" aria-hidden="true">
          <component :is="card" v-for="(card, index) in uiOf(game).picture()" :key="game + index" />
        </div>
        <SegmentedChoice v-model="game" label="Game" :options="GAME_NAMES" />
        <SegmentedChoice v-model="length" label="Length" :options="lengths" :note="terms" />
        <details>
          <summary class="small">House rules</summary>
          <div class="house"><component :is="uiOf(game).HouseRules" v-model="plan.rules" /></div>
        </details>
        <HeadToHead :player-ids="peopleAt(plan)" />
      </div>
    </div>
    <template #actions>
      <ProblemNote :message="problem" />
      <AppButton variant="quiet" @click="$emit('close')">Cancel</AppButton>
      <AppButton variant="primary" large @click="start">Start</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.plan {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(22em, 100%), 1fr));
  align-items: start;
  gap: 1.6em;
}

.terms,
.house {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.8em;
}

.picture {
  display: flex;
  align-items: start;
  justify-content: center;
  height: 6.5em;
  padding-top: 1em;
  overflow: hidden;
  border-radius: var(--radius);
  box-shadow: inset 0 0 0 1px var(--gold-line);
}

/* The record or the rules need its room. */
.terms:has(.record, [open]) .picture {
  display: none;
}

.picture > * {
  width: 5.4em;
  margin-inline: -0.4em;
}

.picture > :first-child {
  rotate: -10deg;
  translate: 0 0.5em;
}

.picture > :last-child {
  rotate: 10deg;
  translate: 0 0.5em;
}

summary {
  width: fit-content;
  color: var(--gold-light);
  font-weight: 600;
  cursor: pointer;
}

.house {
  margin-top: 0.8em;
}
</style>
