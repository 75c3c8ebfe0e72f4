id: PTO-AVS-SCALAR-BCNT-SELECTORS-001
summary: "BCNT: routing, own queue, aliasing, nowhere, every code"
instruction: BCNT
origin: avs fill, with the model's results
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
    run: bcnt t#1, 22, 59, ->t; bcnt t#1, 22, 59, ->t
    expect: {t: [4, 27, 0xce71d2218f4583f]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xf0b36168f24ef7ee]}
    run: bcnt t#4, 3, 60, ->t
    expect: {t: [34, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x2f8b384588779797]}
    run: bcnt u#1, 12, 60, ->u; bcnt u#1, 12, 60, ->u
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
    expect: {}
  - name: discard codes
    given: {a0: 0xd32b908351e00105, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      bcnt a0, 4, 54, ->discard24
      bcnt a0, 4, 54, ->discard28
      bcnt a0, 4, 54, ->discard26
      bcnt a0, 4, 54, ->discard29
      bcnt a0, 4, 54, ->discard25
      bcnt a0, 4, 54, ->discard27
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0xaac3b942ef4830e5, a0: 0xf289f4a2c42e49f5, a1: 0xf0e3cdb10916cb4d, a2: 0x584744310fe71f4f, a3: 0x3e2ace49e3dd25df, a4: 0xe8bb778b3474b5e5, a5: 0x9576a505e5ed4f56, a6: 0xbce336bf8af7d628, a7: 0xb107355a007ae1d1, ra: 0xee3b2c131d468226, s0: 0x251990069408ea9e}
    run: |
      bcnt zero, 1, 3, ->s1
      bcnt sp, 4, 8, ->s2
      bcnt a0, 7, 13, ->s3
      bcnt a1, 10, 18, ->s4
      bcnt a2, 13, 23, ->s5
      bcnt a3, 16, 28, ->s6
      bcnt a4, 19, 33, ->s7
      bcnt a5, 22, 38, ->s8
      bcnt a6, 25, 43, ->x0
      bcnt a7, 28, 48, ->x1
      bcnt ra, 31, 53, ->x2
      bcnt s0, 34, 58, ->x3
    expect: {s2: 3, s3: 7, s4: 8, s5: 11, s6: 17, s7: 19, s8: 20, x0: 25, x1: 20, x2: 24, x3: 21}
  - name: turns 12 to 23
    given: {s1: 0xa10369c51dee8a74, s2: 0xea83949d0cbe771d, s3: 0x1a1d765c70956c9c, s4: 0xf4ba42c22410a3c8, s5: 0xa2b39acf00ba698e, s6: 0xd382d3f449549220, s7: 0x81e6dee1ca42ee79, s8: 0x35858068403230d2, x0: 0xb61eba0429662419, x1: 0xe4bbe1da10c32a6d, x2: 0xb47c905067cc2aa1, x3: 0xab9734aa0699fd9a}
    run: |
      bcnt s1, 37, 63, ->zero
      bcnt s2, 40, 4, ->sp
      bcnt s3, 43, 9, ->a0
      bcnt s4, 46, 14, ->a1
      bcnt s5, 49, 19, ->a2
      bcnt s6, 52, 24, ->a3
      bcnt s7, 55, 29, ->a4
      bcnt s8, 58, 34, ->a5
      bcnt x0, 61, 39, ->a6
      bcnt x1, 0, 44, ->a7
      bcnt x2, 3, 49, ->ra
      bcnt x3, 6, 54, ->s0
    expect: {sp: 1, a0: 6, a1: 7, a2: 10, a3: 8, a4: 15, a5: 12, a6: 15, a7: 19, ra: 20, s0: 29}
  - name: turns 24 to 35
    given: {a6: 0xba5e0bddbd5075d1, a7: 0x718e17958e9ac716, ra: 0x165684e45a418482, s0: 0x5d583673868243e3, t: [0x9fa250db18b0fb06, 0xa7fa60dedfb9c8b5, 0x505fecd0c847e0da, 0x3d2cd8a775bce2d4], u: [0x23b2b8b8b51eb7ad, 0x7b0c78421d2300c4, 0xccce6f9ec472b187, 0x40174fd15004e763]}
    run: |
      bcnt t#1, 9, 59, ->s1
      bcnt t#2, 12, 64, ->s2
      bcnt t#3, 15, 5, ->s3
      bcnt t#4, 18, 10, ->s4
      bcnt u#1, 21, 15, ->s5
      bcnt u#2, 24, 20, ->s6
      bcnt u#3, 27, 25, ->s7
      bcnt u#4, 30, 30, ->s8
      bcnt a6, 33, 35, ->x0
      bcnt a7, 36, 40, ->x1
      bcnt ra, 39, 45, ->x2
      bcnt s0, 42, 50, ->x3
    expect: {s1: 30, s2: 39, s3: 4, s4: 7, s5: 6, s6: 7, s7: 16, s8: 14, x0: 19, x1: 20, x2: 15, x3: 23}
  - name: turns 36 to 47
    given: {s1: 0x4abc77f434a2e7ba, s2: 0xc0470c7759b77512, s3: 0xede5020e416ff3a8, s4: 0x9eca3eccddd10469, s5: 0x2feff089b808f0b5, s6: 0x5dc0e78bf6eb3640, s7: 0x133f04c90e42f9e4, s8: 0x2542fdc049126445, x0: 0xaa8e59eeff031969, x1: 0xcc53a407c065129, x2: 0x66366961d33f5926, x3: 0xef227de90be8972f}
    run: |
      bcnt s1, 45, 55, ->zero
      bcnt s2, 48, 60, ->sp
      bcnt s3, 51, 1, ->a0
      bcnt s4, 54, 6, ->a1
      bcnt s5, 57, 11, ->a2
      bcnt s6, 60, 16, ->a3
      bcnt s7, 63, 21, ->a4
      bcnt s8, 2, 26, ->a5
      bcnt x0, 5, 31, ->a6
      bcnt x1, 8, 36, ->a7
      bcnt x2, 11, 41, ->ra
      bcnt x3, 14, 46, ->s0
    expect: {sp: 31, a1: 5, a2: 6, a3: 5, a4: 11, a5: 9, a6: 18, a7: 13, ra: 23, s0: 25}
  - name: turns 48 to 60
    given: {sp: 0x207d0d3fb9413546, a0: 0x1756bf26d757b86c, a1: 0x1f78aedfc2844ce0, a2: 0x45757d2852877e12, a3: 0x6b795ae412ebf281, a4: 0xa9205d2c210dd8ea, a5: 0x16e2eaf3401ace49, t: [0x732fd0ab2ac46d29, 0x754637ce81fefb04, 0x1c1197d6f3d7c099, 0x37ca2c02ad3df385], u: [0x51788e4ea65336cc]}
    run: |
      bcnt zero, 17, 51, ->s1
      bcnt sp, 20, 56, ->s2
      bcnt a0, 23, 61, ->s3
      bcnt a1, 26, 2, ->s4
      bcnt a2, 29, 7, ->s5
      bcnt a3, 32, 12, ->s6
      bcnt a4, 35, 17, ->s7
      bcnt a5, 38, 22, ->s8
      bcnt t#1, 41, 27, ->x0
      bcnt t#2, 44, 32, ->x1
      bcnt t#3, 47, 37, ->x2
      bcnt t#4, 50, 42, ->x3
      bcnt u#1, 53, 47, ->zero
    expect: {s2: 27, s3: 35, s5: 2, s6: 6, s7: 7, s8: 13, x0: 15, x1: 14, x2: 15, x3: 25}
  - name: turns 61 to 63
    given: {u: [28, 0x95a62ee0121f4b50, 0x755aa8c51f64fe64, 0xfa6878baf434b23e]}
    run: bcnt u#2, 56, 52, ->sp; bcnt u#3, 59, 57, ->a0; bcnt u#4, 62, 62, ->a1
    expect: {sp: 23, a0: 30, a1: 33}
