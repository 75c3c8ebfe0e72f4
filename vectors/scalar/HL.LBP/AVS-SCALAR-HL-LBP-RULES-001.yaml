id: AVS-SCALAR-HL-LBP-RULES-001
summary: "HL.LBP: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LBP
origin: avs fill, with the model's results
run: hl.lbp [a0, a1], ->a2, a3
expect: {a2: -29, a3: 119}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91, a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xffff, a1: 1, memory_size: 131072, memory: {0x10000: 25a7}}
    expect: {a2: 37, a3: -89}
  - name: down across 64 KiB
    given: {a0: 0x30000, a1: -1, memory_size: 262144, memory: {0x2ffff: 8593}}
    expect: {a2: -123, a3: -109}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x46a, a1: 3, a2: -91, a3: -91, memory: {0x46d: e377}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe9f2236a5937ec1d, GLOBAL_PTR: 0x2563b89cda90c9db}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x5c8a91f275c5db92, ETEMP_ACR0: 0x451588b43ed8d784, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x498], memory: {0x930: 4bbb}}
    run: hl.lbp [t#1, t#1], ->t, t
    expect: {t: [-69, 75, 0x498]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x258], memory: {0x4b0: 9b2b}}
    run: hl.lbp [t#4, t#4], ->t, t
    expect: {t: [43, -101, 24, 25]}
  - name: all from u#1
    given: {u: [0x4f8], memory: {0x9f0: a905}}
    run: "(hl.lbp [u#1, u#1], ->u, u)*2"
    expect: {u: [0, 0, 5, -87]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x2b0], memory: {0x560: b5f7}}
    run: hl.lbp [u#4, u#4], ->u, u
    expect: {u: [-9, -75, 28, 29]}
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0x578, memory: {0xaf0: 5157}}
    run: hl.lbp [x3, x3], ->x3, a0
    expect: {a0: 87, x3: 81}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0x390, memory: {0x720: 9989}}
    run: hl.lbp [x3, x3], ->a0, x3
    expect: {a0: -103, x3: -119}
