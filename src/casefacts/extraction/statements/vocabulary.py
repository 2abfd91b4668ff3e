"""The words that statements use. A space in a phrase is optional, because OCR drops spaces."""

import re

from casefacts.extraction.labels import wordings

_BALANCE = r"(?:(?:account|statement|ledger|book|cleared|share|cash) )?bal(?:ance|\.)?"

OPENING = wordings(
    rf"(?:opening|beginning|start(?:ing)?|previous|prior|initial|old|beg\.?|prev\.?) {_BALANCE}",
    rf"last (?:statement|month'?s?) {_BALANCE}",
    rf"previous (?:closing|ending|month'?s?) {_BALANCE}",
    r"balance (?:brought forward |forward )?(?:from |on |as of |at )?(?:your |the )?(?:previous|last|prior) statement",
    r"balance from statement [0-9]*(?: dated)?",
    r"balance at (?:the )?(?:start|beginning)(?: of)?(?: the| this)?(?: statement)?(?: period| month)?",
)
CLOSING = wordings(
    rf"(?:closing|ending|end|new|final|end of (?:period|month)|month end) {_BALANCE}(?: total)?",
    r"statement (?:closing )?balance",
    r"balance (?:as of |at |on )?this statement",
    r"balance at (?:the )?(?:end|close)(?: of)?(?: the| this)?(?: statement)?(?: business| period| month)?",
)
BROUGHT_FORWARD = wordings(
    r"(?:balance )?(?:brought forward|b/fw?d?|b/d)(?: balance)?", r"balance (?:forward|fwd)", r"(?<=\t)forward(?=\t)"
)
CARRIED_FORWARD = wordings(r"(?:balance )?(?:carried forward|c/fw?d?|c/d)(?: to next statement)?")
BALANCE = wordings(
    r"(?:(?:personal|business|joint|current|savings|checking) )?(?:account )?balance"
    r"(?: (?:outstanding|owing|owed|in (?:this )?pot|(?:of|on|in) your [-a-z\x20]{0,30}account))?",
    r"(?:present|last night'?s|today'?s|ledger|cleared|pot|outstanding|card|bank|total) balance",
    r"overdrawn (?:balance|by)",
    r"(?:total )?(?:amount )?you owe",
)
AVAILABLE = wordings(r"available (?:balance|funds|to spend)")
TOTAL_IN = wordings(r"(?:total )?(?:money|paid|payments) in", r"total (?:deposits|credits|receipts|incomings?)")
TOTAL_OUT = wordings(r"(?:total )?(?:money|paid|payments) out", r"total (?:withdrawals|debits|outgoings?)")
TOTAL_DEBT = wordings(r"total (?:outstanding |unsecured )?debts?(?: outstanding)?")
CREDIT_LIMIT = wordings(r"(?:total |current |revolving )?credit (?:limit|(?:access )?line)")
MINIMUM_PAYMENT = wordings(r"(?:total )?min(?:imum|\.)? (?:monthly )?(?:(?:re)?payment|amount)(?: due)?", "minimum due")
ARREARS = wordings(
    r"(?:total |amount in |account )?arrears(?: amount)?", r"(?:amount )?(?:past due|overdue)(?: amount| payments?)?"
)
LABEL_KEYWORD = re.compile(
    r"total[dcriwo]|(?:money|paid|payments)(?:in|out)|"
    r"bal|forward|[bc]/[fd]|debt|credit(?:li|acc)|min(?:imum|\.|pay)|arrears|due|overdrawn|youowe|avail"
)
"""In lower case without spaces, and in every label above: only lines that hold it need searching."""
OVERDRAWN = wordings("overdrawn", "in debit")
IN_CREDIT = wordings("in credit")
REWARDS = wordings("rewards?", "cash back", "points", "miles", "avios")

_IN = (
    r"(?:money|paid|payments?|amounts?|cash|funds|transfers?) in",
    r"deposit(?:s|ed)?",
    r"credit(?:s|ed)?",
    "additions?",
    "added",
    "receipts?",
    "received",
    "incoming?s?",
    "income",
    "inflows?",
    "refunds?",
    "lodgements?",
    r"payments?,? (?:and |& |/ )?(?:other )?credits?",
)
_OUT = (
    r"(?:money|paid|payments?|amounts?|cash|funds|transfers?) out",
    r"withdraw(?:a?ls?|n)",
    r"debit(?:s|ed)?",
    "subtract(?:ions?|ed)",
    "deductions?",
    "outgoings?",
    "outflows?",
    "spent",
    "spending",
    "expenses?",
    "purchases?",
    "charges?",
)

