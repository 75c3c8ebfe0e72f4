id: AVS-SCALAR-HL-CMP-GEUI-RULES-001
summary: "HL.CMP.GEUI: bystanders, own queue, routing, aliasing, threefold aliasing, nowhere"
instruction: HL.CMP.GEUI
origin: avs fill, with the model's results
run: hl.cmp.geui a0, 0x8659ea, ->a1
expect: {a1: 1}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x8659ea, a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa2d9af752941c59b, GLOBAL_PTR: 0x87a08ef6e5d8215f}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x3c69a417ba0ae7ac, ETEMP_ACR0: 0x6dbf13438fbd4675, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x631077]}
    run: "(hl.cmp.geui t#1, 0x631077, ->t)*2"
    expect: {t: [0, 1, 0x631077]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xf6dc7b]}
    run: hl.cmp.geui t#4, 0xf6dc7b, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xb1a3f7]}
    run: "(hl.cmp.geui u#1, 0xb1a3f7, ->u)*2"
    expect: {u: [0, 1, 0xb1a3f7]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x662369]}
    run: hl.cmp.geui u#4, 0x662369, ->u
    expect: {u: [1, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x2de10], u: [28, 29, 30, 31]}
    run: hl.cmp.geui t#4, 0x2de10, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xff851a]}
    run: hl.cmp.geui u#4, 0xff851a, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: U to U
    given: {u: [0x5ee9a1]}
    run: hl.cmp.geui u#1, 0x5ee9a1, ->u
    expect: {u: [1, 0x5ee9a1]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x29990c}
    run: hl.cmp.geui x3, 0x29990c, ->x3
    expect: {x3: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.cmp.geui zero, 0x49b0f8, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x4dff1b}
    run: hl.cmp.geui a0, 0x4dff1b, ->zero
  - name: discard codes
    given: {a0: 0xc867d4, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.cmp.geui a0, 0xc867d4, ->discard29
      hl.cmp.geui a0, 0xc867d4, ->discard28
      hl.cmp.geui a0, 0xc867d4, ->discard25
      hl.cmp.geui a0, 0xc867d4, ->discard24
      hl.cmp.geui a0, 0xc867d4, ->discard26
      hl.cmp.geui a0, 0xc867d4, ->discard27
