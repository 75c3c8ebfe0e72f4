id: AVS-SCALAR-SUBW-RULES-001
summary: "SUBW: bystanders, every code, threefold aliasing"
instruction: SUBW
origin: avs fill, with the model's results
run: subw a0, a1<<10, ->a2
expect: {a2: 0xffffffff8613a6e4}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x718b0f8fa237cee4, a1: 0xa8d4a6170307090a, a2: -91}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1edcc05ce2230c39, GLOBAL_PTR: 0xdd5bdef89ccf24fd}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x53dc1efb9e0eff, ETEMP_ACR0: 0x1af01b6a4a0bdd87, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xb65ad2f0cb973e06, a0: 0x89b958c851f25f7a, a1: 0x93b0f6ecdbc3407b, a2: 0xb22de39310c5c102, a3: 0xed04f2d905ab66cb, a4: 0xa7a46c61f0660ed6, a5: 0xe650ae49879d674c, a7: 0xa9406b8de10bc025, ra: 0xf91ee919fb4508a8, s0: 0x7826b0e808a23c6a, s1: 0x6bc9746e83e46681, s2: 0xd9d6d6ea99693985, s3: 0x18888d01136a0985, s4: 0x18b04db74b77a87d}
    run: |
      subw sp, a7.neg<<3, ->s6
      subw a0, ra<<10, ->s7
      subw a1, s0.sw<<17, ->s8
      subw a2, s1.uw<<24, ->x0
      subw a3, s2.neg<<31, ->x1
      subw a4, s3<<6, ->x2
      subw a5, s4.sw<<13, ->x3
    expect: {s6: 0xffffffffd3f53f2e, s7: 0x3dcfbf7a, s8: 0x62ef407b, x0: 0xffffffff8fc5c102, x1: 0xffffffff85ab66cb, x2: 0x15e3ad96, x3: 0xffffffff928dc74c}
  - name: turns 7 to 13
    given: {a6: 0x85c4ed04cef11b7d, a7: 0xd378e1d7b1274ad, ra: 0x5ae42ded01a463a7, s0: 0x921a3d58f42c26cd, s1: 0xfec1eb9ecd3dbb47, s2: 0xf00d83efe28fec0e, s3: 0x87d89e124b844d2b, s5: 0x4b06c7d084975471, s6: 0xf70d72b1ddf8c4d8, s7: 0xcbd7d0ed1d667664, s8: 0x17400ff47021b6c3, x0: 0xfc8aaf7986c2211f, x1: 0x521b0a7d29b497ac, x2: 0x6a6b62211a7d9afc}
    run: |
      subw a6, s5.uw<<20, ->sp
      subw a7, s6.neg<<27, ->a0
      subw ra, s7<<2, ->a1
      subw s0, s8.sw<<9, ->a2
      subw s1, x0.uw<<16, ->a3
      subw s2, x1.neg<<23, ->a4
      subw s3, x2<<30, ->a5
    expect: {sp: 0xffffffff87e11b7d, a0: 0x3b1274ad, a1: 0xffffffff8c0a8a17, a2: 0xffffffffb0bea0cd, a3: 0xffffffffac1ebb47, a4: 0xffffffffb88fec0e, a5: 0x4b844d2b}
  - name: turns 14 to 20
    given: {sp: 0xe4a0faee84896ad7, a0: 0xdcdbdc5a0054aeeb, a1: 0x34c7e2e3e44f3ed7, a2: 0xc5f4c73e0e1d6325, a3: 0xb33cbd699e49abc0, a4: 0xfe0908e19aa2842b, s4: 0x9838480d69484dc2, s5: 0xc58971c930639c, s6: 0x9d48ba7af91d3fba, s7: 0xf8f75c05630d554d, s8: 0x54e9a97825484530, x0: 0xdbcba901f389899b, x1: 0xcb76a390e0b117a, x3: 0xf4cc56b9971e724a}
    run: |
      subw s4, x3.sw<<5, ->a6
      subw s5, sp.uw<<12, ->a7
      subw s6, a0.neg<<19, ->ra
      subw s7, a1<<26, ->s0
      subw s8, a2.sw<<1, ->s1
      subw x0, a3.uw<<8, ->s2
      subw x1, a4.neg<<15, ->s3
    expect: {a6: 0xffffffff857a0482, a7: 0x3282f39c, ra: 0x70753fba, s0: 0x70d554d, s1: 0x90d7ee6, s2: 0xffffffffa9ddc99b, s3: 0x5020917a}
  - name: turns 21 to 24
    given: {sp: 0x98af14fde0c5ee60, a5: 0xa159dab009230d71, a6: 0x34590fc12c2998e2, a7: 0x50f47cdf8c04c3d7, x2: 0x6fb9b925f6f1ea0b, x3: 0x9c0a143c3d5d8ec5, t: [0x24d10bbeb299283, 0x4ddfa21bb786cd03]}
    run: subw x2, a5<<22, ->s4; subw x3, a6.sw<<29, ->s5; subw sp, a7.uw<<4, ->s6; subw t#1, t#2.neg<<11, ->s7
    expect: {s4: 0xffffffff9ab1ea0b, s5: 0xfffffffffd5d8ec5, s6: 0x2079b0f0, s7: 0x2191aa83}
  - name: turns 25
    given: {t: [24, 0xfa366c5a460a541d, 0xa0991a86a5a14597]}
    run: subw t#2, t#3<<18, ->s8
    expect: {s8: 0x2fae541d}
  - name: turns 26
    given: {t: [24, 25, 0xb793e115c74fffe9, 0x8a2e3bcabafa345a]}
    run: subw t#3, t#4.sw<<25, ->x0
    expect: {x0: 0x134fffe9}
  - name: turns 27
    given: {t: [24, 25, 26, 0xa7c2be391f91a04a], u: [0xf0cba698ae13c758]}
    run: subw t#4, u#1.uw, ->x1
    expect: {x1: 0x717dd8f2}
  - name: turns 28
    given: {u: [0xaa1594be64bab3d4, 0xb95dfe2c6a54361d]}
    run: subw u#1, u#2.neg<<7, ->x2
    expect: {x2: 0xffffffff8ed5c254}
  - name: turns 29
    given: {u: [28, 0x3ae29198f3d5b233, 0x1b43a4a48b55ed1d]}
    run: subw u#2, u#3<<14, ->x3
    expect: {x3: 0x788e7233}
  - name: turns 30
    given: {u: [28, 29, 0xfe121d9f588caff5, 0x59e7dfb330438276]}
    run: subw u#3, u#4.sw<<21, ->sp
    expect: {sp: 0x9ccaff5}
  - name: turns 31
    given: {t: [0x9dc081a6f7ea3997], u: [28, 29, 30, 0x1fc579dc40126223]}
    run: subw u#4, t#1.uw<<28, ->a0
    expect: {a0: 0xffffffffd0126223}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x25b577ea8466a038}
    run: subw x3, x3.uw<<8, ->x3
    expect: {x3: 0x1dc66838}
