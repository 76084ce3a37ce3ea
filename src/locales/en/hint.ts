import type { hint as french } from '../fr/hint';

export const hint: typeof french = {
  idea: {
    reveal: 'A face-down card can be turned up.',
    home: 'A card can go up to the foundations.',
    king: 'An empty column is waiting for a King.',
    empty: 'A column can be cleared for a King.',
    split: 'Split a run to free a card.',
    down: 'A card from the foundations would help in a column.',
    stock: 'A card in the stock or the waste can be of use.',
    regroup: 'Taking one card shifts the stock and brings up another.',
    prepare: 'Sending a card to the foundations prepares another move.',
  },
  action: {
    onto: 'Put {{card, the}} on {{target, the}}',
    toEmpty: 'Put {{card, the}} in the empty column',
    home: 'Send {{card, the}} up',
    drawOnto: 'Draw to put {{card, the}} on {{target, the}}',
    drawToEmpty: 'Draw to put {{card, the}} in the empty column',
    drawHome: 'Draw to send {{card, the}} up',
    down: 'Bring {{card, the}} down onto {{target, the}}',
    downToEmpty: 'Bring {{card, the}} down to the empty column',
  },
  reason: {
    reveal: '$t(hint.action.{{action}}): you turn up a face-down card.',
    deepest: '$t(hint.action.{{action}}): you turn up a face-down card, in the column that has the most.',
    safe: '$t(hint.action.{{action}}): it is safe, as the columns no longer need it.',
    finish: '$t(hint.action.{{action}}): all that is left is to fill the foundations.',
    roomForKing: '$t(hint.action.{{action}}): you clear a column for {{other, the}}.',
    bares: '$t(hint.action.{{action}}): you free {{other, the}} to go up.',
    receives: '$t(hint.action.{{action}}): {{other, the}} can then go on it.',
    receivesAndReveals:
      '$t(hint.action.{{action}}): {{other, the}} will go on it, and you will turn up a face-down card.',
    follows: '$t(hint.action.{{action}}): {{other, the}} can go up in turn.',
    followsAndReveals: '$t(hint.action.{{action}}): {{other, the}} can follow and free a face-down card.',
    regroups: '$t(hint.action.{{action}}): the stock shifts, so {{other, the}} can come up.',
    towardsReveal: '$t(hint.action.{{action}}): a first step to the card under {{other, the}}.',
    towardsPlay: '$t(hint.action.{{action}}): a first step to playing {{other, the}}.',
    shrinksStock: '$t(hint.action.{{action}}): that is one card fewer to get out of the stock.',
    buildsHome: '$t(hint.action.{{action}}): with no card to turn up, build the foundations.',
  },
};
