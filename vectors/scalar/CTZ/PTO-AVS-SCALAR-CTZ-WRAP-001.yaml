id: PTO-AVS-SCALAR-CTZ-WRAP-001
summary: "CTZ: runs, counts"
instruction: CTZ
origin: avs fill, with the model's results
run: |
  ctz sp, 41, 64, ->a0
  ctz a1, 41, 64, ->a2
  ctz a3, 41, 64, ->a4
  ctz a5, 41, 64, ->a6
  ctz a7, 41, 64, ->ra
  ctz s0, 41, 64, ->s1
  ctz s2, 41, 64, ->s3
  ctz s4, 41, 64, ->s5
  ctz s6, 41, 64, ->s7
  ctz s8, 41, 64, ->x0
  ctz x1, 41, 64, ->x2
expect: {a2: 1, a6: 1, ra: 1}
cases:
- rule: A run goes up from its first bit, and wraps to bit 0
  cases:
  - name: 64 from bit 0, mixed to only the top
    given: {sp: 0xa998a70df4e712b5, a1: 0x566758f20b18ed4a, a3: -1, a7: 0x7fffffffffffffff, s0: 0x8000000000000000}
    run: ctz sp, 0, 64, ->a0; ctz a1, 0, 64, ->a2; ctz a3, 0, 64, ->a4; ctz a5, 0, 64, ->a6; ctz a7, 0, 64, ->ra; ctz s0, 0, 64, ->s1
    expect: {a2: 1, a6: 64, s1: 63}
  - name: 1 from bit 0, mixed to only the top
    given: {sp: 0x6da8483ffe044677, a1: 0x9257b7c001fbb988, a3: 1, a5: -2, s0: -1}
    run: ctz sp, 0, 1, ->a0; ctz a1, 0, 1, ->a2; ctz a3, 0, 1, ->a4; ctz a5, 0, 1, ->a6; ctz a7, 0, 1, ->ra; ctz s0, 0, 1, ->s1
  - name: 1 from bit 63, mixed to only the top
    given: {sp: 0x859840703c3d135b, a1: 0x7a67bf8fc3c2eca4, a3: 0x8000000000000000, a5: 0x7fffffffffffffff, s0: -1}
    run: ctz sp, 63, 1, ->a0; ctz a1, 63, 1, ->a2; ctz a3, 63, 1, ->a4; ctz a5, 63, 1, ->a6; ctz a7, 63, 1, ->ra; ctz s0, 63, 1, ->s1
  - name: 16 from bit 8, mixed to only the top
    given: {sp: 0x5b13013b6f91591c, a1: 0xa4ecfec4906ea6e3, a3: 0xffff00, a5: 0xffffffffff0000ff, a7: 0x7fff00, s0: 0xffffffffff8000ff}
    run: ctz sp, 8, 16, ->a0; ctz a1, 8, 16, ->a2; ctz a3, 8, 16, ->a4; ctz a5, 8, 16, ->a6; ctz a7, 8, 16, ->ra; ctz s0, 8, 16, ->s1
    expect: {a2: 1, a6: 16, s1: 15}
  - name: 16 from bit 24, mixed to only the top
    given: {sp: 0xa1e551a2da2e44d0, a1: 0x5e1aae5d25d1bb2f, a3: 0xffff000000, a5: 0xffffff0000ffffff, a7: 0x7fff000000, s0: 0xffffff8000ffffff}
    run: ctz sp, 24, 16, ->a0; ctz a1, 24, 16, ->a2; ctz a3, 24, 16, ->a4; ctz a5, 24, 16, ->a6; ctz a7, 24, 16, ->ra; ctz s0, 24, 16, ->s1
    expect: {a0: 1, a6: 16, s1: 15}
  - name: 32 from bit 32, mixed to only the top
    given: {sp: 0x9b959390159eeb6b, a1: 0x646a6c6fea611494, a3: 0xffffffff00000000, a5: 0xffffffff, a7: 0x7fffffff00000000, s0: 0x80000000ffffffff}
    run: ctz sp, 32, 32, ->a0; ctz a1, 32, 32, ->a2; ctz a3, 32, 32, ->a4; ctz a5, 32, 32, ->a6; ctz a7, 32, 32, ->ra; ctz s0, 32, 32, ->s1
    expect: {a0: 4, a6: 32, s1: 31}
  - name: 2 from bit 63, mixed to only the top
    given: {sp: 0x36ca7ec96546adf3, a1: 0xc93581369ab9520c, a3: 0x8000000000000001, a5: 0x7ffffffffffffffe, a7: 0x8000000000000000, s0: 0x7fffffffffffffff}
    run: ctz sp, 63, 2, ->a0; ctz a1, 63, 2, ->a2; ctz a3, 63, 2, ->a4; ctz a5, 63, 2, ->a6; ctz a7, 63, 2, ->ra; ctz s0, 63, 2, ->s1
    expect: {a0: 1, a6: 2, s1: 1}
  - name: 8 from bit 60, mixed to only the top
    given: {sp: 0x63b5afba949d63fa, a1: 0x9c4a50456b629c05, a3: 0xf00000000000000f, a5: 0xffffffffffffff0, a7: 0xf000000000000007, s0: 0xffffffffffffff8}
    run: ctz sp, 60, 8, ->a0; ctz a1, 60, 8, ->a2; ctz a3, 60, 8, ->a4; ctz a5, 60, 8, ->a6; ctz a7, 60, 8, ->ra; ctz s0, 60, 8, ->s1
    expect: {a0: 1, a6: 8, s1: 7}
  - name: 56 from bit 40, mixed to only the top
    given: {sp: 0x19294a63ba52f454, a1: 0xe6d6b59c45ad0bab, a3: 0xffffff00ffffffff, a5: 0xff00000000, a7: 0xffffff007fffffff, s0: 0xff80000000}
    run: ctz sp, 40, 56, ->a0; ctz a1, 40, 56, ->a2; ctz a3, 40, 56, ->a4; ctz a5, 40, 56, ->a6; ctz a7, 40, 56, ->ra; ctz s0, 40, 56, ->s1
    expect: {a0: 1, a6: 56, s1: 55}
  - name: 63 from bit 33, mixed to only the top
    given: {sp: 0x165952b798113db3, a1: 0xe9a6ad4867eec24c, a3: 0xfffffffeffffffff, a5: 0x100000000, a7: 0xfffffffe7fffffff, s0: 0x180000000}
    run: ctz sp, 33, 63, ->a0; ctz a1, 33, 63, ->a2; ctz a3, 33, 63, ->a4; ctz a5, 33, 63, ->a6; ctz a7, 33, 63, ->ra; ctz s0, 33, 63, ->s1
    expect: {a2: 2, a6: 63, s1: 62}
  - name: 64 from bit 1, mixed to only the top
    given: {sp: 0x342d17e73ac8071, a1: 0xfcbd2e818c537f8e, a3: -1, a7: -2, s0: 1}
    run: ctz sp, 1, 64, ->a0; ctz a1, 1, 64, ->a2; ctz a3, 1, 64, ->a4; ctz a5, 1, 64, ->a6; ctz a7, 1, 64, ->ra; ctz s0, 1, 64, ->s1
    expect: {a0: 3, a6: 64, s1: 63}
  - name: a low word, zeros to negative
    given: {sp: 0xffffffff00000000, a1: 0xafffbcba}
    run: ctz sp, 0, 32, ->a0; ctz a1, 0, 32, ->a2
    expect: {a0: 32, a2: 1}
