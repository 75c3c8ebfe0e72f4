id: PTO-AVS-SCALAR-CLZ-WRAP-001
summary: "CLZ: runs, counts"
instruction: CLZ
origin: avs fill, with the model's results
run: |
  clz sp, 41, 64, ->a0
  clz a1, 41, 64, ->a2
  clz a3, 41, 64, ->a4
  clz a5, 41, 64, ->a6
  clz a7, 41, 64, ->ra
  clz s0, 41, 64, ->s1
  clz s2, 41, 64, ->s3
  clz s4, 41, 64, ->s5
  clz s6, 41, 64, ->s7
  clz s8, 41, 64, ->x0
  clz x1, 41, 64, ->x2
expect: {a2: 1, a6: 64, ra: 1}
cases:
- rule: A run goes up from its first bit, and wraps to bit 0
  cases:
  - name: 64 from bit 0, mixed to only the top
    given: {sp: 0xa9b71f50141a8536, a1: 0x5648e0afebe57ac9, a3: -1, a7: 0x7fffffffffffffff, s0: 0x8000000000000000}
    run: clz sp, 0, 64, ->a0; clz a1, 0, 64, ->a2; clz a3, 0, 64, ->a4; clz a5, 0, 64, ->a6; clz a7, 0, 64, ->ra; clz s0, 0, 64, ->s1
  - name: 1 from bit 0, mixed to only the top
    given: {sp: 0x23a2ef957240f49f, a1: 0xdc5d106a8dbf0b60, a3: 1, a5: -2, s0: -1}
    run: clz sp, 0, 1, ->a0; clz a1, 0, 1, ->a2; clz a3, 0, 1, ->a4; clz a5, 0, 1, ->a6; clz a7, 0, 1, ->ra; clz s0, 0, 1, ->s1
    expect: {a2: 1, a6: 1, ra: 1}
  - name: 1 from bit 63, mixed to only the top
    given: {sp: 0xbed2704cc600bd69, a1: 0x412d8fb339ff4296, a3: 0x8000000000000000, a5: 0x7fffffffffffffff, s0: -1}
    run: clz sp, 63, 1, ->a0; clz a1, 63, 1, ->a2; clz a3, 63, 1, ->a4; clz a5, 63, 1, ->a6; clz a7, 63, 1, ->ra; clz s0, 63, 1, ->s1
    expect: {a2: 1, a6: 1, ra: 1}
  - name: 16 from bit 8, mixed to only the top
    given: {sp: 0x3c6426ea9a48147, a1: 0xfc39bd91565b7eb8, a3: 0xffff00, a5: 0xffffffffff0000ff, a7: 0x7fff00, s0: 0xffffffffff8000ff}
    run: clz sp, 8, 16, ->a0; clz a1, 8, 16, ->a2; clz a3, 8, 16, ->a4; clz a5, 8, 16, ->a6; clz a7, 8, 16, ->ra; clz s0, 8, 16, ->s1
    expect: {a2: 1, a6: 16, ra: 1}
  - name: 16 from bit 24, mixed to only the top
    given: {sp: 0x5b1798550341684, a1: 0xfa4e867aafcbe97b, a3: 0xffff000000, a5: 0xffffff0000ffffff, a7: 0x7fff000000, s0: 0xffffff8000ffffff}
    run: clz sp, 24, 16, ->a0; clz a1, 24, 16, ->a2; clz a3, 24, 16, ->a4; clz a5, 24, 16, ->a6; clz a7, 24, 16, ->ra; clz s0, 24, 16, ->s1
    expect: {a2: 1, a6: 16, ra: 1}
  - name: 32 from bit 32, mixed to only the top
    given: {sp: 0x81c2044312bfd739, a1: 0x7e3dfbbced4028c6, a3: 0xffffffff00000000, a5: 0xffffffff, a7: 0x7fffffff00000000, s0: 0x80000000ffffffff}
    run: clz sp, 32, 32, ->a0; clz a1, 32, 32, ->a2; clz a3, 32, 32, ->a4; clz a5, 32, 32, ->a6; clz a7, 32, 32, ->ra; clz s0, 32, 32, ->s1
    expect: {a2: 1, a6: 32, ra: 1}
  - name: 2 from bit 63, mixed to only the top
    given: {sp: 0x3c12bd89c90cb98b, a1: 0xc3ed427636f34674, a3: 0x8000000000000001, a5: 0x7ffffffffffffffe, a7: 0x8000000000000000, s0: 0x7fffffffffffffff}
    run: clz sp, 63, 2, ->a0; clz a1, 63, 2, ->a2; clz a3, 63, 2, ->a4; clz a5, 63, 2, ->a6; clz a7, 63, 2, ->ra; clz s0, 63, 2, ->s1
    expect: {a2: 1, a6: 2, ra: 1}
  - name: 8 from bit 60, mixed to only the top
    given: {sp: 0x60839aae379a2759, a1: 0x9f7c6551c865d8a6, a3: 0xf00000000000000f, a5: 0xffffffffffffff0, a7: 0xf000000000000007, s0: 0xffffffffffffff8}
    run: clz sp, 60, 8, ->a0; clz a1, 60, 8, ->a2; clz a3, 60, 8, ->a4; clz a5, 60, 8, ->a6; clz a7, 60, 8, ->ra; clz s0, 60, 8, ->s1
    expect: {a2: 1, a6: 8, ra: 1}
  - name: 56 from bit 40, mixed to only the top
    given: {sp: 0x6b50666f8dcad33b, a1: 0x94af999072352cc4, a3: 0xffffff00ffffffff, a5: 0xff00000000, a7: 0xffffff007fffffff, s0: 0xff80000000}
    run: clz sp, 40, 56, ->a0; clz a1, 40, 56, ->a2; clz a3, 40, 56, ->a4; clz a5, 40, 56, ->a6; clz a7, 40, 56, ->ra; clz s0, 40, 56, ->s1
    expect: {a2: 1, a6: 56, ra: 1}
  - name: 63 from bit 33, mixed to only the top
    given: {sp: 0x1676355b8ea345e2, a1: 0xe989caa4715cba1d, a3: 0xfffffffeffffffff, a5: 0x100000000, a7: 0xfffffffe7fffffff, s0: 0x180000000}
    run: clz sp, 33, 63, ->a0; clz a1, 33, 63, ->a2; clz a3, 33, 63, ->a4; clz a5, 33, 63, ->a6; clz a7, 33, 63, ->ra; clz s0, 33, 63, ->s1
    expect: {a2: 1, a6: 63, ra: 1}
  - name: 64 from bit 1, mixed to only the top
    given: {sp: 0x659670095449125, a1: 0xf9a698ff6abb6eda, a3: -1, a7: -2, s0: 1}
    run: clz sp, 1, 64, ->a0; clz a1, 1, 64, ->a2; clz a3, 1, 64, ->a4; clz a5, 1, 64, ->a6; clz a7, 1, 64, ->ra; clz s0, 1, 64, ->s1
  - name: a low word, zeros to negative
    given: {sp: 0xffffffff00000000, a1: 0x9971dd44}
    run: clz sp, 0, 32, ->a0; clz a1, 0, 32, ->a2
    expect: {a0: 32}
