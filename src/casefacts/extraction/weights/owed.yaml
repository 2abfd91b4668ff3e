# What each sign adds to an amount's score. Written by scripts/fit_weights.py.
a supposed total: -0.55
a total: 0.57
a total under its terms: 0.88
a total with arrears added: -0.07
a total with balance added: 1.0
a total with balance taken off: -0.12
a total with credit added: 0.39
a total with due added: 0.53
a total with earlier added: 0.39
a total with earlier taken off: -0.28
a total with extra added: -0.08
a total with instalment added: -0.21
a total with instalment taken off: 0.05
a total with later added: 0.37
a total with limit added: 0.38
a total with offer added: 0.46
a total with other added: -1.51
a total with other taken off: -0.37
a total with paid added: -1.29
a total with paid taken off: 1.0
a total with part added: 0.81
a total with part taken off: 0.07
a total with rent added: -0.15
a total with threatened added: 0.08
a total with total added: 0.21
a total with total taken off: 0.11
added to make a later total: -2.33
added to make a likely total: -2.27
added to make arrears: -0.52
added to make balance: -0.86
added to make due: -0.39
added to make earlier: 0.48
added to make later: 0.19
added to make limit: 0.15
added to make offer: -0.58
added to make other: -0.53
added to make paid: -0.17
added to make part: 0.67
added to make threatened: 0.12
added to make total: -0.55
arrears: -0.24
arrears on a demand: -0.25
arrears on a loan: -3.18
arrears on a paper with limit: -1.46
arrears on a paper with offer: 0.28
arrears on a paper with paid: -0.31
balance: -0.32
balance before a payment: 0.31
balance on a demand: 0.57
balance on a loan: 1.42
balance on a paper with arrears: 0.79
balance on a paper with limit: 0.23
balance on a paper with offer: 0.54
cleared, after the last sum owed: 2.09
cleared, but sold: -1.51
cleared, by its first voice: 1.79
cleared, by its second voice: 0.34
cleared, by its third voice: 0.08
cleared, in prose: 2.29
cleared, plainly: 1.93
comes to a debt: -0.46
credit: 1.72
credit on a demand: 0.86
credit on a loan: -0.11
credit on a paper with arrears: 0.21
credit on a paper with limit: -0.07
credit on a paper with paid: 1.3
demanded after it is cleared: -0.99
due: 0.13
due on a demand: 0.89
due on a loan: -1.81
due on a paper with arrears: -0.87
due on a paper with limit: -0.43
due on a paper with offer: 0.07
due on a paper with paid: 0.29
due, beside a larger balance: -1.2
earlier: 0.92
earlier on a demand: 1.5
earlier on a loan: 0.86
earlier on a paper with arrears: -1.27
earlier on a paper with limit: 0.07
earlier on a paper with offer: -0.64
earlier on a paper with paid: -1.08
earlier than a payment: -0.8
far below the largest likely: -2.24
first: 0.34
first likely: -0.42
has pence: 1.7
how likely: 0.92
how likely balance: 0.13
how likely cleared, by its first voice: 0.21
how likely cleared, by its second voice: 0.29
how likely cleared, by its third voice: 1.92
in a table: 1.06
in large type: 1.33
in prose and a table: 0.4
instalment: 0.21
largest: 1.07
largest likely: 0.31
largest possible: 0.94
last likely: 0.41
later: -0.48
least likely printing: 0.28
likely printings: 0.93
limit: 0.91
minimum: -0.87
negative: -0.59
nil arrears: 2.71
nil balance: 3.42
nil on a demand: -2.28
nil on a loan: 0.45
nil on a paper with arrears: -0.97
nil on a paper with instalment: 1.07
nil on a paper with offer: -1.04
nil on a paper with paid: 0.66
nil on a paper with threatened: -0.6
nil on any paper: -3.94
nil past: -0.17
not round: 0.91
nothing is asked: -0.46
offer: 0.64
one of several payments: -0.09
only one: 0.32
other: -1.24
other on a demand: 0.52
other on a loan: 0.71
other on a paper with limit: 1.82
other on a paper with paid: 1.82
paid: -1.33
part: 2.45
part of a debt: -1.42
part on a demand: -0.75
part on a loan: 0.8
part on a paper with arrears: -0.51
part on a paper with limit: -0.28
part on a paper with offer: 0.54
part on a paper with paid: 0.11
past: -1.47
plainly balance: 2.37
printings: -0.35
rent: -0.27
said cleared: -1.56
said owes: 0.69
supposed: 0.41
taken off to make a later total: -1.01
taken off to make a likely total: -0.12
taken off to make balance: -0.09
taken off to make other: -0.05
taken off to make paid: -0.16
taken off to make part: -0.66
the only likely one: 0.95
the only sum, and still demanded: 2.73
threatened: -0.44
total: -1.49
total on a loan: -0.28
total on a paper with arrears: 0.1
total on a paper with limit: 0.51
total on a paper with offer: -0.05
total on a paper with paid: -1.94
unstated on a demand: -2.44
unstated on a loan: 0.49
unstated on a paper with arrears: -0.21
unstated on a paper with instalment: -0.32
unstated on a paper with limit: -1.34
unstated on a paper with offer: -0.77
unstated on a paper with paid: -0.88
unstated on a paper with threatened: -0.39
unstated on any paper: 2.13
what was owed is shown as paid: 1.16
year: 0.13
