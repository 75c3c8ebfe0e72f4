id: AVS-SCALAR-HL-LHI-UPR-RULES-001
summary: "HL.LHI.UPR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LHI.UPR
origin: avs fill, with the model's results
run: hl.lhi.upr [a0, 14], ->a1, a2
expect: {a1: 0x34eb, a2: 0x870}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffe, memory_size: 131072, memory: {0x10000: f93a}}
    run: hl.lhi.upr [a0, 2], ->a1, a2
    expect: {a1: 0x3af9, a2: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffe: cb85}}
    run: hl.lhi.upr [a0, -2], ->a1, a2
    expect: {a1: 0xffffffffffff85cb, a2: 0x2fffe}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x862, a1: -91, a2: -91, memory: {0x870: eb34}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7044df2fb17052da, GLOBAL_PTR: 0xd9a033d0fe46213e}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x18e449ed0d27451c, ETEMP_ACR0: 0xebb2c9000c251799, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x4fe], memory: {0x500: b76b}}
    run: "(hl.lhi.upr [t#1, 2], ->t, t)*2"
    expect: {t: [0x502, 0, 0x500, 0x6bb7]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x580], memory: {0x58c: 833e}}
    run: hl.lhi.upr [t#4, 12], ->t, t
    expect: {t: [0x58c, 0x3e83, 24, 25]}
  - name: all from u#1
    given: {u: [0xa87], memory: {0xa92: 71ab}}
    run: hl.lhi.upr [u#1, 11], ->u, u
    expect: {u: [0xa92, 0xffffffffffffab71, 0xa87]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x9ef], memory: {0x9f2: 6dba}}
    run: hl.lhi.upr [u#4, 3], ->u, u
    expect: {u: [0x9f2, 0xffffffffffffba6d, 28, 29]}
