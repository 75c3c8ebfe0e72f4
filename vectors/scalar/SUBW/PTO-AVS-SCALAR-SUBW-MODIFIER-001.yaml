id: PTO-AVS-SCALAR-SUBW-MODIFIER-001
summary: "SUBW: modifiers, limits, carries"
instruction: SUBW
origin: avs fill, with the model's results
run: |
  subw sp, a0, ->a1
  subw a2, a3, ->a4
  subw a5, a0, ->a6
  subw a7, a3, ->ra
  subw s0, a0, ->s1
  subw s2, a3, ->s3
  subw s4, a0, ->s5
  subw s6, a3, ->s7
  subw s8, a0, ->x0
  subw x1, a3, ->x2
cases:
- rule: SrcR is modified as a whole register, and then shifted left
  given: {sp: 0xbb98446faf070063, a0: 0x561f06038e6bb7d9, a4: 0xbcc0ad4d6f5852fe}
  cases:
  - name: ".sw, a negative word by 0 to a positive word by 31"
    run: subw sp, a0.sw, ->a1; subw sp, a0.sw<<27, ->a2; subw sp, a0.sw<<31, ->a3; subw sp, a4.sw, ->a5; subw sp, a4.sw<<27, ->a6; subw sp, a4.sw<<31, ->a7
    expect: {a1: 0x209b488a, a2: 0xffffffffe7070063, a3: 0x2f070063, a5: 0x3faead65, a6: 0xffffffffbf070063, a7: 0xffffffffaf070063}
  - name: ".uw, a negative word by 0 to a positive word by 31"
    run: subw sp, a0.uw, ->a1; subw sp, a0.uw<<14, ->a2; subw sp, a0.uw<<31, ->a3; subw sp, a4.uw, ->a5; subw sp, a4.uw<<14, ->a6; subw sp, a4.uw<<31, ->a7
    expect: {a1: 0x209b488a, a2: 0xffffffffc110c063, a3: 0x2f070063, a5: 0x3faead65, a6: 0xffffffff9a478063, a7: 0xffffffffaf070063}
  - name: ".neg, a negative word by 0 to the smallest"
    given: {s1: 1, s3: -1, s5: 0x7fffffff, s7: 0xffffffff80000000}
    run: |
      subw sp, a0.neg, ->a1
      subw sp, a0.neg<<2, ->a2
      subw sp, a0.neg<<31, ->a3
      subw sp, a4.neg, ->a5
      subw sp, a4.neg<<2, ->a6
      subw sp, a4.neg<<31, ->a7
      subw sp, ra.neg, ->s0
      subw sp, s1.neg, ->s2
      subw sp, s3.neg, ->s4
      subw sp, s5.neg, ->s6
      subw sp, s7.neg, ->s8
    expect: {a1: 0x3d72b83c, a2: 0xffffffffe8b5dfc7, a3: 0x2f070063, a5: 0x1e5f5361, a6: 0x6c684c5b, a7: 0xffffffffaf070063, s0: 0xffffffffaf070063, s2: 0xffffffffaf070064, s4: 0xffffffffaf070062, s6: 0x2f070062, s8: 0x2f070063}
  - name: no modifier, a negative word by 0 to a positive word by 31
    run: subw sp, a0, ->a1; subw sp, a0<<1, ->a2; subw sp, a0<<31, ->a3; subw sp, a4, ->a5; subw sp, a4<<1, ->a6; subw sp, a4<<31, ->a7
    expect: {a1: 0x209b488a, a2: 0xffffffff922f90b1, a3: 0x2f070063, a5: 0x3faead65, a6: 0xffffffffd0565a67, a7: 0xffffffffaf070063}
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to the largest and 0
    given: {sp: 0x84ea010f00000000, a1: 0x968c03b700000001, a3: 0x6fe60057ffffffff, a5: 0xf3bc2a477fffffff, a7: 0x2addb26980000000}
    run: |
      subw sp, sp, ->a0
      subw sp, a1, ->a2
      subw sp, a3, ->a4
      subw sp, a5, ->a6
      subw sp, a7, ->ra
      subw a1, sp, ->s0
      subw a1, a1, ->s1
      subw a1, a3, ->s2
      subw a1, a5, ->s3
      subw a1, a7, ->s4
      subw a3, sp, ->s5
      subw a3, a1, ->s6
      subw a3, a3, ->s7
      subw a3, a5, ->s8
      subw a3, a7, ->x0
      subw a5, sp, ->x1
    expect: {a2: -1, a4: 1, a6: 0xffffffff80000001, ra: 0xffffffff80000000, s0: 1, s2: 2, s3: 0xffffffff80000002, s4: 0xffffffff80000001, s5: -1, s6: -2, s8: 0xffffffff80000000, x0: 0x7fffffff, x1: 0x7fffffff}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0xf3bc2a477fffffff, a0: 0x968c03b700000001, a2: 0x6fe60057ffffffff, a5: 0x2addb26980000000, a7: 0x84ea010f00000000}
    run: |
      subw sp, a0, ->a1
      subw sp, a2, ->a3
      subw sp, sp, ->a4
      subw sp, a5, ->a6
      subw a5, a7, ->ra
      subw a5, a0, ->s0
      subw a5, a2, ->s1
      subw a5, sp, ->s2
      subw a5, a5, ->s3
    expect: {a1: 0x7ffffffe, a3: 0xffffffff80000000, a6: -1, ra: 0xffffffff80000000, s0: 0x7fffffff, s1: 0xffffffff80000001, s2: 1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x80e93b71454ee9c1, a0: 0xe17fd971698395da, a2: 0x2582d445967c6a25, a4: 0x3bdf4aefbab1163e}
    run: subw sp, a0, ->a1; subw sp, a2, ->a3; subw a4, a0, ->a5; subw a4, a2, ->a6
    expect: {a1: 0xffffffffdbcb53e7, a3: 0xffffffffaed27f9c, a5: 0x512d8064, a6: 0x2434ac19}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: subw sp, a0, ->a1; subw a2, a0, ->a3; subw a4, a4, ->a5; subw a6, a7, ->ra; subw s0, a0, ->s1; subw a0, s0, ->s2; subw s3, s3, ->s4; subw s5, s3, ->s6
    expect: {a1: 0x7ffffffe, a3: -2, ra: 0xffffffff80000001, s1: -1, s2: 1}
