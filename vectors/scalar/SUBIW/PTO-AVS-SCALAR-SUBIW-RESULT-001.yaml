id: PTO-AVS-SCALAR-SUBIW-RESULT-001
summary: "SUBIW: limits, carries"
instruction: SUBIW
origin: avs fill, with the model's results
cases:
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to the largest and all but the top bit
    given: {sp: 0xa12a0ddf00000000, a5: 0xcb50a29700000001, s2: 0x6eda1137ffffffff, s8: 0xeb2d3bd77fffffff}
    run: |
      subiw sp, 0, ->a0
      subiw sp, 1, ->a1
      subiw sp, 0x7ff, ->a2
      subiw sp, 0x800, ->a3
      subiw sp, 0xfff, ->a4
      subiw a5, 0, ->a6
      subiw a5, 1, ->a7
      subiw a5, 0x7ff, ->ra
      subiw a5, 0x800, ->s0
      subiw a5, 0xfff, ->s1
      subiw s2, 0, ->s3
      subiw s2, 1, ->s4
      subiw s2, 0x7ff, ->s5
      subiw s2, 0x800, ->s6
      subiw s2, 0xfff, ->s7
      subiw s8, 0, ->x0
      subiw s8, 1, ->x1
      subiw s8, 0x7ff, ->x2
    expect: {a1: -1, a2: 0xfffffffffffff801, a3: 0xfffffffffffff800, a4: 0xfffffffffffff001, a6: 1, ra: 0xfffffffffffff802, s0: 0xfffffffffffff801, s1: 0xfffffffffffff002, s3: -1, s4: -2, s5: 0xfffffffffffff800, s6: 0xfffffffffffff7ff, s7: 0xfffffffffffff000, x0: 0x7fffffff, x1: 0x7ffffffe, x2: 0x7ffff800}
  - name: the limits, the largest and the top bit to the smallest and the largest
    given: {sp: 0xeb2d3bd77fffffff, a2: 0x79a46fe180000000}
    run: subiw sp, 0x800, ->a0; subiw sp, 0xfff, ->a1; subiw a2, 0, ->a3; subiw a2, 1, ->a4; subiw a2, 0x7ff, ->a5; subiw a2, 0x800, ->a6; subiw a2, 0xfff, ->a7
    expect: {a0: 0x7ffff7ff, a1: 0x7ffff000, a3: 0xffffffff80000000, a4: 0x7fffffff, a5: 0x7ffff801, a6: 0x7ffff800, a7: 0x7ffff001}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0xa40d2a9d5067e64c, a2: 0x490f317baf9819b3}
    run: subiw sp, 0xaa8, ->a0; subiw sp, 0x557, ->a1; subiw a2, 0xaa8, ->a3; subiw a2, 0x557, ->a4
    expect: {a0: 0x5067dba4, a1: 0x5067e0f5, a3: 0xffffffffaf980f0b, a4: 0xffffffffaf98145c}
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0x100000000}
    run: subiw sp, 1, ->a0; subiw a1, 1, ->a2; subiw a3, 1, ->a4
    expect: {a0: 0x7ffffffe, a2: -2, a4: -1}
