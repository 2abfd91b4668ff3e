# `Glossary`, in search/glossary.py, says what each key is for.
title: the Nest Egg Grant
names: nest egg
cues: nest egg, grant officer
dropped: nest egg grant
words:
  put by, put aside: savings
