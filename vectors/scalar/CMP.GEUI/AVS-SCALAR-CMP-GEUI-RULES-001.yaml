id: AVS-SCALAR-CMP-GEUI-RULES-001
summary: "CMP.GEUI: bystanders, own queue, routing, aliasing, threefold aliasing, nowhere"
instruction: CMP.GEUI
origin: avs fill, with the model's results
run: cmp.geui a0, 0xb93, ->a1
expect: {a1: 0}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xb92, a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x664a9e4ad165f937, GLOBAL_PTR: 0xe8e6cfd36ee5d714}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x2cbdfa321ebf95bd, ETEMP_ACR0: 0x23d0925acf6a7db6, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x186]}
    run: "(cmp.geui t#1, 0x186, ->t)*2"
    expect: {t: [0, 1, 0x186]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x219]}
    run: cmp.geui t#4, 0x219, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xf57]}
    run: "(cmp.geui u#1, 0xf57, ->u)*2"
    expect: {u: [0, 1, 0xf57]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x1ad]}
    run: cmp.geui u#4, 0x1ad, ->u
    expect: {u: [1, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xe8d], u: [28, 29, 30, 31]}
    run: cmp.geui t#4, 0xe8d, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xf0]}
    run: cmp.geui u#4, 240, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: U to U
    given: {u: [0x9bc]}
    run: cmp.geui u#1, 0x9bc, ->u
    expect: {u: [1, 0x9bc]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x97f}
    run: cmp.geui x3, 0x97f, ->x3
    expect: {x3: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: cmp.geui zero, 0x787, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x694}
    run: cmp.geui a0, 0x694, ->zero
  - name: discard codes
    given: {a0: 0xd2a, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      cmp.geui a0, 0xd2a, ->discard29
      cmp.geui a0, 0xd2a, ->discard25
      cmp.geui a0, 0xd2a, ->discard27
      cmp.geui a0, 0xd2a, ->discard26
      cmp.geui a0, 0xd2a, ->discard24
      cmp.geui a0, 0xd2a, ->discard28
