id: PTO-AVS-SCALAR-HL-SUBI-RESULT-001
summary: "HL.SUBI: limits, carries"
instruction: HL.SUBI
origin: avs fill, with the model's results
run: |
  hl.subi sp, 0x555555, ->a0
  hl.subi a1, 0xaaaaab, ->a2
  hl.subi a3, 0x555555, ->a4
  hl.subi a5, 0xaaaaab, ->a6
  hl.subi a7, 0x555555, ->ra
  hl.subi s0, 0xaaaaab, ->s1
  hl.subi s2, 0x555555, ->s3
  hl.subi s4, 0xaaaaab, ->s5
  hl.subi s6, 0x555555, ->s7
  hl.subi s8, 0xaaaaab, ->x0
  hl.subi x1, 0x555555, ->x2
cases:
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to the largest and all but the top bit
    given: {a5: 1, s2: -1, s8: 0x7fffffffffffffff}
    run: |
      hl.subi sp, 0, ->a0
      hl.subi sp, 1, ->a1
      hl.subi sp, 0x7fffff, ->a2
      hl.subi sp, 0x800000, ->a3
      hl.subi sp, 0xffffff, ->a4
      hl.subi a5, 0, ->a6
      hl.subi a5, 1, ->a7
      hl.subi a5, 0x7fffff, ->ra
      hl.subi a5, 0x800000, ->s0
      hl.subi a5, 0xffffff, ->s1
      hl.subi s2, 0, ->s3
      hl.subi s2, 1, ->s4
      hl.subi s2, 0x7fffff, ->s5
      hl.subi s2, 0x800000, ->s6
      hl.subi s2, 0xffffff, ->s7
      hl.subi s8, 0, ->x0
      hl.subi s8, 1, ->x1
      hl.subi s8, 0x7fffff, ->x2
    expect: {a1: -1, a2: 0xffffffffff800001, a3: 0xffffffffff800000, a4: 0xffffffffff000001, a6: 1, ra: 0xffffffffff800002, s0: 0xffffffffff800001, s1: 0xffffffffff000002, s3: -1, s4: -2, s5: 0xffffffffff800000, s6: 0xffffffffff7fffff, s7: 0xffffffffff000000, x0: 0x7fffffffffffffff, x1: 0x7ffffffffffffffe, x2: 0x7fffffffff800000}
  - name: the limits, the largest and the top bit to the smallest and the largest
    given: {sp: 0x7fffffffffffffff, a2: 0x8000000000000000}
    run: |
      hl.subi sp, 0x800000, ->a0
      hl.subi sp, 0xffffff, ->a1
      hl.subi a2, 0, ->a3
      hl.subi a2, 1, ->a4
      hl.subi a2, 0x7fffff, ->a5
      hl.subi a2, 0x800000, ->a6
      hl.subi a2, 0xffffff, ->a7
    expect: {a0: 0x7fffffffff7fffff, a1: 0x7fffffffff000000, a3: 0x8000000000000000, a4: 0x7fffffffffffffff, a5: 0x7fffffffff800001, a6: 0x7fffffffff800000, a7: 0x7fffffffff000001}
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0x100000000}
    run: hl.subi sp, 1, ->a0; hl.subi a1, 1, ->a2; hl.subi a3, 1, ->a4
    expect: {a0: 0x7ffffffe, a2: 0xfffffffe, a4: 0xffffffff}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x45688ca5556c2bfb, a2: 0xba97735aaa93d404}
    run: hl.subi sp, 0x9221f2, ->a0; hl.subi sp, 0x6dde0d, ->a1; hl.subi a2, 0x9221f2, ->a3; hl.subi a2, 0x6dde0d, ->a4
    expect: {a0: 0x45688ca554da0a09, a1: 0x45688ca554fe4dee, a3: 0xba97735aaa01b212, a4: 0xba97735aaa25f5f7}
