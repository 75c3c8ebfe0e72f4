id: AVS-SCALAR-HL-LD-PR-RULES-001
summary: "HL.LD.PR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LD.PR
origin: avs fill, with the model's results
run: hl.ld.pr [a0, a1], ->a2, a3
expect: {a2: 0xb1769fdfed97a8f1, a3: 0x578}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91, a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfff8, a1: 8, memory_size: 131072, memory: {0x10000: 9b45ab0d5772a456}}
    expect: {a2: 0x56a472570dab459b, a3: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, a1: -8, memory_size: 262144, memory: {0x2fff8: 7fbcee568a9ae625}}
    expect: {a2: 0x25e69a8a56eebc7f, a3: 0x2fff8}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x574, a1: 4, a2: -91, a3: -91, memory: {0x578: f1a897eddf9f76b1}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x83bfbb387d3bf951, GLOBAL_PTR: 0x3149c165c78b1752}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x2d88289fafe9ce5f, ETEMP_ACR0: 0x14d61c589831af5, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x488], memory: {0x910: 192689cf70afd559}}
    run: hl.ld.pr [t#1, t#1], ->t, t
    expect: {t: [0x910, 0x59d5af70cf892619, 0x488]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x518], memory: {0xa30: ff28bdcd6e65b797}}
    run: hl.ld.pr [t#4, t#4], ->t, t
    expect: {t: [0xa30, 0x97b7656ecdbd28ff, 24, 25]}
  - name: all from u#1
    given: {u: [0x4c0], memory: {0x980: d9d57aa3c310f7d2}}
    run: hl.ld.pr [u#1, u#1], ->u, u
    expect: {u: [0x980, 0xd2f710c3a37ad5d9, 0x4c0]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x2a0], memory: {0x540: 553787c1bc89902f}}
    run: hl.ld.pr [u#4, u#4], ->u, u
    expect: {u: [0x540, 0x2f9089bcc1873755, 28, 29]}
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0x270, memory: {0x4e0: 35d566ffa3603d60}}
    run: hl.ld.pr [x3, x3], ->x3, a0
    expect: {a0: 0x4e0, x3: 0x603d60a3ff66d535}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0x3a0, memory: {0x740: bfe1a1aaa913d7dd}}
    run: hl.ld.pr [x3, x3], ->a0, x3
    expect: {a0: 0xddd713a9aaa1e1bf, x3: 0x740}
