<script setup lang="ts">
/** A deck is turned over against the clock. A few cards stay down, or the count would be 0. */
import { computed, onUnmounted, ref, shallowRef } from 'vue';
import { formatSeconds } from '#renderer/learn/drills/topics.ts';
import { useReply } from '#renderer/kit/use-reply.ts';
import { useRoom } from '#renderer/room.ts';
import { cardName, type CardFace } from '#shared/cards.ts';
import { askPart } from '../ask.ts';
import { signed } from '../words.ts';
import { between, carryOf, DECK_SIZE, shuffled } from './counting.ts';
import { useEnding, type CountingProps } from './use-ending.ts';
import PlayingCard from '#renderer/kit/art/PlayingCard.vue';
import AppButton from '#renderer/kit/AppButton.vue';
import ProblemNote from '#renderer/kit/ProblemNote.vue';
import DrillEnd from '#renderer/learn/drills/DrillEnd.vue';
import CountForm from './CountForm.vue';
import CountingBoard from './CountingBoard.vue';

const props = defineProps<CountingProps>();

const HELD_BACK = 6;
const TICK_MS = 100;
const TAGS = { '2 to 6': '+1', '7 to 9': '0', 'Tens and aces': '−1' };

const rules = { ...useRoom().rulebook.games.blackjack.defaults, decks: 1 };
const ending = useEnding(props);

const deck = shallowRef(shuffled(1));
const held = computed(() => deck.value.slice(-HELD_BACK));
const count = useReply(() => askPart({ part: 'count', rules, carry: carryOf(held.value) }));

const stage = ref<'ready' | 'counting' | 'asking'>('ready');
const turned = ref(0);
const showing = shallowRef<CardFace[]>([]);
const seconds = ref(0);
const given = ref(0);
let [startedAt, clock] = [0, 0];

const tick = (): void => void (seconds.value = (performance.now() - startedAt) / 1000);
onUnmounted(() => clearInterval(clock));

function turn(): void {
  if (stage.value === 'ready') {
    [stage.value, startedAt] = ['counting', performance.now()];
    clock = window.setInterval(tick, TICK_MS);
  }
  const wanted = props.choice.topic === 'countdown' ? 1 : between(2, 4);
  showing.value = deck.value.slice(0, -HELD_BACK).slice(turned.value, turned.value + wanted);
  turned.value += showing.value.length;
  if (showing.value.length > 0) return;
  tick();
  clearInterval(clock);
  stage.value = 'asking';
}

function answer([running]: number[]): void {
  given.value = running as number;
  const right = Number(running === count.value?.running);
  void ending.save({ right, outOf: 1, seconds: seconds.value });
}

function again(): void {
  [deck.value, stage.value, turned.value, seconds.value] = [shuffled(1), 'ready', 0, 0];
  ending.result = null;
}
</script>

<template>
  <ProblemNote :message="ending.problem ?? count.problem" />
  <DrillEnd v-if="ending.result" :name="name" :result="ending.result" @again="again">
    <p>
      The count was <b>{{ signed(count.value?.running ?? 0) }}</b>{{
        ending.result.score.right ? '' : `, not ${signed(given)}`
      }}. The cards that stayed down bring it back to 0:
    </p>
    <div class="held"><PlayingCard v-for="(card, at) in held" :key="at" :card="card" /></div>
  </DrillEnd>
  <CountingBoard v-else :name="name">
    <PlayingCard v-if="stage !== 'counting'" class="dealt" :card="null" />
    <PlayingCard v-for="(card, at) in showing" :key="at" class="dealt" :card="card" />
    <template #under>
      <p class="visually-hidden" aria-live="assertive">{{ showing.map(cardName).join(', ') }}</p>
      <CountForm
        v-if="stage === 'asking'"
        :labels="['The running count']"
        :inactive="!count.value || ending.isSaving"
        @answer="answer"
      />
      <AppButton v-else variant="primary" large keys="N ArrowRight Enter" repeatable @click="turn">
        {{ stage === 'ready' ? 'Start' : 'Next' }}
      </AppButton>
    </template>
    <template #notes>
      <p class="clock figures" role="timer">{{ formatSeconds(seconds) }}</p>
      <p class="small muted">
        {{ turned }} of {{ DECK_SIZE - HELD_BACK }} cards. Start from 0 and keep the running count.
        The last {{ HELD_BACK }} cards stay face down.
      </p>
      <dl class="figures">
        <template v-for="(tag, cards) in TAGS" :key="cards">
          <dt>{{ cards }}</dt>
          <dd>{{ tag }}</dd>
        </template>
      </dl>
    </template>
  </CountingBoard>
</template>

<style scoped>
.dealt {
  width: 12em;
  filter: drop-shadow(0 0.3em 0.6em rgb(0 0 0 / 45%));
}

.held {
  display: grid;
  grid-auto-columns: 3.6em;
  grid-auto-flow: column;
  gap: 0.4em;
}

.clock {
  font: 600 2.4em / 1.2 var(--text);
  font-variant-numeric: tabular-nums;
}

dl {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 0.3em;
  padding-top: 0.8em;
  border-top: 1px solid var(--line);
}

dd {
  color: var(--gold-light);
  font-weight: 700;
  text-align: right;
}
</style>
