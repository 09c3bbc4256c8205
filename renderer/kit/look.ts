/** The felt and the card back that someone at the live table has won and chosen. */
import { computed, inject, provide, ref, type InjectionKey, type Ref } from 'vue';
import { useRoom } from '#renderer/room.ts';
import type { Felt, Look } from '#shared/ladder.ts';
import { peopleAt } from '#shared/seating.ts';

const LOOK: InjectionKey<Readonly<Ref<Look>>> = Symbol('look');

const dye = (light: string, middle: string, dark: string): Record<string, string> => ({
  '--felt-light': light,
  '--felt': middle,
  '--felt-dark': dark,
});

const thread = (angle: number): string =>
  `repeating-linear-gradient(${angle}deg, rgb(223 189 108 / 7%) 0 0.07em, transparent 0.1em 2em)`;

export const FELT_DYES: Record<Felt, Record<string, string>> = {
  moss: dye('#4d5e20', '#3a4818', '#20290c'),
  plum: dye('#5f3570', '#472555', '#281231'),
  slate: dye('#47555f', '#343f48', '#1b2228'),
  ember: dye('#853a17', '#672a10', '#381506'),
  royal: { ...dye('#33309a', '#242173', '#110f40'), '--weave': `${thread(55)}, ${thread(-55)}` },
};

/**
 * Of several people, the first who has chosen, unless the table has its `own` felt. A tournament's
 * plan keeps its order as seats move.
 */
export function provideLook(own?: () => Felt | undefined): void {
  const room = useRoom();
  const look = computed(() => {
    const { tournament, table, honours } = room.view ?? {};
    const seating = tournament?.plan ?? table?.seating;
    const looks = (seating ? peopleAt(seating) : []).map((id) => honours?.[id]?.look);
    return {
      felt: own?.() ?? looks.find((each) => each?.felt)?.felt ?? null,
      back: looks.find((each) => each?.back)?.back ?? null,
    };
  });
  provide(LOOK, look);
}

export function useLook(): Readonly<Ref<Look>> {
  return inject(LOOK, () => ref({ felt: null, back: null }), true);
}
