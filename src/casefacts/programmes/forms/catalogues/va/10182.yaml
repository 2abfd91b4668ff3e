title: Board Appeal (Notice of Disagreement)
accepts:
  board_appeal: An appeal to the Board
main: true
