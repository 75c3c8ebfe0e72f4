id: AVS-SCALAR-CMP-ANDI-RULES-001
summary: "CMP.ANDI: bystanders, own queue, routing, aliasing, threefold aliasing, nowhere"
instruction: CMP.ANDI
origin: avs fill, with the model's results
run: cmp.andi a0, -0x527, ->a1
expect: {a1: 1}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 1, a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2f5b9a6d5aae88e8, GLOBAL_PTR: 0xd32a3f66c7fe5949}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x80b3941ea0c615f7, ETEMP_ACR0: 0x969843010f516b3, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [1]}
    run: "(cmp.andi t#1, 0x6f5, ->t)*2"
    expect: {t: [1, 1, 1]}
  - name: all from t#4
    given: {t: [24, 25, 26, 2]}
    run: cmp.andi t#4, 0x6ae, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [1]}
    run: "(cmp.andi u#1, -0x2ad, ->u)*2"
    expect: {u: [1, 1, 1]}
  - name: all from u#4
    given: {u: [28, 29, 30, 2]}
    run: cmp.andi u#4, -0x6f2, ->u
    expect: {u: [1, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x396], u: [28, 29, 30, 31]}
    run: cmp.andi t#4, -0x397, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x12e]}
    run: cmp.andi u#4, -0x12f, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: U to U
    given: {u: [0xfffffffffffffb8f]}
    run: cmp.andi u#1, 0x470, ->u
    expect: {u: [0, 0xfffffffffffffb8f]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x311}
    run: cmp.andi x3, 0x311, ->x3
    expect: {x3: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: cmp.andi zero, -0x677, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 1}
    run: cmp.andi a0, 0x39b, ->zero
  - name: discard codes
    given: {a0: 0x492, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      cmp.andi a0, 0x492, ->discard28
      cmp.andi a0, 0x492, ->discard24
      cmp.andi a0, 0x492, ->discard27
      cmp.andi a0, 0x492, ->discard26
      cmp.andi a0, 0x492, ->discard25
      cmp.andi a0, 0x492, ->discard29
