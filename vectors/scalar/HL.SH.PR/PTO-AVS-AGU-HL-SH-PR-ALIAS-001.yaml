id: PTO-AVS-AGU-HL-SH-PR-ALIAS-001
summary: "HL.SH.PR: routing, aliasing, nowhere, every code"
instruction: HL.SH.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [6, 25, 26, 0xcffc4f3f71f389e6], u: [28, 29, 30, 0x982], memory: {0x98e: 8f7b}}
    run: hl.sh.pr t#4, [u#4, t#1<<1], ->u
    expect: {u: [0x98e, 28, 29, 30], memory: {0x98e: e689}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x8c0], u: [28, 14, 30, 0x636276b9445e8e8a], memory: {0x8dc: 9735}}
    run: hl.sh.pr u#4, [t#4, u#2<<1], ->t
    expect: {t: [0x8dc, 24, 25, 26], memory: {0x8dc: 8a8e}}
  - name: U to U
    given: {u: [0x2b3e70f8bc9a3dd9, 0x63c, -10], memory: {0x628: 9971}}
    run: hl.sh.pr u#1, [u#2, u#3<<1], ->u
    expect: {u: [0x628, 0x2b3e70f8bc9a3dd9, 0x63c, -10], memory: {0x628: d93d}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x9ca, a1: -1, x3: 0x403c3a8ea1452cb8, memory: {0x9c8: 470b}}
    run: hl.sh.pr x3, [a0, a1<<1], ->x3
    expect: {x3: 0x9c8, memory: {0x9c8: b82c}}
  - name: RegDst is SrcL
    given: {a0: 0x82527a8513d3afdd, a1: 8, x3: 0xa2a, memory: {0xa3a: 8b03}}
    run: hl.sh.pr a0, [x3, a1<<1], ->x3
    expect: {x3: 0xa3a, memory: {0xa3a: ddaf}}
  - name: RegDst is SrcR
    given: {a0: 0x8cb183f58384dc5a, a1: 0x714, x3: 1, memory: {0x716: 33b3}}
    run: hl.sh.pr a0, [a1, x3<<1], ->x3
    expect: {x3: 0x716, memory: {0x716: 5adc}}
  - name: one register in every source
    given: {a0: -91, x3: 0x260, memory: {0x720: c566}}
    run: hl.sh.pr x3, [x3, x3<<1], ->a0
    expect: {a0: 0x720, memory: {0x720: 6002}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcD is zero
    given: {a0: 0x9b0, a1: -8, memory: {0x9a0: 5766}}
    run: hl.sh.pr zero, [a0, a1<<1], ->a2
    expect: {a2: 0x9a0, memory: {0x9a0: 0000}}
  - name: SrcL is zero
    given: {a0: 0xaccfa8c63b5255c0, a1: 12, memory: {0x18: 3fe9}}
    run: hl.sh.pr a0, [zero, a1<<1], ->a2
    expect: {a2: 24, memory: {0x18: c055}}
  - name: SrcR is zero
    given: {a0: 0xa9a615c97f4ae4b4, a1: 0x97a, memory: {0x97a: cbfd}}
    run: hl.sh.pr a0, [a1, zero<<1], ->a2
    expect: {a2: 0x97a, memory: {0x97a: b4e4}}
  - name: RegDst is zero
    given: {a0: 0x939539afea99caca, a1: 0x93c, a2: -3, memory: {0x936: fd15}}
    run: hl.sh.pr a0, [a1, a2<<1], ->zero
    expect: {memory: {0x936: caca}}
  - name: discard codes
    given: {a0: 0x68339702385f7409, a1: 0xa62, a2: -4, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa5a: 0b47}}
    run: |
      hl.sh.pr a0, [a1, a2<<1], ->discard27
      hl.sh.pr a0, [a1, a2<<1], ->discard28
      hl.sh.pr a0, [a1, a2<<1], ->discard25
      hl.sh.pr a0, [a1, a2<<1], ->discard29
      hl.sh.pr a0, [a1, a2<<1], ->discard26
      hl.sh.pr a0, [a1, a2<<1], ->discard24
    expect: {memory: {0xa5a: 0974}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x2011cde306006e6d, a0: 0x6700a1625d0e6029, a1: 0x2cfa9c6dda60573c, a2: 0x6e3c1f0fd03cd9a1, a3: 0xdd9b6f4f9a69506b, a5: 0x7ce, a6: 0xfffffffe00000984, a7: 0x7f8, ra: 0xaec, s0: 0x924, s2: 11, s3: -3, s4: -7, s5: 3, s6: -11, memory: {0x7b8: 175c, 0x7ea: c5e1, 0x93a: 69b2, 0x97e: d303, 0xaf2: 5f70}}
    run: |
      hl.sh.pr sp, [a5, s2.neg<<1], ->s8
      hl.sh.pr a0, [a6, s3.uw<<1], ->x0
      hl.sh.pr a1, [a7, s4.sw<<1], ->x1
      hl.sh.pr a2, [ra, s5<<1], ->x2
      hl.sh.pr a3, [s0, s6.neg<<1], ->x3
    expect: {s8: 0x7b8, x0: 0x97e, x1: 0x7ea, x2: 0xaf2, x3: 0x93a, memory: {0x7b8: 6d6e, 0x7ea: 3c57, 0x93a: 6b50, 0x97e: 2960, 0xaf2: a1d9}}
  - name: turns 5 to 9
    given: {a4: 0x88bf78f3f632643a, a5: 0xb7808bee935a2c77, a6: 0xe74d344b71d963e7, a7: 0xd198c3daa4b102df, ra: 0x14cc3347e1b932ee, s1: 0x590, s2: 0x752, s3: 0x6e8, s4: 0x816, s5: 0x5ba, s7: 1, s8: -7, x0: -2, x1: 5, x2: 14, memory: {0x592: a968, 0x5d6: c18f, 0x6e4: 7d89, 0x744: 510a, 0x80c: 357b}}
    run: |
      hl.sh.pr a4, [s1, s7.uw<<1], ->sp
      hl.sh.pr a5, [s2, s8.sw<<1], ->a0
      hl.sh.pr a6, [s3, x0<<1], ->a1
      hl.sh.pr a7, [s4, x1.neg<<1], ->a2
      hl.sh.pr ra, [s5, x2.uw<<1], ->a3
    expect: {sp: 0x592, a0: 0x744, a1: 0x6e4, a2: 0x80c, a3: 0x5d6, memory: {0x592: 3a64, 0x5d6: ee32, 0x6e4: e763, 0x744: 772c, 0x80c: df02}}
  - name: turns 10 to 14
    given: {sp: -12, a0: 15, a1: 11, a2: -8, s0: 0x951e3051a78b911c, s1: 0x42f45ed985ab4978, s2: 0xdaec8114c5a7e931, s3: 0x6b7a3c58b0662c5d, s4: 0xbfe51cd679bfeb3b, s6: 0x630, s7: 0x812, s8: 0x644, x0: 0x946, x1: 0x5b2, x3: -3, memory: {0x5a2: 4319, 0x626: 93a700004996, 0x7fa: cf65, 0x95c: 1d11}}
    run: |
      hl.sh.pr s0, [s6, x3.sw<<1], ->a4
      hl.sh.pr s1, [s7, sp<<1], ->a5
      hl.sh.pr s2, [s8, a0.neg<<1], ->a6
      hl.sh.pr s3, [x0, a1.uw<<1], ->a7
      hl.sh.pr s4, [x1, a2.sw<<1], ->ra
    expect: {a4: 0x62a, a5: 0x7fa, a6: 0x626, a7: 0x95c, ra: 0x5a2, memory: {0x5a2: 3beb, 0x626: 31e900001c91, 0x7fa: 7849, 0x95c: 5d2c}}
  - name: turns 15 to 19
    given: {sp: 0x918, a0: 0x4c6, a1: 0xa7e, a3: -8, a4: 3, a5: 1, a6: 9, a7: -4, s5: 0xfff3d3e8338915d8, s6: 0x1a8b44badc7e8008, s7: 0x929227b4897bf17d, s8: 0x8cf5b20b17d15288, x0: 0xfa377f16c8943232, x2: 0x9fe, x3: 0x8de, memory: {0x4d8: 5bfe, 0x8d8: 6b3d, 0x91a: c72a, 0x9ee: 1fa9, 0xa76: 3f30}}
    run: |
      hl.sh.pr s5, [x2, a3<<1], ->s0
      hl.sh.pr s6, [x3, a4.neg<<1], ->s1
      hl.sh.pr s7, [sp, a5.uw<<1], ->s2
      hl.sh.pr s8, [a0, a6.sw<<1], ->s3
      hl.sh.pr x0, [a1, a7<<1], ->s4
    expect: {s0: 0x9ee, s1: 0x8d8, s2: 0x91a, s3: 0x4d8, s4: 0xa76, memory: {0x4d8: 8852, 0x8d8: 0880, 0x91a: 7df1, 0x9ee: d815, 0xa76: 3232}}
  - name: turns 20 to 24
    given: {sp: 0x6eda03427959e72d, a2: 0x81a, a3: 0x896, a4: 0x62e, a5: 0x474, ra: -9, s0: 15, s1: 13, s2: 8, x1: 0xf152232183f48f0c, x2: 0xa9860be595ab9229, x3: 0xdcb936828e06b0b1, t: [0xdbdbb475312251fe], u: [28, 4, 0x61c], memory: {0x484: 59ca, 0x614: 9577, 0x648: 4f74, 0x82c: 67a0, 0x8b4: 0d14}}
    run: |
      hl.sh.pr x1, [a2, ra.neg<<1], ->s5
      hl.sh.pr x2, [a3, s0.uw<<1], ->s6
      hl.sh.pr x3, [a4, s1.sw<<1], ->s7
      hl.sh.pr sp, [a5, s2<<1], ->s8
      hl.sh.pr t#1, [u#3, u#2.neg<<1], ->x0
    expect: {s5: 0x82c, s6: 0x8b4, s7: 0x648, s8: 0x484, x0: 0x614, memory: {0x484: 2de7, 0x614: fe51, 0x648: b1b0, 0x82c: 0c8f, 0x8b4: 2992}}
  - name: turns 25
    given: {t: [24, 0x5df775c679388cb], u: [28, 29, 2, 0x91e], memory: {0x922: 2710}}
    run: hl.sh.pr t#2, [u#4, u#3.uw<<1], ->x1
    expect: {x1: 0x922, memory: {0x922: cb88}}
  - name: turns 26
    given: {t: [0x876, 25, 0xf2e98a15c02928f4], u: [28, 29, 30, 6], memory: {0x882: 8ff3}}
    run: hl.sh.pr t#3, [t#1, u#4.sw<<1], ->x2
    expect: {x2: 0x882, memory: {0x882: f428}}
  - name: turns 27
    given: {t: [10, 0x4ec, 26, 0xc117f82d95022699], memory: {0x500: 05e7}}
    run: hl.sh.pr t#4, [t#2, t#1<<1], ->x3
    expect: {x3: 0x500, memory: {0x500: 9926}}
  - name: turns 28
    given: {t: [24, 8, 0x4ec], u: [0xeafa085bc2b6dd93], memory: {0x4dc: cf51}}
    run: hl.sh.pr u#1, [t#3, t#2.neg<<1], ->sp
    expect: {sp: 0x4dc, memory: {0x4dc: 93dd}}
  - name: turns 29
    given: {t: [24, 25, -15, 0xfffffffe00000924], u: [28, 0x313da9d2bea31d98], memory: {0x906: 1ba3}}
    run: hl.sh.pr u#2, [t#4, t#3.uw<<1], ->a0
    expect: {a0: 0x906, memory: {0x906: 981d}}
  - name: turns 30
    given: {t: [24, 25, 26, 11], u: [0x5c2, 29, 0x1854007e95322669], memory: {0x5d8: cf13}}
    run: hl.sh.pr u#3, [u#1, t#4.sw<<1], ->a1
    expect: {a1: 0x5d8, memory: {0x5d8: 6926}}
  - name: turns 31
    given: {u: [-2, 0x9d8, 30, 0x337caef2dfd12e26], memory: {0x9d4: 1f7a}}
    run: hl.sh.pr u#4, [u#2, u#1<<1], ->a2
    expect: {a2: 0x9d4, memory: {0x9d4: 262e}}
