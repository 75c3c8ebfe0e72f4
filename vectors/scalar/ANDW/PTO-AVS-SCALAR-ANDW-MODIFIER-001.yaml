id: PTO-AVS-SCALAR-ANDW-MODIFIER-001
summary: "ANDW: modifiers, limits"
instruction: ANDW
origin: avs fill, with the model's results
given: {sp: -1}
cases:
- rule: SrcR is modified as a whole register, and then shifted left
  given: {a0: 0x84a8559276fd77, a4: 0xd5b55a1d5775cd26}
  cases:
  - name: ".sw, a negative word by 0 to a positive word by 31"
    run: andw sp, a0.sw, ->a1; andw sp, a0.sw<<27, ->a2; andw sp, a0.sw<<31, ->a3; andw sp, a4.sw, ->a5; andw sp, a4.sw<<27, ->a6; andw sp, a4.sw<<31, ->a7
    expect: {a1: 0xffffffff9276fd77, a2: 0xffffffffb8000000, a3: 0xffffffff80000000, a5: 0x5775cd26, a6: 0x30000000}
  - name: ".uw, a negative word by 0 to a positive word by 31"
    run: andw sp, a0.uw, ->a1; andw sp, a0.uw<<7, ->a2; andw sp, a0.uw<<31, ->a3; andw sp, a4.uw, ->a5; andw sp, a4.uw<<7, ->a6; andw sp, a4.uw<<31, ->a7
    expect: {a1: 0xffffffff9276fd77, a2: 0x3b7ebb80, a3: 0xffffffff80000000, a5: 0x5775cd26, a6: 0xffffffffbae69300}
  - name: ".not, a negative word by 0 to the smallest"
    given: {s1: 1, s4: 0x7fffffff, s6: 0xffffffff80000000}
    run: |
      andw sp, a0.not, ->a1
      andw sp, a0.not<<27, ->a2
      andw sp, a0.not<<31, ->a3
      andw sp, a4.not, ->a5
      andw sp, a4.not<<27, ->a6
      andw sp, a4.not<<31, ->a7
      andw sp, ra.not, ->s0
      andw sp, s1.not, ->s2
      andw sp, sp.not, ->s3
      andw sp, s4.not, ->s5
      andw sp, s6.not, ->s7
    expect: {a1: 0x6d890288, a2: 0x40000000, a5: 0xffffffffa88a32d9, a6: 0xffffffffc8000000, a7: 0xffffffff80000000, s0: -1, s2: -2, s5: 0xffffffff80000000, s7: 0x7fffffff}
  - name: no modifier, a negative word by 0 to a positive word by 31
    run: andw sp, a0, ->a1; andw sp, a0<<28, ->a2; andw sp, a0<<31, ->a3; andw sp, a4, ->a5; andw sp, a4<<28, ->a6; andw sp, a4<<31, ->a7
    expect: {a1: 0xffffffff9276fd77, a2: 0x70000000, a3: 0xffffffff80000000, a5: 0x5775cd26, a6: 0x60000000}
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to the largest and 0
    given: {sp: 0x9677376d00000000, a1: 0x90a4eb2700000001, a3: 0x1fde2361ffffffff, a5: 0xc5b560a77fffffff, a7: 0x5e0005b180000000}
    run: |
      andw sp, sp, ->a0
      andw sp, a1, ->a2
      andw sp, a3, ->a4
      andw sp, a5, ->a6
      andw sp, a7, ->ra
      andw a1, sp, ->s0
      andw a1, a1, ->s1
      andw a1, a3, ->s2
      andw a1, a5, ->s3
      andw a1, a7, ->s4
      andw a3, sp, ->s5
      andw a3, a1, ->s6
      andw a3, a3, ->s7
      andw a3, a5, ->s8
      andw a3, a7, ->x0
      andw a5, sp, ->x1
    expect: {s1: 1, s2: 1, s3: 1, s6: 1, s7: -1, s8: 0x7fffffff, x0: 0xffffffff80000000}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0xc5b560a77fffffff, a0: 0x90a4eb2700000001, a2: 0x1fde2361ffffffff, a5: 0x5e0005b180000000, a7: 0x9677376d00000000}
    run: |
      andw sp, a0, ->a1
      andw sp, a2, ->a3
      andw sp, sp, ->a4
      andw sp, a5, ->a6
      andw a5, a7, ->ra
      andw a5, a0, ->s0
      andw a5, a2, ->s1
      andw a5, sp, ->s2
      andw a5, a5, ->s3
    expect: {a1: 1, a3: 0x7fffffff, a4: 0x7fffffff, s1: 0xffffffff80000000, s3: 0xffffffff80000000}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x911e8bc55bb405ec, a0: 0xaba67a8f4fc1a978, a2: 0x6296097bb03e5687, a4: 0x1fc73f5a44bfa13}
    run: andw sp, a0, ->a1; andw sp, a2, ->a3; andw a4, a0, ->a5; andw a4, a2, ->a6
    expect: {a1: 0x4b800168, a3: 0x10340484, a5: 0x441a810, a6: 0xffffffffa00a5203}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: andw sp, a0, ->a1; andw a2, a0, ->a3; andw a4, a4, ->a5; andw a6, a7, ->ra; andw s0, a0, ->s1; andw a0, s0, ->s2; andw s3, s3, ->s4; andw s5, s3, ->s6
    expect: {a1: 1, a3: 1, a5: 0xffffffff80000000, ra: 0xffffffff80000000}
