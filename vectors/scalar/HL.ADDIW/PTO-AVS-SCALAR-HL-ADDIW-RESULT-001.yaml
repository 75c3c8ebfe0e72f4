id: PTO-AVS-SCALAR-HL-ADDIW-RESULT-001
summary: "HL.ADDIW: limits, carries"
instruction: HL.ADDIW
origin: avs fill, with the model's results
cases:
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to the largest and all but the top bit
    given: {sp: 0x9a7c17d100000000, a5: 0xf45ff94b00000001, s2: 0xc27c9edffffffff, s8: 0x9082dd677fffffff}
    run: |
      hl.addiw sp, 0, ->a0
      hl.addiw sp, 1, ->a1
      hl.addiw sp, 0x7fffff, ->a2
      hl.addiw sp, 0x800000, ->a3
      hl.addiw sp, 0xffffff, ->a4
      hl.addiw a5, 0, ->a6
      hl.addiw a5, 1, ->a7
      hl.addiw a5, 0x7fffff, ->ra
      hl.addiw a5, 0x800000, ->s0
      hl.addiw a5, 0xffffff, ->s1
      hl.addiw s2, 0, ->s3
      hl.addiw s2, 1, ->s4
      hl.addiw s2, 0x7fffff, ->s5
      hl.addiw s2, 0x800000, ->s6
      hl.addiw s2, 0xffffff, ->s7
      hl.addiw s8, 0, ->x0
      hl.addiw s8, 1, ->x1
      hl.addiw s8, 0x7fffff, ->x2
    expect: {a1: 1, a2: 0x7fffff, a3: 0x800000, a4: 0xffffff, a6: 1, a7: 2, ra: 0x800000, s0: 0x800001, s1: 0x1000000, s3: -1, s5: 0x7ffffe, s6: 0x7fffff, s7: 0xfffffe, x0: 0x7fffffff, x1: 0xffffffff80000000, x2: 0xffffffff807ffffe}
  - name: the limits, the largest and the top bit to the smallest and the largest
    given: {sp: 0x9082dd677fffffff, a2: 0x6411323d80000000}
    run: |
      hl.addiw sp, 0x800000, ->a0
      hl.addiw sp, 0xffffff, ->a1
      hl.addiw a2, 0, ->a3
      hl.addiw a2, 1, ->a4
      hl.addiw a2, 0x7fffff, ->a5
      hl.addiw a2, 0x800000, ->a6
      hl.addiw a2, 0xffffff, ->a7
    expect: {a0: 0xffffffff807fffff, a1: 0xffffffff80fffffe, a3: 0xffffffff80000000, a4: 0xffffffff80000001, a5: 0xffffffff807fffff, a6: 0xffffffff80800000, a7: 0xffffffff80ffffff}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0xaf58b1575b7fe2c4, a2: 0x503d9411a4801d3b}
    run: hl.addiw sp, 0x813df1, ->a0; hl.addiw sp, 0x7ec20e, ->a1; hl.addiw a2, 0x813df1, ->a3; hl.addiw a2, 0x7ec20e, ->a4
    expect: {a0: 0x5c0120b5, a1: 0x5bfea4d2, a3: 0xffffffffa5015b2c, a4: 0xffffffffa4fedf49}
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0x100000000}
    run: hl.addiw sp, 1, ->a0; hl.addiw a1, 1, ->a2; hl.addiw a3, 1, ->a4
    expect: {a0: 0xffffffff80000000, a4: 1}
