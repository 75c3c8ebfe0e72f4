id: PTO-AVS-SCALAR-HL-MISUB-IMMEDIATE-001
summary: "HL.MISUB: multiples"
instruction: HL.MISUB
origin: avs fill, with the model's results
rule: SrcR alone is multiplied by the unsigned immediate, and the result wraps
run: |
  hl.misub sp, a0, 0x2be83, ->a1
  hl.misub a2, a3, 0x2be83, ->a4
  hl.misub a5, a0, 0x2be83, ->a6
  hl.misub a7, a3, 0x2be83, ->ra
  hl.misub s0, a0, 0x2be83, ->s1
  hl.misub s2, a3, 0x2be83, ->s3
  hl.misub s4, a0, 0x2be83, ->s5
  hl.misub s6, a3, 0x2be83, ->s7
  hl.misub s8, a0, 0x2be83, ->x0
  hl.misub x1, a3, 0x2be83, ->x2
cases:
- name: the factor 0 to the largest
  given: {sp: 0x68042ba3ed96001, a0: 0x3c24be1e32ef55d}
  run: hl.misub sp, a0, 0, ->a1; hl.misub sp, a0, 1, ->a2; hl.misub sp, a0, 0x3ffff, ->a3; hl.misub sp, a0, 0x40000, ->a4; hl.misub sp, a0, 0x7ffff, ->a5
  expect: {a1: 0x68042ba3ed96001, a2: 0x2bdf6d85baa6aa4, a3: 0xdabb01e04c94555e, a4: 0xd6f8b5fe69656001, a5: 0xab3375247720555e}
- name: a borrow that ends at bit 1 to 10
  given: {sp: 0xaaaaaaaaaaaaaaaa, a0: 0x58aa49bc069b5547, a2: 0xd555555555555556, a3: 0x2755b643f964aab9, a5: 0xaaaaaaaaaaaaaaac, a7: 0xd55555555555555a, s0: 0xaaaaaaaaaaaaaab4, s2: 0xd55555555555556a, s4: 0xaaaaaaaaaaaaaad4, s6: 0xd5555555555555aa, s8: 0xaaaaaaaaaaaaab54, x1: 0xd5555555555556aa}
  expect: {a1: 0x5555555555555555, a4: 0xaaaaaaaaaaaaaaab, a6: 0x5555555555555557, ra: 0xaaaaaaaaaaaaaaaf, s1: 0x555555555555555f, s3: 0xaaaaaaaaaaaaaabf, s5: 0x555555555555557f, s7: 0xaaaaaaaaaaaaaaff, x0: 0x55555555555555ff, x2: 0xaaaaaaaaaaaaabff}
- name: a borrow that ends at bit 11 to 20
  given: {sp: 0xaaaaaaaaaaaaad54, a0: 0x58aa49bc069b5547, a2: 0xd555555555555aaa, a3: 0x2755b643f964aab9, a5: 0xaaaaaaaaaaaab554, a7: 0xd555555555556aaa, s0: 0xaaaaaaaaaaaad554, s2: 0xd55555555555aaaa, s4: 0xaaaaaaaaaaab5554, s6: 0xd55555555556aaaa, s8: 0xaaaaaaaaaaad5554, x1: 0xd5555555555aaaaa}
  expect: {a1: 0x55555555555557ff, a4: 0xaaaaaaaaaaaaafff, a6: 0x5555555555555fff, ra: 0xaaaaaaaaaaaabfff, s1: 0x5555555555557fff, s3: 0xaaaaaaaaaaaaffff, s5: 0x555555555555ffff, s7: 0xaaaaaaaaaaabffff, x0: 0x555555555557ffff, x2: 0xaaaaaaaaaaafffff}
- name: a borrow that ends at bit 21 to 30
  given: {sp: 0xaaaaaaaaaab55554, a0: 0x58aa49bc069b5547, a2: 0xd5555555556aaaaa, a3: 0x2755b643f964aab9, a5: 0xaaaaaaaaaad55554, a7: 0xd555555555aaaaaa, s0: 0xaaaaaaaaab555554, s2: 0xd555555556aaaaaa, s4: 0xaaaaaaaaad555554, s6: 0xd55555555aaaaaaa, s8: 0xaaaaaaaab5555554, x1: 0xd55555556aaaaaaa}
  expect: {a1: 0x55555555555fffff, a4: 0xaaaaaaaaaabfffff, a6: 0x55555555557fffff, ra: 0xaaaaaaaaaaffffff, s1: 0x5555555555ffffff, s3: 0xaaaaaaaaabffffff, s5: 0x5555555557ffffff, s7: 0xaaaaaaaaafffffff, x0: 0x555555555fffffff, x2: 0xaaaaaaaabfffffff}
