# Fixed words, which need no labeller. In a list, each phrase is a regular expression, matched as whole
# words in any case, and a space is optional, because OCR drops spaces. An entry that is not a list is one expression,
# used as written.

# Only lines that hold this, once in lower case and without spaces, are searched for the labels from `opening` to `arrears`.
label_keyword: 'total[dcriwo]|(?:money|paid|payments)(?:in|out)|bal|forward|[bc]/[fd]|debt|credit(?:li|acc)|min(?:imum|\.|pay)|arrears|due|overdrawn|youowe|avail'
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
forward: ['(?<![^\t\n])forward(?=\t)']
carried_forward: ['(?:balance )?(?:carried forward|c/fw?d?|c/d)(?: to next statement)?']
balance:
  - '(?:(?:personal|business|joint|current|savings|checking) )?(?:account )?balance(?: now)?(?: (?:outstanding|owing|owed|held|in (?:this )?pot|(?:of|on|in) your [-a-z\x20]{0,30}(?:account|savings|isa|shares)))?'
  - '(?:present|last night''?s|today''?s|ledger|cleared|pot|outstanding|card|bank|total) balance'
  - 'overdrawn (?:balance|by)'
  - 'your balance$'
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
total: '(?i)\W*(?:sub-? ?|grand |page )?totals?\W*(?:$|(?:deposit|withdraw|credit|debit|fee|for\b|of\b|this|money|paid|amount|check|cheque|payment|purchase|interest|other|atm|electronic|service|new|trans|card|in\b|out|spend|charge|bal|subtr|add|at end))'

month_or_day: &calendar
  - '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t?ember|ober|t)?'
  - '(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?'
# Words that may stand before a label, or between it and its figure, without changing what it means.
before_label: [*calendar, your|the|total|this|equals|my|you are|st|nd|rd|th|summary|overview]
after_label: [*calendar, 'on|as|of|at|is|was|dated|the|st|nd|rd|th|blank|gbp|usd|eur|today|now|[sl]', as of, as at]
# Even in running text, an opening or closing balance or a total debt that follows one of these is the statement's own.
whose: '(?i)(?<!if )\byour $|^(?:checking|savings|account|statement) $'

period: [period, cycle]
period_start:
  - '(?:statement |period |statement period )(?:start(?:ing|s)?|begin(?:ning|s)?|from)(?: date)?'
  - '(?:start|opening|beginning|from) date'
  - '(?<![^\t\n])from(?=:|\t|\n)'
period_end:
  - '(?:statement |period |statement period |month )(?:end(?:ing|ed|s)?|to|thru|through)(?: date)?'
  - '(?<!next )(?<!next statement )(?<!/)(?:end|closing|ending|to|through) date'
  - '(?<![^\t\n])(?:to|through)(?=:|\t|\n)'
issued: ['(?<!next )(?<!last )(?<!previous )statement date', this statement, date of statement]
# Before a range of dates that is not the statement's.
another_period: '(?i)(?:fee|interest|promo\w*|offer|rate|tax year|valid|bonus|earned|rewards?|charges?|effective|closed)\b[^\t.]*\t?$'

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

# Only lines that hold this, once in lower case and without spaces, are searched for the headings of columns.
heading_keyword: 'date|descr|detail|particul|transaction|narrati|amount\tbalance'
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
card_interest: '(?i)interest ?charged? ?on'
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
savings: &savings ['savings?', saver, isa, money market, pot statement, premium bonds, 'regular shares?']
saved: ['savings?', saver, isa, 'pots?', 'spaces?', vault]
current: &current [current account, checking, chequing, share draft]
account_kind: [*savings, *current]
labelled_number: '(?i)(?P<label>(?:account|acct\.?|a/c) ?(?:number|no\.?|#)|checking|savings)[ \t:#-]*(?P<number>[0-9X*][-0-9X* ]{3,24}[0-9])'
# In a line of a list of accounts, these show that it names something else.
not_an_account: '(?i)\b(?:total|transfers?|from|to|fees?|interest|minimum|your|you|a|an|of|in|deposits?|withdrawals?|limit|rate)\b'

