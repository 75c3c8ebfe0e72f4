id: AVS-SCALAR-HL-CMP-LTI-RULES-001
summary: "HL.CMP.LTI: bystanders, own queue, routing, aliasing, threefold aliasing, nowhere"
instruction: HL.CMP.LTI
origin: avs fill, with the model's results
run: hl.cmp.lti a0, -0x79344e, ->a1
expect: {a1: 0}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xffffffffff86cbb2, a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xfd77843dc6b83022, GLOBAL_PTR: 0x2364d1ff9ea441eb}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x649539111423226b, ETEMP_ACR0: 0x69a505ee76e0a8f8, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xffffffffffd023fb]}
    run: "(hl.cmp.lti t#1, -0x2fdc04, ->t)*2"
    expect: {t: [0, 1, 0xffffffffffd023fb]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x620093]}
    run: hl.cmp.lti t#4, 0x620093, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xb828]}
    run: "(hl.cmp.lti u#1, 0xb829, ->u)*2"
    expect: {u: [1, 1, 0xb828]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xffffffffffbacf8b]}
    run: hl.cmp.lti u#4, -0x453074, ->u
    expect: {u: [1, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x326bc9], u: [28, 29, 30, 31]}
    run: hl.cmp.lti t#4, 0x326bc9, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x4d4746]}
    run: hl.cmp.lti u#4, 0x4d4746, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: U to U
    given: {u: [0xffffffffffcaa3e9]}
    run: hl.cmp.lti u#1, -0x355c16, ->u
    expect: {u: [1, 0xffffffffffcaa3e9]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x67511c}
    run: hl.cmp.lti x3, 0x67511c, ->x3
    expect: {x3: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.cmp.lti zero, 0x5f24c1, ->a0
    expect: {a0: 1}
  - name: RegDst is zero
    given: {a0: 0x151c4a}
    run: hl.cmp.lti a0, 0x151c4a, ->zero
  - name: discard codes
    given: {a0: 0xffffffffffdd33e8, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.cmp.lti a0, -0x22cc17, ->discard28
      hl.cmp.lti a0, -0x22cc17, ->discard29
      hl.cmp.lti a0, -0x22cc17, ->discard27
      hl.cmp.lti a0, -0x22cc17, ->discard26
      hl.cmp.lti a0, -0x22cc17, ->discard24
      hl.cmp.lti a0, -0x22cc17, ->discard25
