id: PTO-AVS-SCALAR-ADDW-MODIFIER-001
summary: "ADDW: modifiers, limits, carries"
instruction: ADDW
origin: avs fill, with the model's results
run: |
  addw sp, a0, ->a1
  addw a2, a3, ->a4
  addw a5, a0, ->a6
  addw a7, a3, ->ra
  addw s0, a0, ->s1
  addw s2, a3, ->s3
  addw s4, a0, ->s5
  addw s6, a3, ->s7
  addw s8, a0, ->x0
  addw x1, a3, ->x2
cases:
- rule: SrcR is modified as a whole register, and then shifted left
  given: {sp: 0xadf9a97100bd588c, a0: 0x74dd2083b4ffb02f, a4: 0x8d254d0d6de0b4ee}
  cases:
  - name: ".sw, a negative word by 0 to a positive word by 31"
    run: addw sp, a0.sw, ->a1; addw sp, a0.sw<<23, ->a2; addw sp, a0.sw<<31, ->a3; addw sp, a4.sw, ->a5; addw sp, a4.sw<<23, ->a6; addw sp, a4.sw<<31, ->a7
    expect: {a1: 0xffffffffb5bd08bb, a2: 0x183d588c, a3: 0xffffffff80bd588c, a5: 0x6e9e0d7a, a6: 0x77bd588c, a7: 0xbd588c}
  - name: ".uw, a negative word by 0 to a positive word by 31"
    run: addw sp, a0.uw, ->a1; addw sp, a0.uw<<29, ->a2; addw sp, a0.uw<<31, ->a3; addw sp, a4.uw, ->a5; addw sp, a4.uw<<29, ->a6; addw sp, a4.uw<<31, ->a7
    expect: {a1: 0xffffffffb5bd08bb, a2: 0xffffffffe0bd588c, a3: 0xffffffff80bd588c, a5: 0x6e9e0d7a, a6: 0xffffffffc0bd588c, a7: 0xbd588c}
  - name: ".neg, a negative word by 0 to the smallest"
    given: {s1: 1, s3: -1, s5: 0x7fffffff, s7: 0xffffffff80000000}
    run: |
      addw sp, a0.neg, ->a1
      addw sp, a0.neg<<5, ->a2
      addw sp, a0.neg<<31, ->a3
      addw sp, a4.neg, ->a5
      addw sp, a4.neg<<5, ->a6
      addw sp, a4.neg<<31, ->a7
      addw sp, ra.neg, ->s0
      addw sp, s1.neg, ->s2
      addw sp, s3.neg, ->s4
      addw sp, s5.neg, ->s6
      addw sp, s7.neg, ->s8
    expect: {a1: 0x4bbda85d, a2: 0x60c752ac, a3: 0xffffffff80bd588c, a5: 0xffffffff92dca39e, a6: 0x44a6bacc, a7: 0xbd588c, s0: 0xbd588c, s2: 0xbd588b, s4: 0xbd588d, s6: 0xffffffff80bd588d, s8: 0xffffffff80bd588c}
  - name: no modifier, a negative word by 0 to a positive word by 31
    run: addw sp, a0, ->a1; addw sp, a0<<2, ->a2; addw sp, a0<<31, ->a3; addw sp, a4, ->a5; addw sp, a4<<2, ->a6; addw sp, a4<<31, ->a7
    expect: {a1: 0xffffffffb5bd08bb, a2: 0xffffffffd4bc1948, a3: 0xffffffff80bd588c, a5: 0x6e9e0d7a, a6: 0xffffffffb8402c44, a7: 0xbd588c}
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to the largest and 0
    given: {sp: 0xcd5e1c7300000000, a1: 0xe7aa826500000001, a3: 0x3c64fbb5ffffffff, a5: 0xcd6680e77fffffff, a7: 0x33e4df6180000000}
    run: |
      addw sp, sp, ->a0
      addw sp, a1, ->a2
      addw sp, a3, ->a4
      addw sp, a5, ->a6
      addw sp, a7, ->ra
      addw a1, sp, ->s0
      addw a1, a1, ->s1
      addw a1, a3, ->s2
      addw a1, a5, ->s3
      addw a1, a7, ->s4
      addw a3, sp, ->s5
      addw a3, a1, ->s6
      addw a3, a3, ->s7
      addw a3, a5, ->s8
      addw a3, a7, ->x0
      addw a5, sp, ->x1
    expect: {a2: 1, a4: -1, a6: 0x7fffffff, ra: 0xffffffff80000000, s0: 1, s1: 2, s3: 0xffffffff80000000, s4: 0xffffffff80000001, s5: -1, s7: -2, s8: 0x7ffffffe, x0: 0x7fffffff, x1: 0x7fffffff}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0xcd6680e77fffffff, a0: 0xe7aa826500000001, a2: 0x3c64fbb5ffffffff, a5: 0x33e4df6180000000, a7: 0xcd5e1c7300000000}
    run: |
      addw sp, a0, ->a1
      addw sp, a2, ->a3
      addw sp, sp, ->a4
      addw sp, a5, ->a6
      addw a5, a7, ->ra
      addw a5, a0, ->s0
      addw a5, a2, ->s1
      addw a5, sp, ->s2
      addw a5, a5, ->s3
    expect: {a1: 0xffffffff80000000, a3: 0x7ffffffe, a4: -2, a6: -1, ra: 0xffffffff80000000, s0: 0xffffffff80000001, s1: 0x7fffffff, s2: -1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0xf41b28dd44e20c80, a0: 0xe732bc8d49c2b833, a2: 0x765d83f1b63d47cc, a4: 0x7d2b9cbdbb1df37f}
    run: addw sp, a0, ->a1; addw sp, a2, ->a3; addw a4, a0, ->a5; addw a4, a2, ->a6
    expect: {a1: 0xffffffff8ea4c4b3, a3: 0xfffffffffb1f544c, a5: 0x4e0abb2, a6: 0x715b3b4b}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: addw sp, a0, ->a1; addw a2, a0, ->a3; addw a4, a4, ->a5; addw a6, a7, ->ra; addw s0, a0, ->s1; addw a0, s0, ->s2; addw s3, s3, ->s4; addw s5, s3, ->s6
    expect: {a1: 0xffffffff80000000, ra: 0x7fffffff, s1: 1, s2: 1}
