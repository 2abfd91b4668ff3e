edition: JUN 2026
sha256: 5dbfc838e48834404e04cc748f1446c9e2b7f21356a4c7658f14c00dd7e35f5b
expires: 2029-05-31
send_to: Board of Veterans' Appeals, P.O. Box 27063, Washington, DC 20038.
left_blank:
  - Item 9, the representative's name
  - Under item 10C, the kind of hearing, if one is asked for
  - Items 12 and 13, the signature, in ink, and its date
boxes:
  name: 1 VETERANSNAME
  va_file_number: 1 VETERANSFILENUMBER
  date_of_birth: 1 DOBVeteran
  address: 1 MYPREFERREDMAILINGADDRESS
  phone: 1 PREFERREDPHONENO
  email: 1 MYPREFERREDE-MAILADDRESS
ticks:
  direct_review: 1 RadioButtonList\[0 /0
  evidence_submission: 1 RadioButtonList\[0 /1
  hearing: 1 RadioButtonList\[0 /2
  continued: 1 AdditionalIssues /1
issues:
  item: 11A
  columns: {text: "1 SpecificIssues[1-5]", date: 1 DateDecision}
