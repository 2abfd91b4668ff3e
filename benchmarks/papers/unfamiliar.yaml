# Short papers in uncommon words, by a model that saw neither the code nor the examples. Model-labelled.
# They measure what is unfamiliar, so never teach their wordings.

guarantor_call:
  text: |
    Amity Bridge Lending
    11 December 2026
    Dear Sam Example,
    You guaranteed a loan of £5,000.00 made to Kit Marlowby, who has stopped paying the £197.62 monthly
    instalments. The agreement has been terminated and we now call on your guarantee. The whole of the
    unpaid loan, £3,384.19, is accordingly due from you. Free debt advice is available.
  expect: {balance_owed: "3384.19"}

refund_note:
  text: |
    From: Woolly Mammoth Knitwear
    Date: 3 December 2026
    Hi Sam,
    Sorry the jumper wasn't The One. It's safely back with us and we've refunded £31.05 to your card.
    That's the £34.00 you paid, less £2.95 for the return label. It can take five days to show. Fancy
    another go? Delivery is free when you spend £50.00.
  expect: {}

hp_shortfall:
  text: |
    Axlegrove Motor Finance
    20 November 2026
    Dear Sam Example,
    The car we took back in September has been sold and belongs to its new owner.
    Due when the agreement ended     £6,493.20
    Collection charge                £195.00
    Less sale proceeds               £3,950.00
    You remain answerable for the difference, namely £2,738.20. Please ring us to agree how you
    will pay.
  expect: {balance_owed: "2738.20"}

attendance:
  text: |
    Attendance Payments Unit, Cold Harbourly
    9 December 2026
    Dear Sam Example,
    There are two weekly rates of this allowance, £76.70 and £114.60. As you need help both by
    day and at
    night, you have been awarded the higher one, so £114.60 a week is yours from 7 December. It is tax
    free, and does not depend on your income or savings.
  expect: {benefit_amount: "114.60"}

shop_slate:
  text: |
    Anatolka Corner Market
    5 November 2026
    Dear Sam,
    You are good customer many years so I write polite. In my credit book your page is arrive to £87.35,
    already I minus the £20 from Tuesday. My rule is nobody pass £100. Please bring something when your
    money comes, and say hello to the children from us.
    Mrs Yildirak
  expect: {balance_owed: "87.35"}

budget_advance:
  text: |
    Social Loans Recovery, Tithe Barn House
    3 November 2026
    Dear Sam Example,
    You had a budgeting loan of £812.00 for a cooker and beds. We used to take £14.50 a week from your
    benefit, but this stopped when your claim closed. Our records show £464.00 not yet repaid. Please
    ring us so that we can arrange another way for you to pay.
  expect: {balance_owed: "464.00"}

sickness_allow:
  text: |
    Employment and Health Allowance Office
    24 November 2026
    Dear Sam Example,
    Following your assessment we have placed you in the support group. You had been getting
    £191.10 every
    two weeks. Your fortnightly allowance now stands at £291.80. We have already sent £402.80 to make up
    the difference for earlier weeks. You no longer need to send fit notes.
  expect: {benefit_amount: "291.80"}

childminder:
  text: |
    Voicemail from Tabitha Noon, childminder, typed out 13 November 2026
    Hiya Sam, it's only me. Um, I got the £80 on Monday, thanks for that. I know you thought that was
    nearly it, but there was half term as well, so there's actually £195 you haven't paid me yet. That's
    everything up to today. Could you do £40 Friday? Ta, bye.
  expect: {balance_owed: "195.00"}

pawn_three:
  text: |
    Three Gilded Pears, Pawnbrokers
    19 October 2026
    Dear Sam Example,
    Your agreement on one gold bracelet has reached its end. We advanced you £180.00, and six months'
    interest comes to £68.40. It will take £248.40 to repay the loan and redeem your pledge. If we have
    not seen you by 6 November, the bracelet may be put up for sale.
  expect: {balance_owed: "248.40"}

