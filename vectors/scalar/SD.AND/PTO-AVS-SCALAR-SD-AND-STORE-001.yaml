id: PTO-AVS-SCALAR-SD-AND-STORE-001
summary: "SD.AND: elements, updates, lanes, crossings, last places"
instruction: SD.AND
origin: avs fill, with the model's results
run: sd.and [a0], a1
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest
    given: {a0: 0x890, a1: 0x7fffffffffffffff, memory: {0x88e: 0135000000000000 008066ad}}
    expect: {memory: {0x897: 00}}
  - name: the largest
    given: {a0: 0x568, a1: 0x8000000000000000, memory: {0x566: a3caffffffffffff ff7faab2}}
    expect: {memory: {0x568: 0000000000000000}}
  - name: zero
    given: {a0: 0x9c8, a1: -1, memory: {0x9c6: 09f2, 0x9d0: 92bd}}
    expect: {}
  - name: all ones
    given: {a0: 0xa08, memory: {0xa06: 32a8ffffffffffff ffff4a3d}}
    expect: {memory: {0xa08: 0000000000000000}}
  - name: mixed bytes
    given: {a0: 0xa88, a1: 0x315dc382055fa4, memory: {0xa86: dff45ba0fa7d3ca2 ceff998b}}
    expect: {memory: {0xa88: 0000000000000000}}
  - name: their complement
    given: {a0: 0xaf0, a1: 0xffcea23c7dfaa05b, memory: {0xaee: e8b7a45f0582c35d 31003c62}}
    expect: {memory: {0xaf0: 00000000000000}}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800, a1: 0x808, a3: 0x810, a4: 0x818}
  cases:
  - name: the limits, 0 and 0 to the largest and 1
    given: {a2: 1, a4: -1, a5: 0x818, a6: 0x7fffffffffffffff, a7: 0x820, ra: 0x8000000000000000, s0: 0x828, s1: 0x830, s2: 0x838, s3: 0x840, s4: 0x848, s5: 0x850, s6: 0x858, s7: 0x860, s8: 0x868, x0: 0x870, x1: 0x878, x2: 0x880, memory: {0x828: (0100000000000000)*5 (ff)*47 7fffffffffffffff 7f}}
    run: |
      sd.and [sp], a0
      sd.and [a1], a2
      sd.and [a3], a4
      sd.and [a5], a6
      sd.and [a7], ra
      sd.and [s0], a0
      sd.and [s1], a2
      sd.and [s2], a4
      sd.and [s3], a6
      sd.and [s4], ra
      sd.and [s5], a0
      sd.and [s6], a2
      sd.and [s7], a4
      sd.and [s8], a6
      sd.and [x0], ra
      sd.and [x1], a0
      sd.and [x2], a2
    expect: {memory: {0x828: 00, 0x848: 0000000000000000 0000000000000000 0100000000000000, 0x86f: 7f00000000000000 8000000000000000 0001000000000000 00}}
  - name: the limits, the largest and -1 to the smallest and the smallest
    given: {sp: 0x888, a0: -1, a1: 0x890, a2: 0x7fffffffffffffff, a3: 0x898, a4: 0x8000000000000000, a5: 0x8a0, a7: 0x8a8, ra: 1, s0: 0x8b0, s1: 0x8b8, s2: 0x8c0, memory: {0x888: (ffffffffffffff7f)*3 (0000000000000080)*5}}
    run: sd.and [sp], a0; sd.and [a1], a2; sd.and [a3], a4; sd.and [a5], a6; sd.and [a7], ra; sd.and [s0], a0; sd.and [s1], a2; sd.and [s2], a4
    expect: {memory: {0x898: (00)*24, 0x8bf: 00}}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {a0: 1, a2: 0x810, a3: 0x80000000, a5: -1, a6: 0x820, a7: 0x828, ra: 0x100000000, s0: 0x830, s1: 0x8000000000000000, s2: 0x838, memory: {0x800: ffffff7f00000000 ffffffff00000000 0000008000000000 00000080ffffffff 0000000001000000 01, 0x837: 80}}
    run: sd.and [sp], a0; sd.and [a1], a0; sd.and [a2], a3; sd.and [a4], a5; sd.and [a6], a0; sd.and [a7], ra; sd.and [s0], s1; sd.and [s2], s1
    expect: {memory: {0x800: 0100000000000000 01000000, 0x824: 0000000000}}
  - name: mixed bits, positive and one value to negative and its complement
    given: {a0: 0x4ed50e800e10c637, a2: 0xb12af17ff1ef39c8, memory: {0x800: 6a1e6c65c4947872 6a1e6c65c4947872 95e1939a3b6b878d 95e1939a3b6b878d}}
    run: sd.and [sp], a0; sd.and [a1], a2; sd.and [a3], a0; sd.and [a4], a2
    expect: {memory: {0x800: 2206000480045042 48186c6144902830 15c0100a000a850c 802183903b610281}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x600, a0: 0xd339ee4c4400e78a, a1: 0x688, a2: 0xa6fd483ef791c4e2, memory: {0x600: 5ccc42faa5c83a56, 0x688: 6fbaa2df0c2eaf35}}
    run: sd.and.f [sp], a0; sd.and.f [a1], a2
    expect: {memory: {0x600: 08c4004004c83852, 0x688: 628080d70c08ad24}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x6f50f790d070987f, memory: {0x540: cf6a0bef8973bd5c}}
    expect: {memory: {0x540: 4f0800c08073104c}}
  - name: at the end of a line
    given: {a0: 0xa78, a1: 0xd6aa0394a47168fe, memory: {0xa78: 97b872ba6e6e052f}}
    run: sd.and.f [a0], a1
    expect: {memory: {0xa78: 962870a004020006}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0x49196e2558508f52, memory_size: 32768, memory: {0x5000: f1e32a149a770c25}}
    run: sd.and.rl [a0], a1
    expect: {memory: {0x5000: 5083001000660801}}
  - name: at the end of a page
    given: {a0: 0xeff8, a1: 0x5d783d035416bb74, memory_size: 65536, memory: {0xeff8: 7dc59fcd3a6f1df1}}
    expect: {memory: {0xeff8: 74811644022d1851}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0x4160a01996666880, ring: 1, memory: {0xff8: 3a1fdf82be1a7231}}
    run: sd.and.f [a0], a1
    expect: {memory: {0xff8: 0008468218006001}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0xfd53ce1734a40ee2, ring: 2, memory: {0xbf8: e6712db1f72f90ad}}
    run: sd.and.rlf [a0], a1
    expect: {memory: {0xbf8: e2002430170e10}}
