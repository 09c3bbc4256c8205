<script setup lang="ts">
/** Asks for the running count every few rounds, and keeps score. The next deal never waits for it. */
import { MessageCircleQuestion } from '@lucide/vue';
import { computed, shallowRef, watch } from 'vue';
import AppButton from '#renderer/kit/AppButton.vue';
import PlayerName from '#renderer/kit/PlayerName.vue';
import { useExercises } from '#renderer/learn/exercises.ts';
import { useRoom } from '#renderer/room.ts';
import { usePlayback } from '#renderer/table/playback.ts';
import type { Count } from '#shared/games/blackjack/types.ts';
import type { RoundSeat } from '#shared/round.ts';
import { t } from '#shared/words/say.ts';
import CountForm from './drills/CountForm.vue';

/** While it is, the count must not be shown. */
const isAsking = defineModel<boolean>('asking', { required: true });
const room = useRoom();
const playback = usePlayback();
const { check } = useExercises();

/** From two rounds to five. The first one's hash is as good as a die. */
const roundsToWait = (seedHash: string): number =>
  2 + (Number.parseInt(seedHash.slice(-1), 16) % 4);

const asked = shallowRef<RoundSeat | null>(null);
let [wait, questions] = [0, 0];

function dismiss(): void {
  [asked.value, isAsking.value] = [null, false];
  check.leave();
}

watch(
  [() => playback.settled?.seedHash, () => room.settings.countChecks],
  ([ended, isOn], [last]) => {
    dismiss();
    if (!isOn || !ended || ended === last) return;
    wait ||= roundsToWait(ended);
    if (--wait > 0) return;
    // People take it in turns.
    const people = playback.room?.table?.seats.filter(({ playerId }) => playerId !== null) ?? [];
    const seat = people[questions++ % people.length];
    if (!seat?.playerId) return;
    [asked.value, isAsking.value] = [seat, true];
    void check.start(seat.playerId, { game: 'blackjack' });
  },
);

const verdict = computed(() => {
  const [{ judgement, problem }, score] = [check, check.upcoming?.result];
  if (!judgement || !score) return problem;
  const values = {
    count: (judgement.feedback as Count).running,
    right: score.right,
    outOf: score.outOf,
  };
  return judgement.verdict === 'right'
    ? t('blackjack.check.right', values)
    : t('blackjack.check.wrong', values);
});
watch(verdict, (said) => said && (isAsking.value = false));
</script>

<template>
  <AppButton
    class="test"
    variant="quiet"
    :icon="MessageCircleQuestion"
    :title="t('blackjack.check.about')"
    :aria-pressed="room.settings.countChecks"
    repeatable
    @click="room.send('changeSettings', { countChecks: !room.settings.countChecks })"
  >
    {{ t('blackjack.check.toggle') }}
  </AppButton>
  <div aria-live="polite">
    <section v-if="asked" class="panel count-check" :aria-label="t('blackjack.check.label')">
      <PlayerName class="who" :name="asked.name" />
      <p v-if="verdict">{{ verdict }}</p>
      <template v-else>
        <CountForm
          :fields="[{ label: t('blackjack.check.field') }]"
          @answer="check.answer($event)"
        />
        <AppButton variant="quiet" keys="Escape" @click="dismiss">{{
          t('blackjack.check.skip')
        }}</AppButton>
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