work_saver:
  text: |
    From: Jamjar Workplace Savings
    Date: 30 October 2026
    Nice one, Sam!
    Another £25.00 hopped straight from your wages into your jar today. Your cushion is now a comfy
    £275.00, and it's there whenever life throws a wobbly. Get to £500.00 and your employer will
    pop in a
    £20.00 bonus. No pressure, though. You're doing brilliantly.
  expect: {savings: "275.00"}

renewal_car:
  text: |
    Kerbside Mutual Motor Insurance
    8 December 2026
    Dear Sam Example,
    Here are the details behind your renewal quote. Please check them carefully.
    Your car                             2015 Lumo Five
    What it would sell for today         £2,280
    Price if you renew for a year        £538.40
    Excess                               £300
    Nothing will be taken unless you tell us to renew.
  expect: {vehicle_value: "2280.00"}

forces_pension:
  text: |
    Paymaster to the Coastal Volunteers Pension Scheme
    1 October 2026
    Dear Sam Example,
    I am directed to inform you that your ill-health pension continues in payment, and is issued monthly
    in arrear in instalments of £412.67. The gratuity of £3,200.00 awarded on your discharge in
    2014 has no
    bearing upon it. Kindly sign and return the enclosed life certificate.
  expect: {benefit_amount: "412.67"}

plumber_terse:
  text: |
    Text from Stopcock Stan, 12 Nov 2026, 07:15
    Sam. Third time of asking. Callout £70, new valve £46, labour £110. Less the £50 you gave me at the
    door. £176 and we're quits. Bank details are on the invoice. I came out on a Sunday for you
    so please
    don't make me chase again.
  expect: {balance_owed: "176.00"}

sofa_finance:
  text: |
    Snugglesworth Sofa Credit
    Email, 22 November 2026
    Hi Sam,
    Halfway there, give or take! Your corner sofa was £1,440.00, interest free, and you've chipped away
    £684.00 so far. Still to go: £756.00. We did notice that this month's £36.00 didn't come
    through, and
    that's part of the figure above. Tap the link to catch up, then put your feet up.
  expect: {balance_owed: "756.00"}

iva_mailer:
  text: |
    Fresh Leaf Debt Solutions
    To the occupier, December 2026
    Owe more than £6,000? You are not alone. Our customer Denise had debts totalling £23,700 and
    was paying
    out £640 a month. Now she pays just £110 and sleeps at night. Fees apply, and your credit
    rating will
    be affected. Take our two-minute quiz to see whether you could qualify.
  expect: {}

storage_unit:
  text: |
    STOWAWAY SELF STORE
    FINAL WARNING, 10 December 2026
    Sam Example, Unit 114
    Your padlock has been overlocked. Four months at £84.00, one late fee of £20.00. You are £356.00 in
    the red with us. Clear it by 24 December or the contents go to auction. You declared them at
    £1,500.00 for insurance. Office shuts at five.
  expect: {balance_owed: "356.00"}

factory_kenji:
  text: |
    Hoshimura Precision Springs
    General Affairs Section, 13 November 2026
    Dear Sam Example,
    Thank you always for your hard work. We humbly inform the wage of this week. Total before
    subtraction
    is £448.50. Subtraction of tax and insurance is £58.78. Therefore the amount which you receive
    actually is £389.72. Please kindly confirm your bank book.
  expect: {net_pay: "389.72"}

salon_text:
  text: |
    Text from Shaz at Curl Up Studio, 30 Nov 2026
    Babe I checked with the bookkeeper, the £1,240.00 you saw is your monthly BEFORE anything comes off.
    In your pocket it's £1,158.02, same as every month. That's the one the debt people want. If
    they need
    it on headed paper I'll print something tomorrow xx
  expect: {net_pay: "1158.02"}

scrap_yard:
  text: |
    Text from Crusher Connie's Salvage, 3 Nov 2026
    Sam, seen the photos of your old saloon. With the head gasket gone it's only worth its weight, and
    that's £260. Fixing it would run you £1,100 easy so I wouldn't bother. Collection is
    normally £40 but
    free if we're passing. Have the log book handy if you decide to sell.
  expect: {vehicle_value: "260.00"}

