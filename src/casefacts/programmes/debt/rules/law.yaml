# The figures of debt law in England and Wales. Each value holds for applications made on or after its `start`.
# `last_confirmed` is the latest day on which the values are known to have been right, and is never in the future; a
# check for a later day says so. `unconfirmed: true` marks a value, or its start, not seen in a source.

debt_limit:
  title: DRO Debt Limit
  unit: pounds
  last_confirmed: 2025-06-26
  values:
    - {start: 2009-04-06, value: 15000, source: SI 2009/465}
    - {start: 2015-10-01, value: 20000, source: SI 2015/26}
    - {start: 2021-06-29, value: 30000, source: SI 2021/673}
    - {start: 2024-06-28, value: 50000, source: SI 2024/626}

income_limit:
  title: DRO Surplus Income Limit
  unit: pounds a month
  last_confirmed: 2025-06-26
  values:
    - {start: 2009-04-06, value: 50, source: SI 2009/465}
    - {start: 2021-06-29, value: 75, source: SI 2021/673}

assets_limit:
  title: DRO Assets Limit
  unit: pounds
  last_confirmed: 2025-06-26
  values:
    - {start: 2009-04-06, value: 300, source: SI 2009/465}
    - {start: 2015-10-01, value: 1000, source: SI 2015/26}
    - {start: 2021-06-29, value: 2000, source: SI 2021/673}

vehicle_limit:
  title: DRO Vehicle Limit
  unit: pounds
  last_confirmed: 2025-06-26
  values:
    # SI 2021/672 gives £1,000 as the figure that it replaced. That it held from the first day is unconfirmed.
    - {start: 2009-04-06, value: 1000, source: SI 2009/642, unconfirmed: true}
    - {start: 2021-06-29, value: 2000, source: SI 2021/672}
    - {start: 2024-06-28, value: 4000, source: SI 2024/622}

dro_fee:
  title: DRO Fee
  unit: pounds
  last_confirmed: 2025-06-26
  values:
    - {start: 2009-04-06, value: 90, source: Insolvency Service guidance, unconfirmed: true}
    - {start: 2024-04-06, value: 0, source: Insolvency Service guidance for approved intermediaries}

connection_years:
  title: Period for a connection with England and Wales
  unit: years
  last_confirmed: 2026-02-02
  values:
    - {start: 2009-04-06, value: 3, source: "Insolvency Act 1986, Sch 4ZA para 1"}

previous_dro_years:
  title: Period between DROs
  unit: years
  last_confirmed: 2026-02-02
  values:
    - {start: 2009-04-06, value: 6, source: "Insolvency Act 1986, Sch 4ZA para 5"}

look_back_years:
  title: Period for gifts and preferences
  unit: years
  last_confirmed: 2026-02-02
  values:
    - {start: 2009-04-06, value: 2, source: "Insolvency Act 1986, Sch 4ZA paras 9 and 10"}

bankruptcy_fee:
  title: Cost of applying for bankruptcy
  unit: pounds
  last_confirmed: 2025-06-26
  values:
    # Confirmed for 2025 only. The figure is older than that.
    - {start: 2025-01-01, value: 680, source: "CPAG Debt Advice Handbook, 15th edition"}

bankruptcy_surplus:
  title: Surplus above which a bankrupt is asked for income payments
  unit: pounds a month
  last_confirmed: 2025-06-26
  values:
    - {start: 2016-07-21, value: 20, source: Official receivers' practice as advice agencies report it, unconfirmed: true}

bankruptcy_vehicle:
  title: Guide price of a vehicle that a bankrupt may keep
  unit: pounds
  last_confirmed: 2024-07-03
  values:
    - {start: 2024-06-28, value: 3250, source: Official receivers' guide price as Money Wellness reports it}

iva_debt:
  title: Debts that the IVA Protocol expects
  unit: pounds
  last_confirmed: 2025-07-01
  values:
    - {start: 2025-07-01, value: 7000, source: IVA Protocol 2025, unconfirmed: true}

iva_payment:
  title: Smallest usual IVA payment
  unit: pounds a month
  last_confirmed: 2025-06-26
  values:
    - {start: 2009-04-06, value: 50, source: "CPAG Debt Advice Handbook, 15th edition", unconfirmed: true}

breathing_space_days:
  title: Length of a standard Breathing Space
  unit: days
  last_confirmed: 2025-06-26
  values:
    - {start: 2021-05-04, value: 60, source: SI 2020/1311}

administration_order_limit:
  title: Administration Order Debt Limit
  unit: pounds
  last_confirmed: 2025-06-26
  values:
    - {start: 2009-04-06, value: 5000, source: "County Courts Act 1984, s.112"}
