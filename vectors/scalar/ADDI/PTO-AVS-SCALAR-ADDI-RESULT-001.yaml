id: PTO-AVS-SCALAR-ADDI-RESULT-001
summary: "ADDI: limits, carries"
instruction: ADDI
origin: avs fill, with the model's results
run: |
  addi sp, 0x555, ->a0
  addi a1, 0xaab, ->a2
  addi a3, 0x555, ->a4
  addi a5, 0xaab, ->a6
  addi a7, 0x555, ->ra
  addi s0, 0xaab, ->s1
  addi s2, 0x555, ->s3
  addi s4, 0xaab, ->s5
  addi s6, 0x555, ->s7
  addi s8, 0xaab, ->x0
  addi x1, 0x555, ->x2
cases:
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to the largest and all but the top bit
    given: {a5: 1, s2: -1, s8: 0x7fffffffffffffff}
    run: |
      addi sp, 0, ->a0
      addi sp, 1, ->a1
      addi sp, 0x7ff, ->a2
      addi sp, 0x800, ->a3
      addi sp, 0xfff, ->a4
      addi a5, 0, ->a6
      addi a5, 1, ->a7
      addi a5, 0x7ff, ->ra
      addi a5, 0x800, ->s0
      addi a5, 0xfff, ->s1
      addi s2, 0, ->s3
      addi s2, 1, ->s4
      addi s2, 0x7ff, ->s5
      addi s2, 0x800, ->s6
      addi s2, 0xfff, ->s7
      addi s8, 0, ->x0
      addi s8, 1, ->x1
      addi s8, 0x7ff, ->x2
    expect: {a1: 1, a2: 0x7ff, a3: 0x800, a4: 0xfff, a6: 1, a7: 2, ra: 0x800, s0: 0x801, s1: 0x1000, s3: -1, s5: 0x7fe, s6: 0x7ff, s7: 0xffe, x0: 0x7fffffffffffffff, x1: 0x8000000000000000, x2: 0x80000000000007fe}
  - name: the limits, the largest and the top bit to the smallest and the largest
    given: {sp: 0x7fffffffffffffff, a2: 0x8000000000000000}
    run: addi sp, 0x800, ->a0; addi sp, 0xfff, ->a1; addi a2, 0, ->a3; addi a2, 1, ->a4; addi a2, 0x7ff, ->a5; addi a2, 0x800, ->a6; addi a2, 0xfff, ->a7
    expect: {a0: 0x80000000000007ff, a1: 0x8000000000000ffe, a3: 0x8000000000000000, a4: 0x8000000000000001, a5: 0x80000000000007ff, a6: 0x8000000000000800, a7: 0x8000000000000fff}
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0x100000000}
    run: addi sp, 1, ->a0; addi a1, 1, ->a2; addi a3, 1, ->a4
    expect: {a0: 0x80000000, a2: 0x100000000, a4: 0x100000001}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x4c667d05b5231942, a2: 0xb39982fa4adce6bd}
    run: addi sp, 0xb9c, ->a0; addi sp, 0x463, ->a1; addi a2, 0xb9c, ->a3; addi a2, 0x463, ->a4
    expect: {a0: 0x4c667d05b52324de, a1: 0x4c667d05b5231da5, a3: 0xb39982fa4adcf259, a4: 0xb39982fa4adceb20}
