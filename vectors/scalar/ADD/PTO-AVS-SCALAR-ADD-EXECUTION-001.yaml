id: PTO-AVS-SCALAR-ADD-EXECUTION-001
summary: "ADD: limits, carries"
instruction: ADD
origin: avs fill, with the model's results
run: |
  add sp, a0, ->a1
  add a2, a3, ->a4
  add a5, a0, ->a6
  add a7, a3, ->ra
  add s0, a0, ->s1
  add s2, a3, ->s3
  add s4, a0, ->s5
  add s6, a3, ->s7
  add s8, a0, ->x0
  add x1, a3, ->x2
cases:
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to the largest and 0
    given: {a1: 1, a3: -1, a5: 0x7fffffffffffffff, a7: 0x8000000000000000}
    run: |
      add sp, sp, ->a0
      add sp, a1, ->a2
      add sp, a3, ->a4
      add sp, a5, ->a6
      add sp, a7, ->ra
      add a1, sp, ->s0
      add a1, a1, ->s1
      add a1, a3, ->s2
      add a1, a5, ->s3
      add a1, a7, ->s4
      add a3, sp, ->s5
      add a3, a1, ->s6
      add a3, a3, ->s7
      add a3, a5, ->s8
      add a3, a7, ->x0
      add a5, sp, ->x1
    expect: {a2: 1, a4: -1, a6: 0x7fffffffffffffff, ra: 0x8000000000000000, s0: 1, s1: 2, s3: 0x8000000000000000, s4: 0x8000000000000001, s5: -1, s7: -2, s8: 0x7ffffffffffffffe, x0: 0x7fffffffffffffff, x1: 0x7fffffffffffffff}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a0: 1, a2: -1, a5: 0x8000000000000000}
    run: add sp, a0, ->a1; add sp, a2, ->a3; add sp, sp, ->a4; add sp, a5, ->a6; add a5, a7, ->ra; add a5, a0, ->s0; add a5, a2, ->s1; add a5, sp, ->s2; add a5, a5, ->s3
    expect: {a1: 0x8000000000000000, a3: 0x7ffffffffffffffe, a4: -2, a6: -1, ra: 0x8000000000000000, s0: 0x8000000000000001, s1: 0x7fffffffffffffff, s2: -1}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: add sp, a0, ->a1; add a2, a0, ->a3; add a4, a4, ->a5; add a6, a7, ->ra; add s0, a0, ->s1; add a0, s0, ->s2; add s3, s3, ->s4; add s5, s3, ->s6
    expect: {a1: 0x80000000, a3: 0x100000000, a5: 0x100000000, ra: 0xffffffff7fffffff, s1: 0x100000001, s2: 0x100000001, s6: 0x8000000000000000}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x525827393e0b1983, a0: 0x45305755910ca77e, a2: 0xbacfa8aa6ef35881, a4: 0xada7d8c6c1f4e67c}
    run: add sp, a0, ->a1; add sp, a2, ->a3; add a4, a0, ->a5; add a4, a2, ->a6
    expect: {a1: 0x97887e8ecf17c101, a3: 0xd27cfe3acfe7204, a5: 0xf2d8301c53018dfa, a6: 0x6877817130e83efd}
