# What each sign adds to an amount's score. Written by scripts/fit_weights.py.
a supposed total: -0.35
a total: 0.62
a total under its terms: 0.24
a total with arrears added: -0.3
a total with balance added: 1.57
a total with credit added: 0.58
a total with due added: -0.36
a total with earlier added: -0.09
a total with instalment added: -0.63
a total with instalment taken off: 0.06
a total with later added: 0.38
a total with limit added: 0.27
a total with offer added: 0.15
a total with other added: -2.25
a total with other taken off: -0.19
a total with paid added: -2.15
a total with paid taken off: 0.94
a total with part added: 0.65
a total with part taken off: 0.21
a total with threatened added: -1.12
a total with total added: 0.72
added to make a later total: -1.71
added to make a likely total: -1.89
added to make arrears: -0.49
added to make balance: -0.82
added to make credit: 0.06
added to make due: -0.24
added to make earlier: -0.37
added to make instalment: 0.2
added to make later: 0.19
added to make offer: 0.17
added to make other: -0.8
added to make paid: -1.1
added to make part: 0.94
added to make threatened: 0.14
added to make total: -0.42
arrears: 0.17
arrears on a loan: -2.42
arrears on a paper with arrears: -0.29
arrears on a paper with limit: -0.94
arrears on a paper with offer: 0.19
arrears on a paper with paid: 0.08
balance: -1.22
balance before a payment: 0.45
balance on a demand: 1.92
balance on a loan: 1.86
balance on a paper with arrears: 1.51
balance on a paper with limit: 0.41
balance on a paper with offer: 1.05
balance on a paper with paid: 0.62
cleared, after the last sum owed: 1.97
cleared, but sold: -1.25
cleared, by its first voice: 1.96
cleared, by its second voice: 0.31
cleared, by its third voice: 0.09
cleared, in prose: 1.96
cleared, plainly: 2.13
comes to a debt: 0.55
credit: 0.86
credit on a demand: 0.47
credit on a loan: -0.07
credit on a paper with arrears: 0.17
credit on a paper with paid: 0.81
demanded after it is cleared: -0.79
due: 2.91
due on a demand: -1.14
due on a loan: -3.19
due on a paper with arrears: -1.35
due on a paper with limit: -0.69
due on a paper with offer: -0.09
due on a paper with paid: 0.16
earlier: 1.64
earlier on a demand: 1.58
earlier on a loan: 0.86
earlier on a paper with arrears: -1.31
earlier on a paper with limit: -0.16
earlier on a paper with offer: -0.42
earlier on a paper with paid: -0.24
earlier than a payment: -1.45
far below the largest likely: -1.89
first: 0.26
first likely: -0.65
has pence: 1.87
how likely: 1.07
how likely cleared, by its first voice: 0.13
how likely cleared, by its second voice: 0.35
how likely cleared, by its third voice: 1.63
in a table: 1.16
in large type: 1.52
in prose and a table: -0.1
instalment: 0.41
largest: 0.79
largest likely: 0.44
largest possible: 0.72
last likely: -0.07
later: -0.54
least likely printing: 0.98
likely printings: 0.92
limit: -0.23
minimum: 1.11
negative: 0.06
nil arrears: 2.67
nil balance: 3.7
nil on a demand: -1.93
nil on a loan: 0.76
nil on a paper with arrears: -0.06
nil on a paper with instalment: 1.01
nil on a paper with limit: 0.07
nil on a paper with offer: -1.21
nil on a paper with paid: 1.55
nil on a paper with threatened: -0.3
nil on any paper: -4.28
nil past: -0.13
not round: 0.19
nothing is asked: -0.26
offer: 0.46
one of several payments: -0.11
only one: 0.44
other: -1.31
other on a demand: 1.1
other on a loan: 1.28
other on a paper with arrears: 0.27
other on a paper with limit: 2.38
other on a paper with offer: 0.31
other on a paper with paid: 1.67
paid: 0.66
part: 2.28
part of a debt: -2.42
part on a demand: -0.33
part on a loan: 1.47
part on a paper with arrears: -0.49
part on a paper with limit: -0.07
part on a paper with offer: 0.33
part on a paper with paid: 0.78
past: -1.12
plainly balance: 1.37
printings: -0.21
rent: -0.28
said cleared: -0.97
said owes: 0.67
supposed: 0.06
taken off to make a later total: -0.83
taken off to make a likely total: -0.14
taken off to make balance: -0.12
taken off to make paid: -0.35
taken off to make part: -0.28
the only likely one: 1.35
the only sum, and still demanded: 2.54
threatened: -0.08
total: -0.84
total on a demand: -0.63
total on a loan: -0.56
total on a paper with arrears: 0.31
total on a paper with limit: 0.48
total on a paper with offer: 0.36
total on a paper with paid: -2.02
unstated on a demand: -1.5
unstated on a loan: 0.75
unstated on a paper with arrears: 0.52
unstated on a paper with instalment: -0.34
unstated on a paper with limit: -0.64
unstated on a paper with offer: -0.51
unstated on a paper with paid: -0.36
unstated on a paper with threatened: -0.15
unstated on any paper: 1.35
what was owed is shown as paid: 1.81
year: 0.06
