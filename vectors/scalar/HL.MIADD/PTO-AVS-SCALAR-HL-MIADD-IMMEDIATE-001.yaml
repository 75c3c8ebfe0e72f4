id: PTO-AVS-SCALAR-HL-MIADD-IMMEDIATE-001
summary: "HL.MIADD: multiples"
instruction: HL.MIADD
origin: avs fill, with the model's results
rule: SrcR alone is multiplied by the unsigned immediate, and the result wraps
run: |
  hl.miadd sp, a0, 0x5654d, ->a1
  hl.miadd a2, a3, 0x5654d, ->a4
  hl.miadd a5, a0, 0x5654d, ->a6
  hl.miadd a7, a3, 0x5654d, ->ra
  hl.miadd s0, a0, 0x5654d, ->s1
  hl.miadd s2, a3, 0x5654d, ->s3
  hl.miadd s4, a0, 0x5654d, ->s5
  hl.miadd s6, a3, 0x5654d, ->s7
  hl.miadd s8, a0, 0x5654d, ->x0
  hl.miadd x1, a3, 0x5654d, ->x2
cases:
- name: the factor 0 to the largest
  given: {sp: 0x6ec73d94eaf96a52, a0: 0x9448d63a4aace66b}
  run: hl.miadd sp, a0, 0, ->a1; hl.miadd sp, a0, 1, ->a2; hl.miadd sp, a0, 0x3ffff, ->a3; hl.miadd sp, a0, 0x40000, ->a4; hl.miadd sp, a0, 0x7ffff, ->a5
  expect: {a1: 0x6ec73d94eaf96a52, a2: 0x31013cf35a650bd, a3: 0x3367920e39f883e7, a4: 0xc7b0684884a56a52, a5: 0x8c50bcc1d3a483e7}
- name: a carry that ends at bit 1 to 10
  given: {sp: 0x5555555555555555, a0: 0x737bc12dd45a8c29, a2: 0x2aaaaaaaaaaaaaa9, a3: 0xc843ed22ba573d7, a5: 0x5555555555555553, a7: 0x2aaaaaaaaaaaaaa5, s0: 0x555555555555554b, s2: 0x2aaaaaaaaaaaaa95, s4: 0x555555555555552b, s6: 0x2aaaaaaaaaaaaa55, s8: 0x55555555555554ab, x1: 0x2aaaaaaaaaaaa955}
  expect: {a1: 0xaaaaaaaaaaaaaaaa, a4: 0x5555555555555554, a6: 0xaaaaaaaaaaaaaaa8, ra: 0x5555555555555550, s1: 0xaaaaaaaaaaaaaaa0, s3: 0x5555555555555540, s5: 0xaaaaaaaaaaaaaa80, s7: 0x5555555555555500, x0: 0xaaaaaaaaaaaaaa00, x2: 0x5555555555555400}
- name: a carry that ends at bit 11 to 20
  given: {sp: 0x55555555555552ab, a0: 0x737bc12dd45a8c29, a2: 0x2aaaaaaaaaaaa555, a3: 0xc843ed22ba573d7, a5: 0x5555555555554aab, a7: 0x2aaaaaaaaaaa9555, s0: 0x5555555555552aab, s2: 0x2aaaaaaaaaaa5555, s4: 0x555555555554aaab, s6: 0x2aaaaaaaaaa95555, s8: 0x555555555552aaab, x1: 0x2aaaaaaaaaa55555}
  expect: {a1: 0xaaaaaaaaaaaaa800, a4: 0x5555555555555000, a6: 0xaaaaaaaaaaaaa000, ra: 0x5555555555554000, s1: 0xaaaaaaaaaaaa8000, s3: 0x5555555555550000, s5: 0xaaaaaaaaaaaa0000, s7: 0x5555555555540000, x0: 0xaaaaaaaaaaa80000, x2: 0x5555555555500000}