- rule: Each bit counts, and each count can be given
  cases:
  - name: only bit 0 to 10
    given: {sp: 1, a1: 2, a3: 4, a5: 8, a7: 16, s0: 32, s2: 64, s4: 0x80, s6: 0x100, s8: 0x200, x1: 0x400}
    expect: {a0: 40, a2: 39, a4: 38, a6: 37, ra: 36, s1: 35, s3: 34, s5: 33, s7: 32, x0: 31, x2: 30}
  - name: only bit 11 to 21
    given: {sp: 0x800, a1: 0x1000, a3: 0x2000, a5: 0x4000, a7: 0x8000, s0: 0x10000, s2: 0x20000, s4: 0x40000, s6: 0x80000, s8: 0x100000, x1: 0x200000}
    expect: {a0: 29, a2: 28, a4: 27, a6: 26, ra: 25, s1: 24, s3: 23, s5: 22, s7: 21, x0: 20, x2: 19}
  - name: only bit 22 to 32
    given: {sp: 0x400000, a1: 0x800000, a3: 0x1000000, a5: 0x2000000, a7: 0x4000000, s0: 0x8000000, s2: 0x10000000, s4: 0x20000000, s6: 0x40000000, s8: 0x80000000, x1: 0x100000000}
    expect: {a0: 18, a2: 17, a4: 16, a6: 15, ra: 14, s1: 13, s3: 12, s5: 11, s7: 10, x0: 9, x2: 8}
  - name: only bit 33 to 43
    given: {sp: 0x200000000, a1: 0x400000000, a3: 0x800000000, a5: 0x1000000000, a7: 0x2000000000, s0: 0x4000000000, s2: 0x8000000000, s4: 0x10000000000, s6: 0x20000000000, s8: 0x40000000000, x1: 0x80000000000}
    expect: {a0: 7, a2: 6, a4: 5, a6: 4, ra: 3, s1: 2, s3: 1, s7: 63, x0: 62, x2: 61}
  - name: only bit 44 to 54
    given: {sp: 0x100000000000, a1: 0x200000000000, a3: 0x400000000000, a5: 0x800000000000, a7: 0x1000000000000, s0: 0x2000000000000, s2: 0x4000000000000, s4: 0x8000000000000, s6: 0x10000000000000, s8: 0x20000000000000, x1: 0x40000000000000}
    expect: {a0: 60, a2: 59, a4: 58, a6: 57, ra: 56, s1: 55, s3: 54, s5: 53, s7: 52, x0: 51, x2: 50}
  - name: only bit 55 to 63
    given: {sp: 0x80000000000000, a1: 0x100000000000000, a3: 0x200000000000000, a5: 0x400000000000000, a7: 0x800000000000000, s0: 0x1000000000000000, s2: 0x2000000000000000, s4: 0x4000000000000000, s6: 0x8000000000000000}
    run: |
      clz sp, 41, 64, ->a0
      clz a1, 41, 64, ->a2
      clz a3, 41, 64, ->a4
      clz a5, 41, 64, ->a6
      clz a7, 41, 64, ->ra
      clz s0, 41, 64, ->s1
      clz s2, 41, 64, ->s3
      clz s4, 41, 64, ->s5
      clz s6, 41, 64, ->s7
    expect: {a0: 49, a2: 48, a4: 47, a6: 46, ra: 45, s1: 44, s3: 43, s5: 42, s7: 41}