scooter_shop:
  text: |
    Buzzabout Scooters
    Email, 1 December 2026
    Ciao Sam!
    Thanks for wheeling your Vespertina 125 in for a free price check. Drum roll... your ride
    comes out at
    £675 in today's money. Not bad for something that cost you £1,899 back in 2020! If you're
    keeping it,
    our winter service is just £59 until the end of the month.
  expect: {vehicle_value: "675.00"}

mortgage_short:
  text: |
    Stonecrop Home Loans
    15 October 2026
    Dear Sam Example,
    The sale of your former home raised £128,000.00, which was not enough to repay the mortgage
    and costs
    of £139,460.75. The unrecovered portion, £11,460.75, continues to be your personal responsibility.
    We are not adding interest. Please fill in the enclosed budget so we can agree an affordable amount.
  expect: {balance_owed: "11460.75"}

water_token:
  text: |
    Merriden & Sloe Collections
    6 October 2026
    Dear Sam Example,
    Your token payment plan is due for review. Over the last year your £1.00 a month has brought in
    £12.00, for which we thank you. The debt, first owed to Cobalt Finch Bank, presently weighs in at
    £1,902.27. If your circumstances have not changed, just tell us and the plan will carry on.
  expect: {balance_owed: "1902.27"}

accountant_fee:
  text: |
    Tott, Carry & Foot, Accountants
    7 December 2026
    Dear Sam,
    I have spoken to my partners about your difficulties. We billed £875.00 for closing down your market
    stall accounts, and have written off £350.00 of that for good, with no conditions. We look to you
    only for the other £525.00. Would £35.00 a month from January be manageable?
  expect: {balance_owed: "525.00"}

parking_pounce:
  text: |
    Pounce Parking Collections
    8 October 2026
    Dear Sam Example,
    You overstayed at Gribble Retail Park on 2 August. The chance to pay the reduced rate of £60.00 has
    passed. The charge reverted to £100.00 and has since attracted £70.00 of recovery costs, taking what
    is now required of you to £170.00. Your appeal has been considered and refused.
  expect: {balance_owed: "170.00"}

webuy_flyer:
  text: |
    CASH FOR CARS, VANS AND BIKES
    Flyer from Magpie Motor Buyers, November 2026
    What's yours worth? It could be more than you think! This month we paid Mrs T of Oxlip
    £4,250 for her
    hatchback and Mr B of Nettlebed End £7,100 for his van. At least £150 for any complete
    vehicle, running
    or not. Ring today for a free valuation.
  expect: {}

cousin_trade:
  text: |
    Messages from cousin Fitz, 25 Oct 2026
    ran your reg through the trade system at work
    your little Pipit books at £1,750 with that mileage
    ignore the one online for £2,995, that's two years newer and he's dreaming
    put £1,750 on the form
    and get that tyre done, it's only £55
  expect: {vehicle_value: "1750.00"}

dormant_acct:
  text: |
    Mallowfield Penny Bank
    10 December 2026
    Dear Sam Example,
    We haven't seen you for a while. You opened a Young Saver with us years ago with £30.00, and
    last paid
    in £15.00 in 2017. There is still £94.61 of your money sitting in it. To wake the account up or take
    the money out, call in with something that proves who you are.
  expect: {savings: "94.61"}

lettings_view:
  text: |
    Latchkey & Lintel Lettings
    24 November 2026
    Dear Sam Example,
    We confirm your viewing of 4 Teasel Mews on Saturday at eleven. The rent is £795 a month and the
    deposit would be £917. If you like it, a holding payment of £183 takes it off the market. Applicants
    normally need a household income of £23,850 a year, or a guarantor.
  expect: {}

jobseeker:
  text: |
    Work Search Allowance Centre
    20 October 2026
    Dear Sam Example,
    Your claim has been allowed. Your first payment, £109.20, is smaller because it covers only eight
    days. After that you can count on £191.10 each fortnight, for up to six months, provided you
    keep your
    appointments. We can also refund fares to interviews, up to £15.00 a journey.
  expect: {benefit_amount: "191.10"}

prepay_meter:
  text: |
    Glimmer Gas and Light
    17 October 2026
    Dear Sam Example,
    Your pay as you go meter is now fitted. We have loaded onto it the full £689.53 that you ran up on
    your old account. It will collect £4.50 a week towards this from your top-ups. If you run out, there
    is £15.00 of emergency credit available at the press of a button.
  expect: {balance_owed: "689.53"}

