<script setup lang="ts">
/** Given the running count and the discard tray, the decks left and then the true count. */
import { computed, ref, shallowRef } from 'vue';
import { counted } from '#renderer/kit/format.ts';
import { useReply } from '#renderer/kit/use-reply.ts';
import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import { askPart } from '../ask.ts';
import { signed } from '../words.ts';
import { between, carryOf, DECK_SIZE, isFairCount, leewayOf, shuffled } from './counting.ts';
import { useEnding, type CountingProps } from './use-ending.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import ProblemNote from '#renderer/kit/ProblemNote.vue';
import DrillEnd from '#renderer/learn/drills/DrillEnd.vue';
import DrillVerdict from '#renderer/learn/drills/DrillVerdict.vue';
import DiscardTray from '../DiscardTray.vue';
import CountForm from './CountForm.vue';
import CountingBoard from './CountingBoard.vue';

const props = defineProps<CountingProps>();

const LENGTH = 8;

const rules = props.choice.house.rules as BlackjackRules;
const size = rules.decks * DECK_SIZE;
const ending = useEnding(props);

/** From a quarter of the shoe to five sixths. */
const dealSome = (): ReturnType<typeof shuffled> =>
  shuffled(rules.decks).slice(0, between(size / 4, Math.floor((size * 5) / 6)));

const left = shallowRef(dealSome());
const asked = useReply(() => askPart({ part: 'count', rules, carry: carryOf(left.value) }));
const count = computed(() => (asked.pending ? null : asked.value));
const shoe = computed(() => ({
  size,
  left: left.value.length,
  discarded: size - left.value.length,
}));

const marks = shallowRef<boolean[]>([]);
const given = ref<{ decksLeft: number; trueCount: number } | null>(null);
let [shownAt, seconds] = [performance.now(), 0];

function answer([decksLeft = 0, trueCount = 0]: number[]): void {
  if (!count.value) return;
  given.value = { decksLeft, trueCount };
  marks.value = [...marks.value, isFairCount(given.value, count.value, rules.decks)];
  seconds += (performance.now() - shownAt) / 1000;
}

function ask(): void {
  [left.value, given.value, shownAt] = [dealSome(), null, performance.now()];
}

function next(): void {
  if (marks.value.length < LENGTH) return ask();
  void ending.save({ right: marks.value.filter(Boolean).length, outOf: LENGTH, seconds });
}

function again(): void {
  [marks.value, seconds, ending.result] = [[], 0, null];
  ask();
}
</script>

<template>
  <ProblemNote :message="ending.problem ?? asked.problem" />
  <DrillEnd
    v-if="ending.result"
    :name="name"
    :result="ending.result"
    :marks="marks"
    @again="again"
  />
  <CountingBoard v-else :name="name" :marks="marks" :length="LENGTH">
    <div class="shown">
      <DiscardTray class="tray" :shoe="shoe" :decks="rules.decks" unlabelled />
      <p>Played, from {{ counted(rules.decks, 'deck') }}</p>
    </div>
    <div class="shown" aria-live="polite" aria-atomic="true">
      <p>Running count</p>
      <strong class="running">{{ count ? signed(count.running) : '…' }}</strong>
      <span class="visually-hidden">
        The tray is {{ Math.round((100 * shoe.discarded) / size) }}% full.
      </span>
    </div>
    <template #under>
      <AppButton
        v-if="given"
        variant="primary"
        large
        keys="Enter"
        :inactive="ending.isSaving"
        @click="next"
      >
        {{ marks.length < LENGTH ? 'Next shoe' : 'See the score' }}
      </AppButton>
      <CountForm
        v-else
        :labels="['Decks left', 'True count']"
        :inactive="!count"
        @answer="answer"
      />
    </template>
    <template #notes>
      <div class="notes" role="status" aria-label="The coach">
        <template v-if="given && count">
          <DrillVerdict :verdict="marks.at(-1) ? 'right' : 'wrong'">
            {{ marks.at(-1) ? 'Right' : 'Not this time' }}
          </DrillVerdict>
          <p>
            {{ signed(count.running) }} for {{ count.decksLeft.toFixed(1) }} decks left is a true
            count of <b>{{ signed(count.trueCount, 1) }}</b>.
          </p>
          <p class="small muted">
            You said {{ counted(given.decksLeft, 'deck') }} and
            {{ signed(given.trueCount, given.trueCount % 1 ? 1 : 0) }}.
          </p>
        </template>
        <p v-else class="small muted">
          Each mark on the tray is a deck. Judge how many are still to come, to within
          {{ leewayOf(rules.decks) === 0.5 ? 'half' : 'a quarter of' }} a deck. Then divide the
          running count by that, and round down.
        </p>
      </div>
    </template>
  </CountingBoard>
</template>

<style scoped>
.shown {
  display: grid;
  flex: 1;
  justify-items: center;
  gap: 0.5em;
  font-size: 1.4em;
}

.tray {
  font-size: 2.9em;
}

.running {
  color: var(--gold-light);
  font: 600 6em / 1 var(--display);
  /* At this size, the font would draw the sign as a hairline. */
  font-optical-sizing: none;
}

.notes {
  display: grid;
  gap: 0.6em;
}
</style>
