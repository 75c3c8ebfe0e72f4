id: AVS-SCALAR-HL-LHI-PR-RULES-001
summary: "HL.LHI.PR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LHI.PR
origin: avs fill, with the model's results
run: hl.lhi.pr [a0, -11], ->a1, a2
expect: {a1: 0x72d, a2: 0x6d8}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffe, memory_size: 131072, memory: {0x10000: d556}}
    run: hl.lhi.pr [a0, 1], ->a1, a2
    expect: {a1: 0x56d5, a2: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffe: 89cc}}
    run: hl.lhi.pr [a0, -1], ->a1, a2
    expect: {a1: 0xffffffffffffcc89, a2: 0x2fffe}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x6ee, a1: -91, a2: -91, memory: {0x6d8: 2d07}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc4ae316c85c78448, GLOBAL_PTR: 0x1adc9b486ca2dc11}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x800d6f47503702d6, ETEMP_ACR0: 0x275ca91b0cbdac9d, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xb08], memory: {0xaf6: 75e0}}
    run: "(hl.lhi.pr [t#1, -9], ->t, t)*2"
    expect: {t: [0xae4, 0, 0xaf6, 0xffffffffffffe075]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x96a], memory: {0x988: 0337}}
    run: hl.lhi.pr [t#4, 15], ->t, t
    expect: {t: [0x988, 0x3703, 24, 25]}
  - name: all from u#1
    given: {u: [0x650], memory: {0x66a: 1fae}}
    run: "(hl.lhi.pr [u#1, 13], ->u, u)*2"
    expect: {u: [0x684, 0, 0x66a, 0xffffffffffffae1f]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x8dc], memory: {0x8d8: 37d1}}
    run: hl.lhi.pr [u#4, -2], ->u, u
    expect: {u: [0x8d8, 0xffffffffffffd137, 28, 29]}