bus_depot:
  text: |
    Tumbledown Buses, Wages Office
    Fortnight ending 17 October 2026
    Driver: Sam Example
    Rostered duties           £1,120.00
    Rest day working          £96.00
    All deductions            £211.14
    By credit transfer        £1,004.86
    Tax paid to date          £1,988.60
    Winter rotas are now up in the canteen. Any errors must be reported to the depot clerk this week.
  expect: {net_pay: "1004.86"}

bond_matures:
  text: |
    Fothergill Provident Society
    21 November 2026
    Dear Sam Example,
    Your one-year bond has matured. The £3,000.00 you entrusted to us earned £122.40, and we now have
    £3,122.40 on deposit for you in an easy access account, awaiting your instructions. Should
    you care to
    reinvest, our new bond is open to sums of £500.00 and upwards.
  expect: {savings: "3122.40"}

broadband_bee:
  text: |
    From: Bumblenet Broadband
    Date: 30 November 2026
    Hello Sam,
    Thanks for posting the router back! We've scrubbed the £45.00 kit charge, so forget the £177.00 on
    your last bill. Your new and final number is £132.00. Pay that and your account is closed for good.
    If two lumps of £66.00 would be easier, just reply and we'll set it up.
  expect: {balance_owed: "132.00"}

taxi_dealer:
  text: |
    Brothers Okonkwe-Lind Motor Trading
    19 November 2026
    Dear Sam Example,
    Greetings of the day. As per your kind request we have done the needful inspection of your
    seven-seater. The same is presently commanding £4,600 in the second-hand market. Last year it was
    touching £5,400 but diesel demand has come down. Inspection charges of £30 are waived for
    your good self.
  expect: {vehicle_value: "4600.00"}

removals_bram:
  text: |
    Van der Hoop Removals
    29 October 2026
    Dear Mr or Mrs Sam Example,
    We have moved your furnitures on 12 September for the agreed price of £680.00. Hereof you have
    prepaid £250.00. According our administration there is still standing open an amount of £430.00.
    We request you friendly to transfer this within eight days, otherwise we must count £40.00 costs.
  expect: {balance_owed: "430.00"}

boiler_plan:
  text: |
    Toastyhome Boiler Care
    October 2026
    Dear Sam Example,
    Could you find £2,400 if your boiler gave up tonight? Even a simple repair averages £310. Join
    Toastyhome for £14.50 a month and leave the worrying to us. Sign up before 30 November and
    we'll send
    you a £40 shopping voucher. An excess of £60 applies to each callout.
  expect: {}

court_fine:
  text: |
    Fines Office, Harrowmere Magistrates
    16 November 2026
    Sam Example
    Further steps notice
    On 3 July you were ordered to pay a fine of £220.00, a surcharge of £88.00 and costs of £86.00. We
    have received £120.00. You have failed to pay as ordered, and £274.00 lies unpaid. You have ten
    working days to pay or contact this office.
  expect: {balance_owed: "274.00"}

coal_merchant:
  text: |
    J. Clinker & Sons, Coal and Log Merchants
    2 December 2026
    To Sam Example
    We beg to draw your attention to our ledger, wherein you appear as our debtor for £294.50 in respect
    of fuel delivered since September. Your remittance of £60.00 has been allowed for. House coal is now
    £19.50 the bag, and further deliveries must regrettably be for cash only.
  expect: {balance_owed: "294.50"}

decorator_est:
  text: |
    From: Bogdan Pensula Painting
    Date: 17 November 2026
    Hello Sam,
    Thank you for show me the rooms. If you decide to make the job, hall will be £280 and bedroom £220,
    paint about £90 extra. I would take £150 at start and balance £440 when finish. This is only
    estimate,
    looking is free. Think calm and tell me after Christmas.
  expect: {}

hospital_appt:
  text: |
    St Wendreda's Hospital, Outpatients
    13 October 2026
    Dear Sam Example,
    An appointment has been made for you at the eye clinic on 4 November at 9.40. Parking costs
    £2.80 for
    two hours or £7.50 for the day. People on certain benefits can claim their fares back at the cash
    office. Every missed appointment costs the hospital about £160, so please tell us if you can't come.
  expect: {}

