<script setup lang="ts">
/** Asks for the running count every few rounds, and keeps score. The next deal never waits for it. */
import { MessageCircleQuestion } from '@lucide/vue';
import { computed, defineAsyncComponent, ref, shallowRef, watch } from 'vue';
import { bridge } from '#renderer/bridge.ts';
import { usePlayback } from '#renderer/table/playback.ts';
import { useRoom } from '#renderer/room.ts';
import type { RoundSeat } from '#shared/round.ts';
import type { TableView } from '#shared/table.ts';
import { askPart } from './ask.ts';
import { signed } from './words.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import PlayerName from '#renderer/kit/PlayerName.vue';

const CountForm = defineAsyncComponent(() => import('./drills/CountForm.vue'));

/** While it is, the count must not be shown. */
const isAsking = defineModel<boolean>('asking', { required: true });
const room = useRoom();
const playback = usePlayback();

/** A question comes after two rounds at the soonest, and after five at the latest. */
const roundsToWait = (): number => 2 + Math.floor(Math.random() * 4);

const table = computed(() => playback.room?.table as TableView<'blackjack'>);
const asked = shallowRef<RoundSeat | null>(null);
const verdict = ref<string | null>(null);
let [wait, questions] = [roundsToWait(), 0];

watch(
  [() => playback.settled?.seedHash, () => room.settings.countChecks],
  ([ended, isOn], [last]) => {
    [asked.value, verdict.value, isAsking.value] = [null, null, false];
    if (!isOn || !ended || ended === last || --wait > 0) return;
    // People take it in turns.
    const people = table.value.seats.filter(({ playerId }) => playerId !== null);
    asked.value = people[questions++ % people.length] ?? null;
    [wait, isAsking.value] = [roundsToWait(), asked.value !== null];
  },
);

async function answer([given]: number[]): Promise<void> {
  const seat = asked.value;
  if (!seat?.playerId || !isAsking.value) return;
  isAsking.value = false;
  const { seating, carry } = table.value;
  const count = await askPart({ part: 'count', rules: seating.rules, carry });
  if (!count.ok) return void (verdict.value = count.message);
  const isRight = given === count.value.running;
  const tally = await bridge.tallyAnswer({ playerId: seat.playerId, game: 'blackjack', isRight });
  const score = tally.ok ? `${tally.value.right} of ${tally.value.outOf} so far.` : tally.message;
  if (asked.value !== seat) return;
  verdict.value = `${isRight ? 'Right: it is' : 'Not quite: it is'} ${signed(count.value.running)}.\n${score}`;
}
</script>

<template>
  <AppButton
    class="test"
    variant="quiet"
    :icon="MessageCircleQuestion"
    title="Asks you for the running count now and then"
    :aria-pressed="room.settings.countChecks"
    repeatable
    @click="room.send('changeSettings', { countChecks: !room.settings.countChecks })"
  >
    Test me
  </AppButton>
  <div aria-live="polite">
    <section v-if="asked" class="panel count-check" aria-label="Count check">
      <PlayerName class="who" :name="asked.name" />
      <p v-if="verdict">{{ verdict }}</p>
      <template v-else>
        <CountForm :labels="['Running count?']" @answer="answer" />
        <AppButton variant="quiet" keys="Escape" @click="[asked, isAsking] = [null, false]">
          Skip
        </AppButton>
      </template>
    </section>
  </div>
</template>

<style scoped>
.test,
.panel {
  position: absolute;
  pointer-events: auto;
}

.test {
  bottom: 2.4em;
  left: 0.8em;
  font-size: 0.9em;
}

.test[aria-pressed='true'] {
  color: var(--gold-light);
  font-weight: 700;
}

/* Over the discards, which leaves the round's cards and the coach's grade in sight. */
.panel {
  top: 0.6em;
  left: 0.6em;
  display: grid;
  justify-items: center;
  gap: 0.4em;
  width: 14.8em;
  padding: 0.7em;
  font-size: 0.95em;
  text-align: center;
  white-space: pre-line;
  animation: rise var(--quick) var(--ease);
}

.who {
  color: var(--gold-light);
  font: 600 1.1em var(--display);
}
</style>
