id: PTO-AVS-SCALAR-HL-DIVU-PAIR-001
summary: "HL.DIVU: quotients, totality, own queue"
instruction: HL.DIVU
origin: avs fill, with the model's results
run: hl.divu a0, a1, ->a2, a3
expect: {a2: 0, a3: 7}
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  run: hl.divu sp, a0, ->a1, a2; hl.divu a3, a4, ->a5, a6; hl.divu a7, ra, ->s0, s1; hl.divu s2, s3, ->s4, s5; hl.divu s6, s7, ->s8, x0
  cases:
  - name: positive by positive
    given: {a0: 0x4efd8ef116c67c3b, a1: 0xa80c5, a2: -91, a3: -91}
    run: hl.divu a0, a1, ->a2, a3
    expect: {a2: 0x7854fbf7f47, a3: 0xa98}
  - name: positive by negative
    given: {a0: 0x4a0c9eb0fe751aa9, a1: 0xfffffffffff15ca0, a2: -91, a3: -91}
    run: hl.divu a0, a1, ->a2, a3
    expect: {a2: 0, a3: 0x4a0c9eb0fe751aa9}
  - name: negative by positive
    given: {a0: 0xbccba686fc9bbb9a, a1: 0xb45a7, a2: -91, a3: -91}
    run: hl.divu a0, a1, ->a2, a3
    expect: {a2: 0x10bfbb45493e, a3: 0x13e28}
  - name: negative by negative
    given: {a0: 0x99a2a4275d96dee8, a1: 0xfffffffffff362f5, a2: -91, a3: -91}
    run: hl.divu a0, a1, ->a2, a3
    expect: {a2: 0, a3: 0x99a2a4275d96dee8}
  - name: "-7 by 2"
    given: {a0: -7, a1: 2, a2: -91, a3: -91}
    run: hl.divu a0, a1, ->a2, a3
    expect: {a2: 0x7ffffffffffffffc, a3: 1}
  - name: 7 by -2
    given: {a0: 7, a1: -2, a2: -91, a3: -91}
    run: hl.divu a0, a1, ->a2, a3
  - name: "-3 by 7"
    given: {a0: -3, a1: 7, a2: -91, a3: -91}
    run: hl.divu a0, a1, ->a2, a3
    expect: {a2: 0x2492492492492491, a3: 6}
  - name: "-1 by -1"
    given: {a0: -1, a1: -1, a2: -91, a3: -91}
    run: hl.divu a0, a1, ->a2, a3
    expect: {a2: 1, a3: 0}
  - name: special quotients, an exact quotient to a quotient of ones
    given: {sp: 0xffffffffffff8533, a0: 0x1f3, a3: 0x7acd, a6: -2, a7: -1, s1: 0x7fffffffffffffff, s2: 2, s5: 0x8000000000000000, s6: 3, x0: 0x1f2fffffe12}
    run: hl.divu sp, a0, ->a1, a2; hl.divu a3, a0, ->a4, a5; hl.divu a6, a7, ->ra, s0; hl.divu s1, s2, ->s3, s4; hl.divu s5, s6, ->s7, s8; hl.divu x0, a0, ->x1, x2
    expect: {a1: 0x8355ace3c8979c, a2: 31, a4: 63, s0: -2, s3: 0x3fffffffffffffff, s4: 1, s7: 0x2aaaaaaaaaaaaaaa, s8: 2, x1: 0xffffffff, x2: 5}
  - name: special quotients, a wide divisor to one less than the divisor
    given: {sp: 0x79c3d6d69ad225af, a0: 0x479bf2c880ec, a3: 0x479bf2c880eb}
    run: &run1 hl.divu sp, a0, ->a1, a2; hl.divu a3, a0, ->a4, a5
    expect: {a1: 0x1b34e, a2: 0x7c7eea9d9c7, a5: 0x479bf2c880eb}
  - name: a quotient of length 1 to 6
    given: {sp: -1, a0: 0xb06dd2fb37884d47, a3: 0x71e61bc855acfa5f, a6: 0xd774a2addd01d24c, a7: 0x35dd28ab77407493, s1: 0xb06650ddd73c8d18, s2: 0x10094d2b70a869eb, s5: 0xd1ce80eb1f6d4f93, s6: 0x9d395e76fae9bef, x0: 0xea7876992a71f123, x1: 0x71aec523796d8c3}
    run: hl.divu sp, a0, ->a1, a2; hl.divu sp, a3, ->a4, a5; hl.divu a6, a7, ->ra, s0; hl.divu s1, s2, ->s3, s4; hl.divu s5, s6, ->s7, s8; hl.divu x0, x1, ->x2, x3
    expect: {a1: 1, a2: 0x4f922d04c877b2b8, a4: 2, a5: 0x1c33c86f54a60b41, ra: 4, s3: 10, s4: 0x10094d2b70a869ea, s7: 21, s8: 0x37334eef61a84f8, x2: 33}
  - name: a quotient of length 7 to 11
    given: {sp: 0x9edc5f7e53bb7f34, a0: 0x202ca1ec37d833b, a3: 0xf4ba3460612a9892, a4: 0x1e7f363737b14f7, a7: 0x9d1ef3c5bcea7748, ra: 0x8fa74547131f83, s2: 0xd9ffacc87440eeae, s3: 0x5f129c7890e6ad, s6: 0xd474161fc95a7a44, s7: 0x23141f1b6bf9bb}
    expect: {a1: 78, a2: 0x202ca1ec37d833a, a5: 0x80, a6: 0xc082a6a3a01d12, s0: 0x118, s4: 0x24a, s5: 0x5f129c7890e6ac, s8: 0x60e, x0: 0x1041c7c198700a}
  - name: a quotient of length 12 to 16
    given: {sp: 0xfaaa5bb503179ef6, a0: 0x1df54958ccfa75, a3: 0xff0695e2bd1f646f, a4: 0xd348900f8650b, a7: 0xda1ff465b7ef3673, ra: 0x49cc066297633, s2: 0xcd660ea1554ac88e, s3: 0x2ea421dd29a65, s6: 0xfb12934240784fe5, s7: 0x1f3fa7ca23cf5}
    expect: {a1: 0x85e, a5: 0x134f, a6: 0xd348900f8650a, s0: 0x2f4a, s1: 0x35206933faeb5, s4: 0x4676, s8: 0x808d, x0: 0x1f3fa7ca23cf4}
  - name: a quotient of length 17 to 21
    given: {sp: 0xdde573a6f37f07dd, a0: 0xc01047f231e3, a3: 0xfaf6e98fe5e2ab95, a4: 0x4fda20e4f037, a7: 0xf2572f6df1a76e1f, ra: 0x36a14730d205, s2: 0xe42bc48dd4878427, s3: 0x15e375288947, s6: 0xe0ac63048cf24bad, s7: 0x92000860ce5}
    expect: {a1: 0x127c3, a2: 0x64580e8672f4, a5: 0x32493, s0: 0x46f9f, s1: 0x36a14730d204, s4: 0xa6c9a, s5: 0x10b6e374fb71, s8: 0x189f29}
  - name: a quotient of length 22 to 26
    given: {sp: 0xbf18d304c866f1ab, a0: 0x5dd7ddf3c6d, a3: 0xef730b4a93ec07ae, a4: 0x39803b36a59, a7: 0xf934b9b5772ed1b9, ra: 0x1b019844f87, s2: 0xe3b66e2015e7231f, s3: 0xdcc41ed729, s6: 0xe20f9cdd60cae5e8, s7: 0x5474a4d635}
    expect: {a1: 0x2094db, a2: 0x5dd7ddf3c6c, a5: 0x42a0db, a6: 0x1addc066d8b, s0: 0x93a4bf, s4: 0x1080e1f, s5: 0xdcc41ed728, s8: 0x2ad3b1b, x0: 0x1ea391751}
  - name: a quotient of length 27 to 31
    given: {sp: 0xd75c7ce97cf95c35, a0: 0x225c11b32d, a3: 0xfd4df2cd69a42065, a4: 0x1a23176fa1, a7: 0xfd3e729a49ef695a, ra: 0xf4daa1233, s2: 0xe6db9ec95d92e6d3, s3: 0x571a873fd, s6: 0xc41fb2d35f42e7cb, s7: 0x2da02c87f}
    expect: {a1: 0x6449229, a5: 0x9b0fea5, a6: 0x1a23176fa0, s0: 0x108c596c, s1: 0x41f800d6, s4: 0x2a67f70f, s8: 0x44c6d233, x0: 0x2da02c87e}
  - name: a quotient of length 32 to 36
    given: {sp: 0xe2c200e271164fc7, a0: 0x1bab9d793, a3: 0xf2fb629abbeadb7f, a4: 0xf2b45c8f, a7: 0xf511dbbe5653a843, ra: 0x517f861f, s2: 0xf51b0ec6a636a01d, s3: 0x2225502b, s6: 0xc62333f56f297b65, s7: 0x1360ce1d}
    expect: {a1: 0x831e9760, a2: 0x15103c3a7, a5: 0x1004aea11, s0: 0x301cea73b, s1: 0x517f861e, s4: 0x72d9fbdee, s5: 0x1a15923, s8: 0xa398bffe9}
  - name: a quotient of length 37 to 41
    given: {sp: 0xf82fee908bc5b6a9, a0: 0xf8299e3, a3: 0xc5f3c7ddb582ef9b, a4: 0x426d03b, a7: 0xfd807d50fdf34a29, ra: 0x3d7c0bd, s2: 0xd1738420d3f452b7, s3: 0x153adc7, s6: 0xfd3a2bae64207f63, s7: 0xfcb4fd}
    expect: {a1: 0x10006836cd, a2: 0xf8299e2, a5: 0x2fae482424, a6: 0x2d5b4f, s0: 0x41f7e173dd, s4: 0x9dda83f787, s5: 0x153adc6, s8: 0x10086eaf7b6, x0: 0x95b885}
  - name: a quotient of length 42 to 46
    given: {sp: 0xf27d014c3f213309, a0: 0x500b3b, a3: 0xff5011ccb6d59110, a4: 0x3f5513, a7: 0xf357640f3a3ee179, ra: 0x1d38bd, s2: 0xf984aedfa8d885eb, s3: 0xf1611, s6: 0xfd9d90563abaefd9, s7: 0x76487}
    expect: {a1: 0x307898bae8b, a5: 0x4080480d9ca, a6: 0x3f5512, s0: 0x853d308e9b5, s1: 0x9bed8, s4: 0x108a1d47703b, s8: 0x224e680ca1d5, x0: 0x76486}
  - name: a quotient of length 47 to 51
    given: {sp: 0xfabf203f33737c10, a0: 0x3cd7f, a3: 0xe1f6845556fdd548, a4: 0x19a99, a7: 0xe3519871a17df258, ra: 0x9e3f, s2: 0xe6450f7af2965992, s3: 0x5e1b, s6: 0xf6247b25fb76dae2, s7: 0x2149}
    expect: {a1: 0x41f0529ef886, a2: 0xe396, a5: 0x8ce23a25d488, s0: 0x16fbdb9edf966, s1: 0x9e3e, s4: 0x2726a31c8b4e2, s5: 0x49bc, s8: 0x7651c4e2c25d2}
  - name: a quotient of length 52 to 56
    given: {sp: 0xba0e4a31a121da29, a0: 0x12d5, a3: 0xfb8eaa47cb5947ae, a4: 0x953, a7: 0xfe5ff89718ef4897, ra: 0x7ed, s2: 0xeeb80ed5ba1188e7, s3: 0x2e9, s6: 0xfefca522ecd21e86, s7: 0x1c9}
    expect: {a1: 0x9e13780382281, a2: 0x12d4, a5: 0x1afa9a09a15678, a6: 0x6c6, s0: 0x201838994f3a13, s4: 0x520794638ea0a7, s5: 0x2e8, s8: 0x8ed65924edf958, x0: 110}
  - name: a quotient of length 57 to 61
    given: {sp: 0xde638b6e690d8723, a0: 0xd3, a3: 0xe763b362d859ee64, a4: 111, a7: 0xbd3d088d787d56ec, ra: 41, s2: 0xca1f08b31896fb0d, s3: 21, s6: 0xde12231252e673e1, s7: 13}
    expect: {a1: 0x10dd157e0f3ee71, a5: 0x215a7ab8ea2406a, a6: 110, s0: 0x49d960ff035021e, s1: 30, s4: 0x99ff4394a505519, s8: 0x11151663defe08e9, x0: 12}
  - name: a quotient of length 62 to 63
    given: {sp: 0xa31df90d55537f77, a0: 5, a3: 0xd3c557d50c18fd71, a4: 3}
    run: hl.divu sp, a0, ->a1, a2; hl.divu a3, a4, ->a5, a6
    expect: {a1: 0x209f9835dddd7fe4, a2: 3, a5: 0x46971d470408547b}
  - name: the limits, 0 and 0 to 1 and -1
    given: {a2: 1, a5: -1, ra: 0x7fffffffffffffff, s2: 0x8000000000000000}
    run: |
      hl.divu sp, sp, ->a0, a1
      hl.divu sp, a2, ->a3, a4
      hl.divu sp, a5, ->a6, a7
      hl.divu sp, ra, ->s0, s1
      hl.divu sp, s2, ->s3, s4
      hl.divu a2, sp, ->s5, s6
      hl.divu a2, a2, ->s7, s8
      hl.divu a2, a5, ->x0, x1
    expect: {s6: 1, s7: 1, x1: 1}
  - name: the limits, 1 and the largest to the largest and 0
    given: {sp: 1, a0: 0x7fffffffffffffff, a3: 0x8000000000000000, a6: -1}
    run: |
      hl.divu sp, a0, ->a1, a2
      hl.divu sp, a3, ->a4, a5
      hl.divu a6, a7, ->ra, s0
      hl.divu a6, sp, ->s1, s2
      hl.divu a6, a6, ->s3, s4
      hl.divu a6, a0, ->s5, s6
      hl.divu a6, a3, ->s7, s8
      hl.divu a0, a7, ->x0, x1
    expect: {a2: 1, a5: 1, s0: -1, s1: -1, s3: 1, s5: 2, s6: 1, s7: 1, s8: 0x7fffffffffffffff, x1: 0x7fffffffffffffff}
  - name: the limits, the largest and 1 to the smallest and the largest
    given: {sp: 0x7fffffffffffffff, a0: 1, a3: -1, ra: 0x8000000000000000}
    run: |
      hl.divu sp, a0, ->a1, a2
      hl.divu sp, a3, ->a4, a5
      hl.divu sp, sp, ->a6, a7
      hl.divu sp, ra, ->s0, s1
      hl.divu ra, s2, ->s3, s4
      hl.divu ra, a0, ->s5, s6
      hl.divu ra, a3, ->s7, s8
      hl.divu ra, sp, ->x0, x1
    expect: {a1: 0x7fffffffffffffff, a5: 0x7fffffffffffffff, a6: 1, s1: 0x7fffffffffffffff, s4: 0x8000000000000000, s5: 0x8000000000000000, s8: 0x8000000000000000, x0: 1, x1: 1}
  - name: the limits, the smallest and the smallest
    given: {sp: 0x8000000000000000}
    run: hl.divu sp, sp, ->a0, a1
    expect: {a0: 1}
  - name: where the halves meet, a carry into bit 31 to the smallest doubleword twice
    given: {sp: 0x7fffffff, a0: 1, a3: 0xffffffff, a6: 0x80000000, s0: 0xffffffff80000000, s1: -1, s4: 0x100000000, x0: 0x8000000000000000}
    run: |
      hl.divu sp, a0, ->a1, a2
      hl.divu a3, a0, ->a4, a5
      hl.divu a6, a6, ->a7, ra
      hl.divu s0, s1, ->s2, s3
      hl.divu s4, a0, ->s5, s6
      hl.divu a0, s4, ->s7, s8
      hl.divu x0, x0, ->x1, x2
    expect: {a1: 0x7fffffff, a4: 0xffffffff, a7: 1, s3: 0xffffffff80000000, s5: 0x100000000, s8: 1, x1: 1}
  - name: where the halves meet, 0 and the smallest doubleword
    given: {a0: 0x8000000000000000}
    run: hl.divu sp, a0, ->a1, a2
    expect: {}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x44cd203265ff303a, a0: 0x46ee99d3c22dcbfe, a3: 0xb911662c3dd23401, a6: 0xbb32dfcd9a00cfc5}
    run: hl.divu sp, a0, ->a1, a2; hl.divu sp, a3, ->a4, a5; hl.divu a6, a0, ->a7, ra; hl.divu a6, a3, ->s0, s1
    expect: {a2: 0x44cd203265ff303a, a5: 0x44cd203265ff303a, a7: 2, ra: 0x2d55ac2615a537c9, s0: 1, s1: 0x22179a15c2e9bc4}
  - name: a power of two just above the one lost bit 0 to 20
    given: {sp: 0x8000000000000001, a0: 2, a3: 0x8000000000000020, a4: 64, a7: 0x8000000000000400, ra: 0x800, s2: 0x8000000000008000, s3: 0x10000, s6: 0x8000000000100000, s7: 0x200000}
    expect: {a1: 0x4000000000000000, a2: 1, a5: 0x200000000000000, a6: 32, s0: 0x10000000000000, s1: 0x400, s4: 0x800000000000, s5: 0x8000, s8: 0x40000000000, x0: 0x100000}
  - name: a power of two just above the one lost bit 25 to 45
    given: {sp: 0x8000000002000000, a0: 0x4000000, a3: 0x8000000040000000, a4: 0x80000000, a7: 0x8000000800000000, ra: 0x1000000000, s2: 0x8000010000000000, s3: 0x20000000000, s6: 0x8000200000000000, s7: 0x400000000000}
    expect: {a1: 0x2000000000, a2: 0x2000000, a5: 0x100000000, a6: 0x40000000, s0: 0x8000000, s1: 0x800000000, s4: 0x400000, s5: 0x10000000000, s8: 0x20000, x0: 0x200000000000}
  - name: a power of two just above the one lost bit 50 to 60
    given: {sp: 0x8004000000000000, a0: 0x8000000000000, a3: 0x8080000000000000, a4: 0x100000000000000, a7: 0x9000000000000000, ra: 0x2000000000000000}
    run: hl.divu sp, a0, ->a1, a2; hl.divu a3, a4, ->a5, a6; hl.divu a7, ra, ->s0, s1
    expect: {a1: 0x1000, a2: 0x4000000000000, a5: 0x80, a6: 0x80000000000000, s0: 4, s1: 0x1000000000000000}
  - name: a large power of two that loses only bit 0 to 35
    given: {sp: 0x8000000000000001, a0: 0x4000000000000000, a3: 0x8000000800000000}
    run: *run1
    expect: {a1: 2, a2: 1, a4: 2, a5: 0x800000000}
  - name: a power of two that loses nothing, of bit 0
    given: {sp: 0x8000000000000001, a0: 1}
    run: hl.divu sp, a0, ->a1, a2
    expect: {a1: 0x8000000000000001}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91, a3: -91}
  cases:
  - name: 0 by 0
    expect: {a2: 0, a3: 0}
  - name: 7 by 0
    given: {a0: 7}
  - name: "-1 by 0"
    given: {a0: -1}
    expect: {a2: 0, a3: -1}
  - name: the largest by 0
    given: {a0: 0x7fffffffffffffff}
    expect: {a2: 0, a3: 0x7fffffffffffffff}
  - name: the smallest by 0
    given: {a0: 0x8000000000000000}
    expect: {a2: 0, a3: 0x8000000000000000}
  - name: the smallest by -1
    given: {a0: 0x8000000000000000, a1: -1}
    expect: {a2: 0, a3: 0x8000000000000000}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xc4f3e41b29486d3c]}
    run: "(hl.divu t#1, t#1, ->t, t)*2"
    expect: {t: [0, 0, 0, 1]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xa1134f83614532a7]}
    run: hl.divu t#4, t#4, ->t, t
    expect: {t: [0, 1, 24, 25]}
  - name: all from u#1
    given: {u: [0x3ca4398780abbe5e]}
    run: "(hl.divu u#1, u#1, ->u, u)*2"
    expect: {u: [0, 0, 0, 1]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x674285d15fa54801]}
    run: hl.divu u#4, u#4, ->u, u
    expect: {u: [0, 1, 28, 29]}