hardship_fund:
  text: |
    Eelbrook Borough Winter Help Fund
    Information sheet, November 2026
    Households that are struggling may apply for a single grant of up to £300. To qualify, your
    take-home
    pay must be below £1,800 a month and your savings below £1,000. Supermarket vouchers of £15
    a child are
    also available in the holidays. Forms can be picked up at any library.
  expect: {}

cu_shares:
  text: |
    Ropewalk Community Credit Union
    5 October 2026
    Dear Sam Example,
    Members voted for a dividend at the annual meeting, and yours came to £7.30. Together with
    the £20.00
    you put by each month, this has built your share account up to £512.30, all of which you may
    withdraw
    whenever you wish. Members can also apply for loans of up to £3,000.00.
  expect: {savings: "512.30"}

slip_garden:
  text: |
    Trowel & Error Garden Centres
    Payslip for Sam Example, November 2026, paid monthly
    Hours worked            £1,430.00
    Sunday premium          £48.00
    Tax                     £86.10
    National Insurance      £34.40
    Pension                 £27.86
    Left after stoppages    £1,329.64
    Taxable pay since April is £11,604.00. Staff discount cards will be renewed in January.
  expect: {net_pay: "1329.64"}

council_budget:
  text: |
    Quernby Town Council
    Residents' newsletter, winter 2026
    The council holds reserves of £412,000 and still owes £96,500 on the loan for the swimming
    pool. Next
    year we propose to raise the town's share of a Band D bill by £6.20, to £118.00. Come and
    tell us what
    you think at the Corn Hall on 12 January.
  expect: {}

uc_journal:
  text: |
    Online journal message, printed 18 November 2026
    From: Oona, case manager, Saltmarsh Jobcentre
    Hello Sam. You asked why your Universal Credit isn't the £718.14 at the top of the statement. That
    figure is before a £60.00 reduction for the benefit cap. What you really get each month is £658.14,
    and it will stay that way unless something changes.
  expect: {benefit_amount: "658.14"}

engineer_report:
  text: |
    Caliper & Vane, Consulting Motor Engineers
    Report for Sam Example, 12 November 2026
    Vehicle: your 2019 Norrland Crossway, 54,200 miles
    List price when new                £22,480.00
    Allowance made for dented door     £300.00
    Having made that allowance, we consider that a willing buyer would give £7,350.00 for it today.
    Our fee of £75.00 was paid in advance.
  expect: {vehicle_value: "7350.00"}

old_flatmate:
  text: |
    From: Priyamvada Thistle
    Date: 25 October 2026
    Hi Sam,
    I've finally done the spreadsheet for the old flat. The last bills were £837.20 altogether
    and I paid
    them, so your half was £418.60. Knock off the £100 you sent in August and I'm waiting on
    £318.60 from
    you. No drama, but I'd love it before my holiday.
    P x
  expect: {balance_owed: "318.60"}

union_ballot:
  text: |
    Amalgamated Shelf and Trolley Workers
    Members' bulletin, 26 October 2026
    Dear colleague,
    The employers have offered to lift the starting rate from £12.75 to £13.20 an hour. For a typical
    full-timer that would mean roughly £52 more a month after tax. We asked for £14.00, and
    recommend that
    you reject the offer. Ballot papers must be back by 20 November.
  expect: {}

overseas_bank:
  text: |
    Banco Alvorinha, London Branch
    16 November 2026
    Esteemed client Sam Example,
    Attending to your request, we declare that in your savings account are lying at this date £1,968.05
    at your free disposal. The last movement was one withdrawal of £150.00 in day 2 of November. The
    emission of this declaration has no cost, in place of the habitual £10.00.
  expect: {savings: "1968.05"}

ex_overseas:
  text: |
    From: Matteu Valdorini
    Date: 11 October 2026
    Dear Sam,
    I confirm for your adviser that I am sending for the maintenance of our daughter £175 all
    the months,
    like we agreed in mediation. Before it was £150 but she is growing. The bank takes from me
    £4 for the
    transfer, this I pay myself. Kiss Lucia from her papa.
  expect: {benefit_amount: "175.00"}