- name: a borrow that ends at bit 31 to 40
  given: {sp: 0xaaaaaaaad5555554, a0: 0x58aa49bc069b5547, a2: 0xd5555555aaaaaaaa, a3: 0x2755b643f964aab9, a5: 0xaaaaaaab55555554, a7: 0xd5555556aaaaaaaa, s0: 0xaaaaaaad55555554, s2: 0xd555555aaaaaaaaa, s4: 0xaaaaaab555555554, s6: 0xd555556aaaaaaaaa, s8: 0xaaaaaad555555554, x1: 0xd55555aaaaaaaaaa}
  expect: {a1: 0x555555557fffffff, a4: 0xaaaaaaaaffffffff, a6: 0x55555555ffffffff, ra: 0xaaaaaaabffffffff, s1: 0x55555557ffffffff, s3: 0xaaaaaaafffffffff, s5: 0x5555555fffffffff, s7: 0xaaaaaabfffffffff, x0: 0x5555557fffffffff, x2: 0xaaaaaaffffffffff}
- name: a borrow that ends at bit 41 to 50
  given: {sp: 0xaaaaab5555555554, a0: 0x58aa49bc069b5547, a2: 0xd55556aaaaaaaaaa, a3: 0x2755b643f964aab9, a5: 0xaaaaad5555555554, a7: 0xd5555aaaaaaaaaaa, s0: 0xaaaab55555555554, s2: 0xd5556aaaaaaaaaaa, s4: 0xaaaad55555555554, s6: 0xd555aaaaaaaaaaaa, s8: 0xaaab555555555554, x1: 0xd556aaaaaaaaaaaa}
  expect: {a1: 0x555555ffffffffff, a4: 0xaaaaabffffffffff, a6: 0x555557ffffffffff, ra: 0xaaaaafffffffffff, s1: 0x55555fffffffffff, s3: 0xaaaabfffffffffff, s5: 0x55557fffffffffff, s7: 0xaaaaffffffffffff, x0: 0x5555ffffffffffff, x2: 0xaaabffffffffffff}
- name: a borrow that ends at bit 51 to 60
  given: {sp: 0xaaad555555555554, a0: 0x58aa49bc069b5547, a2: 0xd55aaaaaaaaaaaaa, a3: 0x2755b643f964aab9, a5: 0xaab5555555555554, a7: 0xd56aaaaaaaaaaaaa, s0: 0xaad5555555555554, s2: 0xd5aaaaaaaaaaaaaa, s4: 0xab55555555555554, s6: 0xd6aaaaaaaaaaaaaa, s8: 0xad55555555555554, x1: 0xdaaaaaaaaaaaaaaa}
  expect: {a1: 0x5557ffffffffffff, a4: 0xaaafffffffffffff, a6: 0x555fffffffffffff, ra: 0xaabfffffffffffff, s1: 0x557fffffffffffff, s3: 0xaaffffffffffffff, s5: 0x55ffffffffffffff, s7: 0xabffffffffffffff, x0: 0x57ffffffffffffff, x2: 0xafffffffffffffff}
- name: a borrow that ends at bit 61 to 64
  given: {sp: 0xb555555555555554, a0: 0x58aa49bc069b5547, a2: 0xeaaaaaaaaaaaaaaa, a3: 0x2755b643f964aab9, a5: 0xd555555555555554, a7: 0x2aaaaaaaaaaaaaaa}
  run: hl.misub sp, a0, 0x2be83, ->a1; hl.misub a2, a3, 0x2be83, ->a4; hl.misub a5, a0, 0x2be83, ->a6; hl.misub a7, a3, 0x2be83, ->ra
  expect: {a1: 0x5fffffffffffffff, a4: 0xbfffffffffffffff, a6: 0x7fffffffffffffff, ra: -1}