- rule: A carry or a borrow goes as far as it must, and no further
  given: {a0: 0xa65efc8555555555}
  cases:
  - name: a signed overflow
    given: {a0: 0xffffffff80000000, a1: 1, a2: -91}
    run: subw a0, a1, ->a2
    expect: {a2: 0x7fffffff}
  - name: a borrow that ends at bit 1 to 10
    given: {sp: 0x50105961aaaaaaaa, a2: 0x721a8b9dd5555556, a3: 0xd153c6792aaaaaab, a5: 0x15125f93aaaaaaac, a7: 0x2948007d555555a, s0: 0x5cfd6e97aaaaaab4, s2: 0x1891a691d555556a, s4: 0x7b5081a7aaaaaad4, s6: 0x6ea77b9bd55555aa, s8: 0x43bf2bf7aaaaab54, x1: 0x30d87b3fd55556aa}
    expect: {a1: 0x55555555, a4: 0xffffffffaaaaaaab, a6: 0x55555557, ra: 0xffffffffaaaaaaaf, s1: 0x5555555f, s3: 0xffffffffaaaaaabf, s5: 0x5555557f, s7: 0xffffffffaaaaaaff, x0: 0x555555ff, x2: 0xffffffffaaaaabff}
  - name: a borrow that ends at bit 11 to 20
    given: {sp: 0x5ce5c72daaaaad54, a2: 0x2adc6b8dd5555aaa, a3: 0xd153c6792aaaaaab, a5: 0x2e51469aaaab554, a7: 0x6bb06243d5556aaa, s0: 0x475dffd5aaaad554, s2: 0x749aabbdd555aaaa, s4: 0x66079d93aaab5554, s6: 0x77edab55d556aaaa, s8: 0x878e4c1aaad5554, x1: 0x62a9d023d55aaaaa}
    expect: {a1: 0x555557ff, a4: 0xffffffffaaaaafff, a6: 0x55555fff, ra: 0xffffffffaaaabfff, s1: 0x55557fff, s3: 0xffffffffaaaaffff, s5: 0x5555ffff, s7: 0xffffffffaaabffff, x0: 0x5557ffff, x2: 0xffffffffaaafffff}
  - name: a borrow that ends at bit 21 to 30
    given: {sp: 0x49831347aab55554, a2: 0xfb90ec7d56aaaaa, a3: 0xd153c6792aaaaaab, a5: 0x7f86782daad55554, a7: 0x5dcf458bd5aaaaaa, s0: 0x4906af15ab555554, s2: 0x5511efe7d6aaaaaa, s4: 0x52c62a7ad555554, s6: 0x1cc24445daaaaaaa, s8: 0x1538fbb1b5555554, x1: 0x615adf11eaaaaaaa}
    expect: {a1: 0x555fffff, a4: 0xffffffffaabfffff, a6: 0x557fffff, ra: 0xffffffffaaffffff, s1: 0x55ffffff, s3: 0xffffffffabffffff, s5: 0x57ffffff, s7: 0xffffffffafffffff, x0: 0x5fffffff, x2: 0xffffffffbfffffff}
  - name: a borrow that ends at bit 31 to 32
    given: {sp: 0x70b2cf0fd5555554, a2: 0x9ebea36f2aaaaaaa, a3: 0xd153c6792aaaaaab}
    run: subw sp, a0, ->a1; subw a2, a3, ->a4
    expect: {a1: 0x7fffffff, a4: -1}
