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
      prompt: 'This is the tableau: 28 cards in 7 columns. Drag {{six, the}} onto {{seven, the}}.',
      success:
        'At first, each column (of 1 to 7 cards) shows only one. A face-down card turns up as soon as it is uncovered.',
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
  revealFirst: {
    title: 'Turn up cards first',
    summary: 'Always favour the move that reveals a face-down card.',
    queens: {
      prompt: 'Two black Queens, and one place on {{king, the}}. Play the one that covers face-down cards.',
      success: 'Each card revealed gives you more to play. The Queen on the waste can wait.',
      trap: '{{wrong, subject}} took the only place. {{right, subject}} stays on its 4 face-down cards for good.',
    },
    eights: {
      prompt: 'Two black 8s can go on {{nine, the}}. Compare them: what does each one reveal?',
      success: 'Yes: given two moves, choose the one that turns up a card.',
      trap: '{{wrong, subject}} revealed nothing, and {{right, the}} has no red 9 left. The game is blocked.',
    },
    home: {
      prompt: 'Send a card up, or turn one over? You choose.',
      success: 'Well spotted: turning up a card opens more doors than sending one to a foundation.',
      trap: 'Without {{wrong, the}}, {{right, the}} has nowhere to go. It will stay on its 3 face-down cards.',
    },
  },
  emptyForKing: {
    title: 'Empty it for a King',
    summary: 'Only empty a column when a King can use it.',
    noKing: {
      prompt:
        'Moving {{wrong, the}} would empty a column, but no King is waiting. Play the other black Jack.',
      success: 'With no King to fill it, an empty column is no use. A card turned up is!',
      trap: 'Three empty columns, and no King to put there. And {{right, the}} has lost its only place.',
    },
    king: {
      prompt: 'Here, {{king, the}} covers 3 face-down cards. Which Queen frees a column for it?',
      then: 'The column is empty, and its King is ready. Move it in.',
      success: 'That column was worth emptying: a King was waiting for it, and uncovers a card.',
      trap: '{{right, subject}} can no longer leave its column. {{king, subject}} will never get a place.',
    },
    alone: {
      prompt: 'You can empty a column. Is this the time for it?',
      success: 'Right: no King was waiting. Always find the King before you make room for it.',
      trap: 'The emptied column has no King. And {{right, the}} has no red Queen left to go to.',
    },
  },
  lookBeforeDrawing: {
    title: 'Look before you draw',
    summary: 'Before you draw, check the tableau, the waste and the foundations again.',
    run: {
      prompt: 'Itching to draw? Look at the tableau first: the run led by {{right, the}} can move.',
      success: 'A long run is easy to overlook. Always check the card that leads it.',
      trap: '{{wrong, subject}}, fresh from the stock, took the place {{right, of}}. It pays to look first.',
    },
    home: {
      prompt: 'The next card in the stock is {{wrong, the}}. Before you draw it, look at the foundations.',
      success: '{{right, subject}} could go up, and uncovers a card. The stock is not going anywhere.',
      trap: '{{wrong, subject}} covers {{right, the}}, which could have gone up. Nothing can move on now.',
    },
    king: {
      prompt:
        '{{wrong, subject}} is waiting in the stock, and a column is empty. Have you looked everywhere?',
      success: 'Another King was waiting on the tableau, on 3 face-down cards. One look saved the game.',
      trap: '{{wrong, subject}} took the only empty column. {{right, subject}} stays on its 3 face-down cards.',
    },
  },
  dontBury: {
    title: 'Do not bury it',
    summary: 'Do not trap a useful small card under a long run.',
    six: {
      prompt: 'The run led by {{run, the}} fits on {{small, the}}. But that 6 can go up: do not bury it!',
      success: 'Before you put a run on a card, ask yourself whether that card needs to leave.',
      trap: '{{small, subject}} is buried under three cards that can never leave. The clubs stop at 5.',
    },
    nine: {
      prompt: 'The run led by {{run, the}} can move. Look closely at the card that it would cover.',
      success: '{{small, subject}} went up in time, and the card that it hid comes into play.',
      trap: '{{small, subject}} could have gone up. Now it is trapped under the run, with its 3 face-down cards.',
    },
    alone: {
      prompt: 'A run has somewhere to go. Is that a good idea?',
      success: 'Well spotted: a card that needs to leave comes before the run that would cover it.',
      trap: '{{small, subject}} needed to go up. Under that run it will never get out, nor will its 5 face-down cards.',
    },
  },
  dontRushHome: {
    title: 'Do not send everything up',
    summary: 'Keep a card on the tableau while another one still needs it.',
    jack: {
      prompt: '{{host, subject}} can go up, but {{guest, the}} needs it. Put the 10 on the Jack first.',
      success: 'On the tableau, a card gives others a place. Once up, it cannot always come back down.',
      trap: 'No red Queen is free to bring {{host, the}} back down. {{guest, subject}} will never move.',
    },
    nine: {
      prompt: '{{host, subject}} can go up. Does any card still need it?',
      success: 'Before you send up a black 9, look for the red 8s. Only Aces and 2s are always safe to send.',
      trap: '{{host, subject}} went up too soon. {{guest, subject}} has no black 9 left to land on.',
    },
    ladder: {
      prompt:
        '{{guest, subject}} needs a black 7: there is one under {{eight, the}}. Send more up, or bring some down?',
      then: '{{seven, subject}} is within reach again. Carry on.',
      last: 'Now free those face-down cards.',
      success: 'Two cards back down, and the game is alive again. Going up is not always going forward!',
      trap: 'Without {{host, the}}, the spades cannot come back down. {{guest, subject}} will never get its black 7.',
    },
  },
  drawWithPurpose: {
    title: 'Draw with a purpose',
    summary: 'Only take a card from the stock when it unlocks another one.',
    red: {
      prompt: '{{wrong, subject}} fits, but your black Queens need a red King. Draw instead.',
      then: '{{right, subject}} does have a purpose. Give it the empty column.',
      last: 'Now it can take {{queen, the}} and its run.',
      success: 'A card that fits is not always useful. Ask yourself what it unlocks.',
      trap: '{{wrong, subject}} fills the only empty column, for nothing. The black Queens will get no red King.',
    },
    black: {
      prompt: 'The stock will bring back both black Kings. Which King deserves the empty column?',
      success: 'You went looking for the card that {{queen, the}} needed. You can recycle the stock at will.',
      trap: '{{wrong, subject}} is no use to any card. {{queen, subject}} needed a black King in that column.',
    },
    alone: {
      prompt:
        'On the waste, {{wrong, the}} covers {{right, the}}. Only play the card that unlocks another one.',
      success:
        '{{right, subject}} had a purpose: to take {{five, the}}. Recycling was all it took to reach it.',
      trap: '{{wrong, subject}}, played for no purpose, covers {{five, the}}. The clubs can go no higher.',
    },
  },
  deepestColumn: {
    title: 'The deepest column',
    summary: 'Other things being equal, open the column with the most face-down cards.',
    queens: {
      prompt: 'Both black Queens turn up a card. Play the one that covers more face-down cards: 4 against 1.',
      success: 'The more cards a column hides, the likelier it is to hold the one you need.',
      trap: 'The short column went first. {{right, subject}} keeps 4 cards hidden, the other red King among them.',
    },
    tens: {
      prompt: 'Two black 10s, and one place on {{jack, the}}. Count the face-down cards.',
      success: '4 face-down cards against 1: the deepest column comes first.',
      trap: 'Only one card gained. {{right, subject}} has no red Jack left, and stays on its 4 face-down cards.',
    },
    alone: {
      prompt: 'Two moves turn up a card. Which one do you choose?',
      success: 'Yes, the deepest one. It is no guarantee, but it is the best bet.',
      trap: 'The short column was not enough. {{right, subject}} stays on its 6 face-down cards.',
    },
  },
  splitARun: {
    title: 'Split a run',
    summary: 'Move part of a run to free a card that can go up.',
    ten: {
      prompt:
        '{{freed, subject}} could go up, if it were free. Split its run: put {{cut, the}} on the other red 10.',
      then: '{{freed, subject}} is free. Send it up.',
      success: 'Two cards of the same rank and colour can pass a run between them. Keep it in mind!',
      trap: '{{wrong, subject}} took the place that you needed to split the run. {{freed, subject}} will never go up.',
    },
    jack: {
      prompt: 'The hearts foundation is waiting for {{freed, the}}. How can you get it out?',
      then: 'The way is clear.',
      success: 'The run changed Jacks, and a face-down card turned up.',
      trap: '{{wrong, subject}} sits on the other red Jack. {{freed, subject}} stays trapped under its run.',
    },
    alone: {
      prompt: 'Three cards are still hidden under {{freed, the}}. Find a way to send it up.',
      success: 'One run split, two diamonds up: you are seeing moves that others miss.',
      trap: '{{ten, subject}} is covered: it can no longer go up, and nor can {{freed, the}}.',
    },
  },
};