- rule: A carry or a borrow goes as far as it must, and no further
  cases:
  - name: a signed overflow
    given: {a0: 0x7fffffffffffffff, a1: 1, a2: -91}
    run: add a0, a1, ->a2
    expect: {a2: 0x8000000000000000}
  - name: a carry that ends at bit 1 to 10
    given: {sp: 0x5555555555555555, a1: 0x2aaaaaaaaaaaaaa9, a2: 0x2aaaaaaaaaaaaaab, a4: 0x5555555555555553, a6: 0x2aaaaaaaaaaaaaa5, ra: 0x555555555555554b, s1: 0x2aaaaaaaaaaaaa95, s3: 0x555555555555552b, s5: 0x2aaaaaaaaaaaaa55, s7: 0x55555555555554ab, x0: 0x2aaaaaaaaaaaa955}
    run: |
      add sp, sp, ->a0
      add a1, a2, ->a3
      add a4, sp, ->a5
      add a6, a2, ->a7
      add ra, sp, ->s0
      add s1, a2, ->s2
      add s3, sp, ->s4
      add s5, a2, ->s6
      add s7, sp, ->s8
      add x0, a2, ->x1
    expect: {a0: 0xaaaaaaaaaaaaaaaa, a3: 0x5555555555555554, a5: 0xaaaaaaaaaaaaaaa8, a7: 0x5555555555555550, s0: 0xaaaaaaaaaaaaaaa0, s2: 0x5555555555555540, s4: 0xaaaaaaaaaaaaaa80, s6: 0x5555555555555500, s8: 0xaaaaaaaaaaaaaa00, x1: 0x5555555555555400}
  - name: a carry that ends at bit 11 to 20
    given: {sp: 0x55555555555552ab, a0: 0x5555555555555555, a2: 0x2aaaaaaaaaaaa555, a3: 0x2aaaaaaaaaaaaaab, a5: 0x5555555555554aab, a7: 0x2aaaaaaaaaaa9555, s0: 0x5555555555552aab, s2: 0x2aaaaaaaaaaa5555, s4: 0x555555555554aaab, s6: 0x2aaaaaaaaaa95555, s8: 0x555555555552aaab, x1: 0x2aaaaaaaaaa55555}
    expect: {a1: 0xaaaaaaaaaaaaa800, a4: 0x5555555555555000, a6: 0xaaaaaaaaaaaaa000, ra: 0x5555555555554000, s1: 0xaaaaaaaaaaaa8000, s3: 0x5555555555550000, s5: 0xaaaaaaaaaaaa0000, s7: 0x5555555555540000, x0: 0xaaaaaaaaaaa80000, x2: 0x5555555555500000}
  - name: a carry that ends at bit 21 to 30
    given: {sp: 0x55555555554aaaab, a0: 0x5555555555555555, a2: 0x2aaaaaaaaa955555, a3: 0x2aaaaaaaaaaaaaab, a5: 0x55555555552aaaab, a7: 0x2aaaaaaaaa555555, s0: 0x5555555554aaaaab, s2: 0x2aaaaaaaa9555555, s4: 0x5555555552aaaaab, s6: 0x2aaaaaaaa5555555, s8: 0x555555554aaaaaab, x1: 0x2aaaaaaa95555555}
    expect: {a1: 0xaaaaaaaaaaa00000, a4: 0x5555555555400000, a6: 0xaaaaaaaaaa800000, ra: 0x5555555555000000, s1: 0xaaaaaaaaaa000000, s3: 0x5555555554000000, s5: 0xaaaaaaaaa8000000, s7: 0x5555555550000000, x0: 0xaaaaaaaaa0000000, x2: 0x5555555540000000}
  - name: a carry that ends at bit 31 to 40
    given: {sp: 0x555555552aaaaaab, a0: 0x5555555555555555, a2: 0x2aaaaaaa55555555, a3: 0x2aaaaaaaaaaaaaab, a5: 0x55555554aaaaaaab, a7: 0x2aaaaaa955555555, s0: 0x55555552aaaaaaab, s2: 0x2aaaaaa555555555, s4: 0x5555554aaaaaaaab, s6: 0x2aaaaa9555555555, s8: 0x5555552aaaaaaaab, x1: 0x2aaaaa5555555555}
    expect: {a1: 0xaaaaaaaa80000000, a4: 0x5555555500000000, a6: 0xaaaaaaaa00000000, ra: 0x5555555400000000, s1: 0xaaaaaaa800000000, s3: 0x5555555000000000, s5: 0xaaaaaaa000000000, s7: 0x5555554000000000, x0: 0xaaaaaa8000000000, x2: 0x5555550000000000}
  - name: a carry that ends at bit 41 to 50
    given: {sp: 0x555554aaaaaaaaab, a0: 0x5555555555555555, a2: 0x2aaaa95555555555, a3: 0x2aaaaaaaaaaaaaab, a5: 0x555552aaaaaaaaab, a7: 0x2aaaa55555555555, s0: 0x55554aaaaaaaaaab, s2: 0x2aaa955555555555, s4: 0x55552aaaaaaaaaab, s6: 0x2aaa555555555555, s8: 0x5554aaaaaaaaaaab, x1: 0x2aa9555555555555}
    expect: {a1: 0xaaaaaa0000000000, a4: 0x5555540000000000, a6: 0xaaaaa80000000000, ra: 0x5555500000000000, s1: 0xaaaaa00000000000, s3: 0x5555400000000000, s5: 0xaaaa800000000000, s7: 0x5555000000000000, x0: 0xaaaa000000000000, x2: 0x5554000000000000}
  - name: a carry that ends at bit 51 to 60
    given: {sp: 0x5552aaaaaaaaaaab, a0: 0x5555555555555555, a2: 0x2aa5555555555555, a3: 0x2aaaaaaaaaaaaaab, a5: 0x554aaaaaaaaaaaab, a7: 0x2a95555555555555, s0: 0x552aaaaaaaaaaaab, s2: 0x2a55555555555555, s4: 0x54aaaaaaaaaaaaab, s6: 0x2955555555555555, s8: 0x52aaaaaaaaaaaaab, x1: 0x2555555555555555}
    expect: {a1: 0xaaa8000000000000, a4: 0x5550000000000000, a6: 0xaaa0000000000000, ra: 0x5540000000000000, s1: 0xaa80000000000000, s3: 0x5500000000000000, s5: 0xaa00000000000000, s7: 0x5400000000000000, x0: 0xa800000000000000, x2: 0x5000000000000000}
  - name: a carry that ends at bit 61 to 64
    given: {sp: 0x4aaaaaaaaaaaaaab, a0: 0x5555555555555555, a2: 0x1555555555555555, a3: 0x2aaaaaaaaaaaaaab, a6: 0xd555555555555555}
    run: add sp, a0, ->a1; add a2, a3, ->a4; add a3, a0, ->a5; add a6, a3, ->a7
    expect: {a1: 0xa000000000000000, a4: 0x4000000000000000, a5: 0x8000000000000000}
