id: PTO-AVS-SCALAR-SUBI-RESULT-001
summary: "SUBI: limits, carries"
instruction: SUBI
origin: avs fill, with the model's results
run: |
  subi sp, 0x555, ->a0
  subi a1, 0xaab, ->a2
  subi a3, 0x555, ->a4
  subi a5, 0xaab, ->a6
  subi a7, 0x555, ->ra
  subi s0, 0xaab, ->s1
  subi s2, 0x555, ->s3
  subi s4, 0xaab, ->s5
  subi s6, 0x555, ->s7
  subi s8, 0xaab, ->x0
  subi x1, 0x555, ->x2
cases:
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to the largest and all but the top bit
    given: {a5: 1, s2: -1, s8: 0x7fffffffffffffff}
    run: |
      subi sp, 0, ->a0
      subi sp, 1, ->a1
      subi sp, 0x7ff, ->a2
      subi sp, 0x800, ->a3
      subi sp, 0xfff, ->a4
      subi a5, 0, ->a6
      subi a5, 1, ->a7
      subi a5, 0x7ff, ->ra
      subi a5, 0x800, ->s0
      subi a5, 0xfff, ->s1
      subi s2, 0, ->s3
      subi s2, 1, ->s4
      subi s2, 0x7ff, ->s5
      subi s2, 0x800, ->s6
      subi s2, 0xfff, ->s7
      subi s8, 0, ->x0
      subi s8, 1, ->x1
      subi s8, 0x7ff, ->x2
    expect: {a1: -1, a2: 0xfffffffffffff801, a3: 0xfffffffffffff800, a4: 0xfffffffffffff001, a6: 1, ra: 0xfffffffffffff802, s0: 0xfffffffffffff801, s1: 0xfffffffffffff002, s3: -1, s4: -2, s5: 0xfffffffffffff800, s6: 0xfffffffffffff7ff, s7: 0xfffffffffffff000, x0: 0x7fffffffffffffff, x1: 0x7ffffffffffffffe, x2: 0x7ffffffffffff800}
  - name: the limits, the largest and the top bit to the smallest and the largest
    given: {sp: 0x7fffffffffffffff, a2: 0x8000000000000000}
    run: subi sp, 0x800, ->a0; subi sp, 0xfff, ->a1; subi a2, 0, ->a3; subi a2, 1, ->a4; subi a2, 0x7ff, ->a5; subi a2, 0x800, ->a6; subi a2, 0xfff, ->a7
    expect: {a0: 0x7ffffffffffff7ff, a1: 0x7ffffffffffff000, a3: 0x8000000000000000, a4: 0x7fffffffffffffff, a5: 0x7ffffffffffff801, a6: 0x7ffffffffffff800, a7: 0x7ffffffffffff001}
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0x100000000}
    run: subi sp, 1, ->a0; subi a1, 1, ->a2; subi a3, 1, ->a4
    expect: {a0: 0x7ffffffe, a2: 0xfffffffe, a4: 0xffffffff}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x563bb5e9ac031dfa, a2: 0xa9c44a1653fce205}
    run: subi sp, 0xc2c, ->a0; subi sp, 0x3d3, ->a1; subi a2, 0xc2c, ->a3; subi a2, 0x3d3, ->a4
    expect: {a0: 0x563bb5e9ac0311ce, a1: 0x563bb5e9ac031a27, a3: 0xa9c44a1653fcd5d9, a4: 0xa9c44a1653fcde32}
