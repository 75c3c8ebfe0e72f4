id: AVS-SCALAR-HL-LHUI-U-RULES-001
summary: "HL.LHUI.U: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LHUI.U
origin: avs fill, with the model's results
run: hl.lhui.u [a0, 15], ->a1
expect: {a1: 0x60c1}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffe, memory_size: 131072, memory: {0x10000: f95f}}
    run: hl.lhui.u [a0, 2], ->a1
    expect: {a1: 0x5ff9}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffe: 91a9}}
    run: hl.lhui.u [a0, -2], ->a1
    expect: {a1: 0xa991}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x71f, a1: -91, memory: {0x72e: c160}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x32dd84f4801700c6, GLOBAL_PTR: 0xba3dc56e7969cc78}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x61752ef72d0c002e, ETEMP_ACR0: 0x47ae207c0bc9685b, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x72b], memory: {0x738: c9b2}}
    run: hl.lhui.u [t#1, 13], ->t
    expect: {t: [0xb2c9, 0x72b]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x572], memory: {0x56e: fb3a}}
    run: hl.lhui.u [t#4, -4], ->t
    expect: {t: [0x3afb, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x451], memory: {0x45e: bb2a}}
    run: hl.lhui.u [u#1, 13], ->u
    expect: {u: [0x2abb, 0x451]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xa1f], memory: {0xa20: 4bfb}}
    run: hl.lhui.u [u#4, 1], ->u
    expect: {u: [0xfb4b, 28, 29, 30]}
