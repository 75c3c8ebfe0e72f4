id: AVS-SCALAR-HL-LHUP-RULES-001
summary: "HL.LHUP: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LHUP
origin: avs fill, with the model's results
run: hl.lhup [a0, a1], ->a2, a3
expect: {a2: 0x1f69, a3: 0x58f5}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91, a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffe, a1: 2, memory_size: 131072, memory: {0x10000: d7e0690a}}
    expect: {a2: 0xe0d7, a3: 0xa69}
  - name: down across 64 KiB
    given: {a0: 0x30000, a1: -2, memory_size: 262144, memory: {0x2fffe: 87f64f79}}
    expect: {a2: 0xf687, a3: 0x794f}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x745, a1: -5, a2: -91, a3: -91, memory: {0x740: 691ff558}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2a3e25fb9d6faa0f, GLOBAL_PTR: 0xfb02330ab3e4e38e}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x7d7f1c58416dc94, ETEMP_ACR0: 0xca1806428876c3ff, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x478], memory: {0x8f0: a7aae3c7}}
    run: hl.lhup [t#1, t#1], ->t, t
    expect: {t: [0xc7e3, 0xaaa7, 0x478]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x540], memory: {0xa80: 3727a1c0}}
    run: hl.lhup [t#4, t#4], ->t, t
    expect: {t: [0xc0a1, 0x2737, 24, 25]}
  - name: all from u#1
    given: {u: [0x3e8], memory: {0x7d0: 81588f55}}
    run: hl.lhup [u#1, u#1], ->u, u
    expect: {u: [0x558f, 0x5881, 0x3e8]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x298], memory: {0x530: 735d5d01}}
    run: hl.lhup [u#4, u#4], ->u, u
    expect: {u: [0x15d, 0x5d73, 28, 29]}
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0x3e8, memory: {0x7d0: bdd5fb9b}}
    run: hl.lhup [x3, x3], ->x3, a0
    expect: {a0: 0x9bfb, x3: 0xd5bd}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0x258, memory: {0x4b0: c9f7290e}}
    run: hl.lhup [x3, x3], ->a0, x3
    expect: {a0: 0xf7c9, x3: 0xe29}
