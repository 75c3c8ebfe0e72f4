id: AVS-SCALAR-ADDW-RULES-001
summary: "ADDW: bystanders, every code, threefold aliasing"
instruction: ADDW
origin: avs fill, with the model's results
run: addw a0, a1<<3, ->a2
expect: {a2: 0x75a994d8}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xa5e3d4a782a0a5d8, a1: 0xeee437393e611de0, a2: -91}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x30a9cd85f634ac79, GLOBAL_PTR: 0x4819c4ee2754a3e9}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x103d8557b32e4de1, ETEMP_ACR0: 0xce3a118e34f936c9, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xde146dd8325d20ef, a0: 0x801717d9214a9c20, a1: 0x2a2c2fa0e67febe6, a2: 0xe7313ce6743d3812, a3: 0xd01e9e04b852a0e, a4: 0x97c9d9ffbcd120a6, a5: 0xea9f0e82eb62d56b, a7: 0x1424a11a08b5f813, ra: 0x66b9de1cc83861ac, s0: 0xb1aebcd610cb5eb, s1: 0x359e6014099fc089, s2: 0x7f92e94491ef2842, s3: 0x2e0ad0ed37edb98a, s4: 0xd74b6389517a8bd0}
    run: |
      addw sp, a7.neg<<3, ->s6
      addw a0, ra<<10, ->s7
      addw a1, s0.sw<<17, ->s8
      addw a2, s1.uw<<24, ->x0
      addw a3, s2.neg<<31, ->x1
      addw a4, s3<<6, ->x2
      addw a5, s4.sw<<13, ->x3
    expect: {s6: 0xffffffffecad6057, s7: 0x2d14c20, s8: 0x5255ebe6, x0: 0xfffffffffd3d3812, x1: 0x4b852a0e, x2: 0xffffffffb83f8326, x3: 0x3cdcd56b}
  - name: turns 7 to 13
    given: {a6: 0x878d06aff80af417, a7: 0x6b6765ce626c937d, ra: 0xbdf8dd9595441761, s0: 0x8e41a8fa94c46618, s1: 0x5fba49ad5104f420, s2: 0xebd089ef432381fa, s3: 0x102ea5afa0c827d1, s5: 0xdab2b71ac6b66cab, s6: 0xb24d4684141b1fcf, s7: 0xd05063698d4acd5d, s8: 0x5f950a93be2d88e7, x0: 0xee43177c980dcf47, x1: 0x53f11e8c616a4638, x2: 0x7ff00031bb99a13f}
    run: |
      addw a6, s5.uw<<20, ->sp
      addw a7, s6.neg<<27, ->a0
      addw ra, s7<<2, ->a1
      addw s0, s8.sw<<9, ->a2
      addw s1, x0.uw<<16, ->a3
      addw s2, x1.neg<<23, ->a4
      addw s3, x2<<30, ->a5
    expect: {sp: 0xffffffffc2baf417, a0: 0xffffffffea6c937d, a1: 0xffffffffca6f4cd5, a2: 0xffffffffefd63418, a3: 0x204bf420, a4: 0x272381fa, a5: 0x60c827d1}
  - name: turns 14 to 20
    given: {sp: 0x8ae48189a023399b, a0: 0x951b9ba0db2fa6be, a1: 0x1fbd179f81094b5e, a2: 0x9aa227d8a5276c94, a3: 0xede63bd2dfec0ca0, a4: 0x569358db4b245b34, s4: 0x5cb59a4955258522, s5: 0x1928c35cca07e16f, s6: 0x206a9f20c3d24563, s7: 0x7df25d0384d9506f, s8: 0x55a22157f30f9022, x0: 0x9309c6756d52f82f, x1: 0xa160c1529aab837, x3: 0x8d433f4e7fc65cde}
    run: |
      addw s4, x3.sw<<5, ->a6
      addw s5, sp.uw<<12, ->a7
      addw s6, a0.neg<<19, ->ra
      addw s7, a1<<26, ->s0
      addw s8, a2.sw<<1, ->s1
      addw x0, a3.uw<<8, ->s2
      addw x1, a4.neg<<15, ->s3
    expect: {a6: 0x4df120e2, a7: 0xfffffffffda1916f, ra: 0xffffffff8de24563, s0: 0xfffffffffcd9506f, s1: 0x3d5e694a, s2: 0x595f982f, s3: 0xfffffffffc10b837}
  - name: turns 21 to 24
    given: {sp: 0xb736eac904eda249, a5: 0x483c6e372ce1dfeb, a6: 0x95bf96a0ed32e938, a7: 0xeb788d53ed31aa12, x2: 0x228b878e36d87465, x3: 0xb0b6bdc9afaac4a5, t: [0xe9cb0798cf54567f, 0x55939878bb2297c1]}
    run: addw x2, a5<<22, ->s4; addw x3, a6.sw<<29, ->s5; addw sp, a7.uw<<4, ->s6; addw t#1, t#2.neg<<11, ->s7
    expect: {s4: 0x31987465, s5: 0xffffffffafaac4a5, s6: 0xffffffffd8084369, s7: 0xffffffffba964e7f}
  - name: turns 25
    given: {t: [24, 0x380af0575bd460d9, 0xb4431a498074c03b]}
    run: addw t#2, t#3<<18, ->s8
    expect: {s8: 0x5cc060d9}
  - name: turns 26
    given: {t: [24, 25, 0xd5281650343876cc, 0x57ea27d3b3be3bf2]}
    run: addw t#3, t#4.sw<<25, ->x0
    expect: {x0: 0x183876cc}
  - name: turns 27
    given: {t: [24, 25, 26, 0x360e39868e9aa296], u: [0x6bc2df0beb5f31c0]}
    run: addw t#4, u#1.uw, ->x1
    expect: {x1: 0x79f9d456}
  - name: turns 28
    given: {u: [0x63f4063ef4af53e4, 0x96f68907a7733bb7]}
    run: addw u#1, u#2.neg<<7, ->x2
    expect: {x2: 0x3b117864}
  - name: turns 29
    given: {u: [28, 0x2f976777c38f6ddd, 0xcd2e5443d9ad8c41]}
    run: addw u#2, u#3<<14, ->x3
    expect: {x3: 0x269faddd}
  - name: turns 30
    given: {u: [28, 29, 0xa9c56dd158beb5af, 0xd1f2277c71874aa9]}
    run: addw u#3, u#4.sw<<21, ->sp
    expect: {sp: 0xffffffffaddeb5af}
  - name: turns 31
    given: {t: [0x5287a0aa2480727b], u: [28, 29, 30, 0x753542651f793bf6]}
    run: addw u#4, t#1.uw<<28, ->a0
    expect: {a0: 0xffffffffcf793bf6}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0xf12476421d2a8a80}
    run: addw x3, x3.uw<<12, ->x3
    expect: {x3: 0xffffffffc5d28a80}
