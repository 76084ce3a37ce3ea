export const lessons = {
  chapters: {
    rules: 'Les règles',
    tips: 'Astuces et erreurs à éviter',
    habits: 'Les habitudes qui font gagner',
  },
  runner: {
    offPoint: 'Ce coup est permis, mais l’exercice en attend un autre. Suivez la flèche.',
    drawnPast: 'Inutile de piocher encore : vous pouvez jouer {{card, the}}.',
    keepGoing: 'Rien n’est perdu. Cherchez maintenant à retourner une carte cachée.',
    alsoWorks: 'Cela marche aussi : une carte est retournée, et la partie reste gagnable.',
    watch: 'Ce coup perd la partie. Regardez ce qu’il reste à jouer…',
    lost: 'Après ce coup, la partie ne peut plus être gagnée. Essayez autre chose.',
    stuck: 'La partie se bloque : {{card, the}} n’a plus où aller. Essayez autre chose.',
  },
  mistake: {
    prompt: 'Ici, votre partie était encore gagnable. Faites-la avancer sans la perdre.',
    success: 'Bien vu ! Cette fois, la partie avance et reste gagnable.',
    again: 'C’est le coup qui vous avait coûté la partie. Cherchez-en un autre.',
  },
  board: {
    title: 'Le plateau',
    summary: 'Le tableau, la pioche, la défausse et les fondations.',
    tableau: {
      prompt:
        'Voici le tableau : 28 cartes, en 7 colonnes de 1 à 7 cartes. Glissez {{six, the}} sur {{seven, the}}.',
      success:
        'Au départ, une seule carte par colonne est visible. Une carte cachée se retourne dès qu’elle est libre.',
    },
    stock: {
      prompt: 'Les 24 autres cartes forment la pioche. Touchez-la pour en tirer une.',
      success: 'La carte tirée arrive sur la défausse, face visible. Vous pouvez la jouer.',
    },
    home: {
      prompt:
        'Voici les 4 fondations, une par enseigne : trèfle, carreau, cœur, pique. Montez-y {{ace, the}}.',
      success: 'Et d’une ! Le but du jeu : monter les 52 cartes aux fondations.',
    },
  },
  foundations: {
    title: 'Les fondations',
    summary: 'Une pile par enseigne, de l’As au Roi.',
    order: {
      prompt: 'Une fondation commence toujours par un As. Touchez {{ace, the}} pour le monter.',
      then: 'Elle se poursuit dans l’ordre. Montez {{two, the}}.',
      last: '{{three, subject}} vient de se retourner. À son tour !',
      success: 'As, 2, 3… et ainsi de suite jusqu’au 10, puis Valet, Dame et Roi.',
    },
    suit: {
      prompt: 'Deux 3 rouges, mais un seul peut monter sur {{two, the}}. Essayez-les.',
      success: 'Cœur sur cœur : une fondation garde la même enseigne, de l’As au Roi.',
      refused: 'Refusé : {{wrong, the}} attend l’As et le 2 de son enseigne. Montez {{right, the}}.',
    },
  },
  alternate: {
    title: 'Rouge sur noir',
    summary: 'Les colonnes descendent d’un rang, en alternant les couleurs.',
    colour: {
      prompt:
        'Dans une colonne, les couleurs alternent. Posez {{black, the}} sur {{eight, the}}, ou essayez {{red, the}}, pour voir.',
      success: 'Un 7 noir sur un 8 rouge : c’est permis. Rouge sur rouge ou noir sur noir, jamais.',
      refused: 'Refusé : un 7 rouge ne va pas sur un 8 rouge. Prenez {{black, the}}.',
    },
    rank: {
      prompt: 'Une colonne descend rang par rang : Roi, Dame, Valet, 10… Quelle carte va sur {{king, the}} ?',
      success: 'Un rang de moins, et l’autre couleur : c’est toute la règle des colonnes.',
      refused:
        'Refusé : {{ten, the}} a la bonne couleur, mais pas le bon rang. Sur un Roi, il faut une Dame.',
    },
  },
  runs: {
    title: 'Les suites',
    summary: 'Des cartes qui se suivent se déplacent d’un seul geste.',
    whole: {
      prompt: 'Ces trois cartes forment une suite. Prenez-la par {{nine, the}} et posez-la sur {{ten, the}}.',
      success: 'Toute la suite a suivi, et une carte cachée s’est retournée.',
    },
    part: {
      prompt: 'Une suite se prend aussi par le milieu. Posez {{four, the}} sur {{five, the}}.',
      success: 'Toute carte visible d’une colonne peut bouger, avec celles qui la recouvrent.',
    },
  },
  kings: {
    title: 'Place au Roi',
    summary: 'Seul un Roi, avec ou sans sa suite, occupe une colonne vide.',
    alone: {
      prompt:
        'Une colonne vide est réservée aux Rois. Posez-y {{king, the}}, ou essayez {{queen, the}}, pour voir.',
      success: 'Le Roi s’installe, et la carte qu’il couvrait se retourne. Aucune autre carte n’a ce droit.',
      refused: 'Refusé : même une Dame ne peut pas occuper une colonne vide. Prenez {{king, the}}.',
    },
    run: {
      prompt:
        '{{king, subject}} attend une place. Videz la première colonne : posez {{seven, the}} sur {{eight, the}}.',
      then: 'La place est libre. Installez-y {{king, the}}, avec toute sa suite.',
      success: 'Seul ou avec sa suite, un Roi peut toujours prendre une colonne vide.',
    },
  },
  stock: {
    title: 'La pioche',
    summary: 'Une carte à la fois, et autant de passages que vous voulez.',
    draw: {
      prompt: 'Rien ne bouge au tableau ? Touchez la pioche : elle donne une carte à la fois.',
      then: '{{three, subject}} ne va nulle part. Piochez encore.',
      last: '{{seven, subject}} a sa place, sur {{eight, the}}. À vous !',
      success: 'Une carte de la défausse se joue sur une colonne ou sur une fondation.',
    },
    top: {
      prompt:
        'Seule la carte du dessus de la défausse se joue. Un As attend sous {{three, the}} : libérez-le.',
      then: '{{ace, subject}} est maintenant sur le dessus. Montez-le.',
      success: 'Chaque carte jouée de la défausse libère celle du dessous.',
      refused:
        'Refusé : {{ace, the}} n’est pas sur le dessus. Posez d’abord {{three, the}} sur {{four, the}}.',
    },
    recycle: {
      prompt: 'La pioche est vide. Touchez son emplacement pour recycler la défausse.',
      then: 'Les cartes reviennent dans le même ordre. Piochez.',
      last: 'Revoici {{ace, the}}, oublié au premier passage. Montez-le.',
      success: 'Vous pouvez recycler la défausse sans limite : une carte passée reviendra.',
    },
  },
  worryBack: {
    title: 'Redescendre une carte',
    summary: 'Une carte peut quitter sa fondation pour revenir au tableau.',
    down: {
      prompt:
        '{{three, subject}} cherche un 4 rouge. Redescendez {{four, the}} de sa fondation, sur {{five, the}}.',
      then: 'Posez maintenant {{three, the}} sur {{four, the}}.',
      success:
        'Une carte cachée de moins ! La carte du dessus d’une fondation peut redescendre, si une colonne l’accepte.',
    },
  },
  ending: {
    title: 'La fin de la partie',
    summary: 'Bloquée quand plus rien n’avance, gagnée avec 52 cartes montées.',
    block: {
      prompt: 'Toutes les parties ne se gagnent pas. Montez {{queen, the}} : c’est le dernier coup utile.',
      success:
        'Blocage : les Dames noires n’ont nulle part où aller. Quand plus rien ne peut avancer, le jeu vous le signale.',
    },
    win: {
      prompt: 'Cette partie-ci est presque gagnée. Montez les trois dernières cartes !',
      then: 'Plus que les deux Rois.',
      last: 'Et le dernier !',
      success: 'Gagné : les 52 cartes sont aux fondations. Vous connaissez toutes les règles !',
    },
  },
};
