<script setup lang="ts">
/** The controls of a round in play. They stay put, inactive, while its cards move. */
import { Lightbulb } from '@lucide/vue';
import { computed } from 'vue';
import { formatPoints } from '#shared/numbers.ts';
import type { Rulebook } from '#shared/room.ts';
import { duelFrame } from '#renderer/playback/duel-frame.ts';
import { goldDukeFrame } from '#renderer/playback/goldduke-frame.ts';
import { useCoach } from '#renderer/stores/coach.ts';
import { usePlayback } from '#renderer/stores/playback.ts';
import { useRoom } from '#renderer/stores/room.ts';
import AppButton from '../base/AppButton.vue';
import PlayerName from '../base/PlayerName.vue';
import ProblemNote from '../base/ProblemNote.vue';
import AnswerControls from './AnswerControls.vue';

const props = defineProps<{ rulebook: Rulebook }>();
const room = useRoom();
const playback = usePlayback();
const coach = useCoach();

const moment = computed(() => {
  const { round, shown, moving } = playback;
  if (!round) return null;
  const frame =
    round.game === 'goldduke'
      ? { step: null, turn: goldDukeFrame(round, shown, moving).turn }
      : duelFrame(round, shown, moving);
  const seat = typeof frame.turn === 'number' ? round.setup.seats[frame.turn] : undefined;
  return { step: frame.step, seat, name: frame.turn === 'dealer' ? 'Dealer' : seat?.name };
});

/** The duel's controls differ from step to step, so they show only in a person's turn. */
const answerable = computed(
  () => playback.room?.table?.game === 'goldduke' || moment.value?.seat?.computer === null,
);
const inactive = computed(
  () => !playback.question || room.sending || coach.checking || coach.stopped !== null,
);

const prompt = computed(() => {
  const { step, seat } = moment.value ?? {};
  if (step === 'opening') return 'How many cards?';
  if (!step || !seat || !('age' in seat)) return 'Another card?';
  const { dependent, attack } = props.rulebook.duel;
  const [sign, { lowest, highest }] =
    step === 'attack' ? ['+', attack[seat.age]] : ['−', dependent];
  return `One more ${step} card, ${sign}${formatPoints(lowest)} to ${sign}${formatPoints(highest)}?`;
});
</script>

<template>
  <div
    class="turn"
    :class="{ opening: answerable && moment?.step === 'opening' }"
    @input="coach.problem = null"
  >
    <p v-if="moment?.name" class="prompt" :class="{ alone: !answerable }">
      <PlayerName :name="moment.name" />
      <span v-if="moment.seat?.computer === null" class="small muted">{{ prompt }}</span>
      <span v-else class="small muted">is playing…</span>
    </p>
    <template v-if="answerable">
      <AnswerControls
        v-model:counts="coach.counts"
        class="answers"
        :step="moment?.step ?? null"
        :most="rulebook.duel.mostCards"
        :inactive="inactive"
        @answer="coach.propose"
      />
      <AppButton
        v-if="coach.mode !== 'off'"
        class="hint"
        variant="quiet"
        :icon="Lightbulb"
        keys="C"
        :inactive="inactive"
        :aria-expanded="coach.hinting"
        @click="coach.toggleHint"
      >
        Hint
      </AppButton>
    </template>
    <ProblemNote class="above" :message="coach.problem" />
  </div>
</template>

<style scoped>
/* Every answer lies to the left of Deal's place. */
.turn {
  display: grid;
  grid-template: 'prompt answers . hint' 100% / 20.3em 20.1em 10em auto;
  align-items: center;
  height: 100%;
}

.opening {
  grid-template-columns: 9.4em 31em 10em auto;
}

.prompt {
  display: grid;
  grid-area: prompt;
  padding-right: 0.4em;
  font-weight: 600;
  text-align: right;
}

.prompt span {
  font-weight: 400;
}

.alone {
  grid-column: 1 / -1;
  text-align: center;
}

.answers {
  grid-area: answers;
  justify-self: end;
}

.hint {
  grid-area: 1 / 3 / 2 / -1;
  justify-self: start;
  margin-left: 1em;
}

.hint[aria-expanded='true'] {
  color: var(--gold-light);
}
</style>
