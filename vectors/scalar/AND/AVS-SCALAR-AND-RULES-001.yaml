id: AVS-SCALAR-AND-RULES-001
summary: "AND: bystanders, every code"
instruction: AND
origin: avs fill, with the model's results
run: and a0, a1.sw<<2, ->a2
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x1aea327fa23058d4, a1: 0x14632762a8972f84, a2: -91}
  expect: {a2: 0x1aea327ea2101810}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x63a3a9ec2cc85b4, GLOBAL_PTR: 0xcc537fef03ca87a5}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x8e980e63321279c7, ETEMP_ACR0: 0x8566787261f564f5, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 7
    given: {sp: 0x545ee2356f89083, a0: 0x81e3a1826ee8e602, a1: 0x8bbf5f5d0cc6c7, a2: 0xb1630a9d1114b744, a3: 0xc2afa635565cb9ef, a4: 0xb8181cd90ddadaec, a5: 0xb38b5d15e856952f, a6: 0x4db03036841733db, a7: 0xe4d56182f533a264, ra: 0x972d5891b4390c7e, s0: 0x8d5dc9b7a6bd5833, s1: 0xf3e21ce0962cee47, s2: 0xdddfe06fbe7d0772, s3: 0xb73f6c7ed6d6f789, s4: 0x684a6164b4ffe3e8}
    run: |
      and zero, a6.not<<3, ->s5
      and sp, a7<<10, ->s6
      and a0, ra.sw<<17, ->s7
      and a1, s0.uw<<24, ->s8
      and a2, s1.not<<31, ->x0
      and a3, s2<<6, ->x1
      and a4, s3.sw<<13, ->x2
      and a5, s4.uw<<20, ->x3
    expect: {s6: 0x5040a0046889000, s7: 0x81e3200208e80000, s8: 0x82bd5811000000, x0: 0xb061089c00000000, x1: 0x42a8022516409880, x2: 0xb81818d80cd00000, x3: 0xb4d1428000000}
  - name: turns 8 to 15
    given: {a6: 0xeaf8d56c8aaf96de, a7: 0x2e6e23c34d5d7399, ra: 0x11e449ecf8b3f430, s0: 0xa79fdac051bc2f3, s1: 0xdee1c2956653435d, s2: 0x47619834c7b0b99c, s3: 0xbbaaf5d501572c8c, s4: 0x27f3e53c6d904ec1, s5: 0xd819c119864ffdd8, s6: 0x9772748be0e4ee93, s7: 0x50afb4f4344c688, s8: 0x15bd53a720b0c73e, x0: 0xefcb1ba118f42d41, x1: 0x916cca0ece20b518, x2: 0xf891190c13e10bc5, x3: 0xcff19441994d48d4}
    run: |
      and a6, s5.not<<27, ->zero
      and a7, s6<<2, ->sp
      and ra, s7.sw<<9, ->a0
      and s0, s8.uw<<16, ->a1
      and s1, x0.not<<23, ->a2
      and s2, x1<<30, ->a3
      and s3, x2.sw<<5, ->a4
      and s4, x3.uw<<12, ->a5
    expect: {sp: 0xc48020301113208, a0: 0x8488811000, a1: 0x20a0051a0000, a2: 0xe61808146000000, a3: 0x300080400000000, a4: 0x12880, a5: 0x11444804000}
  - name: turns 16 to 23
    given: {sp: 0x5b36a3c42abe384d, a0: 0x5960369328007485, a1: 0x448651a5e63f2676, a2: 0xf3e928241e52153f, a3: 0xca738df2b3fb7d32, a4: 0xb45d98f6a3051daa, a5: 0x211a5c9f9723f82f, s5: 0x2e9c76dd80a5c15d, s6: 0xea9158441cba1a5f, s7: 0xac4e6a6d64674c11, s8: 0xc4f570271c67c7b9, x0: 0x3308f20de3286cab, x1: 0x4db5301c23753b30, x2: 0xedeec37f3c95292d, x3: 0x36aec8e01ddd0711}
    run: |
      and s5, zero.not<<19, ->a6
      and s6, sp<<26, ->a7
      and s7, a0.sw<<1, ->ra
      and s8, a1.uw<<8, ->s0
      and x0, a2.not<<15, ->s1
      and x1, a3<<22, ->s2
      and x2, a4.sw<<29, ->s3
      and x3, a5.uw<<4, ->s4
    expect: {a6: 0x2e9c76dd80a00000, a7: 0x80584014000000, ra: 0x40004800, s0: 0x261c264600, s1: 0x2308f004e1200000, s2: 0x4ca4301c00000000, s3: 0xe460833500000000, s4: 0x101d0210}
  - name: turns 24
    given: {t: [0xb076b565105b539c, 0xadb3aab39b8f7403]}
    run: and t#1, t#2.not<<11, ->s5
    expect: {s5: 0x20222121005b4000}
  - name: turns 25
    given: {t: [24, 0xa184c110fccaed82, 0xd3f4c36f19c3d953]}
    run: and t#2, t#3<<18, ->s6
    expect: {s6: 0x184410064480000}
  - name: turns 26
    given: {t: [24, 25, 0xa7bf434f41fa0290, 0x2af452efcfd0f28e]}
    run: and t#3, t#4.sw<<25, ->s7
    expect: {s7: 0xa79f014500000000}
  - name: turns 27
    given: {t: [24, 25, 26, 0x55039c36f2b64a96], u: [0xfc199436344a4943]}
    run: and t#4, u#1.uw, ->s8
    expect: {s8: 0x30024802}
  - name: turns 28
    given: {u: [0xe2cae6104093de45, 0xaf2059be2a46e07a]}
    run: and u#1, u#2.not<<7, ->x0
    expect: {x0: 0x62c220004083c200}
  - name: turns 29
    given: {u: [28, 0x4e2dde573dca9bce, 0xb58f2cff6adb3079]}
    run: and u#2, u#3<<14, ->x1
    expect: {x1: 0x4a2dda160c0a0000}
  - name: turns 30
    given: {u: [28, 29, 0xe799016bf83449a3, 0x996c20f924afb5a6]}
    run: and u#3, u#4.sw<<21, ->x2
    expect: {x2: 0x162b0000000}
  - name: turns 31
    given: {t: [0x917c07451f20eb5d], u: [28, 29, 30, 0x44c65f379af2e681]}
    run: and u#4, t#1.uw<<28, ->x3
    expect: {x3: 0xc20e3590000000}
