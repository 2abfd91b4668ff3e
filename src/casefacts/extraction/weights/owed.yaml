# What each sign adds to an amount's score. Written by scripts/fit_weights.py.
a supposed total: -0.33
a supposed total, in supposing words: -0.25
a total: 0.7
a total under its terms: 0.33
a total with arrears added: -0.33
a total with balance added: 1.57
a total with credit added: 0.57
a total with due added: -0.33
a total with earlier added: -0.12
a total with instalment added: -0.56
a total with instalment taken off: 0.06
a total with later added: 0.36
a total with limit added: 0.28
a total with offer added: 0.15
a total with other added: -2.27
a total with other taken off: -0.31
a total with paid added: -2.19
a total with paid taken off: 0.96
a total with part added: 0.73
a total with part taken off: 0.22
a total with threatened added: -1.15
a total with total added: 0.74
added to make a later total: -1.67
added to make a likely total: -1.94
added to make arrears: -0.5
added to make balance: -0.89
added to make credit: 0.06
added to make due: -0.24
added to make earlier: -0.39
added to make instalment: 0.19
added to make later: 0.22
added to make offer: 0.17
added to make other: -0.77
added to make paid: -1.11
added to make part: 0.9
added to make threatened: 0.13
added to make total: -0.39
arrears: 0.18
arrears on a loan: -2.38
arrears on a paper with arrears: -0.23
arrears on a paper with limit: -0.92
arrears on a paper with offer: 0.17
balance: -1.23
balance before a payment: 0.2
balance on a demand: 1.91
balance on a loan: 1.77
balance on a paper with arrears: 1.55
balance on a paper with limit: 0.41
balance on a paper with offer: 1.03
balance on a paper with paid: 0.63
cleared, after the last sum owed: 2.06
cleared, but sold: -1.23
cleared, by its first voice: 1.96
cleared, by its second voice: 0.28
cleared, by its third voice: 0.1
cleared, in prose: 2.1
cleared, plainly: 2.21
comes to a debt: 0.4
credit: 0.91
credit on a demand: 0.51
credit on a loan: -0.07
credit on a paper with arrears: 0.17
credit on a paper with paid: 0.84
demanded after it is cleared: -0.82
due: 2.6
due on a demand: -1.03
due on a loan: -3.18
due on a paper with arrears: -1.5
due on a paper with limit: -0.92
due on a paper with offer: -0.11
due on a paper with paid: 0.18
due, beside a larger balance: 1.24
earlier: 1.57
earlier on a demand: 1.67
earlier on a loan: 0.97
earlier on a paper with arrears: -1.3
earlier on a paper with limit: -0.19
earlier on a paper with offer: -0.43
earlier on a paper with paid: -0.33
earlier than a payment: -1.44
far below the largest likely: -2.04
first: 0.27
first likely: -0.68
has pence: 1.88
how likely: 1.05
how likely cleared, by its first voice: 0.08
how likely cleared, by its second voice: 0.37
how likely cleared, by its third voice: 1.57
in a table: 1.14
in large type: 1.53
in prose and a table: -0.08
instalment: 0.34
largest: 0.84
largest likely: 0.55
largest possible: 0.7
last likely: -0.09
later: -0.58
least likely printing: 0.95
likely printings: 0.91
limit: -0.23
minimum: 1.02
nil arrears: 2.68
nil balance: 3.85
nil on a demand: -1.93
nil on a loan: 0.77
nil on a paper with instalment: 1.06
nil on a paper with limit: 0.06
nil on a paper with offer: -1.16
nil on a paper with paid: 1.54
nil on a paper with threatened: -0.28
nil on any paper: -4.25
nil past: -0.15
not round: 0.22
nothing is asked: -0.24
offer: 0.45
one of several payments: -0.11
only one: 0.37
other: -1.34
other on a demand: 1.06
other on a loan: 1.31
other on a paper with arrears: 0.3
other on a paper with limit: 2.47
other on a paper with offer: 0.32
other on a paper with paid: 1.64
paid: 0.6
part: 2.46
part of a debt: -2.53
part on a demand: -0.47
part on a loan: 1.35
part on a paper with arrears: -0.48
part on a paper with offer: 0.29
part on a paper with paid: 0.74
past: -1.22
plainly balance: 1.6
printings: -0.23
rent: -0.28
said cleared: -1.06
said owes: 0.64
taken off to make a later total: -0.85
taken off to make a likely total: -0.12
taken off to make balance: -0.11
taken off to make paid: -0.36
taken off to make part: -0.31
the only likely one: 1.4
the only sum, and still demanded: 2.5
threatened: -0.06
total: -0.86
total on a demand: -0.72
total on a loan: -0.55
total on a paper with arrears: 0.28
total on a paper with limit: 0.5
total on a paper with offer: 0.37
total on a paper with paid: -1.95
unstated on a demand: -1.54
unstated on a loan: 0.74
unstated on a paper with arrears: 0.56
unstated on a paper with instalment: -0.32
unstated on a paper with limit: -0.59
unstated on a paper with offer: -0.48
unstated on a paper with paid: -0.34
unstated on a paper with threatened: -0.12
unstated on any paper: 1.42
what was owed is shown as paid: 1.86
year: 0.06
