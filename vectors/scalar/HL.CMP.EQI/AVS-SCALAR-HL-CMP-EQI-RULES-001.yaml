id: AVS-SCALAR-HL-CMP-EQI-RULES-001
summary: "HL.CMP.EQI: bystanders, own queue, routing, aliasing, threefold aliasing, nowhere"
instruction: HL.CMP.EQI
origin: avs fill, with the model's results
run: hl.cmp.eqi a0, -0x23d539, ->a1
expect: {a1: 1}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xffffffffffdc2ac7, a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x99da0ba887c7b5, GLOBAL_PTR: 0xadbd2145f5f34187}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa33d1b941754dde4, ETEMP_ACR0: 0x19e1ce328214a21a, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xffffffffff8a6332]}
    run: "(hl.cmp.eqi t#1, -0x759cce, ->t)*2"
    expect: {t: [0, 1, 0xffffffffff8a6332]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x8d87c]}
    run: hl.cmp.eqi t#4, 0x8d87c, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x7b1beb]}
    run: "(hl.cmp.eqi u#1, 0x7b1beb, ->u)*2"
    expect: {u: [0, 1, 0x7b1beb]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x676b74]}
    run: hl.cmp.eqi u#4, 0x676b74, ->u
    expect: {u: [1, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x73e3dd], u: [28, 29, 30, 31]}
    run: hl.cmp.eqi t#4, 0x73e3dd, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xffffffffffbf4b59]}
    run: hl.cmp.eqi u#4, -0x40b4a7, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: U to U
    given: {u: [0xffffffffff93191e]}
    run: hl.cmp.eqi u#1, -0x6ce6e2, ->u
    expect: {u: [1, 0xffffffffff93191e]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x231a27}
    run: hl.cmp.eqi x3, 0x231a27, ->x3
    expect: {x3: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.cmp.eqi zero, -0xbcb77, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0xffffffffffe2792c}
    run: hl.cmp.eqi a0, -0x1d86d4, ->zero
  - name: discard codes
    given: {a0: 0xffffffffffb38dff, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.cmp.eqi a0, -0x4c7201, ->discard25
      hl.cmp.eqi a0, -0x4c7201, ->discard26
      hl.cmp.eqi a0, -0x4c7201, ->discard28
      hl.cmp.eqi a0, -0x4c7201, ->discard24
      hl.cmp.eqi a0, -0x4c7201, ->discard29
      hl.cmp.eqi a0, -0x4c7201, ->discard27
