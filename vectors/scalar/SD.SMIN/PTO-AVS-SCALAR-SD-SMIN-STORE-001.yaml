id: PTO-AVS-SCALAR-SD-SMIN-STORE-001
summary: "SD.SMIN: elements, updates, lanes, crossings, last places"
instruction: SD.SMIN
origin: avs fill, with the model's results
run: sd.smin [a0], a1
expect: {}
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  given: {a0: 0x780}
  cases:
  - name: the smallest
    given: {a0: 0x570, a1: 0x7fffffffffffffff, memory: {0x56e: b28d000000000000 00806196}}
  - name: the largest
    given: {a1: 0x8000000000000000, memory: {0x77e: b6c1ffffffffffff ff7fb718}}
    expect: {memory: {0x780: 0000000000000080}}
  - name: zero
    given: {a0: 0x470, a1: -1, memory: {0x46e: 0c3c, 0x478: 53f5}}
    expect: {memory: {0x470: ffffffffffffffff}}
  - name: all ones
    given: {memory: {0x77e: 51e6ffffffffffff ffffcc66}}
  - name: mixed bytes
    given: {a0: 0x7b8, a1: 0x5bc47a688fdfeaa, memory: {0x7b6: d1275501027759b8 43fa93d1}}
  - name: their complement
    given: {a0: 0xab0, a1: 0xfa43b85977020155, memory: {0xaae: 864eaafefd88a647 bc0552ab}}
    expect: {memory: {0xab0: 5501027759b843fa}}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800, a1: 0x808, a2: 0xaaaaaaaaaaaaaaaa}
  run: |
    sd.smin [sp], a0
    sd.smin [a1], a2
    sd.smin [a3], a0
    sd.smin [a4], a2
    sd.smin [a5], a0
    sd.smin [a6], a2
    sd.smin [a7], a0
    sd.smin [ra], a2
    sd.smin [s0], a0
    sd.smin [s1], a2
    sd.smin [s2], a0
    sd.smin [s3], a2
    sd.smin [s4], a0
    sd.smin [s5], a2
    sd.smin [s6], a0
    sd.smin [s7], a2
    sd.smin [s8], a0
    sd.smin [x0], a2
    sd.smin [x1], a0
    sd.smin [x2], a2
  cases:
  - name: the limits, 0 and 0 to the largest and 1
    given: {a2: 1, a3: 0x810, a4: -1, a5: 0x818, a6: 0x7fffffffffffffff, a7: 0x820, ra: 0x8000000000000000, s0: 0x828, s1: 0x830, s2: 0x838, s3: 0x840, s4: 0x848, s5: 0x850, s6: 0x858, s7: 0x860, s8: 0x868, x0: 0x870, x1: 0x878, x2: 0x880, memory: {0x828: (0100000000000000)*5 (ff)*47 7fffffffffffffff 7f}}
    run: |
      sd.smin [sp], a0
      sd.smin [a1], a2
      sd.smin [a3], a4
      sd.smin [a5], a6
      sd.smin [a7], ra
      sd.smin [s0], a0
      sd.smin [s1], a2
      sd.smin [s2], a4
      sd.smin [s3], a6
      sd.smin [s4], ra
      sd.smin [s5], a0
      sd.smin [s6], a2
      sd.smin [s7], a4
      sd.smin [s8], a6
      sd.smin [x0], ra
      sd.smin [x1], a0
      sd.smin [x2], a2
    expect: {memory: {0x810: ffffffffffffffff, 0x827: 8000, 0x838: ffffffffffffffff, 0x848: 0000000000000080, 0x870: 0000000000000080 0000000000000000 0100000000000000}}
  - name: the limits, the largest and -1 to the smallest and the smallest
    given: {sp: 0x888, a0: -1, a1: 0x890, a2: 0x7fffffffffffffff, a3: 0x898, a4: 0x8000000000000000, a5: 0x8a0, a7: 0x8a8, ra: 1, s0: 0x8b0, s1: 0x8b8, s2: 0x8c0, memory: {0x888: (ffffffffffffff7f)*3 (0000000000000080)*5}}
    run: sd.smin [sp], a0; sd.smin [a1], a2; sd.smin [a3], a4; sd.smin [a5], a6; sd.smin [a7], ra; sd.smin [s0], a0; sd.smin [s1], a2; sd.smin [s2], a4
    expect: {memory: {0x88f: ff, 0x898: 0000000000000080}}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {a0: 1, a2: 0x810, a3: 0x80000000, a4: 0x818, a5: -1, a6: 0x820, a7: 0x828, ra: 0x100000000, s0: 0x830, s1: 0x8000000000000000, s2: 0x838, memory: {0x800: ffffff7f00000000 ffffffff00000000 0000008000000000 00000080ffffffff 0000000001000000 01, 0x837: 80}}
    run: sd.smin [sp], a0; sd.smin [a1], a0; sd.smin [a2], a3; sd.smin [a4], a5; sd.smin [a6], a0; sd.smin [a7], ra; sd.smin [s0], s1; sd.smin [s2], s1
    expect: {memory: {0x800: 0100000000000000 01000000, 0x820: 0100000000, 0x83f: 80}}
  - name: mixed bits, positive and one value to negative and its complement
    given: {a0: 0x5f69732ab6074ff5, a2: 0xa0968cd549f8b00a, a3: 0x810, a4: 0x818, memory: {0x800: 1bf2b453fffa8851 1bf2b453fffa8851 e40d4bac000577ae e40d4bac000577ae}}
    run: sd.smin [sp], a0; sd.smin [a1], a2; sd.smin [a3], a0; sd.smin [a4], a2
    expect: {memory: {0x808: 0ab0f849d58c96a0, 0x818: 0ab0f849d58c96a0}}
  - name: less only in bit 0 to 19
    given: {a0: 0x5555555555555555, a3: 0x810, a4: 0x818, a5: 0x820, a6: 0x828, a7: 0x830, ra: 0x838, s0: 0x840, s1: 0x848, s2: 0x850, s3: 0x858, s4: 0x860, s5: 0x868, s6: 0x870, s7: 0x878, s8: 0x880, x0: 0x888, x1: 0x890, x2: 0x898, memory: {0x800: 5455555555555555 a8aaaaaaaaaaaaaa 5155555555555555 a2aaaaaaaaaaaaaa 4555555555555555 8aaaaaaaaaaaaaaa 1555555555555555 2aaaaaaaaaaaaaaa 5554555555555555 aaa8aaaaaaaaaaaa 5551555555555555 aaa2aaaaaaaaaaaa 5545555555555555 aa8aaaaaaaaaaaaa 5515555555555555 aa2aaaaaaaaaaaaa 5555545555555555 aaaaa8aaaaaaaaaa 5555515555555555 aaaaa2aaaaaaaaaa}}
  - name: less only in bit 20 to 39
    given: {sp: 0x8a0, a0: 0x5555555555555555, a1: 0x8a8, a3: 0x8b0, a4: 0x8b8, a5: 0x8c0, a6: 0x8c8, a7: 0x8d0, ra: 0x8d8, s0: 0x8e0, s1: 0x8e8, s2: 0x8f0, s3: 0x8f8, s4: 0x900, s5: 0x908, s6: 0x910, s7: 0x918, s8: 0x920, x0: 0x928, x1: 0x930, x2: 0x938, memory: {0x8a0: 5555455555555555 aaaa8aaaaaaaaaaa 5555155555555555 aaaa2aaaaaaaaaaa 5555555455555555 aaaaaaa8aaaaaaaa 5555555155555555 aaaaaaa2aaaaaaaa 5555554555555555 aaaaaa8aaaaaaaaa 5555551555555555 aaaaaa2aaaaaaaaa 5555555554555555 aaaaaaaaa8aaaaaa 5555555551555555 aaaaaaaaa2aaaaaa 5555555545555555 aaaaaaaa8aaaaaaa 5555555515555555 aaaaaaaa2aaaaaaa}}
  - name: less only in bit 40 to 59
    given: {sp: 0x940, a0: 0x5555555555555555, a1: 0x948, a3: 0x950, a4: 0x958, a5: 0x960, a6: 0x968, a7: 0x970, ra: 0x978, s0: 0x980, s1: 0x988, s2: 0x990, s3: 0x998, s4: 0x9a0, s5: 0x9a8, s6: 0x9b0, s7: 0x9b8, s8: 0x9c0, x0: 0x9c8, x1: 0x9d0, x2: 0x9d8, memory: {0x940: 5555555555545555 aaaaaaaaaaa8aaaa 5555555555515555 aaaaaaaaaaa2aaaa 5555555555455555 aaaaaaaaaa8aaaaa 5555555555155555 aaaaaaaaaa2aaaaa 5555555555555455 aaaaaaaaaaaaa8aa 5555555555555155 aaaaaaaaaaaaa2aa 5555555555554555 aaaaaaaaaaaa8aaa 5555555555551555 aaaaaaaaaaaa2aaa 5555555555555554 aaaaaaaaaaaaaaa8 5555555555555551 aaaaaaaaaaaaaaa2}}
  - name: less only in bit 60 to 63
    given: {sp: 0x9e0, a0: 0x5555555555555555, a1: 0x9e8, a3: 0x9f0, a4: 0x9f8, memory: {0x9e0: 5555555555555545 aaaaaaaaaaaaaa8a 5555555555555515 55555555555555d5}}
    run: &run1 sd.smin [sp], a0; sd.smin [a1], a2; sd.smin [a3], a0; sd.smin [a4], a0
  - name: greater only in bit 0 to 19
    given: {a0: 0xaaaaaaaaaaaaaaaa, a2: 0x5555555555555555, a3: 0x810, a4: 0x818, a5: 0x820, a6: 0x828, a7: 0x830, ra: 0x838, s0: 0x840, s1: 0x848, s2: 0x850, s3: 0x858, s4: 0x860, s5: 0x868, s6: 0x870, s7: 0x878, s8: 0x880, x0: 0x888, x1: 0x890, x2: 0x898, memory: {0x800: abaaaaaaaaaaaaaa 5755555555555555 aeaaaaaaaaaaaaaa 5d55555555555555 baaaaaaaaaaaaaaa 7555555555555555 eaaaaaaaaaaaaaaa d555555555555555 aaabaaaaaaaaaaaa 5557555555555555 aaaeaaaaaaaaaaaa 555d555555555555 aabaaaaaaaaaaaaa 5575555555555555 aaeaaaaaaaaaaaaa 55d5555555555555 aaaaabaaaaaaaaaa 5555575555555555 aaaaaeaaaaaaaaaa 55555d5555555555}}
    expect: {memory: {0x800: (aaaaaaaaaaaaaaaa 5555555555555555)*3 aaaaaaaaaaaaaaaa 55, 0x841: (aaaaaaaaaaaaaa55 55555555555555aa)*3 aaaaaaaaaaaaaa55 55, 0x882: aaaaaaaaaaaa5555 555555555555aaaa aaaaaaaaaaaa5555 55}}
  - name: greater only in bit 20 to 39
    given: {sp: 0x8a0, a0: 0xaaaaaaaaaaaaaaaa, a1: 0x8a8, a2: 0x5555555555555555, a3: 0x8b0, a4: 0x8b8, a5: 0x8c0, a6: 0x8c8, a7: 0x8d0, ra: 0x8d8, s0: 0x8e0, s1: 0x8e8, s2: 0x8f0, s3: 0x8f8, s4: 0x900, s5: 0x908, s6: 0x910, s7: 0x918, s8: 0x920, x0: 0x928, x1: 0x930, x2: 0x938, memory: {0x8a0: aaaabaaaaaaaaaaa 5555755555555555 aaaaeaaaaaaaaaaa 5555d55555555555 aaaaaaabaaaaaaaa 5555555755555555 aaaaaaaeaaaaaaaa 5555555d55555555 aaaaaabaaaaaaaaa 5555557555555555 aaaaaaeaaaaaaaaa 555555d555555555 aaaaaaaaabaaaaaa 5555555557555555 aaaaaaaaaeaaaaaa 555555555d555555 aaaaaaaabaaaaaaa 5555555575555555 aaaaaaaaeaaaaaaa 55555555d5555555}}
    expect: {memory: {0x8a2: aaaaaaaaaaaa5555 555555555555aaaa aaaaaaaaaaaa5555 55, 0x8c3: (aaaaaaaaaa555555 5555555555aaaaaa)*3 aaaaaaaaaa555555 55, 0x904: (aaaaaaaa55555555 55555555aaaaaaaa)*3 aaaaaaaa55555555 55}}
  - name: greater only in bit 40 to 59
    given: {sp: 0x940, a0: 0xaaaaaaaaaaaaaaaa, a1: 0x948, a2: 0x5555555555555555, a3: 0x950, a4: 0x958, a5: 0x960, a6: 0x968, a7: 0x970, ra: 0x978, s0: 0x980, s1: 0x988, s2: 0x990, s3: 0x998, s4: 0x9a0, s5: 0x9a8, s6: 0x9b0, s7: 0x9b8, s8: 0x9c0, x0: 0x9c8, x1: 0x9d0, x2: 0x9d8, memory: {0x940: aaaaaaaaaaabaaaa 5555555555575555 aaaaaaaaaaaeaaaa 55555555555d5555 aaaaaaaaaabaaaaa 5555555555755555 aaaaaaaaaaeaaaaa 5555555555d55555 aaaaaaaaaaaaabaa 5555555555555755 aaaaaaaaaaaaaeaa 5555555555555d55 aaaaaaaaaaaabaaa 5555555555557555 aaaaaaaaaaaaeaaa 555555555555d555 aaaaaaaaaaaaaaab 5555555555555557 aaaaaaaaaaaaaaae 555555555555555d}}
    expect: {memory: {0x945: (aaaaaa5555555555 555555aaaaaaaaaa)*3 aaaaaa5555555555 55, 0x986: (aaaa555555555555 5555aaaaaaaaaaaa)*3 aaaa555555555555 55, 0x9c7: aa55555555555555 55aaaaaaaaaaaaaa aa55555555555555 55}}
  - name: greater only in bit 60 to 63
    given: {sp: 0x9e0, a0: 0xaaaaaaaaaaaaaaaa, a1: 0x9e8, a2: 0x5555555555555555, a3: 0x9f0, a4: 0x9f8, memory: {0x9e0: aaaaaaaaaaaaaaba 5555555555555575 aaaaaaaaaaaaaaea aaaaaaaaaaaaaa2a}}
    run: *run1
    expect: {memory: {0x9e7: aa55555555555555 55aaaaaaaaaaaaaa aaaaaaaaaaaaaaaa aa}}
  - name: lower bits overruled by bit 1 to 21
    given: {a0: 0x5555555555555555, a2: 0x810, a3: 0x818, a4: 0x820, a5: 0x828, a6: 0x830, a7: 0x838, ra: 0x840, s0: 0x848, s1: 0x850, s2: 0x858, s3: 0x860, s4: 0x868, s5: 0x870, s6: 0x878, s7: 0x880, s8: 0x888, x0: 0x890, x1: 0x898, x2: 0x8a0, memory: {0x800: 5655555555555555 5355555555555555 5855555555555555 4f55555555555555 6055555555555555 3f55555555555555 8055555555555555 ff54555555555555 0056555555555555 ff53555555555555 0058555555555555 ff4f555555555555 0060555555555555 ff3f555555555555 0080555555555555 ffff545555555555 0000565555555555 ffff535555555555 0000585555555555 ffff4f5555555555 0000605555555555}}
    run: &run2 |
      sd.smin [sp], a0
      sd.smin [a1], a0
      sd.smin [a2], a0
      sd.smin [a3], a0
      sd.smin [a4], a0
      sd.smin [a5], a0
      sd.smin [a6], a0
      sd.smin [a7], a0
      sd.smin [ra], a0
      sd.smin [s0], a0
      sd.smin [s1], a0
      sd.smin [s2], a0
      sd.smin [s3], a0
      sd.smin [s4], a0
      sd.smin [s5], a0
      sd.smin [s6], a0
      sd.smin [s7], a0
      sd.smin [s8], a0
      sd.smin [x0], a0
      sd.smin [x1], a0
      sd.smin [x2], a0
    expect: {memory: {0x800: 55, 0x810: 55, 0x820: 55, 0x830: 55, 0x840: 5555, 0x850: 5555, 0x860: 5555, 0x870: 5555, 0x880: 555555, 0x890: 555555, 0x8a0: 555555}}
  - name: lower bits overruled by bit 22 to 42
    given: {sp: 0x8a8, a0: 0x5555555555555555, a1: 0x8b0, a2: 0x8b8, a3: 0x8c0, a4: 0x8c8, a5: 0x8d0, a6: 0x8d8, a7: 0x8e0, ra: 0x8e8, s0: 0x8f0, s1: 0x8f8, s2: 0x900, s3: 0x908, s4: 0x910, s5: 0x918, s6: 0x920, s7: 0x928, s8: 0x930, x0: 0x938, x1: 0x940, x2: 0x948, memory: {0x8a8: ffff3f5555555555 0000805555555555 ffffff5455555555 0000005655555555 ffffff5355555555 0000005855555555 ffffff4f55555555 0000006055555555 ffffff3f55555555 0000008055555555 ffffffff54555555 0000000056555555 ffffffff53555555 0000000058555555 ffffffff4f555555 0000000060555555 ffffffff3f555555 0000000080555555 ffffffffff545555 0000000000565555 ffffffffff535555}}
    run: *run2
    expect: {memory: {0x8b0: 555555, 0x8c0: 55555555, 0x8d0: 55555555, 0x8e0: 55555555, 0x8f0: 55555555, 0x900: 5555555555, 0x910: 5555555555, 0x920: 5555555555, 0x930: 5555555555, 0x940: 555555555555}}
  - name: lower bits overruled by bit 43 to 63
    given: {sp: 0x950, a0: 0x5555555555555555, a1: 0x958, a2: 0x960, a3: 0x968, a4: 0x970, a5: 0x978, a6: 0x980, a7: 0x988, ra: 0x990, s0: 0x998, s1: 0x9a0, s2: 0x9a8, s3: 0x9b0, s4: 0x9b8, s5: 0x9c0, s6: 0x9c8, s7: 0x9d0, s8: 0x9d8, x0: 0x9e0, x1: 0x9e8, x2: 0x9f0, memory: {0x955: 585555ffffffffff 4f55550000000000 605555ffffffffff 3f55550000000000 805555ffffffffff ff54550000000000 005655ffffffffff ff53550000000000 005855ffffffffff ff4f550000000000 006055ffffffffff ff3f550000000000 008055ffffffffff ffff540000000000 000056ffffffffff ffff530000000000 000058ffffffffff ffff4f0000000000 000060ffffffffff ffff3fffffffffff ffffff}}
    run: *run2
    expect: {memory: {0x950: 555555555555, 0x960: 555555555555, 0x970: 555555555555, 0x980: 55555555555555, 0x990: 55555555555555, 0x9a0: 55555555555555, 0x9b0: 55555555555555, 0x9c0: 5555555555555555, 0x9d0: 5555555555555555, 0x9e0: 5555555555555555}}
  - name: equal operands, one value to its complement
    given: {a0: 0x5555555555555555, memory: {0x800: 5555555555555555 aaaaaaaaaaaaaaaa}}
    run: sd.smin [sp], a0; sd.smin [a1], a2
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x600, a0: 0x52e78511b44f3122, a1: 0x688, a2: 0x722977c50c7881f3, memory: {0x600: 7b38292b0bc5d165, 0x688: b6b80ff5fb573178}}
    run: sd.smin.rl [sp], a0; sd.smin.rlf [a1], a2
    expect: {memory: {0x600: 22314fb41185e752, 0x688: f381780cc5772972}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x47e395ee54b673da, memory: {0x540: ce8089660db79460}}
    run: sd.smin.rlf [a0], a1
    expect: {memory: {0x540: da73b654ee95e347}}
  - name: at the end of a line
    given: {a0: 0xa78, a1: 0x69b3e37722b46c55, memory: {0xa78: 0b2101f6bfb0fa7b}}
    run: sd.smin.f [a0], a1
    expect: {memory: {0xa78: 556cb42277e3b369}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0x4af22418c697c04b, memory_size: 32768, memory: {0x5000: 0e22372266cb3a7f}}
    expect: {memory: {0x5000: 4bc097c61824f24a}}
  - name: at the end of a page
    given: {a0: 0xeff8, a1: 0x561076c9e14dd621, memory_size: 65536, memory: {0xeff8: 99973c62c3f13959}}
    run: sd.smin.f [a0], a1
    expect: {memory: {0xeff8: 21d64de1c9761056}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0x585c94ca60cda914, ring: 1, memory: {0xff8: ee3b0c73a429d360}}
    expect: {memory: {0xff8: 14a9cd60ca945c58}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0x53bb19e5baca066b, ring: 2, memory: {0xbf8: 8b0dc19e31df2c54}}
    run: sd.smin.f [a0], a1
    expect: {memory: {0xbf8: 6b06cabae519bb53}}
