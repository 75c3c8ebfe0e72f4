id: AVS-SCALAR-HL-CCAT-RULES-001
summary: "HL.CCAT: bystanders, every code, threefold aliasing"
instruction: HL.CCAT
origin: avs fill, with the model's results
run: hl.ccat a0, a1, 12, ->a2, a3
expect: {a2: 0x254bbd8fa746b58b, a3: 0x6f2976f02d50f}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x6f2976f02d50f254, a1: 0xbbd8fa746b58b017, a2: -91, a3: -91}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc670ec3b18ba1578, GLOBAL_PTR: 0x6a46479f05284953}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x9932b0684c484e57, ETEMP_ACR0: 0xabfd7547c358a04b, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xd3e01a979c09c82b, a0: 0x71d1b6dcc1dc6b5f, a1: 0x73f5583e01263ab, a2: 0x26887504feb34542, a3: 0x6d6c259a17e93299, a5: 0x4d5dcf367c9c866, a6: 0xed0b5b13963ed6b7, a7: 0x2d5cbdb08ea1488a, ra: 0xfe77a69f398d244b, s0: 0xe6a0ead91abd575d}
    run: hl.ccat sp, a5, 12, ->s2, s8; hl.ccat a0, a6, 0, ->s3, x0; hl.ccat a1, a7, 1, ->s4, x1; hl.ccat a2, ra, 127, ->s5, x2; hl.ccat a3, s0, 63, ->s6, x3
    expect: {s2: 0x82b04d5dcf367c9c, s3: 0xed0b5b13963ed6b7, s4: 0x96ae5ed84750a445, s6: 0xdad84b342fd26533, s8: 0xd3e01a979c09c, x0: 0x71d1b6dcc1dc6b5f, x1: 0x39faac1f00931d5}
  - name: turns 5 to 9
    given: {a4: 0x14ace55c5aa9e6eb, a5: 0xf64de84294424483, a6: 0x324983f9949dd94b, a7: 0x4c4a9c78a09a92f4, ra: 0xae20609c625acd03, s1: 0x79069a07d6ebf489, s2: 0x569b602d991b0cbd, s3: 0x796b5e6274db13fc, s4: 0x1023e90503af7ccd, s5: 0x5a18c159216586d5}
    run: hl.ccat a4, s1, 64, ->s7, sp; hl.ccat a5, s2, 12, ->s8, a0; hl.ccat a6, s3, 7, ->x0, a1; hl.ccat a7, s4, 7, ->x1, a2; hl.ccat ra, s5, 19, ->x2, a3
    expect: {a0: 0xf64de84294424, a1: 0x649307f3293bb2, a2: 0x989538f1413525, a3: 0x15c40c138c4b, s7: 0x14ace55c5aa9e6eb, s8: 0x483569b602d991b0, x0: 0x96f2d6bcc4e9b627, x1: 0xe82047d20a075ef9, x2: 0x59a06b43182b242c}
  - name: turns 10 to 14
    given: {s0: 0x8bf406425c5f4621, s1: 0xc0f008a5080f6593, s2: 0x7297263881f448eb, s3: 0x39ab1f6c31397f7e, s4: 0x1163c665db5c7f8a, s6: 0x7ce9e11a588075ee, s7: 0xc6225e9c0e8ef400, s8: 0x7ee79ade355ddd4b, x0: 0xa9500f73a488b4cb, x1: 0x8174273a8aef7c8}
    run: hl.ccat s0, s6, 22, ->x3, a4; hl.ccat s1, s7, 6, ->sp, a5; hl.ccat s2, s8, 18, ->a0, a6; hl.ccat s3, x0, 5, ->a1, a7; hl.ccat s4, x1, 11, ->a2, ra
    expect: {sp: 0x4f18897a703a3bd0, a0: 0x123adfb9e6b78d57, a1: 0xf54a807b9d2445a6, a2: 0xf14102e84e7515de, a4: 0x22fd0190971, a5: 0x303c02294203d96, a6: 0x1ca5c98e207d, a7: 0x1cd58fb6189cbfb, ra: 0x22c78ccbb6b8f, x3: 0x7d1885f3a7846962}
  - name: turns 15 to 19
    given: {sp: 0x5b257b50a30a66c5, a0: 0x90bc635debbeaf10, a1: 0x504f21db2ba921d8, s5: 0x162ced62557917d2, s6: 0x9db6c09ec09e3d3c, s7: 0xf7b9d3bffadf6f31, s8: 0x66651affd4b03814, x0: 0xa36f1787c78657e4, x2: 0x6c118cd66b402b51, x3: 0x72bde2da21c2d80}
    run: hl.ccat s5, x2, 4, ->a3, s0; hl.ccat s6, x3, 7, ->a4, s1; hl.ccat s7, sp, 13, ->a5, s2; hl.ccat s8, a0, 19, ->a6, s3; hl.ccat x0, a1, 9, ->a7, s4
    expect: {a3: 0x26c118cd66b402b5, a4: 0x780e57bc5b44385b, a5: 0x798ad92bda851853, a6: 0x70292178c6bbd77, a7: 0xf2282790ed95d490, s0: 0x162ced62557917d, s1: 0x13b6d813d813c7a, s2: 0x7bdce9dffd6fb, s3: 0xccca35ffa96, s4: 0x51b78bc3e3c32b}
  - name: turns 20 to 24
    given: {sp: 0xb8220c719aec8496, a2: 0xc7936ae3775690e8, a3: 0x64451c3722daa4cb, a4: 0x846303c57267ed0, a5: 0x399390945d4ab1fd, x1: 0xa10fc18273ad3740, x2: 0xab453550c389af33, x3: 0x2128be235e0c6632, t: [0x7746f54d09df40f9], u: [28, 29, 0x315e364b1c80794a]}
    run: hl.ccat x1, a2, 22, ->ra, s5; hl.ccat x2, a3, 22, ->s0, s6; hl.ccat x3, a4, 18, ->s1, s7; hl.ccat sp, a5, 2, ->s2, s8; hl.ccat t#1, u#3, 21, ->s3, x0
    expect: {ra: 0xb4dd031e4dab8ddd, s0: 0x26bccd911470dc8b, s1: 0x198c82118c0f15c9, s2: 0x8e64e4251752ac7f, s3: 0xfa07c98af1b258e4, s5: 0x2843f0609ce, s6: 0x2ad14d5430e, s7: 0x84a2f88d783, s8: 0x2e08831c66bb2125, x0: 0x3ba37aa684e}
  - name: turns 25 to 26
    given: {t: [0x72d1e55e77bd738e, 0xb7c7f286c907d642, 0x7ac64470f28d9e98], u: [28, 29, 30, 0x59a278c28f8de8c1]}
    run: hl.ccat t#2, u#4, 22, ->s4, x1; hl.ccat t#3, t#1, 12, ->s5, x2
    expect: {s4: 0x1f59096689e30a3e, s5: 0xe9872d1e55e77bd7, x1: 0x2df1fca1b24, x2: 0x7ac64470f28d9}
  - name: turns 27 to 28
    given: {t: [24, 0xdf9242b1ebd94e3f, 0x78b1dba023a73301, 0xff9eb02730f611c6], u: [0x1b8106ca85fc01a4]}
    run: hl.ccat t#4, t#2, 11, ->s6, x3; hl.ccat u#1, t#3, 14, ->s7, sp
    expect: {sp: 0x6e041b2a17f0, s6: 0x38dbf248563d7b29, s7: 0x691e2c76e808e9c, x3: 0x1ff3d604e61ec2}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, 0xe8b927ebc1907a3d], u: [0xeff9fccd496149a1, 0x9c941a28921dd16, 0xf24cede377bbfbe4]}
    run: hl.ccat u#2, t#4, 14, ->s8, a0; hl.ccat u#3, u#1, 9, ->x0, a1
    expect: {a0: 0x2725068a2487, a1: 0x792676f1bbddfd, s8: 0x745ba2e49faf0641, x0: 0xf277fcfe66a4b0a4}
  - name: turns 31
    given: {u: [28, 0x13ab43606c4c373a, 30, 0xb1794875769a483e]}
    run: hl.ccat u#4, u#2, 23, ->x1, a2
    expect: {a2: 0x162f290eaed, x1: 0x34907c275686c0d8}
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0x2699ca4f6a8a8cd7}
    run: hl.ccat x3, x3, 4, ->x3, a0
    expect: {a0: 0x2699ca4f6a8a8cd, x3: 0x72699ca4f6a8a8cd}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0x5bda4fbcb904e898}
    run: hl.ccat x3, x3, 18, ->a0, x3
    expect: {a0: 0x3a2616f693ef2e41, x3: 0x16f693ef2e41}