- rule: A carry or a borrow goes as far as it must, and no further
  cases:
  - name: a signed overflow
    given: {a0: 0x7fffffff, a1: 1, a2: -91}
    run: addw a0, a1, ->a2
    expect: {a2: 0xffffffff80000000}
  - name: a carry that ends at bit 1 to 10
    given: {sp: 0xa5ec156955555555, a1: 0xce40b0212aaaaaa9, a2: 0xc296f8052aaaaaab, a4: 0xd566b39555555553, a6: 0xaf2213e32aaaaaa5, ra: 0xc9c15aa55555554b, s1: 0x8cf2f6312aaaaa95, s3: 0x97f1a4295555552b, s5: 0xa2e415a92aaaaa55, s7: 0x87fe9c5f555554ab, x0: 0x8f22ae9f2aaaa955}
    run: |
      addw sp, sp, ->a0
      addw a1, a2, ->a3
      addw a4, sp, ->a5
      addw a6, a2, ->a7
      addw ra, sp, ->s0
      addw s1, a2, ->s2
      addw s3, sp, ->s4
      addw s5, a2, ->s6
      addw s7, sp, ->s8
      addw x0, a2, ->x1
    expect: {a0: 0xffffffffaaaaaaaa, a3: 0x55555554, a5: 0xffffffffaaaaaaa8, a7: 0x55555550, s0: 0xffffffffaaaaaaa0, s2: 0x55555540, s4: 0xffffffffaaaaaa80, s6: 0x55555500, s8: 0xffffffffaaaaaa00, x1: 0x55555400}
  - name: a carry that ends at bit 11 to 20
    given: {sp: 0xaae7c577555552ab, a0: 0xa5ec156955555555, a2: 0x9a79ed172aaaa555, a3: 0xc296f8052aaaaaab, a5: 0xae244bc955554aab, a7: 0x919261a52aaa9555, s0: 0x96e914e555552aab, s2: 0xae991c1b2aaa5555, s4: 0xdd43ea1f5554aaab, s6: 0xe66141c72aa95555, s8: 0x82df5a375552aaab, x1: 0xe0d838352aa55555}
    expect: {a1: 0xffffffffaaaaa800, a4: 0x55555000, a6: 0xffffffffaaaaa000, ra: 0x55554000, s1: 0xffffffffaaaa8000, s3: 0x55550000, s5: 0xffffffffaaaa0000, s7: 0x55540000, x0: 0xffffffffaaa80000, x2: 0x55500000}
  - name: a carry that ends at bit 21 to 30
    given: {sp: 0xe4aa78a1554aaaab, a0: 0xa5ec156955555555, a2: 0xbf91f46b2a955555, a3: 0xc296f8052aaaaaab, a5: 0xcb29df73552aaaab, a7: 0xbab28b612a555555, s0: 0xdf37286354aaaaab, s2: 0xcd8ec78529555555, s4: 0xb01f58d152aaaaab, s6: 0xaa6e17bb25555555, s8: 0xfbbcea694aaaaaab, x1: 0xed5928b715555555}
    expect: {a1: 0xffffffffaaa00000, a4: 0x55400000, a6: 0xffffffffaa800000, ra: 0x55000000, s1: 0xffffffffaa000000, s3: 0x54000000, s5: 0xffffffffa8000000, s7: 0x50000000, x0: 0xffffffffa0000000, x2: 0x40000000}
  - name: a carry that ends at bit 31 to 32
    given: {sp: 0xc296f8052aaaaaab, a0: 0xa5ec156955555555, a2: 0x6179cc1dd5555555}
    run: addw sp, a0, ->a1; addw a2, sp, ->a3
    expect: {a1: 0xffffffff80000000}
