id: PTO-AVS-SCALAR-C-ADD-QUEUE-001
summary: "C.ADD: limits, carries, routing, own queue, aliasing, nowhere"
instruction: C.ADD
origin: avs fill, with the model's results
run: |
  c.add sp, a0, ->t
  c.movr t#1, ->a1
  c.add a2, a3, ->t
  c.movr t#1, ->a4
  c.add a5, a0, ->t
  c.movr t#1, ->a6
  c.add a7, a3, ->t
  c.movr t#1, ->ra
  c.add s0, a0, ->t
  c.movr t#1, ->s1
  c.add s2, a3, ->t
  c.movr t#1, ->s3
  c.add s4, a0, ->t
  c.movr t#1, ->s5
  c.add s6, a3, ->t
  c.movr t#1, ->s7
  c.add s8, a0, ->t
  c.movr t#1, ->x0
  c.add x1, a3, ->t
  c.movr t#1, ->x2
cases:
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to the largest and 0
    given: {a1: 1, a3: -1, a5: 0x7fffffffffffffff, a7: 0x8000000000000000}
    run: |
      c.add sp, sp, ->t
      c.movr t#1, ->a0
      c.add sp, a1, ->t
      c.movr t#1, ->a2
      c.add sp, a3, ->t
      c.movr t#1, ->a4
      c.add sp, a5, ->t
      c.movr t#1, ->a6
      c.add sp, a7, ->t
      c.movr t#1, ->ra
      c.add a1, sp, ->t
      c.movr t#1, ->s0
      c.add a1, a1, ->t
      c.movr t#1, ->s1
      c.add a1, a3, ->t
      c.movr t#1, ->s2
      c.add a1, a5, ->t
      c.movr t#1, ->s3
      c.add a1, a7, ->t
      c.movr t#1, ->s4
      c.add a3, sp, ->t
      c.movr t#1, ->s5
      c.add a3, a1, ->t
      c.movr t#1, ->s6
      c.add a3, a3, ->t
      c.movr t#1, ->s7
      c.add a3, a5, ->t
      c.movr t#1, ->s8
      c.add a3, a7, ->t
      c.movr t#1, ->x0
      c.add a5, sp, ->t
      c.movr t#1, ->x1
    expect: {a2: 1, a4: -1, a6: 0x7fffffffffffffff, ra: 0x8000000000000000, s0: 1, s1: 2, s3: 0x8000000000000000, s4: 0x8000000000000001, s5: -1, s7: -2, s8: 0x7ffffffffffffffe, x0: 0x7fffffffffffffff, x1: 0x7fffffffffffffff, t: [0x7fffffffffffffff, 0x7fffffffffffffff, 0x7ffffffffffffffe, -2]}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a0: 1, a2: -1, a5: 0x8000000000000000}
    run: |
      c.add sp, a0, ->t
      c.movr t#1, ->a1
      c.add sp, a2, ->t
      c.movr t#1, ->a3
      c.add sp, sp, ->t
      c.movr t#1, ->a4
      c.add sp, a5, ->t
      c.movr t#1, ->a6
      c.add a5, a7, ->t
      c.movr t#1, ->ra
      c.add a5, a0, ->t
      c.movr t#1, ->s0
      c.add a5, a2, ->t
      c.movr t#1, ->s1
      c.add a5, sp, ->t
      c.movr t#1, ->s2
      c.add a5, a5, ->t
      c.movr t#1, ->s3
    expect: {a1: 0x8000000000000000, a3: 0x7ffffffffffffffe, a4: -2, a6: -1, ra: 0x8000000000000000, s0: 0x8000000000000001, s1: 0x7fffffffffffffff, s2: -1, t: [0, -1, 0x7fffffffffffffff, 0x8000000000000001]}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: |
      c.add sp, a0, ->t
      c.movr t#1, ->a1
      c.add a2, a0, ->t
      c.movr t#1, ->a3
      c.add a4, a4, ->t
      c.movr t#1, ->a5
      c.add a6, a7, ->t
      c.movr t#1, ->ra
      c.add s0, a0, ->t
      c.movr t#1, ->s1
      c.add a0, s0, ->t
      c.movr t#1, ->s2
      c.add s3, s3, ->t
      c.movr t#1, ->s4
      c.add s5, s3, ->t
      c.movr t#1, ->s6
    expect: {a1: 0x80000000, a3: 0x100000000, a5: 0x100000000, ra: 0xffffffff7fffffff, s1: 0x100000001, s2: 0x100000001, s6: 0x8000000000000000, t: [0x8000000000000000, 0, 0x100000001, 0x100000001]}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x4c402e2fb8a4d46d, a0: 0x5f779950b3476ee8, a2: 0xa08866af4cb89117, a4: 0xb3bfd1d0475b2b92}
    run: c.add sp, a0, ->t; c.movr t#1, ->a1; c.add sp, a2, ->t; c.movr t#1, ->a3; c.add a4, a0, ->t; c.movr t#1, ->a5; c.add a4, a2, ->t; c.movr t#1, ->a6
    expect: {a1: 0xabb7c7806bec4355, a3: 0xecc894df055d6584, a5: 0x13376b20faa29a7a, a6: 0x5448387f9413bca9, t: [0x5448387f9413bca9, 0x13376b20faa29a7a, 0xecc894df055d6584, 0xabb7c7806bec4355]}
