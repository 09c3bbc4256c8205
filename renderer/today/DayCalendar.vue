<script setup lang="ts">
/** The days played, with their scores. A day that was not played is just a date. */
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { HANDS_A_DAY, type Calendar } from '#shared/daily.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import { t } from '#shared/words/say.ts';
import { datesIn, dayName, monthName, monthOf, weekdayNames, weekdayOf } from './calendar.ts';

const props = defineProps<{ calendar: Calendar }>();
const chosen = defineModel<string>({ required: true });

const month = ref(monthOf(chosen.value));
watch(chosen, (date) => (month.value = monthOf(date)));

/** Only those with something in them, so that a day under a wrong clock is one step away. */
const months = computed(() => {
  const { today, days } = props.calendar;
  return [...new Set([today, ...Object.keys(days)].map(monthOf))].sort();
});
const beside = (step: number): string | undefined =>
  months.value[months.value.indexOf(month.value) + step];

const cells = computed(() =>
  datesIn(month.value).map((date, index) => {
    const day = props.calendar.days[date];
    const isToday = date === props.calendar.today;
    const score = day?.score ?? null;
    const name = dayName(date);
    const label =
      score !== null
        ? t('today.day.scored', { name, score, hands: HANDS_A_DAY })
        : day
          ? t('today.day.begun', { name })
          : t('today.day.open', { name });
    return { date, number: index + 1, score, isToday, isBegun: Boolean(day), label };
  }),
);
const record = computed(() => {
  const scores = Object.values(props.calendar.days).flatMap(({ score }) => score ?? []);
  if (scores.length === 0) return t('today.record.none');
  return t('today.record', { days: scores.length, best: Math.max(...scores) });
});
</script>

<template>
  <section class="panel calendar" :aria-label="t('today.calendar')">
    <div class="month">
      <AppButton
        variant="quiet"
        :icon="ChevronLeft"
        :label="t('today.earlier')"
        repeatable
        :inactive="!beside(-1)"
        @click="month = beside(-1)!"
      />
      <h2 aria-live="polite">{{ monthName(month) }}</h2>
      <AppButton
        variant="quiet"
        :icon="ChevronRight"
        :label="t('today.later')"
        repeatable
        :inactive="!beside(1)"
        @click="month = beside(1)!"
      />
    </div>
    <div class="days figures">
      <span
        v-for="name in weekdayNames()"
        :key="name"
        class="small muted weekday"
        aria-hidden="true"
      >
        {{ name }}
      </span>
      <template v-for="{ date, number, score, isToday, isBegun, label } in cells" :key="date">
        <button
          v-if="isBegun || isToday"
          type="button"
          class="day"
          :class="{ perfect: score === HANDS_A_DAY }"
          :style="{ gridColumn: weekdayOf(date) }"
          :aria-label="label"
          :aria-current="isToday ? 'date' : undefined"
          :aria-pressed="date === chosen"
          @click="chosen = date"
        >
          <span class="small">{{ number }}</span>
          <b v-if="isBegun">{{ score ?? '…' }}</b>
        </button>
        <span v-else class="day muted" :style="{ gridColumn: weekdayOf(date) }" aria-hidden="true">
          <span class="small">{{ number }}</span>
        </span>
      </template>
    </div>
    <p class="small muted">{{ record }}</p>
  </section>
</template>

<style scoped>
.calendar {
  display: flex;
  flex-direction: column;
  gap: 0.6em;
  padding: 0.7em 0.9em 1em;
  text-align: center;
}

.month {
  display: flex;
  align-items: center;
  justify-content: space-between;
}

h2 {
  font-size: 1.2em;
}

.days {
  display: grid;
  flex: 1;
  grid-template: auto / repeat(7, minmax(0, 1fr));
  grid-auto-rows: minmax(3em, 1fr);
  gap: 0.25em;
}

.day {
  display: grid;
  grid-template-rows: auto 1fr;
  padding-block: 0.25em;
  border: 1px solid transparent;
  border-radius: 0.45em;
  background: var(--surface-sunk);
}

button.day {
  border-color: var(--line-strong);
  background: var(--felt);
}

b {
  place-self: center;
  width: 1.6em;
  border: 1px solid;
  border-radius: 50%;
  font: 600 1.1em / 1.5 var(--display);
}

button.perfect {
  background: var(--gold-leaf);
  color: var(--ink);
}

[aria-current] .small {
  font-weight: 700;
}

button[aria-pressed='true'] {
  border-color: var(--gold-light);
  box-shadow: 0 0 0 1px var(--gold-light);
}
</style>
