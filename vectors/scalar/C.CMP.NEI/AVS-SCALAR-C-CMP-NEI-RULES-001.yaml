id: AVS-SCALAR-C-CMP-NEI-RULES-001
summary: "C.CMP.NEI: bystanders, own queue, routing, aliasing, threefold aliasing, nowhere"
instruction: C.CMP.NEI
origin: avs fill, with the model's results
given: {t: [-14]}
run: c.cmp.nei t#1, -14, ->t
expect: {t: [0, -14]}
cases:
- rule: What the instruction does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [-14, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {t: [0, -14, 25, 26]}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x92a0db7ebac4e6d7, GLOBAL_PTR: 0x9ce67066a462eccf}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x4da5ddebfc9b9f32, ETEMP_ACR0: 0xff166265b10ea8d5, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [-8]}
    run: "(c.cmp.nei t#1, -7, ->t)*2"
    expect: {t: [1, 1, -8]}
  - name: all from u#1
    given: {t: [-5]}
    run: "(c.cmp.nei t#1, -4, ->t)*2"
    expect: {t: [1, 1, -5]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T to U
    given: {t: [2, 25, 26, 27]}
    run: c.cmp.nei t#1, 2, ->t
    expect: {t: [0, 2, 25, 26]}
  - name: full queues, U to T
    given: {t: [-8, 25, 26, 27]}
    run: c.cmp.nei t#1, -8, ->t
    expect: {t: [0, -8, 25, 26]}
