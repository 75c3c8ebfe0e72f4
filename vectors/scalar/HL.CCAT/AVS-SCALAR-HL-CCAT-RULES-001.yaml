id: AVS-SCALAR-HL-CCAT-RULES-001
summary: "HL.CCAT: bystanders, every code"
instruction: HL.CCAT
origin: avs fill, with the model's results
run: hl.ccat a0, a1, 12, ->a2, a3
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x6f2976f02d50f254, a1: 0xbbd8fa746b58b017, a2: -91, a3: -91}
  expect: {a2: 0x254bbd8fa746b58b, a3: 0x6f2976f02d50f}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc670ec3b18ba1578, GLOBAL_PTR: 0x6a46479f05284953}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x9932b0684c484e57, ETEMP_ACR0: 0xabfd7547c358a04b, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 5
    given: {sp: 0x71d1b6dcc1dc6b5f, a0: 0x73f5583e01263ab, a1: 0x26887504feb34542, a2: 0x6d6c259a17e93299, a3: 0x14ace55c5aa9e6eb, a4: 0x4d5dcf367c9c866, a5: 0xed0b5b13963ed6b7, a6: 0x2d5cbdb08ea1488a, a7: 0xfe77a69f398d244b, ra: 0xe6a0ead91abd575d, s0: 0x79069a07d6ebf489}
    run: |
      hl.ccat zero, a4, 12, ->s1, s7
      hl.ccat sp, a5, 0, ->s2, s8
      hl.ccat a0, a6, 1, ->s3, x0
      hl.ccat a1, a7, 127, ->s4, x1
      hl.ccat a2, ra, 63, ->s5, x2
      hl.ccat a3, s0, 64, ->s6, x3
    expect: {s1: 0x4d5dcf367c9c, s2: 0xed0b5b13963ed6b7, s3: 0x96ae5ed84750a445, s5: 0xdad84b342fd26533, s6: 0x14ace55c5aa9e6eb, s8: 0x71d1b6dcc1dc6b5f, x0: 0x39faac1f00931d5}
  - name: turns 6 to 11
    given: {a4: 0xf64de84294424483, a5: 0x324983f9949dd94b, a6: 0x4c4a9c78a09a92f4, a7: 0xae20609c625acd03, ra: 0x8bf406425c5f4621, s0: 0xc0f008a5080f6593, s1: 0x569b602d991b0cbd, s2: 0x796b5e6274db13fc, s3: 0x1023e90503af7ccd, s4: 0x5a18c159216586d5, s5: 0x7ce9e11a588075ee, s6: 0xc6225e9c0e8ef400}
    run: |
      hl.ccat a4, s1, 12, ->s7, zero
      hl.ccat a5, s2, 7, ->s8, sp
      hl.ccat a6, s3, 7, ->x0, a0
      hl.ccat a7, s4, 19, ->x1, a1
      hl.ccat ra, s5, 22, ->x2, a2
      hl.ccat s0, s6, 6, ->x3, a3
    expect: {sp: 0x649307f3293bb2, a0: 0x989538f1413525, a1: 0x15c40c138c4b, a2: 0x22fd0190971, a3: 0x303c02294203d96, s7: 0x483569b602d991b0, s8: 0x96f2d6bcc4e9b627, x0: 0xe82047d20a075ef9, x1: 0x59a06b43182b242c, x2: 0x7d1885f3a7846962, x3: 0x4f18897a703a3bd0}
  - name: turns 12 to 17
    given: {s1: 0x7297263881f448eb, s2: 0x39ab1f6c31397f7e, s3: 0x1163c665db5c7f8a, s4: 0x162ced62557917d2, s5: 0x9db6c09ec09e3d3c, s6: 0xf7b9d3bffadf6f31, s7: 0x7ee79ade355ddd4b, s8: 0xa9500f73a488b4cb, x0: 0x8174273a8aef7c8, x1: 0x6c118cd66b402b51, x2: 0x72bde2da21c2d80, x3: 0x5b257b50a30a66c5}
    run: |
      hl.ccat s1, s7, 18, ->zero, a4
      hl.ccat s2, s8, 5, ->sp, a5
      hl.ccat s3, x0, 11, ->a0, a6
      hl.ccat s4, x1, 4, ->a1, a7
      hl.ccat s5, x2, 7, ->a2, ra
      hl.ccat s6, x3, 13, ->a3, s0
    expect: {sp: 0xf54a807b9d2445a6, a0: 0xf14102e84e7515de, a1: 0x26c118cd66b402b5, a2: 0x780e57bc5b44385b, a3: 0x798ad92bda851853, a4: 0x1ca5c98e207d, a5: 0x1cd58fb6189cbfb, a6: 0x22c78ccbb6b8f, a7: 0x162ced62557917d, ra: 0x13b6d813d813c7a, s0: 0x7bdce9dffd6fb}
  - name: turns 18 to 23
    given: {sp: 0x504f21db2ba921d8, a0: 0xc7936ae3775690e8, a1: 0x64451c3722daa4cb, a2: 0x846303c57267ed0, a3: 0x399390945d4ab1fd, s7: 0x66651affd4b03814, s8: 0xa36f1787c78657e4, x0: 0xa10fc18273ad3740, x1: 0xab453550c389af33, x2: 0x2128be235e0c6632, x3: 0xb8220c719aec8496}
    run: |
      hl.ccat s7, zero, 19, ->a4, s1
      hl.ccat s8, sp, 9, ->a5, s2
      hl.ccat x0, a0, 22, ->a6, s3
      hl.ccat x1, a1, 22, ->a7, s4
      hl.ccat x2, a2, 18, ->ra, s5
      hl.ccat x3, a3, 2, ->s0, s6
    expect: {a4: 0x702800000000000, a5: 0xf2282790ed95d490, a6: 0xb4dd031e4dab8ddd, a7: 0x26bccd911470dc8b, ra: 0x198c82118c0f15c9, s0: 0x8e64e4251752ac7f, s1: 0xccca35ffa96, s2: 0x51b78bc3e3c32b, s3: 0x2843f0609ce, s4: 0x2ad14d5430e, s5: 0x84a2f88d783, s6: 0x2e08831c66bb2125}
  - name: turns 24 to 25
    given: {t: [0x7746f54d09df40f9, 0xb7c7f286c907d642], u: [28, 29, 0x315e364b1c80794a, 0x59a278c28f8de8c1]}
    run: hl.ccat t#1, u#3, 21, ->s1, s7; hl.ccat t#2, u#4, 22, ->s2, s8
    expect: {s1: 0xfa07c98af1b258e4, s2: 0x1f59096689e30a3e, s7: 0x3ba37aa684e, s8: 0x2df1fca1b24}
  - name: turns 26 to 27
    given: {t: [0x72d1e55e77bd738e, 0xdf9242b1ebd94e3f, 0x7ac64470f28d9e98, 0xff9eb02730f611c6]}
    run: hl.ccat t#3, t#1, 12, ->s3, x0; hl.ccat t#4, t#2, 11, ->s4, x1
    expect: {s3: 0xe9872d1e55e77bd7, s4: 0x38dbf248563d7b29, x0: 0x7ac64470f28d9, x1: 0x1ff3d604e61ec2}
  - name: turns 28 to 29
    given: {t: [24, 25, 0x78b1dba023a73301, 0xe8b927ebc1907a3d], u: [0x1b8106ca85fc01a4, 0x9c941a28921dd16]}
    run: hl.ccat u#1, t#3, 14, ->s5, x2; hl.ccat u#2, t#4, 14, ->s6, x3
    expect: {s5: 0x691e2c76e808e9c, s6: 0x745ba2e49faf0641, x2: 0x6e041b2a17f0, x3: 0x2725068a2487}
  - name: turns 30 to 31
    given: {u: [0xeff9fccd496149a1, 0x13ab43606c4c373a, 0xf24cede377bbfbe4, 0xb1794875769a483e]}
    run: hl.ccat u#3, u#1, 9, ->s7, zero; hl.ccat u#4, u#2, 23, ->s8, sp
    expect: {sp: 0x162f290eaed, s7: 0xf277fcfe66a4b0a4, s8: 0x34907c275686c0d8}
