id: PTO-AVS-SCALAR-XOR-MODIFIER-001
summary: "XOR: modifiers, limits"
instruction: XOR
origin: avs fill, with the model's results
cases:
- rule: SrcR is modified as a whole register, and then shifted left
  given: {sp: 0xc9d95cf43cebb853, a0: 0x164fd413be603f3d, a4: 0xf32f17b1630dbb54}
  cases:
  - name: ".sw, a negative word by 0 to a positive word by 31"
    run: xor sp, a0.sw, ->a1; xor sp, a0.sw<<7, ->a2; xor sp, a0.sw<<31, ->a3; xor sp, a4.sw, ->a5; xor sp, a4.sw<<7, ->a6; xor sp, a4.sw<<31, ->a7
    expect: {a1: 0x3626a30b828b876e, a2: 0x3626a32b0cf426d3, a3: 0x16e9436abcebb853, a5: 0xc9d95cf45fe60307, a6: 0xc9d95cc5ba361253, a7: 0xf85f815e3cebb853}
  - name: ".uw, a negative word by 0 to a positive word by 31"
    run: xor sp, a0.uw, ->a1; xor sp, a0.uw<<23, ->a2; xor sp, a0.uw<<31, ->a3; xor sp, a4.uw, ->a5; xor sp, a4.uw<<23, ->a6; xor sp, a4.uw<<31, ->a7
    expect: {a1: 0xc9d95cf4828b876e, a2: 0xc9866ceba26bb853, a3: 0x96e9436abcebb853, a5: 0xc9d95cf45fe60307, a6: 0xc9e8da2996ebb853, a7: 0xf85f815e3cebb853}
  - name: ".not, a negative word by 0 to the smallest"
    given: {s1: 1, s3: -1, s5: 0x7fffffffffffffff, s7: 0x8000000000000000}
    run: |
      xor sp, a0.not, ->a1
      xor sp, a0.not<<15, ->a2
      xor sp, a0.not<<31, ->a3
      xor sp, a4.not, ->a5
      xor sp, a4.not<<15, ->a6
      xor sp, a4.not<<31, ->a7
      xor sp, ra.not, ->s0
      xor sp, s1.not, ->s2
      xor sp, s3.not, ->s4
      xor sp, s5.not, ->s6
      xor sp, s7.not, ->s8
    expect: {a1: 0x206977187d747891, a2: 0xdc2f7c3bdc8ab853, a3: 0xe916bc953cebb853, a5: 0xc509b4baa019fcf8, a6: 0xbdfe128d1ebe3853, a7: 0x87a07ea1bcebb853, s0: 0x3626a30bc31447ac, s2: 0x3626a30bc31447ad, s4: 0xc9d95cf43cebb853, s6: 0x49d95cf43cebb853, s8: 0xb626a30bc31447ac}
  - name: no modifier, a negative word by 0 to a positive word by 31
    run: xor sp, a0, ->a1; xor sp, a0<<6, ->a2; xor sp, a0<<31, ->a3; xor sp, a4, ->a5; xor sp, a4<<6, ->a6; xor sp, a4<<31, ->a7
    expect: {a1: 0xdf9688e7828b876e, a2: 0x5a2c581ba4e47713, a3: 0x16e9436abcebb853, a5: 0x3af64b455fe60307, a6: 0x21cb0acff856d53, a7: 0x785f815e3cebb853}
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to the largest and 0
    given: {a1: 1, a3: -1, a5: 0x7fffffffffffffff, a7: 0x8000000000000000}
    run: |
      xor sp, sp, ->a0
      xor sp, a1, ->a2
      xor sp, a3, ->a4
      xor sp, a5, ->a6
      xor sp, a7, ->ra
      xor a1, sp, ->s0
      xor a1, a1, ->s1
      xor a1, a3, ->s2
      xor a1, a5, ->s3
      xor a1, a7, ->s4
      xor a3, sp, ->s5
      xor a3, a1, ->s6
      xor a3, a3, ->s7
      xor a3, a5, ->s8
      xor a3, a7, ->x0
      xor a5, sp, ->x1
    expect: {a2: 1, a4: -1, a6: 0x7fffffffffffffff, ra: 0x8000000000000000, s0: 1, s2: -2, s3: 0x7ffffffffffffffe, s4: 0x8000000000000001, s5: -1, s6: -2, s8: 0x8000000000000000, x0: 0x7fffffffffffffff, x1: 0x7fffffffffffffff}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a0: 1, a2: -1, a5: 0x8000000000000000}
    run: xor sp, a0, ->a1; xor sp, a2, ->a3; xor sp, sp, ->a4; xor sp, a5, ->a6; xor a5, a7, ->ra; xor a5, a0, ->s0; xor a5, a2, ->s1; xor a5, sp, ->s2; xor a5, a5, ->s3
    expect: {a1: 0x7ffffffffffffffe, a3: 0x8000000000000000, a6: -1, ra: 0x8000000000000000, s0: 0x8000000000000001, s1: 0x7fffffffffffffff, s2: -1}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: xor sp, a0, ->a1; xor a2, a0, ->a3; xor a4, a4, ->a5; xor a6, a7, ->ra; xor s0, a0, ->s1; xor a0, s0, ->s2; xor s3, s3, ->s4; xor s5, s3, ->s6
    expect: {a1: 0x7ffffffe, a3: 0xfffffffe, ra: 0x7fffffff, s1: 0x100000001, s2: 0x100000001, s6: 0x8000000000000000}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x63a09a8fccee1ecb, a0: 0x72895ddd72a75b93, a2: 0x8d76a2228d58a46c, a4: 0x9c5f65703311e134}
    run: xor sp, a0, ->a1; xor sp, a2, ->a3; xor a4, a0, ->a5; xor a4, a2, ->a6
    expect: {a1: 0x1129c752be494558, a3: 0xeed638ad41b6baa7, a5: 0xeed638ad41b6baa7, a6: 0x1129c752be494558}
