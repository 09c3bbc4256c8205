<script setup lang="ts">
/** Each choice with its chances and its worth, and one sentence. It needs no store. */
import { computed } from 'vue';
import { describeAnswer, explainAdvice, explainChoice, formatChance } from '#shared/advice-text.ts';
import type { Advice } from '#shared/advice.ts';
import { formatNet } from '#shared/numbers.ts';
import { sameAnswer, type Answer, type Position } from '#shared/position.ts';
import GradeTag from './GradeTag.vue';

const props = defineProps<{
  position: Position;
  advice: Advice;
  bet: number;
  /** Of an opening's many choices, only this one is shown beside the best. */
  chosen?: Answer;
}>();

const CHANCES = ['win', 'push', 'lose', 'over'] as const;

const isBest = (answer: Answer): boolean => sameAnswer(answer, props.advice.best.answer);
const rival = computed(() =>
  props.advice.choices.find(({ answer }) => {
    if (isBest(answer)) return false;
    return typeof answer === 'number' || sameAnswer(answer, props.chosen ?? 0);
  }),
);
const rows = computed(() => (rival.value ? [props.advice.best, rival.value] : [props.advice.best]));
const sentence = computed(() => {
  const { position, advice, bet } = props;
  return rival.value && typeof rival.value.answer !== 'number'
    ? explainChoice(position, advice, rival.value, bet)
    : explainAdvice(position, advice, bet);
});
</script>

<template>
  <div class="advice">
    <p class="sentence">{{ sentence }}</p>
    <ul class="figures">
      <li v-for="{ answer, value, grade, chances } in rows" :key="describeAnswer(position, answer)">
        <p class="choice">
          <strong>{{ describeAnswer(position, answer) }}</strong>

          <strong class="worth">
            <span class="visually-hidden">Worth </span>{{ formatNet(value * bet, 2) }}
          </strong>
        </p>
        <div class="graded">
          <GradeTag :grade="grade" />
          <div class="bar" aria-hidden="true">
            <span class="win" :style="{ flex: chances.win }"></span>
            <span class="push" :style="{ flex: chances.push }"></span>
            <span class="lose" :style="{ flex: chances.lose }"></span>
          </div>
        </div>
        <p class="chances">
          <span v-for="name in CHANCES" :key="name">
            {{ name }}
            <b>{{ formatChance(chances[name]).replace('under ', '<').replace('over ', '>') }}</b>
          </span>
        </p>
      </li>
    </ul>
  </div>
</template>

<style scoped>
/* A column where it is narrow, and a row where it is wide. */
.advice,
ul {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.8em 1.4em;
}

ul {
  flex: 1 1 31.4em;
}

li {
  flex: 1 1 15em;
}

.graded {
  display: flex;
  align-items: center;
  gap: 0.5em;
  margin: 0.2em 0;
}

/* One width, so that the bars line up. */
.graded .grade {
  width: 6.8em;
  padding-inline: 0;
  text-align: center;
}

.sentence {
  flex: 1 1 21em;
  font-size: 0.85em;
  line-height: 1.3;
}

.choice {
  display: flex;
  align-items: center;
  gap: 0.5em;
  font-size: 0.9em;
  white-space: nowrap;
}

strong,
b {
  color: var(--ivory);
  font-weight: 600;
}

.worth {
  margin-left: auto;
}

.bar {
  display: flex;
  flex: 1;
  height: 0.4em;
  overflow: hidden;
  border-radius: 0.2em;
}

.win {
  background: #5cc583;
}

.push {
  background: #c9cfc4;
}

.lose {
  background: #b5483d;
}

.chances {
  display: flex;
  justify-content: space-between;
  color: var(--muted);
  font-size: 0.76em;
  text-transform: capitalize;
}
</style>
