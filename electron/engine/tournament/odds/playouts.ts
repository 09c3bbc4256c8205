/**
 * The rest of a tournament, dealt many times over. Every choice is played out on the same deals, so
 * the difference between two is known far more closely than either. These are the innermost loops.
 */
import type { Range } from '#shared/numbers.ts';
import type { Race, Runner } from '#shared/winning.ts';
import { toStep } from '../../money.ts';
import type { BettingStyle, BettingView } from '../betting.ts';
import { Dice } from './dice.ts';
import { ruleOfThumb } from './rule-of-thumb.ts';
import type { Manner, Scene, Scenes } from './scenes.ts';
import type { Finish, Spread, Step } from './steps.ts';

export interface Player extends Manner {
  /** Null for one who bets and plays to win. */
  betting: BettingStyle | null;
}

/** One round of one play-out. */
interface Deal {
  scene: Scene;
  end: number;
  /** By seat, if each keeps to its habits. */
  finishes: Finish[];
  /** For the cards of those who do not. */
  seed: number;
}

/** More than the sums that one seat's round can come to. */
const MOST_NETS = 64;

export class Playouts {
  /** By seat, what the last play-out came to: its share of first place. */
  readonly shares: Float64Array;
  readonly #ahead: Scene[];
  readonly #dice: Dice;
  readonly #cards = new Dice(0);
  readonly #limits: Range;
  readonly #deals: Deal[];

  /** These are by seat, within a play-out. */
  readonly #chips: Float64Array;
  readonly #bets: Float64Array;
  readonly #nets: Float64Array;
  readonly #views: BettingView[];
  readonly #lasts: NonNullable<BettingView['last']>[];
  readonly #finishes: (Finish | null)[];
  /** The seats that are still in, in order of play. */
  #order: number[] = [];
  /** Working space for a hand's nets: the chips that each leaves, and what that is worth by ending. */
  readonly #own = new Float64Array(MOST_NETS);
  readonly #beats = new Float64Array(MOST_NETS);
  readonly #worths: Float64Array;

