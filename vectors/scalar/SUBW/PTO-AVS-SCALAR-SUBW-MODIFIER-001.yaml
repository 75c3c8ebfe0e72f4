id: PTO-AVS-SCALAR-SUBW-MODIFIER-001
summary: SUBW with each modifier and shift, and with none
instruction: SUBW
origin: avs fill, with the model's results
given: {a2: -91}
run: subw a0, a1, ->a2
cases:
- rule: SrcR is modified as a whole register, and then shifted left
  cases:
  - name: ".sw, a negative word"
    given: {a0: 0x31ee8f6af9f39220, a1: 0x697a9b6997884465}
    run: subw a0, a1.sw, ->a2
    expect: {a2: 0x626b4dbb}
  - name: ".sw, a positive word"
    given: {a0: 0x1d35633715fa7f23, a1: 0x995cb32f533589c1}
    run: subw a0, a1.sw<<9, ->a2
    expect: {a2: 0xffffffffaae6fd23}
  - name: ".sw, shifted by 31"
    given: {a0: 0xd38aac00d2acc007, a1: 0x30ecc5398fd23e1e}
    run: subw a0, a1.sw<<31, ->a2
    expect: {a2: 0xffffffffd2acc007}
  - name: ".uw, a negative word"
    given: {a0: 0x35cae3111f7c95ed, a1: 0x55f77089811779f2}
    run: subw a0, a1.uw, ->a2
    expect: {a2: 0xffffffff9e651bfb}
  - name: ".uw, a positive word"
    given: {a0: 0x7d58bc4efc99e0f5, a1: 0xb06ec0ab763627bf}
    run: subw a0, a1.uw<<29, ->a2
    expect: {a2: 0x1c99e0f5}
  - name: ".uw, shifted by 31"
    given: {a0: 0x8ee083f0f8d4f00, a1: 0x54dc5c7b8ba2bbe1}
    run: subw a0, a1.uw<<31, ->a2
    expect: {a2: 0xffffffff8f8d4f00}
  - name: ".neg, a negative word"
    given: {a0: 0x2187a846e4332d3d, a1: 0x47806e11a59f0f99}
    run: subw a0, a1.neg, ->a2
    expect: {a2: 0xffffffff89d23cd6}
  - name: ".neg, a positive word"
    given: {a0: 0xffdce55eeaf54817, a1: 0xa7cf45975e920d60}
    run: subw a0, a1.neg<<16, ->a2
    expect: {a2: 0xfffffffff8554817}
  - name: ".neg, shifted by 31"
    given: {a0: 0x870d4f3b1fa6bcdf, a1: 0x1923ae9a6ff6c55}
    run: subw a0, a1.neg<<31, ->a2
    expect: {a2: 0xffffffff9fa6bcdf}
  - name: no modifier, a negative word
    given: {a0: 0xfb518c75aab7690c, a1: 0x7e6f7e95b84fd779}
    expect: {a2: 0xfffffffff2679193}
  - name: no modifier, a positive word
    given: {a0: 0x1ce17893d1c158e5, a1: 0x9b3e569552b69a87}
    run: subw a0, a1<<22, ->a2
    expect: {a2: 0x300158e5}
  - name: no modifier, shifted by 31
    given: {a0: 0x1528f7da2540507d, a1: 0x1d45eb1194162449}
    run: subw a0, a1<<31, ->a2
    expect: {a2: 0xffffffffa540507d}
  - name: ".neg of 0"
    given: {a0: 0x2c14a880302088dd}
    run: subw a0, a1.neg<<1, ->a2
    expect: {a2: 0x302088dd}
  - name: ".neg of the smallest"
    given: {a0: 0xa746572cd5a3da9e, a1: 0xffffffff80000000}
    run: subw a0, a1.neg, ->a2
    expect: {a2: 0x55a3da9e}
- rule: Only low words count, and the result is sign-extended
  cases:
  - name: zeros
    given: {a0: 0x91e3813f00000000, a1: 0xbdb8da6d00000000}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x7ec4e467ffffffff, a1: 0x276f37fffffffff}
    expect: {a2: 0}
  - name: 0 and -1
    given: {a0: 0xa018888500000000, a1: 0x438b4043ffffffff}
    expect: {a2: 1}
  - name: "-1 and 0"
    given: {a0: 0x156f855ffffffff, a1: 0xbf1c3e7d00000000}
    expect: {a2: -1}
  - name: "-1 and 1"
    given: {a0: 0x71687491ffffffff, a1: 0xde6b85c500000001}
    expect: {a2: -2}
  - name: the largest and 1
    given: {a0: 0xf9b158bf7fffffff, a1: 0x9ccbb9ef00000001}
    expect: {a2: 0x7ffffffe}
  - name: the largest and the smallest
    given: {a0: 0xe598058b7fffffff, a1: 0x6398131980000000}
    expect: {a2: -1}
  - name: the smallest and the largest
    given: {a0: 0x6af2a02580000000, a1: 0x827362497fffffff}
    expect: {a2: 1}
  - name: equal upper halves
    given: {a0: 0xeddf876d25e87fff, a1: 0xa96fb4d725e88001}
    expect: {a2: -2}
  - name: positive and negative
    given: {a0: 0xae79eea3531cc4c3, a1: 0x7a9acdb59d9d43fc}
    expect: {a2: 0xffffffffb57f80c7}
  - name: negative and positive
    given: {a0: 0x7bc26395a21a260e, a1: 0xd3810f6f43b691b9}
    expect: {a2: 0x5e639455}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0x7ffffffe}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: -2}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 0}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0xffffffff80000001}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: -1}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 1}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 0}
