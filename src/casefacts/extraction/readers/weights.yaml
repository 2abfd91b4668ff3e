# What each sign adds to an amount's score. Written by scripts/fit_weights.py.
a supposed total: -0.6
a total: 0.25
a total under its terms: 0.92
a total with balance added: 0.35
a total with balance taken off: -0.11
a total with credit added: 0.4
a total with due added: 0.55
a total with earlier added: 0.43
a total with earlier taken off: -0.27
a total with extra added: -0.07
a total with instalment added: -0.22
a total with later added: 0.39
a total with limit added: 0.41
a total with offer added: 0.54
a total with other added: -1.61
a total with other taken off: -0.21
a total with paid added: -1.2
a total with paid taken off: 1.33
a total with part added: 1.14
a total with part taken off: 0.08
a total with threatened added: 0.09
a total with total added: 0.58
a total with total taken off: 0.07
added to make a later total: -2.29
added to make a likely total: -1.86
added to make arrears: -0.24
added to make balance: -1.35
added to make due: 0.12
added to make earlier: 0.43
added to make instalment: -0.07
added to make later: 0.16
added to make limit: 0.24
added to make offer: -0.53
added to make other: -0.62
added to make paid: -0.11
added to make part: 0.72
added to make threatened: 0.11
added to make total: -0.43
arrears: -0.26
arrears on a demand: -0.25
arrears on a loan: -3.15
arrears on a paper with arrears: -0.1
arrears on a paper with limit: -1.46
arrears on a paper with offer: 0.29
arrears on a paper with paid: -0.37
balance: -0.38
balance before a payment: 0.26
balance on a demand: 0.72
balance on a loan: 1.34
balance on a paper with arrears: 0.86
balance on a paper with limit: 0.2
balance on a paper with offer: 0.56
balance on a paper with paid: 0.29
cleared, after the last sum owed: 2.12
cleared, but sold: -1.49
cleared, by its first voice: 1.8
cleared, by its second voice: 0.35
cleared, by its third voice: 0.08
cleared, in prose: 2.25
cleared, plainly: 1.96
comes to a debt: -0.58
credit: 1.67
credit on a demand: 0.85
credit on a loan: -0.12
credit on a paper with arrears: 0.2
credit on a paper with limit: -0.07
credit on a paper with paid: 1.26
demanded after it is cleared: -0.97
due: 0.16
due on a demand: 0.89
due on a loan: -1.95
due on a paper with arrears: -0.82
due on a paper with limit: -0.43
due on a paper with offer: 0.05
due on a paper with paid: 0.13
due, beside a larger balance: -1.2
earlier: 0.92
earlier on a demand: 1.5
earlier on a loan: 0.88
earlier on a paper with arrears: -1.27
earlier on a paper with limit: 0.07
earlier on a paper with offer: -0.65
earlier on a paper with paid: -1.09
earlier than a payment: -0.78
far below the largest likely: -2.25
first: 0.28
first likely: -0.53
has pence: 1.68
how likely: 0.97
how likely balance: 0.11
how likely cleared, by its first voice: 0.21
how likely cleared, by its second voice: 0.29
how likely cleared, by its third voice: 1.92
in a table: 1.02
in large type: 1.33
in prose and a table: 0.33
instalment: 0.23
largest: 1.09
largest likely: 0.33
largest possible: 0.88
last likely: 0.39
later: -0.44
least likely printing: 0.28
likely printings: 0.92
limit: 0.93
minimum: -0.87
negative: -0.64
nil arrears: 2.7
nil balance: 3.43
nil on a demand: -2.29
nil on a loan: 0.45
nil on a paper with arrears: -0.97
nil on a paper with instalment: 1.05
nil on a paper with limit: -0.07
nil on a paper with offer: -1.04
nil on a paper with paid: 0.73
nil on a paper with threatened: -0.58
nil on any paper: -4.03
nil past: -0.18
not round: 0.95
nothing is asked: -0.46
offer: 0.63
one of several payments: -0.09
only one: 0.34
other: -1.21
other on a demand: 0.49
other on a loan: 0.72
other on a paper with limit: 1.82
other on a paper with paid: 1.84
paid: -1.29
part: 2.47
part of a debt: -0.68
part on a demand: -0.81
part on a loan: 0.75
part on a paper with arrears: -0.51
part on a paper with limit: -0.2
part on a paper with offer: 0.56
past: -1.53
plainly balance: 2.35
printings: -0.35
rent: -0.24
said cleared: -1.56
said owes: 0.71
supposed: 0.41
taken off to make a later total: -1.12
taken off to make a likely total: -0.19
taken off to make balance: -0.13
taken off to make other: -0.05
taken off to make paid: -0.14
taken off to make part: -0.7
the only likely one: 1.11
the only sum, and still demanded: 2.75
threatened: -0.43
total: -1.43
total on a demand: -0.18
total on a loan: -0.25
total on a paper with arrears: 0.13
total on a paper with limit: 0.44
total on a paper with offer: -0.05
total on a paper with paid: -2.04
unstated on a demand: -2.4
unstated on a loan: 0.49
unstated on a paper with arrears: -0.21
unstated on a paper with instalment: -0.35
unstated on a paper with limit: -1.35
unstated on a paper with offer: -0.78
unstated on a paper with paid: -0.84
unstated on a paper with threatened: -0.38
unstated on any paper: 2.03
what was owed is shown as paid: 1.16
year: 0.14
