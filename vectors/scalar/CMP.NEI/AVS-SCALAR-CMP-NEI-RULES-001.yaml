id: AVS-SCALAR-CMP-NEI-RULES-001
summary: "CMP.NEI: bystanders, own queue, routing, aliasing, threefold aliasing, nowhere"
instruction: CMP.NEI
origin: avs fill, with the model's results
run: cmp.nei a0, -0x66b, ->a1
expect: {a1: 0}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xfffffffffffff995, a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x36988531ba8a971c, GLOBAL_PTR: 0xa2111ea6a54f277a}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x2b396690acba4168, ETEMP_ACR0: 0x5c719914696f9b76, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xfffffffffffffda1]}
    run: "(cmp.nei t#1, -0x25e, ->t)*2"
    expect: {t: [1, 1, 0xfffffffffffffda1]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x674]}
    run: cmp.nei t#4, 0x675, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xfffffffffffffd1b]}
    run: "(cmp.nei u#1, -0x2e4, ->u)*2"
    expect: {u: [1, 1, 0xfffffffffffffd1b]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x6e4]}
    run: cmp.nei u#4, 0x6e5, ->u
    expect: {u: [1, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xfffffffffffffb48], u: [28, 29, 30, 31]}
    run: cmp.nei t#4, -0x4b8, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x496]}
    run: cmp.nei u#4, 0x496, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: U to U
    given: {u: [0x1a9]}
    run: cmp.nei u#1, 0x1a9, ->u
    expect: {u: [0, 0x1a9]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xfffffffffffffc97}
    run: cmp.nei x3, -0x369, ->x3
    expect: {x3: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: cmp.nei zero, 0x30a, ->a0
    expect: {a0: 1}
  - name: RegDst is zero
    given: {a0: 0x763}
    run: cmp.nei a0, 0x764, ->zero
  - name: discard codes
    given: {a0: 0xfffffffffffffb30, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      cmp.nei a0, -0x4d0, ->discard27
      cmp.nei a0, -0x4d0, ->discard28
      cmp.nei a0, -0x4d0, ->discard25
      cmp.nei a0, -0x4d0, ->discard29
      cmp.nei a0, -0x4d0, ->discard26
      cmp.nei a0, -0x4d0, ->discard24
