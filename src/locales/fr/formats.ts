export const formats = {
  unknownFormat:
    'Format non reconnu : « {{text}} ». Réussite lit sa propre notation (52 cartes, ou F=… T=… S=… W=…), les liens de Green Felt, le JSON de Solvitaire et de lonelybot, le plateau de PySol, et les trois formats de Klondike-Solver : plateau, ligne de commande, 156 chiffres.',
  severalGames: 'Ce texte décrit plusieurs donnes ou positions. Gardez-en une seule.',
  movesAfter: 'Il faut ici la position seule, sans les coups qui la suivent.',
  foundationPile: 'Fondations : il manque des cartes sous {{card}}.',
  greenFeltGame: 'Ce lien de Green Felt mène à « {{text}} ». Réussite ne lit que klondike et klondike3.',
  greenFeltNumber: 'Ce lien de Green Felt ne donne pas le numéro de la donne : il lui manque « ?game=… ».',
  jsonDamaged: 'Ce JSON est coupé ou abîmé. Copiez-le en entier, de { à }.',
  jsonPile: 'Dans ce JSON, « {{name}} » doit contenir des listes de cartes, comme ["7H","10S"].',
  jsonFaceDown:
    'Colonne {{column}} : impossible de savoir quelles cartes sont cachées. Écrivez leur enseigne en minuscule (7h), et celle de la suite visible en majuscule (7H).',
  boardLine: 'Il manque la ligne « {{line}}: » du plateau de Klondike-Solver.',
  boardOrder:
    'Ligne « {{line}}: » inattendue : celles du plateau de Klondike-Solver vont de 0 à 12, dans l’ordre.',
  boardTurned:
    'Ligne « {{line}}: » : les cartes cachées d’une colonne viennent en dernier, chacune écrite comme -7H.',
  unseenFaceUp:
    '« ?? » ne remplace qu’une carte cachée : écrivez les cartes visibles et celles de la défausse.',
  unseenCount:
    'Le compte n’y est pas : {{count}} fois « ?? », alors qu’il en faut {{missing}} pour faire 52 cartes.',
  unseenStock:
    'Le conseil dépend de l’ordre de la pioche : faites-en le tour une fois, et écrivez ses cartes à la place de « ?? ».',
  unseenShown:
    'Le coup {{index}} ({{move}}) découvre une carte notée « ?? ». Donnez plutôt la position qui suit, avec cette carte.',
  advice: {
    thinking: 'Je regarde votre position…',
    odds: 'Vos chances en suivant les indices : {{odds}}.',
    moves: 'En notation : {{moves}}.',
    blocked: 'Cette partie est bloquée : aucun coup ne la fait avancer.',
    play: 'La jouer ici',
    playDetail: 'Les cartes notées « ?? » seront tirées au hasard.',
  },
};
