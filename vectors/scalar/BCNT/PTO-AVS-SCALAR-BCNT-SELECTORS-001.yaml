id: PTO-AVS-SCALAR-BCNT-SELECTORS-001
summary: "BCNT: routing, own queue, aliasing, nowhere, every code"
instruction: BCNT
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xf7c51965848d2252], u: [28, 29, 30, 31]}
    run: bcnt t#4, 13, 12, ->u
    expect: {u: [5, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x5cbe13c212e6b604]}
    run: bcnt u#4, 50, 11, ->t
    expect: {t: [8, 24, 25, 26]}
  - name: U to U
    given: {u: [0x5bbda72a3aab1949]}
    run: bcnt u#1, 31, 57, ->u
    expect: {u: [30, 0x5bbda72a3aab1949]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xce71d2218f4583f]}
    run: "(bcnt t#1, 22, 59, ->t)*2"
    expect: {t: [4, 27, 0xce71d2218f4583f]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xf0b36168f24ef7ee]}
    run: bcnt t#4, 3, 60, ->t
    expect: {t: [34, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x2f8b384588779797]}
    run: "(bcnt u#1, 12, 60, ->u)*2"
    expect: {u: [4, 30, 0x2f8b384588779797]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x1d9ed70b83f460af]}
    run: bcnt u#4, 22, 3, ->u
    expect: {u: [3, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x725d4f96064979f1}
    run: bcnt x3, 9, 55, ->x3
    expect: {x3: 27}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: bcnt zero, 44, 64, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x1d10cda3c71bbf26}
    run: bcnt a0, 63, 16, ->zero
  - name: discard codes
    given: {a0: 0xd32b908351e00105, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      bcnt a0, 4, 54, ->discard24
      bcnt a0, 4, 54, ->discard28
      bcnt a0, 4, 54, ->discard26
      bcnt a0, 4, 54, ->discard29
      bcnt a0, 4, 54, ->discard25
      bcnt a0, 4, 54, ->discard27
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x9a1e954d149049e5, a0: 0xaac3b942ef4830e5, a1: 0xf289f4a2c42e49f5, a2: 0xf0e3cdb10916cb4d, a3: 0x584744310fe71f4f, a4: 0x3e2ace49e3dd25df, a5: 0xe8bb778b3474b5e5, a6: 0x9576a505e5ed4f56, a7: 0xbce336bf8af7d628, ra: 0xb107355a007ae1d1, s0: 0xee3b2c131d468226}
    run: |
      bcnt sp, 1, 3, ->s2
      bcnt a0, 4, 8, ->s3
      bcnt a1, 7, 13, ->s4
      bcnt a2, 10, 18, ->s5
      bcnt a3, 13, 23, ->s6
      bcnt a4, 16, 28, ->s7
      bcnt a5, 19, 33, ->s8
      bcnt a6, 22, 38, ->x0
      bcnt a7, 25, 43, ->x1
      bcnt ra, 28, 48, ->x2
      bcnt s0, 31, 53, ->x3
    expect: {s2: 1, s3: 3, s4: 7, s5: 8, s6: 11, s7: 17, s8: 19, x0: 20, x1: 25, x2: 20, x3: 24}
  - name: turns 11 to 21
    given: {s1: 0x251990069408ea9e, s2: 0xa10369c51dee8a74, s3: 0xea83949d0cbe771d, s4: 0x1a1d765c70956c9c, s5: 0xf4ba42c22410a3c8, s6: 0xa2b39acf00ba698e, s7: 0xd382d3f449549220, s8: 0x81e6dee1ca42ee79, x0: 0x35858068403230d2, x1: 0xb61eba0429662419, x2: 0xe4bbe1da10c32a6d}
    run: |
      bcnt s1, 34, 58, ->sp
      bcnt s2, 37, 63, ->a0
      bcnt s3, 40, 4, ->a1
      bcnt s4, 43, 9, ->a2
      bcnt s5, 46, 14, ->a3
      bcnt s6, 49, 19, ->a4
      bcnt s7, 52, 24, ->a5
      bcnt s8, 55, 29, ->a6
      bcnt x0, 58, 34, ->a7
      bcnt x1, 61, 39, ->ra
      bcnt x2, 0, 44, ->s0
    expect: {sp: 21, a0: 30, a1: 1, a2: 6, a3: 7, a4: 10, a5: 8, a6: 15, a7: 12, ra: 15, s0: 19}
  - name: turns 22 to 32
    given: {sp: 0xab9734aa0699fd9a, ra: 0xba5e0bddbd5075d1, x3: 0xb47c905067cc2aa1, t: [0x9fa250db18b0fb06, 0xa7fa60dedfb9c8b5, 0x505fecd0c847e0da, 0x3d2cd8a775bce2d4], u: [0x23b2b8b8b51eb7ad, 0x7b0c78421d2300c4, 0xccce6f9ec472b187, 0x40174fd15004e763]}
    run: |
      bcnt x3, 3, 49, ->s1
      bcnt sp, 6, 54, ->s2
      bcnt t#1, 9, 59, ->s3
      bcnt t#2, 12, 64, ->s4
      bcnt t#3, 15, 5, ->s5
      bcnt t#4, 18, 10, ->s6
      bcnt u#1, 21, 15, ->s7
      bcnt u#2, 24, 20, ->s8
      bcnt u#3, 27, 25, ->x0
      bcnt u#4, 30, 30, ->x1
      bcnt ra, 33, 35, ->x2
    expect: {s1: 20, s2: 29, s3: 30, s4: 39, s5: 4, s6: 7, s7: 6, s8: 7, x0: 16, x1: 14, x2: 19}
  - name: turns 33 to 43
    given: {s0: 0x718e17958e9ac716, s1: 0x165684e45a418482, s2: 0x5d583673868243e3, s3: 0x4abc77f434a2e7ba, s4: 0xc0470c7759b77512, s5: 0xede5020e416ff3a8, s6: 0x9eca3eccddd10469, s7: 0x2feff089b808f0b5, s8: 0x5dc0e78bf6eb3640, x0: 0x133f04c90e42f9e4, x1: 0x2542fdc049126445}
    run: |
      bcnt s0, 36, 40, ->x3
      bcnt s1, 39, 45, ->sp
      bcnt s2, 42, 50, ->a0
      bcnt s3, 45, 55, ->a1
      bcnt s4, 48, 60, ->a2
      bcnt s5, 51, 1, ->a3
      bcnt s6, 54, 6, ->a4
      bcnt s7, 57, 11, ->a5
      bcnt s8, 60, 16, ->a6
      bcnt x0, 63, 21, ->a7
      bcnt x1, 2, 26, ->ra
    expect: {sp: 15, a0: 23, a1: 28, a2: 31, a4: 5, a5: 6, a6: 5, a7: 11, ra: 9, x3: 20}
  - name: turns 44 to 54
    given: {sp: 0x66366961d33f5926, a0: 0xef227de90be8972f, a1: 0xa2dc20f16fd3ac97, a2: 0x207d0d3fb9413546, a3: 0x1756bf26d757b86c, a4: 0x1f78aedfc2844ce0, a5: 0x45757d2852877e12, a6: 0x6b795ae412ebf281, a7: 0xa9205d2c210dd8ea, x2: 0xaa8e59eeff031969, x3: 0xcc53a407c065129}
    run: |
      bcnt x2, 5, 31, ->s0
      bcnt x3, 8, 36, ->s1
      bcnt sp, 11, 41, ->s2
      bcnt a0, 14, 46, ->s3
      bcnt a1, 17, 51, ->s4
      bcnt a2, 20, 56, ->s5
      bcnt a3, 23, 61, ->s6
      bcnt a4, 26, 2, ->s7
      bcnt a5, 29, 7, ->s8
      bcnt a6, 32, 12, ->x0
      bcnt a7, 35, 17, ->x1
    expect: {s0: 18, s1: 13, s2: 23, s3: 25, s4: 27, s5: 27, s6: 35, s8: 2, x0: 6, x1: 7}
  - name: turns 55 to 63
    given: {ra: 0x16e2eaf3401ace49, t: [0x732fd0ab2ac46d29, 0x754637ce81fefb04, 0x1c1197d6f3d7c099, 0x37ca2c02ad3df385], u: [0x51788e4ea65336cc, 0x95a62ee0121f4b50, 0x755aa8c51f64fe64, 0xfa6878baf434b23e]}
    run: |
      bcnt ra, 38, 22, ->x2
      bcnt t#1, 41, 27, ->x3
      bcnt t#2, 44, 32, ->sp
      bcnt t#3, 47, 37, ->a0
      bcnt t#4, 50, 42, ->a1
      bcnt u#1, 53, 47, ->a2
      bcnt u#2, 56, 52, ->a3
      bcnt u#3, 59, 57, ->a4
      bcnt u#4, 62, 62, ->a5
    expect: {sp: 14, a0: 15, a1: 25, a2: 24, a3: 23, a4: 30, a5: 33, x2: 13, x3: 15}
