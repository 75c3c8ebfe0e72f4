id: PTO-AVS-SCALAR-C-ADDI-QUEUE-001
summary: "C.ADDI: limits, carries, routing, own queue, aliasing, nowhere"
instruction: C.ADDI
origin: avs fill, with the model's results
run: |
  c.addi sp, 5, ->t
  c.movr t#1, ->a0
  c.addi a1, 11, ->t
  c.movr t#1, ->a2
  c.addi a3, 5, ->t
  c.movr t#1, ->a4
  c.addi a5, 11, ->t
  c.movr t#1, ->a6
  c.addi a7, 5, ->t
  c.movr t#1, ->ra
  c.addi s0, 11, ->t
  c.movr t#1, ->s1
  c.addi s2, 5, ->t
  c.movr t#1, ->s3
  c.addi s4, 11, ->t
  c.movr t#1, ->s5
  c.addi s6, 5, ->t
  c.movr t#1, ->s7
  c.addi s8, 11, ->t
  c.movr t#1, ->x0
  c.addi x1, 5, ->t
  c.movr t#1, ->x2
cases:
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to the largest and -1
    given: {a5: 1, s2: -1, s8: 0x7fffffffffffffff}
    run: |
      c.addi sp, 0, ->t
      c.movr t#1, ->a0
      c.addi sp, 1, ->t
      c.movr t#1, ->a1
      c.addi sp, -1, ->t
      c.movr t#1, ->a2
      c.addi sp, 15, ->t
      c.movr t#1, ->a3
      c.addi sp, -16, ->t
      c.movr t#1, ->a4
      c.addi a5, 0, ->t
      c.movr t#1, ->a6
      c.addi a5, 1, ->t
      c.movr t#1, ->a7
      c.addi a5, -1, ->t
      c.movr t#1, ->ra
      c.addi a5, 15, ->t
      c.movr t#1, ->s0
      c.addi a5, -16, ->t
      c.movr t#1, ->s1
      c.addi s2, 0, ->t
      c.movr t#1, ->s3
      c.addi s2, 1, ->t
      c.movr t#1, ->s4
      c.addi s2, -1, ->t
      c.movr t#1, ->s5
      c.addi s2, 15, ->t
      c.movr t#1, ->s6
      c.addi s2, -16, ->t
      c.movr t#1, ->s7
      c.addi s8, 0, ->t
      c.movr t#1, ->x0
      c.addi s8, 1, ->t
      c.movr t#1, ->x1
      c.addi s8, -1, ->t
      c.movr t#1, ->x2
    expect: {a1: 1, a2: -1, a3: 15, a4: -16, a6: 1, a7: 2, s0: 16, s1: -15, s3: -1, s5: -2, s6: 14, s7: -17, x0: 0x7fffffffffffffff, x1: 0x8000000000000000, x2: 0x7ffffffffffffffe, t: [0x7ffffffffffffffe, 0x8000000000000000, 0x7fffffffffffffff, -17]}
  - name: the limits, the largest and the largest to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a2: 0x8000000000000000}
    run: |
      c.addi sp, 15, ->t
      c.movr t#1, ->a0
      c.addi sp, -16, ->t
      c.movr t#1, ->a1
      c.addi a2, 0, ->t
      c.movr t#1, ->a3
      c.addi a2, 1, ->t
      c.movr t#1, ->a4
      c.addi a2, -1, ->t
      c.movr t#1, ->a5
      c.addi a2, 15, ->t
      c.movr t#1, ->a6
      c.addi a2, -16, ->t
      c.movr t#1, ->a7
    expect: {a0: 0x800000000000000e, a1: 0x7fffffffffffffef, a3: 0x8000000000000000, a4: 0x8000000000000001, a5: 0x7fffffffffffffff, a6: 0x800000000000000f, a7: 0x7ffffffffffffff0, t: [0x7ffffffffffffff0, 0x800000000000000f, 0x7fffffffffffffff, 0x8000000000000001]}
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0xffffffff80000000, a5: 0x100000000}
    run: c.addi sp, 1, ->t; c.movr t#1, ->a0; c.addi a1, 1, ->t; c.movr t#1, ->a2; c.addi a3, -1, ->t; c.movr t#1, ->a4; c.addi a5, 1, ->t; c.movr t#1, ->a6
    expect: {a0: 0x80000000, a2: 0x100000000, a4: 0xffffffff7fffffff, a6: 0x100000001, t: [0x100000001, 0xffffffff7fffffff, 0x100000000, 0x80000000]}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x418cb0064c934b48, a2: 0xbe734ff9b36cb4b7}
    run: c.addi sp, 10, ->t; c.movr t#1, ->a0; c.addi sp, -11, ->t; c.movr t#1, ->a1; c.addi a2, 10, ->t; c.movr t#1, ->a3; c.addi a2, -11, ->t; c.movr t#1, ->a4
    expect: {a0: 0x418cb0064c934b52, a1: 0x418cb0064c934b3d, a3: 0xbe734ff9b36cb4c1, a4: 0xbe734ff9b36cb4ac, t: [0xbe734ff9b36cb4ac, 0xbe734ff9b36cb4c1, 0x418cb0064c934b3d, 0x418cb0064c934b52]}
