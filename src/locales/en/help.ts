import type { help as french } from '../fr/help';

export const help: typeof french = {
  understood: 'Got it',
  move: {
    onto: 'put {{card, the}} on {{target, the}}',
    toEmpty: 'put {{card, the}} in the empty column',
    home: 'send {{card, the}} up',
    draw: 'draw',
  },
  hint: {
    after: {
      idea: 'Which card?',
      card: 'Which move?',
    },
    undrawn: 'You have not seen that card yet: a pass through the stock shows it.',
    then: 'Now you can $t(help.move.{{move}}).',
    thenDraw: 'Now draw, to $t(help.move.{{move}}).',
    play: 'Play this move',
  },
  whyNot: {
    ask: 'Why not this one?',
    label: 'Your move',
    prompt: 'Show the move that you prefer: it will be compared with the hint, and not played.',
    thinking: 'Comparing…',
    playMine: 'Play mine',
    back: 'Back to the hint',
  },
  solution: {
    label: 'The solution sees the hidden cards',
    thinking: 'Searching…',
    winnable_one: 'The game can still be won, in {{count}} move.',
    winnable_other: 'The game can still be won, in {{count}} moves.',
    line: 'Here is one way to win.',
    left_one: '{{count}} move to go',
    left_other: '{{count}} moves to go',
    takeOver: 'My turn',
    step: 'Next move',
    play: 'Play it all',
    pause: 'Pause',
    lost: 'This game can no longer be won.',
    lostFromStart: 'This deal cannot be won: it was lost from the start.',
    unknown: 'This position is too complex: there is no telling whether it can be won.',
    rewinding: 'Looking for the last winning move…',
    rewound_one: '{{count}} move back: from here, the game can still be won.',
    rewound_other: '{{count}} moves back: from here, the game can still be won.',
  },
  stall: {
    label: 'There is a move left',
    text: 'You are going round in circles, but the game is not blocked.',
  },
  coach: { label: 'Coach:', lesson: 'Lesson' },
};
