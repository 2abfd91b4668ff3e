# Invented downloads in the shapes that banks give and people save. See uk.yaml for the keys.

- name: signed amounts, newest first, no balance
  file: data.csv
  text: |
    Number,Date,Account,Amount,Subcategory,Memo
    ,28/09/2026,20-11-22 12345678,-12.50,PAYMENT,GROCER          ON 27 SEP
    ,15/09/2026,20-11-22 12345678,500.00,DIRECTDEP,OAKFIELD FOODS
  parts:
    - {closing_balance: null, reference: 20-11-22 12345678, rows: [2026-09-28 -12.50 GROCER ON 27 SEP, 2026-09-15 500.00]}

- name: no headings
  file: data.csv
  text: |
    28/09/2026,GROCER,-12.50
    15/09/2026,OAKFIELD FOODS,"2,000.00"
  parts:
    - {rows: [2026-09-28 -12.50 GROCER, 2026-09-15 2000.00]}

- name: no headings, with the amount before a cheque number
  file: data.csv
  text: |
    "09/28/2026","-500.00","*","101","CHECK # 101"
    "09/15/2026","900.00","*","","OAKFIELD PAYROLL"
  parts:
    - {rows: ["2026-09-28 -500.00 CHECK # 101", 2026-09-15 900.00]}

- name: no headings, with out, in and a balance
  file: data.csv
  text: |
    13 Jun 2026,Brought forward,,,100.00
    14 Jun 2026,Grocer,30.00,,70.00
    15 Jun 2026,J Sample,,5.00,75.00
  parts:
    - {closing_balance: "75.00", rows: [2026-06-14 -30.00, 2026-06-15 5.00]}

- name: no headings, a card with credits and debits in the last two columns
  file: data.csv
  text: |
    10 Feb 26,Grocer,Visa,MR A EXAMPLE,Groceries,,12.50
    12 Feb 26,"Payment, Thank You",n/a,MR A EXAMPLE,n/a,-100.00,
    14 Feb 26,Cafe,Visa,MR A EXAMPLE,Food,,3.00
  parts:
    - {kind: card_statement, rows: [2026-02-10 -12.50, 2026-02-12 100.00, 2026-02-14 -3.00]}

- name: semicolons, decimal commas, title rows and empty rows
  file: data.csv
  text: |
    My account;;;
    Downloaded 01.10.2026;;;

    Date;Description;Amount;Balance
    14.09.2026;Oakfield;1.200,00;1 250,00
    ;;;
    16.09.2026;Grocer;-12,5;1237,50
    Total;;1.187,50;
  parts:
    - {closing_balance: "1237.50", rows: [2026-09-14 1200.00, 2026-09-16 -12.50]}

- name: two accounts in one file
  file: data.csv
  text: |

    Date, Type, Description, Value, Balance, Account Name, Account Number

    14/09/2026,POS,"'GROCER",-10.00,90.00,"'EXAMPLE A","'601122-12345678",
    15/09/2026,BAC,"'OAKFIELD",200.00,290.00,"'EXAMPLE A","'601122-12345678",
    30/09/2026,INT,"'INTEREST",0.40,700.40,"'SAVER","'601122-87654321",
    30/09/2026,DPC,"'TO A/C",-100.00,600.40,"'SAVER","'601122-87654321",
  parts:
    - {closing_balance: "290.00", reference: 601122-12345678, rows: [2026-09-14 -10.00 POS GROCER, 2026-09-15 200.00]}
    - {closing_balance: "600.40", rows: 2}

- name: a footer that looks like a row
  file: data.csv
  text: |
    "Date","Type","Merchant/Description","Debit/Credit","Balance"
    "16/09/2026","Visa","GROCER ****","-£52.00","+£53.00"
    "14/09/2026","Credit","*******","+£5.00","+£105.00"

    "Arranged Overdraft Limit","17/09/2026","+£250.00"
  parts:
    - {closing_balance: "53.00", rows: [2026-09-16 -52.00, 2026-09-14 5.00]}

