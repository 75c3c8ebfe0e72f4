id: AVS-SCALAR-CMP-GEI-RULES-001
summary: "CMP.GEI: bystanders, own queue, routing, aliasing, threefold aliasing, nowhere"
instruction: CMP.GEI
origin: avs fill, with the model's results
run: cmp.gei a0, 0x612, ->a1
expect: {a1: 1}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x612, a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd8a39eea365b7680, GLOBAL_PTR: 0x849616ace891562b}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x6851f30cb39321d7, ETEMP_ACR0: 0xbd09788bc61b9d3c, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [-137]}
    run: "(cmp.gei t#1, -137, ->t)*2"
    expect: {t: [1, 1, -137]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xfffffffffffffb71]}
    run: cmp.gei t#4, -0x48f, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x359]}
    run: "(cmp.gei u#1, 0x359, ->u)*2"
    expect: {u: [0, 1, 0x359]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x72a]}
    run: cmp.gei u#4, 0x72a, ->u
    expect: {u: [1, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x567], u: [28, 29, 30, 31]}
    run: cmp.gei t#4, 0x567, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x514]}
    run: cmp.gei u#4, 0x514, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: U to U
    given: {u: [0x40b]}
    run: cmp.gei u#1, 0x40b, ->u
    expect: {u: [1, 0x40b]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x74c}
    run: cmp.gei x3, 0x74c, ->x3
    expect: {x3: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: cmp.gei zero, 0x2e1, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x378}
    run: cmp.gei a0, 0x378, ->zero
  - name: discard codes
    given: {a0: 0x3f9, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      cmp.gei a0, 0x3f9, ->discard25
      cmp.gei a0, 0x3f9, ->discard27
      cmp.gei a0, 0x3f9, ->discard29
      cmp.gei a0, 0x3f9, ->discard24
      cmp.gei a0, 0x3f9, ->discard28
      cmp.gei a0, 0x3f9, ->discard26
