import type { Translation } from '../translation';

export const formats: Translation<'formats'> = {
  unknownFormat:
    'Unknown format: “{{text}}”. Réussite reads its own notation (52 cards, or F=… T=… S=… W=…), a KPatience number (KPat 1234), a Green Felt link, Solvitaire’s or lonelybot’s JSON, and what PySol, Klondike-Solver, MinimalKlondike and sigoden’s klondike write. A deal number must stand alone.',
  severalGames: 'This text describes several deals or positions. Keep only one.',
  movesAfter: 'The position alone is needed here, without the moves that follow it.',
  foundationPile: 'Foundations: cards are missing beneath {{card}}.',
  greenFeltGame: 'This Green Felt link leads to “{{text}}”. Réussite reads only klondike and klondike3.',
  greenFeltNumber: 'This Green Felt link does not give the deal’s number: it lacks “?game=…”.',
  kpatNumber: 'Invalid KPatience number: “{{text}}”. It must be a whole number from 1 to {{limit, number}}.',
  pileLabel:
    'Unexpected line “{{label}}”: this board has seven columns, four foundations, and one line for each pile.',
  minimalDeal:
    'Réussite reads only MinimalKlondike’s fresh deals: seven columns of 1 to 7 cards, each ending with a card marked +, then the stock.',
  notADeal: 'A fresh deal is needed here, and this game is already under way.',
  jsonDamaged: 'This JSON is cut short or damaged. Copy all of it, from { to }.',
  jsonPile: 'In this JSON, “{{name}}” must hold lists of cards, like ["7H","10S"].',
  jsonFaceDown:
    'Column {{column}}: there is no telling which cards are face down. Write their suit in lower case (7h), and that of the face-up run in upper case (7H).',
  boardLine: 'Line “{{line}}:” of the Klondike-Solver board is missing.',
  boardOrder: 'Unexpected line “{{line}}:”. Those of a Klondike-Solver board go from 0 to 12, in order.',
  boardTurned: 'Line “{{line}}:”: a column’s face-down cards come last, each written like -7H.',
  unseenFaceUp: '“??” stands only for a face-down card: write the face-up cards and those of the waste.',
  unseenCount: 'The count is off: {{count}} times “??”, where {{missing}} would make 52 cards.',
  unseenStock:
    'Advice depends on the order of the stock: go through it once, and write its cards in place of “??”.',
  unseenShown:
    'Move {{index}} ({{move}}) shows a card written “??”. Give the position after it instead, with that card.',
  advice: {
    thinking: 'Looking at your position…',
    odds: 'Your chances by following the hints: {{odds}}.',
    moves: 'In notation: {{moves}}.',
    blocked: 'This game is blocked: no move takes it any further.',
    play: 'Play it here',
    playDetail: 'The cards written “??” will be drawn at random.',
  },
};