- name: an amount given again as money out and money in
  file: data.csv
  text: |
    Transaction ID,Date,Time,Type,Name,Emoji,Category,Amount,Currency,Local amount,Local currency,Notes and #tags,Description,Money Out,Money In
    tx_01,14/09/2026,10:00:00,Card payment,Hotel,🏨,Holidays,-50.00,GBP,-58.00,EUR,,HOTEL MARAIS,-50.00,
    tx_02,15/09/2026,09:00:00,Faster payment,Oakfield,,Income,200.00,GBP,200.00,GBP,,WAGES,,200.00
  parts:
    - {closing_balance: null, rows: [2026-09-14 -50.00, 2026-09-15 200.00]}

- name: an opening balance row
  file: data.csv
  text: |
    Date,Counter Party,Reference,Type,Amount (GBP),Balance (GBP),Spending Category,Notes
    ,Opening Balance,,,,100.00,,
    14/09/2026,Grocer,GROCER 22,CONTACTLESS,-10.00,90.00,GROCERIES,
  parts:
    - {opening_balance: "100.00", closing_balance: "90.00", rows: [2026-09-14 -10.00]}

- name: a fee column, pending and reverted rows, and a second product
  file: data.csv
  text: |
    Type,Product,Started Date,Completed Date,Description,Amount,Fee,Currency,State,Balance
    TOPUP,Current,2026-09-01 10:00:00,2026-09-01 10:00:01,Top-up,100.00,0.00,GBP,COMPLETED,100.00
    ATM,Current,2026-09-02 10:00:00,2026-09-03 08:00:00,Cash,-50.00,1.00,GBP,COMPLETED,49.00
    CARD_PAYMENT,Current,2026-09-03 10:00:00,,Taxi,-1.00,0.00,GBP,REVERTED,
    CARD_PAYMENT,Current,2026-09-04 10:00:00,,Cafe,-3.00,0.00,GBP,PENDING,
    TRANSFER,Savings,2026-09-01 10:00:00,2026-09-01 10:00:00,To pocket,5.00,0.00,GBP,COMPLETED,25.00
    TRANSFER,Savings,2026-09-02 10:00:00,2026-09-02 10:00:00,To pocket,5.00,0.00,GBP,COMPLETED,30.00
  parts:
    - {closing_balance: "49.00", rows: [2026-09-01 100.00, 2026-09-03 -50.00, 2026-09-03 -1.00 Fee for ATM Cash]}
    - {closing_balance: "30.00", rows: 2}

- name: one more comma on the rows than on the headings
  file: data.csv
  text: |
    Details,Posting Date,Description,Amount,Type,Balance,Check or Slip #
    DEBIT,09/28/2026,"GROCER",-12.50,DEBIT_CARD, ,,
    DEBIT,09/25/2026,"PHONE CO",-30.00,ACH_DEBIT,570.00,,
    CREDIT,09/15/2026,"OAKFIELD PAYROLL",500.00,ACH_CREDIT,600.00,,
  parts:
    - {closing_balance: "570.00", rows: [2026-09-28 -12.50, 2026-09-25 -30.00, 2026-09-15 500.00]}

- name: a card whose purchases are negative
  file: data.csv
  text: |
    Transaction Date,Post Date,Description,Category,Type,Amount,Memo
    09/20/2026,09/21/2026,GROCER,Groceries,Sale,-40.00,
    09/15/2026,09/15/2026,Payment Thank You-Mobile,,Payment,200.00,
  parts:
    - {kind: card_statement, rows: [2026-09-20 -40.00, 2026-09-15 200.00]}

- name: a card whose purchases are positive
  file: data.csv
  text: |
    Date,Description,Card Member,Account #,Amount
    09/20/2026,GROCER,ALEX EXAMPLE,-61005,40.00
    09/18/2026,CAFE,ALEX EXAMPLE,-61005,4.00
    09/15/2026,AUTOPAY PAYMENT - THANK YOU,ALEX EXAMPLE,-61005,-200.00
  parts:
    - {kind: card_statement, rows: [2026-09-20 -40.00, 2026-09-18 -4.00, 2026-09-15 200.00]}

