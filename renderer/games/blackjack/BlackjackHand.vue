<script setup lang="ts">
/** A hand, with a label that gives its total and what became of it. It stands on its foot's middle. */
import { computed } from 'vue';
import { fan } from '#renderer/felt/fan.ts';
import type { BlackjackHandFrame } from '#shared/games/blackjack/frame.ts';
import { totalName } from '#shared/games/blackjack/wording.ts';
import { t } from '#shared/words/say.ts';
import { useUnit } from '#renderer/kit/unit.ts';
import DealtCard from '#renderer/felt/DealtCard.vue';
import TurningCard from '#renderer/felt/TurningCard.vue';
import HiddenLabel from '#renderer/kit/HiddenLabel.vue';

const props = defineProps<{
  hand: BlackjackHandFrame;
  cardWidth: number;
  room: number;
  inPlay: boolean;
  /** One of several, so it shows its own result. */
  split?: boolean;
  /** The next row hides its foot, so the label lies just under the cards' corners. */
  stacked?: boolean;
}>();
const unit = useUnit();

const layout = computed(() => fan(props.hand.cards.length, props.cardWidth, props.room));
const label = computed(() => {
  const { total, soft, over, blackjack } = props.hand;
  if (blackjack) return t('blackjack.felt.natural');
  if (props.hand.charlie) return t('blackjack.felt.charlie', { cards: props.hand.cards.length });
  if (total === null) return over ? t('blackjack.casino.bust') : null;
  if (over) return t('blackjack.felt.bust', { total });
  return props.hand.cards.filter(({ face }) => face).length === 1 && soft
    ? t('blackjack.felt.ace')
    : totalName({ total, soft });
});
const note = computed(() => {
  const { result, doubled, surrendered } = props.hand;
  if (result)
    return (
      props.split &&
      (result.outcome === 'push' ? t('blackjack.felt.push') : unit.value.net(result.net))
    );
  return (doubled && '×2') || (surrendered && t('blackjack.felt.surrendered'));
});
</script>

<template>
  <div
    class="hand"
    :class="{ stacked, surrendered: hand.surrendered }"
    :style="{
      '--width': `${layout.width}em`,
      '--height': `${layout.height}em`,
      '--card': `${cardWidth}em`,
    }"
  >
    <div v-if="inPlay && split" class="frame"></div>
    <DealtCard
      v-for="({ id, face, moving }, index) in hand.cards"
      :key="id"
      v-bind="layout.places[index]!"
      :class="{ hidden: !face }"
      :width="cardWidth"
      :moving="moving"
      from="deck"
    >
      <TurningCard :face="face" :moving="moving" />
    </DealtCard>
    <div v-if="label || note" class="label">
      <p
        :key="label ?? ''"
        class="total"
        :class="{
          lit: inPlay,
          over: hand.over,
          natural: hand.blackjack && hand.result?.outcome !== 'lose',
        }"
      >
        <span v-if="inPlay && split" class="pointer" aria-hidden="true"></span>
        <HiddenLabel v-if="hand.total !== null" :text="t('table.totalLabel')" />{{ label }}
        <small v-if="note" :class="hand.result?.outcome">{{ note }}</small>
      </p>
    </div>
    <div class="above"><slot /></div>
  </div>
</template>

<style scoped>
.hand {
  position: absolute;
  width: 0;
  height: 0;
}

.frame {
  position: absolute;
  bottom: -0.3em;
  left: calc(var(--width) / -2 - 0.3em);
  width: calc(var(--width) + 0.6em);
  height: calc(var(--height) + 0.6em);
  border: 0.18em solid var(--gold-light);
  border-radius: 0.6em;
  box-shadow: 0 0 1.2em rgb(246 226 168 / 70%);
}

.surrendered .card {
  opacity: 0.6;
}

.label,
.above {
  position: absolute;
  width: max-content;
  translate: -50%;
}

.label {
  top: -0.85em;
}

.stacked .label {
  top: calc(var(--card) * -0.94);
}

.above {
  bottom: calc(var(--height) + 0.5em);
}

.total {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.35em;
  min-width: 2em;
  padding: 0 0.55em;
  border-radius: 1em;
  background: #08131f;
  box-shadow:
    0 0 0 0.07em #8fa6bd,
    var(--shadow);
  font-size: max(var(--label-size, 1em), 11px);
  font-weight: 700;
  line-height: 1.55;
  white-space: nowrap;
  animation: pop var(--quick) var(--ease);
}

.stacked .total {
  font-size: max(0.88em, 11px);
  line-height: 1.35;
}

small {
  font-size: max(0.8em, 11px);
  font-weight: 600;
}

.win {
  color: var(--win);
}

.lose {
  color: var(--lose);
}

.lit,
.natural {
  background: var(--gold-leaf);
  box-shadow:
    0 0 0 0.07em var(--ink),
    0 0 0.9em rgb(246 226 168 / 55%);
  color: var(--ink);
}

.hand .over {
  background: #5f1712;
  box-shadow:
    0 0 0 0.07em var(--lose),
    var(--shadow);
  color: #fff;
}

.pointer {
  border: 0.36em solid transparent;
  border-right: 0;
  border-left: 0.55em solid;
}
</style>
