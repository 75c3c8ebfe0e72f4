id: AVS-SCALAR-LBU-RULES-001
summary: "LBU: high addresses, bystanders, own queue, threefold aliasing"
instruction: LBU
origin: avs fill, with the model's results
run: lbu [a0, a1], ->a2
expect: {a2: 31}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xffff, a1: 1, memory_size: 131072, memory: {0x10000: 3b}}
    expect: {a2: 59}
  - name: down across 64 KiB
    given: {a0: 0x30000, a1: -1, memory_size: 262144, memory: {0x2ffff: 3f}}
    expect: {a2: 63}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xa48, a1: 13, a2: -91, memory: {0xa55: 1f}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xcd46ab4ed5aa8af7, GLOBAL_PTR: 0xe25b3b441cbbcdfe}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x89e1cadd14de676a, ETEMP_ACR0: 0xe01a7cc93d04efde, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x428], memory: {0x850: cb}}
    run: "(lbu [t#1, t#1], ->t)*2"
    expect: {t: [0, 0xcb, 0x428]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x420], memory: {0x840: b9}}
    run: lbu [t#4, t#4], ->t
    expect: {t: [0xb9, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x408], memory: {0x810: 65}}
    run: "(lbu [u#1, u#1], ->u)*2"
    expect: {u: [0, 101, 0x408]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x458], memory: {0x8b0: cf}}
    run: lbu [u#4, u#4], ->u
    expect: {u: [0xcf, 28, 29, 30]}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x4d8, memory: {0x9b0: 1b}}
    run: lbu [x3, x3], ->x3
    expect: {x3: 27}
