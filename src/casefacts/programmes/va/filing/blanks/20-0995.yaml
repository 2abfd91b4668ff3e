edition: MAY 2024
sha256: 3bdc25e5f418a0d81ee3efdc85823d926ae63087ab86cb7fb3c6af5249f04df6
expires: 2027-05-31
send_to: Department of Veterans Affairs, Compensation Intake Center, P.O. Box 4444, Janesville, WI 53547. Fax (844) 531-7818.
left_blank:
  - Item 20, if the veteran is homeless or at risk of it
  - Item 22A, where the veteran has been treated
  - Item 23, the notice of evidence, if the decision is over a year old
  - Item 24, consent to tell VHA of claim events
  - Items 25A and 25B, the veteran's signature and its date (or section XI, the representative's)
boxes:
  first_name: 4 VeteransFirstName
  middle_initial: 4 VeteransMiddleInitial1
  last_name: 4 VeteransLastName
  ssn_1: 4 FirstThreeNumbers
  ssn_2: 4 SecondTwoNumbers
  ssn_3: 4 LastFourNumbers
  va_file_number: 4 VAFileNumber
  birth_month: 4 VeteranDOBMonth
  birth_day: 4 VeteranDOBDay
  birth_year: 4 VeteranDOBYear
  service_number: 4 VeteransServiceNumber
  street: 4 CurrentMailingAddress_NumberAndStreet
  apartment: 4 CurrentMailingAddress_ApartmentOrUnitNumber
  city: 4 CurrentMailingAddress_City
  state: 4 CurrentMailingAddress_StateOrProvince
  country: 4 CurrentMailingAddress_Country
  zip: 4 CurrentMailingAddress_ZIPOrPostalCode_FirstFiveNumbers
  zip_4: 4 CurrentMailingAddress_ZIPOrPostalCode_LastFourNumbers
  phone_1: 4 VeteransPhoneAreaCode
  phone_2: 4 VeteransPhoneFirstThreeNumbers
  phone_3: 4 VeteransPhoneLastFourNumbers
  international_phone: 4 VeteransPhoneInternational
  email: 4 Email
ticks:
  compensation: 4 RadioButtonList\[0 /0
issues:
  item: 21A
  columns: {text: 5 SPECIFICISSUE, month: 5 Month, day: 5 Day, year: 5 Year}
evidence:
  item: 22B
  columns: {text: 6 TextField1, month: 6 Month, year: 6 Year}
