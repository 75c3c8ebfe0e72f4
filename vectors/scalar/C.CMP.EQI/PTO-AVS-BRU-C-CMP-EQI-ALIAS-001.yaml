id: PTO-AVS-BRU-C-CMP-EQI-ALIAS-001
summary: C.CMP.EQI with registers and queues of every kind
instruction: C.CMP.EQI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  cases:
  - name: full queues, T first
    given: {t: [-11, 25, 26, 27], u: [28, 29, 30, 31], core_state: 0x1f00000000}
    run: c.cmp.eqi t#1, -10, ->t
    expect: {t: [0, -11, 25, 26]}
- rule: T#1 is read before the result is pushed
  run: c.cmp.eqi t#1, 1, ->t; c.cmp.eqi t#1, 1, ->t
  cases:
  - name: twice, from 1
    given: {t: [1]}
    expect: {t: [1, 1, 1]}
  - name: twice, from 2
    given: {t: [2]}
    expect: {t: [0, 0, 2]}
