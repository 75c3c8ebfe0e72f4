id: PTO-AVS-BRU-C-CMP-EQI-ALIAS-001
summary: "C.CMP.EQI: routing, own queue"
instruction: C.CMP.EQI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T to U
    given: {t: [6, 25, 26, 27]}
    run: c.cmp.eqi t#1, 6, ->t
    expect: {t: [1, 6, 25, 26]}
  - name: full queues, U to T
    given: {t: [1, 25, 26, 27]}
    run: c.cmp.eqi t#1, 1, ->t
    expect: {t: [1, 1, 25, 26]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [15]}
    run: "(c.cmp.eqi t#1, 15, ->t)*2"
    expect: {t: [0, 1, 15]}
  - name: all from u#1
    given: {t: [10]}
    run: "(c.cmp.eqi t#1, 10, ->t)*2"
    expect: {t: [0, 1, 10]}
