edition: MAR 2024
sha256: 546aad3aa6d458e76862672f4f30361d1fd9c67b28799a7f7caf5aae5bd80965
expires: 2027-03-31
send_to: Department of Veterans Affairs, Compensation Intake Center, P.O. Box 4444, Janesville, WI 53547.
left_blank:
  - Items 16 and 17, if the veteran wants an informal conference
  - Items 19A and 19B, the veteran's signature and its date (or section VII, the representative's)
boxes:
  first_name: 3 Veterans_First_Name
  middle_initial: 3 Veterans_Middle_Initial1
  last_name: 3 Veterans_Last_Name
  ssn_1: 3 Veterans_SocialSecurityNumber_FirstThreeNumbers
  ssn_2: 3 Veterans_SocialSecurityNumber_SecondTwoNumbers
  ssn_3: 3 Veterans_SocialSecurityNumber_LastFourNumbers
  va_file_number: 3 VAFileNumber
  birth_month: 3 DOBmonth
  birth_day: 3 DOBday
  birth_year: 3 DOByear
  street: 3 CurrentMailingAddress_NumberAndStreet
  apartment: 3 CurrentMailingAddress_ApartmentOrUnitNumber
  city: 3 CurrentMailingAddress_City
  state: 3 CurrentMailingAddress_StateOrProvince
  country: 3 CurrentMailingAddress_Country
  zip: 3 CurrentMailingAddress_ZIPOrPostalCode_FirstFiveNumbers
  zip_4: 3 CurrentMailingAddress_ZIPOrPostalCode_LastFourNumbers
  phone_1: 3 Telephone_Number_Area_Code
  phone_2: 3 Telephone_Middle_Three_Numbers
  phone_3: 3 Telephone_Last_Four_Numbers
  international_phone: 3 International_Telephone_Number
  email: 3 E_Mail_Address_Optional
ticks:
  compensation: 3 RadioButtonList\[0 /0
issues:
  item: 18A
  columns: {text: 4-5 SPECIFICISSUE, month: 4-5 Date_Month, day: 4-5 Date_Day, year: 4-5 Date_Year}
