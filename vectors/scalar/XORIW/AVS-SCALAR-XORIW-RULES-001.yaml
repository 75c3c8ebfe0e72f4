id: AVS-SCALAR-XORIW-RULES-001
summary: "XORIW: bystanders, every code, threefold aliasing"
instruction: XORIW
origin: avs fill, with the model's results
run: xoriw a0, 0x7d2, ->a1
expect: {a1: 0x42be0413}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x8f74bcea42be03c1, a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb363999a4ff1f327, GLOBAL_PTR: 0x4176f9b7290bfaba}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x96eb6ac586caba9d, ETEMP_ACR0: 0x25c45a611b00cd13, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x1adf59b56f3302a5, a0: 0xf71f8c1188f1ba62, a1: 0xec68371a55321b53, a2: 0x44dbcd54beac4c7b, a3: 0x4145ea8a522a2a8a, a4: 0x49fd990ffac0a8b1, a5: 0xfa0a3ee01f855f4c, a6: 0x27d78b5bae2cb4dd, a7: 0xc5528e3cd4d137a9, ra: 0x345a8a7616e5484a, s0: 0x4695847a4ad39777}
    run: |
      xoriw sp, 0x51c, ->s2
      xoriw a0, 0, ->s3
      xoriw a1, 1, ->s4
      xoriw a2, -1, ->s5
      xoriw a3, 0x7ff, ->s6
      xoriw a4, -0x800, ->s7
      xoriw a5, 0x63b, ->s8
      xoriw a6, 0x75c, ->x0
      xoriw a7, 177, ->x1
      xoriw ra, 0x55f, ->x2
      xoriw s0, -0x106, ->x3
    expect: {s2: 0x6f3307b9, s3: 0xffffffff88f1ba62, s4: 0x55321b52, s5: 0x4153b384, s6: 0x522a2d75, s7: 0x53f50b1, s8: 0x1f855977, x0: 0xffffffffae2cb381, x1: 0xffffffffd4d13718, x2: 0x16e54d15, x3: 0xffffffffb52c698d}
  - name: turns 11 to 21
    given: {s1: 0x89b68b9809e5ac86, s2: 0x3e5182b9d0aeb29, s3: 0x49a29ac0688030cb, s4: 0x185581c41bc2877d, s5: 0x86db6a2be67e1a0d, s6: 0x27a56e95d9f934bd, s7: 0x4a373473cee9e2a2, s8: 0xc08f4b5668d8482d, x0: 0x2170d356f400cffd, x1: 0x13ffbbb24e154b71, x2: 0x61986e87128686e2}
    run: |
      xoriw s1, -0x42a, ->sp
      xoriw s2, -0x278, ->a0
      xoriw s3, 0x1e5, ->a1
      xoriw s4, -0x6cc, ->a2
      xoriw s5, 0x781, ->a3
      xoriw s6, 0x460, ->a4
      xoriw s7, 0x749, ->a5
      xoriw s8, -0x390, ->a6
      xoriw x0, 0x118, ->a7
      xoriw x1, -0x71d, ->ra
      xoriw x2, 0x6c4, ->s0
    expect: {sp: 0xfffffffff61a5750, a0: 0x62f516a1, a1: 0x6880312e, a2: 0xffffffffe43d7e49, a3: 0xffffffffe67e1d8c, a4: 0xffffffffd9f930dd, a5: 0xffffffffcee9e5eb, a6: 0xffffffff9727b45d, a7: 0xfffffffff400cee5, ra: 0xffffffffb1eab392, s0: 0x12868026}
  - name: turns 22 to 31
    given: {sp: 0x2aa2ac26d3e8349e, x3: 0x2a22b3ae6735946c, t: [0xeea91b344de4962c, 0x1d825e55e6783720, 0x4dab16f2d2f29a40, 0x2a722de2ddf1a2eb], u: [0xda91096e983bd0c8, 0xdcd8bf0fe8b26c83, 0xbdc8c5b4094fe7a0, 0xd2cac1f0d003feb0]}
    run: |
      xoriw x3, 74, ->s1
      xoriw sp, -0x776, ->s2
      xoriw t#1, 0x552, ->s3
      xoriw t#2, -62, ->s4
      xoriw t#3, 0x375, ->s5
      xoriw t#4, -102, ->s6
      xoriw u#1, -0x25c, ->s7
      xoriw u#2, -0x6bd, ->s8
      xoriw u#3, -0x39c, ->x0
      xoriw u#4, 0x434, ->x1
    expect: {s1: 0x67359426, s2: 0x2c17cc14, s3: 0x4de4937e, s4: 0x1987c8e2, s5: 0xffffffffd2f29935, s6: 0x220e5d71, s7: 0x67c42d6c, s8: 0x174d95c0, x0: 0xfffffffff6b01bc4, x1: 0xffffffffd003fa84}
