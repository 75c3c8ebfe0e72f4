id: AVS-SCALAR-HL-LWUI-RULES-001
summary: "HL.LWUI: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LWUI
origin: avs fill, with the model's results
run: hl.lwui [a0, 6], ->a1
expect: {a1: 0x1bcaae2f}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffc, memory_size: 131072, memory: {0x10000: 9131c151}}
    run: hl.lwui [a0, 1], ->a1
    expect: {a1: 0x51c13191}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffc: 33900467}}
    run: hl.lwui [a0, -1], ->a1
    expect: {a1: 0x67049033}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x8d0, a1: -91, memory: {0x8e8: 2faeca1b}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x808992609b1c6ae3, GLOBAL_PTR: 0x547a874a6fe59780}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x6d3d26532fbd1163, ETEMP_ACR0: 0x3adeb38fe78462fe, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xaa0], memory: {0xac4: 995eb00c}}
    run: hl.lwui [t#1, 9], ->t
    expect: {t: [0xcb05e99, 0xaa0]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x674], memory: {0x664: a377e9cd}}
    run: hl.lwui [t#4, -4], ->t
    expect: {t: [0xcde977a3, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x7ec], memory: {0x7f0: 07e0e498}}
    run: hl.lwui [u#1, 1], ->u
    expect: {u: [0x98e4e007, 0x7ec]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x7f8], memory: {0x7fc: 05338ef9}}
    run: hl.lwui [u#4, 1], ->u
    expect: {u: [0xf98e3305, 28, 29, 30]}
