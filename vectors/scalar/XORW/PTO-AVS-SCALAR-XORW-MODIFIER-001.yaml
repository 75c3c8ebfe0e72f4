id: PTO-AVS-SCALAR-XORW-MODIFIER-001
summary: "XORW: modifiers, limits"
instruction: XORW
origin: avs fill, with the model's results
given: {sp: 0x3c933853171b5221}
cases:
- rule: SrcR is modified as a whole register, and then shifted left
  given: {a0: 0x4975fed583db0f0b, a4: 0xf093b1d35f29bb6e}
  cases:
  - name: ".sw, a negative word by 0 to a positive word by 31"
    run: xorw sp, a0.sw, ->a1; xorw sp, a0.sw<<13, ->a2; xorw sp, a0.sw<<31, ->a3; xorw sp, a4.sw, ->a5; xorw sp, a4.sw<<13, ->a6; xorw sp, a4.sw<<31, ->a7
    expect: {a1: 0xffffffff94c05d2a, a2: 0x76fa3221, a3: 0xffffffff971b5221, a5: 0x4832e94f, a6: 0x20769221, a7: 0x171b5221}
  - name: ".uw, a negative word by 0 to a positive word by 31"
    run: xorw sp, a0.uw, ->a1; xorw sp, a0.uw<<7, ->a2; xorw sp, a0.uw<<31, ->a3; xorw sp, a4.uw, ->a5; xorw sp, a4.uw<<7, ->a6; xorw sp, a4.uw<<31, ->a7
    expect: {a1: 0xffffffff94c05d2a, a2: 0xfffffffffa9cd7a1, a3: 0xffffffff971b5221, a5: 0x4832e94f, a6: 0xffffffff83c6e521, a7: 0x171b5221}
  - name: ".not, a negative word by 0 to the smallest"
    given: {s1: 1, s3: -1, s5: 0x7fffffff, s7: 0xffffffff80000000}
    run: |
      xorw sp, a0.not, ->a1
      xorw sp, a0.not<<20, ->a2
      xorw sp, a0.not<<31, ->a3
      xorw sp, a4.not, ->a5
      xorw sp, a4.not<<20, ->a6
      xorw sp, a4.not<<31, ->a7
      xorw sp, ra.not, ->s0
      xorw sp, s1.not, ->s2
      xorw sp, s3.not, ->s4
      xorw sp, s5.not, ->s6
      xorw sp, s7.not, ->s8
    expect: {a1: 0x6b3fa2d5, a2: 0x185b5221, a3: 0x171b5221, a5: 0xffffffffb7cd16b0, a6: 0x5e0b5221, a7: 0xffffffff971b5221, s0: 0xffffffffe8e4adde, s2: 0xffffffffe8e4addf, s4: 0x171b5221, s6: 0xffffffff971b5221, s8: 0x68e4adde}
  - name: no modifier, a negative word by 0 to a positive word by 31
    run: xorw sp, a0, ->a1; xorw sp, a0<<23, ->a2; xorw sp, a0<<31, ->a3; xorw sp, a4, ->a5; xorw sp, a4<<23, ->a6; xorw sp, a4<<31, ->a7
    expect: {a1: 0xffffffff94c05d2a, a2: 0xffffffff929b5221, a3: 0xffffffff971b5221, a5: 0x4832e94f, a6: 0xffffffffa01b5221, a7: 0x171b5221}
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to the largest and 0
    given: {sp: 0x84bd62e900000000, a1: 0xab086a5100000001, a3: 0x257c785bffffffff, a5: 0x83c0e1317fffffff, a7: 0x77fe17f980000000}
    run: |
      xorw sp, sp, ->a0
      xorw sp, a1, ->a2
      xorw sp, a3, ->a4
      xorw sp, a5, ->a6
      xorw sp, a7, ->ra
      xorw a1, sp, ->s0
      xorw a1, a1, ->s1
      xorw a1, a3, ->s2
      xorw a1, a5, ->s3
      xorw a1, a7, ->s4
      xorw a3, sp, ->s5
      xorw a3, a1, ->s6
      xorw a3, a3, ->s7
      xorw a3, a5, ->s8
      xorw a3, a7, ->x0
      xorw a5, sp, ->x1
    expect: {a2: 1, a4: -1, a6: 0x7fffffff, ra: 0xffffffff80000000, s0: 1, s2: -2, s3: 0x7ffffffe, s4: 0xffffffff80000001, s5: -1, s6: -2, s8: 0xffffffff80000000, x0: 0x7fffffff, x1: 0x7fffffff}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0x83c0e1317fffffff, a0: 0xab086a5100000001, a2: 0x257c785bffffffff, a5: 0x77fe17f980000000, a7: 0x84bd62e900000000}
    run: |
      xorw sp, a0, ->a1
      xorw sp, a2, ->a3
      xorw sp, sp, ->a4
      xorw sp, a5, ->a6
      xorw a5, a7, ->ra
      xorw a5, a0, ->s0
      xorw a5, a2, ->s1
      xorw a5, sp, ->s2
      xorw a5, a5, ->s3
    expect: {a1: 0x7ffffffe, a3: 0xffffffff80000000, a6: -1, ra: 0xffffffff80000000, s0: 0xffffffff80000001, s1: 0x7fffffff, s2: -1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0xcb2c39dd4a672d7a, a0: 0xa97bfba3750cf20e, a2: 0x1bef77858af30df1, a4: 0x3a662267b598d285}
    run: xorw sp, a0, ->a1; xorw sp, a2, ->a3; xorw a4, a0, ->a5; xorw a4, a2, ->a6
    expect: {a1: 0x3f6bdf74, a3: 0xffffffffc094208b, a5: 0xffffffffc094208b, a6: 0x3f6bdf74}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: xorw sp, a0, ->a1; xorw a2, a0, ->a3; xorw a4, a4, ->a5; xorw a6, a7, ->ra; xorw s0, a0, ->s1; xorw a0, s0, ->s2; xorw s3, s3, ->s4; xorw s5, s3, ->s6
    expect: {a1: 0x7ffffffe, a3: -2, ra: 0x7fffffff, s1: 1, s2: 1}