parish_verger:
  text: |
    The Parochial Council of St Osyth-in-the-Reeds
    31 October 2026
    Dear Sam Example,
    I enclose herewith a cheque for £642.80, being your wages as caretaker for the month of October, the
    Revenue's portion having first been deducted from the £803.50 earned. The Council will consider your
    request for a new ladder, priced at £89.00, at its next meeting.
    E. Mumbray, Honorary Treasurer
  expect: {net_pay: "642.80"}

scam_warning:
  text: |
    Neighbourhood Watch, Pudding Lane End
    Alert, 15 October 2026
    Several neighbours have had fake texts claiming "you owe £486.20 in unpaid tax" or asking
    for £1.99 to
    redeliver a parcel. These are scams sent at random. One gentleman lost £2,300 of his savings. Do not
    tap the links, and please pass this note to anyone who is not online.
  expect: {}

mum_birthday:
  text: |
    Dearest Sam,
    Happy birthday! The £20 in this card is a present, so spend it on yourself and not on the
    gas. My own
    pension has gone up to £231 a week, so I'm quite the lady. Your dad's had the car valued at
    £3,000 and
    now won't let anybody eat in it. Come for Sunday dinner soon.
    Mum
    7 October 2026
  expect: {}

train_booking:
  text: |
    Slowcoach Rail
    Booking confirmation, 28 November 2026
    Thanks, Sam Example, you're all booked for 23 December.
    Adult return              £58.40
    Child return              £29.20
    Booking fee               £1.50
    Total charged to card     £89.10
    Changes cost £10.00 a ticket. Please collect your tickets from the machine before you board
    the train.
  expect: {}

loopy_loans:
  text: |
    From: Loopy Loans
    Date: 23 October 2026
    Hi Sam,
    Let's rip the plaster off. You borrowed £450.00, and with interest the whole lot now adds up to
    £611.38. The good news? We've frozen it there. It won't grow by a penny while you get advice. Even
    £5.00 a week would get things moving, so give us a shout when you're ready.
  expect: {balance_owed: "611.38"}

housing_assoc:
  text: |
    Withybed Housing Association
    9 November 2026
    Dear Sam Example,
    When I wrote in September, your rent account was £1,010.16 short. You have kept to our agreement of
    £21.00 a week on top of your £108.40 rent, and the deficit has shrunk to £842.16. Well done.
    As long as
    this carries on we will not be taking any court action.
  expect: {balance_owed: "842.16"}

pub_landlady:
  text: |
    Sam,
    Sorry, the printer's died so no proper slip this week. You did sixteen hours at £13.00, which is
    £208.00. Pension nibbled £4.60 and there's no tax, so you clear £203.40 for the week. It went across
    at lunchtime. Quiz night Thursday, we'll be heaving.
    Bernadette, The Startled Goose
    23 October 2026
  expect: {net_pay: "203.40"}

nest_egg_income:
  text: |
    From: Evergreenish Pensions
    Date: 2 December 2026
    Hi Sam,
    All set! Your retirement income is switched on. A steady £145.00 will drop into your bank on
    the 15th
    of every month, with no tax to come off. The £50.00 set-up fee? That one's on us. If you
    ever want to
    move your payday, it's two taps in the app.
  expect: {benefit_amount: "145.00"}

gym_collect:
  text: |
    Ferrule Recoveries, acting for Flexington Gyms
    27 October 2026
    Dear Sam Example,
    Our client has passed us your membership account. Six monthly payments of £29.99 went unpaid and an
    administration fee of £30.00 has been added under your contract. We are instructed to recover
    £209.94, being the entirety of our client's claim. Please do not send payment to the gym.
  expect: {balance_owed: "209.94"}

hotel_porter:
  text: |
    The Grand Marzipan Hotel
    26 November 2026
    To whom it may concern,
    Sam Example has been our night porter since 2023, on a yearly salary of £21,240.00. Gross
    earnings in
    this tax year have reached £14,160.00. Month by month, with tax, insurance and pension
    removed, Sam is
    left with £1,521.47. Please contact me if you need anything further.
  expect: {net_pay: "1521.47"}

