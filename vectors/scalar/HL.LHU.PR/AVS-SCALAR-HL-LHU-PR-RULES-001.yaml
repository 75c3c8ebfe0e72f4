id: AVS-SCALAR-HL-LHU-PR-RULES-001
summary: "HL.LHU.PR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LHU.PR
origin: avs fill, with the model's results
run: hl.lhu.pr [a0, a1], ->a2, a3
expect: {a2: 0x500b, a3: 0x554}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91, a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffe, a1: 2, memory_size: 131072, memory: {0x10000: 57d4}}
    expect: {a2: 0xd457, a3: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, a1: -2, memory_size: 262144, memory: {0x2fffe: 5173}}
    expect: {a2: 0x7351, a3: 0x2fffe}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x55a, a1: -6, a2: -91, a3: -91, memory: {0x554: 0b50}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9ac0ca2b10bf6133, GLOBAL_PTR: 0xbc7fa28730493517}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x616a790560e371eb, ETEMP_ACR0: 0xb13d528bb046f3f6, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x508], memory: {0xa10: 45ca}}
    run: hl.lhu.pr [t#1, t#1], ->t, t
    expect: {t: [0xa10, 0xca45, 0x508]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x2d0], memory: {0x5a0: 35d3}}
    run: hl.lhu.pr [t#4, t#4], ->t, t
    expect: {t: [0x5a0, 0xd335, 24, 25]}
  - name: all from u#1
    given: {u: [0x258], memory: {0x4b0: 2bc2}}
    run: "(hl.lhu.pr [u#1, u#1], ->u, u)*2"
    expect: {u: [0x960, 0, 0x4b0, 0xc22b]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x3d8], memory: {0x7b0: 6377}}
    run: hl.lhu.pr [u#4, u#4], ->u, u
    expect: {u: [0x7b0, 0x7763, 28, 29]}
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0x4e0, memory: {0x9c0: 899d}}
    run: hl.lhu.pr [x3, x3], ->x3, a0
    expect: {a0: 0x9c0, x3: 0x9d89}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0x3b0, memory: {0x760: 9520}}
    run: hl.lhu.pr [x3, x3], ->a0, x3
    expect: {a0: 0x2095, x3: 0x760}
