id: PTO-AVS-SCALAR-MULW-PRODUCT-001
summary: "MULW: products, limits"
instruction: MULW
origin: avs fill, with the model's results
cases:
- rule: Every partial product counts, with its sign; a long form gives the low half first
  given: {a0: 0x2972a91a5667b85}
  cases:
  - name: "-1 and 2"
    given: {a0: -1, a1: 2, a2: -91}
    run: mulw a0, a1, ->a2
    expect: {a2: -2}
  - name: left repeats the digit 0 to 9
    given: {sp: 0xf45481e700000000, a2: 0xdd74268511111111, a4: 0x8839e11122222222, a6: 0x9ffb7b6933333333, ra: 0x9af71ba144444444, s1: 0xcb519de755555555, s3: 0xf74e336166666666, s5: 0xc77a710577777777, s7: 0x4d7df5e388888888, x0: 0x644bf95399999999}
    run: |
      mulw sp, a0, ->a1
      mulw a2, a0, ->a3
      mulw a4, a0, ->a5
      mulw a6, a0, ->a7
      mulw ra, a0, ->s0
      mulw s1, a0, ->s2
      mulw s3, a0, ->s4
      mulw s5, a0, ->s6
      mulw s7, a0, ->s8
      mulw x0, a0, ->x1
    expect: {a3: 0xffffffffd2d708d5, a5: 0xffffffffa5ae11aa, a7: 0x78851a7f, s0: 0x4b5c2354, s2: 0x1e332c29, s4: 0xfffffffff10a34fe, s6: 0xffffffffc3e13dd3, s8: 0xffffffff96b846a8, x1: 0x698f4f7d}
  - name: left repeats the digit 10 to 15
    given: {sp: 0x5cbe0903aaaaaaaa, a2: 0x438c9c63bbbbbbbb, a4: 0x3dbc4b83cccccccc, a6: 0x3ad3cb39dddddddd, ra: 0x53702f2deeeeeeee, s1: 0x567c84bffffffff}
    run: mulw sp, a0, ->a1; mulw a2, a0, ->a3; mulw a4, a0, ->a5; mulw a6, a0, ->a7; mulw ra, a0, ->s0; mulw s1, a0, ->s2
    expect: {a1: 0x3c665852, a3: 0xf3d6127, a5: 0xffffffffe21469fc, a7: 0xffffffffb4eb72d1, s0: 0xffffffff87c27ba6, s2: 0x5a99847b}
  - name: right repeats the digit 0 to 9
    given: {sp: 0xb11b471b5a99847b, a0: 0xf45481e700000000, a2: 0xdd74268511111111, a4: 0x8839e11122222222, a6: 0x9ffb7b6933333333, ra: 0x9af71ba144444444, s1: 0xcb519de755555555, s3: 0xf74e336166666666, s5: 0xc77a710577777777, s7: 0x4d7df5e388888888, x0: 0x644bf95399999999}
    run: |
      mulw sp, a0, ->a1
      mulw sp, a2, ->a3
      mulw sp, a4, ->a5
      mulw sp, a6, ->a7
      mulw sp, ra, ->s0
      mulw sp, s1, ->s2
      mulw sp, s3, ->s4
      mulw sp, s5, ->s6
      mulw sp, s7, ->s8
      mulw sp, x0, ->x1
    expect: {a3: 0x2d28f72b, a5: 0x5a51ee56, a7: 0xffffffff877ae581, s0: 0xffffffffb4a3dcac, s2: 0xffffffffe1ccd3d7, s4: 0xef5cb02, s6: 0x3c1ec22d, s8: 0x6947b958, x1: 0xffffffff9670b083}
  - name: right repeats the digit 10 to 15
    given: {sp: 0xb11b471b5a99847b, a0: 0x5cbe0903aaaaaaaa, a2: 0x438c9c63bbbbbbbb, a4: 0x3dbc4b83cccccccc, a6: 0x3ad3cb39dddddddd, ra: 0x53702f2deeeeeeee, s1: 0x567c84bffffffff}
    run: mulw sp, a0, ->a1; mulw sp, a2, ->a3; mulw sp, a4, ->a5; mulw sp, a6, ->a7; mulw sp, ra, ->s0; mulw sp, s1, ->s2
    expect: {a1: 0xffffffffc399a7ae, a3: 0xfffffffff0c29ed9, a5: 0x1deb9604, a7: 0x4b148d2f, s0: 0x783d845a, s2: 0xffffffffa5667b85}
  - name: factors of the lengths, 8 and 8 to 16 and 32
    given: {sp: 0x91f4aa4b000000f6, a0: 0xc09741cd000000f8, a2: 0xcea91445000000f7, a3: 0xd7ed52750000de4f, a5: 0x88a9a74500daa467, a7: 0xc6f525c5000000b8, ra: 0x75039cc7b2038163, s1: 0xbb9045350000cfb4, s2: 0xb02d826d000000d8, s4: 0xe5d8d2cb0000e725, s5: 0xa7e4ce350000897d, s7: 0xe2e316e10000fcb8, s8: 0xcfee67d700a345e5, x1: 0x98d15bc90000a485, x2: 0x427ea94fd974e1a4}
    run: mulw sp, a0, ->a1; mulw a2, a3, ->a4; mulw a2, a5, ->a6; mulw a7, ra, ->s0; mulw s1, s2, ->s3; mulw s4, s5, ->s6; mulw s7, s8, ->x0; mulw x1, x2, ->x3
    expect: {a1: 0xee50, a4: 0xd67e39, a6: 0xffffffffd2f49f61, s0: 0xfffffffff284ff28, s3: 0xaf3fe0, s6: 0x7c23aa11, x0: 0x2e27a898, x3: 0xffffffffda464a34}
  - name: factors of the lengths, 24 and 8 to 32 and 24
    given: {sp: 0xe0b0614d00a59c9e, a0: 0xf165fb1100000095, a2: 0xb325843d00a00488, a3: 0x881628990000b6e3, a5: 0x8140676b00b05d9e, a6: 0xb81adea70092c7df, ra: 0xf0547635008bcd91, s0: 0x5d482197b9d5af7c, s2: 0x7a678a51dbfc11de, s3: 0xdcafec83000000ba, s5: 0x6c9702219a511208, s6: 0xc9f332f50000af61, s8: 0x7710c349d9cfee14, x0: 0x8c2a486900c1e618}
    run: mulw sp, a0, ->a1; mulw a2, a3, ->a4; mulw a5, a6, ->a7; mulw ra, s0, ->s1; mulw s2, s3, ->s4; mulw s5, s6, ->s7; mulw s8, x0, ->x1
    expect: {a1: 0x606427f6, a4: 0x511cb498, a7: 0x16835ea2, s1: 0xffffffffa7e2b13c, s4: 0xffffffffd524fb4c, s7: 0xffffffffe40b4d08, x1: 0xffffffffb87849e0}
  - name: factors of the lengths, 32 and 32
    given: {sp: 0x2cb0820fa92baefa, a0: 0x586a98598e9da714}
    run: mulw sp, a0, ->a1
    expect: {a1: 0xffffffffb1e0c188}
  - name: a low half, of zeros to of ones
    given: {sp: 0xa3820cd57b850000, a0: 0x355eb419847b0000, a2: 0x2972a91a5667b85, a3: 0x55e15c33b205bab3}
    run: mulw sp, a0, ->a1; mulw a2, a3, ->a4
    expect: {a4: -1}
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to the largest and 0
    given: {sp: 0x85da280f00000000, a1: 0xfa31047700000001, a3: 0x6128490dffffffff, a5: 0xb5ceaa0d7fffffff, a7: 0x492c4b6980000000}
    run: |
      mulw sp, sp, ->a0
      mulw sp, a1, ->a2
      mulw sp, a3, ->a4
      mulw sp, a5, ->a6
      mulw sp, a7, ->ra
      mulw a1, sp, ->s0
      mulw a1, a1, ->s1
      mulw a1, a3, ->s2
      mulw a1, a5, ->s3
      mulw a1, a7, ->s4
      mulw a3, sp, ->s5
      mulw a3, a1, ->s6
      mulw a3, a3, ->s7
      mulw a3, a5, ->s8
      mulw a3, a7, ->x0
      mulw a5, sp, ->x1
    expect: {s1: 1, s2: -1, s3: 0x7fffffff, s4: 0xffffffff80000000, s6: -1, s7: 1, s8: 0xffffffff80000001, x0: 0xffffffff80000000}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0xb5ceaa0d7fffffff, a0: 0xfa31047700000001, a2: 0x6128490dffffffff, a5: 0x492c4b6980000000, a7: 0x85da280f00000000}
    run: |
      mulw sp, a0, ->a1
      mulw sp, a2, ->a3
      mulw sp, sp, ->a4
      mulw sp, a5, ->a6
      mulw a5, a7, ->ra
      mulw a5, a0, ->s0
      mulw a5, a2, ->s1
      mulw a5, sp, ->s2
      mulw a5, a5, ->s3
    expect: {a1: 0x7fffffff, a3: 0xffffffff80000001, a4: 1, a6: 0xffffffff80000000, s0: 0xffffffff80000000, s1: 0xffffffff80000000, s2: 0xffffffff80000000}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0xe1feb6b17a983756, a0: 0xc1d9144562daf9e6, a2: 0x2d563e279d250619, a4: 0x9023c558567c8a9}
    run: mulw sp, a0, ->a1; mulw sp, a2, ->a3; mulw a4, a0, ->a5; mulw a4, a2, ->a6
    expect: {a1: 0x3dd05d44, a3: 0x47976b66, a5: 0x5f54a8d6, a6: 0x1b438e81}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: mulw sp, a0, ->a1; mulw a2, a0, ->a3; mulw a4, a4, ->a5; mulw a6, a7, ->ra; mulw s0, a0, ->s1; mulw a0, s0, ->s2; mulw s3, s3, ->s4; mulw s5, s3, ->s6
    expect: {a1: 0x7fffffff, a3: -1, ra: 0xffffffff80000000}
