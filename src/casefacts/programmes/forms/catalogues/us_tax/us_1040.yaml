title: Form 1040, U.S. Individual Income Tax Return
always: true
accepts:
  w2_income: Wages
  interest_income: Interest
  dividend_income: Ordinary dividends
  qualified_dividends: Qualified dividends
  state_tax_refund: State tax refund (by way of Schedule 1)
  other_income: Other income (by way of Schedule 1)
  adjustments: Adjustments to income (by way of Schedule 1)
  itemized_deductions: Itemized deductions (by way of Schedule A)
draws_on: [us_schedule_c, us_schedule_d]
