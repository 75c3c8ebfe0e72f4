id: AVS-SCALAR-XORIW-RULES-001
summary: "XORIW: bystanders, every code"
instruction: XORIW
origin: avs fill, with the model's results
run: xoriw a0, 0x7d2, ->a1
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x8f74bcea42be03c1, a1: -91}
  expect: {a1: 0x42be0413}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb363999a4ff1f327, GLOBAL_PTR: 0x4176f9b7290bfaba}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x96eb6ac586caba9d, ETEMP_ACR0: 0x25c45a611b00cd13, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0xf71f8c1188f1ba62, a0: 0xec68371a55321b53, a1: 0x44dbcd54beac4c7b, a2: 0x4145ea8a522a2a8a, a3: 0x49fd990ffac0a8b1, a4: 0xfa0a3ee01f855f4c, a5: 0x27d78b5bae2cb4dd, a6: 0xc5528e3cd4d137a9, a7: 0x345a8a7616e5484a, ra: 0x4695847a4ad39777, s0: 0x89b68b9809e5ac86}
    run: |
      xoriw zero, 0x51c, ->s1
      xoriw sp, 0, ->s2
      xoriw a0, 1, ->s3
      xoriw a1, -1, ->s4
      xoriw a2, 0x7ff, ->s5
      xoriw a3, -0x800, ->s6
      xoriw a4, 0x63b, ->s7
      xoriw a5, 0x75c, ->s8
      xoriw a6, 177, ->x0
      xoriw a7, 0x55f, ->x1
      xoriw ra, -0x106, ->x2
      xoriw s0, -0x42a, ->x3
    expect: {s1: 0x51c, s2: 0xffffffff88f1ba62, s3: 0x55321b52, s4: 0x4153b384, s5: 0x522a2d75, s6: 0x53f50b1, s7: 0x1f855977, s8: 0xffffffffae2cb381, x0: 0xffffffffd4d13718, x1: 0x16e54d15, x2: 0xffffffffb52c698d, x3: 0xfffffffff61a5750}
  - name: turns 12 to 23
    given: {s1: 0x3e5182b9d0aeb29, s2: 0x49a29ac0688030cb, s3: 0x185581c41bc2877d, s4: 0x86db6a2be67e1a0d, s5: 0x27a56e95d9f934bd, s6: 0x4a373473cee9e2a2, s7: 0xc08f4b5668d8482d, s8: 0x2170d356f400cffd, x0: 0x13ffbbb24e154b71, x1: 0x61986e87128686e2, x2: 0x2a22b3ae6735946c, x3: 0x2aa2ac26d3e8349e}
    run: |
      xoriw s1, -0x278, ->zero
      xoriw s2, 0x1e5, ->sp
      xoriw s3, -0x6cc, ->a0
      xoriw s4, 0x781, ->a1
      xoriw s5, 0x460, ->a2
      xoriw s6, 0x749, ->a3
      xoriw s7, -0x390, ->a4
      xoriw s8, 0x118, ->a5
      xoriw x0, -0x71d, ->a6
      xoriw x1, 0x6c4, ->a7
      xoriw x2, 74, ->ra
      xoriw x3, -0x776, ->s0
    expect: {sp: 0x6880312e, a0: 0xffffffffe43d7e49, a1: 0xffffffffe67e1d8c, a2: 0xffffffffd9f930dd, a3: 0xffffffffcee9e5eb, a4: 0xffffffff9727b45d, a5: 0xfffffffff400cee5, a6: 0xffffffffb1eab392, a7: 0x12868026, ra: 0x67359426, s0: 0x2c17cc14}
  - name: turns 24 to 31
    given: {t: [0xeea91b344de4962c, 0x1d825e55e6783720, 0x4dab16f2d2f29a40, 0x2a722de2ddf1a2eb], u: [0xda91096e983bd0c8, 0xdcd8bf0fe8b26c83, 0xbdc8c5b4094fe7a0, 0xd2cac1f0d003feb0]}
    run: |
      xoriw t#1, 0x552, ->s1
      xoriw t#2, -62, ->s2
      xoriw t#3, 0x375, ->s3
      xoriw t#4, -102, ->s4
      xoriw u#1, -0x25c, ->s5
      xoriw u#2, -0x6bd, ->s6
      xoriw u#3, -0x39c, ->s7
      xoriw u#4, 0x434, ->s8
    expect: {s1: 0x4de4937e, s2: 0x1987c8e2, s3: 0xffffffffd2f29935, s4: 0x220e5d71, s5: 0x67c42d6c, s6: 0x174d95c0, s7: 0xfffffffff6b01bc4, s8: 0xffffffffd003fa84}