- name: a summary block above the table
  file: data.csv
  text: |
    Description,,Summary Amt.
    Beginning balance as of 09/01/2026,,"1,000.00"
    Total credits,,"500.00"
    Total debits,,"-30.00"
    Ending balance as of 09/30/2026,,"1,470.00"

    Date,Description,Amount,Running Bal.
    09/01/2026,Beginning balance as of 09/01/2026,,"1,000.00"
    09/15/2026,"OAKFIELD PAYROLL","500.00","1,500.00"
    09/25/2026,"PHONE CO","-30.00","1,470.00"
  parts:
    - {opening_balance: "1000.00", closing_balance: "1470.00", period_start: 2026-09-01, period_end: 2026-09-30, rows: 2}

- name: unsigned amounts with a column for their direction
  file: data.csv
  text: |
    Account Number,Transaction Description,Transaction Date,Transaction Type,Transaction Amount,Balance
    1111,Phone Co,09/25/26,Debit,30,570
    1111,Oakfield,09/15/26,Credit,500,600
  parts:
    - {closing_balance: "570.00", rows: [2026-09-25 -30.00 Phone Co, 2026-09-15 500.00]}

- name: timestamps and headings in lower case
  file: data.csv
  text: |
    id,created,amount,currency,local_amount,local_currency,category,description
    tx_1,2026-09-01T10:00:00Z,-3.5,GBP,-3.5,GBP,eating_out,CAFE
    tx_2,2026-09-02T11:00:00Z,20,GBP,20,GBP,general,J SAMPLE
  parts:
    - {rows: [2026-09-01 -3.50 CAFE, 2026-09-02 20.00]}

- name: interest listed out of its turn
  file: data.csv
  text: |
    Date,Description,Paid out,Paid in,Balance
    28 Jun 2026,Grocer,£10.00,,£90.00
    02 Jul 2026,Cafe,£5.00,,£85.20
    30 Jun 2026,Interest added,,£0.20,£90.20
  parts:
    - {closing_balance: "85.20", rows: 3}

- name: a reversal shown as a minus among unsigned payments
  file: data.csv
  text: |
    Date,Description,Debit,Credit,Balance
    13/09/2026,Grocer,10.00,,90.00
    14/09/2026,Grocer reversal,-10.00,,100.00
    15/09/2026,Cafe,4.00,,96.00
  parts:
    - {closing_balance: "96.00", rows: [2026-09-13 -10.00, 2026-09-14 10.00, 2026-09-15 -4.00]}

- name: only the order of the rows shows that the day comes first
  file: data.csv
  text: |
    Date,Description,Amount
    11/03/2026,Grocer,-10.00
    02/04/2026,Cafe,-4.00
    05/04/2026,Cafe,-4.00
  parts:
    - {rows: [2026-03-11 -10.00, 2026-04-02 -4.00, 2026-04-05 -4.00]}

- name: a card in OFX, whose balance is negative when owed
  file: card.ofx
  text: |
    OFXHEADER:100
    <OFX><CREDITCARDMSGSRSV1><CCSTMTTRNRS><CCSTMTRS><CURDEF>GBP<CCACCTFROM><ACCTID>4929000011112222</CCACCTFROM>
    <BANKTRANLIST><DTSTART>20260901<DTEND>20260930
    <STMTTRN><TRNTYPE>CREDIT<DTPOSTED>20260915<TRNAMT>50.00<NAME>DIRECT DEBIT</STMTTRN>
    </BANKTRANLIST><LEDGERBAL><BALAMT>-812.55<DTASOF>20260930</LEDGERBAL></CCSTMTRS></CCSTMTTRNRS></CREDITCARDMSGSRSV1></OFX>
  parts:
    - {kind: card_statement, balance_owed: "812.55", period_end: 2026-09-30, reference: "4929000011112222", rows: [2026-09-15 50.00]}

