<script setup lang="ts">
/** Each choice with its chances and its worth, and one sentence. It needs no store. */
import { computed } from 'vue';
import { explainAdvice, explainChoice, formatChance, wordsFor } from '#shared/advice-text.ts';
import type { Advice, Choice } from '#shared/advice.ts';
import { sameAnswer, type Answer, type Position } from '#shared/game.ts';
import { formatNet } from '#shared/numbers.ts';
import WholeSums from '../base/WholeSums.vue';
import GradeTag from './GradeTag.vue';

const props = defineProps<{
  position: Position;
  advice: Advice;
  stake: number;
  /** Of the many answers that take several presses, only this one is shown beside the best. */
  chosen?: Answer;
}>();

const CHANCES = ['win', 'push', 'lose', 'over'] as const;

const hasKey = ({ answer }: Choice): boolean => wordsFor(props.position, answer).key !== null;
const rivals = computed(() => {
  const { advice, chosen } = props;
  return advice.choices
    .filter(({ answer }) => !sameAnswer(answer, advice.best.answer))
    .filter((each) => hasKey(each) || (chosen !== undefined && sameAnswer(each.answer, chosen)))
    .sort((first, second) => first.cost - second.cost);
});
const rows = computed(() =>
  [props.advice.best, ...rivals.value].map((choice) => ({
    ...choice,
    label: wordsFor(props.position, choice.answer).label,
  })),
);
const sentence = computed(() => {
  const { position, advice, stake } = props;
  const drafted = rivals.value.find((choice) => !hasKey(choice));
  return drafted
    ? explainChoice(position, advice, drafted, stake)
    : explainAdvice(position, advice, stake);
});
</script>

<template>
  <div class="advice">
    <p class="sentence"><WholeSums :text="sentence" /></p>
    <ul class="figures">
      <li v-for="{ label, value, grade, chances } in rows" :key="label">
        <p class="choice">
          <strong>{{ label }}</strong>
          <GradeTag v-if="!chances" :grade="grade" />
          <strong class="worth">
            <span class="visually-hidden">Worth </span>{{ formatNet(value * stake, 2) }}
          </strong>
        </p>
        <div v-if="chances" class="graded">
          <GradeTag :grade="grade" />
          <div class="bar" aria-hidden="true">
            <span class="win" :style="{ flex: chances.win }"></span>
            <span class="push" :style="{ flex: chances.push }"></span>
            <span class="lose" :style="{ flex: chances.lose }"></span>
          </div>
        </div>
        <p v-if="chances" class="chances">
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

/* Choices without chances are a line each, in even columns. */
ul:not(:has(.chances)) {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(13em, 1fr));
  row-gap: 0.3em;
}

.choice .grade {
  font-size: max(0.72em, 11px);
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
  flex-wrap: wrap;
  justify-content: space-between;
  column-gap: 0.4em;
  color: var(--muted);
  font-size: 0.76em;
  text-transform: capitalize;
}
</style>
