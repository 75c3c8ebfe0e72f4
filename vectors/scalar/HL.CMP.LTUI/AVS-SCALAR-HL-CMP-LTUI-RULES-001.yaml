id: AVS-SCALAR-HL-CMP-LTUI-RULES-001
summary: "HL.CMP.LTUI: bystanders, own queue, routing, aliasing, threefold aliasing, nowhere"
instruction: HL.CMP.LTUI
origin: avs fill, with the model's results
run: hl.cmp.ltui a0, 0x38c25, ->a1
expect: {a1: 1}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x38c24, a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8baf03492d640c93, GLOBAL_PTR: 0xa2c4c51bc2eddd54}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xcdeddfbffcac1638, ETEMP_ACR0: 0xb226ec9533b16ddd, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xf96431]}
    run: "(hl.cmp.ltui t#1, 0xf96432, ->t)*2"
    expect: {t: [1, 1, 0xf96431]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x16de71]}
    run: hl.cmp.ltui t#4, 0x16de72, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xe6394d]}
    run: "(hl.cmp.ltui u#1, 0xe6394e, ->u)*2"
    expect: {u: [1, 1, 0xe6394d]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x680dfc]}
    run: hl.cmp.ltui u#4, 0x680dfd, ->u
    expect: {u: [1, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x386bbb], u: [28, 29, 30, 31]}
    run: hl.cmp.ltui t#4, 0x386bbb, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x431e9e]}
    run: hl.cmp.ltui u#4, 0x431e9e, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: U to U
    given: {u: [0x84417b]}
    run: hl.cmp.ltui u#1, 0x84417b, ->u
    expect: {u: [0, 0x84417b]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x37818f}
    run: hl.cmp.ltui x3, 0x37818f, ->x3
    expect: {x3: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.cmp.ltui zero, 0x1f731e, ->a0
    expect: {a0: 1}
  - name: RegDst is zero
    given: {a0: 0x43e15a}
    run: hl.cmp.ltui a0, 0x43e15b, ->zero
  - name: discard codes
    given: {a0: 0x7cc34a, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.cmp.ltui a0, 0x7cc34a, ->discard29
      hl.cmp.ltui a0, 0x7cc34a, ->discard25
      hl.cmp.ltui a0, 0x7cc34a, ->discard24
      hl.cmp.ltui a0, 0x7cc34a, ->discard26
      hl.cmp.ltui a0, 0x7cc34a, ->discard27
      hl.cmp.ltui a0, 0x7cc34a, ->discard28