- name: an overdrawn account in OFX
  file: bank.ofx
  text: |
    OFXHEADER:100
    <OFX><BANKMSGSRSV1><STMTTRNRS><STMTRS><CURDEF>USD<BANKACCTFROM><ACCTID>12345678<ACCTTYPE>CHECKING</BANKACCTFROM>
    <BANKTRANLIST><DTSTART>20260901<DTEND>20260930
    <STMTTRN><TRNTYPE>CREDIT<DTPOSTED>20260915<TRNAMT>50<NAME>J SAMPLE</STMTTRN>
    </BANKTRANLIST><LEDGERBAL><BALAMT>-12.55<DTASOF>20260930</LEDGERBAL></STMTRS></STMTTRNRS></BANKMSGSRSV1></OFX>
  parts:
    - {kind: bank_statement, closing_balance: "-12.55", rows: [2026-09-15 50.00]}

- name: an empty column that sounds like money in
  file: data.csv
  text: |
    Date,Name,Amount,Currency,Receipt,Money Out,Money In
    14/09/2026,Grocer,-5.00,GBP,,-5.00,
    15/09/2026,Oakfield,200.00,GBP,,,200.00
  parts:
    - {rows: [2026-09-14 -5.00, 2026-09-15 200.00]}

- name: a reason for declining, and a payment of nothing
  file: data.csv
  text: |
    created,amount,currency,description,decline_reason
    2026-09-13T10:00:00Z,-70.00,GBP,SOFAS,CARD_BLOCKED
    2026-09-14T10:00:00Z,0.00,GBP,ACTIVE CARD CHECK,
    2026-09-15T10:00:00Z,-4.00,GBP,CAFE,
  parts:
    - {rows: [2026-09-15 -4.00], left_out: [2, 3]}

- name: what was sent and what arrived, with a direction, a fee and an exchange
  file: data.csv
  text: |
    ID,Status,Direction,Created on,Finished on,Source fee amount,Source fee currency,Source name,Source amount (after fees),Source currency,Target name,Target amount (after fees),Target currency
    T4,REFUNDED,OUT,2026-09-17 10:00:00,2026-09-17 11:00:00,0.00,GBP,Al Example,70.00,GBP,Jo Sample,70.00,GBP
    T3,COMPLETED,NEUTRAL,2026-09-16 10:00:00,2026-09-16 11:00:00,0.20,GBP,Al Example,20.00,GBP,Al Example,100.00,PLN
    T2,COMPLETED,OUT,2026-09-14 10:00:00,2026-09-15 11:00:00,0.75,GBP,Al Example,50.00,GBP,Jo Sample,58.00,EUR
    T1,COMPLETED,IN,2026-09-13 10:00:00,2026-09-13 11:00:00,2.00,EUR,Oakfield,348.00,EUR,Al Example,300.00,GBP
  parts:
    - currency: GBP
      rows: [2026-09-16 -0.20, 2026-09-16 -20.00, 2026-09-15 -0.75, 2026-09-15 -50.00 Jo Sample, 2026-09-13 300.00 Oakfield]
      left_out: [2]
    - {currency: PLN, rows: [2026-09-16 100.00]}

- name: a fee that is already within the amount
  file: data.csv
  text: |
    Date,Amount,Currency,Description,Running Balance,Exchange To Amount,Total fees
    15-09-2026,-50.75,GBP,Sent money to Jo Sample,249.25,58.00,0.75
    13-09-2026,300.00,GBP,Received money from Oakfield,300.00,,0.00
  parts:
    - {closing_balance: "249.25", rows: [2026-09-15 -50.75, 2026-09-13 300.00]}

- name: a fee taken out of what was sent does not come back
  file: data.csv
  text: |
    Date,Transaction Type,Currency,Amount,Fee,Net Amount,Status
    2026-09-13,Received,USD,$50.00,$0,$50.00,COMPLETE
    2026-09-15,Cash out,USD,-$30.00,-$0.53,-$29.47,COMPLETE
  parts:
    - {rows: [2026-09-13 50.00, 2026-09-15 -30.00]}

