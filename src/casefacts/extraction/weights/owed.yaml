# What each sign adds to an amount's score. Written by scripts/fit_weights.py.
a supposed total: -0.76
a total: 0.84
a total under its terms: 0.49
a total with arrears added: -0.29
a total with balance added: 1.5
a total with credit added: 0.34
a total with due added: -1.31
a total with earlier added: -0.32
a total with earlier taken off: -0.06
a total with extra added: -0.13
a total with instalment added: -1.0
a total with later added: 0.07
a total with limit added: 0.5
a total with offer added: 0.12
a total with other added: -2.39
a total with other taken off: 0.31
a total with paid added: -1.27
a total with paid taken off: 1.08
a total with part added: 0.84
a total with part taken off: 0.08
a total with rent added: -0.07
a total with threatened added: -0.26
a total with total added: 0.46
added to make a later total: -2.26
added to make a likely total: -2.27
added to make arrears: -0.35
added to make balance: -1.28
added to make due: -0.58
added to make earlier: 1.23
added to make instalment: -0.38
added to make later: 0.73
added to make other: -0.6
added to make paid: -0.66
added to make part: 0.69
added to make threatened: 0.05
added to make total: -0.12
arrears on a loan: -2.63
arrears on a paper with arrears: -0.28
arrears on a paper with limit: -1.35
arrears on a paper with offer: 0.24
arrears on a paper with paid: 0.18
balance: -0.6
balance before a payment: 0.51
balance on a demand: 2.14
balance on a loan: 1.87
balance on a paper with arrears: 1.33
balance on a paper with limit: 0.51
balance on a paper with offer: 1.38
balance on a paper with paid: 0.2
cleared, after the last sum owed: 2.08
cleared, but sold: -0.66
cleared, by its first voice: 1.7
cleared, by its second voice: 0.33
cleared, by its third voice: 0.34
cleared, in prose: 1.19
cleared, plainly: 2.33
comes to a debt: 0.38
credit: 0.71
credit on a demand: 0.11
credit on a paper with arrears: 0.11
credit on a paper with paid: 0.78
demanded after it is cleared: -0.59
due: 2.82
due on a demand: -0.85
due on a loan: -3.13
due on a paper with arrears: -1.28
due on a paper with limit: -0.75
earlier: 1.39
earlier on a demand: 1.66
earlier on a loan: 0.7
earlier on a paper with arrears: -0.96
earlier on a paper with limit: 0.08
earlier on a paper with offer: -0.59
earlier on a paper with paid: -0.19
earlier than a payment: -1.4
far below the largest likely: -1.77
first: 0.26
first likely: -0.18
has pence: 1.89
how likely: 1.0
how likely balance: -0.13
how likely cleared, by its first voice: 0.29
how likely cleared, by its second voice: 0.5
how likely cleared, by its third voice: 1.19
in a table: 1.06
in large type: 1.16
in prose and a table: -0.47
instalment: 0.37
largest: 0.89
largest likely: 0.22
largest possible: 0.97
last likely: 0.34
later: -1.02
least likely printing: 0.93
likely printings: 0.77
limit: 0.87
minimum: 1.07
negative: -0.11
nil arrears: 2.54
nil balance: 3.89
nil on a demand: -1.41
nil on a loan: 0.66
nil on a paper with arrears: -0.07
nil on a paper with instalment: 0.99
nil on a paper with offer: -1.72
nil on a paper with paid: 1.09
nil on a paper with threatened: -0.51
nil on any paper: -3.82
nil past: -0.23
not round: 0.24
nothing is asked: 0.15
offer: 0.46
one of several payments: -0.1
only one: 0.51
other: -1.77
other on a demand: 1.77
other on a loan: 0.93
other on a paper with arrears: 0.17
other on a paper with limit: 1.81
other on a paper with offer: 0.32
other on a paper with paid: 1.99
paid: -0.37
part: 2.56
part of a debt: -1.57
part on a demand: -0.34
part on a loan: 1.54
part on a paper with arrears: -0.52
part on a paper with limit: -0.22
part on a paper with offer: 0.56
part on a paper with paid: 0.07
past: -0.81
plainly balance: 1.21
rent: -0.29
said cleared: -1.13
said owes: 0.41
supposed: 0.16
taken off to make a later total: -0.9
taken off to make a likely total: -0.18
taken off to make balance: -0.16
taken off to make paid: -0.28
taken off to make part: -0.38
the only likely one: 0.73
the only sum, and still demanded: 2.4
threatened: -0.26
total: -1.02
total on a demand: -0.85
total on a loan: -0.94
total on a paper with limit: 0.45
total on a paper with offer: 0.2
total on a paper with paid: -1.78
unstated on a demand: -1.27
unstated on a loan: 0.7
unstated on a paper with arrears: 0.41
unstated on a paper with instalment: -0.43
unstated on a paper with limit: -0.82
unstated on a paper with offer: -0.8
unstated on a paper with paid: -0.64
unstated on a paper with threatened: -0.16
unstated on any paper: 2.01
what was owed is shown as paid: 2.06
year: 0.21
