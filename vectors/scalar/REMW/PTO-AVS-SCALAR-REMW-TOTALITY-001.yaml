id: PTO-AVS-SCALAR-REMW-TOTALITY-001
summary: "REMW: quotients, totality"
instruction: REMW
origin: avs fill, with the model's results
run: remw a0, a1, ->a2
expect: {a2: 0}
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
  - name: special quotients, an exact quotient to one less than the divisor
    given: {sp: 0x48c14dd1ffff8533, a0: 0xdf9dcfb5000001f3, a2: 0xa971d04d00007acd, a4: 0x5c0bb3fdfffffffe, a5: 0x6f7745c5ffffffff, a7: 0x9a197d477fffffff, ra: 0xd23b339f00000002, s1: 0x175d381780000000, s2: 0x99f3bb5f00000003, s4: 0xa0f804c301f2fe12, s6: 0x90b16feb58584d94, s7: 0xda92c59f007dd3eb, x0: 0xad79003b007dd3ea}
    run: remw sp, a0, ->a1; remw a2, a0, ->a3; remw a4, a5, ->a6; remw a7, ra, ->s0; remw s1, s2, ->s3; remw s4, a0, ->s5; remw s6, s7, ->s8; remw x0, s7, ->x1
    expect: {s0: 1, s3: -2, s5: 5, s8: 0x5d2043, x1: 0x7dd3ea}
  - name: a quotient of length 1 to 8
    given: {sp: 0x78a3876b80000001, a0: 0xd7d9c3e36c0a402b, a2: 0x9a197d477fffffff, a3: 0x70719d6fc92d0f9b, a5: 0x5973c6dd977fd6cc, a6: 0x55e0f9f3e5dff5b3, ra: 0xd01356ab0ea32695, s1: 0x864ec20d051aeaaf, s3: 0xcf12956575b75de0, s4: 0x569c9b9bfc524511, s6: 0x23a72d359019a9b8, s7: 0x2938a54ffed275a9, x0: 0xc4f36f3775c2fc64, x1: 0xa708468b00eb3787}
    run: remw sp, a0, ->a1; remw a2, a3, ->a4; remw a5, a6, ->a7; remw a2, ra, ->s0; remw sp, s1, ->s2; remw s3, s4, ->s5; remw s6, s7, ->s8; remw x0, x1, ->x2
    expect: {a1: 0xffffffffec0a402c, a4: 0x125a1f35, s0: 0xae6cb57, s2: 0xffffffffffa0eb18, s8: 0xfffffffffed275aa, x2: 0x2738e4}
  - name: a quotient of length 9 to 15
    given: {sp: 0x3dae06bf89ba0c38, a0: 0xed2aa325006c22b3, a2: 0xdd3f8d4b50db3088, a3: 0xa902f9dffdb9f2f, a5: 0x31950961901826c4, a6: 0x1a164f19ffe42049, ra: 0xda7ffc757ef46686, s0: 0xdd298411000f7dbb, s2: 0x69b3f9d597c64dad, s3: 0xff6022f500065bdd, s5: 0xda33189b7932095c, s6: 0x10309937fffc9cc3, s8: 0x466db42588dce5fe, x0: 0x5238863fffe64c3}
    run: &run1 remw sp, a0, ->a1; remw a2, a3, ->a4; remw a5, a6, ->a7; remw ra, s0, ->s1; remw s2, s3, ->s4; remw s5, s6, ->s7; remw s8, x0, ->x1
    expect: {a4: 0x2460d0, a7: 0xffffffffffeaa1e9, s4: 0xfffffffffff9a424, s7: 0x1f12e}
  - name: a quotient of length 16 to 22
    given: {sp: 0xa27327f972e7971f, a0: 0xd5c253db0000cab1, a2: 0x250c4919970fe267, a3: 0xddd1d98d00005257, a5: 0xfc194ef76d566438, a6: 0x3781fed9ffffcf35, ra: 0x783c27efb5c6afe1, s0: 0x492ff889ffffedcb, s2: 0xf441944d6b8cc1a0, s3: 0x9e555f71000009f9, s5: 0x396f873388e4e31c, s6: 0xb22edbb30000066f, s8: 0xdbad22e57d855a9e, x0: 0x97e9e1dfffffca3}
    run: *run1
    expect: {a1: 0xcab0, a4: 0xffffffffffffe6d5, s1: 0xffffffffffffedcc, s4: 0x165, x1: 0x35c}
  - name: a quotient of length 23 to 29
    given: {sp: 0x48228a718033c530, a0: 0x1a49fbc5fffffef5, a2: 0xcb0c525371a51d62, a3: 0xe262125d000000cd, a5: 0x62c90ec58eeb0b31, a6: 0xcf121d1500000069, ra: 0xdeb19a6f7fd83464, s0: 0x1825b841ffffffc1, s2: 0x6f9a295a22b92e7, s3: 0x71fd869ffffffed, s5: 0xb29fef455bb48614, s6: 0x99b50ed300000009, s8: 0x59ffa3c9afc8900a, x0: 0xa94e6c4100000005}
    run: *run1
    expect: {a1: -198, a7: -104, s1: 48, s7: 8, x1: -2}
  - name: a quotient of length 30
    given: {sp: 0x87dd35c56705a341, a0: 0x5f883347fffffffd}
    run: remw sp, a0, ->a1
    expect: {}
  - name: the limits, 0 and 0 to the largest and 0
    given: {sp: 0x8fd18c6b00000000, a1: 0xb0c9de9900000001, a3: 0x6f7745c5ffffffff, a5: 0x9a197d477fffffff, a7: 0x175d381780000000}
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
    given: {sp: 0x9a197d477fffffff, a0: 0xb0c9de9900000001, a2: 0x6f7745c5ffffffff, a5: 0x175d381780000000, a7: 0x8fd18c6b00000000}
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
    given: {sp: 0xdf9146d9603815f9, a0: 0xbf2a62535ab23a17, a2: 0x6abf5eaba54dc5e8, a4: 0x75b79be19fc7ea06}
    run: remw sp, a0, ->a1; remw sp, a2, ->a3; remw a4, a0, ->a5; remw a4, a2, ->a6
    expect: {a1: 0x585dbe2, a3: 0x585dbe1, a5: 0xfffffffffa7a241d, a6: 0xfffffffffa7a241e}
  - name: a power of two just above the one lost bit 0 to 6
    given: {sp: 0x3a6b019f80000001, a0: 0xa8a13f0300000002, a2: 0x4f3f408180000002, a3: 0x9b57855300000004, a5: 0x50d529a180000004, a6: 0x971d984900000008, ra: 0xc8ccce580000008, s0: 0xbac3421b00000010, s2: 0x22f3c97980000010, s3: 0xaa4895f300000020, s5: 0xc76980000020, s6: 0xb0c1195b00000040, s8: 0x2bde076f80000040, x0: 0xee3d0e5b00000080}
    run: *run1
    expect: {a1: -1, a4: -2, a7: -4, s1: -8, s4: -16, s7: -32, x1: -64}
  - name: a power of two just above the one lost bit 7 to 13
    given: {sp: 0x44a582c780000080, a0: 0xce35597100000100, a2: 0x15ed6e3380000100, a3: 0xa58c4a9f00000200, a5: 0x47cd1c8180000200, a6: 0x8da0aff300000400, ra: 0x415f627180000400, s0: 0xfa86806900000800, s2: 0x62501c1780000800, s3: 0x9554e9ad00001000, s5: 0x26919fab80001000, s6: 0xe2a9d8f700002000, s8: 0x67b7166780002000, x0: 0xb6d518bf00004000}
    run: *run1
    expect: {a1: -128, a4: 0xffffffffffffff00, a7: 0xfffffffffffffe00, s1: 0xfffffffffffffc00, s4: 0xfffffffffffff800, s7: 0xfffffffffffff000, x1: 0xffffffffffffe000}
  - name: a power of two just above the one lost bit 14 to 20
    given: {sp: 0x7b52d64180004000, a0: 0x9b26ad2300008000, a2: 0x515684f180008000, a3: 0xbf74fa1700010000, a5: 0x6f14de6d80010000, a6: 0x8df2d7e700020000, ra: 0x58dacfe380020000, s0: 0xf644bf6d00040000, s2: 0x79d07db980040000, s3: 0xfdd8797500080000, s5: 0x18d8fe6d80080000, s6: 0x8414bcd500100000, s8: 0x7c74338980100000, x0: 0x922f1ee300200000}
    run: *run1
    expect: {a1: 0xffffffffffffc000, a4: 0xffffffffffff8000, a7: 0xffffffffffff0000, s1: 0xfffffffffffe0000, s4: 0xfffffffffffc0000, s7: 0xfffffffffff80000, x1: 0xfffffffffff00000}
  - name: a power of two just above the one lost bit 21 to 27
    given: {sp: 0x1f0759f180200000, a0: 0xf109589f00400000, a2: 0x38f1d6af80400000, a3: 0xd6cef32b00800000, a5: 0x171081380800000, a6: 0xd78cfa6701000000, ra: 0x1151fe2181000000, s0: 0xc29f263b02000000, s2: 0x6629bb5782000000, s3: 0xcd6508ef04000000, s5: 0x2aab4d9184000000, s6: 0xe991925f08000000, s8: 0x754b432d88000000, x0: 0xa66baf0710000000}
    run: *run1
    expect: {a1: 0xffffffffffe00000, a4: 0xffffffffffc00000, a7: 0xffffffffff800000, s1: 0xffffffffff000000, s4: 0xfffffffffe000000, s7: 0xfffffffffc000000, x1: 0xfffffffff8000000}
  - name: a power of two just above the one lost bit 28 to 29
    given: {sp: 0x6a536a6f90000000, a0: 0xfe244a8320000000, a2: 0x791f995a0000000, a3: 0x8db0980b40000000}
    run: remw sp, a0, ->a1; remw a2, a3, ->a4
    expect: {a1: 0xfffffffff0000000, a4: 0xffffffffe0000000}
  - name: a large power of two that loses only bit 0 to 28
    given: {sp: 0x3a6b019f80000001, a0: 0x8db0980b40000000, a2: 0x44a582c780000080, a4: 0x7b52d64180004000, a6: 0x1f0759f180200000, ra: 0x6a536a6f90000000}
    run: remw sp, a0, ->a1; remw a2, a0, ->a3; remw a4, a0, ->a5; remw a6, a0, ->a7; remw ra, a0, ->s0
    expect: {a1: 0xffffffffc0000001, a3: 0xffffffffc0000080, a5: 0xffffffffc0004000, a7: 0xffffffffc0200000, s0: 0xffffffffd0000000}
  - name: a power of two that loses nothing, of bit 0 to 15
    given: {sp: 0x3a6b019f80000001, a0: 0x8c4be8ed00000001, a2: 0x515684f180008000, a3: 0x9b26ad2300008000}
    run: remw sp, a0, ->a1; remw a2, a3, ->a4
    expect: {}
  - name: as programs hold words, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: remw sp, a0, ->a1; remw a2, a0, ->a3; remw a4, a4, ->a5; remw a6, a7, ->ra; remw s0, a0, ->s1; remw a0, s0, ->s2; remw s3, s3, ->s4; remw s5, s3, ->s6
    expect: {s2: 1}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91}
  cases:
  - name: 0 by 0
    given: {a0: 0xcb89b27d00000000, a1: 0xbd0bf8df00000000}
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
