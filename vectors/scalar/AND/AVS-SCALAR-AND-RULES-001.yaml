id: AVS-SCALAR-AND-RULES-001
summary: "AND: bystanders, every code, threefold aliasing"
instruction: AND
origin: avs fill, with the model's results
run: and a0, a1.sw<<2, ->a2
expect: {a2: 0x1aea327ea2101810}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x1aea327fa23058d4, a1: 0x14632762a8972f84, a2: -91}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x63a3a9ec2cc85b4, GLOBAL_PTR: 0xcc537fef03ca87a5}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x8e980e63321279c7, ETEMP_ACR0: 0x8566787261f564f5, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x9e29f79a403b3509, a0: 0x545ee2356f89083, a1: 0x81e3a1826ee8e602, a2: 0x8bbf5f5d0cc6c7, a3: 0xb1630a9d1114b744, a4: 0xc2afa635565cb9ef, a5: 0xb8181cd90ddadaec, a7: 0x4db03036841733db, ra: 0xe4d56182f533a264, s0: 0x972d5891b4390c7e, s1: 0x8d5dc9b7a6bd5833, s2: 0xf3e21ce0962cee47, s3: 0xdddfe06fbe7d0772, s4: 0xb73f6c7ed6d6f789}
    run: |
      and sp, a7.not<<3, ->s6
      and a0, ra<<10, ->s7
      and a1, s0.sw<<17, ->s8
      and a2, s1.uw<<24, ->x0
      and a3, s2.not<<31, ->x1
      and a4, s3<<6, ->x2
      and a5, s4.sw<<13, ->x3
    expect: {s6: 0x9228760a40022100, s7: 0x5040a0046889000, s8: 0x81e3200208e80000, x0: 0x82bd5811000000, x1: 0xb061089c00000000, x2: 0x42a8022516409880, x3: 0xb81818d80cd00000}
  - name: turns 7 to 13
    given: {a6: 0xb38b5d15e856952f, a7: 0xeaf8d56c8aaf96de, ra: 0x2e6e23c34d5d7399, s0: 0x11e449ecf8b3f430, s1: 0xa79fdac051bc2f3, s2: 0xdee1c2956653435d, s3: 0x47619834c7b0b99c, s5: 0x684a6164b4ffe3e8, s6: 0xd819c119864ffdd8, s7: 0x9772748be0e4ee93, s8: 0x50afb4f4344c688, x0: 0x15bd53a720b0c73e, x1: 0xefcb1ba118f42d41, x2: 0x916cca0ece20b518}
    run: |
      and a6, s5.uw<<20, ->sp
      and a7, s6.not<<27, ->a0
      and ra, s7<<2, ->a1
      and s0, s8.sw<<9, ->a2
      and s1, x0.uw<<16, ->a3
      and s2, x1.not<<23, ->a4
      and s3, x2<<30, ->a5
    expect: {sp: 0xb4d1428000000, a0: 0x22c8800008000000, a1: 0xc48020301113208, a2: 0x8488811000, a3: 0x20a0051a0000, a4: 0xe61808146000000, a5: 0x300080400000000}
  - name: turns 14 to 20
    given: {sp: 0xcff19441994d48d4, a0: 0xa1dd4118482491e3, a1: 0x5b36a3c42abe384d, a2: 0x5960369328007485, a3: 0x448651a5e63f2676, a4: 0xf3e928241e52153f, s4: 0xbbaaf5d501572c8c, s5: 0x27f3e53c6d904ec1, s6: 0x2e9c76dd80a5c15d, s7: 0xea9158441cba1a5f, s8: 0xac4e6a6d64674c11, x0: 0xc4f570271c67c7b9, x1: 0x3308f20de3286cab, x3: 0xf891190c13e10bc5}
    run: |
      and s4, x3.sw<<5, ->a6
      and s5, sp.uw<<12, ->a7
      and s6, a0.not<<19, ->ra
      and s7, a1<<26, ->s0
      and s8, a2.sw<<1, ->s1
      and x0, a3.uw<<8, ->s2
      and x1, a4.not<<15, ->s3
    expect: {a6: 0x12880, a7: 0x11444804000, ra: 0x261c36d900a00000, s0: 0x80584014000000, s1: 0x40004800, s2: 0x261c264600, s3: 0x2308f004e1200000}
  - name: turns 21 to 24
    given: {sp: 0x36aec8e01ddd0711, a5: 0xca738df2b3fb7d32, a6: 0xb45d98f6a3051daa, a7: 0x211a5c9f9723f82f, x2: 0x4db5301c23753b30, x3: 0xedeec37f3c95292d, t: [0xb076b565105b539c, 0xadb3aab39b8f7403]}
    run: and x2, a5<<22, ->s4; and x3, a6.sw<<29, ->s5; and sp, a7.uw<<4, ->s6; and t#1, t#2.not<<11, ->s7
    expect: {s4: 0x4ca4301c00000000, s5: 0xe460833500000000, s6: 0x101d0210, s7: 0x20222121005b4000}
  - name: turns 25
    given: {t: [24, 0xa184c110fccaed82, 0xd3f4c36f19c3d953]}
    run: and t#2, t#3<<18, ->s8
    expect: {s8: 0x184410064480000}
  - name: turns 26
    given: {t: [24, 25, 0xa7bf434f41fa0290, 0x2af452efcfd0f28e]}
    run: and t#3, t#4.sw<<25, ->x0
    expect: {x0: 0xa79f014500000000}
  - name: turns 27
    given: {t: [24, 25, 26, 0x55039c36f2b64a96], u: [0xfc199436344a4943]}
    run: and t#4, u#1.uw, ->x1
    expect: {x1: 0x30024802}
  - name: turns 28
    given: {u: [0xe2cae6104093de45, 0xaf2059be2a46e07a]}
    run: and u#1, u#2.not<<7, ->x2
    expect: {x2: 0x62c220004083c200}
  - name: turns 29
    given: {u: [28, 0x4e2dde573dca9bce, 0xb58f2cff6adb3079]}
    run: and u#2, u#3<<14, ->x3
    expect: {x3: 0x4a2dda160c0a0000}
  - name: turns 30
    given: {u: [28, 29, 0xe799016bf83449a3, 0x996c20f924afb5a6]}
    run: and u#3, u#4.sw<<21, ->sp
    expect: {sp: 0x162b0000000}
  - name: turns 31
    given: {t: [0x917c07451f20eb5d], u: [28, 29, 30, 0x44c65f379af2e681]}
    run: and u#4, t#1.uw<<28, ->a0
    expect: {a0: 0xc20e3590000000}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0xc16c14eaabf3bdc0}
    run: and x3, x3, ->x3
    expect: {}
