id: PTO-AVS-BRU-CMP-NE-BOUND-001
summary: "CMP.NE: limits, single bits, every code, missing entries"
instruction: CMP.NE
origin: avs fill, with the model's results
run: |
  cmp.ne sp, a0, ->a1
  cmp.ne a2, a0, ->a3
  cmp.ne a4, a0, ->a5
  cmp.ne a6, a0, ->a7
  cmp.ne ra, a0, ->s0
  cmp.ne s1, a0, ->s2
  cmp.ne s3, a0, ->s4
  cmp.ne s5, a0, ->s6
  cmp.ne s7, a0, ->s8
  cmp.ne x0, a0, ->x1
expect: {fault: IllegalInstruction}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: the limits, 0 and 0 to the largest and 0
    given: {a1: 1, a3: -1, a5: 0x7fffffffffffffff, a7: 0x8000000000000000}
    run: |
      cmp.ne sp, sp, ->a0
      cmp.ne sp, a1, ->a2
      cmp.ne sp, a3, ->a4
      cmp.ne sp, a5, ->a6
      cmp.ne sp, a7, ->ra
      cmp.ne a1, sp, ->s0
      cmp.ne a1, a1, ->s1
      cmp.ne a1, a3, ->s2
      cmp.ne a1, a5, ->s3
      cmp.ne a1, a7, ->s4
      cmp.ne a3, sp, ->s5
      cmp.ne a3, a1, ->s6
      cmp.ne a3, a3, ->s7
      cmp.ne a3, a5, ->s8
      cmp.ne a3, a7, ->x0
      cmp.ne a5, sp, ->x1
    expect: {a2: 1, a4: 1, a6: 1, ra: 1, s0: 1, s2: 1, s3: 1, s4: 1, s5: 1, s6: 1, s8: 1, x0: 1, x1: 1}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a0: 1, a2: -1, a5: 0x8000000000000000}
    run: |
      cmp.ne sp, a0, ->a1
      cmp.ne sp, a2, ->a3
      cmp.ne sp, sp, ->a4
      cmp.ne sp, a5, ->a6
      cmp.ne a5, a7, ->ra
      cmp.ne a5, a0, ->s0
      cmp.ne a5, a2, ->s1
      cmp.ne a5, sp, ->s2
      cmp.ne a5, a5, ->s3
    expect: {a1: 1, a3: 1, a6: 1, ra: 1, s0: 1, s1: 1, s2: 1}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: |
      cmp.ne sp, a0, ->a1
      cmp.ne a2, a0, ->a3
      cmp.ne a4, a4, ->a5
      cmp.ne a6, a7, ->ra
      cmp.ne s0, a0, ->s1
      cmp.ne a0, s0, ->s2
      cmp.ne s3, s3, ->s4
      cmp.ne s5, s3, ->s6
    expect: {a1: 1, a3: 1, ra: 1, s1: 1, s2: 1, s6: 1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x48c26a037f6dcb5c, a0: 0x7a7daaac2557e75a, a2: 0x85825553daa818a5, a4: 0xb73d95fc809234a3}
    run: cmp.ne sp, a0, ->a1; cmp.ne sp, a2, ->a3; cmp.ne a4, a0, ->a5; cmp.ne a4, a2, ->a6
    expect: {a1: 1, a3: 1, a5: 1, a6: 1}
  - name: at the edge, equal to 0 to just below the smallest
    given: {a1: -1, a3: 1, a7: -2, s0: 0x7fffffffffffffff, s2: 0x7ffffffffffffffe, s4: 0x8000000000000000}
    run: |
      cmp.ne sp, sp, ->a0
      cmp.ne a1, sp, ->a2
      cmp.ne a3, a3, ->a4
      cmp.ne sp, a3, ->a5
      cmp.ne a1, a1, ->a6
      cmp.ne a7, a1, ->ra
      cmp.ne s0, s0, ->s1
      cmp.ne s2, s0, ->s3
      cmp.ne s4, s4, ->s5
      cmp.ne s0, s4, ->s6
    expect: {a2: 1, a5: 1, ra: 1, s3: 1, s6: 1}