  constructor(
    readonly race: Race,
    readonly players: Player[],
    private readonly scenes: Scenes,
    /** Of the round that is open. */
    private readonly scene: Scene | null,
  ) {
    const { runners, roundsLeft, limits } = race;
    const bySeat = (): Float64Array => new Float64Array(runners.length);
    [this.shares, this.#chips, this.#bets, this.#nets] = [bySeat(), bySeat(), bySeat(), bySeat()];
    this.#lasts = runners.map(() => ({ bet: 0, net: 0 }));
    this.#views = runners.map(({ chips }) => {
      return { chips, last: null, roundsLeft, rival: { chips, bet: null } };
    });
    this.#worths = new Float64Array(MOST_NETS * scenes.steps.dealer.endings.length);
    this.#finishes = runners.map(() => null);
    this.#limits = limits;
    this.#ahead = scenes.ahead(players);
    this.#deals = Array.from({ length: roundsLeft }, () => {
      return { scene: this.#ahead[0] as Scene, end: 0, finishes: [], seed: 0 };
    });
    this.#dice = new Dice(runners.reduce((seed, { chips }) => (31 * seed + chips) | 0, roundsLeft));
  }

  /** Deals every round that is left, for the play-outs that follow. */
  deal(): void {
    const dice = this.#dice;
    for (let round = 0; round < this.#deals.length; round++) {
      const open = round === 0 ? this.scene : null;
      const deal = this.#deals[round] as Deal;
      deal.scene = open ?? (this.#ahead[dice.pick(this.scenes.cards)] as Scene);
      deal.end = dice.pick(deal.scene.ends);
      deal.seed = dice.seed();
      for (let seat = 0; seat < this.players.length; seat++) {
        const { finishes, chances } = deal.scene.spreads[seat] as Spread;
        deal.finishes[seat] = finishes[dice.pick(chances)] as Finish;
      }
    }
  }

  /** What the seat whose bet is due would bet by its style, or else by rule of thumb. */
  usualBet(): number {
    const seat = this.race.runners.findIndex(({ bet }) => bet === null);
    this.#begin();
    return this.#betOf(seat, this.race.roundsLeft);
  }

  /** From before the deal or, with every bet placed, from the open round. */
  run(nextBet: number | null = null): void {
    this.#begin();
    if (nextBet !== null) this.#bets[this.#bets.indexOf(0)] = nextBet;
    this.#playFrom(0);
  }

  /**
   * Adds to `worths`, by finish and ending, a seat's share if it finishes the open round so and the
   * dealer ends so.
   */
  addWorths(seat: number, finishes: Finish[], worths: Float64Array): void {
    const deal = this.#deals[0] as Deal;
    const { ends } = deal.scene;
    const isLast = this.race.roundsLeft === 1;
    const known = new Map<number, number>();
    const finished = [...deal.finishes];
    finishes.forEach((finish, at) => {
      finished[seat] = finish;
      if (isLast) {
        this.#begin();
        this.#playToWin(deal, seat, finish);
      }
      for (let end = 0; end < ends.length; end++) {
        if (ends[end] === 0) continue;
        const key = isLast ? NaN : keyOf(finished, end);
        let share = isLast ? undefined : known.get(key);
        if (share === undefined) {
          if (isLast) this.#shareLast(end, 1, true);
          else this.#playOn(finished, end);
          known.set(key, (share = this.shares[seat] as number));
        }
        (worths[at * ends.length + end] as number) += share;
      }
    });
  }

  #playOn(finishes: Finish[], end: number): void {
    this.#begin();
    if (this.#settle(finishes, end)) this.#playFrom(1);
  }

  #begin(): void {
    const { runners } = this.race;
    if (this.#order.length < runners.length) this.#order = [...runners.keys()];
    for (let seat = 0; seat < runners.length; seat++) {
      const { chips, bet, last } = runners[seat] as Runner;
      this.#order[seat] = seat;
      this.#chips[seat] = chips;
      this.#bets[seat] = bet ?? 0;
      (this.#views[seat] as BettingView).last = last ?? null;
    }
  }

  #playFrom(first: number): void {
    for (let round = first; ; round++) {
      const deal = this.#deals[round] as Deal;
      const roundsLeft = this.#deals.length - round;
      for (const seat of this.#order) this.#bets[seat] ||= this.#betOf(seat, roundsLeft);
      if (roundsLeft === 1) return this.#playLast(deal);
      if (!this.#settle(deal.finishes, deal.end)) return;
    }
  }

  #betOf(seat: number, roundsLeft: number): number {
    const { betting } = this.players[seat] as Player;
    const rival = this.#rivalOf(seat);
    const chips = this.#chips[seat] as number;
    let theirs = this.#bets[rival] as number;
    // A computer's card says what it is about to bet.
    if (!theirs && !betting && this.players[rival]?.betting)
      theirs = this.#betOf(rival, roundsLeft);
    const view = this.#views[seat] as BettingView;
    view.chips = chips;
    view.roundsLeft = roundsLeft;
    view.rival.chips = this.#chips[rival] as number;
    view.rival.bet = theirs || null;
    const { lowest, highest } = this.#limits;
    const wanted = betting ? betting.bet(view) : ruleOfThumb(view, this.#limits);
    return Math.min(Math.max(toStep(wanted, lowest), lowest), highest, Math.floor(chips));
  }

  #rivalOf(seat: number): number {
    let rival = seat;
    let most = -1;
    for (const other of this.#order) {
      const chips = this.#chips[other] as number;
      if (other === seat || chips <= most) continue;
      rival = other;
      most = chips;
    }
    return rival;
  }

  /** Where the chips could not have covered a larger stake, the opening bet stands in for it. */
  #chipsAfter(seat: number, net: number): number {
    const chips = this.#chips[seat] as number;
    const bet = this.#bets[seat] as number;
    if (net < 2 && net > -2) return chips + bet * net;
    const stakes = Math.floor(Math.abs(net));
    return chips + bet * (stakes * bet > chips ? Math.sign(net) * Math.floor(chips / bet) : net);
  }

  /** Gives whether the tournament goes on. If not, it shares first place out. */
  #settle(finishes: Finish[], end: number): boolean {
    const order = this.#order;
    const chips = this.#chips;
    const opener = order[0] as number;
    let isAnyOut = false;
    for (const seat of order) {
      const after = this.#chipsAfter(seat, (finishes[seat] as Finish).nets[end] as number);
      const last = this.#lasts[seat] as NonNullable<BettingView['last']>;
      last.bet = this.#bets[seat] as number;
      last.net = after - (chips[seat] as number);
      (this.#views[seat] as BettingView).last = last;
      this.#bets[seat] = 0;
      this.#nets[seat] = chips[seat] = after;
      isAnyOut ||= after < this.#limits.lowest;
    }
    for (let place = 1; place < order.length; place++) order[place - 1] = order[place] as number;
    order[order.length - 1] = opener;
    if (!isAnyOut) return true;
    const left = order.filter((seat) => (chips[seat] as number) >= this.#limits.lowest);
    const goesOn = left.length > 1 && left.some((seat) => !this.race.runners[seat]?.computer);
    if (goesOn) this.#order = left;
    else this.#share(this.#nets, 1, true);
    return goesOn;
  }

  /** Every ending of the dealer's counts by its chance, which takes out much of the noise. */
  #playLast(deal: Deal): void {
    const { ends } = deal.scene;
    this.#playToWin(deal, -1, null);
    for (let end = 0; end < ends.length; end++)
      this.#shareLast(end, ends[end] as number, end === 0);
  }

  #shareLast(end: number, weight: number, isFirst: boolean): void {
    for (const seat of this.#order) {
      this.#nets[seat] = this.#chipsAfter(seat, this.#finishes[seat]?.nets[end] as number);
    }
    this.#share(this.#nets, weight, isFirst);
  }

  #share(chips: Float64Array, weight: number, isFirst: boolean): void {
    if (isFirst) this.shares.fill(0);
    let most = -Infinity;
    let tied = 0;
    for (const seat of this.#order) {
      const own = chips[seat] as number;
      tied = own > most ? 1 : tied + Number(own === most);
      most = Math.max(most, own);
    }
    for (const seat of this.#order) {
      if (chips[seat] === most) (this.shares[seat] as number) += weight / tied;
    }
  }

  /** In the last round, those who play to win go by the hands that have been finished before theirs. */
  #playToWin(deal: Deal, givenSeat: number, given: Finish | null): void {
    const finishes = this.#finishes;
    for (const seat of this.#order) {
      const start = deal.scene.starts[seat] as Step;
      finishes[seat] = start.nets ? (deal.finishes[seat] as Finish) : null;
    }
    for (const seat of this.#order) {
      const isSolved = !this.players[seat]?.betting && !finishes[seat] && seat !== givenSeat;
      const solved = seat === givenSeat ? given : isSolved ? this.#solveHand(deal, seat) : null;
      finishes[seat] = solved ?? (deal.finishes[seat] as Finish);
    }
  }

  /** Null where nothing that the seat does can matter. */
  #solveHand({ scene, seed }: Deal, seat: number): Finish | null {
    if (this.#isOutOfReach(seat)) return null;
    const { tree } = scene.starts[seat] as Step;
    const { ends, cards } = scene;
    const { nets } = tree;
    const own = this.#own;
    const worths = this.#worths;
    for (let place = 0; place < nets.length; place++) {
      own[place] = this.#chipsAfter(seat, nets[place] as number);
    }
    for (let end = 0, at = 0; end < ends.length; end++) {
      for (let place = 0; place < nets.length; place++) worths[at++] = ends[end] as number;
    }
    for (const other of this.#order)
      if (other !== seat) this.#weighAgainst(other, scene, nets.length);
    tree.solve(worths, ends.length, cards);
    this.#cards.state = seed + seat;
    return tree.play(this.#cards, cards);
  }

  /** Whether the seat is further from the best of the others than the stakes could bridge. */
  #isOutOfReach(seat: number): boolean {
    const { mostStake } = this.scenes.model;
    const chips = this.#chips[seat] as number;
    let isClear = true;
    for (const other of this.#order) {
      if (other === seat) continue;
      const reach = mostStake * ((this.#bets[seat] as number) + (this.#bets[other] as number));
      const lead = chips - (this.#chips[other] as number);
      if (lead < -reach) return true;
      isClear &&= lead > reach;
    }
    return isClear;
  }

  /** Scales each worth by the chance that it leaves more chips than another seat's, with a tie as half. */
  #weighAgainst(other: number, { ends, spreads }: Scene, width: number): void {
    const own = this.#own;
    const worths = this.#worths;
    const beats = this.#beats;
    const finish = this.#finishes[other];
    for (let end = 0; end < ends.length; end++) {
      const nets = finish ? null : ((spreads[other] as Spread).nets[end] as Float64Array);
      for (let place = 0; place < width; place++) beats[place] = 0;
      for (let at = 0; at < (nets?.length ?? 1); at += 2) {
        const theirs = this.#chipsAfter(other, (nets ? nets[at] : finish?.nets[end]) as number);
        const chance = nets ? (nets[at + 1] as number) : 1;
        for (let place = width - 1; place >= 0 && (own[place] as number) >= theirs; place--) {
          (beats[place] as number) += own[place] === theirs ? chance / 2 : chance;
        }
      }
      for (let place = 0; place < width; place++) {
        (worths[end * width + place] as number) *= beats[place] as number;
      }
    }
  }
}

/** Equal where every seat wins alike. A net is whole in tenths of a bet, and within nine bets. */
function keyOf(finishes: Finish[], end: number): number {
  let key = 0;
  for (const { nets } of finishes) key = key * 181 + Math.round(10 * (nets[end] as number));
  return key;
}
