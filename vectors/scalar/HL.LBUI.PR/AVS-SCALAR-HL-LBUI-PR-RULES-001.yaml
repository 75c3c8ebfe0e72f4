id: AVS-SCALAR-HL-LBUI-PR-RULES-001
summary: "HL.LBUI.PR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LBUI.PR
origin: avs fill, with the model's results
run: hl.lbui.pr [a0, -11], ->a1, a2
expect: {a1: 0xaf, a2: 0x93a}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xffff, memory_size: 131072, memory: {0x10000: 77}}
    run: hl.lbui.pr [a0, 1], ->a1, a2
    expect: {a1: 119, a2: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2ffff: cf}}
    run: hl.lbui.pr [a0, -1], ->a1, a2
    expect: {a1: 0xcf, a2: 0x2ffff}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x945, a1: -91, a2: -91, memory: {0x93a: af}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7108a39739942744, GLOBAL_PTR: 0x85699e2231368f28}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x3ce47debb90ee0eb, ETEMP_ACR0: 0x4cb4831d9dce21af, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x57b], memory: {0x582: 4f}}
    run: "(hl.lbui.pr [t#1, 7], ->t, t)*2"
    expect: {t: [0x589, 0, 0x582, 79]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x57a], memory: {0x576: 89}}
    run: hl.lbui.pr [t#4, -4], ->t, t
    expect: {t: [0x576, 0x89, 24, 25]}
  - name: all from u#1
    given: {u: [0xa02], memory: {0xa04: 9b}}
    run: "(hl.lbui.pr [u#1, 2], ->u, u)*2"
    expect: {u: [0xa06, 0, 0xa04, 0x9b]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x9bf], memory: {0x9c4: 53}}
    run: hl.lbui.pr [u#4, 5], ->u, u
    expect: {u: [0x9c4, 83, 28, 29]}
