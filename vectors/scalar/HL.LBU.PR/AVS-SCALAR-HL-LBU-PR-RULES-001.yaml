id: AVS-SCALAR-HL-LBU-PR-RULES-001
summary: "HL.LBU.PR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LBU.PR
origin: avs fill, with the model's results
run: hl.lbu.pr [a0, a1], ->a2, a3
expect: {a2: 0x93, a3: 0x46b}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91, a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xffff, a1: 1, memory_size: 131072, memory: {0x10000: 29}}
    expect: {a2: 41, a3: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, a1: -1, memory_size: 262144, memory: {0x2ffff: 2b}}
    expect: {a2: 43, a3: 0x2ffff}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x46e, a1: -3, a2: -91, a3: -91, memory: {0x46b: 93}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb4bbee217fde7017, GLOBAL_PTR: 0xeedb9a35bb57a36e}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x42ce433a20d6cbc4, ETEMP_ACR0: 0x9abe87a4a66ae2dd, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x408], memory: {0x810: 2d}}
    run: hl.lbu.pr [t#1, t#1], ->t, t
    expect: {t: [0x810, 45, 0x408]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x220], memory: {0x440: 7f}}
    run: hl.lbu.pr [t#4, t#4], ->t, t
    expect: {t: [0x440, 127, 24, 25]}
  - name: all from u#1
    given: {u: [0x488], memory: {0x910: fb}}
    run: hl.lbu.pr [u#1, u#1], ->u, u
    expect: {u: [0x910, 0xfb, 0x488]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x270], memory: {0x4e0: 27}}
    run: hl.lbu.pr [u#4, u#4], ->u, u
    expect: {u: [0x4e0, 39, 28, 29]}
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0x220, memory: {0x440: 6d}}
    run: hl.lbu.pr [x3, x3], ->x3, a0
    expect: {a0: 0x440, x3: 109}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0x3e0, memory: {0x7c0: e7}}
    run: hl.lbu.pr [x3, x3], ->a0, x3
    expect: {a0: 0xe7, x3: 0x7c0}
