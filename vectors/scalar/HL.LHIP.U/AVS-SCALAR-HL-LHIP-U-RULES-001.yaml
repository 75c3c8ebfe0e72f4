id: AVS-SCALAR-HL-LHIP-U-RULES-001
summary: "HL.LHIP.U: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LHIP.U
origin: avs fill, with the model's results
run: hl.lhip.u [a0, -4], ->a1, a2
expect: {a1: 0xffffffffffffebe1, a2: 0xffffffffffffa4d1}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffe, memory_size: 131072, memory: {0x10000: 237f25cd}}
    run: hl.lhip.u [a0, 2], ->a1, a2
    expect: {a1: 0x7f23, a2: 0xffffffffffffcd25}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffe: 0f55b767}}
    run: hl.lhip.u [a0, -2], ->a1, a2
    expect: {a1: 0x550f, a2: 0x67b7}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x5d8, a1: -91, a2: -91, memory: {0x5d4: e1ebd1a4}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x418bcf561d91c9df, GLOBAL_PTR: 0x80b0b77b12b614ae}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xf3288a525f29e4e8, ETEMP_ACR0: 0xa2811cf9663ae330, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x57a], memory: {0x582: 5598b7e6}}
    run: hl.lhip.u [t#1, 8], ->t, t
    expect: {t: [0xffffffffffffe6b7, 0xffffffffffff9855, 0x57a]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x7d1], memory: {0x7d0: 33cb3b0e}}
    run: hl.lhip.u [t#4, -1], ->t, t
    expect: {t: [0xe3b, 0xffffffffffffcb33, 24, 25]}
  - name: all from u#1
    given: {u: [0x5b4], memory: {0x5b8: 3d169953}}
    run: hl.lhip.u [u#1, 4], ->u, u
    expect: {u: [0x5399, 0x163d, 0x5b4]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x6d5], memory: {0x6d6: cb8013d0}}
    run: hl.lhip.u [u#4, 1], ->u, u
    expect: {u: [0xffffffffffffd013, 0xffffffffffff80cb, 28, 29]}
