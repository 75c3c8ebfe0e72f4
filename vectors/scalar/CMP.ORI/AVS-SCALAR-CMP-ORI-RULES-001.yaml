id: AVS-SCALAR-CMP-ORI-RULES-001
summary: "CMP.ORI: bystanders, own queue, routing, aliasing, threefold aliasing, nowhere"
instruction: CMP.ORI
origin: avs fill, with the model's results
run: cmp.ori a0, -0x50f, ->a1
expect: {a1: 1}
cases:
- rule: What the instruction does not name stays as it is
  given: {a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7d851bad131e6fc2, GLOBAL_PTR: 0x68449cf31c23eae5}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x9f052cab44cd25c8, ETEMP_ACR0: 0x674fdb9985337c93, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xb1b]}
    run: "(cmp.ori t#1, 0x6b0, ->t)*2"
    expect: {t: [1, 1, 0xb1b]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x5a50]}
    run: cmp.ori t#4, 80, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x1fb5]}
    run: "(cmp.ori u#1, 192, ->u)*2"
    expect: {u: [1, 1, 0x1fb5]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x61a1]}
    run: cmp.ori u#4, -0x6c0, ->u
    expect: {u: [1, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0], u: [28, 29, 30, 31]}
    run: cmp.ori t#4, 0x500, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0]}
    run: cmp.ori u#4, -0x3a8, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: U to U
    given: {u: [0]}
    run: cmp.ori u#1, 0x6c9, ->u
    expect: {u: [1, 0]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    run: cmp.ori x3, 0x7e8, ->x3
    expect: {x3: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: cmp.ori zero, -0x673, ->a0
    expect: {a0: 1}
  - name: RegDst is zero
    given: {a0: 0xc119}
    run: cmp.ori a0, -0x4ce, ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      cmp.ori a0, 0x109, ->discard27
      cmp.ori a0, 0x109, ->discard26
      cmp.ori a0, 0x109, ->discard24
      cmp.ori a0, 0x109, ->discard25
      cmp.ori a0, 0x109, ->discard29
      cmp.ori a0, 0x109, ->discard28
