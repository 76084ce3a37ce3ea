import type { lessons as french } from '../fr/lessons';

export const lessons: typeof french = {
  chapters: {
    rules: 'The rules',
    tips: 'Tips and mistakes to avoid',
    habits: 'Winning habits',
  },
  runner: {
    offPoint: 'That move is allowed, but the exercise is after another one. Follow the arrow.',
    drawnPast: 'No need to draw again: you can play {{card, the}}.',
    keepGoing: 'Nothing is lost. Now look for a way to turn up a face-down card.',
    alsoWorks: 'That works too: a card is turned up, and the game can still be won.',
    watch: 'That move loses the game. Watch what is left to play…',
    lost: 'After that move, the game can no longer be won. Try something else.',
    stuck: 'The game ends up blocked: {{card, the}} has nowhere left to go. Try something else.',
  },
  mistake: {
    prompt: 'Here, your game could still be won. Move it forward without losing it.',
    success: 'Well spotted! This time the game moves on, and can still be won.',
    again: 'That is the move that cost you the game. Look for another one.',
  },
  board: {
    title: 'The board',
    summary: 'The tableau, the stock, the waste and the foundations.',
    tableau: {
      prompt:
        'This is the tableau: 28 cards, in 7 columns of 1 to 7 cards. Drag {{six, the}} onto {{seven, the}}.',
      success:
        'At first, only one card of each column shows. A face-down card turns up as soon as it is uncovered.',
    },
    stock: {
      prompt: 'The other 24 cards make up the stock. Tap it to draw one.',
      success: 'The card that you draw lands face up on the waste. You can play it from there.',
    },
    home: {
      prompt: 'These are the 4 foundations, one for each suit. Move {{ace, the}} up to its own.',
      success: 'One done! The aim of the game: get all 52 cards onto the foundations.',
    },
  },
  foundations: {
    title: 'The foundations',
    summary: 'One pile for each suit, from Ace to King.',
    order: {
      prompt: 'A foundation always starts with an Ace. Tap {{ace, the}} to send it up.',
      then: 'It carries on in order. Send up {{two, the}}.',
      last: '{{three, subject}} has just turned up. It goes next!',
      success: 'Ace, 2, 3… and so on up to 10, then Jack, Queen and King.',
    },
    suit: {
      prompt: 'Two red 3s, but only one can go up on {{two, the}}. Try them.',
      success: 'Hearts on hearts: a foundation keeps to one suit, from Ace to King.',
      refused:
        'Refused: {{wrong, the}} is waiting for the Ace and 2 of its own suit. Send up {{right, the}}.',
    },
  },
  alternate: {
    title: 'Red on black',
    summary: 'Columns go down one rank at a time, in alternating colours.',
    colour: {
      prompt:
        'In a column, colours alternate. Put {{black, the}} on {{eight, the}}, or try {{red, the}} and see.',
      success: 'A black 7 on a red 8 is allowed. Red on red or black on black never is.',
      refused: 'Refused: a red 7 cannot go on a red 8. Take {{black, the}}.',
    },
    rank: {
      prompt: 'A column goes down rank by rank: King, Queen, Jack, 10… Which card goes on {{king, the}}?',
      success: 'One rank lower, and the other colour: that is the whole rule of the columns.',
      refused: 'Refused: {{ten, the}} has the right colour, but the wrong rank. A King takes a Queen.',
    },
  },
  runs: {
    title: 'Runs',
    summary: 'Cards in sequence move together, in one go.',
    whole: {
      prompt: 'These three cards form a run. Pick it up by {{nine, the}} and put it on {{ten, the}}.',
      success: 'The whole run came along, and a face-down card turned up.',
    },
    part: {
      prompt: 'You can also pick up a run from the middle. Put {{four, the}} on {{five, the}}.',
      success: 'Any face-up card of a column can move, along with the cards that lie on it.',
    },
  },
  kings: {
    title: 'Room for a King',
    summary: 'Only a King, with or without its run, can fill an empty column.',
    alone: {
      prompt: 'An empty column is for Kings only. Put {{king, the}} there, or try {{queen, the}} and see.',
      success: 'The King moves in, and the card that it covered turns up. No other card may do that.',
      refused: 'Refused: not even a Queen can fill an empty column. Take {{king, the}}.',
    },
    run: {
      prompt:
        '{{king, subject}} needs a place. Empty the first column: put {{seven, the}} on {{eight, the}}.',
      then: 'The column is free. Move {{king, the}} there, with its whole run.',
      success: 'Alone or with its run, a King can always take an empty column.',
    },
  },
  stock: {
    title: 'The stock',
    summary: 'One card at a time, and as many passes as you like.',
    draw: {
      prompt: 'Nothing to move on the tableau? Tap the stock: it gives one card at a time.',
      then: '{{three, subject}} fits nowhere. Draw again.',
      last: '{{seven, subject}} has a place, on {{eight, the}}. Over to you!',
      success: 'A card from the waste can go to a column or to a foundation.',
    },
    top: {
      prompt:
        'Only the top card of the waste can be played. An Ace is waiting under {{three, the}}: free it.',
      then: '{{ace, subject}} is now on top. Send it up.',
      success: 'Each card played from the waste frees the one beneath it.',
      refused: 'Refused: {{ace, the}} is not on top. First put {{three, the}} on {{four, the}}.',
    },
    recycle: {
      prompt: 'The stock is empty. Tap its place to recycle the waste.',
      then: 'The cards come back in the same order. Draw one.',
      last: 'Here is {{ace, the}} again, missed on the first pass. Send it up.',
      success: 'You can recycle the waste without limit: a card that you pass will come back.',
    },
  },
  worryBack: {
    title: 'Taking a card back',
    summary: 'A card can leave its foundation and return to the tableau.',
    down: {
      prompt:
        '{{three, subject}} needs a red 4. Bring {{four, the}} down from its foundation, onto {{five, the}}.',
      then: 'Now put {{three, the}} on {{four, the}}.',
      success:
        'One face-down card fewer! The top card of a foundation can come back down, if a column will take it.',
    },
  },
  ending: {
    title: 'How a game ends',
    summary: 'Blocked when nothing moves it on, won with all 52 cards up.',
    block: {
      prompt: 'Not every game can be won. Send up {{queen, the}}: it is the last useful move.',
      success:
        'Blocked: the black Queens have nowhere to go. When no move can make progress, the game tells you.',
    },
    win: {
      prompt: 'This game is almost won. Send up the last three cards!',
      then: 'Only the two Kings are left.',
      last: 'And the last one!',
      success: 'You win: all 52 cards are on the foundations. You know all the rules!',
    },
  },
};
