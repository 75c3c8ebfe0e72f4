id: AVS-SCALAR-ADDW-RULES-001
summary: "ADDW: bystanders, every code"
instruction: ADDW
origin: avs fill, with the model's results
run: addw a0, a1<<3, ->a2
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xa5e3d4a782a0a5d8, a1: 0xeee437393e611de0, a2: -91}
  expect: {a2: 0x75a994d8}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x30a9cd85f634ac79, GLOBAL_PTR: 0x4819c4ee2754a3e9}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x103d8557b32e4de1, ETEMP_ACR0: 0xce3a118e34f936c9, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 7
    given: {sp: 0x801717d9214a9c20, a0: 0x2a2c2fa0e67febe6, a1: 0xe7313ce6743d3812, a2: 0xd01e9e04b852a0e, a3: 0x97c9d9ffbcd120a6, a4: 0xea9f0e82eb62d56b, a5: 0x878d06aff80af417, a6: 0x1424a11a08b5f813, a7: 0x66b9de1cc83861ac, ra: 0xb1aebcd610cb5eb, s0: 0x359e6014099fc089, s1: 0x7f92e94491ef2842, s2: 0x2e0ad0ed37edb98a, s3: 0xd74b6389517a8bd0, s4: 0xdab2b71ac6b66cab}
    run: |
      addw zero, a6.neg<<3, ->s5
      addw sp, a7<<10, ->s6
      addw a0, ra.sw<<17, ->s7
      addw a1, s0.uw<<24, ->s8
      addw a2, s1.neg<<31, ->x0
      addw a3, s2<<6, ->x1
      addw a4, s3.sw<<13, ->x2
      addw a5, s4.uw<<20, ->x3
    expect: {s5: 0xffffffffba503f68, s6: 0x2d14c20, s7: 0x5255ebe6, s8: 0xfffffffffd3d3812, x0: 0x4b852a0e, x1: 0xffffffffb83f8326, x2: 0x3cdcd56b, x3: 0xffffffffc2baf417}
  - name: turns 8 to 15
    given: {a6: 0x6b6765ce626c937d, a7: 0xbdf8dd9595441761, ra: 0x8e41a8fa94c46618, s0: 0x5fba49ad5104f420, s1: 0xebd089ef432381fa, s2: 0x102ea5afa0c827d1, s3: 0x5cb59a4955258522, s4: 0x1928c35cca07e16f, s5: 0xb24d4684141b1fcf, s6: 0xd05063698d4acd5d, s7: 0x5f950a93be2d88e7, s8: 0xee43177c980dcf47, x0: 0x53f11e8c616a4638, x1: 0x7ff00031bb99a13f, x2: 0x8d433f4e7fc65cde, x3: 0x8ae48189a023399b}
    run: |
      addw a6, s5.neg<<27, ->zero
      addw a7, s6<<2, ->sp
      addw ra, s7.sw<<9, ->a0
      addw s0, s8.uw<<16, ->a1
      addw s1, x0.neg<<23, ->a2
      addw s2, x1<<30, ->a3
      addw s3, x2.sw<<5, ->a4
      addw s4, x3.uw<<12, ->a5
    expect: {sp: 0xffffffffca6f4cd5, a0: 0xffffffffefd63418, a1: 0x204bf420, a2: 0x272381fa, a3: 0x60c827d1, a4: 0x4df120e2, a5: 0xfffffffffda1916f}
  - name: turns 16 to 23
    given: {sp: 0x1fbd179f81094b5e, a0: 0x9aa227d8a5276c94, a1: 0xede63bd2dfec0ca0, a2: 0x569358db4b245b34, a3: 0x483c6e372ce1dfeb, a4: 0x95bf96a0ed32e938, a5: 0xeb788d53ed31aa12, s5: 0x206a9f20c3d24563, s6: 0x7df25d0384d9506f, s7: 0x55a22157f30f9022, s8: 0x9309c6756d52f82f, x0: 0xa160c1529aab837, x1: 0x228b878e36d87465, x2: 0xb0b6bdc9afaac4a5, x3: 0xb736eac904eda249}
    run: |
      addw s5, zero.neg<<19, ->a6
      addw s6, sp<<26, ->a7
      addw s7, a0.sw<<1, ->ra
      addw s8, a1.uw<<8, ->s0
      addw x0, a2.neg<<15, ->s1
      addw x1, a3<<22, ->s2
      addw x2, a4.sw<<29, ->s3
      addw x3, a5.uw<<4, ->s4
    expect: {a6: 0xffffffffc3d24563, a7: 0xfffffffffcd9506f, ra: 0x3d5e694a, s0: 0x595f982f, s1: 0xfffffffffc10b837, s2: 0x31987465, s3: 0xffffffffafaac4a5, s4: 0xffffffffd8084369}
  - name: turns 24
    given: {t: [0xe9cb0798cf54567f, 0x55939878bb2297c1]}
    run: addw t#1, t#2.neg<<11, ->s5
    expect: {s5: 0xffffffffba964e7f}
  - name: turns 25
    given: {t: [24, 0x380af0575bd460d9, 0xb4431a498074c03b]}
    run: addw t#2, t#3<<18, ->s6
    expect: {s6: 0x5cc060d9}
  - name: turns 26
    given: {t: [24, 25, 0xd5281650343876cc, 0x57ea27d3b3be3bf2]}
    run: addw t#3, t#4.sw<<25, ->s7
    expect: {s7: 0x183876cc}
  - name: turns 27
    given: {t: [24, 25, 26, 0x360e39868e9aa296], u: [0x6bc2df0beb5f31c0]}
    run: addw t#4, u#1.uw, ->s8
    expect: {s8: 0x79f9d456}
  - name: turns 28
    given: {u: [0x63f4063ef4af53e4, 0x96f68907a7733bb7]}
    run: addw u#1, u#2.neg<<7, ->x0
    expect: {x0: 0x3b117864}
  - name: turns 29
    given: {u: [28, 0x2f976777c38f6ddd, 0xcd2e5443d9ad8c41]}
    run: addw u#2, u#3<<14, ->x1
    expect: {x1: 0x269faddd}
  - name: turns 30
    given: {u: [28, 29, 0xa9c56dd158beb5af, 0xd1f2277c71874aa9]}
    run: addw u#3, u#4.sw<<21, ->x2
    expect: {x2: 0xffffffffaddeb5af}
  - name: turns 31
    given: {t: [0x5287a0aa2480727b], u: [28, 29, 30, 0x753542651f793bf6]}
    run: addw u#4, t#1.uw<<28, ->x3
    expect: {x3: 0xffffffffcf793bf6}
