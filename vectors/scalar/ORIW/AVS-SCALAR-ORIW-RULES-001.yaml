id: AVS-SCALAR-ORIW-RULES-001
summary: "ORIW: bystanders, every code, threefold aliasing"
instruction: ORIW
origin: avs fill, with the model's results
run: oriw a0, -0x65b, ->a1
expect: {a1: 0xfffffffffffffbbd}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x52850c0502d0939c, a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd7226c1b2b4e20b8, GLOBAL_PTR: 0xc296f7ae8af2eba7}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x8523a4a885ff28a4, ETEMP_ACR0: 0xec7d7c72b40b39f4, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x25813c2135993958, a0: 0x573bd0f06e2d5a3b, a1: 0x4db6f6e87667b74e, a2: 0xcef2241cf1251fc3, a3: 0xb42ba1df7555a6e7, a4: 0x57a221bfd3d00376, a5: 0x51acba7906b4e1af, a6: 0xb04fc8b09371ec83, a7: 0x2cc77f2e4b0b8bfc, ra: 0xe2e687270e19ad31, s0: 0x7d53c84c9adc11f6}
    run: |
      oriw sp, 155, ->s2
      oriw a0, 0, ->s3
      oriw a1, 1, ->s4
      oriw a2, -1, ->s5
      oriw a3, 0x7ff, ->s6
      oriw a4, -0x800, ->s7
      oriw a5, -0x5bd, ->s8
      oriw a6, -0x30d, ->x0
      oriw a7, 0x4d8, ->x1
      oriw ra, 0x4c9, ->x2
      oriw s0, 0x4c7, ->x3
    expect: {s2: 0x359939db, s3: 0x6e2d5a3b, s4: 0x7667b74f, s5: -1, s6: 0x7555a7ff, s7: 0xfffffffffffffb76, s8: 0xfffffffffffffbef, x0: 0xfffffffffffffcf3, x1: 0x4b0b8ffc, x2: 0xe19adf9, x3: 0xffffffff9adc15f7}
  - name: turns 11 to 21
    given: {s1: 0x83362df9b546ae14, s2: 0x226129c55216cf53, s3: 0xd87a4d4f63cadcc2, s4: 0xb4a213120484d66f, s5: 0xd973b8d698ca4cc6, s6: 0x750c23917635d1e, s7: 0x6a2c2d8c23dc6382, s8: 0xdbb2223fd83071d5, x0: 0xd78515214108b17a, x1: 0xa3d5d18e893a05b2, x2: 0x5d6db5e3a636df5}
    run: |
      oriw s1, -0x194, ->sp
      oriw s2, -0x647, ->a0
      oriw s3, 0x379, ->a1
      oriw s4, 0x4e5, ->a2
      oriw s5, 0x6f7, ->a3
      oriw s6, -0x378, ->a4
      oriw s7, -0x2f8, ->a5
      oriw s8, 0x163, ->a6
      oriw x0, -0x411, ->a7
      oriw x1, -0x316, ->ra
      oriw x2, 0x4c1, ->s0
    expect: {sp: 0xfffffffffffffe7c, a0: -5, a1: 0x63cadffb, a2: 0x484d6ef, a3: 0xffffffff98ca4ef7, a4: 0xfffffffffffffd9e, a5: -118, a6: 0xffffffffd83071f7, a7: 0xfffffffffffffbff, ra: 0xfffffffffffffdfa, s0: 0x3a636df5}
  - name: turns 22 to 31
    given: {sp: 0x7293bdba45e7a2a3, x3: 0xc7fa2dc9ce848070, t: [0xf7fc90d9a38bbf21, 0xfa5d8235af39b5d6, 0xdaf666d0f9e2da83, 0x78ceb8de34cb8d38], u: [0xa50fe3374c581bc5, 0x52c3705f7a641d2c, 0x93491527e16c924b, 0xbddaf13d20e3e16b]}
    run: |
      oriw x3, 0x4d8, ->s1
      oriw sp, -0x519, ->s2
      oriw t#1, -219, ->s3
      oriw t#2, 0x4f3, ->s4
      oriw t#3, 0x58b, ->s5
      oriw t#4, 0x12f, ->s6
      oriw u#1, -0x33c, ->s7
      oriw u#2, 0x468, ->s8
      oriw u#3, -0x131, ->x0
      oriw u#4, 0x63d, ->x1
    expect: {s1: 0xffffffffce8484f8, s2: 0xfffffffffffffae7, s3: -219, s4: 0xffffffffaf39b5f7, s5: 0xfffffffff9e2df8b, s6: 0x34cb8d3f, s7: -59, s8: 0x7a641d6c, x0: 0xfffffffffffffecf, x1: 0x20e3e77f}
