id: AVS-SCALAR-LBUI-RULES-001
summary: "LBUI: high addresses, bystanders, own queue, threefold aliasing"
instruction: LBUI
origin: avs fill, with the model's results
run: lbui [a0, 6], ->a1
expect: {a1: 121}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xffff, memory_size: 131072, memory: {0x10000: 5b}}
    run: lbui [a0, 1], ->a1
    expect: {a1: 91}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2ffff: 3b}}
    run: lbui [a0, -1], ->a1
    expect: {a1: 59}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x4d4, a1: -91, memory: {0x4da: 79}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x439e942211b8f5db, GLOBAL_PTR: 0x4fe9d5b795df5079}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x882c4fbd85d79e0a, ETEMP_ACR0: 0xc60841e6c0b3fa2d, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x602], memory: {0x60d: b1}}
    run: "(lbui [t#1, 11], ->t)*2"
    expect: {t: [0, 0xb1, 0x602]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x589], memory: {0x57f: 8b}}
    run: lbui [t#4, -10], ->t
    expect: {t: [0x8b, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x6e8], memory: {0x6dc: 79}}
    run: "(lbui [u#1, -12], ->u)*2"
    expect: {u: [0, 121, 0x6e8]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xaa8], memory: {0xab2: 25}}
    run: lbui [u#4, 10], ->u
    expect: {u: [37, 28, 29, 30]}
