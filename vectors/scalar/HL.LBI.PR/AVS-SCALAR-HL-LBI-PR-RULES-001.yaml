id: AVS-SCALAR-HL-LBI-PR-RULES-001
summary: "HL.LBI.PR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LBI.PR
origin: avs fill, with the model's results
run: hl.lbi.pr [a0, -2], ->a1, a2
expect: {a1: 49, a2: 0x5f0}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xffff, memory_size: 131072, memory: {0x10000: ed}}
    run: hl.lbi.pr [a0, 1], ->a1, a2
    expect: {a1: -19, a2: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2ffff: b9}}
    run: hl.lbi.pr [a0, -1], ->a1, a2
    expect: {a1: -71, a2: 0x2ffff}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x5f2, a1: -91, a2: -91, memory: {0x5f0: 31}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9dfc79dd35d9a758, GLOBAL_PTR: 0x516d6d600aa53c7e}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x922b59089d771921, ETEMP_ACR0: 0x2b191da70481f11b, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x647], memory: {0x648: b9}}
    run: "(hl.lbi.pr [t#1, 1], ->t, t)*2"
    expect: {t: [0x649, 0, 0x648, -71]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xa67], memory: {0xa59: eb}}
    run: hl.lbi.pr [t#4, -14], ->t, t
    expect: {t: [0xa59, -21, 24, 25]}
  - name: all from u#1
    given: {u: [0xaf7], memory: {0xafb: 69}}
    run: "(hl.lbi.pr [u#1, 4], ->u, u)*2"
    expect: {u: [0xaff, 0, 0xafb, 105]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x739], memory: {0x736: 17}}
    run: hl.lbi.pr [u#4, -3], ->u, u
    expect: {u: [0x736, 23, 28, 29]}