- rule: A carry or a borrow goes as far as it must, and no further
  cases:
  - name: a signed overflow
    given: {a0: 0x7fffffffffffffff, a1: 1}
    run: c.add a0, a1, ->t
    expect: {t: [0x8000000000000000]}
  - name: a carry that ends at bit 1 to 10
    given: {sp: 0x5555555555555555, a1: 0x2aaaaaaaaaaaaaa9, a2: 0x2aaaaaaaaaaaaaab, a4: 0x5555555555555553, a6: 0x2aaaaaaaaaaaaaa5, ra: 0x555555555555554b, s1: 0x2aaaaaaaaaaaaa95, s3: 0x555555555555552b, s5: 0x2aaaaaaaaaaaaa55, s7: 0x55555555555554ab, x0: 0x2aaaaaaaaaaaa955}
    run: |
      c.add sp, sp, ->t
      c.movr t#1, ->a0
      c.add a1, a2, ->t
      c.movr t#1, ->a3
      c.add a4, sp, ->t
      c.movr t#1, ->a5
      c.add a6, a2, ->t
      c.movr t#1, ->a7
      c.add ra, sp, ->t
      c.movr t#1, ->s0
      c.add s1, a2, ->t
      c.movr t#1, ->s2
      c.add s3, sp, ->t
      c.movr t#1, ->s4
      c.add s5, a2, ->t
      c.movr t#1, ->s6
      c.add s7, sp, ->t
      c.movr t#1, ->s8
      c.add x0, a2, ->t
      c.movr t#1, ->x1
    expect: {a0: 0xaaaaaaaaaaaaaaaa, a3: 0x5555555555555554, a5: 0xaaaaaaaaaaaaaaa8, a7: 0x5555555555555550, s0: 0xaaaaaaaaaaaaaaa0, s2: 0x5555555555555540, s4: 0xaaaaaaaaaaaaaa80, s6: 0x5555555555555500, s8: 0xaaaaaaaaaaaaaa00, x1: 0x5555555555555400, t: [0x5555555555555400, 0xaaaaaaaaaaaaaa00, 0x5555555555555500, 0xaaaaaaaaaaaaaa80]}
  - name: a carry that ends at bit 11 to 20
    given: {sp: 0x55555555555552ab, a0: 0x5555555555555555, a2: 0x2aaaaaaaaaaaa555, a3: 0x2aaaaaaaaaaaaaab, a5: 0x5555555555554aab, a7: 0x2aaaaaaaaaaa9555, s0: 0x5555555555552aab, s2: 0x2aaaaaaaaaaa5555, s4: 0x555555555554aaab, s6: 0x2aaaaaaaaaa95555, s8: 0x555555555552aaab, x1: 0x2aaaaaaaaaa55555}
    expect: {a1: 0xaaaaaaaaaaaaa800, a4: 0x5555555555555000, a6: 0xaaaaaaaaaaaaa000, ra: 0x5555555555554000, s1: 0xaaaaaaaaaaaa8000, s3: 0x5555555555550000, s5: 0xaaaaaaaaaaaa0000, s7: 0x5555555555540000, x0: 0xaaaaaaaaaaa80000, x2: 0x5555555555500000, t: [0x5555555555500000, 0xaaaaaaaaaaa80000, 0x5555555555540000, 0xaaaaaaaaaaaa0000]}
  - name: a carry that ends at bit 21 to 30
    given: {sp: 0x55555555554aaaab, a0: 0x5555555555555555, a2: 0x2aaaaaaaaa955555, a3: 0x2aaaaaaaaaaaaaab, a5: 0x55555555552aaaab, a7: 0x2aaaaaaaaa555555, s0: 0x5555555554aaaaab, s2: 0x2aaaaaaaa9555555, s4: 0x5555555552aaaaab, s6: 0x2aaaaaaaa5555555, s8: 0x555555554aaaaaab, x1: 0x2aaaaaaa95555555}
    expect: {a1: 0xaaaaaaaaaaa00000, a4: 0x5555555555400000, a6: 0xaaaaaaaaaa800000, ra: 0x5555555555000000, s1: 0xaaaaaaaaaa000000, s3: 0x5555555554000000, s5: 0xaaaaaaaaa8000000, s7: 0x5555555550000000, x0: 0xaaaaaaaaa0000000, x2: 0x5555555540000000, t: [0x5555555540000000, 0xaaaaaaaaa0000000, 0x5555555550000000, 0xaaaaaaaaa8000000]}
  - name: a carry that ends at bit 31 to 40
    given: {sp: 0x555555552aaaaaab, a0: 0x5555555555555555, a2: 0x2aaaaaaa55555555, a3: 0x2aaaaaaaaaaaaaab, a5: 0x55555554aaaaaaab, a7: 0x2aaaaaa955555555, s0: 0x55555552aaaaaaab, s2: 0x2aaaaaa555555555, s4: 0x5555554aaaaaaaab, s6: 0x2aaaaa9555555555, s8: 0x5555552aaaaaaaab, x1: 0x2aaaaa5555555555}
    expect: {a1: 0xaaaaaaaa80000000, a4: 0x5555555500000000, a6: 0xaaaaaaaa00000000, ra: 0x5555555400000000, s1: 0xaaaaaaa800000000, s3: 0x5555555000000000, s5: 0xaaaaaaa000000000, s7: 0x5555554000000000, x0: 0xaaaaaa8000000000, x2: 0x5555550000000000, t: [0x5555550000000000, 0xaaaaaa8000000000, 0x5555554000000000, 0xaaaaaaa000000000]}
  - name: a carry that ends at bit 41 to 50
    given: {sp: 0x555554aaaaaaaaab, a0: 0x5555555555555555, a2: 0x2aaaa95555555555, a3: 0x2aaaaaaaaaaaaaab, a5: 0x555552aaaaaaaaab, a7: 0x2aaaa55555555555, s0: 0x55554aaaaaaaaaab, s2: 0x2aaa955555555555, s4: 0x55552aaaaaaaaaab, s6: 0x2aaa555555555555, s8: 0x5554aaaaaaaaaaab, x1: 0x2aa9555555555555}
    expect: {a1: 0xaaaaaa0000000000, a4: 0x5555540000000000, a6: 0xaaaaa80000000000, ra: 0x5555500000000000, s1: 0xaaaaa00000000000, s3: 0x5555400000000000, s5: 0xaaaa800000000000, s7: 0x5555000000000000, x0: 0xaaaa000000000000, x2: 0x5554000000000000, t: [0x5554000000000000, 0xaaaa000000000000, 0x5555000000000000, 0xaaaa800000000000]}
  - name: a carry that ends at bit 51 to 60
    given: {sp: 0x5552aaaaaaaaaaab, a0: 0x5555555555555555, a2: 0x2aa5555555555555, a3: 0x2aaaaaaaaaaaaaab, a5: 0x554aaaaaaaaaaaab, a7: 0x2a95555555555555, s0: 0x552aaaaaaaaaaaab, s2: 0x2a55555555555555, s4: 0x54aaaaaaaaaaaaab, s6: 0x2955555555555555, s8: 0x52aaaaaaaaaaaaab, x1: 0x2555555555555555}
    expect: {a1: 0xaaa8000000000000, a4: 0x5550000000000000, a6: 0xaaa0000000000000, ra: 0x5540000000000000, s1: 0xaa80000000000000, s3: 0x5500000000000000, s5: 0xaa00000000000000, s7: 0x5400000000000000, x0: 0xa800000000000000, x2: 0x5000000000000000, t: [0x5000000000000000, 0xa800000000000000, 0x5400000000000000, 0xaa00000000000000]}
  - name: a carry that ends at bit 61 to 64
    given: {sp: 0x4aaaaaaaaaaaaaab, a0: 0x5555555555555555, a2: 0x1555555555555555, a3: 0x2aaaaaaaaaaaaaab, a6: 0xd555555555555555}
    run: c.add sp, a0, ->t; c.movr t#1, ->a1; c.add a2, a3, ->t; c.movr t#1, ->a4; c.add a3, a0, ->t; c.movr t#1, ->a5; c.add a6, a3, ->t; c.movr t#1, ->a7
    expect: {a1: 0xa000000000000000, a4: 0x4000000000000000, a5: 0x8000000000000000, t: [0, 0x8000000000000000, 0x4000000000000000, 0xa000000000000000]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x6632311c397dc588], u: [28, 29, 30, 0x4add201ad7e0c51e]}
    run: c.add t#4, u#4, ->t
    expect: {t: [0xb10f5137115e8aa6, 24, 25, 26]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x788ba520f2aa60b0], u: [28, 29, 30, 0xb8d072ddccc0eb09]}
    run: c.add u#4, t#4, ->t
    expect: {t: [0x315c17febf6b4bb9, 24, 25, 26]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xce0b0de8a92dd497]}
    run: "(c.add t#1, t#1, ->t)*2"
    expect: {t: [0x382c37a2a4b7525c, 0x9c161bd1525ba92e, 0xce0b0de8a92dd497]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x3f9482502dff4049]}
    run: c.add t#4, t#4, ->t
    expect: {t: [0x7f2904a05bfe8092, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x8b03ebbe5edf175b]}
    run: "(c.add u#1, u#1, ->t)*2"
    expect: {t: [0x1607d77cbdbe2eb6, 0x1607d77cbdbe2eb6]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x359c42f9b9c90f6d]}
    run: c.add u#4, u#4, ->t
    expect: {t: [0x6b3885f373921eda]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0xa012d3372649632f}
    run: c.add x3, x3, ->t
    expect: {t: [0x4025a66e4c92c65e]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x109f6b65a341ca49}
    run: c.add zero, a0, ->t
    expect: {t: [0x109f6b65a341ca49]}
  - name: SrcR is zero
    given: {a0: 0x684add9b658c4d63}
    run: c.add a0, zero, ->t
    expect: {t: [0x684add9b658c4d63]}