- rule: A carry or a borrow goes as far as it must, and no further
  cases:
  - name: a signed overflow
    given: {a0: 0x8000000000000000, a1: -91}
    run: subi a0, 1, ->a1
    expect: {a1: 0x7fffffffffffffff}
  - name: a borrow that ends at bit 1 to 11
    given: {sp: 0xfffffffffffffaaa, a1: 0xfffffffffffff556, a3: 0xfffffffffffffaac, a5: 0xfffffffffffff55a, a7: 0xfffffffffffffab4, s0: 0xfffffffffffff56a, s2: 0xfffffffffffffad4, s4: 0xfffffffffffff5aa, s6: 0xfffffffffffffb54, s8: 0xfffffffffffff6aa, x1: 0xfffffffffffffd54}
    expect: {a0: 0xfffffffffffff555, a2: 0xffffffffffffeaab, a4: 0xfffffffffffff557, a6: 0xffffffffffffeaaf, ra: 0xfffffffffffff55f, s1: 0xffffffffffffeabf, s3: 0xfffffffffffff57f, s5: 0xffffffffffffeaff, s7: 0xfffffffffffff5ff, x0: 0xffffffffffffebff, x2: 0xfffffffffffff7ff}
  - name: a borrow that ends at bit 12 to 22
    given: {sp: 0xfffffffffffffaaa, a1: 0xffffffffffffe554, a3: 0xffffffffffffcaaa, a5: 0xffffffffffff8554, a7: 0xffffffffffff0aaa, s0: 0xfffffffffffe0554, s2: 0xfffffffffffc0aaa, s4: 0xfffffffffff80554, s6: 0xfffffffffff00aaa, s8: 0xffffffffffe00554, x1: 0xffffffffffc00aaa}
    run: &run1 |
      subi sp, 0xaab, ->a0
      subi a1, 0x555, ->a2
      subi a3, 0xaab, ->a4
      subi a5, 0x555, ->a6
      subi a7, 0xaab, ->ra
      subi s0, 0x555, ->s1
      subi s2, 0xaab, ->s3
      subi s4, 0x555, ->s5
      subi s6, 0xaab, ->s7
      subi s8, 0x555, ->x0
      subi x1, 0xaab, ->x2
    expect: {a0: 0xffffffffffffefff, a2: 0xffffffffffffdfff, a4: 0xffffffffffffbfff, a6: 0xffffffffffff7fff, ra: 0xfffffffffffeffff, s1: 0xfffffffffffdffff, s3: 0xfffffffffffbffff, s5: 0xfffffffffff7ffff, s7: 0xffffffffffefffff, x0: 0xffffffffffdfffff, x2: 0xffffffffffbfffff}
  - name: a borrow that ends at bit 23 to 33
    given: {sp: 0xffffffffff800554, a1: 0xffffffffff000aaa, a3: 0xfffffffffe000554, a5: 0xfffffffffc000aaa, a7: 0xfffffffff8000554, s0: 0xfffffffff0000aaa, s2: 0xffffffffe0000554, s4: 0xffffffffc0000aaa, s6: 0xffffffff80000554, s8: 0xffffffff00000aaa, x1: 0xfffffffe00000554}
    expect: {a0: 0xffffffffff7fffff, a2: 0xfffffffffeffffff, a4: 0xfffffffffdffffff, a6: 0xfffffffffbffffff, ra: 0xfffffffff7ffffff, s1: 0xffffffffefffffff, s3: 0xffffffffdfffffff, s5: 0xffffffffbfffffff, s7: 0xffffffff7fffffff, x0: 0xfffffffeffffffff, x2: 0xfffffffdffffffff}
  - name: a borrow that ends at bit 34 to 44
    given: {sp: 0xfffffffc00000aaa, a1: 0xfffffff800000554, a3: 0xfffffff000000aaa, a5: 0xffffffe000000554, a7: 0xffffffc000000aaa, s0: 0xffffff8000000554, s2: 0xffffff0000000aaa, s4: 0xfffffe0000000554, s6: 0xfffffc0000000aaa, s8: 0xfffff80000000554, x1: 0xfffff00000000aaa}
    run: *run1
    expect: {a0: 0xfffffffbffffffff, a2: 0xfffffff7ffffffff, a4: 0xffffffefffffffff, a6: 0xffffffdfffffffff, ra: 0xffffffbfffffffff, s1: 0xffffff7fffffffff, s3: 0xfffffeffffffffff, s5: 0xfffffdffffffffff, s7: 0xfffffbffffffffff, x0: 0xfffff7ffffffffff, x2: 0xffffefffffffffff}
  - name: a borrow that ends at bit 45 to 55
    given: {sp: 0xffffe00000000554, a1: 0xffffc00000000aaa, a3: 0xffff800000000554, a5: 0xffff000000000aaa, a7: 0xfffe000000000554, s0: 0xfffc000000000aaa, s2: 0xfff8000000000554, s4: 0xfff0000000000aaa, s6: 0xffe0000000000554, s8: 0xffc0000000000aaa, x1: 0xff80000000000554}
    expect: {a0: 0xffffdfffffffffff, a2: 0xffffbfffffffffff, a4: 0xffff7fffffffffff, a6: 0xfffeffffffffffff, ra: 0xfffdffffffffffff, s1: 0xfffbffffffffffff, s3: 0xfff7ffffffffffff, s5: 0xffefffffffffffff, s7: 0xffdfffffffffffff, x0: 0xffbfffffffffffff, x2: 0xff7fffffffffffff}
  - name: a borrow that ends at bit 56 to 64
    given: {sp: 0xff00000000000aaa, a1: 0xfe00000000000554, a3: 0xfc00000000000aaa, a5: 0xf800000000000554, a7: 0xf000000000000aaa, s0: 0xe000000000000554, s2: 0xc000000000000aaa, s4: 0x8000000000000554, s6: 0xaaa}
    run: |
      subi sp, 0xaab, ->a0
      subi a1, 0x555, ->a2
      subi a3, 0xaab, ->a4
      subi a5, 0x555, ->a6
      subi a7, 0xaab, ->ra
      subi s0, 0x555, ->s1
      subi s2, 0xaab, ->s3
      subi s4, 0x555, ->s5
      subi s6, 0xaab, ->s7
    expect: {a0: 0xfeffffffffffffff, a2: 0xfdffffffffffffff, a4: 0xfbffffffffffffff, a6: 0xf7ffffffffffffff, ra: 0xefffffffffffffff, s1: 0xdfffffffffffffff, s3: 0xbfffffffffffffff, s5: 0x7fffffffffffffff, s7: -1}
