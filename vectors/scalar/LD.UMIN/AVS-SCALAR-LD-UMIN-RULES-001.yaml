id: AVS-SCALAR-LD-UMIN-RULES-001
summary: "LD.UMIN: high addresses, bystanders, own queue, threefold aliasing"
instruction: LD.UMIN
origin: avs fill, with the model's results
run: ld.umin.f [a0], a1, ->a2
expect: {a2: 0x5a9f980e043fb337, memory: {0x940: 24492afcaa5caa44}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0x4dcd403442f25236, memory_size: 131072, memory: {0x10000: dbce71eaa79fce5e}}
    expect: {a2: 0x5ece9fa7ea71cedb, memory: {0x10000: 3652f2423440cd4d}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fff8, a1: 0x52221c2f8e11f871, memory_size: 262144, memory: {0x2fff8: 28fa257610568a6f}}
    run: ld.umin.aq [a0], a1, ->a2
    expect: {a2: 0x6f8a56107625fa28, memory: {0x2fff8: 71f8118e2f1c2252}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x940, a1: 0x44aa5caafc2a4924, a2: -91, memory: {0x940: 37b33f040e989f5a}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x82b10cafc7d06b7e, GLOBAL_PTR: 0x8b1ad1593b7b3a38}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x997d4e8fa9df0d61, ETEMP_ACR0: 0x5aefe9ed389be02f, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x470], memory: {0x470: 53d0776bdf9dcb6e}}
    run: ld.umin.aqrl [t#1], t#1, ->t
    expect: {t: [0x6ecb9ddf6b77d053, 0x470], memory: {0x470: 7004000000000000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x638], memory: {0x638: 359f6ac9e67e4f6f}}
    run: ld.umin.f [t#4], t#4, ->t
    expect: {t: [0x6f4f7ee6c96a9f35, 24, 25, 26], memory: {0x638: 3806000000000000}}
  - name: all from u#1
    given: {u: [0x5a8], memory: {0x5a8: c03cf693a4670173}}
    run: ld.umin.aqf [u#1], u#1, ->u
    expect: {u: [0x730167a493f63cc0, 0x5a8], memory: {0x5a8: a805000000000000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xad0], memory: {0xad1: 89f380bda80e7e}}
    run: ld.umin [u#4], u#4, ->u
    expect: {u: [0x7e0ea8bd80f38900, 28, 29, 30], memory: {0xad0: d00a000000000000}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x460, memory: {0x460: fc8abf2580931876}}
    run: ld.umin.rl [x3], x3, ->x3
    expect: {x3: 0x7618938025bf8afc, memory: {0x460: 6004000000000000}}
