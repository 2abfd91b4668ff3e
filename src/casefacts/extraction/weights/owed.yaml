# What each sign adds to an amount's score. Written by scripts/fit_weights.py.
a supposed total: -1.11
a total: 0.69
a total under its terms: 0.36
a total with arrears added: -0.75
a total with balance added: 2.31
a total with credit added: 0.29
a total with due added: -0.17
a total with instalment added: -0.2
a total with instalment taken off: 0.19
a total with later added: 0.11
a total with limit added: 0.79
a total with limit taken off: -0.2
a total with offer added: 0.2
a total with other added: -2.34
a total with other taken off: 0.23
a total with paid added: -1.94
a total with paid taken off: 0.5
a total with part added: 1.21
a total with part taken off: 0.78
a total with total added: 1.07
a total with total taken off: 0.3
a total with year added: -0.09
added to make a later total: -2.26
added to make a likely total: -1.95
added to make arrears: -0.43
added to make balance: -1.41
added to make due: -0.54
added to make earlier: 0.14
added to make instalment: -0.21
added to make later: 0.12
added to make offer: -0.11
added to make other: -0.18
added to make paid: -0.8
added to make part: 0.28
added to make total: 0.41
arrears: 0.09
arrears on a demand: -0.13
arrears on a loan: -3.08
arrears on a paper with arrears: 0.19
arrears on a paper with limit: -1.02
arrears on a paper with offer: 0.19
arrears on a paper with paid: -0.6
balance: -0.97
balance before a payment: 0.52
balance on a demand: 2.02
balance on a loan: 1.89
balance on a paper with arrears: 1.55
balance on a paper with limit: 0.46
balance on a paper with offer: 0.65
cleared, after the last sum owed: 2.17
cleared, but sold: -1.1
cleared, by its first voice: 1.87
cleared, by its second voice: 0.4
cleared, by its third voice: 0.18
cleared, in prose: 1.33
cleared, plainly: 1.91
comes to a debt: 0.32
credit: 1.36
credit on a demand: 1.2
credit on a loan: -0.15
credit on a paper with arrears: 0.65
credit on a paper with paid: 0.85
demanded after it is cleared: -0.51
due: 2.82
due on a demand: -1.19
due on a loan: -3.19
due on a paper with arrears: -1.22
due on a paper with limit: -0.84
due on a paper with offer: 0.06
due on a paper with paid: 0.59
earlier: 1.31
earlier on a demand: 1.62
earlier on a loan: 0.74
earlier on a paper with arrears: -0.97
earlier on a paper with limit: -0.08
earlier on a paper with offer: -0.45
earlier on a paper with paid: 0.23
earlier than a payment: -1.62
far below the largest likely: -1.41
first: 0.33
first likely: -0.58
has pence: 1.81
how likely: 0.97
how likely cleared, by its first voice: 0.14
how likely cleared, by its second voice: 0.75
how likely cleared, by its third voice: 1.04
in a table: 1.3
in large type: 1.78
in prose and a table: -0.72
instalment: 0.93
largest: 0.76
largest possible: 0.95
last likely: 0.18
later: -0.32
least likely printing: 0.72
likely printings: 0.98
limit: 0.89
minimum: 0.71
negative: -0.15
nil arrears: 2.62
nil balance: 3.71
nil on a demand: -1.33
nil on a paper with arrears: -0.4
nil on a paper with instalment: 0.45
nil on a paper with limit: 0.15
nil on a paper with offer: -0.96
nil on a paper with paid: 1.65
nil on a paper with threatened: -0.11
nil on any paper: -4.1
nil past: -0.35
not round: 0.59
nothing is asked: 0.17
offer: 0.51
only one: 0.55
other: -1.82
other on a demand: 1.48
other on a loan: 0.9
other on a paper with arrears: -0.69
other on a paper with limit: 1.79
other on a paper with offer: 0.56
other on a paper with paid: 2.57
part: 2.72
part of a debt: -1.81
part on a demand: -0.42
part on a loan: 0.75
part on a paper with arrears: -0.12
part on a paper with offer: 0.21
part on a paper with paid: -0.09
past: -0.68
plainly balance: 1.84
printings: -0.34
rent: -0.34
said cleared: -0.65
said owes: 0.73
taken off to make a later total: -0.74
taken off to make a likely total: -0.2
taken off to make balance: -0.15
taken off to make paid: -0.19
taken off to make part: -0.3
the only likely one: 1.39
the only sum, and still demanded: 2.27
threatened: 0.15
total: -0.57
total on a demand: -0.1
total on a loan: -0.78
total on a paper with limit: 0.23
total on a paper with offer: 0.22
total on a paper with paid: -1.85
unstated on a demand: -1.34
unstated on a loan: 0.34
unstated on a paper with arrears: 0.1
unstated on a paper with instalment: -0.53
unstated on a paper with limit: -0.52
unstated on a paper with offer: -0.76
unstated on a paper with paid: -0.65
unstated on any paper: 1.78
what was owed is shown as paid: 1.84
year: 0.13