# Headings that only downloads have.
export_date: ['date\W*time(?: utc)?', '(?:created|finished|completed|settled|posted) (?:on|at)']
export_details: ['notes?', from, to, sender, recipient, payer, 'name of [a-z/ ]+']
export_fee: ['(?:total |transaction )?fees?(?: amount)?', 'amount \(fees?\)']
export_other: ['amount \((?:tip|tax)\)', '(?:asset|exchange (?:to|from)) amount', balance impact]
account_number: ['(?:account|acct|a/c|card)(?: (?:number|no\.?|#))?', iban]
account_key: ['(?:account|acct|a/c)(?: (?:number|no\.?|#|name))?', iban, product, wallet, pocket]
currency: ['(?:account |amount |transaction )?(?:currency|ccy)(?: code)?']
state: ['(?:transaction |payment )?(?:state|status)']
impact: [balance impact]
direction: [direction, balance impact, '(?:in\W*out|cr\W*dr|dr\W*cr|debit\W*credit|credit\W*debit)(?: indicator)?']
refusal: ['(?:decline|failure|rejection|cancell?ation) (?:reason|code)', '(?:is )?(?:declined|pending)']
funding: [funding source, funded by]
own_funds: [balance, your cash]
# A heading that only a payment app has.
wallet: ['(?:name of )?sender\W*(?:receiver|recipient)']
gross: ['gross(?: amount)?']
net: ['net(?: amount)?']
includes_fee: [total, net]
source: [source]
target: [target]
identifier: '(?i)\b(?:id|number|no|code|account|card|category|time)\b|#'

# What the cells of a download say.
way_in: [credit, 'cr?', in, deposit, dslip, 'incom(?:e|ing)', inbound, crdt, received, '(?:money|paid) in']
way_out: [debit, 'dr?', db, out, withdrawal, check, expense, outgoing, outbound, dbit, sent, '(?:money|paid) out']
booked:
  - 'completed?|settled|posted|cleared|booked|issued|paid|sent|received|deposited|charged|succe[a-z]+|processed'
  - '(?:un)?reconciled|done|ok|executed|approved|finished|captured|confirmed'
not_booked:
  - 'pending|processing|scheduled|upcoming|unclaimed|uncleared|held|on hold|authori[sz]ed|in progress|waiting|awaiting'
  - 'reverted|declined|denied|rejected|refused|failed|cancell?ed|expired|void(?:ed)?|deleted|removed|replaced|memo'
  - 'incomplete|unsuccessful|not completed?'
undone: [reversed|returned|refunded|bounced]
only_reserves: '(?i)(?:general |card |void of )?(?:pre-?)?authori[sz]ation(?: hold)?'
not_refused: '(?i)\W*|false|no?|0|n/a|null|none'
empty: '(?i)\W*|n/?a|null|none|nan'
balance_row: '(?i)\bbal(?:ance)?\b|forward|\b[bc]/f|opening|closing|\brate\b'

# How often money recurs. Where two begin together, the earlier here counts. In `monthly`, "pm" is no time of day.
ten_times_a_year:
  - 'x 10 instalments'
  - '(?:(?:monthly|(?:a|per|each|every) month),? \(?(?:for )?)?(?:10|ten) (?:monthly )?(?:instalments|payments|months|times) (?:(?:a|per|each|of the|in the) year|(?:out of|of|in) 12)'
four_weekly:
  - '(?:4|four)-? weekly'
  - '(?:every|per|each|/) (?:4|four) (?:weeks|wks)'
  - '(?:4|four) weeks(?= (?:end|to\b))'
  - 'lunar(?: monthly)?'
  - 'every (?:fourth|4th) (?:week|[a-z]{3,6}day)'
