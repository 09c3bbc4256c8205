<script setup lang="ts">
/** What a win on the ladder has paid and, the first time, unlocked. */
import { computed } from 'vue';
import { useRoom } from '#renderer/room.ts';
import type { Unlock } from '#shared/ladder.ts';
import { formatDollars } from '#shared/numbers.ts';
import { t } from '#shared/words/say.ts';
import ChipStack from '#renderer/kit/art/ChipStack.vue';
import AppButton from '#renderer/kit/AppButton.vue';
import UnlockPicture from './UnlockPicture.vue';
import { unlockName } from './words.ts';

const props = defineProps<{ playerId: string; prize: number; unlocked: Unlock | null }>();
const room = useRoom();

const bankroll = computed(
  () => room.view?.players.find(({ id }) => id === props.playerId)?.bankroll,
);
const look = computed(() => room.view?.honours[props.playerId]?.look);
const isInUse = computed(() => look.value?.[props.unlocked?.kind ?? 'felt'] === props.unlocked?.id);

function use({ kind, id }: Unlock): void {
  if (look.value)
    void room.send('chooseLook', { playerId: props.playerId, look: { ...look.value, [kind]: id } });
}
</script>

<template>
  <ul class="spoils edged" :aria-label="t('ladder.winnings')">
    <li>
      <div class="picture" aria-hidden="true"><ChipStack :amount="prize" /></div>
      <div>
        <h2 class="eyebrow">{{ t('ladder.prize') }}</h2>
        <p class="what">{{ formatDollars(prize) }}</p>
        <p class="small muted">{{ t('ladder.bankroll', { bankroll: bankroll ?? 0 }) }}</p>
      </div>
    </li>
    <li v-if="unlocked">
      <UnlockPicture :unlock="unlocked" />
      <div>
        <h2 class="eyebrow">{{ t('ladder.unlocked') }}</h2>
        <p class="what">{{ unlockName(unlocked) }}</p>
      </div>
      <AppButton class="small" :inactive="isInUse" @click="use(unlocked)">
        {{ isInUse ? t('ladder.inUse') : t('ladder.useIt') }}
      </AppButton>
    </li>
  </ul>
</template>

<style scoped>
.spoils {
  display: grid;
  gap: 0.7em;
  padding: 0.8em;
  border: 1px solid var(--gold-dark);
  border-radius: var(--radius);
  background: linear-gradient(120deg, #37321a, var(--surface-raised));
}

li {
  display: grid;
  grid-template-columns: 3em minmax(0, 1fr) auto;
  align-items: center;
  gap: 0.8em;
}

.picture {
  position: relative;
  height: 3em;
}

.unlock {
  justify-self: center;
}

.what {
  color: var(--gold-light);
  font: 600 1.25em / 1.2 var(--display);
}
</style>
