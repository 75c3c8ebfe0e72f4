id: PTO-AVS-SCALAR-OR-MODIFIER-001
summary: "OR: modifiers, limits"
instruction: OR
origin: avs fill, with the model's results
cases:
- rule: SrcR is modified as a whole register, and then shifted left
  given: {a0: 0x5245e26d81e4e1c9, a4: 0xc74c215566f53a1c}
  cases:
  - name: ".sw, a negative word by 0 to a positive word by 31"
    run: or sp, a0.sw, ->a1; or sp, a0.sw<<27, ->a2; or sp, a0.sw<<31, ->a3; or sp, a4.sw, ->a5; or sp, a4.sw<<27, ->a6; or sp, a4.sw<<31, ->a7
    expect: {a1: 0xffffffff81e4e1c9, a2: 0xfc0f270e48000000, a3: 0xc0f270e480000000, a5: 0x66f53a1c, a6: 0x337a9d0e0000000, a7: 0x337a9d0e00000000}
  - name: ".uw, a negative word by 0 to a positive word by 31"
    run: or sp, a0.uw, ->a1; or sp, a0.uw<<14, ->a2; or sp, a0.uw<<31, ->a3; or sp, a4.uw, ->a5; or sp, a4.uw<<14, ->a6; or sp, a4.uw<<31, ->a7
    expect: {a1: 0x81e4e1c9, a2: 0x207938724000, a3: 0x40f270e480000000, a5: 0x66f53a1c, a6: 0x19bd4e870000, a7: 0x337a9d0e00000000}
  - name: ".not, a negative word by 0 to the smallest"
    given: {s0: 1, s2: -1, s4: 0x7fffffffffffffff, s6: 0x8000000000000000}
    run: |
      or sp, a0.not, ->a1
      or sp, a0.not<<12, ->a2
      or sp, a0.not<<31, ->a3
      or sp, a4.not, ->a5
      or sp, a4.not<<12, ->a6
      or sp, a4.not<<31, ->a7
      or sp, sp.not, ->ra
      or sp, s0.not, ->s1
      or sp, s2.not, ->s3
      or sp, s4.not, ->s5
      or sp, s6.not, ->s7
    expect: {a1: 0xadba1d927e1b1e36, a2: 0xa1d927e1b1e36000, a3: 0x3f0d8f1b00000000, a5: 0x38b3deaa990ac5e3, a6: 0x3deaa990ac5e3000, a7: 0x4c8562f180000000, ra: -1, s1: -2, s5: 0x8000000000000000, s7: 0x7fffffffffffffff}
  - name: no modifier, a negative word by 0 to a positive word by 31
    run: or sp, a0, ->a1; or sp, a0<<1, ->a2; or sp, a0<<31, ->a3; or sp, a4, ->a5; or sp, a4<<1, ->a6; or sp, a4<<31, ->a7
    expect: {a1: 0x5245e26d81e4e1c9, a2: 0xa48bc4db03c9c392, a3: 0xc0f270e480000000, a5: 0xc74c215566f53a1c, a6: 0x8e9842aacdea7438, a7: 0xb37a9d0e00000000}
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to the largest and 0
    given: {a1: 1, a3: -1, a5: 0x7fffffffffffffff, a7: 0x8000000000000000}
    run: |
      or sp, sp, ->a0
      or sp, a1, ->a2
      or sp, a3, ->a4
      or sp, a5, ->a6
      or sp, a7, ->ra
      or a1, sp, ->s0
      or a1, a1, ->s1
      or a1, a3, ->s2
      or a1, a5, ->s3
      or a1, a7, ->s4
      or a3, sp, ->s5
      or a3, a1, ->s6
      or a3, a3, ->s7
      or a3, a5, ->s8
      or a3, a7, ->x0
      or a5, sp, ->x1
    expect: {a2: 1, a4: -1, a6: 0x7fffffffffffffff, ra: 0x8000000000000000, s0: 1, s1: 1, s2: -1, s3: 0x7fffffffffffffff, s4: 0x8000000000000001, s5: -1, s6: -1, s7: -1, s8: -1, x0: -1, x1: 0x7fffffffffffffff}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a0: 1, a2: -1, a5: 0x8000000000000000}
    run: or sp, a0, ->a1; or sp, a2, ->a3; or sp, sp, ->a4; or sp, a5, ->a6; or a5, a7, ->ra; or a5, a0, ->s0; or a5, a2, ->s1; or a5, sp, ->s2; or a5, a5, ->s3
    expect: {a1: 0x7fffffffffffffff, a3: -1, a4: 0x7fffffffffffffff, a6: -1, ra: 0x8000000000000000, s0: 0x8000000000000001, s1: -1, s2: -1, s3: 0x8000000000000000}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: or sp, a0, ->a1; or a2, a0, ->a3; or a4, a4, ->a5; or a6, a7, ->ra; or s0, a0, ->s1; or a0, s0, ->s2; or s3, s3, ->s4; or s5, s3, ->s6
    expect: {a1: 0x7fffffff, a3: 0xffffffff, a5: 0x80000000, ra: -1, s1: 0x100000001, s2: 0x100000001, s4: 0x8000000000000000, s6: 0x8000000000000000}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x6236e48143c84698, a0: 0x629f653119d5cabf, a2: 0x9d609acee62a3540, a4: 0x9dc91b7ebc37b967}
    run: or sp, a0, ->a1; or sp, a2, ->a3; or a4, a0, ->a5; or a4, a2, ->a6
    expect: {a1: 0x62bfe5b15bddcebf, a3: 0xff76fecfe7ea77d8, a5: 0xffdf7f7fbdf7fbff, a6: 0x9de99bfefe3fbd67}
