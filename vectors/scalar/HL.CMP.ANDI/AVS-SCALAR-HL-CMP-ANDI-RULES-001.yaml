id: AVS-SCALAR-HL-CMP-ANDI-RULES-001
summary: "HL.CMP.ANDI: bystanders, own queue, routing, aliasing, threefold aliasing, nowhere"
instruction: HL.CMP.ANDI
origin: avs fill, with the model's results
run: hl.cmp.andi a0, 0x7a06b3, ->a1
expect: {a1: 1}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 1, a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x56280ab4af6c1056, GLOBAL_PTR: 0x8d73ac7feb3b9c15}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x571219e6d772005f, ETEMP_ACR0: 0x71f5fe0933bcea39, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xfffffffffff523f5]}
    run: "(hl.cmp.andi t#1, -0xadc0b, ->t)*2"
    expect: {t: [1, 1, 0xfffffffffff523f5]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xffffffffff8460a6]}
    run: hl.cmp.andi t#4, -0x7b9f5a, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [1]}
    run: "(hl.cmp.andi u#1, 0x3b9f41, ->u)*2"
    expect: {u: [1, 1, 1]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xffffffffffe3fc40]}
    run: hl.cmp.andi u#4, -0x1c03c0, ->u
    expect: {u: [1, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xffffffffffd25cf3], u: [28, 29, 30, 31]}
    run: hl.cmp.andi t#4, 0x2da30c, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x2d5890]}
    run: hl.cmp.andi u#4, -0x2d5891, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: U to U
    given: {u: [2]}
    run: hl.cmp.andi u#1, -0xa2eee, ->u
    expect: {u: [1, 2]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xffffffffffa489f0}
    run: hl.cmp.andi x3, -0x5b7610, ->x3
    expect: {x3: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.cmp.andi zero, 0x42d8cd, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x14c3e}
    run: hl.cmp.andi a0, 0x14c3e, ->zero
  - name: discard codes
    given: {a0: 0x45ba68, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.cmp.andi a0, 0x45ba68, ->discard29
      hl.cmp.andi a0, 0x45ba68, ->discard27
      hl.cmp.andi a0, 0x45ba68, ->discard26
      hl.cmp.andi a0, 0x45ba68, ->discard25
      hl.cmp.andi a0, 0x45ba68, ->discard24
      hl.cmp.andi a0, 0x45ba68, ->discard28