- rule: Any one bit is enough to decide
  expect: {a1: 1, a3: 1, a5: 1, a7: 1, s0: 1, s2: 1, s4: 1, s6: 1, s8: 1, x1: 1}
  cases:
  - name: a difference only in bit 0 to 9
    given: {sp: 0x51658d7d35ac1d89, a0: 0x51658d7d35ac1d88, a2: 0x51658d7d35ac1d8a, a4: 0x51658d7d35ac1d8c, a6: 0x51658d7d35ac1d80, ra: 0x51658d7d35ac1d98, s1: 0x51658d7d35ac1da8, s3: 0x51658d7d35ac1dc8, s5: 0x51658d7d35ac1d08, s7: 0x51658d7d35ac1c88, x0: 0x51658d7d35ac1f88}
  - name: a difference only in bit 10 to 19
    given: {sp: 0x51658d7d35ac1988, a0: 0x51658d7d35ac1d88, a2: 0x51658d7d35ac1588, a4: 0x51658d7d35ac0d88, a6: 0x51658d7d35ac3d88, ra: 0x51658d7d35ac5d88, s1: 0x51658d7d35ac9d88, s3: 0x51658d7d35ad1d88, s5: 0x51658d7d35ae1d88, s7: 0x51658d7d35a81d88, x0: 0x51658d7d35a41d88}
  - name: a difference only in bit 20 to 29
    given: {sp: 0x51658d7d35bc1d88, a0: 0x51658d7d35ac1d88, a2: 0x51658d7d358c1d88, a4: 0x51658d7d35ec1d88, a6: 0x51658d7d352c1d88, ra: 0x51658d7d34ac1d88, s1: 0x51658d7d37ac1d88, s3: 0x51658d7d31ac1d88, s5: 0x51658d7d3dac1d88, s7: 0x51658d7d25ac1d88, x0: 0x51658d7d15ac1d88}
  - name: a difference only in bit 30 to 39
    given: {sp: 0x51658d7d75ac1d88, a0: 0x51658d7d35ac1d88, a2: 0x51658d7db5ac1d88, a4: 0x51658d7c35ac1d88, a6: 0x51658d7f35ac1d88, ra: 0x51658d7935ac1d88, s1: 0x51658d7535ac1d88, s3: 0x51658d6d35ac1d88, s5: 0x51658d5d35ac1d88, s7: 0x51658d3d35ac1d88, x0: 0x51658dfd35ac1d88}
  - name: a difference only in bit 40 to 49
    given: {sp: 0x51658c7d35ac1d88, a0: 0x51658d7d35ac1d88, a2: 0x51658f7d35ac1d88, a4: 0x5165897d35ac1d88, a6: 0x5165857d35ac1d88, ra: 0x51659d7d35ac1d88, s1: 0x5165ad7d35ac1d88, s3: 0x5165cd7d35ac1d88, s5: 0x51650d7d35ac1d88, s7: 0x51648d7d35ac1d88, x0: 0x51678d7d35ac1d88}
  - name: a difference only in bit 50 to 59
    given: {sp: 0x51618d7d35ac1d88, a0: 0x51658d7d35ac1d88, a2: 0x516d8d7d35ac1d88, a4: 0x51758d7d35ac1d88, a6: 0x51458d7d35ac1d88, ra: 0x51258d7d35ac1d88, s1: 0x51e58d7d35ac1d88, s3: 0x50658d7d35ac1d88, s5: 0x53658d7d35ac1d88, s7: 0x55658d7d35ac1d88, x0: 0x59658d7d35ac1d88}
  - name: a difference only in bit 60 to 63
    given: {sp: 0x41658d7d35ac1d88, a0: 0x51658d7d35ac1d88, a2: 0x71658d7d35ac1d88, a4: 0x11658d7d35ac1d88, a6: 0xd1658d7d35ac1d88}
    run: cmp.ne sp, a0, ->a1; cmp.ne a2, a0, ->a3; cmp.ne a4, a0, ->a5; cmp.ne a6, a0, ->a7
    expect: {a1: 1, a3: 1, a5: 1, a7: 1}
  - name: differences that would cancel, bits 0 and 32 to bits 31 and 63
    given: {sp: 0xae9a7283ca53e276, a0: 0xae9a7282ca53e277, a2: 0x2e9a72824a53e277}
    run: cmp.ne sp, a0, ->a1; cmp.ne a2, a0, ->a3
    expect: {a1: 1, a3: 1}
  - name: equal operands, one value to its complement
    given: {sp: 0x51658d7d35ac1d88, a1: 0xae9a7282ca53e277}
    run: cmp.ne sp, sp, ->a0; cmp.ne a1, a1, ->a2
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xfb0cd510, a0: 0x1720f93038d3d4d3, a1: 0x7cf435f774cf08f6, a2: 0x277458ee, a3: 0x59a4e34, a4: 0x841f2f4b7f430620, a5: 0x151b051bf2ece513, a7: 0xf02f0925fb0cd511, ra: 0x1720f93038d3d4d3, s0: 0x7cf435f774cf08f6, s1: 0x8f60eaec277458ef, s2: 0xd2f7f784059a4e35, s3: 0x841f2f4b7f430621, s4: 0x151b051bf2ece514}
    run: |
      cmp.ne sp, a7.uw, ->s6
      cmp.ne a0, ra.alias3, ->s7
      cmp.ne a1, s0, ->s8
      cmp.ne a2, s1.sw, ->x0
      cmp.ne a3, s2.uw, ->x1
      cmp.ne a4, s3.alias3, ->x2
      cmp.ne a5, s4, ->x3
    expect: {s6: 1, x0: 1, x1: 1, x2: 1, x3: 1}
  - name: turns 7 to 13
    given: {a6: 0xffffffffad6bc6d4, a7: 0xf05a9eb1, ra: 0x33d679b88ce9b492, s0: 0xc5f5effb0cc69d07, s1: 0xffffffff9e07b0a2, s2: 0x7213360c, s3: 0x51122fb056e7a70f, s5: 0x4a39eb6bad6bc6d5, s6: 0x36e64d24f05a9eb2, s7: 0x33d679b88ce9b493, s8: 0xc5f5effb0cc69d08, x0: 0xd8e105f09e07b0a3, x1: 0x3b2c4c7f7213360d, x2: 0x51122fb056e7a710}
    run: |
      cmp.ne a6, s5.sw, ->sp
      cmp.ne a7, s6.uw, ->a0
      cmp.ne ra, s7.alias3, ->a1
      cmp.ne s0, s8, ->a2
      cmp.ne s1, x0.sw, ->a3
      cmp.ne s2, x1.uw, ->a4
      cmp.ne s3, x2.alias3, ->a5
    expect: {sp: 1, a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1}
  - name: turns 14 to 20
    given: {sp: 0x99006e06a8b83aa0, a0: 0x1f723cd9001e52d6, a1: 0x8da19dd955045f0, a2: 0xa3ad9179617503e7, a3: 0xb62e9caff9707018, a4: 0xca48b0dd29a1ce29, s4: 0xbb8da127f8623409, s5: 0xffffffffa8b83aa0, s6: 0x1e52d5, s7: 0x8da19dd955045ef, s8: 0xa3ad9179617503e6, x0: 0xfffffffff9707017, x1: 0x29a1ce29, x3: 0xbb8da127f862340a}
    run: |
      cmp.ne s4, x3, ->a6
      cmp.ne s5, sp.sw, ->a7
      cmp.ne s6, a0.uw, ->ra
      cmp.ne s7, a1.alias3, ->s0
      cmp.ne s8, a2, ->s1
      cmp.ne x0, a3.sw, ->s2
      cmp.ne x1, a4.uw, ->s3
    expect: {a6: 1, ra: 1, s0: 1, s1: 1, s2: 1}
  - name: turns 21 to 24
    given: {sp: 0xffffffffb37a8b1c, a5: 0x837e66d93286666b, a6: 0xa3cb3a98a2da80e1, a7: 0xa67e969ab37a8b1c, x2: 0x837e66d93286666a, x3: 0xa3cb3a98a2da80e0, t: [0xc3abe042, 0x9522490cc3abe042]}
    run: cmp.ne x2, a5.alias3, ->s4; cmp.ne x3, a6, ->s5; cmp.ne sp, a7.sw, ->s6; cmp.ne t#1, t#2.uw, ->s7
    expect: {s4: 1, s5: 1}
  - name: turns 25
    given: {t: [24, 0x36e95dc752c16346, 0x36e95dc752c16347]}
    run: cmp.ne t#2, t#3.alias3, ->s8
    expect: {s8: 1}
  - name: turns 26
    given: {t: [24, 25, 0x1a51b711639befb8, 0x1a51b711639befb9]}
    run: cmp.ne t#3, t#4, ->x0
    expect: {x0: 1}
  - name: turns 27
    given: {t: [24, 25, 26, 0xffffffffd413f9ea], u: [0x7fed2ba5d413f9eb]}
    run: cmp.ne t#4, u#1.sw, ->x1
    expect: {x1: 1}
  - name: turns 28
    given: {u: [0x4d802902, 0x9c17dcc14d802903]}
    run: cmp.ne u#1, u#2.uw, ->x2
    expect: {x2: 1}
  - name: turns 29
    given: {u: [28, 0xcba0653487d90275, 0xcba0653487d90276]}
    run: cmp.ne u#2, u#3.alias3, ->x3
    expect: {x3: 1}
  - name: turns 30
    given: {u: [28, 29, 0x37b5742f5137278f, 0x37b5742f51372790]}
    run: cmp.ne u#3, u#4, ->sp
    expect: {sp: 1}
  - name: turns 31
    given: {t: [0xec1d586b83ad45f7], u: [28, 29, 30, 0xffffffff83ad45f6]}
    run: cmp.ne u#4, t#1.sw, ->a0
    expect: {a0: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xd2a427d75cd171ca, a1: 0xd2a427d75cd171ca, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: cmp.ne t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: cmp.ne t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: cmp.ne t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: cmp.ne t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: cmp.ne u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: cmp.ne u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: cmp.ne u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: cmp.ne u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x9a9173b8, a1: 0x9314ef39a9173b9, u: [28, 29, 30, 31]}
    run: cmp.ne u#1, t#1.uw, ->a2
  - name: SrcR is t#2
    given: {a0: 0x9a9173b8, a1: 0x9314ef39a9173b9, t: [24]}
    run: cmp.ne a0, t#2.uw, ->a2
  - name: SrcR is t#3
    given: {a0: 0x9a9173b8, a1: 0x9314ef39a9173b9, t: [24, 25]}
    run: cmp.ne a0, t#3.uw, ->a2
  - name: SrcR is t#4
    given: {a0: 0x9a9173b8, a1: 0x9314ef39a9173b9, t: [24, 25, 26]}
    run: cmp.ne a0, t#4.uw, ->a2
  - name: SrcR is u#1
    given: {a0: 0x9a9173b8, a1: 0x9314ef39a9173b9, t: [24, 25, 26, 27]}
    run: cmp.ne t#1, u#1.uw, ->a2
  - name: SrcR is u#2
    given: {a0: 0x9a9173b8, a1: 0x9314ef39a9173b9, u: [28]}
    run: cmp.ne a0, u#2.uw, ->a2
  - name: SrcR is u#3
    given: {a0: 0x9a9173b8, a1: 0x9314ef39a9173b9, u: [28, 29]}
    run: cmp.ne a0, u#3.uw, ->a2
  - name: SrcR is u#4
    given: {a0: 0x9a9173b8, a1: 0x9314ef39a9173b9, u: [28, 29, 30]}
    run: cmp.ne a0, u#4.uw, ->a2
