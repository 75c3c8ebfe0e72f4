id: AVS-SCALAR-HL-LH-PR-RULES-001
summary: "HL.LH.PR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LH.PR
origin: avs fill, with the model's results
run: hl.lh.pr [a0, a1], ->a2, a3
expect: {a2: 0x41ab, a3: 0x6c4}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91, a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffe, a1: 2, memory_size: 131072, memory: {0x10000: f910}}
    expect: {a2: 0x10f9, a3: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, a1: -2, memory_size: 262144, memory: {0x2fffe: 89d0}}
    expect: {a2: 0xffffffffffffd089, a3: 0x2fffe}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x6ce, a1: -10, a2: -91, a3: -91, memory: {0x6c4: ab41}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x557dbcea5f11a5b2, GLOBAL_PTR: 0xf6ef2f4ff7ae6c93}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa1343b7b72b5bcba, ETEMP_ACR0: 0xdd2371a3b03f370, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x520], memory: {0xa40: 8bb3}}
    run: hl.lh.pr [t#1, t#1], ->t, t
    expect: {t: [0xa40, 0xffffffffffffb38b, 0x520]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x3b0], memory: {0x760: f712}}
    run: hl.lh.pr [t#4, t#4], ->t, t
    expect: {t: [0x760, 0x12f7, 24, 25]}
  - name: all from u#1
    given: {u: [0x448], memory: {0x890: 33f2}}
    run: hl.lh.pr [u#1, u#1], ->u, u
    expect: {u: [0x890, 0xfffffffffffff233, 0x448]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x2d0], memory: {0x5a0: f18e}}
    run: hl.lh.pr [u#4, u#4], ->u, u
    expect: {u: [0x5a0, 0xffffffffffff8ef1, 28, 29]}
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0x250, memory: {0x4a0: 150e}}
    run: hl.lh.pr [x3, x3], ->x3, a0
    expect: {a0: 0x4a0, x3: 0xe15}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0x2d8, memory: {0x5b0: 1d84}}
    run: hl.lh.pr [x3, x3], ->a0, x3
    expect: {a0: 0xffffffffffff841d, x3: 0x5b0}