fortnightly:
  - '(?:bi|2|two)-? weekly'
  - '(?:2|two) weeks(?= (?:end|to\b))'
  - '(?:a )?fortnight(?:ly)?'
  - '(?:every|per|each) (?:(?:2|two) (?:weeks|wks)|other (?:week|[a-z]{3,6}day)|fortnight)'
semi_monthly:
  - 'semi-? monthly'
  - 'twice (?:a |per |each )?month(?:ly)?'
weekly:
  - 'weekly'
  - 'wkly'
  - '(?<!days\s)(?<!hours\s)(?<!times\s)(?:a|per|each|every|/|for(?: the| one| 1)?) (?:week|wk)'
  - 'p[./]?w'
  - 'every (?:mon|thurs|fri)day'
monthly:
  - '(?<!bi-)(?<!6\s)(?<!six\s)monthly'
  - 'mthly'
  - '(?<!days\s)(?<!hours\s)(?<!times\s)(?:a|per|each|every|/|for(?: the| one| 1)?) (?:calendar )?(?:month|mth|mo)'
  - 'this (?:month|assessment period)'
  - '(?<!:[0-9]{2})(?<!:[0-9]{2}\s)p[./]?c?\.?m'
quarterly:
  - 'quarterly'
  - '(?<!days\s)(?<!hours\s)(?<!times\s)(?:a|per|each|every|/|for(?: the| one| 1)?) (?:quarter|qtr|(?:3|three) months)'
yearly:
  - 'yearly'
  - 'annual(?:ly)?(?! leave)'
  - '(?<!days\s)(?<!hours\s)(?<!times\s)(?:a|per|each|every|/|for(?: the| one| 1)?) (?:year|annum|yr)'
  - 'p[./]?a'

# What a page, in lower case, shows of where it belongs in a file of several papers.
salutation: '(?m)(?:^|\t)dear ?[a-z]'
sign_off: 'yours ?(?:sincerely|faithfully|truly)|sincerely,|kind regards'
continued: '\(cont(?:inued|''?d|\.)?\)|continued|continuation|brought forward'
turn_over: 'continued? (?:overleaf|on)|see (?:over|reverse|next page)|turn over|\bp\.?t\.?o\b'
a_notice: '\b(?:notice|demand|reminder|summons|judge?ment|claim form)\b(?!.*[.:])'
small_print:
  - terms (?:and|&) conditions|(?:important|useful|further|general|additional) information|(?:how|ways) to pay
  - ombudsman|compensation scheme|complaints?|explanatory notes|your rights|data protection|privacy notice
  - frequently asked|summary box|in case of errors|information sheet|(?:fees|rates) and charges
  - payment (?:slips?|methods)|about your (?:bill|account|statement|tariff)s?|your (?:charges|bill) in detail
  - billing rights|direct debit guarantee|balanc(?:e|ing) your (?:account|checkbook)|reconcil[a-z]*

# Words that no firm has in its name.
a_title:
  - statement|notice|invoice|bill|pay (?:slip|stub)|reminder|report|summary|form|receipt|demand|warning|budget
  - judge?ment|summons|letter|mail|inbox|urgent|important|overdue|confidential|copy|your?|hi|hello|dear|[0-9]{4}
# Words that address a letter to whoever deals with a dead person's affairs.
an_estate: ['(?:personal representatives?|executors?|executrix|administrators?|estate) of the late', personal representatives? of]
# Words that tell of what might be, and not of what is.
supposed: '(?i)^(?:once|if|when|had|should|provided|as soon as)\b|\b(?:would|possible|not (?:yet|been|written|paid|cleared))\b'
# Words that show which country a paper is from.
british:
  - (?-i:PAYE|HMRC|DWP|NHS|BACS|NI|NIC|GBP)|plc|(?:co|gov|org)\.uk
  - nat(?:ional)?\.? insurance|sort code|council tax|tax code|standing orders?
american:
  - (?-i:FICA|OASDI|FITW|FDIC|SSN|ACH|USD)|401\(?k
  - medicare|medicaid|federal (?:income|tax|with)[a-z]*|routing n[a-z]*|checking
