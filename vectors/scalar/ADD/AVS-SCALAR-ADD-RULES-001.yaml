id: AVS-SCALAR-ADD-RULES-001
summary: "ADD: bystanders, every code, threefold aliasing"
instruction: ADD
origin: avs fill, with the model's results
run: add a0, a1.uw<<9, ->a2
expect: {a2: 0xcc34e3a9f0e611c4}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xcc34e23c15ec83c4, a1: 0xfe6ac35bb6ed7cc7, a2: -91}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa503372103c2edda, GLOBAL_PTR: 0xbae379aa7df2e8f4}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x498fc7abeeb568d7, ETEMP_ACR0: 0x61857753620c9e98, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x5b7c2c2c65df471f, a0: 0xf6883155b39478ce, a1: 0xa9df5d314b8cecbd, a2: 0xbe9530e24a577282, a3: 0x4537702121f2d2b9, a4: 0x89fb3588ac5044ac, a5: 0x18cb0409820ecfc2, a7: 0x500f55d193b49c24, ra: 0xcfc362db04f71262, s0: 0x91f43fb66c6a9158, s1: 0xd8d1fd3930430838, s2: 0xd92c8d72d2c68c8c, s3: 0x819730265d06dd82, s4: 0x542718c2b6665e1c}
    run: |
      add sp, a7.neg<<3, ->s6
      add a0, ra<<10, ->s7
      add a1, s0.sw<<17, ->s8
      add a2, s1.uw<<24, ->x0
      add a3, s2.neg<<31, ->x1
      add a4, s3<<6, ->x2
      add a5, s4.sw<<13, ->x3
    expect: {s6: 0xdb017d9fc83a65ff, s7: 0x4139d698fde00ce, s8: 0xa9e036066e3cecbd, x0: 0xbec573ea82577282, x1: 0xdbd429db21f2d2b9, x2: 0xefc73f1fee07a52c, x3: 0x18cafad64dd24fc2}
  - name: turns 7 to 13
    given: {a6: 0xc59828a35acdb55e, a7: 0x360e59a13cea82f0, ra: 0x1d25df9480eb0295, s0: 0x332678c89ec0306a, s1: 0x1f81081b4ed2d49e, s2: 0x60d5e50427633167, s3: 0xa7cbf13eef658d15, s5: 0xcd54507e029e3483, s6: 0x6ff3d155d48763cf, s7: 0xd828509b3240f466, s8: 0xdc0e0872e5a2c164, x0: 0x2d6550c525ba8c56, x1: 0x5f90a43f2fbb00b6, x2: 0xa0901cf2cc311316}
    run: |
      add a6, s5.uw<<20, ->sp
      add a7, s6.neg<<27, ->a0
      add ra, s7<<2, ->a1
      add s0, s8.sw<<9, ->a2
      add s1, x0.uw<<16, ->a3
      add s2, x1.neg<<23, ->a4
      add s3, x2<<30, ->a5
    expect: {sp: 0xc5985286a2fdb55e, a0: 0x876a1e82c4ea82f0, a1: 0x7dc7220149eed42d, a2: 0x33267893e442f86a, a3: 0x1f812dd5db28d49e, a4: 0x413e0783cc633167, a5: 0x5ad836046f658d15}
  - name: turns 14 to 20
    given: {sp: 0xfe94c4ccd084a237, a0: 0xf81d341d2c3e2adc, a1: 0x50cf4d2fd3da89fc, a2: 0xd2c7bcd083418676, a3: 0x33b6f32a591862ae, a4: 0x9733f1baa34af, s4: 0x72a41a85529a5fbc, s5: 0x9244fdcdb0dacc20, s6: 0xddf78d390b4597ff, s7: 0x2743e7a8ad473b6c, s8: 0xaaf91791fef516ef, x0: 0xa4bfa3ee6a0d744c, x1: 0xaacf47aa5d45653e, x3: 0x750afdeb2e9ad29b}
    run: |
      add s4, x3.sw<<5, ->a6
      add s5, sp.uw<<12, ->a7
      add s6, a0.neg<<19, ->ra
      add s7, a1<<26, ->s0
      add s8, a2.sw<<1, ->s1
      add x0, a3.uw<<8, ->s2
      add x1, a4.neg<<15, ->s3
    expect: {a6: 0x72a41a8b25f4b31c, a7: 0x92450ad5fafe3c20, ra: 0x3d0e2b47b46597ff, s0: 0xe69351d09d473b6c, s1: 0xaaf91791057823db, s2: 0xa4bfa4478270224c, s3: 0xf12fb9d542ede53e}
  - name: turns 21 to 24
    given: {sp: 0x49a05c1bfb59ded0, a5: 0xc33624f5101fd4ca, a6: 0xd8c0c7be9dc93162, a7: 0x54d2fd3801854ea9, x2: 0x2ef5bd5ba1008139, x3: 0xf3c9ef370ce36fdf, t: [0xae67f5bb48cd560b, 0x6bf12a01ac4fbeae]}
    run: add x2, a5<<22, ->s4; add x3, a6.sw<<29, ->s5; add sp, a7.uw<<4, ->s6; add t#1, t#2.neg<<11, ->s7
    expect: {s4: 0x6c39c550d3808139, s5: 0xe78315634ce36fdf, s6: 0x49a05c1c13aec960, s7: 0x2517e858cad7e60b}
  - name: turns 25
    given: {t: [24, 0xaaec13cff56058d9, 0x661cf5b7372ccb44]}
    run: add t#2, t#3<<18, ->s8
    expect: {s8: 0x81c8f083227058d9}
  - name: turns 26
    given: {t: [24, 25, 0x441d3094d721b3df, 0x4df7bdcc8f7d4a18]}
    run: add t#3, t#4.sw<<25, ->x0
    expect: {x0: 0x433c2b290721b3df}
  - name: turns 27
    given: {t: [24, 25, 26, 0x6fdc40a8d2748546], u: [0x865aeab0f4f36e5a]}
    run: add t#4, u#1.uw, ->x1
    expect: {x1: 0x6fdc40a9c767f3a0}
  - name: turns 28
    given: {u: [0x9185ecc237670b7f, 0xb9f9c06c41a610bd]}
    run: add u#1, u#2.neg<<7, ->x2
    expect: {x2: 0x94a5b6a1645eacff}
  - name: turns 29
    given: {u: [28, 0x641df6e84f17103b, 0x4f240d931ba60944]}
    run: add u#2, u#3<<14, ->x3
    expect: {x3: 0x6782bdd1d168103b}
  - name: turns 30
    given: {u: [28, 29, 0x78d0f4eddae24b0d, 0xd32bd667aede362]}
    run: add u#3, u#4.sw<<21, ->sp
    expect: {sp: 0x78e052aa47224b0d}
  - name: turns 31
    given: {t: [0x497ad41e8616f8ac], u: [28, 29, 30, 0xaa1509ebb7e855cc]}
    run: add u#4, t#1.uw<<28, ->a0
    expect: {a0: 0xb276797677e855cc}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x7b2254087829cdc6}
    run: add x3, x3.sw<<7, ->x3
    expect: {x3: 0x7b2254448d10b0c6}
