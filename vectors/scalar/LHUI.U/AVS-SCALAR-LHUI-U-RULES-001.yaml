id: AVS-SCALAR-LHUI-U-RULES-001
summary: "LHUI.U: high addresses, bystanders, own queue, threefold aliasing"
instruction: LHUI.U
origin: avs fill, with the model's results
run: lhui.u [a0, 9], ->a1
expect: {a1: 0xf137}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffe, memory_size: 131072, memory: {0x10000: b3f3}}
    run: lhui.u [a0, 2], ->a1
    expect: {a1: 0xf3b3}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffe: 2d26}}
    run: lhui.u [a0, -2], ->a1
    expect: {a1: 0x262d}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x5dd, a1: -91, memory: {0x5e6: 37f1}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1b59e0203f90bbe8, GLOBAL_PTR: 0xe7c2a41c3a1b5614}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xe59f3c5255fcaa7e, ETEMP_ACR0: 0x7eab37c0f4482e63, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x8a2], memory: {0x89a: 8d74}}
    run: lhui.u [t#1, -8], ->t
    expect: {t: [0x748d, 0x8a2]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x858], memory: {0x85e: bb84}}
    run: lhui.u [t#4, 6], ->t
    expect: {t: [0x84bb, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xa59], memory: {0xa52: efd6}}
    run: lhui.u [u#1, -7], ->u
    expect: {u: [0xd6ef, 0xa59]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xa58], memory: {0xa50: b707}}
    run: lhui.u [u#4, -8], ->u
    expect: {u: [0x7b7, 28, 29, 30]}
