id: PTO-AVS-SCALAR-SD-ADD-STORE-001
summary: "SD.ADD: elements, updates, lanes, crossings, last places"
instruction: SD.ADD
origin: avs fill, with the model's results
run: sd.add [a0], a1
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest
    given: {a0: 0x600, a1: 0x7fffffffffffffff, memory: {0x5fe: a71a000000000000 008090b5}}
    expect: {memory: {0x600: ffffffffffffffff}}
  - name: the largest
    given: {a0: 0x4c8, a1: 0x8000000000000000, memory: {0x4c6: 5207ffffffffffff ff7fe1ac}}
    expect: {memory: {0x4cf: ff}}
  - name: zero
    given: {a0: 0x4b8, a1: -1, memory: {0x4b6: ab7e, 0x4c0: 5eb0}}
    expect: {memory: {0x4b8: ffffffffffffffff}}
  - name: all ones
    given: {a0: 0x7e0, memory: {0x7de: 19e8ffffffffffff ffff2171}}
    expect: {}
  - name: mixed bytes
    given: {a0: 0x718, a1: 0x36cc452e3bfcfcee, memory: {0x716: 5486110303c4d1ba 33c98cf7}}
    expect: {memory: {0x718: ffffffffffffffff}}
  - name: their complement
    given: {a0: 0x850, a1: 0xc933bad1c4030311, memory: {0x84e: e00ceefcfc3b2e45 cc366b9d}}
    expect: {memory: {0x850: ffffffffffffffff}}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800, a1: 0x808, a2: 0x2aaaaaaaaaaaaaab, a3: 0x810, a4: 0x818}
  run: |
    sd.add [sp], a0
    sd.add [a1], a2
    sd.add [a3], a0
    sd.add [a4], a2
    sd.add [a5], a0
    sd.add [a6], a2
    sd.add [a7], a0
    sd.add [ra], a2
    sd.add [s0], a0
    sd.add [s1], a2
    sd.add [s2], a0
    sd.add [s3], a2
    sd.add [s4], a0
    sd.add [s5], a2
    sd.add [s6], a0
    sd.add [s7], a2
    sd.add [s8], a0
    sd.add [x0], a2
    sd.add [x1], a0
    sd.add [x2], a2
  cases:
  - name: the limits, 0 and 0 to the largest and 1
    given: {a2: 1, a4: -1, a5: 0x818, a6: 0x7fffffffffffffff, a7: 0x820, ra: 0x8000000000000000, s0: 0x828, s1: 0x830, s2: 0x838, s3: 0x840, s4: 0x848, s5: 0x850, s6: 0x858, s7: 0x860, s8: 0x868, x0: 0x870, x1: 0x878, x2: 0x880, memory: {0x828: (0100000000000000)*5 (ff)*47 7fffffffffffffff 7f}}
    run: |
      sd.add [sp], a0
      sd.add [a1], a2
      sd.add [a3], a4
      sd.add [a5], a6
      sd.add [a7], ra
      sd.add [s0], a0
      sd.add [s1], a2
      sd.add [s2], a4
      sd.add [s3], a6
      sd.add [s4], ra
      sd.add [s5], a0
      sd.add [s6], a2
      sd.add [s7], a4
      sd.add [s8], a6
      sd.add [x0], ra
      sd.add [x1], a0
      sd.add [x2], a2
    expect: {memory: {0x808: 0100000000000000 ffffffffffffffff ffffffffffffff7f 0000000000000080, 0x830: 0200000000000000 0000000000000000 0000000000000080 0100000000000080, 0x858: 0000000000000000 feffffffffffffff feffffffffffff7f ffffffffffffff7f, 0x880: 0000000000000080}}
  - name: the limits, the largest and -1 to the smallest and the smallest
    given: {sp: 0x888, a0: -1, a1: 0x890, a2: 0x7fffffffffffffff, a3: 0x898, a4: 0x8000000000000000, a5: 0x8a0, a7: 0x8a8, ra: 1, s0: 0x8b0, s1: 0x8b8, s2: 0x8c0, memory: {0x888: (ffffffffffffff7f)*3 (0000000000000080)*5}}
    run: sd.add [sp], a0; sd.add [a1], a2; sd.add [a3], a4; sd.add [a5], a6; sd.add [a7], ra; sd.add [s0], a0; sd.add [s1], a2; sd.add [s2], a4
    expect: {memory: {0x888: feffffffffffff7f feffffffffffffff ffffffffffffffff, 0x8a8: 0100000000000080 ffffffffffffff7f ffffffffffffffff 0000000000000000}}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {a0: 1, a2: 0x810, a3: 0x80000000, a5: -1, a6: 0x820, a7: 0x828, ra: 0x100000000, s0: 0x830, s1: 0x8000000000000000, s2: 0x838, memory: {0x800: ffffff7f00000000 ffffffff00000000 0000008000000000 00000080ffffffff 0000000001000000 01, 0x837: 80}}
    run: sd.add [sp], a0; sd.add [a1], a0; sd.add [a2], a3; sd.add [a4], a5; sd.add [a6], a0; sd.add [a7], ra; sd.add [s0], s1; sd.add [s2], s1
    expect: {memory: {0x800: 0000008000000000 0000000001000000 0000000001000000 ffffff7fffffffff 01, 0x82c: 01, 0x837: 0000000000000000 80}}
  - name: mixed bits, positive and one value to negative and its complement
    given: {a0: 0x5f5ace79538fbd41, a2: 0xa0a53186ac7042be, memory: {0x800: 0d6dc064829c6065 0d6dc064829c6065 f2923f9b7d639f9a f2923f9b7d639f9a}}
    run: &run1 sd.add [sp], a0; sd.add [a1], a2; sd.add [a3], a0; sd.add [a4], a2
    expect: {memory: {0x800: 4e2a50b8fb6abbc4 cbaf301109ce0506 3350cfeef631faf9 b0d5af470495443b}}
  - name: a carry that ends at bit 1 to 20
    given: {a0: 0x5555555555555555, a5: 0x820, a6: 0x828, a7: 0x830, ra: 0x838, s0: 0x840, s1: 0x848, s2: 0x850, s3: 0x858, s4: 0x860, s5: 0x868, s6: 0x870, s7: 0x878, s8: 0x880, x0: 0x888, x1: 0x890, x2: 0x898, memory: {0x800: 5555555555555555 a9aaaaaaaaaaaa2a 5355555555555555 a5aaaaaaaaaaaa2a 4b55555555555555 95aaaaaaaaaaaa2a 2b55555555555555 55aaaaaaaaaaaa2a ab54555555555555 55a9aaaaaaaaaa2a ab52555555555555 55a5aaaaaaaaaa2a ab4a555555555555 5595aaaaaaaaaa2a ab2a555555555555 5555aaaaaaaaaa2a abaa545555555555 5555a9aaaaaaaa2a abaa525555555555 5555a5aaaaaaaa2a}}
    expect: {memory: {0x800: aaaaaaaaaaaaaaaa 5455555555555555 a8aaaaaaaaaaaaaa 5055555555555555 a0aaaaaaaaaaaaaa 4055555555555555 80aaaaaaaaaaaaaa 0055555555555555 00aaaaaaaaaaaaaa 0054555555555555 00a8aaaaaaaaaaaa 0050555555555555 00a0aaaaaaaaaaaa 0040555555555555 0080aaaaaaaaaaaa 0000555555555555 0000aaaaaaaaaaaa 0000545555555555 0000a8aaaaaaaaaa 0000505555555555}}
  - name: a carry that ends at bit 21 to 40
    given: {sp: 0x8a0, a0: 0x5555555555555555, a1: 0x8a8, a3: 0x8b0, a4: 0x8b8, a5: 0x8c0, a6: 0x8c8, a7: 0x8d0, ra: 0x8d8, s0: 0x8e0, s1: 0x8e8, s2: 0x8f0, s3: 0x8f8, s4: 0x900, s5: 0x908, s6: 0x910, s7: 0x918, s8: 0x920, x0: 0x928, x1: 0x930, x2: 0x938, memory: {0x8a0: abaa4a5555555555 555595aaaaaaaa2a abaa2a5555555555 555555aaaaaaaa2a abaaaa5455555555 555555a9aaaaaa2a abaaaa5255555555 555555a5aaaaaa2a abaaaa4a55555555 55555595aaaaaa2a abaaaa2a55555555 55555555aaaaaa2a abaaaaaa54555555 55555555a9aaaa2a abaaaaaa52555555 55555555a5aaaa2a abaaaaaa4a555555 5555555595aaaa2a abaaaaaa2a555555 5555555555aaaa2a}}
    expect: {memory: {0x8a0: 0000a0aaaaaaaaaa 0000405555555555 000080aaaaaaaaaa 0000005555555555 000000aaaaaaaaaa 0000005455555555 000000a8aaaaaaaa 0000005055555555 000000a0aaaaaaaa 0000004055555555 00000080aaaaaaaa 0000000055555555 00000000aaaaaaaa 0000000054555555 00000000a8aaaaaa 0000000050555555 00000000a0aaaaaa 0000000040555555 0000000080aaaaaa 0000000000555555}}
  - name: a carry that ends at bit 41 to 60
    given: {sp: 0x940, a0: 0x5555555555555555, a1: 0x948, a3: 0x950, a4: 0x958, a5: 0x960, a6: 0x968, a7: 0x970, ra: 0x978, s0: 0x980, s1: 0x988, s2: 0x990, s3: 0x998, s4: 0x9a0, s5: 0x9a8, s6: 0x9b0, s7: 0x9b8, s8: 0x9c0, x0: 0x9c8, x1: 0x9d0, x2: 0x9d8, memory: {0x940: abaaaaaaaa545555 5555555555a9aa2a abaaaaaaaa525555 5555555555a5aa2a abaaaaaaaa4a5555 555555555595aa2a abaaaaaaaa2a5555 555555555555aa2a abaaaaaaaaaa5455 555555555555a92a abaaaaaaaaaa5255 555555555555a52a abaaaaaaaaaa4a55 555555555555952a abaaaaaaaaaa2a55 555555555555552a abaaaaaaaaaaaa54 5555555555555529 abaaaaaaaaaaaa52 5555555555555525}}
    expect: {memory: {0x940: 0000000000aaaaaa 0000000000545555 0000000000a8aaaa 0000000000505555 0000000000a0aaaa 0000000000405555 000000000080aaaa 0000000000005555 000000000000aaaa 0000000000005455 000000000000a8aa 0000000000005055 000000000000a0aa 0000000000004055 00000000000080aa 0000000000000055 00000000000000aa 0000000000000054 00000000000000a8 0000000000000050}}
  - name: a carry that ends at bit 61 to 64
    given: {sp: 0x9e0, a0: 0x5555555555555555, a1: 0x9e8, a3: 0x9f0, a4: 0x9f8, memory: {0x9e0: abaaaaaaaaaaaa4a 5555555555555515 abaaaaaaaaaaaa2a 55555555555555d5}}
    run: *run1
    expect: {memory: {0x9e0: 00000000000000a0 0000000000000040 0000000000000080 0000000000000000}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x600, a0: 0xcad0bce89ee327d2, a1: 0x688, a2: 0xc4ede703b32f385b, memory: {0x600: 5e29d2cd9dd06ecd, 0x688: b258a0e40eea3aa9}}
    run: sd.add [sp], a0; sd.add.rlf [a1], a2
    expect: {memory: {0x600: 3051b56c868d3f98, 0x688: 0d91cf9712d1286e}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x80ed196375bf9095, memory: {0x540: 3dc252b8c00e63e2}}
    run: sd.add.rlf [a0], a1
    expect: {memory: {0x540: d252122e24285063}}
  - name: at the end of a line
    given: {a0: 0xa78, a1: 0x1f6932a66e070878, memory: {0xa78: 9fc3964af3b6772d}}
    expect: {memory: {0xa78: 17cc9db899e9e04c}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0x46dd0729fd3de660, memory_size: 32768, memory: {0x5000: d5dd0763d4f070a5}}
    run: sd.add.rl [a0], a1
    expect: {memory: {0x5000: 35c44560fef74dec}}
  - name: at the end of a page
    given: {a0: 0xeff8, a1: 0xb69f73c594553904, memory_size: 65536, memory: {0xeff8: 1ff5d29c457cbad6}}
    run: sd.add.f [a0], a1
    expect: {memory: {0xeff8: 232e28310bf0598d}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0x66f061cedb2813ed, ring: 1, memory: {0xff8: 8d594224588771fe}}
    run: sd.add.rl [a0], a1
    expect: {memory: {0xff8: 7a6d6aff26e96165}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0xa7ae4a4ece9ce0d1, ring: 15, memory: {0xbf8: 3449dbf30b18f42c}}
    run: sd.add.rlf [a0], a1
    expect: {memory: {0xbf8: 052a78c25a62a2d4}}
