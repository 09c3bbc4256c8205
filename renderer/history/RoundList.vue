<script setup lang="ts">
/** A page of rounds. It is one stop for Tab, and the arrow keys move within it. */
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from '@lucide/vue';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { ROWS_PER_PAGE, type HistoryPage, type Visit } from '#shared/history.ts';
import { t } from '#shared/words/say.ts';
import { useReview } from './review.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import EmptyState from '#renderer/kit/EmptyState.vue';
import RoundFilters from './RoundFilters.vue';
import RoundLine from './RoundLine.vue';
import VisitHeading from './VisitHeading.vue';

const props = defineProps<{ page: HistoryPage }>();
defineEmits<{ open: [line: number] }>();

const review = useReview();
const list = useTemplateRef('list');
const focused = ref<number | null>(null);
const tabStop = computed(
  () => focused.value ?? props.page.rows.find(({ type }) => type === 'round')?.line,
);

/** By the line of the row that each stands above. */
const headings = computed(() => {
  const { rows, visits } = props.page;
  const topOf = ({ from, to }: Visit): number | undefined =>
    rows.find(({ line }) => from <= line && line <= to)?.line;
  return new Map(visits.map((visit) => [topOf(visit), visit]));
});

const turns = computed(() => {
  const last = Math.max(Math.ceil(props.page.total / ROWS_PER_PAGE) - 1, 0);
  return [
    { label: t('history.page.first'), icon: ChevronFirst, to: 0 },
    { label: t('history.page.previous'), icon: ChevronLeft, to: Math.max(review.page - 1, 0) },
    { label: t('history.page.next'), icon: ChevronRight, to: Math.min(review.page + 1, last) },
    { label: t('history.page.last'), icon: ChevronLast, to: last },
  ];
});
const range = computed(() => {
  const { total } = props.page;
  const [first, last] = [review.page * ROWS_PER_PAGE + 1, (review.page + 1) * ROWS_PER_PAGE];
  if (total <= ROWS_PER_PAGE) return t('history.page.only', { total });
  return t('history.page.range', { first, last: Math.min(last, total), total });
});

watch(
  () => props.page,
  () => {
    focused.value = null;
    list.value?.scrollTo({ top: 0 });
  },
);

function moveFocus({ target }: KeyboardEvent, by: number): void {
  const buttons = [...(list.value?.querySelectorAll('button') ?? [])];
  buttons[buttons.indexOf(target as HTMLButtonElement) + by]?.focus();
}
</script>

<template>
  <section class="panel" :aria-label="t('history.rounds')">
    <RoundFilters />
    <ol
      v-if="page.total > 0"
      ref="list"
      class="figures"
      @keydown.up.prevent="moveFocus($event, -1)"
      @keydown.down.prevent="moveFocus($event, 1)"
    >
      <li v-for="row in page.rows" :key="row.line">
        <VisitHeading v-if="headings.has(row.line)" :visit="headings.get(row.line)!" />
        <RoundLine v-if="row.type !== 'round'" :row="row" />
        <RoundLine
          v-else
          :row="row"
          :tabindex="row.line === tabStop ? 0 : -1"
          @focus="focused = row.line"
          @click="$emit('open', row.line)"
        />
      </li>
    </ol>
    <EmptyState
      v-else
      class="small"
      :title="t('history.noSuchRounds')"
      :text="t('history.nonePasses')"
    >
      <AppButton @click="review.showAll">{{ t('history.showAll') }}</AppButton>
    </EmptyState>
    <div class="pager small">
      <p class="figures muted" aria-live="polite">{{ range }}</p>
      <AppButton
        v-for="{ label, icon, to } in turns"
        :key="label"
        variant="quiet"
        :icon="icon"
        :label="label"
        :inactive="to === review.page"
        repeatable
        @click="review.page = to"
      />
    </div>
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-direction: column;
  overflow: hidden;
}

ol {
  display: grid;
  flex: 1;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-content: start;
  column-gap: 0.7em;
  overflow-y: auto;
  border-top: 1px solid var(--line);
  scrollbar-width: thin;
}

li {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  border-bottom: 1px solid color-mix(in srgb, var(--line) 55%, transparent);
}

.pager {
  display: flex;
  align-items: center;
  padding: 0.2em 0.5em 0.2em 1em;
  border-top: 1px solid var(--line);
}

.pager p {
  margin-right: auto;
}
</style>