- rule: A carry or a borrow goes as far as it must, and no further
  cases:
  - name: a signed overflow
    given: {a0: 0xffffffff80000000, a1: -91}
    run: subiw a0, 1, ->a1
    expect: {a1: 0x7fffffff}
  - name: a borrow that ends at bit 1 to 11
    given: {sp: 0x6cf30799fffffaaa, a1: 0x625a69bdfffff556, a3: 0x2efebcfffffffaac, a5: 0x1b056e1bfffff55a, a7: 0x5f969c9fffffab4, s0: 0x563c8165fffff56a, s2: 0x1abf3b29fffffad4, s4: 0x46fc3e8dfffff5aa, s6: 0x52b9e44ffffffb54, s8: 0x758176fdfffff6aa, x1: 0x251f4b37fffffd54}
    run: |
      subiw sp, 0x555, ->a0
      subiw a1, 0xaab, ->a2
      subiw a3, 0x555, ->a4
      subiw a5, 0xaab, ->a6
      subiw a7, 0x555, ->ra
      subiw s0, 0xaab, ->s1
      subiw s2, 0x555, ->s3
      subiw s4, 0xaab, ->s5
      subiw s6, 0x555, ->s7
      subiw s8, 0xaab, ->x0
      subiw x1, 0x555, ->x2
    expect: {a0: 0xfffffffffffff555, a2: 0xffffffffffffeaab, a4: 0xfffffffffffff557, a6: 0xffffffffffffeaaf, ra: 0xfffffffffffff55f, s1: 0xffffffffffffeabf, s3: 0xfffffffffffff57f, s5: 0xffffffffffffeaff, s7: 0xfffffffffffff5ff, x0: 0xffffffffffffebff, x2: 0xfffffffffffff7ff}
  - name: a borrow that ends at bit 12 to 22
    given: {sp: 0x6cf30799fffffaaa, a1: 0x207cd421ffffe554, a3: 0x21f25c9bffffcaaa, a5: 0x7be21cd1ffff8554, a7: 0x24a3bb3dffff0aaa, s0: 0x6647c9f3fffe0554, s2: 0x720aa1f1fffc0aaa, s4: 0x6a1bfcc3fff80554, s6: 0xf3cf65bfff00aaa, s8: 0x1e39c087ffe00554, x1: 0x63c858adffc00aaa}
    run: |
      subiw sp, 0xaab, ->a0
      subiw a1, 0x555, ->a2
      subiw a3, 0xaab, ->a4
      subiw a5, 0x555, ->a6
      subiw a7, 0xaab, ->ra
      subiw s0, 0x555, ->s1
      subiw s2, 0xaab, ->s3
      subiw s4, 0x555, ->s5
      subiw s6, 0xaab, ->s7
      subiw s8, 0x555, ->x0
      subiw x1, 0xaab, ->x2
    expect: {a0: 0xffffffffffffefff, a2: 0xffffffffffffdfff, a4: 0xffffffffffffbfff, a6: 0xffffffffffff7fff, ra: 0xfffffffffffeffff, s1: 0xfffffffffffdffff, s3: 0xfffffffffffbffff, s5: 0xfffffffffff7ffff, s7: 0xffffffffffefffff, x0: 0xffffffffffdfffff, x2: 0xffffffffffbfffff}
  - name: a borrow that ends at bit 23 to 32
    given: {sp: 0x578fe477ff800554, a1: 0x5ff0a4cdff000aaa, a3: 0x6dae7ad9fe000554, a5: 0x68c23a29fc000aaa, a7: 0x2b6e073f8000554, s0: 0x5bf67597f0000aaa, s2: 0xe367717e0000554, s4: 0x610d9955c0000aaa, s6: 0x5ce4467980000554, s8: 0x8fded2bd00000aaa}
    run: |
      subiw sp, 0x555, ->a0
      subiw a1, 0xaab, ->a2
      subiw a3, 0x555, ->a4
      subiw a5, 0xaab, ->a6
      subiw a7, 0x555, ->ra
      subiw s0, 0xaab, ->s1
      subiw s2, 0x555, ->s3
      subiw s4, 0xaab, ->s5
      subiw s6, 0x555, ->s7
      subiw s8, 0xaab, ->x0
    expect: {a0: 0xffffffffff7fffff, a2: 0xfffffffffeffffff, a4: 0xfffffffffdffffff, a6: 0xfffffffffbffffff, ra: 0xfffffffff7ffffff, s1: 0xffffffffefffffff, s3: 0xffffffffdfffffff, s5: 0xffffffffbfffffff, s7: 0x7fffffff, x0: -1}
