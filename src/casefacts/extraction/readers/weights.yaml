# What each sign adds to an amount's score. Written by scripts/fit_weights.py.
a supposed total: -0.21
a total: 0.55
a total under its terms: 0.49
a total with arrears added: 0.26
a total with balance added: 1.77
a total with balance taken off: 0.18
a total with credit added: 0.53
a total with due added: 0.14
a total with earlier added: -0.26
a total with earlier taken off: -0.1
a total with instalment added: -0.18
a total with instalment taken off: 0.05
a total with later added: 0.49
a total with limit added: 0.17
a total with offer added: 0.42
a total with other added: -1.84
a total with other taken off: -0.21
a total with paid added: -1.54
a total with paid taken off: 1.27
a total with part added: 1.28
a total with part taken off: 0.27
a total with rent added: 0.31
a total with threatened added: -0.06
a total with total added: 0.62
a total with total taken off: 0.06
a total with year added: 0.18
added to make a later total: -2.19
added to make a likely total: -2.12
added to make arrears: -0.28
added to make balance: -1.57
added to make due: 0.08
added to make earlier: -0.06
added to make later: -0.32
added to make offer: 0.38
added to make other: -0.67
added to make paid: -1.21
added to make part: 0.74
added to make total: -0.35
arrears on a loan: -2.65
arrears on a paper with arrears: 0.16
arrears on a paper with limit: -0.9
arrears on a paper with offer: 0.25
balance on a demand: 0.7
balance on a loan: 0.87
balance on a paper with arrears: 1.22
balance on a paper with limit: 0.3
balance on a paper with offer: 0.7
balance on a paper with paid: 0.26
cleared, after the last sum owed: 2.23
cleared, but sold: -1.38
cleared, by its first voice: 2.12
cleared, by its second voice: 0.41
cleared, by its third voice: 0.12
cleared, in prose: 1.68
cleared, plainly: 2.14
comes to a debt: -0.26
credit: 1.27
credit on a demand: 0.57
credit on a loan: -0.09
credit on a paper with arrears: 0.2
credit on a paper with limit: -0.07
credit on a paper with paid: 0.91
demanded after it is cleared: -0.96
due: 0.44
due on a demand: 0.76
due on a loan: -2.28
due on a paper with arrears: -1.09
due on a paper with limit: -0.59
due on a paper with offer: 0.53
due on a paper with paid: -0.19
earlier: 0.71
earlier on a demand: 1.93
earlier on a loan: 0.67
earlier on a paper with arrears: -1.04
earlier on a paper with limit: -0.3
earlier on a paper with offer: -0.47
earlier on a paper with paid: -0.89
earlier than a payment: -1.06
far below the largest likely: -2.3
first: 0.5
first likely: -0.6
has pence: 1.74
how likely: 0.97
how likely balance: 0.14
how likely cleared, by its first voice: 0.2
how likely cleared, by its second voice: 0.46
how likely cleared, by its third voice: 1.6
in a table: 0.89
in large type: 2.11
instalment: 0.38
largest: 0.92
largest likely: 0.87
largest possible: 0.87
later: 0.24
least likely printing: 0.7
likely printings: 0.56
limit: -0.32
minimum: -0.63
nil arrears: 2.69
nil balance: 3.27
nil credit: 0.06
nil on a demand: -2.63
nil on a loan: 0.27
nil on a paper with arrears: -0.16
nil on a paper with instalment: 1.07
nil on a paper with limit: 0.23
nil on a paper with offer: -1.15
nil on a paper with paid: 0.92
nil on a paper with threatened: -0.38
nil on any paper: -4.07
nil past: -0.15
not round: 0.59
nothing is asked: -0.07
offer: 0.11
only one: 0.39
other: -1.44
other on a demand: 0.88
other on a loan: 0.97
other on a paper with arrears: 0.29
other on a paper with limit: 2.21
other on a paper with paid: 1.26
paid: -0.45
part: 2.07
part of a debt: -1.27
part on a demand: -0.65
part on a loan: 1.12
part on a paper with arrears: -0.29
part on a paper with limit: -0.19
part on a paper with offer: 0.64
part on a paper with paid: 0.78
past: -0.51
plainly balance: 1.85
rent: -0.28
supposed: 0.2
taken off to make a later total: -1.12
taken off to make a likely total: -0.16
taken off to make balance: -0.13
taken off to make paid: -0.38
taken off to make part: -0.53
the only likely one: 1.34
the only sum, and still demanded: 2.63
threatened: 0.05
total: -1.62
total on a demand: -0.24
total on a loan: -0.41
total on a paper with arrears: 0.14
total on a paper with limit: 0.39
total on a paper with offer: -0.16
total on a paper with paid: -1.9
unstated on a demand: -2.69
unstated on a loan: 0.24
unstated on a paper with arrears: 0.43
unstated on a paper with instalment: -0.38
unstated on a paper with limit: -1.07
unstated on a paper with offer: -0.38
unstated on a paper with paid: -0.78
unstated on a paper with threatened: -0.24
unstated on any paper: 2.19
what was owed is shown as paid: 1.24
