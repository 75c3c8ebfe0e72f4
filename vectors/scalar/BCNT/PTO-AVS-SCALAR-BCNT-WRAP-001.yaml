id: PTO-AVS-SCALAR-BCNT-WRAP-001
summary: "BCNT: runs, counts"
instruction: BCNT
origin: avs fill, with the model's results
run: |
  bcnt sp, 41, 64, ->a0
  bcnt a1, 41, 64, ->a2
  bcnt a3, 41, 64, ->a4
  bcnt a5, 41, 64, ->a6
  bcnt a7, 41, 64, ->ra
  bcnt s0, 41, 64, ->s1
  bcnt s2, 41, 64, ->s3
  bcnt s4, 41, 64, ->s5
  bcnt s6, 41, 64, ->s7
  bcnt s8, 41, 64, ->x0
  bcnt x1, 41, 64, ->x2
expect: {a0: 1, a4: 1, s1: 1}
cases:
- rule: A run goes up from its first bit, and wraps to bit 0
  cases:
  - name: 64 from bit 0, mixed to only the top
    given: {sp: 0x96371602a126e26c, a1: 0x69c8e9fd5ed91d93, a3: -1, a7: 0x7fffffffffffffff, s0: 0x8000000000000000}
    run: bcnt sp, 0, 64, ->a0; bcnt a1, 0, 64, ->a2; bcnt a3, 0, 64, ->a4; bcnt a5, 0, 64, ->a6; bcnt a7, 0, 64, ->ra; bcnt s0, 0, 64, ->s1
    expect: {a0: 27, a2: 37, a4: 64, ra: 63, s1: 1}
  - name: 1 from bit 0, mixed to only the top
    given: {sp: 0x78586bf7697c53cf, a1: 0x87a794089683ac30, a3: 1, a5: -2, s0: -1}
    run: bcnt sp, 0, 1, ->a0; bcnt a1, 0, 1, ->a2; bcnt a3, 0, 1, ->a4; bcnt a5, 0, 1, ->a6; bcnt a7, 0, 1, ->ra; bcnt s0, 0, 1, ->s1
  - name: 1 from bit 63, mixed to only the top
    given: {sp: 0xb29fa5810be1f8e5, a1: 0x4d605a7ef41e071a, a3: 0x8000000000000000, a5: 0x7fffffffffffffff, s0: -1}
    run: bcnt sp, 63, 1, ->a0; bcnt a1, 63, 1, ->a2; bcnt a3, 63, 1, ->a4; bcnt a5, 63, 1, ->a6; bcnt a7, 63, 1, ->ra; bcnt s0, 63, 1, ->s1
  - name: 16 from bit 8, mixed to only the top
    given: {sp: 0xb7a15f203faff174, a1: 0x485ea0dfc0500e8b, a3: 0xffff00, a5: 0xffffffffff0000ff, a7: 0x7fff00, s0: 0xffffffffff8000ff}
    run: bcnt sp, 8, 16, ->a0; bcnt a1, 8, 16, ->a2; bcnt a3, 8, 16, ->a4; bcnt a5, 8, 16, ->a6; bcnt a7, 8, 16, ->ra; bcnt s0, 8, 16, ->s1
    expect: {a0: 11, a2: 5, a4: 16, ra: 15, s1: 1}
  - name: 16 from bit 24, mixed to only the top
    given: {sp: 0xe0cf3b99e53acfa5, a1: 0x1f30c4661ac5305a, a3: 0xffff000000, a5: 0xffffff0000ffffff, a7: 0x7fff000000, s0: 0xffffff8000ffffff}
    run: bcnt sp, 24, 16, ->a0; bcnt a1, 24, 16, ->a2; bcnt a3, 24, 16, ->a4; bcnt a5, 24, 16, ->a6; bcnt a7, 24, 16, ->ra; bcnt s0, 24, 16, ->s1
    expect: {a0: 9, a2: 7, a4: 16, ra: 15, s1: 1}
  - name: 32 from bit 32, mixed to only the top
    given: {sp: 0xac1bb9295c4200db, a1: 0x53e446d6a3bdff24, a3: 0xffffffff00000000, a5: 0xffffffff, a7: 0x7fffffff00000000, s0: 0x80000000ffffffff}
    run: bcnt sp, 32, 32, ->a0; bcnt a1, 32, 32, ->a2; bcnt a3, 32, 32, ->a4; bcnt a5, 32, 32, ->a6; bcnt a7, 32, 32, ->ra; bcnt s0, 32, 32, ->s1
    expect: {a0: 16, a2: 16, a4: 32, ra: 31, s1: 1}
  - name: 2 from bit 63, mixed to only the top
    given: {sp: 0x116e6ae23224f037, a1: 0xee91951dcddb0fc8, a3: 0x8000000000000001, a5: 0x7ffffffffffffffe, a7: 0x8000000000000000, s0: 0x7fffffffffffffff}
    run: bcnt sp, 63, 2, ->a0; bcnt a1, 63, 2, ->a2; bcnt a3, 63, 2, ->a4; bcnt a5, 63, 2, ->a6; bcnt a7, 63, 2, ->ra; bcnt s0, 63, 2, ->s1
    expect: {a0: 1, a2: 1, a4: 2, ra: 1, s1: 1}
  - name: 8 from bit 60, mixed to only the top
    given: {sp: 0x40d3bacee956f9f8, a1: 0xbf2c453116a90607, a3: 0xf00000000000000f, a5: 0xffffffffffffff0, a7: 0xf000000000000007, s0: 0xffffffffffffff8}
    run: bcnt sp, 60, 8, ->a0; bcnt a1, 60, 8, ->a2; bcnt a3, 60, 8, ->a4; bcnt a5, 60, 8, ->a6; bcnt a7, 60, 8, ->ra; bcnt s0, 60, 8, ->s1
    expect: {a0: 2, a2: 6, a4: 8, ra: 7, s1: 1}
  - name: 56 from bit 40, mixed to only the top
    given: {sp: 0xc6cf03799e72583d, a1: 0x3930fc86618da7c2, a3: 0xffffff00ffffffff, a5: 0xff00000000, a7: 0xffffff007fffffff, s0: 0xff80000000}
    run: bcnt sp, 40, 56, ->a0; bcnt a1, 40, 56, ->a2; bcnt a3, 40, 56, ->a4; bcnt a5, 40, 56, ->a6; bcnt a7, 40, 56, ->ra; bcnt s0, 40, 56, ->s1
    expect: {a0: 29, a2: 27, a4: 56, ra: 55, s1: 1}
  - name: 63 from bit 33, mixed to only the top
    given: {sp: 0xbb99cb39af942ee3, a1: 0x446634c6506bd11c, a3: 0xfffffffeffffffff, a5: 0x100000000, a7: 0xfffffffe7fffffff, s0: 0x180000000}
    run: bcnt sp, 33, 63, ->a0; bcnt a1, 33, 63, ->a2; bcnt a3, 33, 63, ->a4; bcnt a5, 33, 63, ->a6; bcnt a7, 33, 63, ->ra; bcnt s0, 33, 63, ->s1
    expect: {a0: 36, a2: 27, a4: 63, ra: 62, s1: 1}
  - name: 64 from bit 1, mixed to only the top
    given: {sp: 0x6305e1d6378ac03f, a1: 0x9cfa1e29c8753fc0, a3: -1, a7: -2, s0: 1}
    run: bcnt sp, 1, 64, ->a0; bcnt a1, 1, 64, ->a2; bcnt a3, 1, 64, ->a4; bcnt a5, 1, 64, ->a6; bcnt a7, 1, 64, ->ra; bcnt s0, 1, 64, ->s1
    expect: {a0: 31, a2: 33, a4: 64, ra: 63, s1: 1}
  - name: a low word, zeros to negative
    given: {sp: 0xffffffff00000000, a1: 0x95c8576f}
    run: bcnt sp, 0, 32, ->a0; bcnt a1, 0, 32, ->a2
    expect: {a2: 18}