- name: the limits, 0 and 0 to -1 and the largest
  given: {a1: 0xf60122cbec2e002b, a3: 0x9fedd3413d1ffd5, a5: 0x89fedd3413d1ffd5, a7: 0x8000000000000000, s0: 1, s6: -1}
  run: |
    hl.misub sp, sp, 0x2be83, ->a0
    hl.misub sp, a1, 0x2be83, ->a2
    hl.misub sp, a3, 0x2be83, ->a4
    hl.misub sp, a5, 0x2be83, ->a6
    hl.misub sp, a7, 0x2be83, ->ra
    hl.misub s0, sp, 0x2be83, ->s1
    hl.misub s0, a1, 0x2be83, ->s2
    hl.misub s0, a3, 0x2be83, ->s3
    hl.misub s0, a5, 0x2be83, ->s4
    hl.misub s0, a7, 0x2be83, ->s5
    hl.misub s6, sp, 0x2be83, ->s7
    hl.misub s6, a1, 0x2be83, ->s8
    hl.misub s6, a3, 0x2be83, ->x0
    hl.misub s6, a5, 0x2be83, ->x1
  expect: {a2: -1, a4: 1, a6: 0x8000000000000001, ra: 0x8000000000000000, s1: 1, s3: 2, s4: 0x8000000000000002, s5: 0x8000000000000001, s7: -1, s8: -2, x1: 0x8000000000000000}
- name: the limits, -1 and the smallest to the smallest and the smallest
  given: {sp: -1, a0: 0x8000000000000000, a2: 0x7fffffffffffffff, a5: 0xf60122cbec2e002b, a7: 0x9fedd3413d1ffd5, s0: 0x89fedd3413d1ffd5}
  run: |
    hl.misub sp, a0, 0x2be83, ->a1
    hl.misub a2, a3, 0x2be83, ->a4
    hl.misub a2, a5, 0x2be83, ->a6
    hl.misub a2, a7, 0x2be83, ->ra
    hl.misub a2, s0, 0x2be83, ->s1
    hl.misub a2, a0, 0x2be83, ->s2
    hl.misub a0, a3, 0x2be83, ->s3
    hl.misub a0, a5, 0x2be83, ->s4
    hl.misub a0, a7, 0x2be83, ->s5
    hl.misub a0, s0, 0x2be83, ->s6
    hl.misub a0, a0, 0x2be83, ->s7
  expect: {a1: 0x7fffffffffffffff, a4: 0x7fffffffffffffff, a6: 0x7ffffffffffffffe, ra: 0x8000000000000000, s2: -1, s3: 0x8000000000000000, s4: 0x7fffffffffffffff, s5: 0x8000000000000001, s6: 1}
- name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
  given: {sp: 0x7fffffff, a0: 0xf60122cbec2e002b, a2: 0xffffffff, a4: 0x80000000, a5: 0xf617001580000000, a7: 0xffffffff80000000, ra: 0x9fedd3413d1ffd5, s1: 0x100000000, s3: 1, s4: 0xec2e002b00000000, s6: 0x8000000000000000}
  run: |
    hl.misub sp, a0, 0x2be83, ->a1
    hl.misub a2, a0, 0x2be83, ->a3
    hl.misub a4, a5, 0x2be83, ->a6
    hl.misub a7, ra, 0x2be83, ->s0
    hl.misub s1, a0, 0x2be83, ->s2
    hl.misub s3, s4, 0x2be83, ->s5
    hl.misub s6, s6, 0x2be83, ->s7
    hl.misub s8, s6, 0x2be83, ->x0
  expect: {a1: 0x7ffffffe, a3: 0xfffffffe, s0: 0xffffffff80000001, s2: 0xffffffff, s5: 0xffffffff00000001, x0: 0x8000000000000000}
- name: mixed bits, positive and one value to negative and its complement
  given: {sp: 0x71daf743975d7eee, a0: 0x79367d7ed0784b18, a2: 0x90c85fb54359b4bd, a4: 0x8e2508bc68a28111}
  run: hl.misub sp, a0, 0x2be83, ->a1; hl.misub sp, a2, 0x2be83, ->a3; hl.misub a4, a0, 0x2be83, ->a5; hl.misub a4, a2, 0x2be83, ->a6
  expect: {a1: 0xfed6ffb50be341a6, a3: 0xe4deeed222d7bc37, a5: 0x1b21112ddd2843c9, a6: 0x129004af41cbe5a}