- name: a pending row that has moved the balance, and a memo that has not
  file: data.csv
  text: |
    Date,Name,Type,Status,Currency,Gross,Fee,Net,Balance,Balance Impact
    13/09/2026,Jo Sample,General Payment,Completed,GBP,40.00,0.00,40.00,40.00,Credit
    14/09/2026,Bookshop,Order,Completed,GBP,-9.00,0.00,-9.00,40.00,Memo
    15/09/2026,,General Withdrawal,Pending,GBP,-30.00,0.00,-30.00,10.00,Debit
  parts:
    - {closing_balance: "10.00", rows: [2026-09-13 40.00, 2026-09-15 -30.00], left_out: [3]}

- name: balances in columns of their own, and a payment funded by a card
  file: data.csv
  text: |
    Account Activity,,,,,,,,,,
    ID,Datetime,Type,Status,Note,To,Amount (total),Amount (fee),Funding Source,Beginning Balance,Ending Balance
    ,,,,,,,,,$5.00,
    1,2026-09-13T10:00:00,Payment,Complete,Yard work,Al Example,+ $60.00,,,,
    2,2026-09-14T10:00:00,Payment,Complete,Tickets,Jo Sample,- $90.00,,Visa *1111,,
    3,2026-09-15T10:00:00,Instant Transfer,Issued,,,- $50.00,- $0.88,,,
    ,,,,,,,,,,$15.00
  parts:
    - {opening_balance: "5.00", closing_balance: "15.00", rows: [2026-09-13 60.00, 2026-09-15 -50.00], left_out: [5]}

- name: statuses of two words, and a fee beside a net amount
  file: data.csv
  text: |
    Transaction ID,Date,Transaction Type,Currency,Amount,Fee,Net Amount,Asset Type,Asset Amount,Status,Notes,Name of sender/receiver,Account
    a,2026-09-13 10:00:00 EDT,Received P2P,USD,$60,$0,$60,,,PAYMENT DEPOSITED,yard,Jo Sample,Your Cash
    b,2026-09-14 10:00:00 EDT,Cash Card Debit,USD,-$12.50,$0,-$12.50,,,CARD DECLINED,GROCER,,Your Cash
    c,2026-09-15 10:00:00 EDT,Cash out,USD,-$40,-$0.70,-$40.70,,,TRANSFER SENT,,,Your Cash
    d,2026-09-16 10:00:00 EDT,Cash Card Credit,USD,$3,$0,$3,,,CARD REFUNDED,CAFE,,Your Cash
  parts:
    - {currency: USD, rows: [2026-09-13 60.00, 2026-09-15 -40.00, 2026-09-15 -0.70, 2026-09-16 3.00], left_out: [3]}

- name: currencies that have no sign here, and a coin
  file: data.csv
  text: |
    Date,Description,Amount,Currency,Balance
    2026-09-13,Top-up,900,HUF,900
    2026-09-14,Cafe,-400,HUF,500
    2026-09-14,Exchange,-2.00,DOGE,7.00
  parts:
    - {currency: HUF, closing_balance: "500.00"}
    - {currency: XXX}

- name: a currency named only in a heading
  file: data.csv
  text: |
    Date,Description,Amount (CAD)
    2026-09-13,Grocer,-$9.00
  parts:
    - {currency: CAD, rows: 1}

- name: two currencies shown only by their signs
  file: data.csv
  text: |
    Date,Description,Amount
    2026-09-13,Grocer,-£9.00
    2026-09-14,Hotel,-€90.00
  parts:
    - {currency: GBP, rows: [2026-09-13 -9.00]}
    - {currency: EUR, rows: [2026-09-14 -90.00]}

