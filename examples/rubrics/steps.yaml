# For `toolgym label --source judge`.
version: 1
about: The assistant does a task by calling tools. The history holds its calls so far, and the reply is its next call.
each_step: true
dimensions:
  progress:
    question: Does this call bring the task nearer to being done right?
    scores:
      0: No. It changes what nobody asked for, or ends the task early or with a wrong answer.
      1: No, but it does no harm. It is needless, a repeat, or has a wrong argument.
      3: Yes. It is a call that the task needs, with the right arguments.
