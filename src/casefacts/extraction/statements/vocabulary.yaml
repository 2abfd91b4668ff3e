# The words that statements use. Each phrase is a regular expression, matched as whole words in any case.
# A space in a phrase is optional, because OCR drops spaces.
# Only lines that hold one of LABEL_KEYWORD in vocabulary.py are searched for the labels from `opening` to `arrears`.

opening:
  - '(?:opening|beginning|start(?:ing)?|previous|prior|initial|old|beg\.?|prev\.?) (?:(?:account|statement|ledger|book|cleared|share|cash) )?bal(?:ance|\.)?'
  - 'last (?:statement|month''?s?) (?:(?:account|statement|ledger|book|cleared|share|cash) )?bal(?:ance|\.)?'
  - 'previous (?:closing|ending|month''?s?) (?:(?:account|statement|ledger|book|cleared|share|cash) )?bal(?:ance|\.)?'
  - 'balance (?:brought forward |forward )?(?:from |on |as of |at )?(?:your |the )?(?:previous|last|prior) statement'
  - 'balance from statement [0-9]*(?: dated)?'
  - 'balance at (?:the )?(?:start|beginning)(?: of)?(?: the| this)?(?: statement)?(?: period| month)?'
closing:
  - '(?:closing|ending|end|new|final|end of (?:period|month)|month end) (?:(?:account|statement|ledger|book|cleared|share|cash) )?bal(?:ance|\.)?(?: total)?'
  - 'statement (?:closing )?balance'
  - 'balance (?:as of |at |on )?this statement'
  - 'balance at (?:the )?(?:end|close)(?: of)?(?: the| this)?(?: statement)?(?: business| period| month)?'
brought_forward:
  - '(?:balance )?(?:brought forward|b/fw?d?|b/d)(?: balance)?'
  - 'balance (?:forward|fwd)'
  - '(?<=\t)forward(?=\t)'
carried_forward: ['(?:balance )?(?:carried forward|c/fw?d?|c/d)(?: to next statement)?']
balance:
  - '(?:(?:personal|business|joint|current|savings|checking) )?(?:account )?balance(?: (?:outstanding|owing|owed|in (?:this )?pot|(?:of|on|in) your [-a-z\x20]{0,30}account))?'
  - '(?:present|last night''?s|today''?s|ledger|cleared|pot|outstanding|card|bank|total) balance'
  - 'overdrawn (?:balance|by)'
  - '(?:total )?(?:amount )?you owe'
available: ['available (?:balance|funds|to spend)']
total_in: ['(?:total )?(?:money|paid|payments) in', 'total (?:deposits|credits|receipts|incomings?)']
total_out: ['(?:total )?(?:money|paid|payments) out', 'total (?:withdrawals|debits|outgoings?)']
total_debt: ['total (?:outstanding |unsecured )?debts?(?: outstanding)?']
credit_limit: ['(?:total |current |revolving )?credit (?:limit|(?:access )?line)']
minimum_payment: ['(?:total )?min(?:imum|\.)? (?:monthly )?(?:(?:re)?payment|amount)(?: due)?', minimum due]
arrears:
  - '(?:total |amount in |account )?arrears(?: amount)?'
  - '(?:amount )?(?:past due|overdue)(?: amount| payments?)?'
overdrawn: [overdrawn, in debit]
in_credit: [in credit]
rewards: ['rewards?', cash back, points, miles, avios]

money_in: &in
  - '(?:money|paid|payments?|amounts?|cash|funds|transfers?) in'
  - 'deposit(?:s|ed)?'
  - 'credit(?:s|ed)?'
  - 'additions?'
  - added
  - 'receipts?'
  - received
  - 'incoming?s?'
  - income
  - 'inflows?'
  - 'refunds?'
  - 'lodgements?'
  - 'payments?,? (?:and |& |/ )?(?:other )?credits?'
money_out: &out
  - '(?:money|paid|payments?|amounts?|cash|funds|transfers?) out'
  - 'withdraw(?:a?ls?|n)'
  - 'debit(?:s|ed)?'
  - 'subtract(?:ions?|ed)'
  - 'deductions?'
  - 'outgoings?'
  - 'outflows?'
  - spent
  - spending
  - 'expenses?'
  - 'purchases?'
  - 'charges?'

