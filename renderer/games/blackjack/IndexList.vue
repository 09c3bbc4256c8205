<script setup lang="ts">
/** The true counts at which the best play changes. */
import { computed } from 'vue';
import { cardMark } from '#shared/cards.ts';
import {
  CHART_KINDS,
  type BlackjackIndices,
  type IndexPlay,
} from '#shared/games/blackjack/strategy.ts';
import { BLACKJACK_WORDS } from '#shared/games/blackjack/wording.ts';
import { MOVE_MARKS } from './move-marks.ts';
import { KIND_NAMES, signed } from './words.ts';

const props = defineProps<{ indices: BlackjackIndices }>();

const groups = computed(() =>
  CHART_KINDS.map((kind) => ({
    kind,
    plays: props.indices.plays.filter((play) => play.kind === kind),
  })),
);

function holding({ kind, total }: IndexPlay): string {
  return kind === 'pair' ? `${cardMark(total)},${cardMark(total)}` : String(total);
}
</script>

<template>
  <div class="list figures" tabindex="0" role="group" aria-label="Index plays">
    <p class="insure">
      Take insurance from <b>{{ signed(indices.insureFrom) }}</b>
    </p>
    <section v-for="{ kind, plays } in groups" :key="kind">
      <h2 class="eyebrow">{{ KIND_NAMES[kind] }}</h2>
      <ul>
        <li v-for="(play, index) in plays" :key="index">
          <b>{{ holding(play) }} against {{ cardMark(play.up) }}{{ play.isFallback ? '*' : '' }}</b>
          <span class="move" :style="MOVE_MARKS[play.above].style">{{
            BLACKJACK_WORDS[play.above].label
          }}</span>
          <span
            >from <b>{{ signed(play.index) }}</b><span class="muted"
              >, else {{ play.below }}</span
            ></span
          >
        </li>
      </ul>
    </section>
  </div>
</template>

<style scoped>
.list {
  padding: 0.9em 1.1em;
  overflow-y: auto;
  outline-offset: -0.2em;
}

.insure {
  color: var(--gold-light);
  font: 600 1.2em var(--display);
}

h2 {
  margin: 1.3em 0 0.4em;
  color: var(--gold);
}

ul {
  column-gap: 2em;
  column-width: 21em;
  font-size: var(--small);
}

li {
  display: grid;
  grid-template-columns: 8.4em 5.4em 1fr;
  align-items: center;
  gap: 0.5em;
  padding: 0.2em 0;
  border-top: 1px solid var(--line);
  break-inside: avoid;
  white-space: nowrap;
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
