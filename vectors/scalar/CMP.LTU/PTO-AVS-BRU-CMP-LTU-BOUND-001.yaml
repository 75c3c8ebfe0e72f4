id: PTO-AVS-BRU-CMP-LTU-BOUND-001
summary: "CMP.LTU: limits, single bits, every code, missing entries"
instruction: CMP.LTU
origin: avs fill, with the model's results
run: |
  cmp.ltu sp, a0, ->a1
  cmp.ltu a2, a3, ->a4
  cmp.ltu a5, a0, ->a6
  cmp.ltu a7, a3, ->ra
  cmp.ltu s0, a0, ->s1
  cmp.ltu s2, a3, ->s3
  cmp.ltu s4, a0, ->s5
  cmp.ltu s6, a3, ->s7
  cmp.ltu s8, a0, ->x0
  cmp.ltu x1, a3, ->x2
expect: {fault: IllegalInstruction}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: the limits, 0 and 0 to the largest and 0
    given: {a1: 1, a3: -1, a5: 0x7fffffffffffffff, a7: 0x8000000000000000}
    run: |
      cmp.ltu sp, sp, ->a0
      cmp.ltu sp, a1, ->a2
      cmp.ltu sp, a3, ->a4
      cmp.ltu sp, a5, ->a6
      cmp.ltu sp, a7, ->ra
      cmp.ltu a1, sp, ->s0
      cmp.ltu a1, a1, ->s1
      cmp.ltu a1, a3, ->s2
      cmp.ltu a1, a5, ->s3
      cmp.ltu a1, a7, ->s4
      cmp.ltu a3, sp, ->s5
      cmp.ltu a3, a1, ->s6
      cmp.ltu a3, a3, ->s7
      cmp.ltu a3, a5, ->s8
      cmp.ltu a3, a7, ->x0
      cmp.ltu a5, sp, ->x1
    expect: {a2: 1, a4: 1, a6: 1, ra: 1, s2: 1, s3: 1, s4: 1}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a0: 1, a2: -1, a5: 0x8000000000000000}
    run: |
      cmp.ltu sp, a0, ->a1
      cmp.ltu sp, a2, ->a3
      cmp.ltu sp, sp, ->a4
      cmp.ltu sp, a5, ->a6
      cmp.ltu a5, a7, ->ra
      cmp.ltu a5, a0, ->s0
      cmp.ltu a5, a2, ->s1
      cmp.ltu a5, sp, ->s2
      cmp.ltu a5, a5, ->s3
    expect: {a3: 1, a6: 1, s1: 1}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: |
      cmp.ltu sp, a0, ->a1
      cmp.ltu a2, a0, ->a3
      cmp.ltu a4, a4, ->a5
      cmp.ltu a6, a7, ->ra
      cmp.ltu s0, a0, ->s1
      cmp.ltu a0, s0, ->s2
      cmp.ltu s3, s3, ->s4
      cmp.ltu s5, s3, ->s6
    expect: {ra: 1, s2: 1, s6: 1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x4d572041b0753211, a0: 0x7d5baa7d0da41b9d, a2: 0x82a45582f25be462, a4: 0xb2a8dfbe4f8acdee}
    run: cmp.ltu sp, a0, ->a1; cmp.ltu sp, a2, ->a3; cmp.ltu a4, a0, ->a5; cmp.ltu a4, a2, ->a6
    expect: {a1: 1, a3: 1}
  - name: at the edge, equal to 0 to just below the smallest
    given: {a1: -1, a3: 1, a7: -2, s0: 0x7fffffffffffffff, s2: 0x7ffffffffffffffe, s4: 0x8000000000000000}
    run: |
      cmp.ltu sp, sp, ->a0
      cmp.ltu a1, sp, ->a2
      cmp.ltu a3, a3, ->a4
      cmp.ltu sp, a3, ->a5
      cmp.ltu a1, a1, ->a6
      cmp.ltu a7, a1, ->ra
      cmp.ltu s0, s0, ->s1
      cmp.ltu s2, s0, ->s3
      cmp.ltu s4, s4, ->s5
      cmp.ltu s0, s4, ->s6
    expect: {a5: 1, ra: 1, s3: 1, s6: 1}
