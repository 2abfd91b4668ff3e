# `Glossary`, in search/glossary.py, says what each key is for.
title: VA reviews
names: va, higher level review, hlr, supplemental claim, board appeal, bva, cavc, notice of disagreement, intent to file
cues: va, veteran, higher level review, hlr, supplemental claim, board appeal, bva, notice of disagreement, senior reviewer, claimant, 38 cfr, 38 u.s.c.
dropped: ""
words:
  vet: veteran claimant
  hlr, senior reviewer, second look: higher-level review adjudicator
  bva, judge, board appeal: Board of Veterans' Appeals Notice of Disagreement
  nod: Notice of Disagreement
  regional office, ro: agency of original jurisdiction
  speak, talk, phone, call: informal conference
  records, new proof, nexus letter, buddy statement, documents: additional evidence
  back pay, backdate, retroactive, start date, hold the date, lock in: effective date
  itf, placeholder, save my date, hold the date, not ready: intent to file
  reopen, try again, refile: supplemental claim readjudicate
  lane, track, route, docket, path: review option
  same time, both, at once, simultaneously: concurrent election pending
  worse, lower, reduce, backfire: less advantageous
  same person, same rater, rater: adjudicator prior decision
  cue, obvious error: clear and unmistakable error
  cavc, court: Court of Appeals for Veterans Claims
  help gather, help get, obtain: duty to assist
  old system, old appeal, before 2019, ama: legacy modernized opt in
  two people, rival, competing, both claim: simultaneously contested claim
  vso, attorney: Veterans Service Organization representative
  send, address, where: mail filed
  stop the clock, pause: toll extend time limit
  from scratch, fresh look: de novo
  how long, wait: goal days
  zoom, remote, virtual: video conference
