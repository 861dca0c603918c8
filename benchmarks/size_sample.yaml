# A sample of the test sets that a 1.7B model gets through on one CPU core in an hour.
eval:
  tasks: [mctaco, tempevalqa_bi_evidence, tram, caters, time_elapse]
  limits: {mctaco: 36, tempevalqa_bi_evidence: 14, tram: 144, caters: 16}
  time_elapse: {levels: [2], free_replies: false}