- rule: Any one bit is enough to decide
  expect: {a1: 1, a4: 1, a6: 1, ra: 1, s1: 1, s3: 1, s5: 1, s7: 1, x0: 1, x2: 1}
  cases:
  - name: less only in bit 0 to 9
    given: {sp: 0x5555555555555554, a0: 0x5555555555555555, a2: 0xaaaaaaaaaaaaaaa8, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x5555555555555551, a7: 0xaaaaaaaaaaaaaaa2, s0: 0x5555555555555545, s2: 0xaaaaaaaaaaaaaa8a, s4: 0x5555555555555515, s6: 0xaaaaaaaaaaaaaa2a, s8: 0x5555555555555455, x1: 0xaaaaaaaaaaaaa8aa}
  - name: less only in bit 10 to 19
    given: {sp: 0x5555555555555155, a0: 0x5555555555555555, a2: 0xaaaaaaaaaaaaa2aa, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x5555555555554555, a7: 0xaaaaaaaaaaaa8aaa, s0: 0x5555555555551555, s2: 0xaaaaaaaaaaaa2aaa, s4: 0x5555555555545555, s6: 0xaaaaaaaaaaa8aaaa, s8: 0x5555555555515555, x1: 0xaaaaaaaaaaa2aaaa}
  - name: less only in bit 20 to 29
    given: {sp: 0x5555555555455555, a0: 0x5555555555555555, a2: 0xaaaaaaaaaa8aaaaa, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x5555555555155555, a7: 0xaaaaaaaaaa2aaaaa, s0: 0x5555555554555555, s2: 0xaaaaaaaaa8aaaaaa, s4: 0x5555555551555555, s6: 0xaaaaaaaaa2aaaaaa, s8: 0x5555555545555555, x1: 0xaaaaaaaa8aaaaaaa}
  - name: less only in bit 30 to 39
    given: {sp: 0x5555555515555555, a0: 0x5555555555555555, a2: 0xaaaaaaaa2aaaaaaa, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x5555555455555555, a7: 0xaaaaaaa8aaaaaaaa, s0: 0x5555555155555555, s2: 0xaaaaaaa2aaaaaaaa, s4: 0x5555554555555555, s6: 0xaaaaaa8aaaaaaaaa, s8: 0x5555551555555555, x1: 0xaaaaaa2aaaaaaaaa}
  - name: less only in bit 40 to 49
    given: {sp: 0x5555545555555555, a0: 0x5555555555555555, a2: 0xaaaaa8aaaaaaaaaa, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x5555515555555555, a7: 0xaaaaa2aaaaaaaaaa, s0: 0x5555455555555555, s2: 0xaaaa8aaaaaaaaaaa, s4: 0x5555155555555555, s6: 0xaaaa2aaaaaaaaaaa, s8: 0x5554555555555555, x1: 0xaaa8aaaaaaaaaaaa}
  - name: less only in bit 50 to 59
    given: {sp: 0x5551555555555555, a0: 0x5555555555555555, a2: 0xaaa2aaaaaaaaaaaa, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x5545555555555555, a7: 0xaa8aaaaaaaaaaaaa, s0: 0x5515555555555555, s2: 0xaa2aaaaaaaaaaaaa, s4: 0x5455555555555555, s6: 0xa8aaaaaaaaaaaaaa, s8: 0x5155555555555555, x1: 0xa2aaaaaaaaaaaaaa}
  - name: less only in bit 60 to 63
    given: {sp: 0x4555555555555555, a0: 0x5555555555555555, a2: 0x8aaaaaaaaaaaaaaa, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x1555555555555555, a7: 0x2aaaaaaaaaaaaaaa}
    run: cmp.ltu sp, a0, ->a1; cmp.ltu a2, a3, ->a4; cmp.ltu a5, a0, ->a6; cmp.ltu a7, a3, ->ra
    expect: {a1: 1, a4: 1, a6: 1, ra: 1}
  - name: lower bits overruled by bit 1 to 10
    given: {sp: 0x5555555555555556, a0: 0x5555555555555555, a2: 0x5555555555555553, a4: 0x5555555555555558, a6: 0x555555555555554f, ra: 0x5555555555555560, s1: 0x555555555555553f, s3: 0x5555555555555580, s5: 0x55555555555554ff, s7: 0x5555555555555600, x0: 0x55555555555553ff}
    run: &run1 |
      cmp.ltu sp, a0, ->a1
      cmp.ltu a2, a0, ->a3
      cmp.ltu a4, a0, ->a5
      cmp.ltu a6, a0, ->a7
      cmp.ltu ra, a0, ->s0
      cmp.ltu s1, a0, ->s2
      cmp.ltu s3, a0, ->s4
      cmp.ltu s5, a0, ->s6
      cmp.ltu s7, a0, ->s8
      cmp.ltu x0, a0, ->x1
    expect: {a3: 1, a7: 1, s2: 1, s6: 1, x1: 1}
  - name: lower bits overruled by bit 11 to 20
    given: {sp: 0x5555555555555800, a0: 0x5555555555555555, a2: 0x5555555555554fff, a4: 0x5555555555556000, a6: 0x5555555555553fff, ra: 0x5555555555558000, s1: 0x555555555554ffff, s3: 0x5555555555560000, s5: 0x555555555553ffff, s7: 0x5555555555580000, x0: 0x55555555554fffff}
    run: *run1
    expect: {a3: 1, a7: 1, s2: 1, s6: 1, x1: 1}
  - name: lower bits overruled by bit 21 to 30
    given: {sp: 0x5555555555600000, a0: 0x5555555555555555, a2: 0x55555555553fffff, a4: 0x5555555555800000, a6: 0x5555555554ffffff, ra: 0x5555555556000000, s1: 0x5555555553ffffff, s3: 0x5555555558000000, s5: 0x555555554fffffff, s7: 0x5555555560000000, x0: 0x555555553fffffff}
    run: *run1
    expect: {a3: 1, a7: 1, s2: 1, s6: 1, x1: 1}
  - name: lower bits overruled by bit 31 to 40
    given: {sp: 0x5555555580000000, a0: 0x5555555555555555, a2: 0x55555554ffffffff, a4: 0x5555555600000000, a6: 0x55555553ffffffff, ra: 0x5555555800000000, s1: 0x5555554fffffffff, s3: 0x5555556000000000, s5: 0x5555553fffffffff, s7: 0x5555558000000000, x0: 0x555554ffffffffff}
    run: *run1
    expect: {a3: 1, a7: 1, s2: 1, s6: 1, x1: 1}
  - name: lower bits overruled by bit 41 to 50
    given: {sp: 0x5555560000000000, a0: 0x5555555555555555, a2: 0x555553ffffffffff, a4: 0x5555580000000000, a6: 0x55554fffffffffff, ra: 0x5555600000000000, s1: 0x55553fffffffffff, s3: 0x5555800000000000, s5: 0x5554ffffffffffff, s7: 0x5556000000000000, x0: 0x5553ffffffffffff}
    run: *run1
    expect: {a3: 1, a7: 1, s2: 1, s6: 1, x1: 1}
  - name: lower bits overruled by bit 51 to 60
    given: {sp: 0x5558000000000000, a0: 0x5555555555555555, a2: 0x554fffffffffffff, a4: 0x5560000000000000, a6: 0x553fffffffffffff, ra: 0x5580000000000000, s1: 0x54ffffffffffffff, s3: 0x5600000000000000, s5: 0x53ffffffffffffff, s7: 0x5800000000000000, x0: 0x4fffffffffffffff}
    run: *run1
    expect: {a3: 1, a7: 1, s2: 1, s6: 1, x1: 1}
  - name: lower bits overruled by bit 61 to 63
    given: {sp: 0x6000000000000000, a0: 0x5555555555555555, a2: 0x3fffffffffffffff, a4: 0x8000000000000000}
    run: cmp.ltu sp, a0, ->a1; cmp.ltu a2, a0, ->a3; cmp.ltu a4, a0, ->a5
    expect: {a3: 1}
  - name: equal operands, one value to its complement
    given: {sp: 0x5555555555555555, a1: 0xaaaaaaaaaaaaaaaa}
    run: cmp.ltu sp, sp, ->a0; cmp.ltu a1, a1, ->a2
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x1715d66a, a0: 0xf9573b88d1c5fa65, a1: 0x84ee12cce7f34291, a2: 0xffffffffb00c5bc9, a3: 0xfc64f1fa, a4: 0x5ea2cde7ce912a23, a5: 0x608cf67151ed4f63, a7: 0x6c28143f1715d66b, ra: 0xf9573b88d1c5fa66, s0: 0x84ee12cce7f34292, s1: 0x6d6f7d22b00c5bca, s2: 0xd9d65788fc64f1fb, s3: 0x5ea2cde7ce912a24, s4: 0x608cf67151ed4f63}
    run: |
      cmp.ltu sp, a7.uw, ->s6
      cmp.ltu a0, ra.alias3, ->s7
      cmp.ltu a1, s0, ->s8
      cmp.ltu a2, s1.sw, ->x0
      cmp.ltu a3, s2.uw, ->x1
      cmp.ltu a4, s3.alias3, ->x2
      cmp.ltu a5, s4, ->x3
    expect: {s6: 1, s7: 1, s8: 1, x0: 1, x1: 1, x2: 1}
  - name: turns 7 to 13
    given: {a6: 0x4bee724f, a7: 0xf7686e1a, ra: 0x29a128e752abf3ab, s0: 0xc5d0eaddfa0f1c6d, s1: 0x1729725e, s2: 0x7e57152e, s3: 0xc349cfe3345df280, s5: 0xe8f048204bee7250, s6: 0x5bfd09c7f7686e1b, s7: 0x29a128e752abf3ac, s8: 0xc5d0eaddfa0f1c6e, x0: 0x53f4ca5c1729725f, x1: 0xb55b30b7e57152f, x2: 0xc349cfe3345df281}
    run: |
      cmp.ltu a6, s5.sw, ->sp
      cmp.ltu a7, s6.uw, ->a0
      cmp.ltu ra, s7.alias3, ->a1
      cmp.ltu s0, s8, ->a2
      cmp.ltu s1, x0.sw, ->a3
      cmp.ltu s2, x1.uw, ->a4
      cmp.ltu s3, x2.alias3, ->a5
    expect: {sp: 1, a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1}
  - name: turns 14 to 20
    given: {sp: 0xd1915cc6129f9b1e, a0: 0x199b0a6d3081303b, a1: 0x87a9758ef2d4f673, a2: 0x335342862d06e349, a3: 0x643299b48ddee629, a4: 0x48d850994574f6e3, s4: 0x42b2290fd5ef1964, s5: 0x129f9b1e, s6: 0x3081303a, s7: 0x87a9758ef2d4f672, s8: 0x335342862d06e348, x0: 0xffffffff8ddee628, x1: 0x4574f6e2, x3: 0x42b2290fd5ef1965}
    run: |
      cmp.ltu s4, x3, ->a6
      cmp.ltu s5, sp.sw, ->a7
      cmp.ltu s6, a0.uw, ->ra
      cmp.ltu s7, a1.alias3, ->s0
      cmp.ltu s8, a2, ->s1
      cmp.ltu x0, a3.sw, ->s2
      cmp.ltu x1, a4.uw, ->s3
    expect: {a6: 1, ra: 1, s0: 1, s1: 1, s2: 1, s3: 1}
  - name: turns 21 to 24
    given: {sp: 0xffffffffdae8ce98, a5: 0xd5e3d0c38cfc89da, a6: 0xc4a9ce1ea8129aa8, a7: 0xfb871ca8dae8ce99, x2: 0xd5e3d0c38cfc89d9, x3: 0xc4a9ce1ea8129aa7, t: [0xbba5baca, 0xf7fbed20bba5bacb]}
    run: cmp.ltu x2, a5.alias3, ->s4; cmp.ltu x3, a6, ->s5; cmp.ltu sp, a7.sw, ->s6; cmp.ltu t#1, t#2.uw, ->s7
    expect: {s4: 1, s5: 1, s6: 1, s7: 1}
  - name: turns 25
    given: {t: [24, 0x4330eedeb48283d0, 0x4330eedeb48283d1]}
    run: cmp.ltu t#2, t#3.alias3, ->s8
    expect: {s8: 1}
  - name: turns 26
    given: {t: [24, 25, 0x6a0d619e6201c860, 0x6a0d619e6201c861]}
    run: cmp.ltu t#3, t#4, ->x0
    expect: {x0: 1}
  - name: turns 27
    given: {t: [24, 25, 26, 0x2d37b5c3], u: [0xe2e3354f2d37b5c4]}
    run: cmp.ltu t#4, u#1.sw, ->x1
    expect: {x1: 1}
  - name: turns 28
    given: {u: [0x3a98b026, 0x6d7d51f3a98b027]}
    run: cmp.ltu u#1, u#2.uw, ->x2
    expect: {x2: 1}
  - name: turns 29
    given: {u: [28, 0xa5bd8190fa73347c, 0xa5bd8190fa73347d]}
    run: cmp.ltu u#2, u#3.alias3, ->x3
    expect: {x3: 1}
  - name: turns 30
    given: {u: [28, 29, 0x99fac982871cd54a, 0x99fac982871cd54b]}
    run: cmp.ltu u#3, u#4, ->sp
    expect: {sp: 1}
  - name: turns 31
    given: {t: [0xc4c6d30a4e0aa73a], u: [28, 29, 30, 0x4e0aa739]}
    run: cmp.ltu u#4, t#1.sw, ->a0
    expect: {a0: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x8a0b74b3ca9116e2, a1: 0x8a0b74b3ca9116e2, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: cmp.ltu t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: cmp.ltu t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: cmp.ltu t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: cmp.ltu t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: cmp.ltu u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: cmp.ltu u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: cmp.ltu u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: cmp.ltu u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0xb7126f407b0934e8, a1: 0xb7126f407b0934e8, u: [28, 29, 30, 31]}
    run: cmp.ltu u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0xb7126f407b0934e8, a1: 0xb7126f407b0934e8, t: [24]}
    run: cmp.ltu a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0xb7126f407b0934e8, a1: 0xb7126f407b0934e8, t: [24, 25]}
    run: cmp.ltu a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0xb7126f407b0934e8, a1: 0xb7126f407b0934e8, t: [24, 25, 26]}
    run: cmp.ltu a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0xb7126f407b0934e8, a1: 0xb7126f407b0934e8, t: [24, 25, 26, 27]}
    run: cmp.ltu t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0xb7126f407b0934e8, a1: 0xb7126f407b0934e8, u: [28]}
    run: cmp.ltu a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0xb7126f407b0934e8, a1: 0xb7126f407b0934e8, u: [28, 29]}
    run: cmp.ltu a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0xb7126f407b0934e8, a1: 0xb7126f407b0934e8, u: [28, 29, 30]}
    run: cmp.ltu a0, u#4, ->a2