- name: a carry that ends at bit 21 to 30
  given: {sp: 0x55555555554aaaab, a0: 0x737bc12dd45a8c29, a2: 0x2aaaaaaaaa955555, a3: 0xc843ed22ba573d7, a5: 0x55555555552aaaab, a7: 0x2aaaaaaaaa555555, s0: 0x5555555554aaaaab, s2: 0x2aaaaaaaa9555555, s4: 0x5555555552aaaaab, s6: 0x2aaaaaaaa5555555, s8: 0x555555554aaaaaab, x1: 0x2aaaaaaa95555555}
  expect: {a1: 0xaaaaaaaaaaa00000, a4: 0x5555555555400000, a6: 0xaaaaaaaaaa800000, ra: 0x5555555555000000, s1: 0xaaaaaaaaaa000000, s3: 0x5555555554000000, s5: 0xaaaaaaaaa8000000, s7: 0x5555555550000000, x0: 0xaaaaaaaaa0000000, x2: 0x5555555540000000}
- name: a carry that ends at bit 31 to 40
  given: {sp: 0x555555552aaaaaab, a0: 0x737bc12dd45a8c29, a2: 0x2aaaaaaa55555555, a3: 0xc843ed22ba573d7, a5: 0x55555554aaaaaaab, a7: 0x2aaaaaa955555555, s0: 0x55555552aaaaaaab, s2: 0x2aaaaaa555555555, s4: 0x5555554aaaaaaaab, s6: 0x2aaaaa9555555555, s8: 0x5555552aaaaaaaab, x1: 0x2aaaaa5555555555}
  expect: {a1: 0xaaaaaaaa80000000, a4: 0x5555555500000000, a6: 0xaaaaaaaa00000000, ra: 0x5555555400000000, s1: 0xaaaaaaa800000000, s3: 0x5555555000000000, s5: 0xaaaaaaa000000000, s7: 0x5555554000000000, x0: 0xaaaaaa8000000000, x2: 0x5555550000000000}
- name: a carry that ends at bit 41 to 50
  given: {sp: 0x555554aaaaaaaaab, a0: 0x737bc12dd45a8c29, a2: 0x2aaaa95555555555, a3: 0xc843ed22ba573d7, a5: 0x555552aaaaaaaaab, a7: 0x2aaaa55555555555, s0: 0x55554aaaaaaaaaab, s2: 0x2aaa955555555555, s4: 0x55552aaaaaaaaaab, s6: 0x2aaa555555555555, s8: 0x5554aaaaaaaaaaab, x1: 0x2aa9555555555555}
  expect: {a1: 0xaaaaaa0000000000, a4: 0x5555540000000000, a6: 0xaaaaa80000000000, ra: 0x5555500000000000, s1: 0xaaaaa00000000000, s3: 0x5555400000000000, s5: 0xaaaa800000000000, s7: 0x5555000000000000, x0: 0xaaaa000000000000, x2: 0x5554000000000000}
- name: a carry that ends at bit 51 to 60
  given: {sp: 0x5552aaaaaaaaaaab, a0: 0x737bc12dd45a8c29, a2: 0x2aa5555555555555, a3: 0xc843ed22ba573d7, a5: 0x554aaaaaaaaaaaab, a7: 0x2a95555555555555, s0: 0x552aaaaaaaaaaaab, s2: 0x2a55555555555555, s4: 0x54aaaaaaaaaaaaab, s6: 0x2955555555555555, s8: 0x52aaaaaaaaaaaaab, x1: 0x2555555555555555}
  expect: {a1: 0xaaa8000000000000, a4: 0x5550000000000000, a6: 0xaaa0000000000000, ra: 0x5540000000000000, s1: 0xaa80000000000000, s3: 0x5500000000000000, s5: 0xaa00000000000000, s7: 0x5400000000000000, x0: 0xa800000000000000, x2: 0x5000000000000000}
- name: a carry that ends at bit 61 to 64
  given: {sp: 0x4aaaaaaaaaaaaaab, a0: 0x737bc12dd45a8c29, a2: 0x1555555555555555, a3: 0xc843ed22ba573d7, a5: 0x2aaaaaaaaaaaaaab, a7: 0xd555555555555555}
  run: hl.miadd sp, a0, 0x5654d, ->a1; hl.miadd a2, a3, 0x5654d, ->a4; hl.miadd a5, a0, 0x5654d, ->a6; hl.miadd a7, a3, 0x5654d, ->ra
  expect: {a1: 0xa000000000000000, a4: 0x4000000000000000, a6: 0x8000000000000000}
