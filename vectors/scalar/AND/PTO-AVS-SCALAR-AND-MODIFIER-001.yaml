id: PTO-AVS-SCALAR-AND-MODIFIER-001
summary: "AND: modifiers, limits"
instruction: AND
origin: avs fill, with the model's results
cases:
- rule: SrcR is modified as a whole register, and then shifted left
  given: {sp: -1, a0: 0x2103924d9dcf42a3, a4: 0xc46f1f4f6afdb4f6}
  cases:
  - name: ".sw, a negative word by 0 to a positive word by 31"
    run: and sp, a0.sw, ->a1; and sp, a0.sw<<19, ->a2; and sp, a0.sw<<31, ->a3; and sp, a4.sw, ->a5; and sp, a4.sw<<19, ->a6; and sp, a4.sw<<31, ->a7
    expect: {a1: 0xffffffff9dcf42a3, a2: 0xfffcee7a15180000, a3: 0xcee7a15180000000, a5: 0x6afdb4f6, a6: 0x357eda7b00000, a7: 0x357eda7b00000000}
  - name: ".uw, a negative word by 0 to a positive word by 31"
    run: and sp, a0.uw, ->a1; and sp, a0.uw<<13, ->a2; and sp, a0.uw<<31, ->a3; and sp, a4.uw, ->a5; and sp, a4.uw<<13, ->a6; and sp, a4.uw<<31, ->a7
    expect: {a1: 0x9dcf42a3, a2: 0x13b9e8546000, a3: 0x4ee7a15180000000, a5: 0x6afdb4f6, a6: 0xd5fb69ec000, a7: 0x357eda7b00000000}
  - name: ".not, a negative word by 0 to the smallest"
    given: {s1: 1, s4: 0x7fffffffffffffff, s6: 0x8000000000000000}
    run: |
      and sp, a0.not, ->a1
      and sp, a0.not<<3, ->a2
      and sp, a0.not<<31, ->a3
      and sp, a4.not, ->a5
      and sp, a4.not<<3, ->a6
      and sp, a4.not<<31, ->a7
      and sp, ra.not, ->s0
      and sp, s1.not, ->s2
      and sp, sp.not, ->s3
      and sp, s4.not, ->s5
      and sp, s6.not, ->s7
    expect: {a1: 0xdefc6db26230bd5c, a2: 0xf7e36d931185eae0, a3: 0x31185eae00000000, a5: 0x3b90e0b095024b09, a6: 0xdc870584a8125848, a7: 0x4a81258480000000, s0: -1, s2: -2, s5: 0x8000000000000000, s7: 0x7fffffffffffffff}
  - name: no modifier, a negative word by 0 to a positive word by 31
    run: and sp, a0, ->a1; and sp, a0<<21, ->a2; and sp, a0<<31, ->a3; and sp, a4, ->a5; and sp, a4<<21, ->a6; and sp, a4<<31, ->a7
    expect: {a1: 0x2103924d9dcf42a3, a2: 0x49b3b9e854600000, a3: 0xcee7a15180000000, a5: 0xc46f1f4f6afdb4f6, a6: 0xe9ed5fb69ec00000, a7: 0xb57eda7b00000000}
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to the largest and 0
    given: {a1: 1, a3: -1, a5: 0x7fffffffffffffff, a7: 0x8000000000000000}
    run: |
      and sp, sp, ->a0
      and sp, a1, ->a2
      and sp, a3, ->a4
      and sp, a5, ->a6
      and sp, a7, ->ra
      and a1, sp, ->s0
      and a1, a1, ->s1
      and a1, a3, ->s2
      and a1, a5, ->s3
      and a1, a7, ->s4
      and a3, sp, ->s5
      and a3, a1, ->s6
      and a3, a3, ->s7
      and a3, a5, ->s8
      and a3, a7, ->x0
      and a5, sp, ->x1
    expect: {s1: 1, s2: 1, s3: 1, s6: 1, s7: -1, s8: 0x7fffffffffffffff, x0: 0x8000000000000000}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a0: 1, a2: -1, a5: 0x8000000000000000}
    run: and sp, a0, ->a1; and sp, a2, ->a3; and sp, sp, ->a4; and sp, a5, ->a6; and a5, a7, ->ra; and a5, a0, ->s0; and a5, a2, ->s1; and a5, sp, ->s2; and a5, a5, ->s3
    expect: {a1: 1, a3: 0x7fffffffffffffff, a4: 0x7fffffffffffffff, s1: 0x8000000000000000, s3: 0x8000000000000000}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: and sp, a0, ->a1; and a2, a0, ->a3; and a4, a4, ->a5; and a6, a7, ->ra; and s0, a0, ->s1; and a0, s0, ->s2; and s3, s3, ->s4; and s5, s3, ->s6
    expect: {a1: 1, a3: 1, a5: 0x80000000, ra: 0xffffffff80000000, s4: 0x8000000000000000}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x7fb28583a2f76f8d, a0: 0x46ac62d7a21b60b8, a2: 0xb9539d285de49f47, a4: 0x804d7a7c5d089072}
    run: and sp, a0, ->a1; and sp, a2, ->a3; and a4, a0, ->a5; and a4, a2, ->a6
    expect: {a1: 0x46a00083a2136088, a3: 0x3912850000e40f05, a5: 0xc625400080030, a6: 0x804118285d009042}