- rule: Each bit counts, and each count can be given
  cases:
  - name: ones numbering 0 to 10
    given: {a1: 0x80000, a3: 0x800080000, a5: 0x800082000, a7: 0x8800082000, s0: 0xc800082000, s2: 0xc804082000, s4: 0xc804092000, s6: 0x4c804092000, s8: 0x4c804892000, x1: 0x10004c804892000}
    expect: {a2: 1, a4: 2, a6: 3, ra: 4, s1: 5, s3: 6, s5: 7, s7: 8, x0: 9, x2: 10}
  - name: ones numbering 11 to 21
    given: {sp: 0x10004cc04892000, a1: 0x10004cc04892080, a3: 0x10004cc04c92080, a5: 0x10204cc04c92080, a7: 0x10204cc04c92480, s0: 0x10204cc04d92480, s2: 0x10204cc04d92680, s4: 0x10a04cc04d92680, s6: 0x18a04cc04d92680, s8: 0x18a04cc04d9a680, x1: 0x18b04cc04d9a680}
    expect: {a0: 11, a2: 12, a4: 13, a6: 14, ra: 15, s1: 16, s3: 17, s5: 18, s7: 19, x0: 20, x2: 21}
  - name: ones numbering 22 to 32
    given: {sp: 0x58b04cc04d9a680, a1: 0x58b04cc44d9a680, a3: 0x58b04cc4cd9a680, a5: 0x58b06cc4cd9a680, a7: 0x58b06ccccd9a680, s0: 0x58b86ccccd9a680, s2: 0x58b86ccccd9b680, s4: 0x58b8eccccd9b680, s6: 0x258b8eccccd9b680, s8: 0x258b8ecdccd9b680, x1: 0xa58b8ecdccd9b680}
    expect: {a0: 22, a2: 23, a4: 24, a6: 25, ra: 26, s1: 27, s3: 28, s5: 29, s7: 30, x0: 31, x2: 32}
  - name: ones numbering 33 to 43
    given: {sp: 0xa78b8ecdccd9b680, a1: 0xa78f8ecdccd9b680, a3: 0xa78faecdccd9b680, a5: 0xa78faecdccddb680, a7: 0xa78fbecdccddb680, s0: 0xa78fbecdcdddb680, s2: 0xa78fbecdcdddb684, s4: 0xa7afbecdcdddb684, s6: 0xafafbecdcdddb684, s8: 0xafaffecdcdddb684, x1: 0xafaffecdcdfdb684}
    expect: {a0: 33, a2: 34, a4: 35, a6: 36, ra: 37, s1: 38, s3: 39, s5: 40, s7: 41, x0: 42, x2: 43}
  - name: ones numbering 44 to 54
    given: {sp: 0xafaffecdcdfdb694, a1: 0xafaffecdcdfdf694, a3: 0xafaffecdcdfdf696, a5: 0xafafffcdcdfdf696, a7: 0xafafffcdcdfdf69e, s0: 0xafafffcdddfdf69e, s2: 0xafafffcfddfdf69e, s4: 0xbfafffcfddfdf69e, s6: 0xbfafffcfddfdfe9e, s8: 0xbfafffdfddfdfe9e, x1: 0xbfafffdffdfdfe9e}
    expect: {a0: 44, a2: 45, a4: 46, a6: 47, ra: 48, s1: 49, s3: 50, s5: 51, s7: 52, x0: 53, x2: 54}
  - name: ones numbering 55 to 64
    given: {sp: 0xbfefffdffdfdfe9e, a1: 0xbfefffdffffdfe9e, a3: 0xbfffffdffffdfe9e, a5: 0xbfffffdffffffe9e, a7: 0xbffffffffffffe9e, s0: 0xbfffffffffffff9e, s2: 0xbfffffffffffffbe, s4: 0xbfffffffffffffbf, s6: 0xbfffffffffffffff, s8: -1}
    run: |
      bcnt sp, 41, 64, ->a0
      bcnt a1, 41, 64, ->a2
      bcnt a3, 41, 64, ->a4
      bcnt a5, 41, 64, ->a6
      bcnt a7, 41, 64, ->ra
      bcnt s0, 41, 64, ->s1
      bcnt s2, 41, 64, ->s3
      bcnt s4, 41, 64, ->s5
      bcnt s6, 41, 64, ->s7
      bcnt s8, 41, 64, ->x0
    expect: {a0: 55, a2: 56, a4: 57, a6: 58, ra: 59, s1: 60, s3: 61, s5: 62, s7: 63, x0: 64}
