title: Schedule D, Capital Gains and Losses
accepts:
  short_term_capital_gains: Short-term capital gains or losses
  long_term_capital_gains: Long-term capital gains or losses