mot_reminder:
  text: |
    Text from Dipstick & Daughter Garage, 9 Nov 2026
    Hi Sam, your car's MOT runs out on 2 December. We can test it for £42, or do the MOT and a full
    service together for £169, which saves you £35. Courtesy car is £10 a day if you need one.
    Reply with a
    day that suits and we'll book you in.
  expect: {}

camper_club:
  text: |
    The Wandering Kettle Campervan Club
    14 October 2026
    Dear Sam Example,
    Our valuations officer has much enjoyed the photographs of your 1988 Dormouse camper. In her present
    condition he would place her at £8,900. Fully restored examples have changed hands for
    £16,000, though
    you might spend £9,000 getting there. Thank you for the £20 certificate fee.
  expect: {vehicle_value: "8900.00"}

spousal_order:
  text: |
    Lovelace Tern Family Law
    28 October 2026
    Dear Sam,
    I am pleased to say the judge approved the order. Your former spouse is to provide £325.00 per
    calendar month for your upkeep, and the first payment has been made. You will recall that we
    opened at
    £450.00 and they at £200.00, so I regard this as a fair result. I shall now close my file.
  expect: {benefit_amount: "325.00"}

college_fees:
  text: |
    Upper Dene College, Finance Office
    4 November 2026
    Dear Sam Example,
    Although you withdrew from the bookkeeping diploma, part of the £2,400.00 course fee is still
    chargeable. After crediting your £240.00 deposit and cancelling the later terms, we find
    that £960.00
    has yet to be made good. Until it is, we cannot enrol you on another course.
  expect: {balance_owed: "960.00"}

service_charge:
  text: |
    Corbel & Quoin Block Management
    1 December 2026
    Dear Sam Example,
    Flat 9, Samphire Court
    The roof repairs cost £28,800.00, shared between the flats. Your account, with your share and all
    service charges included and your payments taken off, is adrift by £1,733.00. If we have to
    refer the
    matter to solicitors, a fee of £180.00 will follow.
  expect: {balance_owed: "1733.00"}

hr_chatty:
  text: |
    From: People Team, Wibble Software Support
    Date: 27 November 2026
    Hey Sam,
    Your November payslip just dropped. Headline number: £2,250.00. Tax, National Insurance and future
    you's pension took £403.79 between them. The bit you actually get to spend this month: £1,846.21.
    Don't forget there's a £30.00 wellbeing voucher for everyone who fills in the staff survey.
  expect: {net_pay: "1846.21"}

umbrella_co:
  text: |
    Brollyworks Payroll
    4 December 2026
    Dear Sam Example,
    The agency sent us £735.00 for your week's assignment. Our margin of £20.00 and the employer's costs
    came out first, giving gross wages of £630.00. Once your own tax and National Insurance were dealt
    with, you ended up with £517.33, which we released to your account this morning.
  expect: {net_pay: "517.33"}

state_pension:
  text: |
    Retirement Pensions Office, Long Dozing
    6 November 2026
    Dear Sam Example,
    You asked for proof of your State Pension. Every fourth Monday we credit your account with £884.40.
    This is based on your own National Insurance record. The £200.00 you will see on your bank statement
    this month is a winter heating payment and is not part of your pension.
  expect: {benefit_amount: "884.40"}

grandad_loan:
  text: |
    Dear Sam,
    Your gran says I am to put it in writing for the advice lady. I stood you £1,500 for the deposit on
    the flat. You have sent me seven lots of £50. By my reckoning I am still out of pocket by
    £1,150, and
    I do want it back one day, but feed the children first.
    Grandad Wilf
    18 October 2026
  expect: {balance_owed: "1150.00"}

storecard_table:
  text: |
    Haberdine Store Card
    Statement for Sam Example, 28 November 2026
    Brought forward           £1,041.20
    You paid                  £40.00
    Interest                  £26.46
    Where that leaves you     £1,027.66
    Your limit is £1,200.00. Please pay at least £36.73 by 21 December. Paying only the minimum means it
    will take longer and cost more to clear your card.
  expect: {balance_owed: "1027.66"}
