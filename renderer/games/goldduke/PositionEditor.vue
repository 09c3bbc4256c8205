<script setup lang="ts">
/** Any GoldDuke position, laid out card by card. The coach answers as soon as there is one. */
import { Eraser, Undo2 } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { bridge } from '#renderer/bridge.ts';
import { useReply } from '#renderer/components/review/use-reply.ts';
import type { Rank } from '#shared/cards.ts';
import { usePosition, type Place } from './position.ts';
import { TIE_NAMES } from './words.ts';
import AppButton from '#renderer/components/base/AppButton.vue';
import ProblemNote from '#renderer/components/base/ProblemNote.vue';
import SegmentedChoice from '#renderer/components/base/SegmentedChoice.vue';
import AdvicePanel from '#renderer/components/coach/AdvicePanel.vue';
import FeltTable from '#renderer/components/felt/FeltTable.vue';
import FeltAndPanel from '#renderer/components/review/FeltAndPanel.vue';
import CardPicker from '#renderer/components/practice/CardPicker.vue';
import CardPlace from '#renderer/components/practice/CardPlace.vue';

/** A round figure, so that a worth reads as a percentage too. */
const BET = 100;
const PLACES = {
  up: { name: 'The dealer shows', keys: 'D' },
  hand: { name: 'Your hand', keys: 'H' },
  seen: { name: 'Other seats’ cards, if any', keys: 'O', class: 'others' },
};

const position = usePosition();
const ranksAt = (place: Place): Rank[] => position.cardsAt(place).map(({ rank }) => rank);

const missing = computed(() => {
  if (ranksAt('hand').length < 2) return 'Pick your hand from the deck: two cards or more.';
  return ranksAt('up').length === 0 ? 'Now pick the card that the dealer shows.' : null;
});
const asked = useReply(() => {
  const [up] = ranksAt('up');
  if (missing.value || !up) return null;
  const layout = { ties: position.ties, hand: ranksAt('hand'), up, seen: ranksAt('seen') };
  return bridge.consult({ game: 'goldduke', layout });
});

const shortage = ref<string | null>(null);
watch(
  () => position.laid,
  () => (shortage.value = null),
);

function pick(rank: Rank): void {
  const [card] = position.left(rank);
  if (card) position.lay(card);
  else shortage.value = `The deck has no ${rank} left: all four are on the table.`;
}
</script>

<template>
  <FeltAndPanel :round="null" :shown="0">
    <template #instead>
      <FeltTable label="The position" shape="oblong">
        <div class="places">
          <CardPlace
            v-for="(labels, place) in PLACES"
            :key="place"
            v-bind="labels"
            :cards="position.cardsAt(place)"
            :chosen="position.place === place"
            :note="place === 'hand' ? asked.value?.position.total.toString() : undefined"
            @choose="position.place = place"
            @take-back="position.takeBack"
          />
        </div>
      </FeltTable>
    </template>
    <template #under>
      <CardPicker :left="position.left" @pick="pick" />
    </template>
    <div class="coach">
      <h2>The coach</h2>
      <ProblemNote :message="shortage ?? asked.problem" />
      <div role="status" aria-label="The coach">
        <p v-if="missing" class="small muted">{{ missing }}</p>
        <AdvicePanel v-else-if="asked.value" class="advice" v-bind="asked.value" :stake="BET" />
      </div>
    </div>
    <div class="tools small">
      <SegmentedChoice
        v-model="position.ties"
        class="ties"
        label="House rule"
        :options="TIE_NAMES"
      />
      <AppButton
        :icon="Undo2"
        aria-keyshortcuts="Backspace"
        :inactive="position.laid.length === 0"
        repeatable
        @click="position.takeBack()"
      >
        Undo
      </AppButton>
      <AppButton
        :icon="Eraser"
        aria-keyshortcuts="X"
        :inactive="position.laid.length === 0"
        @click="position.clear"
      >
        Clear
      </AppButton>
    </div>
  </FeltAndPanel>
</template>

<style scoped>
.places {
  --card: 5.2em;

  position: absolute;
  inset: 2.2em 3.4em;
  display: grid;
  grid-template-columns: 11.5em minmax(0, 1fr);
  align-content: space-evenly;
  column-gap: 1em;
  font-size: 1.35em;
}

.others {
  --card: 4em;

  grid-column: 1 / -1;
}

.coach {
  display: grid;
  flex: 1;
  align-content: start;
  gap: 0.6em;
  padding: 0.9em;
}

h2 {
  color: var(--gold-light);
  font-size: 1.2em;
}

.advice {
  font-size: 0.9em;
}

.tools {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.7em;
  padding: 1.1em;
  border-top: 1px solid var(--line);
}

.ties {
  grid-column: 1 / -1;
}
</style>
