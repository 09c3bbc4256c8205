<script setup lang="ts">
/** Any GoldDuke position, laid out card by card. The coach answers as soon as there is one. */
import { Eraser, Undo2 } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import type { Rank } from '#shared/cards.ts';
import { bridge } from '#renderer/bridge.ts';
import { usePosition, type Place } from '#renderer/stores/position.ts';
import AppButton from '../base/AppButton.vue';
import ProblemNote from '../base/ProblemNote.vue';
import SegmentedChoice from '../base/SegmentedChoice.vue';
import AdvicePanel from '../coach/AdvicePanel.vue';
import FeltTable from '../felt/FeltTable.vue';
import FeltAndPanel from '../review/FeltAndPanel.vue';
import { useReply } from '../review/use-reply.ts';
import { TIE_NAMES } from '../review/words.ts';
import CardPicker from './CardPicker.vue';
import CardPlace from './CardPlace.vue';

/** A round figure, so that a worth reads as a percentage too. */
const BET = 100;

const position = usePosition();
const ranksAt = (place: Place): Rank[] => position.cardsAt(place).map(({ rank }) => rank);

const missing = computed(() => {
  if (ranksAt('hand').length < 2) return 'Pick your hand from the deck: two cards or more.';
  return ranksAt('up').length === 0 ? 'Now pick the card that the dealer shows.' : null;
});
const asked = useReply(() => {
  const [up] = ranksAt('up');
  if (missing.value || !up) return null;
  return bridge.consult({ ties: position.ties, hand: ranksAt('hand'), up, seen: ranksAt('seen') });
});

const shortage = ref<string | null>(null);
watch(
  () => position.laid,
  () => (shortage.value = null),
);
</script>

<template>
  <FeltAndPanel :round="null" :shown="0">
    <template #instead>
      <FeltTable label="The position" shape="oblong">
        <div class="places">
          <CardPlace place="up" name="The dealer shows" keys="D" />
          <CardPlace
            place="hand"
            name="Your hand"
            keys="H"
            :note="asked.value?.position.total.toString()"
          />
          <CardPlace class="others" place="seen" name="Other seats’ cards, if any" keys="O" />
        </div>
      </FeltTable>
    </template>
    <template #under>
      <CardPicker
        @exhausted="shortage = `The deck has no ${$event} left: all four are on the table.`"
      />
    </template>
    <div class="coach">
      <h2>The coach</h2>
      <ProblemNote :message="shortage ?? asked.problem" />
      <div role="status" aria-label="The coach">
        <p v-if="missing" class="small muted">{{ missing }}</p>
        <AdvicePanel v-else-if="asked.value" class="advice" v-bind="asked.value" :bet="BET" />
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