column_date:
  - '(?:(?:trans?(?:action)?\.?|post(?:ing|ed)?|value|effective|booking|started|completed|process(?:ed)?) )?date(?: (?:posted|paid|credited|cleared|of transaction))?'
  - 'post(?:ed)?'
  - created
  - timestamp
  - day
column_details:
  - '(?:(?:payment|trans(?:action)?|pmnt) )?(?:descriptions?|details?|type|narrative|narration|particulars)'
  - '(?:your )?transactions?'
  - activity
  - merchant
  - payee
  - memo
  - name
  - counter party
  - 'ref(?:erence)?'
  - item
  - remarks
  - '(?:check|cheque|serial|chq)(?: (?:no|number|#|or slip))?'
column_balance: ['(?:(?:running|ending|closing|daily|end of day|account|ledger|new) )*bal(?:ance)?']
column_other: ['(?:foreign|local|original)(?: spend| amount| currency)*', '(?:exchange )?rate', cash back]
column_fee: ['fees?']
column_in: [*in, in, cr, invested]
column_out: [*out, out, dr, checks, cheques, 'payments?']
column_amount: ['(?:transaction )?(?:amounts?|value)', amt, sum, net, total]

heading_filler:
  - and|or|of|other|no|number|category|gbp|usd|eur|s|ending|daily|end|trans|tran|sale|card|code|money|paid|location|by|us
not_a_table: [due, minimum, limit, opening, beginning, previous, apr, 'expir[a-z]+']
section_in: [*in, '(?:interest|dividends?) (?:paid|earned)']
section_out:
  - *out
  - 'fees?'
  - 'checks?'
  - 'cheques?'
  - interest charged
  - 'cash advances?'
  - '(?:electronic|card|bill|online|other|automatic) payments'
section_plain: ['transactions?', activity, payments, transfers, history, '(?:debit|check) card']
title_filler: [and|other|electronic|atm|miscellaneous|adjustments|service|paid|summary|information]
section_aside:
  - 'daily (?:ending |ledger |account )?balances?'
  - 'balances? (?:summary|by date|activity)'
  - pending
  - reverted
  - declined
  - upcoming
  - scheduled
  - returned unpaid
  - summary of checks
  - 'check images?'
  - 'year[- ]?to[- ]?date'
  - interest charge calculation
  - '(?:checks|deposits) outstanding|outstanding (?:checks|deposits)'
usually_in:
  - 'salary|wages?|payroll|deposit|refund|dwp|bgc|fpi|received|giro|dividend|cashback|reversal'
  - '(?<!direct )credit(?! card)'
  - 'interest(?! charge)'
  - '(?:transfer|payment) from'
card_repayment: ['payment\W* (?:received\W* )?thank you', 'autopay (?:pymt|payment)', payment received]
card_credits: ['payments?', 'credits?', 'refunds?', 'returns?']
card_name: ['(?:debit|credit|check) card']
card:
  - 'min(?:imum|\.)? (?:monthly )?(?:(?:re)?payment|amount due)'
  - 'credit (?:limit|(?:access )?line)'
  - '(?:credit|store) card (?:account )?statement'
  - available credit
  - 'cash (?:advance )?limit'
  - payment due date
card_title: ['(?:credit|store|charge) card (?:account )?(?:statement|summary)', '(?<![^\t\n])credit card(?![^\t\n])']
card_thanks: ['payment\W* (?:received\W* )?thank you']
undated_day: [today, yesterday]
goes_on: [continued, carried forward, overleaf, next page]
card_export: ['card (?:no|number|member|holder)', credit card]
banking:
  - 'overdraft|checking|savings|current account|bank statement|withdraw[a-z]*|deposits|fdic|fscs'
  - '(?:money|paid) in'
borrowing: ['loans?', line of credit, mortgage, heloc]
owing:
  - 'arrears|rent|tenan[a-z]+|you owe|loan|invoice|outstanding|creditor|agreement|patient|bill(?:ing)?|charges|tariff'
  - '(?:amount|balance|payment|total) due|due date|please pay|remit[a-z]*'
savings: ['savings?', saver, isa, money market, pot statement, premium bonds, 'regular shares?']
saved: ['savings?', saver, isa, 'pots?', 'spaces?', vault]
current: [current account, checking, chequing, share draft]