- name: the limits, 0 and 0 to -1 and the largest
  given: {a1: 0xa58cbc7682f05b85, a3: 0x5a7343897d0fa47b, a5: 0xda7343897d0fa47b, a7: 0x8000000000000000, s0: 1, s6: -1}
  run: |
    hl.miadd sp, sp, 0x5654d, ->a0
    hl.miadd sp, a1, 0x5654d, ->a2
    hl.miadd sp, a3, 0x5654d, ->a4
    hl.miadd sp, a5, 0x5654d, ->a6
    hl.miadd sp, a7, 0x5654d, ->ra
    hl.miadd s0, sp, 0x5654d, ->s1
    hl.miadd s0, a1, 0x5654d, ->s2
    hl.miadd s0, a3, 0x5654d, ->s3
    hl.miadd s0, a5, 0x5654d, ->s4
    hl.miadd s0, a7, 0x5654d, ->s5
    hl.miadd s6, sp, 0x5654d, ->s7
    hl.miadd s6, a1, 0x5654d, ->s8
    hl.miadd s6, a3, 0x5654d, ->x0
    hl.miadd s6, a5, 0x5654d, ->x1
  expect: {a2: 1, a4: -1, a6: 0x7fffffffffffffff, ra: 0x8000000000000000, s1: 1, s2: 2, s4: 0x8000000000000000, s5: 0x8000000000000001, s7: -1, x0: -2, x1: 0x7ffffffffffffffe}
- name: the limits, -1 and the smallest to the smallest and the smallest
  given: {sp: -1, a0: 0x8000000000000000, a2: 0x7fffffffffffffff, a5: 0xa58cbc7682f05b85, a7: 0x5a7343897d0fa47b, s0: 0xda7343897d0fa47b}
  run: |
    hl.miadd sp, a0, 0x5654d, ->a1
    hl.miadd a2, a3, 0x5654d, ->a4
    hl.miadd a2, a5, 0x5654d, ->a6
    hl.miadd a2, a7, 0x5654d, ->ra
    hl.miadd a2, s0, 0x5654d, ->s1
    hl.miadd a2, a0, 0x5654d, ->s2
    hl.miadd a0, a3, 0x5654d, ->s3
    hl.miadd a0, a5, 0x5654d, ->s4
    hl.miadd a0, a7, 0x5654d, ->s5
    hl.miadd a0, s0, 0x5654d, ->s6
    hl.miadd a0, a0, 0x5654d, ->s7
  expect: {a1: 0x7fffffffffffffff, a4: 0x7fffffffffffffff, a6: 0x8000000000000000, ra: 0x7ffffffffffffffe, s1: -2, s2: -1, s3: 0x8000000000000000, s4: 0x8000000000000001, s5: 0x7fffffffffffffff, s6: -1}
- name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
  given: {sp: 0x7fffffff, a0: 0xa58cbc7682f05b85, a2: 0xffffffff, a4: 0x80000000, a5: 0x41782dc280000000, a7: 0xffffffff80000000, ra: 0x5a7343897d0fa47b, s1: 0x100000000, s3: 1, s4: 0x82f05b8500000000, s6: 0x8000000000000000}
  run: |
    hl.miadd sp, a0, 0x5654d, ->a1
    hl.miadd a2, a0, 0x5654d, ->a3
    hl.miadd a4, a5, 0x5654d, ->a6
    hl.miadd a7, ra, 0x5654d, ->s0
    hl.miadd s1, a0, 0x5654d, ->s2
    hl.miadd s3, s4, 0x5654d, ->s5
    hl.miadd s6, s6, 0x5654d, ->s7
    hl.miadd s8, s6, 0x5654d, ->x0
  expect: {a1: 0x80000000, a3: 0x100000000, a6: 0x100000000, s0: 0xffffffff7fffffff, s2: 0x100000001, s5: 0x100000001, x0: 0x8000000000000000}
- name: mixed bits, positive and one value to negative and its complement
  given: {sp: 0x7b906cdf464205ac, a0: 0xeeaeb9ab7f8b57c9, a2: 0x6bc489ddfd844cb2, a4: 0x846f9320b9bdfa53}
  run: hl.miadd sp, a0, 0x5654d, ->a1; hl.miadd sp, a2, 0x5654d, ->a3; hl.miadd a4, a0, 0x5654d, ->a5; hl.miadd a4, a2, 0x5654d, ->a6
  expect: {a1: 0xd5b86c7f53baba21, a3: 0x21686d3f38c95136, a5: 0xde9792c0c736aec8, a6: 0x2a479380ac4545dd}