- rule: A carry or a borrow goes as far as it must, and no further
  cases:
  - name: a signed overflow
    given: {a0: 0x8000000000000000, a1: -91}
    run: hl.subi a0, 1, ->a1
    expect: {a1: 0x7fffffffffffffff}
  - name: a borrow that ends at bit 1 to 11
    given: {sp: 0xffffffffffaaaaaa, a1: 0xffffffffff555556, a3: 0xffffffffffaaaaac, a5: 0xffffffffff55555a, a7: 0xffffffffffaaaab4, s0: 0xffffffffff55556a, s2: 0xffffffffffaaaad4, s4: 0xffffffffff5555aa, s6: 0xffffffffffaaab54, s8: 0xffffffffff5556aa, x1: 0xffffffffffaaad54}
    expect: {a0: 0xffffffffff555555, a2: 0xfffffffffeaaaaab, a4: 0xffffffffff555557, a6: 0xfffffffffeaaaaaf, ra: 0xffffffffff55555f, s1: 0xfffffffffeaaaabf, s3: 0xffffffffff55557f, s5: 0xfffffffffeaaaaff, s7: 0xffffffffff5555ff, x0: 0xfffffffffeaaabff, x2: 0xffffffffff5557ff}
  - name: a borrow that ends at bit 12 to 22
    given: {sp: 0xffffffffff555aaa, a1: 0xffffffffffaab554, a3: 0xffffffffff556aaa, a5: 0xffffffffffaad554, a7: 0xffffffffff55aaaa, s0: 0xffffffffffab5554, s2: 0xffffffffff56aaaa, s4: 0xffffffffffad5554, s6: 0xffffffffff5aaaaa, s8: 0xffffffffffb55554, x1: 0xffffffffff6aaaaa}
    run: &run1 |
      hl.subi sp, 0xaaaaab, ->a0
      hl.subi a1, 0x555555, ->a2
      hl.subi a3, 0xaaaaab, ->a4
      hl.subi a5, 0x555555, ->a6
      hl.subi a7, 0xaaaaab, ->ra
      hl.subi s0, 0x555555, ->s1
      hl.subi s2, 0xaaaaab, ->s3
      hl.subi s4, 0x555555, ->s5
      hl.subi s6, 0xaaaaab, ->s7
      hl.subi s8, 0x555555, ->x0
      hl.subi x1, 0xaaaaab, ->x2
    expect: {a0: 0xfffffffffeaaafff, a2: 0xffffffffff555fff, a4: 0xfffffffffeaabfff, a6: 0xffffffffff557fff, ra: 0xfffffffffeaaffff, s1: 0xffffffffff55ffff, s3: 0xfffffffffeabffff, s5: 0xffffffffff57ffff, s7: 0xfffffffffeafffff, x0: 0xffffffffff5fffff, x2: 0xfffffffffebfffff}
  - name: a borrow that ends at bit 23 to 33
    given: {sp: 0xffffffffffd55554, a1: 0xffffffffffaaaaaa, a3: 0xfffffffffe555554, a5: 0xfffffffffcaaaaaa, a7: 0xfffffffff8555554, s0: 0xfffffffff0aaaaaa, s2: 0xffffffffe0555554, s4: 0xffffffffc0aaaaaa, s6: 0xffffffff80555554, s8: 0xffffffff00aaaaaa, x1: 0xfffffffe00555554}
    expect: {a0: 0xffffffffff7fffff, a2: 0xfffffffffeffffff, a4: 0xfffffffffdffffff, a6: 0xfffffffffbffffff, ra: 0xfffffffff7ffffff, s1: 0xffffffffefffffff, s3: 0xffffffffdfffffff, s5: 0xffffffffbfffffff, s7: 0xffffffff7fffffff, x0: 0xfffffffeffffffff, x2: 0xfffffffdffffffff}
  - name: a borrow that ends at bit 34 to 44
    given: {sp: 0xfffffffc00aaaaaa, a1: 0xfffffff800555554, a3: 0xfffffff000aaaaaa, a5: 0xffffffe000555554, a7: 0xffffffc000aaaaaa, s0: 0xffffff8000555554, s2: 0xffffff0000aaaaaa, s4: 0xfffffe0000555554, s6: 0xfffffc0000aaaaaa, s8: 0xfffff80000555554, x1: 0xfffff00000aaaaaa}
    run: *run1
    expect: {a0: 0xfffffffbffffffff, a2: 0xfffffff7ffffffff, a4: 0xffffffefffffffff, a6: 0xffffffdfffffffff, ra: 0xffffffbfffffffff, s1: 0xffffff7fffffffff, s3: 0xfffffeffffffffff, s5: 0xfffffdffffffffff, s7: 0xfffffbffffffffff, x0: 0xfffff7ffffffffff, x2: 0xffffefffffffffff}
  - name: a borrow that ends at bit 45 to 55
    given: {sp: 0xffffe00000555554, a1: 0xffffc00000aaaaaa, a3: 0xffff800000555554, a5: 0xffff000000aaaaaa, a7: 0xfffe000000555554, s0: 0xfffc000000aaaaaa, s2: 0xfff8000000555554, s4: 0xfff0000000aaaaaa, s6: 0xffe0000000555554, s8: 0xffc0000000aaaaaa, x1: 0xff80000000555554}
    expect: {a0: 0xffffdfffffffffff, a2: 0xffffbfffffffffff, a4: 0xffff7fffffffffff, a6: 0xfffeffffffffffff, ra: 0xfffdffffffffffff, s1: 0xfffbffffffffffff, s3: 0xfff7ffffffffffff, s5: 0xffefffffffffffff, s7: 0xffdfffffffffffff, x0: 0xffbfffffffffffff, x2: 0xff7fffffffffffff}
  - name: a borrow that ends at bit 56 to 64
    given: {sp: 0xff00000000aaaaaa, a1: 0xfe00000000555554, a3: 0xfc00000000aaaaaa, a5: 0xf800000000555554, a7: 0xf000000000aaaaaa, s0: 0xe000000000555554, s2: 0xc000000000aaaaaa, s4: 0x8000000000555554, s6: 0xaaaaaa}
    run: |
      hl.subi sp, 0xaaaaab, ->a0
      hl.subi a1, 0x555555, ->a2
      hl.subi a3, 0xaaaaab, ->a4
      hl.subi a5, 0x555555, ->a6
      hl.subi a7, 0xaaaaab, ->ra
      hl.subi s0, 0x555555, ->s1
      hl.subi s2, 0xaaaaab, ->s3
      hl.subi s4, 0x555555, ->s5
      hl.subi s6, 0xaaaaab, ->s7
    expect: {a0: 0xfeffffffffffffff, a2: 0xfdffffffffffffff, a4: 0xfbffffffffffffff, a6: 0xf7ffffffffffffff, ra: 0xefffffffffffffff, s1: 0xdfffffffffffffff, s3: 0xbfffffffffffffff, s5: 0x7fffffffffffffff, s7: -1}
