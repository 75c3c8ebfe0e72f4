id: PTO-AVS-SCALAR-ADDW-MODIFIER-001
summary: ADDW with each modifier and shift, and with none
instruction: ADDW
origin: avs fill, with the model's results
given: {a2: -91}
run: addw a0, a1, ->a2
cases:
- rule: SrcR is modified as a whole register, and then shifted left
  cases:
  - name: ".sw, a negative word"
    given: {a0: 0xbb8d94d85407d455, a1: 0x57f506d7801de6e3}
    run: addw a0, a1.sw, ->a2
    expect: {a2: 0xffffffffd425bb38}
  - name: ".sw, a positive word"
    given: {a0: 0xb322d3c1bef23b56, a1: 0x975f507f4d2a3d46}
    run: addw a0, a1.sw<<9, ->a2
    expect: {a2: 0x136cc756}
  - name: ".sw, shifted by 31"
    given: {a0: 0xc4b21bac85a8fd45, a1: 0x5a580e7db407f418}
    run: addw a0, a1.sw<<31, ->a2
    expect: {a2: 0xffffffff85a8fd45}
  - name: ".uw, a negative word"
    given: {a0: 0x21e352a0aa484f0b, a1: 0x6a45687b81bca65f}
    run: addw a0, a1.uw, ->a2
    expect: {a2: 0x2c04f56a}
  - name: ".uw, a positive word"
    given: {a0: 0x3a0969b5d94c887d, a1: 0x8f6c6c695b4abd4e}
    run: addw a0, a1.uw<<1, ->a2
    expect: {a2: 0xffffffff8fe20319}
  - name: ".uw, shifted by 31"
    given: {a0: 0x9fc89fabc19d058c, a1: 0x519a13e18d0c9cc3}
    run: addw a0, a1.uw<<31, ->a2
    expect: {a2: 0x419d058c}
  - name: ".neg, a negative word"
    given: {a0: 0xddaceccda10bb488, a1: 0x4de4e557ab6fa6e3}
    run: addw a0, a1.neg, ->a2
    expect: {a2: 0xfffffffff59c0da5}
  - name: ".neg, a positive word"
    given: {a0: 0xdfe798478e4e90f9, a1: 0xfa0139f774ac5a56}
    run: addw a0, a1.neg<<15, ->a2
    expect: {a2: 0x612390f9}
  - name: ".neg, shifted by 31"
    given: {a0: 0xe5d2787b3d041ae, a1: 0x3ba8ec819feddc9f}
    run: addw a0, a1.neg<<31, ->a2
    expect: {a2: 0x33d041ae}
  - name: no modifier, a negative word
    given: {a0: 0x30e6e1df6ebcf617, a1: 0x6dafb01dabaa728c}
    expect: {a2: 0x1a6768a3}
  - name: no modifier, a positive word
    given: {a0: 0xf7f198ee02fb60ff, a1: 0xc44e837947afec68}
    run: addw a0, a1<<25, ->a2
    expect: {a2: 0xffffffffd2fb60ff}
  - name: no modifier, shifted by 31
    given: {a0: 0xfd5d3be3d0831f6b, a1: 0x2f06c9bfa596dc65}
    run: addw a0, a1<<31, ->a2
    expect: {a2: 0x50831f6b}
  - name: ".neg of 0"
    given: {a0: 0x26a463c332f8c85d}
    run: addw a0, a1.neg<<1, ->a2
    expect: {a2: 0x32f8c85d}
  - name: ".neg of the smallest"
    given: {a0: 0xa3bce563f7dc5b41, a1: 0xffffffff80000000}
    run: addw a0, a1.neg, ->a2
    expect: {a2: 0x77dc5b41}
- rule: Only low words count, and the result is sign-extended
  cases:
  - name: zeros
    given: {a0: 0xae39d0b700000000, a1: 0xa27e445700000000}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x62a8a79fffffffff, a1: 0x1380719fffffffff}
    expect: {a2: -2}
  - name: 0 and -1
    given: {a0: 0xbf07697100000000, a1: 0x4d7ab185ffffffff}
    expect: {a2: -1}
  - name: "-1 and 0"
    given: {a0: 0x301e4e1ffffffff, a1: 0xe1d5629b00000000}
    expect: {a2: -1}
  - name: "-1 and 1"
    given: {a0: 0x7b5a2a73ffffffff, a1: 0xb86f65df00000001}
    expect: {a2: 0}
  - name: the largest and 1
    given: {a0: 0xa93d7a397fffffff, a1: 0xe5181e8700000001}
    expect: {a2: 0xffffffff80000000}
  - name: the largest and the smallest
    given: {a0: 0x82c9a13d7fffffff, a1: 0x5c97c93580000000}
    expect: {a2: -1}
  - name: the smallest and the largest
    given: {a0: 0x73b6bfc780000000, a1: 0xad58ad257fffffff}
    expect: {a2: -1}
  - name: equal upper halves
    given: {a0: 0xeb3933490f257fff, a1: 0xf79f18350f258001}
    expect: {a2: 0x1e4b0000}
  - name: positive and negative
    given: {a0: 0xe8de04196f8ea441, a1: 0x853d23fb9bfc0be}
    expect: {a2: 0x294e64ff}
  - name: negative and positive
    given: {a0: 0x3fa943b787ac33bb, a1: 0xfdf6ce8b65cc0269}
    expect: {a2: 0xffffffffed783624}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0xffffffff80000000}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: 0}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 0}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0x7fffffff}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 1}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 1}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 0}
