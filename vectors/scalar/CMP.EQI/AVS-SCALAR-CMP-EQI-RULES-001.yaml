id: AVS-SCALAR-CMP-EQI-RULES-001
summary: "CMP.EQI: bystanders, own queue, routing, aliasing, threefold aliasing, nowhere"
instruction: CMP.EQI
origin: avs fill, with the model's results
run: cmp.eqi a0, -0x217, ->a1
expect: {a1: 1}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xfffffffffffffde9, a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x19000edcdcc6ad6f, GLOBAL_PTR: 0xe06d78637bc5f683}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xc5be77ce741593c, ETEMP_ACR0: 0xeb8c93f138d3ec64, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x39f]}
    run: "(cmp.eqi t#1, 0x39f, ->t)*2"
    expect: {t: [0, 1, 0x39f]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x6f7]}
    run: cmp.eqi t#4, 0x6f7, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xfffffffffffff8c8]}
    run: "(cmp.eqi u#1, -0x738, ->u)*2"
    expect: {u: [0, 1, 0xfffffffffffff8c8]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xfffffffffffffbc8]}
    run: cmp.eqi u#4, -0x438, ->u
    expect: {u: [1, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x778], u: [28, 29, 30, 31]}
    run: cmp.eqi t#4, 0x778, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x113]}
    run: cmp.eqi u#4, 0x113, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: U to U
    given: {u: [0xfffffffffffffa11]}
    run: cmp.eqi u#1, -0x5ef, ->u
    expect: {u: [1, 0xfffffffffffffa11]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xfffffffffffff93e}
    run: cmp.eqi x3, -0x6c2, ->x3
    expect: {x3: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: cmp.eqi zero, 0x25a, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: -254}
    run: cmp.eqi a0, -254, ->zero
  - name: discard codes
    given: {a0: 0xfffffffffffff91e, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      cmp.eqi a0, -0x6e2, ->discard28
      cmp.eqi a0, -0x6e2, ->discard26
      cmp.eqi a0, -0x6e2, ->discard25
      cmp.eqi a0, -0x6e2, ->discard24
      cmp.eqi a0, -0x6e2, ->discard29
      cmp.eqi a0, -0x6e2, ->discard27