COLUMN_HEADINGS = {
    "date": wordings(
        r"(?:(?:trans?(?:action)?\.?|post(?:ing|ed)?|value|effective|booking|started|completed|process(?:ed)?) )?date"
        r"(?: (?:posted|paid|credited|cleared|of transaction))?",
        r"post(?:ed)?",
        "created",
        "timestamp",
        "day",
    ),
    "details": wordings(
        r"(?:(?:payment|trans(?:action)?|pmnt) )?(?:descriptions?|details?|type|narrative|narration|particulars)",
        r"(?:your )?transactions?",
        "activity",
        "merchant",
        "payee",
        "memo",
        "name",
        "counter party",
        r"ref(?:erence)?",
        "item",
        "remarks",
        r"(?:check|cheque|serial|chq)(?: (?:no|number|#|or slip))?",
    ),
    "balance": wordings(r"(?:(?:running|ending|closing|daily|end of day|account|ledger|new) )*bal(?:ance)?"),
    "other": wordings(r"(?:foreign|local|original)(?: spend| amount| currency)*", r"(?:exchange )?rate", "cash back"),
    "fee": wordings("fees?"),
    "in": wordings(*_IN, "in", "cr", "invested"),
    "out": wordings(*_OUT, "out", "dr", "checks", "cheques", "payments?"),
    "amount": wordings(r"(?:transaction )?(?:amounts?|value)", "amt", "sum", "net", "total"),
}
HEADING_FILLER = wordings(
    "and|or|of|other|no|number|category|gbp|usd|eur|s|ending|daily|end|trans|tran|sale|card|code|money|paid|location|by|us"
)
NOT_A_TABLE = wordings("due", "minimum", "limit", "opening", "beginning", "previous", "apr", "expir[a-z]+")

SECTION_IN = wordings(*_IN, r"(?:interest|dividends?) (?:paid|earned)")
SECTION_OUT = wordings(
    *_OUT,
    "fees?",
    "checks?",
    "cheques?",
    "interest charged",
    "cash advances?",
    r"(?:electronic|card|bill|online|other|automatic) payments",
)
SECTION_PLAIN = wordings("transactions?", "activity", "payments", "transfers", "history", "(?:debit|check) card")
TITLE_FILLER = wordings("and|other|electronic|atm|miscellaneous|adjustments|service|paid|summary|information")
SECTION_ASIDE = wordings(
    r"daily (?:ending |ledger |account )?balances?",
    r"balances? (?:summary|by date|activity)",
    "pending",
    "reverted",
    "declined",
    "upcoming",
    "scheduled",
    "returned unpaid",
    r"summary of checks",
    r"check images?",
    r"year[- ]?to[- ]?date",
    r"interest charge calculation",
    r"(?:checks|deposits) outstanding|outstanding (?:checks|deposits)",
)
TOTAL = re.compile(
    r"\W*(?:sub-? ?|grand |page )?totals?\W*(?:$|(?:deposit|withdraw|credit|debit|fee|for\b|of\b|this|money|paid|amount"
    r"|check|cheque|payment|purchase|interest|other|atm|electronic|service|new|trans|card|in\b|out|spend|charge"
    r"|bal|subtr|add|at end))",
    re.IGNORECASE,
)

USUALLY_IN = wordings(
    "salary|wages?|payroll|deposit|refund|dwp|bgc|fpi|received|giro|dividend|cashback|reversal",
    r"(?<!direct )credit(?! card)",
    r"interest(?! charge)",
    r"(?:transfer|payment) from",
)
CARD_REPAYMENT = wordings(r"payment\W* (?:received\W* )?thank you", "autopay (?:pymt|payment)", "payment received")
CARD_CREDITS = wordings("payments?", "credits?", "refunds?", "returns?")
CARD_NAME = wordings("(?:debit|credit|check) card")
CARD = wordings(
    r"min(?:imum|\.)? (?:monthly )?(?:(?:re)?payment|amount due)",
    r"credit (?:limit|(?:access )?line)",
    r"(?:credit|store) card (?:account )?statement",
    r"available credit",
    r"cash (?:advance )?limit",
    r"payment due date",
)
CARD_TITLE = wordings(
    r"(?:credit|store|charge) card (?:account )?(?:statement|summary)", r"(?<![^\t\n])credit card(?![^\t\n])"
)
CARD_THANKS = wordings(r"payment\W* (?:received\W* )?thank you")
UNDATED_DAY = wordings("today", "yesterday")
GOES_ON = wordings("continued", "carried forward", "overleaf", "next page")
CARD_EXPORT = wordings(r"card (?:no|number|member|holder)", "credit card")
BANKING = wordings(
    "overdraft|checking|savings|current account|bank statement|withdraw[a-z]*|deposits|fdic|fscs", "(?:money|paid) in"
)
BORROWING = wordings("loans?", "line of credit", "mortgage", "heloc")
OWING = wordings(
    "arrears|rent|tenan[a-z]+|you owe|loan|invoice|outstanding|creditor|agreement|patient|bill(?:ing)?|charges|tariff",
    "(?:amount|balance|payment|total) due|due date|please pay|remit[a-z]*",
)
SAVINGS = wordings("savings?", "saver", "isa", "money market", "pot statement", "premium bonds", "regular shares?")
CURRENT = wordings("current account", "checking", "chequing", "share draft")

_DAY = r"(?:[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{1,4}|20[0-9]{6}|[0-9]{1,2}[- /]?[a-z]{3}|[a-z]{3,9}\.? [0-9]{1,2}\b)"
_DATED_ROW = rf"(?:[^\t\n]*\t){{0,3}}{_DAY}[^\n]*\t[^\t\n]{{0,12}}[0-9][.,][0-9][^\n]*(?:\n+|\Z)"
