id: AVS-SCALAR-HL-LHU-PO-RULES-001
summary: "HL.LHU.PO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LHU.PO
origin: avs fill, with the model's results
run: hl.lhu.po [a0, a1], ->a2, a3
expect: {a2: 0x984d, a3: 0x59f}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91, a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffe, a1: 2, memory_size: 131072, memory: {0xfffe: c161}}
    expect: {a2: 0x61c1, a3: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, a1: -2, memory_size: 262144, memory: {0x30000: efd2}}
    expect: {a2: 0xd2ef, a3: 0x2fffe}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x596, a1: 9, a2: -91, a3: -91, memory: {0x596: 4d98}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x38ffb130583d9e66, GLOBAL_PTR: 0x8bd6fc2e6410cd31}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x2078a23cc8cf60a, ETEMP_ACR0: 0x2fb0ebd26a45cd2, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x4e8], memory: {0x4e8: d794}}
    run: "(hl.lhu.po [t#1, t#1], ->t, t)*2"
    expect: {t: [0x13a0, 0, 0x9d0, 0x94d7]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x808], memory: {0x808: f9a6}}
    run: hl.lhu.po [t#4, t#4], ->t, t
    expect: {t: [0x1010, 0xa6f9, 24, 25]}
  - name: all from u#1
    given: {u: [0x948], memory: {0x948: d115}}
    run: hl.lhu.po [u#1, u#1], ->u, u
    expect: {u: [0x1290, 0x15d1, 0x948]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xac8], memory: {0xac8: ad3f}}
    run: hl.lhu.po [u#4, u#4], ->u, u
    expect: {u: [0x1590, 0x3fad, 28, 29]}
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0x9e0, memory: {0x9e0: e75b}}
    run: hl.lhu.po [x3, x3], ->x3, a0
    expect: {a0: 0x13c0, x3: 0x5be7}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0x880, memory: {0x880: 27ac}}
    run: hl.lhu.po [x3, x3], ->a0, x3
    expect: {a0: 0xac27, x3: 0x1100}
