id: AVS-SCALAR-HL-CMP-GEI-RULES-001
summary: "HL.CMP.GEI: bystanders, own queue, routing, aliasing, threefold aliasing, nowhere"
instruction: HL.CMP.GEI
origin: avs fill, with the model's results
run: hl.cmp.gei a0, 0xcedd4, ->a1
expect: {a1: 1}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xcedd4, a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x72f183482668d7fe, GLOBAL_PTR: 0x7839f806e92ce5fe}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x4a87d549cfa0c3a3, ETEMP_ACR0: 0xec3a7eba184cf993, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xffffffffffec58b5]}
    run: "(hl.cmp.gei t#1, -0x13a74b, ->t)*2"
    expect: {t: [1, 1, 0xffffffffffec58b5]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x23c00a]}
    run: hl.cmp.gei t#4, 0x23c00a, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x1a3455]}
    run: "(hl.cmp.gei u#1, 0x1a3455, ->u)*2"
    expect: {u: [0, 1, 0x1a3455]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xffffffffffe1b0d5]}
    run: hl.cmp.gei u#4, -0x1e4f2b, ->u
    expect: {u: [1, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xffffffffffc3e2eb], u: [28, 29, 30, 31]}
    run: hl.cmp.gei t#4, -0x3c1d14, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xffffffffff99209b]}
    run: hl.cmp.gei u#4, -0x66df64, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: U to U
    given: {u: [0xffffffffff983736]}
    run: hl.cmp.gei u#1, -0x67c8ca, ->u
    expect: {u: [1, 0xffffffffff983736]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x513be8}
    run: hl.cmp.gei x3, 0x513be8, ->x3
    expect: {x3: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.cmp.gei zero, -0x379af5, ->a0
    expect: {a0: 1}
  - name: RegDst is zero
    given: {a0: 0xadc05}
    run: hl.cmp.gei a0, 0xadc05, ->zero
  - name: discard codes
    given: {a0: 0x58efca, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.cmp.gei a0, 0x58efca, ->discard24
      hl.cmp.gei a0, 0x58efca, ->discard28
      hl.cmp.gei a0, 0x58efca, ->discard25
      hl.cmp.gei a0, 0x58efca, ->discard29
      hl.cmp.gei a0, 0x58efca, ->discard26
      hl.cmp.gei a0, 0x58efca, ->discard27
