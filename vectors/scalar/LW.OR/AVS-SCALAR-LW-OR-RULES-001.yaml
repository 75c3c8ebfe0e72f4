id: AVS-SCALAR-LW-OR-RULES-001
summary: "LW.OR: high addresses, bystanders, own queue, threefold aliasing"
instruction: LW.OR
origin: avs fill, with the model's results
run: lw.or.aqf [a0], a1, ->a2
expect: {a2: 0xffffffffaad94229, memory: {0xa14: 79c2d9ff}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0xcfc6a13a57f09201, memory_size: 131072, memory: {0x10000: 30124b07}}
    expect: {a2: 0x74b1230, memory: {0x10000: 3192fb57}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fffc, a1: 0xfd34a7c7c71e66a3, memory_size: 262144, memory: {0x2fffc: 9f308f55}}
    run: lw.or.aq [a0], a1, ->a2
    expect: {a2: 0x558f309f, memory: {0x2fffc: bf769fd7}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xa14, a1: 0xf4e8a662ffc18078, a2: -91, memory: {0xa14: 2942d9aa}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf2b2b4907109df98, GLOBAL_PTR: 0xb1a67fdf6f9b3e03}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x7cedb6792499eeb1, ETEMP_ACR0: 0xf8414f304a668d7c, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x6c8], memory: {0x6c8: ca8ed575}}
    run: lw.or.rlf [t#1], t#1, ->t
    expect: {t: [0x75d58eca, 0x6c8]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x764], memory: {0x764: 88a4fe61}}
    run: lw.or.rlf [t#4], t#4, ->t
    expect: {t: [0x61fea488, 24, 25, 26], memory: {0x764: eca7}}
  - name: all from u#1
    given: {u: [0xa4c], memory: {0xa4c: b909b223}}
    run: lw.or.aqf [u#1], u#1, ->u
    expect: {u: [0x23b209b9, 0xa4c], memory: {0xa4c: fd0b}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xa04], memory: {0xa04: 8133ef23}}
    run: lw.or.aqf [u#4], u#4, ->u
    expect: {u: [0x23ef3381, 28, 29, 30], memory: {0xa04: 853b}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x5a4, memory: {0x5a4: 74c6aef1}}
    run: lw.or.rlf [x3], x3, ->x3
    expect: {x3: 0xfffffffff1aec674, memory: {0x5a4: f4c7}}
