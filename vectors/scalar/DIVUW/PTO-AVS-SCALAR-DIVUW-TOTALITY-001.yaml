id: PTO-AVS-SCALAR-DIVUW-TOTALITY-001
summary: "DIVUW: quotients, totality"
instruction: DIVUW
origin: avs fill, with the model's results
run: divuw a0, a1, ->a2
expect: {a2: 0}
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  cases:
  - name: positive by positive
    given: {a0: 0xb5ce1697646b48cb, a1: 0xbeb87e9f000001a3, a2: -91}
    expect: {a2: 0x3d5a99}
  - name: positive by negative
    given: {a0: 0xa02040f96395d498, a1: 0x57ebcfaffffffecc, a2: -91}
  - name: negative by positive
    given: {a0: 0xb78152f9f15e039, a1: 0x866c4d4900000120, a2: -91}
    expect: {a2: 0x8d68c7}
  - name: negative by negative
    given: {a0: 0x7f35a4738b5f6914, a1: 0x4786876ffffffef0, a2: -91}
  - name: "-7 by 2"
    given: {a0: 0x5e7c1e99fffffff9, a1: 0xc9c0b29300000002, a2: -91}
    expect: {a2: 0x7ffffffc}
  - name: 7 by -2
    given: {a0: 0x840e10eb00000007, a1: 0x363b9253fffffffe, a2: -91}
  - name: "-3 by 7"
    given: {a0: 0x40f2c8a5fffffffd, a1: 0xac9b4d2300000007, a2: -91}
    expect: {a2: 0x24924924}
  - name: "-1 by -1"
    given: {a0: 0x585d9667ffffffff, a1: 0x555bfe75ffffffff, a2: -91}
    expect: {a2: 1}
  - name: special quotients, an exact quotient to one less than the divisor
    given: {sp: 0x5051479bffff8533, a0: 0xcf8aeced000001f3, a2: 0xbea57cd700007acd, a4: 0x12d5e709fffffffe, a5: 0x74f09f43ffffffff, a7: 0xd3c87a317fffffff, ra: 0xa9357dd300000002, s1: 0x1469689f80000000, s2: 0xc779c7f900000003, s4: 0xd32a90a101f2fe12, s6: 0xa8334b8779a3f3cf, s7: 0xe226965500738471, x0: 0xdf1aa42b00738470}
    run: divuw sp, a0, ->a1; divuw a2, a0, ->a3; divuw a4, a5, ->a6; divuw a7, ra, ->s0; divuw s1, s2, ->s3; divuw s4, a0, ->s5; divuw s6, s7, ->s8; divuw x0, s7, ->x1
    expect: {a1: 0x83556d, a3: 63, s0: 0x3fffffff, s3: 0x2aaaaaaa, s5: 0xffff, s8: 0x10d}
  - name: a quotient of length 1 to 8
    given: {sp: 0x4f1818a1ffffffff, a0: 0x45a41e31b96236bd, a2: 0xcb8715ed4e679f09, a4: 0x7122a539e04a997c, a5: 0xa240b8e73812a65f, a7: 0x5fae021fd964ab3e, ra: 0x8a9c28cd10b8f97b, s1: 0x70660adffff3bbd6, s2: 0xb1b31d190e77f8c7, s4: 0x4fc26cdbd71c7db1, s5: 0xc0c2b993053f2249, s7: 0x6326b23fb656fac2, s8: 0x9153a46d02b8b381, x1: 0x4c96599be129b68e, x2: 0xc58909b9019b5235}
    run: divuw sp, a0, ->a1; divuw sp, a2, ->a3; divuw a4, a5, ->a6; divuw a7, ra, ->s0; divuw s1, s2, ->s3; divuw s4, s5, ->s6; divuw s7, s8, ->x0; divuw x1, x2, ->x3
    expect: {a1: 1, a3: 3, a6: 4, s0: 12, s3: 17, s6: 41, x0: 66, x3: 0x8c}
  - name: a quotient of length 9 to 15
    given: {sp: 0x4e81685e46c7220, a0: 0xbb91860100a62053, a2: 0x171f54f9ee54887b, a3: 0xdc5de86f005fee81, a5: 0x2a250219a81acac0, a6: 0xa89618430029d5d3, ra: 0x5dabfac9ad938b18, s0: 0xe5a6cd870012b3ab, s2: 0x72c30d77d8215894, s3: 0x80715c01000c6fb5, s5: 0x36a995adeab350a5, s6: 0xe966e73900066d01, s8: 0xbf85fa7f289db77, x0: 0x9ad7b6f500021d41}
    run: &run1 divuw sp, a0, ->a1; divuw a2, a3, ->a4; divuw a5, a6, ->a7; divuw ra, s0, ->s1; divuw s2, s3, ->s4; divuw s5, s6, ->s7; divuw s8, x0, ->x1
    expect: {a1: 0x160, a4: 0x27b, a7: 0x404, s1: 0x948, s4: 0x1160, s7: 0x2486, x1: 0x72b7}
  - name: a quotient of length 16 to 22
    given: {sp: 0x9f898ffa1a5e0c1, a0: 0xc06d0f5f00012fab, a2: 0x71bb585fc1c628d5, a3: 0xacb56bf70000b563, a5: 0x32fa935ff7a2e046, a6: 0x9de0b42700007801, ra: 0x24c71e0be1dcc2be, s0: 0x9b04690f00002f5d, s2: 0x4ab69addc96dc42d, s3: 0xa115966b0000190d, s5: 0x56cf9415f8b71d47, s6: 0xa981df0500000eeb, s8: 0x2cda022396b05e98, x0: 0xdd1a91df0000048f}
    run: *run1
    expect: {a1: 0x8845, a4: 0x1117b, a7: 0x21046, s1: 0x4c4ca, s4: 0x80a73, s7: 0x10ac15, x1: 0x210e56}
  - name: a quotient of length 23 to 29
    given: {sp: 0x6c7440e1f25541dd, a0: 0xf3f902990000025d, a2: 0xf149f4fff5054ad, a3: 0xc75716c9000001f1, a5: 0x287e6a6fe8197aad, a6: 0xdbd29ea1000000d1, ra: 0x4808f057aade10ea, s0: 0xd1cbdf2b00000041, s2: 0x4a6c99fba00f4e8c, s3: 0xe6f0420b00000021, s5: 0x3fdfddabd740ba6e, s6: 0x9f317e1b00000013, s8: 0x2d17aa4ff31cc577, x0: 0x8abe859d0000000f}
    run: *run1
    expect: {a1: 0x668a79, a4: 0x83827d, a7: 0x11c4b4d, s1: 0x2a0f471, s4: 0x4d9ad0c, s7: 0xb543fb4, x1: 0x10351e3b}
  - name: a quotient of length 30 to 31
    given: {sp: 0x1cfcb10feadf73f3, a0: 0x9cab70a300000005, a2: 0x15ca70fbd70fc70e, a3: 0xc779c7f900000003}
    run: divuw sp, a0, ->a1; divuw a2, a3, ->a4
    expect: {a1: 0x2ef97d97, a4: 0x47afed04}
  - name: the limits, 0 and 0 to the largest and 0
    given: {sp: 0xde7a150d00000000, a1: 0xe91e1f1500000001, a3: 0x74f09f43ffffffff, a5: 0xd3c87a317fffffff, a7: 0x1469689f80000000}
    run: |
      divuw sp, sp, ->a0
      divuw sp, a1, ->a2
      divuw sp, a3, ->a4
      divuw sp, a5, ->a6
      divuw sp, a7, ->ra
      divuw a1, sp, ->s0
      divuw a1, a1, ->s1
      divuw a1, a3, ->s2
      divuw a1, a5, ->s3
      divuw a1, a7, ->s4
      divuw a3, sp, ->s5
      divuw a3, a1, ->s6
      divuw a3, a3, ->s7
      divuw a3, a5, ->s8
      divuw a3, a7, ->x0
      divuw a5, sp, ->x1
    expect: {s1: 1, s6: -1, s7: 1, s8: 2, x0: 1}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0xd3c87a317fffffff, a0: 0xe91e1f1500000001, a2: 0x74f09f43ffffffff, a5: 0x1469689f80000000, a7: 0xde7a150d00000000}
    run: |
      divuw sp, a0, ->a1
      divuw sp, a2, ->a3
      divuw sp, sp, ->a4
      divuw sp, a5, ->a6
      divuw a5, a7, ->ra
      divuw a5, a0, ->s0
      divuw a5, a2, ->s1
      divuw a5, sp, ->s2
      divuw a5, a5, ->s3
    expect: {a1: 0x7fffffff, a4: 1, s0: 0xffffffff80000000, s2: 1, s3: 1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0xd946bdc162b0b6aa, a0: 0xb6cf3b114f92c72c, a2: 0x17c13bf7b06d38d3, a4: 0x212c53359d4f4955}
    run: divuw sp, a0, ->a1; divuw sp, a2, ->a3; divuw a4, a0, ->a5; divuw a4, a2, ->a6
    expect: {a1: 1, a5: 1}
  - name: a power of two just above the one lost bit 0 to 25
    given: {sp: 0x7f38a66580000001, a0: 0xcd8c6c4b00000002, a2: 0x17b9f0ad80000020, a3: 0xa1aaf9fd00000040, a5: 0x57e7164b80000400, a6: 0xf160b4cb00000800, ra: 0x77c963b380008000, s0: 0xbce7ce0900010000, s2: 0x7b4359bd80100000, s3: 0xe6f931cb00200000, s5: 0x3181bf4982000000, s6: 0xf4f400f904000000}
    run: divuw sp, a0, ->a1; divuw a2, a3, ->a4; divuw a5, a6, ->a7; divuw ra, s0, ->s1; divuw s2, s3, ->s4; divuw s5, s6, ->s7
    expect: {a1: 0x40000000, a4: 0x2000000, a7: 0x100000, s1: 0x8000, s4: 0x400, s7: 32}
  - name: a large power of two that loses only bit 0
    given: {sp: 0x7f38a66580000001, a0: 0xfefbd9e540000000}
    run: divuw sp, a0, ->a1
    expect: {a1: 2}
  - name: a power of two that loses nothing, of bit 0
    given: {sp: 0x7f38a66580000001, a0: 0xf8c651ed00000001}
    run: divuw sp, a0, ->a1
    expect: {a1: 0xffffffff80000001}
  - name: as programs hold words, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: divuw sp, a0, ->a1; divuw a2, a0, ->a3; divuw a4, a4, ->a5; divuw a6, a7, ->ra; divuw s0, a0, ->s1; divuw a0, s0, ->s2; divuw s3, s3, ->s4; divuw s5, s3, ->s6
    expect: {a1: 0x7fffffff, a3: -1, a5: 1}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91}
  cases:
  - name: 0 by 0
    given: {a0: 0xa73f0bc700000000, a1: 0x8669698100000000}
  - name: 7 by 0
    given: {a0: 0x93f0377900000007, a1: 0xb31e797b00000000}
  - name: "-1 by 0"
    given: {a0: 0xd3ad57dffffffff, a1: 0xc6c23c6500000000}
  - name: the largest by 0
    given: {a0: 0xa4f2439f7fffffff, a1: 0x9a99f2ef00000000}
  - name: the smallest by 0
    given: {a0: 0x3cd8000580000000, a1: 0xf73a8a0b00000000}
  - name: the smallest by -1
    given: {a0: 0x6c1c6a5d80000000, a1: 0x693a7573ffffffff}
