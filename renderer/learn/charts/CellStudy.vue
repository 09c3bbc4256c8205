<script setup lang="ts">
/** All that is known of the chosen cell, and the offer to drill it. */
import { Target, X } from '@lucide/vue';
import { computed } from 'vue';
import { bridge } from '#renderer/bridge.ts';
import { useDrills } from '../drills/drills.ts';
import { useReview } from '#renderer/history/review.ts';
import { formatChance, wordsFor } from '#shared/advice-text.ts';
import { moveOf, type ChartedCell } from '#shared/chart.ts';
import type { Answer, Position } from '#shared/game.ts';
import { wordingOf } from '#shared/games/registry.ts';
import { formatDollars } from '#shared/numbers.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import ProblemNote from '#renderer/kit/ProblemNote.vue';
import WholeSums from '#renderer/kit/WholeSums.vue';
import NetAmount from '#renderer/kit/NetAmount.vue';
import { useReply } from '#renderer/kit/use-reply.ts';
import { counted, formatCount, perHundred } from '#renderer/kit/format.ts';
import type { ChartState } from './use-chart.ts';

const props = defineProps<{
  chart: ChartState;
  cell: ChartedCell;
  /** What the cell's `bust` is the chance of. */
  busting: string;
  /** Names an exception's cards, in a game that has exceptions. */
  nameHand?: (position: Position) => string;
}>();
defineEmits<{ close: [] }>();
const drills = useDrills();
const review = useReview();

const EXCEPTIONS_NAMED = 3;

const place = computed(() => {
  const { part, row, column } = props.cell;
  return { part, row, column };
});
const asked = useReply(() => bridge.studyCell({ house: props.chart.house, place: place.value }));
const study = computed(() => (asked.pending ? null : asked.value));

const title = computed(() => {
  const { position } = study.value ?? {};
  if (!position) return props.chart.markOf(moveOf(props.cell)).name;
  const order = props.cell.margin ? wordsFor(position, moveOf(props.cell)).order : 'Either move';
  return `${order} ${wordingOf(position.game).situation(position)}`;
});
const nameOf = (answer: Answer): string => props.chart.markOf(answer).name.toLowerCase();
const gain = (value: number): string => (value < 0.00005 ? 'under a cent' : perHundred(value));
const otherwise = computed(() => {
  const { fallback, values } = props.cell;
  if (fallback === null) return '';
  const [move, next] = [moveOf(props.cell), fallback].map(nameOf);
  // The fallback is chosen for the hands that have drawn, which the figures leave out.
  return fallback === values[1]?.answer
    ? `If you may not ${move}, ${next}.`
    : `These figures are for two cards. With more, you may not ${move} and do best to ${next}.`;
});
const toll = computed(() => props.chart.errors?.get(props.cell));
</script>

<template>
  <section class="study" aria-label="The chosen cell">
    <div class="top">
      <h2 aria-live="polite">{{ title }}</h2>
      <AppButton variant="quiet" :icon="X" label="Close" keys="Escape" @click="$emit('close')" />
    </div>
    <ProblemNote :message="asked.problem" />
    <dl>
      <template v-for="({ answer, value }, index) in cell.values" :key="index">
        <dt :class="{ charted: index === 0 }">{{ chart.markOf(answer).name }}</dt>
        <dd><NetAmount :amount="value * 100" cents /></dd>
      </template>
      <dt class="apart">{{ busting }}</dt>
      <dd class="apart figures">{{ formatChance(cell.bust) }}</dd>
    </dl>
    <p class="small muted">
      <WholeSums text="On average, for a bet of $100." />
      <span v-if="cell.isClose" class="call-out">
        <WholeSums :text="` A close call: ${gain(cell.margin)} in it.`" />
      </span>
      {{ otherwise }}
    </p>
    <p v-if="toll" class="small erred">
      <WholeSums
        :text="`${counted(toll.times, 'mistake')} here cost you ${formatDollars(toll.cost, 2)}${toll.times > 1 ? ' in all' : ''}.`"
      />
    </p>
    <div v-if="study && nameHand" class="small">
      <p v-if="study.exceptions.length === 0" class="muted">
        No exceptions: from a fresh shuffle, it holds whatever your cards.
      </p>
      <template v-else>
        <h3 class="eyebrow">Exceptions: {{ formatChance(study.share) }} of these hands</h3>
        <ul class="figures">
          <li
            v-for="({ position, best, charted, gain: better }, index) in study.exceptions.slice(
              0,
              EXCEPTIONS_NAMED,
            )"
            :key="index"
          >
            <b>{{ nameHand(position) }}:</b>
            <WholeSums :text="` ${nameOf(best)} beats ${nameOf(charted)} by ${gain(better)}`" />
          </li>
        </ul>
        <p v-if="study.exceptions.length > EXCEPTIONS_NAMED" class="muted">
          and {{ formatCount(study.exceptions.length - EXCEPTIONS_NAMED) }} less common
        </p>
      </template>
    </div>
    <AppButton
      v-if="review.player && cell.margin > 0"
      class="drill"
      variant="primary"
      :icon="Target"
      @click="drills.start({ house: chart.house, topic: 'cell', place })"
    >
      Drill this
    </AppButton>
  </section>
</template>

<style scoped>
section.study.study {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 0.5em;
  padding-top: 0.6em;
  border-top: 0;
}

.top {
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: center;
  min-height: 2.8em;
  margin-right: -0.6em;
}

h2 {
  color: var(--gold-light);
  font-size: 1.15em;
}

dl {
  display: grid;
  grid-template-columns: 1fr auto;
  row-gap: 0.2em;
  font-size: 0.9em;
}

dd {
  text-align: right;
}

.charted {
  font-weight: 700;
}

.apart {
  margin-top: 0.2em;
  padding-top: 0.35em;
  border-top: 1px solid var(--line);
}

.call-out {
  color: var(--gold-light);
}

.erred {
  color: var(--lose);
}

h3 {
  margin: 0.4em 0 0.3em;
  font-size: 0.88em;
  letter-spacing: 0.04em;
}

.drill {
  margin-top: auto;
}
</style>
