/** Shows a round's events one by one, with their sounds, at the live table and in the exercises. */
import { computed, onScopeDispose, shallowReactive } from 'vue';
import type { FeltProps } from '#renderer/games/game.ts';
import { playSound } from '#renderer/kit/sound/sounds.ts';
import { useRoom } from '#renderer/room.ts';
import type { Game, RoundEvent } from '#shared/game.ts';
import { frameOf } from '#shared/games/registry.ts';
import type { RoundProgress } from '#shared/round.ts';
import { SWEEP_MS, TEMPOS, timeline, type Cue } from './timeline.ts';

export interface Dealt<Round extends RoundProgress> {
  round: Round | null;
  /** So many of its events have landed, and the next `moving` are in the air. */
  shown: number;
  moving: number;
  playing: boolean;
  /** The last round's cards are being cleared away. */
  sweeping: boolean;
}

export interface Dealing<Round extends RoundProgress> {
  dealt: Readonly<Dealt<Round>>;
  /** Lands everything at once, in silence. */
  lay: (round: Round | null) => void;
  /** Shows the events that the round on the felt has gained. */
  dealOn: (round: Round) => void;
  /** Sweeps the felt, and shows another round from its start. */
  dealAfresh: (round: Round) => void;
}

/** `rest` is called when the last event has landed, and must `lay` a round. */
export function useDealing<Round extends RoundProgress>(rest?: () => void): Dealing<Round> {
  const room = useRoom();
  const pace = computed(() => TEMPOS[room.settings.speed]);
  const dealt = shallowReactive<Dealt<Round>>({
    ...{ round: null, shown: 0, moving: 0 },
    ...{ playing: false, sweeping: false },
  });
  let timer: ReturnType<typeof setTimeout> | undefined;
  onScopeDispose(() => clearTimeout(timer));

  function lay(round: Round | null): void {
    clearTimeout(timer);
    const shown = round?.events.length ?? 0;
    Object.assign(dealt, { round, shown, moving: 0, playing: false, sweeping: false });
  }

  const end = (round: Round): void => (rest ? rest() : lay(round));

  function sound(event: RoundEvent | undefined, round: Round): void {
    if (event && !room.settings.muted) soundEvent(event, round);
  }

  function run(round: Round, cues: Cue[], now: number): void {
    const [cue, ...later] = cues;
    if (!cue) return end(round);
    const { at, shown, moving } = cue;
    if (at > now) {
      timer = setTimeout(() => run(round, cues, at), (at - now) * pace.value);
      return;
    }
    if (moving > dealt.moving) sound(round.events[shown + moving - 1], round);
    Object.assign(dealt, { shown, moving });
    run(round, later, now);
  }

  function deal(round: Round, from: number): void {
    clearTimeout(timer);
    if (pace.value === 0) {
      const last = round.events.findLast(({ type }) => type === 'card' || type === 'settled');
      sound(last, round);
      return end(round);
    }
    Object.assign(dealt, { playing: true, round, shown: from, moving: 0, sweeping: false });
    // The cleared table is drawn first, so that each card arrives as a new one.
    timer = setTimeout(() => run(round, timeline(round, from), 0));
  }

  function dealAfresh(round: Round): void {
    if (!dealt.round || pace.value === 0) return deal(round, 0);
    clearTimeout(timer);
    dealt.playing = dealt.sweeping = true;
    timer = setTimeout(() => deal(round, 0), SWEEP_MS * pace.value);
  }

  return { dealt, lay, dealOn: (round) => deal(round, dealt.shown), dealAfresh };
}

/** What lies on a round's felt once `shown` events have landed, with the next `moving` in the air. */
export function feltOf(
  round: RoundProgress,
  shown: number,
  moving: number = 0,
): Pick<FeltProps<Game>, 'setup' | 'frame' | 'seats'> {
  const { setup } = round;
  const frame = frameOf(round, shown, moving);
  const seats = setup.seats.map((seat, index) => ({ ...seat, cash: frame.cash[index] ?? 0 }));
  return { setup, frame, seats };
}

/** The result is heard as the people at the table, taken together, would feel it. */
function soundResult(round: RoundProgress): void {
  const results = (frameOf(round).results ?? []).filter(
    ({ seat }) => !round.setup.seats[seat]?.computer,
  );
  const nets = results.map(({ net }) => net);
  const net = nets.reduce((sum, each) => sum + each, 0);
  if (nets.every((each) => each === 0)) return playSound('push');
  playSound('chips');
  if (results.some(({ ending }) => ending === 'perfect')) playSound('perfect');
  else playSound(net < 0 ? 'lose' : 'win');
}

function soundEvent({ type }: RoundEvent, round: RoundProgress): void {
  if (type === 'card') playSound('card');
  if (type === 'shuffle') playSound('shuffle');
  if (type === 'reveal') playSound('flip');
  if (type === 'settled') soundResult(round);
}
