# The gist of a line, by the senses of its words in examples/senses. In each table the first row that fits decides.
# A row fits if the line has all the senses of any one of its choices.

ruling:
  - retold: retold
  - proposed: propose, not propose
  - none: if, not if, clinician, examiner
  - held: already
  - remanded: remand
  - returned: return
  - dismissed: dismiss
  - deferred: defer, not defer, not decide
  - reopened: reopen
  - severed: sever
  - reduced: lower
  - granted: overturn
  - denied: deny, not grant, not connect, not overturn
  - combined: combined + rating
  - continued: keep, not raise, not change, not lower
  - increased: raise
  - granted: grant, connect + rating

finding:
  - relative: relative
  - absent: not, normal
  - history: history
  - worse: worse
  - diagnosis: diagnose, decide
  - seen: witness, injury, complain

dismissal:
  - cue: relative, not, deny, normal, history, if, asked, already, aside

worsening:
  - 'no': if, relative, not worse, steady, trigger
  - worse: worse

opinion:
  - none: examiner, asked
  - inconclusive: speculative, not opine + speculative
  - unfavourable: unlikely, not likely, not connect, not opine, not grant
  - favourable: likely
  - unfavourable: not + connect + opine
  - favourable: opine + connect

date:
  - other: birth, deadline, asked, past
  - effective: effective
  - mailed: mailed
  - signed: signed
  - seen: visit
  - decided: decide, rating
