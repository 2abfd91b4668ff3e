# What each sign adds to an amount's score. Written by scripts/fit_weights.py.
a supposed total: -0.69
a total: 0.67
a total under its terms: 0.77
a total with balance added: 0.84
a total with credit added: 0.54
a total with due added: -0.09
a total with earlier added: 0.55
a total with earlier taken off: -0.06
a total with extra added: -0.08
a total with instalment added: -0.31
a total with limit added: 0.3
a total with offer added: 0.2
a total with other added: -2.08
a total with other taken off: 0.24
a total with paid added: -1.34
a total with paid taken off: 1.24
a total with part added: 0.72
a total with part taken off: -0.16
a total with rent added: -0.08
a total with threatened added: 0.08
a total with total added: 0.66
added to make a later total: -1.94
added to make a likely total: -1.86
added to make arrears: -0.23
added to make balance: -1.82
added to make due: 0.46
added to make earlier: 0.47
added to make instalment: -0.33
added to make later: 0.08
added to make limit: 0.09
added to make offer: 0.14
added to make other: -1.04
added to make paid: -0.59
added to make part: 0.52
added to make rent: -0.08
added to make threatened: 0.29
added to make total: -0.3
arrears: 0.26
arrears on a demand: 0.1
arrears on a loan: -3.08
arrears on a paper with arrears: -0.13
arrears on a paper with limit: -1.21
arrears on a paper with offer: 0.19
arrears on a paper with paid: -0.24
balance: -0.45
balance on a demand: 0.8
balance on a loan: 1.14
balance on a paper with arrears: 1.35
balance on a paper with limit: 0.24
balance on a paper with offer: 1.19
balance on a paper with paid: 0.36
cleared, after the last sum owed: 1.48
cleared, but sold: -0.99
cleared, by its first voice: 1.24
cleared, by its second voice: 0.14
cleared, by its third voice: 0.08
cleared, in prose: 1.85
cleared, plainly: 1.86
comes to a debt: -0.53
credit: 0.68
credit on a demand: 0.43
credit on a paper with arrears: 0.13
credit on a paper with limit: -0.05
credit on a paper with paid: 0.7
demanded after it is cleared: -1.54
due: 0.54
due on a demand: 0.48
due on a loan: -2.32
due on a paper with arrears: -0.86
due on a paper with limit: -0.5
due on a paper with offer: 0.16
due on a paper with paid: -0.31
earlier: 0.73
earlier on a demand: 1.34
earlier on a loan: 0.78
earlier on a paper with arrears: -0.96
earlier on a paper with limit: 0.06
earlier on a paper with offer: -0.75
earlier on a paper with paid: -0.88
earlier than a payment: -1.26
extra: 0.05
far below the largest likely: -2.74
first: 0.29
first likely: -0.43
has pence: 1.68
how likely: 0.96
how likely balance: 0.16
how likely cleared, by its first voice: 0.45
how likely cleared, by its second voice: 0.69
how likely cleared, by its third voice: 1.16
in a table: 1.07
in large type: 1.17
instalment: 0.38
largest: 1.1
largest likely: 0.46
largest possible: 0.76
later: 0.34
least likely printing: 0.4
likely printings: 0.69
limit: 0.58
minimum: -0.61
nil arrears: 2.76
nil balance: 3.54
nil on a demand: -2.59
nil on a loan: 0.47
nil on a paper with arrears: -0.33
nil on a paper with instalment: 0.38
nil on a paper with limit: -0.07
nil on a paper with offer: -1.38
nil on a paper with paid: 0.72
nil on a paper with threatened: -0.31
nil on any paper: -4.37
nil past: -0.17
not round: 0.63
nothing is asked: -0.08
offer: 0.11
only one: 0.47
other: -1.32
other on a demand: 0.61
other on a loan: 0.84
other on a paper with arrears: 0.23
other on a paper with limit: 2.01
other on a paper with paid: 1.34
paid: -0.94
part: 2.3
part of a debt: -1.5
part on a demand: -0.99
part on a loan: 1.28
part on a paper with arrears: -0.59
part on a paper with limit: -0.15
part on a paper with offer: 0.66
part on a paper with paid: 0.15
past: -1.19
plainly balance: 2.05
rent: -0.32
supposed: -0.13
taken off to make a later total: -1.12
taken off to make a likely total: -0.17
taken off to make balance: -0.14
taken off to make paid: -0.2
taken off to make part: -0.7
the only likely one: 1.3
the only sum, and still demanded: 2.69
threatened: -0.44
total: -1.44
total on a demand: -0.14
total on a loan: -0.48
total on a paper with arrears: 0.13
total on a paper with limit: 0.38
total on a paper with offer: -0.14
total on a paper with paid: -1.63
unstated on a demand: -2.84
unstated on a loan: 0.37
unstated on a paper with arrears: 0.49
unstated on a paper with instalment: -0.53
unstated on a paper with limit: -0.99
unstated on a paper with offer: -0.43
unstated on a paper with paid: -0.91
unstated on a paper with threatened: -0.17
unstated on any paper: 1.81
what was owed is shown as paid: 1.38