- rule: A carry or a borrow goes as far as it must, and no further
  cases:
  - name: a signed overflow
    given: {a0: 0x7fffffff, a1: -91}
    run: hl.addiw a0, 1, ->a1
    expect: {a1: 0xffffffff80000000}
  - name: a carry that ends at bit 1 to 11
    given: {sp: 0xd7e4e75d00555555, a1: 0xed49a33500aaaaa9, a3: 0xd984010900555553, a5: 0x98b1739f00aaaaa5, a7: 0xd577a9110055554b, s0: 0xad94eaa100aaaa95, s2: 0xd1cf2b830055552b, s4: 0xfdee0f4b00aaaa55, s6: 0x98d4edb3005554ab, s8: 0xa5ec976500aaa955, x1: 0xaf1249dd005552ab}
    run: |
      hl.addiw sp, 0x555555, ->a0
      hl.addiw a1, 0xaaaaab, ->a2
      hl.addiw a3, 0x555555, ->a4
      hl.addiw a5, 0xaaaaab, ->a6
      hl.addiw a7, 0x555555, ->ra
      hl.addiw s0, 0xaaaaab, ->s1
      hl.addiw s2, 0x555555, ->s3
      hl.addiw s4, 0xaaaaab, ->s5
      hl.addiw s6, 0x555555, ->s7
      hl.addiw s8, 0xaaaaab, ->x0
      hl.addiw x1, 0x555555, ->x2
    expect: {a0: 0xaaaaaa, a2: 0x1555554, a4: 0xaaaaa8, a6: 0x1555550, ra: 0xaaaaa0, s1: 0x1555540, s3: 0xaaaa80, s5: 0x1555500, s7: 0xaaaa00, x0: 0x1555400, x2: 0xaaa800}
  - name: a carry that ends at bit 12 to 22
    given: {sp: 0xaa5367b500aaa555, a1: 0xf2c8770d00554aab, a3: 0xe88d7bdb00aa9555, a5: 0x8072261d00552aab, a7: 0x9e41a2b500aa5555, s0: 0xe0ebe2a70054aaab, s2: 0xf00221c300a95555, s4: 0xde8151610052aaab, s6: 0xd7795f0b00a55555, s8: 0x9989800f004aaaab, x1: 0x9bfdbd8300955555}
    run: |
      hl.addiw sp, 0xaaaaab, ->a0
      hl.addiw a1, 0x555555, ->a2
      hl.addiw a3, 0xaaaaab, ->a4
      hl.addiw a5, 0x555555, ->a6
      hl.addiw a7, 0xaaaaab, ->ra
      hl.addiw s0, 0x555555, ->s1
      hl.addiw s2, 0xaaaaab, ->s3
      hl.addiw s4, 0x555555, ->s5
      hl.addiw s6, 0xaaaaab, ->s7
      hl.addiw s8, 0x555555, ->x0
      hl.addiw x1, 0xaaaaab, ->x2
    expect: {a0: 0x1555000, a2: 0xaaa000, a4: 0x1554000, a6: 0xaa8000, ra: 0x1550000, s1: 0xaa0000, s3: 0x1540000, s5: 0xa80000, s7: 0x1500000, x0: 0xa00000, x2: 0x1400000}
  - name: a carry that ends at bit 23 to 32
    given: {sp: 0xb0865459002aaaab, a1: 0xd7e4e75d00555555, a3: 0x8521a45701aaaaab, a5: 0xdaac5a2303555555, a7: 0xb1d32ba907aaaaab, s0: 0xf4c658910f555555, s2: 0xcd60d6d11faaaaab, s4: 0x89edc91d3f555555, s6: 0x80df6aa37faaaaab, s8: 0x1a844a65ff555555}
    run: |
      hl.addiw sp, 0x555555, ->a0
      hl.addiw a1, 0xaaaaab, ->a2
      hl.addiw a3, 0x555555, ->a4
      hl.addiw a5, 0xaaaaab, ->a6
      hl.addiw a7, 0x555555, ->ra
      hl.addiw s0, 0xaaaaab, ->s1
      hl.addiw s2, 0x555555, ->s3
      hl.addiw s4, 0xaaaaab, ->s5
      hl.addiw s6, 0x555555, ->s7
      hl.addiw s8, 0xaaaaab, ->x0
    expect: {a0: 0x800000, a2: 0x1000000, a4: 0x2000000, a6: 0x4000000, ra: 0x8000000, s1: 0x10000000, s3: 0x20000000, s5: 0x40000000, s7: 0xffffffff80000000}
