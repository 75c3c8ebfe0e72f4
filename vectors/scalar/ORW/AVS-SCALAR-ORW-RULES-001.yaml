id: AVS-SCALAR-ORW-RULES-001
summary: "ORW: bystanders, every code, threefold aliasing"
instruction: ORW
origin: avs fill, with the model's results
run: orw a0, a1.not<<13, ->a2
expect: {a2: 0x597dd7e8}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x12c609175975d7e8, a1: 0xb8126c61829fff97, a2: -91}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1399bdd84b9596ec, GLOBAL_PTR: 0x7b2cc2a53ce7475a}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x41342a196604d58d, ETEMP_ACR0: 0x707e335086bdff12, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x520b3919806d9a25, a0: 0x8340e09fd2eaa679, a1: 0x3014f3dab4d5611, a2: 0xc46fa023c7e1dc98, a3: 0x47e09fcf4f8a8584, a4: 0xd39ca019794ec4af, a5: 0x70b36a95c1464abb, a7: 0xd6de098393613c30, ra: 0x3eff857cbacffeb6, s0: 0x80af81d0864c733a, s1: 0x6f8990ffc1c35ea7, s2: 0x1966fc47ff5f0d34, s3: 0xf3a66dace59c6212, s4: 0xcf2868706f6728f0}
    run: |
      orw sp, a7.not<<3, ->s6
      orw a0, ra<<10, ->s7
      orw a1, s0.sw<<17, ->s8
      orw a2, s1.uw<<24, ->x0
      orw a3, s2.not<<31, ->x1
      orw a4, s3<<6, ->x2
      orw a5, s4.sw<<13, ->x3
    expect: {s6: 0xffffffffe4ff9e7d, s7: 0xfffffffffffafe79, s8: 0xffffffffef7d5611, x0: 0xffffffffe7e1dc98, x1: 0xffffffffcf8a8584, x2: 0x7f5ec4af, x3: 0xffffffffe55e4abb}
  - name: turns 7 to 13
    given: {a6: 0x35e8db860c05177f, a7: 0xff3e93aca06f6a33, ra: 0x7044d5aabd1911f, s0: 0x6659fd86c2de2aaf, s1: 0x4f2c8ee224ad4f68, s2: 0xd787234590ad13fc, s3: 0x40ef050a0fa90363, s5: 0xf533280a1121fd6c, s6: 0xe7710fba11feae93, s7: 0xf11232175239b47d, s8: 0x72081454a6d20091, x0: 0x59bcb3f8928a92ff, x1: 0xa584854ec79a5535, x2: 0xf62626b7c760d098}
    run: |
      orw a6, s5.uw<<20, ->sp
      orw a7, s6.not<<27, ->a0
      orw ra, s7<<2, ->a1
      orw s0, s8.sw<<9, ->a2
      orw s1, x0.uw<<16, ->a3
      orw s2, x1.not<<23, ->a4
      orw s3, x2<<30, ->a5
    expect: {sp: 0xffffffffdec5177f, a0: 0xffffffffe06f6a33, a1: 0xffffffffebf7d1ff, a2: 0xffffffffe6df2aaf, a3: 0xffffffffb6ff4f68, a4: 0xfffffffff5ad13fc, a5: 0xfa90363}
  - name: turns 14 to 20
    given: {sp: 0x850943843b2bfbe, a0: 0x2f560fc384b58fd9, a1: 0xda8714f4a80c3adc, a2: 0x11a1a73803393246, a3: 0x7c563941afb825d0, a4: 0x74eddca60523c056, s4: 0xc886ffc932be8e76, s5: 0x691ad5e98ed66b00, s6: 0xde2b89cdaac9c400, s7: 0xf56d97054e73508f, s8: 0xbc01bf01b253ce85, x0: 0xd1de77778872a12f, x1: 0x3538767c7ce239d9, x3: 0x1a7df19f77a53f86}
    run: |
      orw s4, x3.sw<<5, ->a6
      orw s5, sp.uw<<12, ->a7
      orw s6, a0.not<<19, ->ra
      orw s7, a1<<26, ->s0
      orw s8, a2.sw<<1, ->s1
      orw x0, a3.uw<<8, ->s2
      orw x1, a4.not<<15, ->s3
    expect: {a6: 0xfffffffff6bffef6, a7: 0xffffffffafffeb00, ra: 0xffffffffabf9c400, s0: 0x7e73508f, s1: 0xffffffffb673ee8d, s2: 0xffffffffb877f12f, s3: 0x7ff6b9d9}
  - name: turns 21 to 24
    given: {sp: 0x1e79c759161bb0fa, a5: 0x2ffb1e183389d350, a6: 0x52204a0b11486cd7, a7: 0x3601701e96e21dc8, x2: 0x8b10547e8239d9a4, x3: 0xfc393453f628ab41, t: [0xa0d49a7571e20dd3, 0x2f0c6e6d568d7f71]}
    run: orw x2, a5<<22, ->s4; orw x3, a6.sw<<29, ->s5; orw sp, a7.uw<<4, ->s6; orw t#1, t#2.not<<11, ->s7
    expect: {s4: 0xffffffffd639d9a4, s5: 0xfffffffff628ab41, s6: 0x7e3bfcfa, s7: 0xfffffffff5e67dd3}
  - name: turns 25
    given: {t: [24, 0x359932233c8a92de, 0xd3ea991183c37a6d]}
    run: orw t#2, t#3<<18, ->s8
    expect: {s8: 0xfffffffffdbe92de}
  - name: turns 26
    given: {t: [24, 25, 0x7e4b60a485c5d95e, 0x37a0f16785f395b7]}
    run: orw t#3, t#4.sw<<25, ->x0
    expect: {x0: 0xffffffffefc5d95e}
  - name: turns 27
    given: {t: [24, 25, 26, 0x4ffffc07e87a421f], u: [0xab89fc4e36164f16]}
    run: orw t#4, u#1.uw, ->x1
    expect: {x1: 0xfffffffffe7e4f1f}
  - name: turns 28
    given: {u: [0x4ea46114341ad844, 0x7225e10a731d1cc2]}
    run: orw u#1, u#2.not<<7, ->x2
    expect: {x2: 0x757bdec4}
  - name: turns 29
    given: {u: [28, 0x467f7c319310c212, 0x8317ee1d6ca6383b]}
    run: orw u#2, u#3<<14, ->x3
    expect: {x3: 0xffffffff9f1ec212}
  - name: turns 30
    given: {u: [28, 29, 0xe71643f7cccbbe76, 0xf854b1eaac0df54b]}
    run: orw u#3, u#4.sw<<21, ->sp
    expect: {sp: 0xffffffffedebbe76}
  - name: turns 31
    given: {t: [0x374ce414072a8cb7], u: [28, 29, 30, 0x865b2eb8a3ed0125]}
    run: orw u#4, t#1.uw<<28, ->a0
    expect: {a0: 0xfffffffff3ed0125}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x55c7cd5585803bf9}
    run: orw x3, x3<<6, ->x3
    expect: {x3: 0xffffffffe58efff9}