- rule: Each bit counts, and each count can be given
  cases:
  - name: only bit 0 to 10
    given: {sp: 1, a1: 2, a3: 4, a5: 8, a7: 16, s0: 32, s2: 64, s4: 0x80, s6: 0x100, s8: 0x200, x1: 0x400}
    expect: {a0: 23, a2: 24, a4: 25, a6: 26, ra: 27, s1: 28, s3: 29, s5: 30, s7: 31, x0: 32, x2: 33}
  - name: only bit 11 to 21
    given: {sp: 0x800, a1: 0x1000, a3: 0x2000, a5: 0x4000, a7: 0x8000, s0: 0x10000, s2: 0x20000, s4: 0x40000, s6: 0x80000, s8: 0x100000, x1: 0x200000}
    expect: {a0: 34, a2: 35, a4: 36, a6: 37, ra: 38, s1: 39, s3: 40, s5: 41, s7: 42, x0: 43, x2: 44}
  - name: only bit 22 to 32
    given: {sp: 0x400000, a1: 0x800000, a3: 0x1000000, a5: 0x2000000, a7: 0x4000000, s0: 0x8000000, s2: 0x10000000, s4: 0x20000000, s6: 0x40000000, s8: 0x80000000, x1: 0x100000000}
    expect: {a0: 45, a2: 46, a4: 47, a6: 48, ra: 49, s1: 50, s3: 51, s5: 52, s7: 53, x0: 54, x2: 55}
  - name: only bit 33 to 43
    given: {sp: 0x200000000, a1: 0x400000000, a3: 0x800000000, a5: 0x1000000000, a7: 0x2000000000, s0: 0x4000000000, s2: 0x8000000000, s4: 0x10000000000, s6: 0x20000000000, s8: 0x40000000000, x1: 0x80000000000}
    expect: {a0: 56, a2: 57, a4: 58, a6: 59, ra: 60, s1: 61, s3: 62, s5: 63, x0: 1, x2: 2}
  - name: only bit 44 to 54
    given: {sp: 0x100000000000, a1: 0x200000000000, a3: 0x400000000000, a5: 0x800000000000, a7: 0x1000000000000, s0: 0x2000000000000, s2: 0x4000000000000, s4: 0x8000000000000, s6: 0x10000000000000, s8: 0x20000000000000, x1: 0x40000000000000}
    expect: {a0: 3, a2: 4, a4: 5, a6: 6, ra: 7, s1: 8, s3: 9, s5: 10, s7: 11, x0: 12, x2: 13}
  - name: only bit 55 to 63
    given: {sp: 0x80000000000000, a1: 0x100000000000000, a3: 0x200000000000000, a5: 0x400000000000000, a7: 0x800000000000000, s0: 0x1000000000000000, s2: 0x2000000000000000, s4: 0x4000000000000000, s6: 0x8000000000000000}
    run: |
      ctz sp, 41, 64, ->a0
      ctz a1, 41, 64, ->a2
      ctz a3, 41, 64, ->a4
      ctz a5, 41, 64, ->a6
      ctz a7, 41, 64, ->ra
      ctz s0, 41, 64, ->s1
      ctz s2, 41, 64, ->s3
      ctz s4, 41, 64, ->s5
      ctz s6, 41, 64, ->s7
    expect: {a0: 14, a2: 15, a4: 16, a6: 17, ra: 18, s1: 19, s3: 20, s5: 21, s7: 22}