- rule: A carry or a borrow goes as far as it must, and no further
  cases:
  - name: a signed overflow
    given: {a0: 0x7fffffffffffffff, a1: -91}
    run: addi a0, 1, ->a1
    expect: {a1: 0x8000000000000000}
  - name: a carry that ends at bit 1 to 11
    given: {sp: 0x555, a1: 0xaa9, a3: 0x553, a5: 0xaa5, a7: 0x54b, s0: 0xa95, s2: 0x52b, s4: 0xa55, s6: 0x4ab, s8: 0x955, x1: 0x2ab}
    expect: {a0: 0xaaa, a2: 0x1554, a4: 0xaa8, a6: 0x1550, ra: 0xaa0, s1: 0x1540, s3: 0xa80, s5: 0x1500, s7: 0xa00, x0: 0x1400, x2: 0x800}
  - name: a carry that ends at bit 12 to 22
    given: {sp: 0x555, a1: 0x1aab, a3: 0x3555, a5: 0x7aab, a7: 0xf555, s0: 0x1faab, s2: 0x3f555, s4: 0x7faab, s6: 0xff555, s8: 0x1ffaab, x1: 0x3ff555}
    run: &run1 |
      addi sp, 0xaab, ->a0
      addi a1, 0x555, ->a2
      addi a3, 0xaab, ->a4
      addi a5, 0x555, ->a6
      addi a7, 0xaab, ->ra
      addi s0, 0x555, ->s1
      addi s2, 0xaab, ->s3
      addi s4, 0x555, ->s5
      addi s6, 0xaab, ->s7
      addi s8, 0x555, ->x0
      addi x1, 0xaab, ->x2
    expect: {a0: 0x1000, a2: 0x2000, a4: 0x4000, a6: 0x8000, ra: 0x10000, s1: 0x20000, s3: 0x40000, s5: 0x80000, s7: 0x100000, x0: 0x200000, x2: 0x400000}
  - name: a carry that ends at bit 23 to 33
    given: {sp: 0x7ffaab, a1: 0xfff555, a3: 0x1fffaab, a5: 0x3fff555, a7: 0x7fffaab, s0: 0xffff555, s2: 0x1ffffaab, s4: 0x3ffff555, s6: 0x7ffffaab, s8: 0xfffff555, x1: 0x1fffffaab}
    expect: {a0: 0x800000, a2: 0x1000000, a4: 0x2000000, a6: 0x4000000, ra: 0x8000000, s1: 0x10000000, s3: 0x20000000, s5: 0x40000000, s7: 0x80000000, x0: 0x100000000, x2: 0x200000000}
  - name: a carry that ends at bit 34 to 44
    given: {sp: 0x3fffff555, a1: 0x7fffffaab, a3: 0xffffff555, a5: 0x1ffffffaab, a7: 0x3ffffff555, s0: 0x7ffffffaab, s2: 0xfffffff555, s4: 0x1fffffffaab, s6: 0x3fffffff555, s8: 0x7fffffffaab, x1: 0xffffffff555}
    run: *run1
    expect: {a0: 0x400000000, a2: 0x800000000, a4: 0x1000000000, a6: 0x2000000000, ra: 0x4000000000, s1: 0x8000000000, s3: 0x10000000000, s5: 0x20000000000, s7: 0x40000000000, x0: 0x80000000000, x2: 0x100000000000}
  - name: a carry that ends at bit 45 to 55
    given: {sp: 0x1ffffffffaab, a1: 0x3ffffffff555, a3: 0x7ffffffffaab, a5: 0xfffffffff555, a7: 0x1fffffffffaab, s0: 0x3fffffffff555, s2: 0x7fffffffffaab, s4: 0xffffffffff555, s6: 0x1ffffffffffaab, s8: 0x3ffffffffff555, x1: 0x7ffffffffffaab}
    expect: {a0: 0x200000000000, a2: 0x400000000000, a4: 0x800000000000, a6: 0x1000000000000, ra: 0x2000000000000, s1: 0x4000000000000, s3: 0x8000000000000, s5: 0x10000000000000, s7: 0x20000000000000, x0: 0x40000000000000, x2: 0x80000000000000}
  - name: a carry that ends at bit 56 to 64
    given: {sp: 0xfffffffffff555, a1: 0x1fffffffffffaab, a3: 0x3fffffffffff555, a5: 0x7fffffffffffaab, a7: 0xffffffffffff555, s0: 0x1ffffffffffffaab, s2: 0x3ffffffffffff555, s4: 0x7ffffffffffffaab, s6: 0xfffffffffffff555}
    run: |
      addi sp, 0xaab, ->a0
      addi a1, 0x555, ->a2
      addi a3, 0xaab, ->a4
      addi a5, 0x555, ->a6
      addi a7, 0xaab, ->ra
      addi s0, 0x555, ->s1
      addi s2, 0xaab, ->s3
      addi s4, 0x555, ->s5
      addi s6, 0xaab, ->s7
    expect: {a0: 0x100000000000000, a2: 0x200000000000000, a4: 0x400000000000000, a6: 0x800000000000000, ra: 0x1000000000000000, s1: 0x2000000000000000, s3: 0x4000000000000000, s5: 0x8000000000000000}
