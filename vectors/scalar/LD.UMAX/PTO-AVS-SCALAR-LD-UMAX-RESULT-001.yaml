id: PTO-AVS-SCALAR-LD-UMAX-RESULT-001
summary: "LD.UMAX: elements, updates, lanes, crossings, last places"
instruction: LD.UMAX
origin: avs fill, with the model's results
run: |
  ld.umax [sp], a0, ->a1
  ld.umax [a2], a3, ->a4
  ld.umax [a5], a0, ->a6
  ld.umax [a7], a3, ->ra
  ld.umax [s0], a0, ->s1
  ld.umax [s2], a3, ->s3
  ld.umax [s4], a0, ->s5
  ld.umax [s6], a3, ->s7
  ld.umax [s8], a0, ->x0
  ld.umax [x1], a3, ->x2
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  given: {a2: -91}
  run: ld.umax [a0], a1, ->a2
  cases:
  - name: the smallest
    given: {a0: 0x8c8, a1: 0x7fffffffffffffff, memory: {0x8c6: 959b000000000000 00803f86}}
    expect: {a2: 0x8000000000000000}
  - name: the largest
    given: {a0: 0x5d0, a1: 0x8000000000000000, memory: {0x5ce: 41ceffffffffffff ff7f9411}}
    expect: {a2: 0x7fffffffffffffff, memory: {0x5d0: 0000000000000080}}
  - name: zero
    given: {a0: 0x958, a1: -1, memory: {0x956: 41c8, 0x960: 965b}}
    expect: {a2: 0, memory: {0x958: ffffffffffffffff}}
  - name: all ones
    given: {a0: 0x6b8, memory: {0x6b6: c9dcffffffffffff ffffc7cd}}
    expect: {a2: -1}
  - name: mixed bytes
    given: {a0: 0x888, a1: 0x3fe96f77ee18c746, memory: {0x886: a42eb938e7118890 16c03b30}}
    expect: {a2: 0xc016908811e738b9}
  - name: their complement
    given: {a0: 0x990, a1: 0xc016908811e738b9, memory: {0x98e: e65746c718ee776f e93f1dd8}}
    expect: {a2: 0x3fe96f77ee18c746, memory: {0x990: b938e711889016c0}}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800}
  cases:
  - name: the limits, 0 and 0 to 1 and -1
    given: {a2: 0x808, a3: 1, a5: 0x810, a6: -1, ra: 0x818, s0: 0x7fffffffffffffff, s2: 0x820, s3: 0x8000000000000000, s5: 0x828, s7: 0x830, x0: 0x838, memory: {0x828: 0100000000000000 0100000000000000 01}}
    run: &run1 |
      ld.umax [sp], a0, ->a1
      ld.umax [a2], a3, ->a4
      ld.umax [a5], a6, ->a7
      ld.umax [ra], s0, ->s1
      ld.umax [s2], s3, ->s4
      ld.umax [s5], a0, ->s6
      ld.umax [s7], a3, ->s8
      ld.umax [x0], a6, ->x1
    expect: {s6: 1, s8: 1, x1: 1, memory: {0x808: 0100000000000000 ffffffffffffffff ffffffffffffff7f 0000000000000080, 0x838: ffffffffffffffff}}
  - name: the limits, 1 and the largest to the largest and 0
    given: {sp: 0x840, a0: 0x7fffffffffffffff, a2: 0x848, a3: 0x8000000000000000, a5: 0x850, ra: 0x858, s0: 1, s2: 0x860, s3: -1, s5: 0x868, s7: 0x870, x0: 0x878, memory: {0x840: 0100000000000000 0100000000000000 (ff)*47 7f}}
    run: *run1
    expect: {a1: 1, a4: 1, a7: -1, s1: -1, s4: -1, s6: -1, s8: -1, x1: 0x7fffffffffffffff, memory: {0x840: ffffffffffffff7f 0000000000000080}}
  - name: the limits, the largest and 1 to the smallest and the largest
    given: {sp: 0x880, a0: 1, a2: 0x888, a3: -1, a5: 0x890, a6: 0x7fffffffffffffff, ra: 0x898, s0: 0x8000000000000000, s2: 0x8a0, s5: 0x8a8, s7: 0x8b0, x0: 0x8b8, memory: {0x880: (ffffffffffffff7f)*4 (0000000000000080)*4}}
    run: *run1
    expect: {a1: 0x7fffffffffffffff, a4: 0x7fffffffffffffff, a7: 0x7fffffffffffffff, s1: 0x7fffffffffffffff, s4: 0x8000000000000000, s6: 0x8000000000000000, s8: 0x8000000000000000, x1: 0x8000000000000000, memory: {0x88f: ff, 0x898: 0000000000000080, 0x8b0: ffffffffffffffff}}
  - name: the limits, the smallest and the smallest
    given: {sp: 0x8c0, a0: 0x8000000000000000, memory: {0x8c7: 80}}
    run: ld.umax [sp], a0, ->a1
    expect: {a1: 0x8000000000000000}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {a0: 1, a2: 0x808, a4: 0x810, a5: 0x80000000, a7: 0x818, ra: -1, s1: 0x820, s3: 0x828, s4: 0x100000000, s6: 0x830, s7: 0x8000000000000000, x0: 0x838, memory: {0x800: ffffff7f00000000 ffffffff00000000 0000008000000000 00000080ffffffff 0000000001000000 01, 0x837: 80}}
    run: |
      ld.umax [sp], a0, ->a1
      ld.umax [a2], a0, ->a3
      ld.umax [a4], a5, ->a6
      ld.umax [a7], ra, ->s0
      ld.umax [s1], a0, ->s2
      ld.umax [s3], s4, ->s5
      ld.umax [s6], s7, ->s8
      ld.umax [x0], s7, ->x1
    expect: {a1: 0x7fffffff, a3: 0xffffffff, a6: 0x80000000, s0: 0xffffffff80000000, s2: 0x100000000, s5: 1, s8: 0x8000000000000000, memory: {0x818: ffffffff, 0x828: 0000000001, 0x83f: 80}}
  - name: mixed bits, positive and one value to negative and its complement
    given: {a0: 0x51c9235599035948, a2: 0x808, a3: 0xae36dcaa66fca6b7, a5: 0x810, a7: 0x818, memory: {0x800: 915d74009a232e59 915d74009a232e59 6ea28bff65dcd1a6 6ea28bff65dcd1a6}}
    run: &run2 ld.umax [sp], a0, ->a1; ld.umax [a2], a3, ->a4; ld.umax [a5], a0, ->a6; ld.umax [a7], a3, ->ra
    expect: {a1: 0x592e239a00745d91, a4: 0x592e239a00745d91, a6: 0xa6d1dc65ff8ba26e, ra: 0xa6d1dc65ff8ba26e, memory: {0x808: b7a6fc66aadc36ae, 0x818: b7a6fc66aadc36ae}}
  - name: less only in bit 0 to 9
    given: {a0: 0x5555555555555555, a2: 0x808, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x810, a7: 0x818, s0: 0x820, s2: 0x828, s4: 0x830, s6: 0x838, s8: 0x840, x1: 0x848, memory: {0x800: 5455555555555555 a8aaaaaaaaaaaaaa 5155555555555555 a2aaaaaaaaaaaaaa 4555555555555555 8aaaaaaaaaaaaaaa 1555555555555555 2aaaaaaaaaaaaaaa 5554555555555555 aaa8aaaaaaaaaaaa}}
    expect: {a1: 0x5555555555555554, a4: 0xaaaaaaaaaaaaaaa8, a6: 0x5555555555555551, ra: 0xaaaaaaaaaaaaaaa2, s1: 0x5555555555555545, s3: 0xaaaaaaaaaaaaaa8a, s5: 0x5555555555555515, s7: 0xaaaaaaaaaaaaaa2a, x0: 0x5555555555555455, x2: 0xaaaaaaaaaaaaa8aa, memory: {0x800: (5555555555555555 aaaaaaaaaaaaaaaa)*3 5555555555555555 aa, 0x841: 55555555555555aa aa}}
  - name: less only in bit 10 to 19
    given: {sp: 0x850, a0: 0x5555555555555555, a2: 0x858, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x860, a7: 0x868, s0: 0x870, s2: 0x878, s4: 0x880, s6: 0x888, s8: 0x890, x1: 0x898, memory: {0x850: 5551555555555555 aaa2aaaaaaaaaaaa 5545555555555555 aa8aaaaaaaaaaaaa 5515555555555555 aa2aaaaaaaaaaaaa 5555545555555555 aaaaa8aaaaaaaaaa 5555515555555555 aaaaa2aaaaaaaaaa}}
    expect: {a1: 0x5555555555555155, a4: 0xaaaaaaaaaaaaa2aa, a6: 0x5555555555554555, ra: 0xaaaaaaaaaaaa8aaa, s1: 0x5555555555551555, s3: 0xaaaaaaaaaaaa2aaa, s5: 0x5555555555545555, s7: 0xaaaaaaaaaaa8aaaa, x0: 0x5555555555515555, x2: 0xaaaaaaaaaaa2aaaa, memory: {0x851: (55555555555555aa aaaaaaaaaaaaaa55)*2 55555555555555aa aa, 0x882: 555555555555aaaa aaaaaaaaaaaa5555 555555555555aaaa aa}}
  - name: less only in bit 20 to 29
    given: {sp: 0x8a0, a0: 0x5555555555555555, a2: 0x8a8, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x8b0, a7: 0x8b8, s0: 0x8c0, s2: 0x8c8, s4: 0x8d0, s6: 0x8d8, s8: 0x8e0, x1: 0x8e8, memory: {0x8a0: 5555455555555555 aaaa8aaaaaaaaaaa 5555155555555555 aaaa2aaaaaaaaaaa 5555555455555555 aaaaaaa8aaaaaaaa 5555555155555555 aaaaaaa2aaaaaaaa 5555554555555555 aaaaaa8aaaaaaaaa}}
    expect: {a1: 0x5555555555455555, a4: 0xaaaaaaaaaa8aaaaa, a6: 0x5555555555155555, ra: 0xaaaaaaaaaa2aaaaa, s1: 0x5555555554555555, s3: 0xaaaaaaaaa8aaaaaa, s5: 0x5555555551555555, s7: 0xaaaaaaaaa2aaaaaa, x0: 0x5555555545555555, x2: 0xaaaaaaaa8aaaaaaa, memory: {0x8a2: 555555555555aaaa aaaaaaaaaaaa5555 555555555555aaaa aa, 0x8c3: (5555555555aaaaaa aaaaaaaaaa555555)*2 5555555555aaaaaa aa}}
  - name: less only in bit 30 to 39
    given: {sp: 0x8f0, a0: 0x5555555555555555, a2: 0x8f8, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x900, a7: 0x908, s0: 0x910, s2: 0x918, s4: 0x920, s6: 0x928, s8: 0x930, x1: 0x938, memory: {0x8f0: 5555551555555555 aaaaaa2aaaaaaaaa 5555555554555555 aaaaaaaaa8aaaaaa 5555555551555555 aaaaaaaaa2aaaaaa 5555555545555555 aaaaaaaa8aaaaaaa 5555555515555555 aaaaaaaa2aaaaaaa}}
    expect: {a1: 0x5555555515555555, a4: 0xaaaaaaaa2aaaaaaa, a6: 0x5555555455555555, ra: 0xaaaaaaa8aaaaaaaa, s1: 0x5555555155555555, s3: 0xaaaaaaa2aaaaaaaa, s5: 0x5555554555555555, s7: 0xaaaaaa8aaaaaaaaa, x0: 0x5555551555555555, x2: 0xaaaaaa2aaaaaaaaa, memory: {0x8f3: 5555555555aaaaaa aa, 0x904: (55555555aaaaaaaa aaaaaaaa55555555)*3 55555555aaaaaaaa aa}}
  - name: less only in bit 40 to 49
    given: {sp: 0x940, a0: 0x5555555555555555, a2: 0x948, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x950, a7: 0x958, s0: 0x960, s2: 0x968, s4: 0x970, s6: 0x978, s8: 0x980, x1: 0x988, memory: {0x940: 5555555555545555 aaaaaaaaaaa8aaaa 5555555555515555 aaaaaaaaaaa2aaaa 5555555555455555 aaaaaaaaaa8aaaaa 5555555555155555 aaaaaaaaaa2aaaaa 5555555555555455 aaaaaaaaaaaaa8aa}}
    expect: {a1: 0x5555545555555555, a4: 0xaaaaa8aaaaaaaaaa, a6: 0x5555515555555555, ra: 0xaaaaa2aaaaaaaaaa, s1: 0x5555455555555555, s3: 0xaaaa8aaaaaaaaaaa, s5: 0x5555155555555555, s7: 0xaaaa2aaaaaaaaaaa, x0: 0x5554555555555555, x2: 0xaaa8aaaaaaaaaaaa, memory: {0x945: (555555aaaaaaaaaa aaaaaa5555555555)*3 555555aaaaaaaaaa aa, 0x986: 5555aaaaaaaaaaaa aa}}
  - name: less only in bit 50 to 59
    given: {sp: 0x990, a0: 0x5555555555555555, a2: 0x998, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x9a0, a7: 0x9a8, s0: 0x9b0, s2: 0x9b8, s4: 0x9c0, s6: 0x9c8, s8: 0x9d0, x1: 0x9d8, memory: {0x990: 5555555555555155 aaaaaaaaaaaaa2aa 5555555555554555 aaaaaaaaaaaa8aaa 5555555555551555 aaaaaaaaaaaa2aaa 5555555555555554 aaaaaaaaaaaaaaa8 5555555555555551 aaaaaaaaaaaaaaa2}}
    expect: {a1: 0x5551555555555555, a4: 0xaaa2aaaaaaaaaaaa, a6: 0x5545555555555555, ra: 0xaa8aaaaaaaaaaaaa, s1: 0x5515555555555555, s3: 0xaa2aaaaaaaaaaaaa, s5: 0x5455555555555555, s7: 0xa8aaaaaaaaaaaaaa, x0: 0x5155555555555555, x2: 0xa2aaaaaaaaaaaaaa, memory: {0x996: (5555aaaaaaaaaaaa aaaa555555555555)*2 5555aaaaaaaaaaaa aa, 0x9c7: 55aaaaaaaaaaaaaa aa55555555555555 55aaaaaaaaaaaaaa aa}}
  - name: less only in bit 60 to 63
    given: {sp: 0x9e0, a0: 0x5555555555555555, a2: 0x9e8, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x9f0, a7: 0x9f8, memory: {0x9e0: 5555555555555545 aaaaaaaaaaaaaa8a 5555555555555515 aaaaaaaaaaaaaa2a}}
    run: *run2
    expect: {a1: 0x4555555555555555, a4: 0x8aaaaaaaaaaaaaaa, a6: 0x1555555555555555, ra: 0x2aaaaaaaaaaaaaaa, memory: {0x9e7: 55aaaaaaaaaaaaaa aa55555555555555 55aaaaaaaaaaaaaa aa}}
  - name: greater only in bit 0 to 9
    given: {a0: 0xaaaaaaaaaaaaaaaa, a2: 0x808, a3: 0x5555555555555555, a5: 0x810, a7: 0x818, s0: 0x820, s2: 0x828, s4: 0x830, s6: 0x838, s8: 0x840, x1: 0x848, memory: {0x800: abaaaaaaaaaaaaaa 5755555555555555 aeaaaaaaaaaaaaaa 5d55555555555555 baaaaaaaaaaaaaaa 7555555555555555 eaaaaaaaaaaaaaaa d555555555555555 aaabaaaaaaaaaaaa 5557555555555555}}
    expect: {a1: 0xaaaaaaaaaaaaaaab, a4: 0x5555555555555557, a6: 0xaaaaaaaaaaaaaaae, ra: 0x555555555555555d, s1: 0xaaaaaaaaaaaaaaba, s3: 0x5555555555555575, s5: 0xaaaaaaaaaaaaaaea, s7: 0x55555555555555d5, x0: 0xaaaaaaaaaaaaabaa, x2: 0x5555555555555755}
  - name: greater only in bit 10 to 19
    given: {sp: 0x850, a0: 0xaaaaaaaaaaaaaaaa, a2: 0x858, a3: 0x5555555555555555, a5: 0x860, a7: 0x868, s0: 0x870, s2: 0x878, s4: 0x880, s6: 0x888, s8: 0x890, x1: 0x898, memory: {0x850: aaaeaaaaaaaaaaaa 555d555555555555 aabaaaaaaaaaaaaa 5575555555555555 aaeaaaaaaaaaaaaa 55d5555555555555 aaaaabaaaaaaaaaa 5555575555555555 aaaaaeaaaaaaaaaa 55555d5555555555}}
    expect: {a1: 0xaaaaaaaaaaaaaeaa, a4: 0x5555555555555d55, a6: 0xaaaaaaaaaaaabaaa, ra: 0x5555555555557555, s1: 0xaaaaaaaaaaaaeaaa, s3: 0x555555555555d555, s5: 0xaaaaaaaaaaabaaaa, s7: 0x5555555555575555, x0: 0xaaaaaaaaaaaeaaaa, x2: 0x55555555555d5555}
  - name: greater only in bit 20 to 29
    given: {sp: 0x8a0, a0: 0xaaaaaaaaaaaaaaaa, a2: 0x8a8, a3: 0x5555555555555555, a5: 0x8b0, a7: 0x8b8, s0: 0x8c0, s2: 0x8c8, s4: 0x8d0, s6: 0x8d8, s8: 0x8e0, x1: 0x8e8, memory: {0x8a0: aaaabaaaaaaaaaaa 5555755555555555 aaaaeaaaaaaaaaaa 5555d55555555555 aaaaaaabaaaaaaaa 5555555755555555 aaaaaaaeaaaaaaaa 5555555d55555555 aaaaaabaaaaaaaaa 5555557555555555}}
    expect: {a1: 0xaaaaaaaaaabaaaaa, a4: 0x5555555555755555, a6: 0xaaaaaaaaaaeaaaaa, ra: 0x5555555555d55555, s1: 0xaaaaaaaaabaaaaaa, s3: 0x5555555557555555, s5: 0xaaaaaaaaaeaaaaaa, s7: 0x555555555d555555, x0: 0xaaaaaaaabaaaaaaa, x2: 0x5555555575555555}
  - name: greater only in bit 30 to 39
    given: {sp: 0x8f0, a0: 0xaaaaaaaaaaaaaaaa, a2: 0x8f8, a3: 0x5555555555555555, a5: 0x900, a7: 0x908, s0: 0x910, s2: 0x918, s4: 0x920, s6: 0x928, s8: 0x930, x1: 0x938, memory: {0x8f0: aaaaaaeaaaaaaaaa 555555d555555555 aaaaaaaaabaaaaaa 5555555557555555 aaaaaaaaaeaaaaaa 555555555d555555 aaaaaaaabaaaaaaa 5555555575555555 aaaaaaaaeaaaaaaa 55555555d5555555}}
    expect: {a1: 0xaaaaaaaaeaaaaaaa, a4: 0x55555555d5555555, a6: 0xaaaaaaabaaaaaaaa, ra: 0x5555555755555555, s1: 0xaaaaaaaeaaaaaaaa, s3: 0x5555555d55555555, s5: 0xaaaaaabaaaaaaaaa, s7: 0x5555557555555555, x0: 0xaaaaaaeaaaaaaaaa, x2: 0x555555d555555555}
  - name: greater only in bit 40 to 49
    given: {sp: 0x940, a0: 0xaaaaaaaaaaaaaaaa, a2: 0x948, a3: 0x5555555555555555, a5: 0x950, a7: 0x958, s0: 0x960, s2: 0x968, s4: 0x970, s6: 0x978, s8: 0x980, x1: 0x988, memory: {0x940: aaaaaaaaaaabaaaa 5555555555575555 aaaaaaaaaaaeaaaa 55555555555d5555 aaaaaaaaaabaaaaa 5555555555755555 aaaaaaaaaaeaaaaa 5555555555d55555 aaaaaaaaaaaaabaa 5555555555555755}}
    expect: {a1: 0xaaaaabaaaaaaaaaa, a4: 0x5555575555555555, a6: 0xaaaaaeaaaaaaaaaa, ra: 0x55555d5555555555, s1: 0xaaaabaaaaaaaaaaa, s3: 0x5555755555555555, s5: 0xaaaaeaaaaaaaaaaa, s7: 0x5555d55555555555, x0: 0xaaabaaaaaaaaaaaa, x2: 0x5557555555555555}
  - name: greater only in bit 50 to 59
    given: {sp: 0x990, a0: 0xaaaaaaaaaaaaaaaa, a2: 0x998, a3: 0x5555555555555555, a5: 0x9a0, a7: 0x9a8, s0: 0x9b0, s2: 0x9b8, s4: 0x9c0, s6: 0x9c8, s8: 0x9d0, x1: 0x9d8, memory: {0x990: aaaaaaaaaaaaaeaa 5555555555555d55 aaaaaaaaaaaabaaa 5555555555557555 aaaaaaaaaaaaeaaa 555555555555d555 aaaaaaaaaaaaaaab 5555555555555557 aaaaaaaaaaaaaaae 555555555555555d}}
    expect: {a1: 0xaaaeaaaaaaaaaaaa, a4: 0x555d555555555555, a6: 0xaabaaaaaaaaaaaaa, ra: 0x5575555555555555, s1: 0xaaeaaaaaaaaaaaaa, s3: 0x55d5555555555555, s5: 0xabaaaaaaaaaaaaaa, s7: 0x5755555555555555, x0: 0xaeaaaaaaaaaaaaaa, x2: 0x5d55555555555555}
  - name: greater only in bit 60 to 63
    given: {sp: 0x9e0, a0: 0xaaaaaaaaaaaaaaaa, a2: 0x9e8, a3: 0x5555555555555555, a5: 0x9f0, a7: 0x9f8, memory: {0x9e0: aaaaaaaaaaaaaaba 5555555555555575 aaaaaaaaaaaaaaea 55555555555555d5}}
    run: *run2
    expect: {a1: 0xbaaaaaaaaaaaaaaa, a4: 0x7555555555555555, a6: 0xeaaaaaaaaaaaaaaa, ra: 0xd555555555555555}
  - name: lower bits overruled by bit 1 to 10
    given: {a0: 0x5555555555555555, a2: 0x808, a4: 0x810, a6: 0x818, ra: 0x820, s1: 0x828, s3: 0x830, s5: 0x838, s7: 0x840, x0: 0x848, memory: {0x800: 5655555555555555 5355555555555555 5855555555555555 4f55555555555555 6055555555555555 3f55555555555555 8055555555555555 ff54555555555555 0056555555555555 ff53555555555555}}
    run: &run3 |
      ld.umax [sp], a0, ->a1
      ld.umax [a2], a0, ->a3
      ld.umax [a4], a0, ->a5
      ld.umax [a6], a0, ->a7
      ld.umax [ra], a0, ->s0
      ld.umax [s1], a0, ->s2
      ld.umax [s3], a0, ->s4
      ld.umax [s5], a0, ->s6
      ld.umax [s7], a0, ->s8
      ld.umax [x0], a0, ->x1
    expect: {a1: 0x5555555555555556, a3: 0x5555555555555553, a5: 0x5555555555555558, a7: 0x555555555555554f, s0: 0x5555555555555560, s2: 0x555555555555553f, s4: 0x5555555555555580, s6: 0x55555555555554ff, s8: 0x5555555555555600, x1: 0x55555555555553ff, memory: {0x808: 55, 0x818: 55, 0x828: 55, 0x838: 5555, 0x848: 5555}}
  - name: lower bits overruled by bit 11 to 20
    given: {sp: 0x850, a0: 0x5555555555555555, a2: 0x858, a4: 0x860, a6: 0x868, ra: 0x870, s1: 0x878, s3: 0x880, s5: 0x888, s7: 0x890, x0: 0x898, memory: {0x851: 58555555555555ff 4f55555555555500 60555555555555ff 3f55555555555500 80555555555555ff ff54555555555500 00565555555555ff ff53555555555500 00585555555555ff ff4f5555555555}}
    run: *run3
    expect: {a1: 0x5555555555555800, a3: 0x5555555555554fff, a5: 0x5555555555556000, a7: 0x5555555555553fff, s0: 0x5555555555558000, s2: 0x555555555554ffff, s4: 0x5555555555560000, s6: 0x555555555553ffff, s8: 0x5555555555580000, x1: 0x55555555554fffff, memory: {0x858: 5555, 0x868: 5555, 0x878: 555555, 0x888: 555555, 0x898: 555555}}
  - name: lower bits overruled by bit 21 to 30
    given: {sp: 0x8a0, a0: 0x5555555555555555, a2: 0x8a8, a4: 0x8b0, a6: 0x8b8, ra: 0x8c0, s1: 0x8c8, s3: 0x8d0, s5: 0x8d8, s7: 0x8e0, x0: 0x8e8, memory: {0x8a2: 605555555555ffff 3f55555555550000 805555555555ffff ff54555555550000 005655555555ffff ff53555555550000 005855555555ffff ff4f555555550000 006055555555ffff ff3f55555555}}
    run: *run3
    expect: {a1: 0x5555555555600000, a3: 0x55555555553fffff, a5: 0x5555555555800000, a7: 0x5555555554ffffff, s0: 0x5555555556000000, s2: 0x5555555553ffffff, s4: 0x5555555558000000, s6: 0x555555554fffffff, s8: 0x5555555560000000, x1: 0x555555553fffffff, memory: {0x8a8: 555555, 0x8b8: 55555555, 0x8c8: 55555555, 0x8d8: 55555555, 0x8e8: 55555555}}
  - name: lower bits overruled by bit 31 to 40
    given: {sp: 0x8f0, a0: 0x5555555555555555, a2: 0x8f8, a4: 0x900, a6: 0x908, ra: 0x910, s1: 0x918, s3: 0x920, s5: 0x928, s7: 0x930, x0: 0x938, memory: {0x8f3: 8055555555ffffff ff54555555000000 0056555555ffffff ff53555555000000 0058555555ffffff ff4f555555000000 0060555555ffffff ff3f555555000000 0080555555ffffff ffff545555}}
    run: *run3
    expect: {a1: 0x5555555580000000, a3: 0x55555554ffffffff, a5: 0x5555555600000000, a7: 0x55555553ffffffff, s0: 0x5555555800000000, s2: 0x5555554fffffffff, s4: 0x5555556000000000, s6: 0x5555553fffffffff, s8: 0x5555558000000000, x1: 0x555554ffffffffff, memory: {0x8f8: 5555555555, 0x908: 5555555555, 0x918: 5555555555, 0x928: 5555555555, 0x938: 555555555555}}
  - name: lower bits overruled by bit 41 to 50
    given: {sp: 0x940, a0: 0x5555555555555555, a2: 0x948, a4: 0x950, a6: 0x958, ra: 0x960, s1: 0x968, s3: 0x970, s5: 0x978, s7: 0x980, x0: 0x988, memory: {0x945: 565555ffffffffff 5355550000000000 585555ffffffffff 4f55550000000000 605555ffffffffff 3f55550000000000 805555ffffffffff ff54550000000000 005655ffffffffff ff5355}}
    run: *run3
    expect: {a1: 0x5555560000000000, a3: 0x555553ffffffffff, a5: 0x5555580000000000, a7: 0x55554fffffffffff, s0: 0x5555600000000000, s2: 0x55553fffffffffff, s4: 0x5555800000000000, s6: 0x5554ffffffffffff, s8: 0x5556000000000000, x1: 0x5553ffffffffffff, memory: {0x948: 555555555555, 0x958: 555555555555, 0x968: 555555555555, 0x978: 55555555555555, 0x988: 55555555555555}}
  - name: lower bits overruled by bit 51 to 60
    given: {sp: 0x990, a0: 0x5555555555555555, a2: 0x998, a4: 0x9a0, a6: 0x9a8, ra: 0x9b0, s1: 0x9b8, s3: 0x9c0, s5: 0x9c8, s7: 0x9d0, x0: 0x9d8, memory: {0x996: 5855ffffffffffff 4f55000000000000 6055ffffffffffff 3f55000000000000 8055ffffffffffff ff54000000000000 0056ffffffffffff ff53000000000000 0058ffffffffffff ff4f}}
    run: *run3
    expect: {a1: 0x5558000000000000, a3: 0x554fffffffffffff, a5: 0x5560000000000000, a7: 0x553fffffffffffff, s0: 0x5580000000000000, s2: 0x54ffffffffffffff, s4: 0x5600000000000000, s6: 0x53ffffffffffffff, s8: 0x5800000000000000, x1: 0x4fffffffffffffff, memory: {0x998: 55555555555555, 0x9a8: 55555555555555, 0x9b8: 5555555555555555, 0x9c8: 5555555555555555, 0x9d8: 5555555555555555}}
  - name: lower bits overruled by bit 61 to 63
    given: {sp: 0x9e0, a0: 0x5555555555555555, a2: 0x9e8, a4: 0x9f0, memory: {0x9e7: 60ffffffffffffff 3f00000000000000 80}}
    run: ld.umax [sp], a0, ->a1; ld.umax [a2], a0, ->a3; ld.umax [a4], a0, ->a5
    expect: {a1: 0x6000000000000000, a3: 0x3fffffffffffffff, a5: 0x8000000000000000, memory: {0x9e8: 5555555555555555}}
  - name: equal operands, one value to its complement
    given: {a0: 0x5555555555555555, a2: 0x808, a3: 0xaaaaaaaaaaaaaaaa, memory: {0x800: 5555555555555555 aaaaaaaaaaaaaaaa}}
    run: ld.umax [sp], a0, ->a1; ld.umax [a2], a3, ->a4
    expect: {a1: 0x5555555555555555, a4: 0xaaaaaaaaaaaaaaaa}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x600, a0: 0x6bd9bbb75b310cfc, a2: 0x688, a3: 0x73ad6199da7a3bcf, memory: {0x600: a6d2a07a10059169, 0x688: f9b64f6acc013971}}
    run: ld.umax [sp], a0, ->a1; ld.umax.aqrlf [a2], a3, ->a4
    expect: {a1: 0x699105107aa0d2a6, a4: 0x713901cc6a4fb6f9, memory: {0x600: fc0c315bb7bbd96b, 0x688: cf3b7ada9961ad73}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: -91}
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x5d17639bc3fdf125, memory: {0x540: 7566fde6f50d6c47}}
    run: ld.umax.aqf [a0], a1, ->a2
    expect: {a2: 0x476c0df5e6fd6675, memory: {0x540: 25f1fdc39b63175d}}
  - name: at the end of a line
    given: {a0: 0xa78, a1: 0x5eb46ab47f1192f0, memory: {0xa78: b1054684c0dd3b48}}
    run: ld.umax.rl [a0], a1, ->a2
    expect: {a2: 0x483bddc0844605b1, memory: {0xa78: f092117fb46ab45e}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0x6d1da0c8682329e6, memory_size: 32768, memory: {0x5000: cdd1584056bc8f56}}
    run: ld.umax.rlf [a0], a1, ->a2
    expect: {a2: 0x568fbc564058d1cd, memory: {0x5000: e6292368c8a01d6d}}
  - name: at the end of a page
    given: {a0: 0xeff8, a1: 0x518fd412e33d1caf, memory_size: 65536, memory: {0xeff8: 9a00bd548b891841}}
    run: ld.umax.aqrlf [a0], a1, ->a2
    expect: {a2: 0x4118898b54bd009a, memory: {0xeff8: af1c3de312d48f51}}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0x608efb97ac76e405, memory: {0xff8: bf4f2ef2afbd985c}}
    run: ld.umax.aqrl [a0], a1, ->a2
    expect: {a2: 0x5c98bdaff22e4fbf, memory: {0xff8: 05e476ac97fb8e60}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0x734e067d55fdb6b1, ring: 2, memory: {0xbf8: 0d0309ad88689345}}
    run: ld.umax.rl [a0], a1, ->a2
    expect: {a2: 0x45936888ad09030d, memory: {0xbf8: b1b6fd557d064e73}}
