id: PTO-AVS-SCALAR-ORW-MODIFIER-001
summary: "ORW: modifiers, limits"
instruction: ORW
origin: avs fill, with the model's results
cases:
- rule: SrcR is modified as a whole register, and then shifted left
  given: {a0: 0x2e34023f881d8dcd, a4: 0xb061db0f6183ce9e}
  cases:
  - name: ".sw, a negative word by 0 to a positive word by 31"
    run: orw sp, a0.sw, ->a1; orw sp, a0.sw<<19, ->a2; orw sp, a0.sw<<31, ->a3; orw sp, a4.sw, ->a5; orw sp, a4.sw<<19, ->a6; orw sp, a4.sw<<31, ->a7
    expect: {a1: 0xffffffff881d8dcd, a2: 0x6e680000, a3: 0xffffffff80000000, a5: 0x6183ce9e, a6: 0x74f00000}
  - name: ".uw, a negative word by 0 to a positive word by 31"
    run: orw sp, a0.uw, ->a1; orw sp, a0.uw<<3, ->a2; orw sp, a0.uw<<31, ->a3; orw sp, a4.uw, ->a5; orw sp, a4.uw<<3, ->a6; orw sp, a4.uw<<31, ->a7
    expect: {a1: 0xffffffff881d8dcd, a2: 0x40ec6e68, a3: 0xffffffff80000000, a5: 0x6183ce9e, a6: 0xc1e74f0}
  - name: ".not, a negative word by 0 to the smallest"
    given: {s0: 1, s2: -1, s4: 0x7fffffff, s6: 0xffffffff80000000}
    run: |
      orw sp, a0.not, ->a1
      orw sp, a0.not<<20, ->a2
      orw sp, a0.not<<31, ->a3
      orw sp, a4.not, ->a5
      orw sp, a4.not<<20, ->a6
      orw sp, a4.not<<31, ->a7
      orw sp, sp.not, ->ra
      orw sp, s0.not, ->s1
      orw sp, s2.not, ->s3
      orw sp, s4.not, ->s5
      orw sp, s6.not, ->s7
    expect: {a1: 0x77e27232, a2: 0x23200000, a5: 0xffffffff9e7c3161, a6: 0x16100000, a7: 0xffffffff80000000, ra: -1, s1: -2, s5: 0xffffffff80000000, s7: 0x7fffffff}
  - name: no modifier, a negative word by 0 to a positive word by 31
    run: orw sp, a0, ->a1; orw sp, a0<<5, ->a2; orw sp, a0<<31, ->a3; orw sp, a4, ->a5; orw sp, a4<<5, ->a6; orw sp, a4<<31, ->a7
    expect: {a1: 0xffffffff881d8dcd, a2: 0x3b1b9a0, a3: 0xffffffff80000000, a5: 0x6183ce9e, a6: 0x3079d3c0}
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to the largest and 0
    given: {sp: 0xb8549ea700000000, a1: 0x998bf04500000001, a3: 0x2a33c67bffffffff, a5: 0x9770452d7fffffff, a7: 0x34d9c27580000000}
    run: |
      orw sp, sp, ->a0
      orw sp, a1, ->a2
      orw sp, a3, ->a4
      orw sp, a5, ->a6
      orw sp, a7, ->ra
      orw a1, sp, ->s0
      orw a1, a1, ->s1
      orw a1, a3, ->s2
      orw a1, a5, ->s3
      orw a1, a7, ->s4
      orw a3, sp, ->s5
      orw a3, a1, ->s6
      orw a3, a3, ->s7
      orw a3, a5, ->s8
      orw a3, a7, ->x0
      orw a5, sp, ->x1
    expect: {a2: 1, a4: -1, a6: 0x7fffffff, ra: 0xffffffff80000000, s0: 1, s1: 1, s2: -1, s3: 0x7fffffff, s4: 0xffffffff80000001, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1, x1: 0x7fffffff}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0x9770452d7fffffff, a0: 0x998bf04500000001, a2: 0x2a33c67bffffffff, a5: 0x34d9c27580000000, a7: 0xb8549ea700000000}
    run: orw sp, a0, ->a1; orw sp, a2, ->a3; orw sp, sp, ->a4; orw sp, a5, ->a6; orw a5, a7, ->ra; orw a5, a0, ->s0; orw a5, a2, ->s1; orw a5, sp, ->s2; orw a5, a5, ->s3
    expect: {a1: 0x7fffffff, a3: -1, a4: 0x7fffffff, a6: -1, ra: 0xffffffff80000000, s0: 0xffffffff80000001, s1: -1, s2: -1, s3: 0xffffffff80000000}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0xe87488fb78bfb81f, a0: 0xf0f7b9816a309299, a2: 0x12bb789395cf6d66, a4: 0x36857bd5874047e0}
    run: orw sp, a0, ->a1; orw sp, a2, ->a3; orw a4, a0, ->a5; orw a4, a2, ->a6
    expect: {a1: 0x7abfba9f, a3: 0xfffffffffdfffd7f, a5: 0xffffffffef70d7f9, a6: 0xffffffff97cf6fe6}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: orw sp, a0, ->a1; orw a2, a0, ->a3; orw a4, a4, ->a5; orw a6, a7, ->ra; orw s0, a0, ->s1; orw a0, s0, ->s2; orw s3, s3, ->s4; orw s5, s3, ->s6
    expect: {a1: 0x7fffffff, a3: -1, a5: 0xffffffff80000000, ra: -1, s1: 1, s2: 1}
