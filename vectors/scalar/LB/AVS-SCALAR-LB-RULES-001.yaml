id: AVS-SCALAR-LB-RULES-001
summary: "LB: high addresses, bystanders, own queue, threefold aliasing"
instruction: LB
origin: avs fill, with the model's results
run: lb [a0, a1], ->a2
expect: {a2: -97}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xffff, a1: 1, memory_size: 131072, memory: {0x10000: f9}}
    expect: {a2: -7}
  - name: down across 64 KiB
    given: {a0: 0x30000, a1: -1, memory_size: 262144, memory: {0x2ffff: a3}}
    expect: {a2: -93}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x4dc, a1: -8, a2: -91, memory: {0x4d4: 9f}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xad3b741766535ea9, GLOBAL_PTR: 0xb37952119328d60b}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x7511a7ce82a6bc52, ETEMP_ACR0: 0x32b7279bc5b47cd7, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x338], memory: {0x670: eb}}
    run: lb [t#1, t#1], ->t
    expect: {t: [-21, 0x338]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x550], memory: {0xaa0: 3b}}
    run: lb [t#4, t#4], ->t
    expect: {t: [59, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x2b0], memory: {0x560: 2b}}
    run: "(lb [u#1, u#1], ->u)*2"
    expect: {u: [0, 43, 0x2b0]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x548], memory: {0xa90: 53}}
    run: lb [u#4, u#4], ->u
    expect: {u: [83, 28, 29, 30]}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x280, memory: {0x500: ab}}
    run: lb [x3, x3], ->x3
    expect: {x3: -85}
