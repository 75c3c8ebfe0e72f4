id: PTO-AVS-SCALAR-LD-ADD-RESULT-001
summary: "LD.ADD: elements, updates, lanes, crossings, last places"
instruction: LD.ADD
origin: avs fill, with the model's results
run: ld.add [a0], a1, ->a2
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x780, a1: 0x7fffffffffffffff, memory: {0x77e: 4d81000000000000 0080c043}}
    expect: {a2: 0x8000000000000000, memory: {0x780: ffffffffffffffff}}
  - name: the largest
    given: {a0: 0xaa8, a1: 0x8000000000000000, memory: {0xaa6: fb41ffffffffffff ff7f3d81}}
    expect: {a2: 0x7fffffffffffffff, memory: {0xaaf: ff}}
  - name: zero
    given: {a0: 0x8d8, a1: -1, memory: {0x8d6: 6e85, 0x8e0: d242}}
    expect: {a2: 0, memory: {0x8d8: ffffffffffffffff}}
  - name: all ones
    given: {a0: 0x970, memory: {0x96e: 376dffffffffffff ffff4872}}
    expect: {a2: -1}
  - name: mixed bytes
    given: {a0: 0x510, a1: 0x351399bebb43d416, memory: {0x50e: 7be2e92bbc444166 ecca5d64}}
    expect: {a2: 0xcaec664144bc2be9, memory: {0x510: ffffffffffffffff}}
  - name: their complement
    given: {a0: 0x770, a1: 0xcaec664144bc2be9, memory: {0x76e: c85716d443bbbe99 13354cbc}}
    expect: {a2: 0x351399bebb43d416, memory: {0x770: ffffffffffffffff}}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800}
  run: |
    ld.add [sp], a0, ->a1
    ld.add [a2], a3, ->a4
    ld.add [a5], a0, ->a6
    ld.add [a7], a3, ->ra
    ld.add [s0], a0, ->s1
    ld.add [s2], a3, ->s3
    ld.add [s4], a0, ->s5
    ld.add [s6], a3, ->s7
    ld.add [s8], a0, ->x0
    ld.add [x1], a3, ->x2
  cases:
  - name: the limits, 0 and 0 to 1 and -1
    given: {a2: 0x808, a3: 1, a5: 0x810, a6: -1, ra: 0x818, s0: 0x7fffffffffffffff, s2: 0x820, s3: 0x8000000000000000, s5: 0x828, s7: 0x830, x0: 0x838, memory: {0x828: 0100000000000000 0100000000000000 01}}
    run: &run1 |
      ld.add [sp], a0, ->a1
      ld.add [a2], a3, ->a4
      ld.add [a5], a6, ->a7
      ld.add [ra], s0, ->s1
      ld.add [s2], s3, ->s4
      ld.add [s5], a0, ->s6
      ld.add [s7], a3, ->s8
      ld.add [x0], a6, ->x1
    expect: {s6: 1, s8: 1, x1: 1, memory: {0x808: 0100000000000000 ffffffffffffffff ffffffffffffff7f 0000000000000080, 0x830: 0200000000000000 00}}
  - name: the limits, 1 and the largest to the largest and 0
    given: {sp: 0x840, a0: 0x7fffffffffffffff, a2: 0x848, a3: 0x8000000000000000, a5: 0x850, ra: 0x858, s0: 1, s2: 0x860, s3: -1, s5: 0x868, s7: 0x870, x0: 0x878, memory: {0x840: 0100000000000000 0100000000000000 (ff)*47 7f}}
    run: *run1
    expect: {a1: 1, a4: 1, a7: -1, s1: -1, s4: -1, s6: -1, s8: -1, x1: 0x7fffffffffffffff, memory: {0x840: 0000000000000080 0100000000000080, 0x858: 0000000000000000 feffffffffffffff feffffffffffff7f ffffffffffffff7f}}
  - name: the limits, the largest and 1 to the smallest and the largest
    given: {sp: 0x880, a0: 1, a2: 0x888, a3: -1, a5: 0x890, a6: 0x7fffffffffffffff, ra: 0x898, s0: 0x8000000000000000, s2: 0x8a0, s5: 0x8a8, s7: 0x8b0, x0: 0x8b8, memory: {0x880: (ffffffffffffff7f)*4 (0000000000000080)*4}}
    run: *run1
    expect: {a1: 0x7fffffffffffffff, a4: 0x7fffffffffffffff, a7: 0x7fffffffffffffff, s1: 0x7fffffffffffffff, s4: 0x8000000000000000, s6: 0x8000000000000000, s8: 0x8000000000000000, x1: 0x8000000000000000, memory: {0x880: 0000000000000080 feffffffffffff7f feffffffffffffff ffffffffffffffff, 0x8a8: 0100000000000080 ffffffffffffff7f ffffffffffffffff}}
  - name: the limits, the smallest and the smallest
    given: {sp: 0x8c0, a0: 0x8000000000000000, memory: {0x8c7: 80}}
    run: ld.add [sp], a0, ->a1
    expect: {a1: 0x8000000000000000, memory: {0x8c7: 00}}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {a0: 1, a2: 0x808, a4: 0x810, a5: 0x80000000, a7: 0x818, ra: -1, s1: 0x820, s3: 0x828, s4: 0x100000000, s6: 0x830, s7: 0x8000000000000000, x0: 0x838, memory: {0x800: ffffff7f00000000 ffffffff00000000 0000008000000000 00000080ffffffff 0000000001000000 01, 0x837: 80}}
    run: |
      ld.add [sp], a0, ->a1
      ld.add [a2], a0, ->a3
      ld.add [a4], a5, ->a6
      ld.add [a7], ra, ->s0
      ld.add [s1], a0, ->s2
      ld.add [s3], s4, ->s5
      ld.add [s6], s7, ->s8
      ld.add [x0], s7, ->x1
    expect: {a1: 0x7fffffff, a3: 0xffffffff, a6: 0x80000000, s0: 0xffffffff80000000, s2: 0x100000000, s5: 1, s8: 0x8000000000000000, memory: {0x800: 0000008000000000 0000000001000000 0000000001000000 ffffff7fffffffff 01, 0x82c: 01, 0x837: 0000000000000000 80}}
  - name: mixed bits, positive and one value to negative and its complement
    given: {a0: 0x4fae068d32914dcc, a2: 0x808, a3: 0xb051f972cd6eb233, a5: 0x810, a7: 0x818, memory: {0x800: bf1237885766fd5a bf1237885766fd5a 40edc877a89902a5 40edc877a89902a5}}
    run: &run2 ld.add [sp], a0, ->a1; ld.add [a2], a3, ->a4; ld.add [a5], a0, ->a6; ld.add [a7], a3, ->ra
    expect: {a1: 0x5afd6657883712bf, a4: 0x5afd6657883712bf, a6: 0xa50299a877c8ed40, ra: 0xa50299a877c8ed40, memory: {0x800: 8b60c8bae46cabaa f2c4a555ca5f4f0b 0c3b5aaa35a0b0f4 739f37451b935455}}
  - name: a carry that ends at bit 1 to 10
    given: {a0: 0x5555555555555555, a2: 0x808, a3: 0x2aaaaaaaaaaaaaab, a5: 0x810, a7: 0x818, s0: 0x820, s2: 0x828, s4: 0x830, s6: 0x838, s8: 0x840, x1: 0x848, memory: {0x800: 5555555555555555 a9aaaaaaaaaaaa2a 5355555555555555 a5aaaaaaaaaaaa2a 4b55555555555555 95aaaaaaaaaaaa2a 2b55555555555555 55aaaaaaaaaaaa2a ab54555555555555 55a9aaaaaaaaaa2a}}
    expect: {a1: 0x5555555555555555, a4: 0x2aaaaaaaaaaaaaa9, a6: 0x5555555555555553, ra: 0x2aaaaaaaaaaaaaa5, s1: 0x555555555555554b, s3: 0x2aaaaaaaaaaaaa95, s5: 0x555555555555552b, s7: 0x2aaaaaaaaaaaaa55, x0: 0x55555555555554ab, x2: 0x2aaaaaaaaaaaa955, memory: {0x800: aaaaaaaaaaaaaaaa 5455555555555555 a8aaaaaaaaaaaaaa 5055555555555555 a0aaaaaaaaaaaaaa 4055555555555555 80aaaaaaaaaaaaaa 0055555555555555 00aaaaaaaaaaaaaa 0054555555555555}}
  - name: a carry that ends at bit 11 to 20
    given: {sp: 0x850, a0: 0x5555555555555555, a2: 0x858, a3: 0x2aaaaaaaaaaaaaab, a5: 0x860, a7: 0x868, s0: 0x870, s2: 0x878, s4: 0x880, s6: 0x888, s8: 0x890, x1: 0x898, memory: {0x850: ab52555555555555 55a5aaaaaaaaaa2a ab4a555555555555 5595aaaaaaaaaa2a ab2a555555555555 5555aaaaaaaaaa2a abaa545555555555 5555a9aaaaaaaa2a abaa525555555555 5555a5aaaaaaaa2a}}
    expect: {a1: 0x55555555555552ab, a4: 0x2aaaaaaaaaaaa555, a6: 0x5555555555554aab, ra: 0x2aaaaaaaaaaa9555, s1: 0x5555555555552aab, s3: 0x2aaaaaaaaaaa5555, s5: 0x555555555554aaab, s7: 0x2aaaaaaaaaa95555, x0: 0x555555555552aaab, x2: 0x2aaaaaaaaaa55555, memory: {0x850: 00a8aaaaaaaaaaaa 0050555555555555 00a0aaaaaaaaaaaa 0040555555555555 0080aaaaaaaaaaaa 0000555555555555 0000aaaaaaaaaaaa 0000545555555555 0000a8aaaaaaaaaa 0000505555555555}}
  - name: a carry that ends at bit 21 to 30
    given: {sp: 0x8a0, a0: 0x5555555555555555, a2: 0x8a8, a3: 0x2aaaaaaaaaaaaaab, a5: 0x8b0, a7: 0x8b8, s0: 0x8c0, s2: 0x8c8, s4: 0x8d0, s6: 0x8d8, s8: 0x8e0, x1: 0x8e8, memory: {0x8a0: abaa4a5555555555 555595aaaaaaaa2a abaa2a5555555555 555555aaaaaaaa2a abaaaa5455555555 555555a9aaaaaa2a abaaaa5255555555 555555a5aaaaaa2a abaaaa4a55555555 55555595aaaaaa2a}}
    expect: {a1: 0x55555555554aaaab, a4: 0x2aaaaaaaaa955555, a6: 0x55555555552aaaab, ra: 0x2aaaaaaaaa555555, s1: 0x5555555554aaaaab, s3: 0x2aaaaaaaa9555555, s5: 0x5555555552aaaaab, s7: 0x2aaaaaaaa5555555, x0: 0x555555554aaaaaab, x2: 0x2aaaaaaa95555555, memory: {0x8a0: 0000a0aaaaaaaaaa 0000405555555555 000080aaaaaaaaaa 0000005555555555 000000aaaaaaaaaa 0000005455555555 000000a8aaaaaaaa 0000005055555555 000000a0aaaaaaaa 0000004055555555}}
  - name: a carry that ends at bit 31 to 40
    given: {sp: 0x8f0, a0: 0x5555555555555555, a2: 0x8f8, a3: 0x2aaaaaaaaaaaaaab, a5: 0x900, a7: 0x908, s0: 0x910, s2: 0x918, s4: 0x920, s6: 0x928, s8: 0x930, x1: 0x938, memory: {0x8f0: abaaaa2a55555555 55555555aaaaaa2a abaaaaaa54555555 55555555a9aaaa2a abaaaaaa52555555 55555555a5aaaa2a abaaaaaa4a555555 5555555595aaaa2a abaaaaaa2a555555 5555555555aaaa2a}}
    expect: {a1: 0x555555552aaaaaab, a4: 0x2aaaaaaa55555555, a6: 0x55555554aaaaaaab, ra: 0x2aaaaaa955555555, s1: 0x55555552aaaaaaab, s3: 0x2aaaaaa555555555, s5: 0x5555554aaaaaaaab, s7: 0x2aaaaa9555555555, x0: 0x5555552aaaaaaaab, x2: 0x2aaaaa5555555555, memory: {0x8f0: 00000080aaaaaaaa 0000000055555555 00000000aaaaaaaa 0000000054555555 00000000a8aaaaaa 0000000050555555 00000000a0aaaaaa 0000000040555555 0000000080aaaaaa 0000000000555555}}
  - name: a carry that ends at bit 41 to 50
    given: {sp: 0x940, a0: 0x5555555555555555, a2: 0x948, a3: 0x2aaaaaaaaaaaaaab, a5: 0x950, a7: 0x958, s0: 0x960, s2: 0x968, s4: 0x970, s6: 0x978, s8: 0x980, x1: 0x988, memory: {0x940: abaaaaaaaa545555 5555555555a9aa2a abaaaaaaaa525555 5555555555a5aa2a abaaaaaaaa4a5555 555555555595aa2a abaaaaaaaa2a5555 555555555555aa2a abaaaaaaaaaa5455 555555555555a92a}}
    expect: {a1: 0x555554aaaaaaaaab, a4: 0x2aaaa95555555555, a6: 0x555552aaaaaaaaab, ra: 0x2aaaa55555555555, s1: 0x55554aaaaaaaaaab, s3: 0x2aaa955555555555, s5: 0x55552aaaaaaaaaab, s7: 0x2aaa555555555555, x0: 0x5554aaaaaaaaaaab, x2: 0x2aa9555555555555, memory: {0x940: 0000000000aaaaaa 0000000000545555 0000000000a8aaaa 0000000000505555 0000000000a0aaaa 0000000000405555 000000000080aaaa 0000000000005555 000000000000aaaa 0000000000005455}}
  - name: a carry that ends at bit 51 to 60
    given: {sp: 0x990, a0: 0x5555555555555555, a2: 0x998, a3: 0x2aaaaaaaaaaaaaab, a5: 0x9a0, a7: 0x9a8, s0: 0x9b0, s2: 0x9b8, s4: 0x9c0, s6: 0x9c8, s8: 0x9d0, x1: 0x9d8, memory: {0x990: abaaaaaaaaaa5255 555555555555a52a abaaaaaaaaaa4a55 555555555555952a abaaaaaaaaaa2a55 555555555555552a abaaaaaaaaaaaa54 5555555555555529 abaaaaaaaaaaaa52 5555555555555525}}
    expect: {a1: 0x5552aaaaaaaaaaab, a4: 0x2aa5555555555555, a6: 0x554aaaaaaaaaaaab, ra: 0x2a95555555555555, s1: 0x552aaaaaaaaaaaab, s3: 0x2a55555555555555, s5: 0x54aaaaaaaaaaaaab, s7: 0x2955555555555555, x0: 0x52aaaaaaaaaaaaab, x2: 0x2555555555555555, memory: {0x990: 000000000000a8aa 0000000000005055 000000000000a0aa 0000000000004055 00000000000080aa 0000000000000055 00000000000000aa 0000000000000054 00000000000000a8 0000000000000050}}
  - name: a carry that ends at bit 61 to 64
    given: {sp: 0x9e0, a0: 0x5555555555555555, a2: 0x9e8, a3: 0x2aaaaaaaaaaaaaab, a5: 0x9f0, a7: 0x9f8, memory: {0x9e0: abaaaaaaaaaaaa4a 5555555555555515 abaaaaaaaaaaaa2a 55555555555555d5}}
    run: *run2
    expect: {a1: 0x4aaaaaaaaaaaaaab, a4: 0x1555555555555555, a6: 0x2aaaaaaaaaaaaaab, ra: 0xd555555555555555, memory: {0x9e0: 00000000000000a0 0000000000000040 0000000000000080 0000000000000000}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x600, a0: 0x59553a55f272e1a9, a2: 0x688, a3: 0xcaa3d9984ca610d0, memory: {0x600: dc11a5b457089f4f, 0x688: d32799900f0d17b2}}
    run: ld.add [sp], a0, ->a1; ld.add.aqrlf [a2], a3, ->a4
    expect: {a1: 0x4f9f0857b4a511dc, a4: 0xb2170d0f909927d3, memory: {0x600: 85f317a7ad42f4a8, 0x688: a3383fdda7e6ba7c}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: -91}
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x899e49f2b45faf60, memory: {0x540: 7de2893b2d9cb158}}
    run: ld.add.aqrl [a0], a1, ->a2
    expect: {a2: 0x58b19c2d3b89e27d, memory: {0x540: dd91e9ef1fe64fe2}}
  - name: at the end of a line
    given: {a0: 0xa78, a1: 0x2d4ad2440cc4554b, memory: {0xa78: 1c9982972a497fc9}}
    run: ld.add.aqrlf [a0], a1, ->a2
    expect: {a2: 0xc97f492a9782991c, memory: {0xa78: 67ee46a46e1bcaf6}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0xf1cf964807293948, memory_size: 32768, memory: {0x5000: e7de4874d8514bb1}}
    run: ld.add.aq [a0], a1, ->a2
    expect: {a2: 0xb14b51d87448dee7, memory: {0x5000: 2f18727b20e81aa3}}
  - name: at the end of a page
    given: {a0: 0xeff8, a1: 0xe2d771eee71e0aa2, memory_size: 65536, memory: {0xeff8: 9e67d7b8589a8ebe}}
    run: ld.add.rl [a0], a1, ->a2
    expect: {a2: 0xbe8e9a58b8d7679e, memory: {0xeff8: 4072f59f470c66a1}}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0xce1a988b6899c528, memory: {0xff8: 0a41c9df72e6e954}}
    run: ld.add.aqf [a0], a1, ->a2
    expect: {a2: 0x54e9e672dfc9410a, memory: {0xff8: 32066348fe7e0423}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0x3d4c411920948847, ring: 2, memory: {0xbf8: c7778ea88e88216c}}
    run: ld.add.aqrlf [a0], a1, ->a2
    expect: {a2: 0x6c21888ea88e77c7, memory: {0xbf8: 0e0023c9a7c96da9}}
