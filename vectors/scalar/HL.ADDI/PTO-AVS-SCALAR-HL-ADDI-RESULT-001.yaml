id: PTO-AVS-SCALAR-HL-ADDI-RESULT-001
summary: "HL.ADDI: limits, carries"
instruction: HL.ADDI
origin: avs fill, with the model's results
run: |
  hl.addi sp, 0x555555, ->a0
  hl.addi a1, 0xaaaaab, ->a2
  hl.addi a3, 0x555555, ->a4
  hl.addi a5, 0xaaaaab, ->a6
  hl.addi a7, 0x555555, ->ra
  hl.addi s0, 0xaaaaab, ->s1
  hl.addi s2, 0x555555, ->s3
  hl.addi s4, 0xaaaaab, ->s5
  hl.addi s6, 0x555555, ->s7
  hl.addi s8, 0xaaaaab, ->x0
  hl.addi x1, 0x555555, ->x2
cases:
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to the largest and all but the top bit
    given: {a5: 1, s2: -1, s8: 0x7fffffffffffffff}
    run: |
      hl.addi sp, 0, ->a0
      hl.addi sp, 1, ->a1
      hl.addi sp, 0x7fffff, ->a2
      hl.addi sp, 0x800000, ->a3
      hl.addi sp, 0xffffff, ->a4
      hl.addi a5, 0, ->a6
      hl.addi a5, 1, ->a7
      hl.addi a5, 0x7fffff, ->ra
      hl.addi a5, 0x800000, ->s0
      hl.addi a5, 0xffffff, ->s1
      hl.addi s2, 0, ->s3
      hl.addi s2, 1, ->s4
      hl.addi s2, 0x7fffff, ->s5
      hl.addi s2, 0x800000, ->s6
      hl.addi s2, 0xffffff, ->s7
      hl.addi s8, 0, ->x0
      hl.addi s8, 1, ->x1
      hl.addi s8, 0x7fffff, ->x2
    expect: {a1: 1, a2: 0x7fffff, a3: 0x800000, a4: 0xffffff, a6: 1, a7: 2, ra: 0x800000, s0: 0x800001, s1: 0x1000000, s3: -1, s5: 0x7ffffe, s6: 0x7fffff, s7: 0xfffffe, x0: 0x7fffffffffffffff, x1: 0x8000000000000000, x2: 0x80000000007ffffe}
  - name: the limits, the largest and the top bit to the smallest and the largest
    given: {sp: 0x7fffffffffffffff, a2: 0x8000000000000000}
    run: |
      hl.addi sp, 0x800000, ->a0
      hl.addi sp, 0xffffff, ->a1
      hl.addi a2, 0, ->a3
      hl.addi a2, 1, ->a4
      hl.addi a2, 0x7fffff, ->a5
      hl.addi a2, 0x800000, ->a6
      hl.addi a2, 0xffffff, ->a7
    expect: {a0: 0x80000000007fffff, a1: 0x8000000000fffffe, a3: 0x8000000000000000, a4: 0x8000000000000001, a5: 0x80000000007fffff, a6: 0x8000000000800000, a7: 0x8000000000ffffff}
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0x100000000}
    run: hl.addi sp, 1, ->a0; hl.addi a1, 1, ->a2; hl.addi a3, 1, ->a4
    expect: {a0: 0x80000000, a2: 0x100000000, a4: 0x100000001}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x72f4e6341f82be66, a2: 0x8d0b19cbe07d4199}
    run: hl.addi sp, 0xbb6265, ->a0; hl.addi sp, 0x449d9a, ->a1; hl.addi a2, 0xbb6265, ->a3; hl.addi a2, 0x449d9a, ->a4
    expect: {a0: 0x72f4e634203e20cb, a1: 0x72f4e6341fc75c00, a3: 0x8d0b19cbe138a3fe, a4: 0x8d0b19cbe0c1df33}
