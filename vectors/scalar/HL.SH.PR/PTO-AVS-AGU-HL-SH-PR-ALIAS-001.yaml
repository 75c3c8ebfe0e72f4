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
  cases:
  - name: SrcD is zero
    given: {a0: 0x9b0, a1: -8, a2: -91, memory: {0x9a0: 5766}}
    run: hl.sh.pr zero, [a0, a1<<1], ->a2
    expect: {a2: 0x9a0, memory: {0x9a0: 0000}}
  - name: SrcL is zero
    given: {a0: 0xaccfa8c63b5255c0, a1: 0x4ec, a2: -91, memory: {0x9d8: 3fe9}}
    run: hl.sh.pr a0, [zero, a1<<1], ->a2
    expect: {a2: 0x9d8, memory: {0x9d8: c055}}
  - name: SrcR is zero
    given: {a0: 0xa9a615c97f4ae4b4, a1: 0x97a, a2: -91, memory: {0x97a: cbfd}}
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
  - name: turns 0 to 5
    given: {sp: 0x6700a1625d0e6029, a0: 0x2cfa9c6dda60573c, a1: 0x6e3c1f0fd03cd9a1, a2: 0xdd9b6f4f9a69506b, a3: 0x88bf78f3f632643a, a4: 0x7ce, a5: 0xfffffffe00000984, a6: 0x7f8, a7: 0xaec, ra: 0x924, s0: 0x590, s1: 11, s2: -3, s3: -7, s4: 3, s5: -11, s6: 1, memory: {0x592: a968, 0x7b8: 175c, 0x7ea: c5e1, 0x93a: 69b2, 0x97e: d303, 0xaf2: 5f70}}
    run: |
      hl.sh.pr zero, [a4, s1.neg<<1], ->s7
      hl.sh.pr sp, [a5, s2.uw<<1], ->s8
      hl.sh.pr a0, [a6, s3.sw<<1], ->x0
      hl.sh.pr a1, [a7, s4<<1], ->x1
      hl.sh.pr a2, [ra, s5.neg<<1], ->x2
      hl.sh.pr a3, [s0, s6.uw<<1], ->x3
    expect: {s7: 0x7b8, s8: 0x97e, x0: 0x7ea, x1: 0xaf2, x2: 0x93a, x3: 0x592, memory: {0x592: 3a64, 0x7b8: 0000, 0x7ea: 3c57, 0x93a: 6b50, 0x97e: 2960, 0xaf2: a1d9}}
  - name: turns 6 to 11
    given: {a4: 0xb7808bee935a2c77, a5: 0xe74d344b71d963e7, a6: 0xd198c3daa4b102df, a7: 0x14cc3347e1b932ee, ra: 0x951e3051a78b911c, s0: 0x42f45ed985ab4978, s1: 0x752, s2: 0x6e8, s3: 0x816, s4: 0x5ba, s5: 0x630, s6: 0x812, s7: -7, s8: -2, x0: 5, x1: 14, x2: -3, x3: -12, memory: {0x5d6: c18f, 0x62a: 4996, 0x6e4: 7d89, 0x744: 510a, 0x7fa: cf65, 0x80c: 357b}}
    run: |
      hl.sh.pr a4, [s1, s7.sw<<1], ->zero
      hl.sh.pr a5, [s2, s8<<1], ->sp
      hl.sh.pr a6, [s3, x0.neg<<1], ->a0
      hl.sh.pr a7, [s4, x1.uw<<1], ->a1
      hl.sh.pr ra, [s5, x2.sw<<1], ->a2
      hl.sh.pr s0, [s6, x3<<1], ->a3
    expect: {sp: 0x6e4, a0: 0x80c, a1: 0x5d6, a2: 0x62a, a3: 0x7fa, memory: {0x5d6: ee32, 0x62a: 1c91, 0x6e4: e763, 0x744: 772c, 0x7fa: 7849, 0x80c: df02}}
  - name: turns 12 to 17
    given: {sp: 11, a0: -8, a1: -8, a2: 3, a3: 1, s1: 0xdaec8114c5a7e931, s2: 0x6b7a3c58b0662c5d, s3: 0xbfe51cd679bfeb3b, s4: 0xfff3d3e8338915d8, s5: 0x1a8b44badc7e8008, s6: 0x929227b4897bf17d, s7: 0x626, s8: 0x946, x0: 0x5b2, x1: 0x9fe, x2: 0x8de, x3: 0x918, memory: {0x5a2: 4319, 0x626: 93a7, 0x8d8: 6b3d, 0x91a: c72a, 0x95c: 1d11, 0x9ee: 1fa9}}
    run: |
      hl.sh.pr s1, [s7, zero.neg<<1], ->a4
      hl.sh.pr s2, [s8, sp.uw<<1], ->a5
      hl.sh.pr s3, [x0, a0.sw<<1], ->a6
      hl.sh.pr s4, [x1, a1<<1], ->a7
      hl.sh.pr s5, [x2, a2.neg<<1], ->ra
      hl.sh.pr s6, [x3, a3.uw<<1], ->s0
    expect: {a4: 0x626, a5: 0x95c, a6: 0x5a2, a7: 0x9ee, ra: 0x8d8, s0: 0x91a, memory: {0x5a2: 3beb, 0x626: 31e9, 0x8d8: 0880, 0x91a: 7df1, 0x95c: 5d2c, 0x9ee: d815}}
  - name: turns 18 to 23
    given: {sp: 0x892, a0: 0x5c2, a1: 0xfffffffe0000082a, a2: 0x8f6, a3: 0x5a2, a4: 0x26c, a5: 10, a6: -8, a7: -15, ra: -5, s0: -12, s7: 0xff6ea3d058fa9cae, s8: 0xfe78d9c6db1135, x0: 0x8b5c5d2631d4f698, x1: 0xe48209988e992cb0, x2: 0x50078be9999418c2, x3: 0xfd37182d7b68c0db, memory: {0x4d8: 9d3f, 0x58a: 97f8, 0x5d2: 0d8f, 0x80c: 7d32, 0x8a6: 890b, 0x8ec: 6bf0}}
    run: |
      hl.sh.pr s7, [zero, a4.sw<<1], ->s1
      hl.sh.pr s8, [sp, a5<<1], ->s2
      hl.sh.pr x0, [a0, a6.neg<<1], ->s3
      hl.sh.pr x1, [a1, a7.uw<<1], ->s4
      hl.sh.pr x2, [a2, ra.sw<<1], ->s5
      hl.sh.pr x3, [a3, s0<<1], ->s6
    expect: {s1: 0x4d8, s2: 0x8a6, s3: 0x5d2, s4: 0x80c, s5: 0x8ec, s6: 0x58a, memory: {0x4d8: ae9c, 0x58a: dbc0, 0x5d2: 98f6, 0x80c: b02c, 0x8a6: 3511, 0x8ec: c218}}
  - name: turns 24
    given: {t: [0x749c95ddf37b30d3], u: [28, -11, 0x7a0], memory: {0x7b6: 5fa7}}
    run: hl.sh.pr t#1, [u#3, u#2.neg<<1], ->s7
    expect: {s7: 0x7b6, memory: {0x7b6: d330}}
  - name: turns 25
    given: {t: [24, 0xf352438d7c6d1a01], u: [28, 29, 10, 0xa34], memory: {0xa48: 23be}}
    run: hl.sh.pr t#2, [u#4, u#3.uw<<1], ->s8
    expect: {s8: 0xa48, memory: {0xa48: 011a}}
  - name: turns 26
    given: {t: [0x48a, 25, 0x73e7f425886d3947], u: [28, 29, 30, -14], memory: {0x46e: 3f40}}
    run: hl.sh.pr t#3, [t#1, u#4.sw<<1], ->x0
    expect: {x0: 0x46e, memory: {0x46e: 4739}}
  - name: turns 27
    given: {t: [-2, 0x55a, 26, 0x54d7afed9730d130], memory: {0x556: 77d8}}
    run: hl.sh.pr t#4, [t#2, t#1<<1], ->x1
    expect: {x1: 0x556, memory: {0x556: 30d1}}
  - name: turns 28
    given: {t: [24, -9, 0xa36], u: [0x7f027b1e4f81de9d], memory: {0xa48: 93dd}}
    run: hl.sh.pr u#1, [t#3, t#2.neg<<1], ->x2
    expect: {x2: 0xa48, memory: {0xa48: 9dde}}
  - name: turns 29
    given: {t: [24, 25, -10, 0xfffffffe00000742], u: [28, 0xed5ad8c33ba7f984], memory: {0x72e: 991d}}
    run: hl.sh.pr u#2, [t#4, t#3.uw<<1], ->x3
    expect: {x3: 0x72e, memory: {0x72e: 84f9}}
  - name: turns 30
    given: {t: [24, 25, 26, -4], u: [0x47a, 29, 0x5d31e04f85d36269], memory: {0x472: 9fa3}}
    run: hl.sh.pr u#3, [u#1, t#4.sw<<1], ->zero
    expect: {memory: {0x472: 6962}}
  - name: turns 31
    given: {u: [-2, 0x506, 30, 0x337caef2dfd12e26], memory: {0x502: 1f7a}}
    run: hl.sh.pr u#4, [u#2, u#1<<1], ->sp
    expect: {sp: 0x502, memory: {0x502: 262e}}
