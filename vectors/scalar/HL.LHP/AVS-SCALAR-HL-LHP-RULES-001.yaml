id: AVS-SCALAR-HL-LHP-RULES-001
summary: "HL.LHP: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LHP
origin: avs fill, with the model's results
run: hl.lhp [a0, a1], ->a2, a3
expect: {a2: 0x33e5, a3: 0x4561}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91, a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffe, a1: 2, memory_size: 131072, memory: {0x10000: 55b77b9d}}
    expect: {a2: 0xffffffffffffb755, a3: 0xffffffffffff9d7b}
  - name: down across 64 KiB
    given: {a0: 0x30000, a1: -2, memory_size: 262144, memory: {0x2fffe: 15a869ea}}
    expect: {a2: 0xffffffffffffa815, a3: 0xffffffffffffea69}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xaf2, a1: 8, a2: -91, a3: -91, memory: {0xafa: e5336145}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x96ae94646c2e6a93, GLOBAL_PTR: 0x8ea1b9980b45dcca}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xbbe34830e6c9c511, ETEMP_ACR0: 0x6be6c839bd9fc964, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x3c8], memory: {0x790: 714c8d42}}
    run: hl.lhp [t#1, t#1], ->t, t
    expect: {t: [0x428d, 0x4c71, 0x3c8]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x400], memory: {0x800: a74e55fe}}
    run: hl.lhp [t#4, t#4], ->t, t
    expect: {t: [0xfffffffffffffe55, 0x4ea7, 24, 25]}
  - name: all from u#1
    given: {u: [0x520], memory: {0xa40: 4f7401dc}}
    run: hl.lhp [u#1, u#1], ->u, u
    expect: {u: [0xffffffffffffdc01, 0x744f, 0x520]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x490], memory: {0x920: 0b017915}}
    run: hl.lhp [u#4, u#4], ->u, u
    expect: {u: [0x1579, 0x10b, 28, 29]}
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0x4b0, memory: {0x960: 59de2bca}}
    run: hl.lhp [x3, x3], ->x3, a0
    expect: {a0: 0xffffffffffffca2b, x3: 0xffffffffffffde59}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0x240, memory: {0x480: bf55d7d8}}
    run: hl.lhp [x3, x3], ->a0, x3
    expect: {a0: 0x55bf, x3: 0xffffffffffffd8d7}