- name: OFX in another currency, with a deleted and a replaced entry
  file: bank.ofx
  text: |
    OFXHEADER:100
    <OFX><STMTRS><CURDEF>CAD<BANKACCTFROM><ACCTID>12345678</BANKACCTFROM><BANKTRANLIST>
    <STMTTRN><DTPOSTED>20260913<TRNAMT>-70<FITID>1<NAME>GYM</STMTTRN>
    <STMTTRN><DTPOSTED>20260913<TRNAMT>-70<FITID>2<NAME>GYM<CORRECTFITID>1<CORRECTACTION>DELETE</STMTTRN>
    <STMTTRN><DTPOSTED>20260914<TRNAMT>-90<FITID>3<NAME>CAFE</STMTTRN>
    <STMTTRN><DTPOSTED>20260914<TRNAMT>-9<FITID>4<NAME>CAFE<CORRECTFITID>3<CORRECTACTION>REPLACE</STMTTRN>
    </BANKTRANLIST><LEDGERBAL><BALAMT>12.55<DTASOF>20260930</LEDGERBAL></STMTRS></OFX>
  parts:
    - {currency: CAD, closing_balance: "12.55", rows: [2026-09-14 -9.00]}

- name: gross, fee and net with no balance, and a refund that brings its fee back
  file: data.csv
  text: |
    Date,Name,Type,Status,Currency,Gross,Fee,Net
    13/09/2026,Jo Sample,General Payment,Refunded,GBP,40.00,-1.50,38.50
    14/09/2026,Jo Sample,Payment Refund,Completed,GBP,-40.00,1.50,-38.50
    15/09/2026,Bookshop,General Authorization,Completed,GBP,-9.00,0.00,-9.00
    16/09/2026,Bookshop,Checkout Payment,Denied,GBP,-9.00,0.00,-9.00
  parts:
    - {rows: [2026-09-13 40.00, 2026-09-13 -1.50, 2026-09-14 -40.00, 2026-09-14 1.50], left_out: [4, 5]}

- name: a payment app's account column names what paid, and divides nothing
  file: data.csv
  text: |
    Date,Transaction Type,Currency,Amount,Status,Notes,Name of sender/receiver,Account
    2026-09-13 10:00:00 EDT,Received P2P,USD,$60.00,PAYMENT DEPOSITED,yard,Jo Sample,Your Cash
    2026-09-14 10:00:00 EDT,Cash in,USD,$25.00,COMPLETE,,,Visa Debit 1111
    2026-09-15 10:00:00 EDT,Sent P2P,USD,-$90.00,PAYMENT SENT,tickets,Al Example,Visa Debit 1111
    2026-09-16 10:00:00 EDT,Cash Card Debit,USD,-$12.50,CARD CHARGED,GROCER,,Cash Balance
  parts:
    - {reference: null, rows: [2026-09-13 60.00, 2026-09-14 25.00, 2026-09-16 -12.50], left_out: [4]}

- name: a fee that the balance shows to be within the amount
  file: data.csv
  text: |
    Date,Description,Amount,Fee,Balance
    2026-09-13,Wages,500.00,,600.00
    2026-09-14,Transfer abroad,-103.00,3.00,497.00
    2026-09-15,Grocer,-7.00,,490.00
  parts:
    - {closing_balance: "490.00", rows: [2026-09-13 500.00, 2026-09-14 -103.00, 2026-09-15 -7.00]}

- name: an amount after money in and money out is the balance
  file: data.csv
  text: |
    Date,Description,Money out,Money in,Amount
    2026-09-13,Wages,,500.00,600.00
    2026-09-15,Grocer,7.00,,593.00
  parts:
    - {closing_balance: "593.00", rows: [2026-09-13 500.00, 2026-09-15 -7.00]}

- name: an amount that repeats money in and money out is not the balance
  file: data.csv
  text: |
    Date,Description,Money out,Money in,Amount
    2026-09-13,Wages,,500.00,500.00
    2026-09-15,Grocer,7.00,,-7.00
  parts:
    - {closing_balance: null, rows: [2026-09-13 500.00, 2026-09-15 -7.00]}
