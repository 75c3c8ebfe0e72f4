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
    given: {a0: 0xe86ed1d58e0f572e, memory: {0xa: 4f}}
    run: sbi a0, [zero, 10]
    expect: {memory: {0xa: 2e}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xf6063f384acf7d74, a0: 0x260999e445986876, a1: 0x6974fc13506d131c, a2: 0xa87c8f729858eb92, a3: 0x1c2b478e11c08374, a4: 0x9dba4522cb91ea14, a5: 0xa746f0215a6b9b2f, a6: 0xcac503107736a26d, a7: 0x70dc41fbeaba88ac, ra: 0xa58835cfccf21255, s0: 0x131a94ef3035160b, s2: 0x5aa, s3: 0x478, s4: 0x4e2, s5: 0x472, s6: 0x275, s7: 0xf7c, s8: 0xa87, x0: 0x78f, x1: 0x82e, x2: 0x5db, x3: 0x7aa, memory: {0x471: 7100000000000023, 0x4e3: 1f, 0x5a5: d1, 0x5d7: 55, 0x77c: 9f, 0x79a: 71, 0x7a6: 55, 0x824: 07, 0xa74: 1b, 0xa8d: 29}}
    run: |
      sbi sp, [s2, -5]
      sbi a0, [s3, 0]
      sbi a1, [s4, 1]
      sbi a2, [s5, -1]
      sbi a3, [s6, 0x7ff]
      sbi a4, [s7, -0x800]
      sbi a5, [s8, 6]
      sbi a6, [x0, 11]
      sbi a7, [x1, -10]
      sbi ra, [x2, -4]
      sbi s0, [x3, -4]
    expect: {memory: {0x471: 9200000000000076, 0x4e3: 1c, 0x5a5: 74, 0x77c: 14, 0x79a: 6d, 0x7a6: 0b, 0x824: ac, 0xa74: 74, 0xa8d: 2f}}
  - name: turns 11 to 21
    given: {sp: 0x90a, a0: 0x590, a1: 0x8bf, a2: 0x94c, a3: 0x464, a4: 0x599, a5: 0x819, a6: 0x796, a7: 0x951, ra: 0xa5b, s0: 0x924, s1: 0x6632e6fea025b12d, s2: 0x38ae36966294e4da, s3: 0x160614d8053cec30, s4: 0xb23abddbe89cd8f9, s5: 0xa861b4bb599fd0cb, s6: 0x6901029be3e4fac2, s7: 0x39734863655457d9, s8: 0xa29ece6268ca4f06, x0: 0x1a4511096b8b79d2, x1: 0xae27b1624b5a631c, x2: 0x67df76ecf330e98b, memory: {0x462: d3, 0x584: 79, 0x5a2: 45, 0x78b: 4d, 0x81d: 73, 0x8b8: 5f, 0x910: 55, 0x923: 13, 0x945: 5d, 0x950: a3, 0xa53: 83}}
    run: |
      sbi s1, [sp, 6]
      sbi s2, [a0, -12]
      sbi s3, [a1, -7]
      sbi s4, [a2, 4]
      sbi s5, [a3, -2]
      sbi s6, [a4, 9]
      sbi s7, [a5, 4]
      sbi s8, [a6, -11]
      sbi x0, [a7, -12]
      sbi x1, [ra, -8]
      sbi x2, [s0, -1]
    expect: {memory: {0x462: cb, 0x584: da, 0x5a2: c2, 0x78b: 06, 0x81d: d9, 0x8b8: 30, 0x910: 2d, 0x923: 8b, 0x945: d2, 0x950: f9, 0xa53: 1c}}
  - name: turns 22 to 26
    given: {sp: 0x1bc6e41553629848, s1: 0x7fe, s2: 0x71e, x3: 0x9dcc874c157b935f, t: [0xd7828a13443064e4, 0xfa9f3515844b7f5f, 0x95c20b7cdc8d2876], u: [28, 0x544, 0x8b3, 0x691], memory: {0x53c: e3, 0x693: 15, 0x720: 47, 0x803: 8b, 0x8c1: 13}}
    run: sbi x3, [s1, 5]; sbi sp, [s2, 2]; sbi t#1, [u#2, -8]; sbi t#2, [u#3, 14]; sbi t#3, [u#4, 2]
    expect: {memory: {0x53c: e4, 0x693: 76, 0x720: 48, 0x803: 5f, 0x8c1: 5f}}
  - name: turns 27 to 29
    given: {t: [0x629, 0xa08, 0xacf, 0xea815741a8a880f1], u: [0x1438206551ded9f9, 0x19f764518618583f], memory: {0x61b: 83, 0x9fd: 41, 0xad5: 59}}
    run: sbi t#4, [t#1, -14]; sbi u#1, [t#2, -11]; sbi u#2, [t#3, 6]
    expect: {memory: {0x61b: f1, 0x9fd: f9, 0xad5: 3f}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x652], u: [0x60e, 29, 0xf3dbd8de52be6048, 0x65bfafc7c42d0ed3], memory: {0x600: 59, 0x650: a3}}
    run: sbi u#3, [t#4, -2]; sbi u#4, [u#1, -14]
    expect: {memory: {0x600: d3, 0x650: 48}}
