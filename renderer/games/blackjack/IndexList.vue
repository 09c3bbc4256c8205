<script setup lang="ts">
/** The true counts at which the best play changes. */
import { computed } from 'vue';
import { cardMark } from '#shared/cards.ts';
import {
  CHART_KINDS,
  type BlackjackIndices,
  type ChartKind,
  type IndexPlay,
} from '#shared/games/blackjack/types.ts';
import { BLACKJACK_WORDS } from '#shared/games/blackjack/wording.ts';
import { msg, t } from '#shared/words/say.ts';
import RichText from '#renderer/kit/RichText.vue';
import { MOVE_MARKS } from './move-marks.ts';
import { KIND_NAMES } from './words.ts';

const props = defineProps<{ indices: BlackjackIndices }>();

/** The true count spends most of a shoe this near to zero. */
const USUAL_COUNT = 2;

const signed = (value: number): string => t('blackjack.signedCount', { value });
const isUsual = ({ index }: IndexPlay): boolean => Math.abs(index) <= USUAL_COUNT;
const byKind = (plays: IndexPlay[]): [ChartKind, IndexPlay[]][] =>
  CHART_KINDS.flatMap((kind): [ChartKind, IndexPlay[]][] => {
    const own = plays.filter((play) => play.kind === kind);
    return own.length > 0 ? [[kind, own]] : [];
  });

const tiers = computed(() => [
  {
    title: t('blackjack.indices.usual'),
    about: t('blackjack.indices.usual.note', { lowest: -USUAL_COUNT, highest: USUAL_COUNT }),
    groups: byKind(props.indices.plays.filter(isUsual)),
  },
  {
    title: t('blackjack.indices.rare'),
    about: t('blackjack.indices.rare.note'),
    groups: byKind(props.indices.plays.filter((play) => !isUsual(play))),
  },
]);

function situation({ kind, total, up, isFallback }: IndexPlay): string {
  const hand = kind === 'pair' ? `${cardMark(total)},${cardMark(total)}` : total;
  const values = { hand, up: cardMark(up) };
  return isFallback ? t('blackjack.indices.starred', values) : t('blackjack.indices.hand', values);
}
</script>

<template>
  <div class="list figures" tabindex="0" role="group" :aria-label="t('blackjack.indices.label')">
    <p class="insure">
      <RichText :message="msg('blackjack.indices.insure', { count: '' })"
        ><template #count
          ><b>{{ signed(indices.insureFrom) }}</b></template
        ></RichText
      >
    </p>
    <section v-for="{ title, about, groups } in tiers" :key="title" :aria-label="title">
      <h2>{{ title }}</h2>
      <p class="small muted">{{ about }}</p>
      <template v-for="[kind, plays] in groups" :key="kind">
        <h3 class="eyebrow">{{ KIND_NAMES[kind] }}</h3>
        <ul>
          <li v-for="(play, index) in plays" :key="index">
            <b>{{ situation(play) }}</b>
            <span class="move" :style="MOVE_MARKS[play.above].style">{{
              BLACKJACK_WORDS[play.above].label
            }}</span>
            <span
              ><RichText :message="msg('blackjack.indices.from', { count: '', otherwise: '' })"
                ><template #count
                  ><b>{{ signed(play.index) }}</b></template
                ><template #otherwise
                  ><span class="muted">{{
                    t('blackjack.indices.otherwise', { move: play.below })
                  }}</span></template
                ></RichText
              ></span
            >
          </li>
        </ul>
      </template>
    </section>
  </div>
</template>

<style scoped>
.list {
  padding: 0.9em 1.1em;
  overflow-y: auto;
  outline-offset: -0.2em;
}

.insure,
h2 {
  color: var(--gold-light);
  font: 600 1.2em var(--display);
}

section {
  margin-top: 0.7em;
  padding-top: 0.7em;
  border-top: 1px solid var(--gold-line);
}

section + section {
  margin-top: 1.4em;
}

h3 {
  margin: 0.9em 0 0.3em;
  color: var(--gold);
}

ul {
  column-gap: 1.2em;
  column-width: 21em;
  font-size: var(--small);
}

li {
  display: grid;
  grid-template-columns: 7.4em 5.4em minmax(0, 1fr);
  align-items: center;
  gap: 0.5em;
  padding: 0.2em 0;
  border-top: 1px solid var(--line);
  break-inside: avoid;
}

b {
  font-weight: 600;
}

.move {
  border-radius: 0.3em;
  font-size: 0.92em;
  font-weight: 700;
  text-align: center;
}
</style>
