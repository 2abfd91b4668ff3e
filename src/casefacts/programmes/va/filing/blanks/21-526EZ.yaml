edition: JAN 2026
sha256: 48d87f2b679f61e4857b2cd1ad3354f46e68ed347897ff0a8fb7c23c5068a0e4
expires: 2029-01-31
send_to: Department of Veterans Affairs, Evidence Intake Center, PO Box 4444, Janesville, WI 53547-4444.
left_blank:
  - Item 1, the claim process
  - Sections III and IV, homelessness and toxic exposure
  - In item 16, the event in service, how each condition relates to it and when it began or worsened
  - Item 17, treatment by VA or the military
  - Sections VI to VIII, service, service pay and direct deposit
  - Items 33A and 33B, the veteran's signature and its date
boxes:
  first_name: 9 Veteran_Service_Member_First_Name
  middle_initial: 9 Veteran_Service_Member_Middle_Initial
  last_name: 9 Veteran_Service_Member_Last_Name
  ssn_1: 9-15 SocialSecurityNumber_FirstThreeNumbers
  ssn_2: 9-15 SocialSecurityNumber_SecondTwoNumbers
  ssn_3: 9-15 SocialSecurityNumber_LastFourNumbers
  va_file_number: 9 VA_File_Number
  birth_month: 9 Date_Of_Birth_Month
  birth_day: 9 Date_Of_Birth_Day
  birth_year: 9 Date_Of_Birth_Year
  service_number: 9 Veterans_Service_Number
  street: 9 CurrentMailingAddress_NumberAndStreet
  apartment: 9 CurrentMailingAddress_ApartmentOrUnitNumber
  city: 9 CurrentMailingAddress_City
  state: 9 CurrentMailingAddress_StateOrProvince
  country: 9 CurrentMailingAddress_Country
  zip: 9 CurrentMailingAddress_ZIPOrPostalCode_FirstFiveNumbers
  zip_4: 9 CurrentMailingAddress_ZIPOrPostalCode_LastFourNumbers
  phone_1: 9 Daytime_Phone_Number_Area_Code
  phone_2: 9 Telephone_Middle_Three_Numbers
  phone_3: 9 Telephone_Last_Four_Numbers
  international_phone: 9 International_Telephone_Number
  email: 9 Email_Address_Optional
ticks:
  claimed_before: 9 RadioButtonList2\[0 /0
issues:
  item: "16"
  columns: {text: 11-15 CURRENTDISABILITY, note: 11-15 ExplainHowDisability}
