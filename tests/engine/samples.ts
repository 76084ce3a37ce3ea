import fc from 'fast-check';
import { after, dealPosition, legalMoves, MAX_DEAL_NUMBER, type Move, type Position } from '../../src/engine';

/** Blocked, with seven legal moves. */
export const A = 'F=JQQT T=|/|/|/|/|/|KC/QCKHJSKSKD|QS S= W=';
/** In draw 3, a red King must come down. */
export const B = 'F=TKKK T=|/|/|/|/|/|/|KC S=JCQC W=';
/** The longest column possible. */
export const C = 'F=KKA0 T=|/|/|/|/|/|/2S4S6S8STSQS|KSQHJSTH9S8H7S6H5S4H3S2HAS S=3H5H7H9HJHKH W=';
/** In draw 3, TH>f at once loses. */
export const D = 'F=9Q99 T=|/|/|/|/KSKHQHJC|QS/|/KDTS|JS S=KCQCJH W=TCTH';

/** Offers every kind of move and nearly every refusal. */
export const MIDGAME =
  'F=0555 T=|8H/9C|7S/TC|7D6C/JC|KSQHJS/|/|AC/QC|6H S=2C3C4C5C8CKC6D8D9DTDJDQDKD7H9HTHJHKH8S9STSQS W=6S7C';

export const ENDGAME = 'F=JQQJ T=QC|KHQS/|KS/|/|/|/|/| S=KC W=KD';

export const BOARD = `Talon: TC TS AD 4D QS 3H 3S JH TD KC 8H 8S 4S 4H KS 6D 8D 7C JD 9D 2H QD 3D AS
5C
<7H> 9H
<2D> <9S> AC
<5D> <QH> <5S> 8C
<QC> <2C> <JS> <3C> 7D
<5H> <7S> <KD> <9C> <JC> 6S
<4C> <AH> <2S> <6C> <6H> <TH> KH`;
export const BOARD_DEAL =
  '5C 7H 9H 2D 9S AC 5D QH 5S 8C QC 2C JS 3C 7D 5H 7S KD 9C JC 6S 4C AH 2S 6C 6H TH KH TC TS AD 4D QS 3H 3S JH TD KC 8H 8S 4S 4H KS 6D 8D 7C JD 9D 2H QD 3D AS';

export const DIGITS =
  '072103023042094134111092051034044074114052123011083122012131091082124064014093033112071104132053133102084041013073063031061043081054113062024021101022032121';
export const DIGITS_DEAL =
  '7D TH 9D 2H 5C 5D 4D 3S QH AD 9S 4S AC KC QS KS 7S 8H 9C 6S 9H JC JS QD 8D AS 3H JD 7C TS KD 5H KH TD 8S 4C AH 7H 6H 3C 6C 4H 8C 5S JH 6D 2S 2C TC 2D 3D QC';

export const SEEDED = { seed: 52, numRuns: 50 };

/** A numbered deal and some legal moves. */
export const games = fc
  .record({
    deal: fc.integer({ min: 1, max: MAX_DEAL_NUMBER }),
    draw: fc.constantFrom(1 as const, 3 as const),
    choices: fc.array(fc.nat(), { maxLength: 200, size: 'max' }),
  })
  .map(({ deal, draw, choices }) => {
    const start = dealPosition(deal, draw);
    const moves: Move[] = [];
    let end: Position = start;
    for (const choice of choices) {
      const legal = legalMoves(end);
      if (legal.length === 0) break;
      moves.push(legal[choice % legal.length]);
      end = after(end, moves.slice(-1));
    }
    return { deal, start, moves, end };
  });
