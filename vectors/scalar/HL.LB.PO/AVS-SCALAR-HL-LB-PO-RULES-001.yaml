id: AVS-SCALAR-HL-LB-PO-RULES-001
summary: "HL.LB.PO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LB.PO
origin: avs fill, with the model's results
run: hl.lb.po [a0, a1], ->a2, a3
expect: {a2: -109, a3: 0x47b}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91, a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xffff, a1: 1, memory_size: 131072, memory: {0xffff: a1}}
    expect: {a2: -95, a3: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, a1: -1, memory_size: 262144, memory: {0x30000: 83}}
    expect: {a2: -125, a3: 0x2ffff}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x471, a1: 10, a2: -91, a3: -91, memory: {0x471: 93}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xac7093e8094f287f, GLOBAL_PTR: 0xf90fbf28ef349807}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd6f11100809eba64, ETEMP_ACR0: 0x492c4542b2c54721, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x4e8], memory: {0x4e8: c9}}
    run: "(hl.lb.po [t#1, t#1], ->t, t)*2"
    expect: {t: [0x13a0, 0, 0x9d0, -55]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x8b8], memory: {0x8b8: 5b}}
    run: hl.lb.po [t#4, t#4], ->t, t
    expect: {t: [0x1170, 91, 24, 25]}
  - name: all from u#1
    given: {u: [0x8a8], memory: {0x8a8: 71}}
    run: hl.lb.po [u#1, u#1], ->u, u
    expect: {u: [0x1150, 113, 0x8a8]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x838], memory: {0x838: a3}}
    run: hl.lb.po [u#4, u#4], ->u, u
    expect: {u: [0x1070, -93, 28, 29]}
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0x7d8, memory: {0x7d8: 3b}}
    run: hl.lb.po [x3, x3], ->x3, a0
    expect: {a0: 0xfb0, x3: 59}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0x5d8, memory: {0x5d8: 7b}}
    run: hl.lb.po [x3, x3], ->a0, x3
    expect: {a0: 123, x3: 0xbb0}
