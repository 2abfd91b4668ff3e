title: VA disability compensation
note: >-
  Lists the forms that go with a claim or a review. It does not check whether a review lane is open: the VA form
  selector does that.
inputs_are: yes_or_no
