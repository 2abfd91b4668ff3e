title: Schedule C, Profit or Loss From Business
accepts:
  business_income: Business income
  business_expenses: Business expenses
