id: AVS-SCALAR-CMP-LTI-RULES-001
summary: "CMP.LTI: bystanders, own queue, routing, aliasing, threefold aliasing, nowhere"
instruction: CMP.LTI
origin: avs fill, with the model's results
run: cmp.lti a0, 0x67c, ->a1
expect: {a1: 0}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x67c, a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb329af806c2946e0, GLOBAL_PTR: 0xccd419cd5f59e45f}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xfc16adff92ccdf8b, ETEMP_ACR0: 0x4f41eb95dda64baf, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x2a6]}
    run: "(cmp.lti t#1, 0x2a7, ->t)*2"
    expect: {t: [1, 1, 0x2a6]}
  - name: all from t#4
    given: {t: [24, 25, 26, -125]}
    run: cmp.lti t#4, -124, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x5c3]}
    run: "(cmp.lti u#1, 0x5c4, ->u)*2"
    expect: {u: [1, 1, 0x5c3]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x5d4]}
    run: cmp.lti u#4, 0x5d4, ->u
    expect: {u: [0, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x777], u: [28, 29, 30, 31]}
    run: cmp.lti t#4, 0x777, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xfffffffffffffe69]}
    run: cmp.lti u#4, -0x196, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: U to U
    given: {u: [0x7a0]}
    run: cmp.lti u#1, 0x7a0, ->u
    expect: {u: [0, 0x7a0]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x53d}
    run: cmp.lti x3, 0x53d, ->x3
    expect: {x3: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: cmp.lti zero, 0x103, ->a0
    expect: {a0: 1}
  - name: RegDst is zero
    given: {a0: 0xfffffffffffffce2}
    run: cmp.lti a0, -0x31d, ->zero
  - name: discard codes
    given: {a0: 0x4a9, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      cmp.lti a0, 0x4a9, ->discard24
      cmp.lti a0, 0x4a9, ->discard27
      cmp.lti a0, 0x4a9, ->discard26
      cmp.lti a0, 0x4a9, ->discard29
      cmp.lti a0, 0x4a9, ->discard28
      cmp.lti a0, 0x4a9, ->discard25
