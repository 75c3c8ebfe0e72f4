id: PTO-AVS-SCALAR-REMW-TOTALITY-001
summary: "REMW: quotients, totality"
instruction: REMW
origin: avs fill, with the model's results
run: remw a0, a1, ->a2
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  cases:
  - name: positive by positive
    given: {a0: 0xf81c7f377b951eee, a1: 0x9b5c8fd10000010d, a2: -91}
    expect: {a2: 126}
  - name: positive by negative
    given: {a0: 0xd676ace166873de9, a1: 0x79e0cd19fffffebc, a2: -91}
    expect: {a2: 0xed}
  - name: negative by positive
    given: {a0: 0x667fc419e78c428, a1: 0xbc3e378900000151, a2: -91}
    expect: {a2: -19}
  - name: negative by negative
    given: {a0: 0x78f32a91bf277b24, a1: 0x1a81c447fffffef1, a2: -91}
    expect: {a2: -215}
  - name: "-7 by 2"
    given: {a0: 0x3b5cabbbfffffff9, a1: 0xfe73890d00000002, a2: -91}
    expect: {a2: -1}
  - name: 7 by -2
    given: {a0: 0xcb4092c900000007, a1: 0x15c76553fffffffe, a2: -91}
    expect: {a2: 1}
  - name: "-3 by 7"
    given: {a0: 0x5571aea3fffffffd, a1: 0xc422441700000007, a2: -91}
    expect: {a2: -3}
  - name: "-1 by -1"
    given: {a0: 0x6793b6ddffffffff, a1: 0x6fb797bdffffffff, a2: -91}
    expect: {a2: 0}
  - name: special quotients, an exact quotient to one less than the divisor
    given: {sp: 0x48c14dd1ffff8533, a0: 0xdf9dcfb5000001f3, a2: 0x2971d04dfffffffe, a3: 0x1564dcdbffffffff, a5: 0xdc0bb3fd7fffffff, a6: 0xef7745c500000002, ra: 0x1a197d4780000000, s0: 0xd23b339f00000003, s2: 0x975d381701f2fe12, s4: 0xa0f804c358584d94, s5: 0xa85f65e3007dd3eb, s7: 0x90b16feb007dd3ea}
    run: |
      remw sp, a0, ->a1
      remw a2, a3, ->a4
      remw a5, a6, ->a7
      remw ra, s0, ->s1
      remw s2, a0, ->s3
      remw s4, s5, ->s6
      remw s7, s5, ->s8
    expect: {a7: 1, s1: -2, s3: 5, s6: 0x5d2043, s8: 0x7dd3ea}
  - name: a quotient of length 1 to 8
    given: {sp: 0x2d79003b80000001, a0: 0xfa145fe76c0a402b, a2: 0xdc0bb3fd7fffffff, a3: 0x57d9c3e3c92d0f9b, a5: 0x14c5dc39977fd6cc, a6: 0x70719d6fe5dff5b3, ra: 0xd5e0f9f30ea32695, s1: 0xd01356ab051aeaaf, s3: 0xb320802975b75de0, s4: 0x64ec20dfc524511, s6: 0x4f1295659019a9b8, s7: 0x569c9b9bfed275a9, x0: 0xa3a72d3575c2fc64, x1: 0xa938a54f00eb3787}
    run: |
      remw sp, a0, ->a1
      remw a2, a3, ->a4
      remw a5, a6, ->a7
      remw a2, ra, ->s0
      remw sp, s1, ->s2
      remw s3, s4, ->s5
      remw s6, s7, ->s8
      remw x0, x1, ->x2
    expect: {a1: 0xffffffffec0a402c, a4: 0x125a1f35, s0: 0xae6cb57, s2: 0xffffffffffa0eb18, s8: 0xfffffffffed275aa, x2: 0x2738e4}
  - name: a quotient of length 9 to 15
    given: {sp: 0x44f36f3789ba0c38, a0: 0xa708468b006c22b3, a2: 0xbdae06bf50db3088, a3: 0x6d2aa325ffdb9f2f, a5: 0x5d3f8d4b901826c4, a6: 0xa902f9dffe42049, ra: 0xb19509617ef46686, s0: 0x9a164f19000f7dbb, s2: 0x5a7ffc7597c64dad, s3: 0xdd29841100065bdd, s5: 0xe9b3f9d57932095c, s6: 0x7f6022f5fffc9cc3, s8: 0x5a33189b88dce5fe, x0: 0x10309937fffe64c3}
    run: |
      remw sp, a0, ->a1
      remw a2, a3, ->a4
      remw a5, a6, ->a7
      remw ra, s0, ->s1
      remw s2, s3, ->s4
      remw s5, s6, ->s7
      remw s8, x0, ->x1
    expect: {a4: 0x2460d0, a7: 0xffffffffffeaa1e9, s4: 0xfffffffffff9a424, s7: 0x1f12e}
  - name: a quotient of length 16 to 22
    given: {sp: 0xc66db42572e7971f, a0: 0x852388630000cab1, a2: 0x227327f9970fe267, a3: 0xd5c253db00005257, a5: 0xa50c49196d566438, a6: 0x5dd1d98dffffcf35, ra: 0x7c194ef7b5c6afe1, s0: 0x3781fed9ffffedcb, s2: 0xf83c27ef6b8cc1a0, s3: 0xc92ff889000009f9, s5: 0x7441944d88e4e31c, s6: 0x9e555f710000066f, s8: 0xb96f87337d855a9e, x0: 0x322edbb3fffffca3}
    run: |
      remw sp, a0, ->a1
      remw a2, a3, ->a4
      remw a5, a6, ->a7
      remw ra, s0, ->s1
      remw s2, s3, ->s4
      remw s5, s6, ->s7
      remw s8, x0, ->x1
    expect: {a1: 0xcab0, a4: 0xffffffffffffe6d5, s1: 0xffffffffffffedcc, s4: 0x165, x1: 0x35c}
  - name: a quotient of length 23 to 29
    given: {sp: 0x5bad22e58033c530, a0: 0x97e9e1dfffffef5, a2: 0xc8228a7171a51d62, a3: 0x9a49fbc5000000cd, a5: 0x4b0c52538eeb0b31, a6: 0xe262125d00000069, ra: 0xe2c90ec57fd83464, s0: 0x4f121d15ffffffc1, s2: 0x5eb19a6fa22b92e7, s3: 0x1825b841ffffffed, s5: 0x86f9a2955bb48614, s6: 0x871fd86900000009, s8: 0x329fef45afc8900a, x0: 0x99b50ed300000005}
    run: |
      remw sp, a0, ->a1
      remw a2, a3, ->a4
      remw a5, a6, ->a7
      remw ra, s0, ->s1
      remw s2, s3, ->s4
      remw s5, s6, ->s7
      remw s8, x0, ->x1
    expect: {a1: -198, a7: -104, s1: 48, s7: 8, x1: -2}
  - name: a quotient of length 30
    given: {sp: 0xd9ffa3c96705a341, a0: 0x294e6c41fffffffd}
    run: remw sp, a0, ->a1
    expect: {}
  - name: the limits, 0 and 0 to the largest and 0
    given: {sp: 0x87dd35c500000000, a1: 0x81763c3b00000001, a3: 0x1564dcdbffffffff, a5: 0xdc0bb3fd7fffffff, a7: 0x1a197d4780000000}
    run: |
      remw sp, sp, ->a0
      remw sp, a1, ->a2
      remw sp, a3, ->a4
      remw sp, a5, ->a6
      remw sp, a7, ->ra
      remw a1, sp, ->s0
      remw a1, a1, ->s1
      remw a1, a3, ->s2
      remw a1, a5, ->s3
      remw a1, a7, ->s4
      remw a3, sp, ->s5
      remw a3, a1, ->s6
      remw a3, a3, ->s7
      remw a3, a5, ->s8
      remw a3, a7, ->x0
      remw a5, sp, ->x1
    expect: {s0: 1, s3: 1, s4: 1, s5: -1, s8: -1, x0: -1, x1: 0x7fffffff}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0xdc0bb3fd7fffffff, a0: 0x81763c3b00000001, a2: 0x1564dcdbffffffff, a5: 0x1a197d4780000000, a7: 0x87dd35c500000000}
    run: |
      remw sp, a0, ->a1
      remw sp, a2, ->a3
      remw sp, sp, ->a4
      remw sp, a5, ->a6
      remw a5, a7, ->ra
      remw a5, a0, ->s0
      remw a5, a2, ->s1
      remw a5, sp, ->s2
      remw a5, a5, ->s3
    expect: {a6: 0x7fffffff, ra: 0xffffffff80000000, s2: -1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0xe3f82199603815f9, a0: 0xcca1b3855ab23a17, a2: 0x3f2a6253a54dc5e8, a4: 0x683f46f19fc7ea06}
    run: remw sp, a0, ->a1; remw sp, a2, ->a3; remw a4, a0, ->a5; remw a4, a2, ->a6
    expect: {a1: 0x585dbe2, a3: 0x585dbe1, a5: 0xfffffffffa7a241d, a6: 0xfffffffffa7a241e}
  - name: as programs hold words, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: |
      remw sp, a0, ->a1
      remw a2, a0, ->a3
      remw a4, a4, ->a5
      remw a6, a7, ->ra
      remw s0, a0, ->s1
      remw a0, s0, ->s2
      remw s3, s3, ->s4
      remw s5, s3, ->s6
    expect: {s2: 1}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91}
  cases:
  - name: 0 by 0
    given: {a0: 0xcb89b27d00000000, a1: 0xbd0bf8df00000000}
    expect: {a2: 0}
  - name: 7 by 0
    given: {a0: 0xf0d5cd7f00000007, a1: 0xee5f73bd00000000}
    expect: {a2: 7}
  - name: "-1 by 0"
    given: {a0: 0x40d1bdf3ffffffff, a1: 0xa67b25a700000000}
    expect: {a2: -1}
  - name: the largest by 0
    given: {a0: 0xcc8228dd7fffffff, a1: 0xf9b4940b00000000}
    expect: {a2: 0x7fffffff}
  - name: the smallest by 0
    given: {a0: 0x792a605780000000, a1: 0x9cff617500000000}
    expect: {a2: 0xffffffff80000000}
  - name: the smallest by -1
    given: {a0: 0x15f1174d80000000, a1: 0x1a92bb3dffffffff}
    expect: {a2: 0}
