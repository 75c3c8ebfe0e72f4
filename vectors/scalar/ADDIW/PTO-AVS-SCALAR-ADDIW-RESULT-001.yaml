id: PTO-AVS-SCALAR-ADDIW-RESULT-001
summary: "ADDIW: limits, carries"
instruction: ADDIW
origin: avs fill, with the model's results
cases:
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to the largest and all but the top bit
    given: {sp: 0xd3db340100000000, a5: 0xdc194b8f00000001, s2: 0x20841897ffffffff, s8: 0xe4f1daa57fffffff}
    run: |
      addiw sp, 0, ->a0
      addiw sp, 1, ->a1
      addiw sp, 0x7ff, ->a2
      addiw sp, 0x800, ->a3
      addiw sp, 0xfff, ->a4
      addiw a5, 0, ->a6
      addiw a5, 1, ->a7
      addiw a5, 0x7ff, ->ra
      addiw a5, 0x800, ->s0
      addiw a5, 0xfff, ->s1
      addiw s2, 0, ->s3
      addiw s2, 1, ->s4
      addiw s2, 0x7ff, ->s5
      addiw s2, 0x800, ->s6
      addiw s2, 0xfff, ->s7
      addiw s8, 0, ->x0
      addiw s8, 1, ->x1
      addiw s8, 0x7ff, ->x2
    expect: {a1: 1, a2: 0x7ff, a3: 0x800, a4: 0xfff, a6: 1, a7: 2, ra: 0x800, s0: 0x801, s1: 0x1000, s3: -1, s5: 0x7fe, s6: 0x7ff, s7: 0xffe, x0: 0x7fffffff, x1: 0xffffffff80000000, x2: 0xffffffff800007fe}
  - name: the limits, the largest and the top bit to the smallest and the largest
    given: {sp: 0xe4f1daa57fffffff, a2: 0x70e6e27d80000000}
    run: addiw sp, 0x800, ->a0; addiw sp, 0xfff, ->a1; addiw a2, 0, ->a3; addiw a2, 1, ->a4; addiw a2, 0x7ff, ->a5; addiw a2, 0x800, ->a6; addiw a2, 0xfff, ->a7
    expect: {a0: 0xffffffff800007ff, a1: 0xffffffff80000ffe, a3: 0xffffffff80000000, a4: 0xffffffff80000001, a5: 0xffffffff800007ff, a6: 0xffffffff80000800, a7: 0xffffffff80000fff}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0xed8cd78355d800af, a2: 0x3ef5c19daa27ff50}
    run: addiw sp, 0xb61, ->a0; addiw sp, 0x49e, ->a1; addiw a2, 0xb61, ->a3; addiw a2, 0x49e, ->a4
    expect: {a0: 0x55d80c10, a1: 0x55d8054d, a3: 0xffffffffaa280ab1, a4: 0xffffffffaa2803ee}
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0x100000000}
    run: addiw sp, 1, ->a0; addiw a1, 1, ->a2; addiw a3, 1, ->a4
    expect: {a0: 0xffffffff80000000, a4: 1}
- rule: A carry or a borrow goes as far as it must, and no further
  cases:
  - name: a signed overflow
    given: {a0: 0x7fffffff, a1: -91}
    run: addiw a0, 1, ->a1
    expect: {a1: 0xffffffff80000000}
  - name: a carry that ends at bit 1 to 11
    given: {sp: 0x857a833b00000555, a1: 0xa3649fc100000aa9, a3: 0xb32454bd00000553, a5: 0x8cf85b6f00000aa5, a7: 0x86e0ae8b0000054b, s0: 0xa697970700000a95, s2: 0xe232f2f30000052b, s4: 0x8e1ca99100000a55, s6: 0xe6628839000004ab, s8: 0xbfe3f12300000955, x1: 0xa1455e09000002ab}
    run: |
      addiw sp, 0x555, ->a0
      addiw a1, 0xaab, ->a2
      addiw a3, 0x555, ->a4
      addiw a5, 0xaab, ->a6
      addiw a7, 0x555, ->ra
      addiw s0, 0xaab, ->s1
      addiw s2, 0x555, ->s3
      addiw s4, 0xaab, ->s5
      addiw s6, 0x555, ->s7
      addiw s8, 0xaab, ->x0
      addiw x1, 0x555, ->x2
    expect: {a0: 0xaaa, a2: 0x1554, a4: 0xaa8, a6: 0x1550, ra: 0xaa0, s1: 0x1540, s3: 0xa80, s5: 0x1500, s7: 0xa00, x0: 0x1400, x2: 0x800}
  - name: a carry that ends at bit 12 to 22
    given: {sp: 0x857a833b00000555, a1: 0xed6c9e9b00001aab, a3: 0xa0d2684900003555, a5: 0xa172917900007aab, a7: 0xc07d50130000f555, s0: 0xcf80b1eb0001faab, s2: 0xbe5489ab0003f555, s4: 0xd63458370007faab, s6: 0xa49bbf7f000ff555, s8: 0xd1068a6d001ffaab, x1: 0xc4168175003ff555}
    run: |
      addiw sp, 0xaab, ->a0
      addiw a1, 0x555, ->a2
      addiw a3, 0xaab, ->a4
      addiw a5, 0x555, ->a6
      addiw a7, 0xaab, ->ra
      addiw s0, 0x555, ->s1
      addiw s2, 0xaab, ->s3
      addiw s4, 0x555, ->s5
      addiw s6, 0xaab, ->s7
      addiw s8, 0x555, ->x0
      addiw x1, 0xaab, ->x2
    expect: {a0: 0x1000, a2: 0x2000, a4: 0x4000, a6: 0x8000, ra: 0x10000, s1: 0x20000, s3: 0x40000, s5: 0x80000, s7: 0x100000, x0: 0x200000, x2: 0x400000}
  - name: a carry that ends at bit 23 to 32
    given: {sp: 0xac4f05b3007ffaab, a1: 0xca21131f00fff555, a3: 0xe0414ee101fffaab, a5: 0x9faefaf903fff555, a7: 0xd9a5482107fffaab, s0: 0xfb64fd8d0ffff555, s2: 0x97f417871ffffaab, s4: 0xb94e4d953ffff555, s6: 0x91241a637ffffaab, s8: 0x1aca0fffffff555}
    run: |
      addiw sp, 0x555, ->a0
      addiw a1, 0xaab, ->a2
      addiw a3, 0x555, ->a4
      addiw a5, 0xaab, ->a6
      addiw a7, 0x555, ->ra
      addiw s0, 0xaab, ->s1
      addiw s2, 0x555, ->s3
      addiw s4, 0xaab, ->s5
      addiw s6, 0x555, ->s7
      addiw s8, 0xaab, ->x0
    expect: {a0: 0x800000, a2: 0x1000000, a4: 0x2000000, a6: 0x4000000, ra: 0x8000000, s1: 0x10000000, s3: 0x20000000, s5: 0x40000000, s7: 0xffffffff80000000}
