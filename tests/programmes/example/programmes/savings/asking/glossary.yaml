# `Glossary`, in search/glossary.py, says what each key is for.
cues: nest egg, grant officer
dropped: nest egg grant
words:
  put by, put aside: savings
