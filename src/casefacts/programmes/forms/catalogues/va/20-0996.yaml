title: Higher-Level Review
accepts:
  higher_level_review: A Higher-Level Review
main: true
