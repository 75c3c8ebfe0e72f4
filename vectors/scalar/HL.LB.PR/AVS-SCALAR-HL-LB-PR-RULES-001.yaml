id: AVS-SCALAR-HL-LB-PR-RULES-001
summary: "HL.LB.PR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LB.PR
origin: avs fill, with the model's results
run: hl.lb.pr [a0, a1], ->a2, a3
expect: {a2: 25, a3: 0x578}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91, a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xffff, a1: 1, memory_size: 131072, memory: {0x10000: 4d}}
    expect: {a2: 77, a3: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, a1: -1, memory_size: 262144, memory: {0x2ffff: 99}}
    expect: {a2: -103, a3: 0x2ffff}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x583, a1: -11, a2: -91, a3: -91, memory: {0x578: 19}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xcb0b3d056210ba6d, GLOBAL_PTR: 0x1bf1ba8d1f0444e0}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x6eef3bf04d959e7c, ETEMP_ACR0: 0x808320e8f03b7442, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x380], memory: {0x700: 8d}}
    run: "(hl.lb.pr [t#1, t#1], ->t, t)*2"
    expect: {t: [0xe00, 0, 0x700, -115]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x518], memory: {0xa30: 6d}}
    run: hl.lb.pr [t#4, t#4], ->t, t
    expect: {t: [0xa30, 109, 24, 25]}
  - name: all from u#1
    given: {u: [0x478], memory: {0x8f0: d9}}
    run: hl.lb.pr [u#1, u#1], ->u, u
    expect: {u: [0x8f0, -39, 0x478]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x560], memory: {0xac0: f9}}
    run: hl.lb.pr [u#4, u#4], ->u, u
    expect: {u: [0xac0, -7, 28, 29]}
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0x450, memory: {0x8a0: c1}}
    run: hl.lb.pr [x3, x3], ->x3, a0
    expect: {a0: 0x8a0, x3: -63}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0x2e0, memory: {0x5c0: 8d}}
    run: hl.lb.pr [x3, x3], ->a0, x3
    expect: {a0: -115, x3: 0x5c0}