- rule: A carry or a borrow goes as far as it must, and no further
  cases:
  - name: a signed overflow
    given: {a0: 0x7fffffffffffffff, a1: -91}
    run: hl.addi a0, 1, ->a1
    expect: {a1: 0x8000000000000000}
  - name: a carry that ends at bit 1 to 11
    given: {sp: 0x555555, a1: 0xaaaaa9, a3: 0x555553, a5: 0xaaaaa5, a7: 0x55554b, s0: 0xaaaa95, s2: 0x55552b, s4: 0xaaaa55, s6: 0x5554ab, s8: 0xaaa955, x1: 0x5552ab}
    expect: {a0: 0xaaaaaa, a2: 0x1555554, a4: 0xaaaaa8, a6: 0x1555550, ra: 0xaaaaa0, s1: 0x1555540, s3: 0xaaaa80, s5: 0x1555500, s7: 0xaaaa00, x0: 0x1555400, x2: 0xaaa800}
  - name: a carry that ends at bit 12 to 22
    given: {sp: 0xaaa555, a1: 0x554aab, a3: 0xaa9555, a5: 0x552aab, a7: 0xaa5555, s0: 0x54aaab, s2: 0xa95555, s4: 0x52aaab, s6: 0xa55555, s8: 0x4aaaab, x1: 0x955555}
    run: &run1 |
      hl.addi sp, 0xaaaaab, ->a0
      hl.addi a1, 0x555555, ->a2
      hl.addi a3, 0xaaaaab, ->a4
      hl.addi a5, 0x555555, ->a6
      hl.addi a7, 0xaaaaab, ->ra
      hl.addi s0, 0x555555, ->s1
      hl.addi s2, 0xaaaaab, ->s3
      hl.addi s4, 0x555555, ->s5
      hl.addi s6, 0xaaaaab, ->s7
      hl.addi s8, 0x555555, ->x0
      hl.addi x1, 0xaaaaab, ->x2
    expect: {a0: 0x1555000, a2: 0xaaa000, a4: 0x1554000, a6: 0xaa8000, ra: 0x1550000, s1: 0xaa0000, s3: 0x1540000, s5: 0xa80000, s7: 0x1500000, x0: 0xa00000, x2: 0x1400000}
  - name: a carry that ends at bit 23 to 33
    given: {sp: 0x2aaaab, a1: 0x555555, a3: 0x1aaaaab, a5: 0x3555555, a7: 0x7aaaaab, s0: 0xf555555, s2: 0x1faaaaab, s4: 0x3f555555, s6: 0x7faaaaab, s8: 0xff555555, x1: 0x1ffaaaaab}
    expect: {a0: 0x800000, a2: 0x1000000, a4: 0x2000000, a6: 0x4000000, ra: 0x8000000, s1: 0x10000000, s3: 0x20000000, s5: 0x40000000, s7: 0x80000000, x0: 0x100000000, x2: 0x200000000}
  - name: a carry that ends at bit 34 to 44
    given: {sp: 0x3ff555555, a1: 0x7ffaaaaab, a3: 0xfff555555, a5: 0x1fffaaaaab, a7: 0x3fff555555, s0: 0x7fffaaaaab, s2: 0xffff555555, s4: 0x1ffffaaaaab, s6: 0x3ffff555555, s8: 0x7ffffaaaaab, x1: 0xfffff555555}
    run: *run1
    expect: {a0: 0x400000000, a2: 0x800000000, a4: 0x1000000000, a6: 0x2000000000, ra: 0x4000000000, s1: 0x8000000000, s3: 0x10000000000, s5: 0x20000000000, s7: 0x40000000000, x0: 0x80000000000, x2: 0x100000000000}
  - name: a carry that ends at bit 45 to 55
    given: {sp: 0x1fffffaaaaab, a1: 0x3fffff555555, a3: 0x7fffffaaaaab, a5: 0xffffff555555, a7: 0x1ffffffaaaaab, s0: 0x3ffffff555555, s2: 0x7ffffffaaaaab, s4: 0xfffffff555555, s6: 0x1fffffffaaaaab, s8: 0x3fffffff555555, x1: 0x7fffffffaaaaab}
    expect: {a0: 0x200000000000, a2: 0x400000000000, a4: 0x800000000000, a6: 0x1000000000000, ra: 0x2000000000000, s1: 0x4000000000000, s3: 0x8000000000000, s5: 0x10000000000000, s7: 0x20000000000000, x0: 0x40000000000000, x2: 0x80000000000000}
  - name: a carry that ends at bit 56 to 64
    given: {sp: 0xffffffff555555, a1: 0x1ffffffffaaaaab, a3: 0x3ffffffff555555, a5: 0x7ffffffffaaaaab, a7: 0xfffffffff555555, s0: 0x1fffffffffaaaaab, s2: 0x3fffffffff555555, s4: 0x7fffffffffaaaaab, s6: 0xffffffffff555555}
    run: |
      hl.addi sp, 0xaaaaab, ->a0
      hl.addi a1, 0x555555, ->a2
      hl.addi a3, 0xaaaaab, ->a4
      hl.addi a5, 0x555555, ->a6
      hl.addi a7, 0xaaaaab, ->ra
      hl.addi s0, 0x555555, ->s1
      hl.addi s2, 0xaaaaab, ->s3
      hl.addi s4, 0x555555, ->s5
      hl.addi s6, 0xaaaaab, ->s7
    expect: {a0: 0x100000000000000, a2: 0x200000000000000, a4: 0x400000000000000, a6: 0x800000000000000, ra: 0x1000000000000000, s1: 0x2000000000000000, s3: 0x4000000000000000, s5: 0x8000000000000000}