- rule: A carry or a borrow goes as far as it must, and no further
  cases:
  - name: a signed overflow
    given: {a0: 0x7fffffffffffffff}
    run: c.addi a0, 1, ->t
    expect: {t: [0x8000000000000000]}
  - name: a carry that ends at bit 1 to 12
    given: {sp: 5, a1: 9, a3: 3, a6: 27, ra: 53, s1: 123, s3: 0xf5, s5: 0x1fb, s7: 0x3f5, x0: 0x7fb, x2: 0xff5}
    run: |
      c.addi sp, 5, ->t
      c.movr t#1, ->a0
      c.addi a1, 11, ->t
      c.movr t#1, ->a2
      c.addi a3, 5, ->t
      c.movr t#1, ->a4
      c.addi sp, 11, ->t
      c.movr t#1, ->a5
      c.addi a6, 5, ->t
      c.movr t#1, ->a7
      c.addi ra, 11, ->t
      c.movr t#1, ->s0
      c.addi s1, 5, ->t
      c.movr t#1, ->s2
      c.addi s3, 11, ->t
      c.movr t#1, ->s4
      c.addi s5, 5, ->t
      c.movr t#1, ->s6
      c.addi s7, 11, ->t
      c.movr t#1, ->s8
      c.addi x0, 5, ->t
      c.movr t#1, ->x1
      c.addi x2, 11, ->t
      c.movr t#1, ->x3
    expect: {a0: 10, a2: 20, a4: 8, a5: 16, a7: 32, s0: 64, s2: 0x80, s4: 0x100, s6: 0x200, s8: 0x400, x1: 0x800, x3: 0x1000, t: [0x1000, 0x800, 0x400, 0x200]}
  - name: a carry that ends at bit 13 to 23
    given: {sp: 0x1ffb, a1: 0x3ff5, a3: 0x7ffb, a5: 0xfff5, a7: 0x1fffb, s0: 0x3fff5, s2: 0x7fffb, s4: 0xffff5, s6: 0x1ffffb, s8: 0x3ffff5, x1: 0x7ffffb}
    expect: {a0: 0x2000, a2: 0x4000, a4: 0x8000, a6: 0x10000, ra: 0x20000, s1: 0x40000, s3: 0x80000, s5: 0x100000, s7: 0x200000, x0: 0x400000, x2: 0x800000, t: [0x800000, 0x400000, 0x200000, 0x100000]}
  - name: a carry that ends at bit 24 to 34
    given: {sp: 0xfffff5, a1: 0x1fffffb, a3: 0x3fffff5, a5: 0x7fffffb, a7: 0xffffff5, s0: 0x1ffffffb, s2: 0x3ffffff5, s4: 0x7ffffffb, s6: 0xfffffff5, s8: 0x1fffffffb, x1: 0x3fffffff5}
    run: &run1 |
      c.addi sp, 11, ->t
      c.movr t#1, ->a0
      c.addi a1, 5, ->t
      c.movr t#1, ->a2
      c.addi a3, 11, ->t
      c.movr t#1, ->a4
      c.addi a5, 5, ->t
      c.movr t#1, ->a6
      c.addi a7, 11, ->t
      c.movr t#1, ->ra
      c.addi s0, 5, ->t
      c.movr t#1, ->s1
      c.addi s2, 11, ->t
      c.movr t#1, ->s3
      c.addi s4, 5, ->t
      c.movr t#1, ->s5
      c.addi s6, 11, ->t
      c.movr t#1, ->s7
      c.addi s8, 5, ->t
      c.movr t#1, ->x0
      c.addi x1, 11, ->t
      c.movr t#1, ->x2
    expect: {a0: 0x1000000, a2: 0x2000000, a4: 0x4000000, a6: 0x8000000, ra: 0x10000000, s1: 0x20000000, s3: 0x40000000, s5: 0x80000000, s7: 0x100000000, x0: 0x200000000, x2: 0x400000000, t: [0x400000000, 0x200000000, 0x100000000, 0x80000000]}
  - name: a carry that ends at bit 35 to 45
    given: {sp: 0x7fffffffb, a1: 0xffffffff5, a3: 0x1ffffffffb, a5: 0x3ffffffff5, a7: 0x7ffffffffb, s0: 0xfffffffff5, s2: 0x1fffffffffb, s4: 0x3fffffffff5, s6: 0x7fffffffffb, s8: 0xffffffffff5, x1: 0x1ffffffffffb}
    expect: {a0: 0x800000000, a2: 0x1000000000, a4: 0x2000000000, a6: 0x4000000000, ra: 0x8000000000, s1: 0x10000000000, s3: 0x20000000000, s5: 0x40000000000, s7: 0x80000000000, x0: 0x100000000000, x2: 0x200000000000, t: [0x200000000000, 0x100000000000, 0x80000000000, 0x40000000000]}
  - name: a carry that ends at bit 46 to 56
    given: {sp: 0x3ffffffffff5, a1: 0x7ffffffffffb, a3: 0xfffffffffff5, a5: 0x1fffffffffffb, a7: 0x3fffffffffff5, s0: 0x7fffffffffffb, s2: 0xffffffffffff5, s4: 0x1ffffffffffffb, s6: 0x3ffffffffffff5, s8: 0x7ffffffffffffb, x1: 0xfffffffffffff5}
    run: *run1
    expect: {a0: 0x400000000000, a2: 0x800000000000, a4: 0x1000000000000, a6: 0x2000000000000, ra: 0x4000000000000, s1: 0x8000000000000, s3: 0x10000000000000, s5: 0x20000000000000, s7: 0x40000000000000, x0: 0x80000000000000, x2: 0x100000000000000, t: [0x100000000000000, 0x80000000000000, 0x40000000000000, 0x20000000000000]}
  - name: a carry that ends at bit 57 to 64
    given: {sp: 0x1fffffffffffffb, a1: 0x3fffffffffffff5, a3: 0x7fffffffffffffb, a5: 0xffffffffffffff5, a7: 0x1ffffffffffffffb, s0: 0x3ffffffffffffff5, s2: 0x7ffffffffffffffb, s4: -11}
    run: |
      c.addi sp, 5, ->t
      c.movr t#1, ->a0
      c.addi a1, 11, ->t
      c.movr t#1, ->a2
      c.addi a3, 5, ->t
      c.movr t#1, ->a4
      c.addi a5, 11, ->t
      c.movr t#1, ->a6
      c.addi a7, 5, ->t
      c.movr t#1, ->ra
      c.addi s0, 11, ->t
      c.movr t#1, ->s1
      c.addi s2, 5, ->t
      c.movr t#1, ->s3
      c.addi s4, 11, ->t
      c.movr t#1, ->s5
    expect: {a0: 0x200000000000000, a2: 0x400000000000000, a4: 0x800000000000000, a6: 0x1000000000000000, ra: 0x2000000000000000, s1: 0x4000000000000000, s3: 0x8000000000000000, t: [0, 0x8000000000000000, 0x4000000000000000, 0x2000000000000000]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xff57dc1807d25127], u: [28, 29, 30, 31]}
    run: c.addi t#4, -5, ->t
    expect: {t: [0xff57dc1807d25122, 24, 25, 26]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xfe20cbb27deca310]}
    run: c.addi u#4, 10, ->t
    expect: {t: [0xfe20cbb27deca31a, 24, 25, 26]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xec7e7e380406b182]}
    run: "(c.addi t#1, 4, ->t)*2"
    expect: {t: [0xec7e7e380406b18a, 0xec7e7e380406b186, 0xec7e7e380406b182]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x278490a6d1693c28]}
    run: c.addi t#4, 13, ->t
    expect: {t: [0x278490a6d1693c35, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x5d5a1251e4e7244a]}
    run: "(c.addi u#1, 12, ->t)*2"
    expect: {t: [0x5d5a1251e4e72456, 0x5d5a1251e4e72456]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xcbc15b7b3ed73d52]}
    run: c.addi u#4, -12, ->t
    expect: {t: [0xcbc15b7b3ed73d46]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: c.addi zero, 10, ->t
    expect: {t: [10]}
