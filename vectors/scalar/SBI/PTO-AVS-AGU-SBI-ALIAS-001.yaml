id: PTO-AVS-AGU-SBI-ALIAS-001
summary: "SBI: routing, aliasing, nowhere, every code"
instruction: SBI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xebd2e84fdba0a3e9], u: [28, 29, 30, 0xa40], memory: {0xa4f: 7d}}
    run: sbi t#4, [u#4, 15]
    expect: {memory: {0xa4f: e9}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x76e], u: [28, 29, 30, 0x768e3b77b23cafb5], memory: {0x766: 4b}}
    run: sbi u#4, [t#4, -8]
    expect: {memory: {0x766: b5}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x9b7, memory: {0x9b1: b9}}
    run: sbi x3, [x3, -6]
    expect: {memory: {0x9b1: b7}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xa41, memory: {0xa4f: 65}}
    run: sbi zero, [a0, 14]
    expect: {memory: {0xa4f: 00}}
  - name: SrcR is zero
    given: {a0: 0xc01aff082d47d6d8, memory: {0x763: 57}}
    run: sbi a0, [zero, 0x763]
    expect: {memory: {0x763: d8}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0x260999e445986876, a0: 0x6974fc13506d131c, a1: 0xa87c8f729858eb92, a2: 0x1c2b478e11c08374, a3: 0x9dba4522cb91ea14, a4: 0xa746f0215a6b9b2f, a5: 0xcac503107736a26d, a6: 0x70dc41fbeaba88ac, a7: 0xa58835cfccf21255, ra: 0x131a94ef3035160b, s0: 0x6632e6fea025b12d, s1: 0x5aa, s2: 0x478, s3: 0x4e2, s4: 0x472, s5: 0x275, s6: 0xf7c, s7: 0xa87, s8: 0x78f, x0: 0x82e, x1: 0x5db, x2: 0x7aa, x3: 0x90a, memory: {0x471: 7100000000000023, 0x4e3: 1f, 0x5a5: d1, 0x5d7: 55, 0x77c: 9f, 0x79a: 71, 0x7a6: 55, 0x824: 07, 0x910: 55, 0xa74: 1b, 0xa8d: 29}}
    run: |
      sbi zero, [s1, -5]
      sbi sp, [s2, 0]
      sbi a0, [s3, 1]
      sbi a1, [s4, -1]
      sbi a2, [s5, 0x7ff]
      sbi a3, [s6, -0x800]
      sbi a4, [s7, 6]
      sbi a5, [s8, 11]
      sbi a6, [x0, -10]
      sbi a7, [x1, -4]
      sbi ra, [x2, -4]
      sbi s0, [x3, 6]
    expect: {memory: {0x471: 9200000000000076, 0x4e3: 1c, 0x5a5: 00, 0x77c: 14, 0x79a: 6d, 0x7a6: 0b, 0x824: ac, 0x910: 2d, 0xa74: 74, 0xa8d: 2f}}
  - name: turns 12 to 23
    given: {sp: 0x601, a0: 0x772, a1: 0x63e, a2: 0x8e5, a3: 0x6ae, a4: 0x5f0, a5: 0x9f7, a6: 0x822, a7: 0x924, ra: 0x7fe, s0: 0x71e, s1: 0x393a8a6ba26faccc, s2: 0xe7f9ab9f8f030a49, s3: 0x43cbc159ba74755f, s4: 0x145f29a31af8b6c7, s5: 0xe3e4fac2810a3ec1, s6: 0x655457d939ca3037, s7: 0xa56978cbf3e1f261, s8: 0xb6a4305e300471d9, x0: 0xae27b1624b5a631c, x1: 0x67df76ecf330e98b, x2: 0x9dcc874c157b935f, x3: 0x1bc6e41553629848, memory: {0x584: f5, 0x5f4: 07, 0x605: f1, 0x630: cb, 0x6b5: 63, 0x720: 47, 0x770: 1f, 0x803: 8b, 0x81a: 83, 0x8dd: 9b, 0x923: 13, 0x9ec: d3}}
    run: |
      sbi s1, [zero, 0x584]
      sbi s2, [sp, 4]
      sbi s3, [a0, -2]
      sbi s4, [a1, -14]
      sbi s5, [a2, -8]
      sbi s6, [a3, 7]
      sbi s7, [a4, 4]
      sbi s8, [a5, -11]
      sbi x0, [a6, -8]
      sbi x1, [a7, -1]
      sbi x2, [ra, 5]
      sbi x3, [s0, 2]
    expect: {memory: {0x584: cc, 0x5f4: 61, 0x605: 49, 0x630: c7, 0x6b5: 37, 0x720: 48, 0x770: 5f, 0x803: 5f, 0x81a: 1c, 0x8dd: c1, 0x923: 8b, 0x9ec: d9}}
  - name: turns 24 to 26
    given: {t: [0xd7828a13443064e4, 0xfa9f3515844b7f5f, 0x95c20b7cdc8d2876], u: [28, 0x544, 0x8b3, 0x691], memory: {0x53c: e3, 0x693: 15, 0x8c1: 13}}
    run: sbi t#1, [u#2, -8]; sbi t#2, [u#3, 14]; sbi t#3, [u#4, 2]
    expect: {memory: {0x53c: e4, 0x693: 76, 0x8c1: 5f}}
  - name: turns 27 to 29
    given: {t: [0x629, 0xa08, 0xacf, 0xea815741a8a880f1], u: [0x1438206551ded9f9, 0x19f764518618583f], memory: {0x61b: 83, 0x9fd: 41, 0xad5: 59}}
    run: sbi t#4, [t#1, -14]; sbi u#1, [t#2, -11]; sbi u#2, [t#3, 6]
    expect: {memory: {0x61b: f1, 0x9fd: f9, 0xad5: 3f}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x652], u: [0x60e, 29, 0xf3dbd8de52be6048, 0x65bfafc7c42d0ed3], memory: {0x600: 59, 0x650: a3}}
    run: sbi u#3, [t#4, -2]; sbi u#4, [u#1, -14]
    expect: {memory: {0x600: d3, 0x650: 48}}
