id: PTO-AVS-SCALAR-LD-OR-RESULT-001
summary: "LD.OR: elements, updates, lanes, crossings, last places"
instruction: LD.OR
origin: avs fill, with the model's results
run: ld.or [a0], a1, ->a2
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x608, a1: 0x7fffffffffffffff, memory: {0x606: c5f7000000000000 008048ae}}
    expect: {a2: 0x8000000000000000, memory: {0x608: ffffffffffffffff}}
  - name: the largest
    given: {a0: 0x4e0, a1: 0x8000000000000000, memory: {0x4de: b54fffffffffffff ff7f11c1}}
    expect: {a2: 0x7fffffffffffffff, memory: {0x4e7: ff}}
  - name: zero
    given: {a0: 0x948, a1: -1, memory: {0x946: 0e34, 0x950: 3b4c}}
    expect: {a2: 0, memory: {0x948: ffffffffffffffff}}
  - name: all ones
    given: {a0: 0x470, memory: {0x46e: b806ffffffffffff fffff2ac}}
    expect: {a2: -1}
  - name: mixed bytes
    given: {a0: 0xa10, a1: 0x3c9c995163b36e0b, memory: {0xa0e: 013ff4914c9cae66 63c306ca}}
    expect: {a2: 0xc36366ae9c4c91f4, memory: {0xa10: ffffffffffffffff}}
  - name: their complement
    given: {a0: 0x9b0, a1: 0xc36366ae9c4c91f4, memory: {0x9ae: 23fb0b6eb3635199 9c3c52c2}}
    expect: {a2: 0x3c9c995163b36e0b, memory: {0x9b0: ffffffffffffffff}}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800}
  run: |
    ld.or [sp], a0, ->a1
    ld.or [a2], a3, ->a4
    ld.or [a5], a6, ->a7
    ld.or [ra], s0, ->s1
    ld.or [s2], s3, ->s4
    ld.or [s5], a0, ->s6
    ld.or [s7], a3, ->s8
    ld.or [x0], a6, ->x1
  cases:
  - name: the limits, 0 and 0 to 1 and -1
    given: {a2: 0x808, a3: 1, a5: 0x810, a6: -1, ra: 0x818, s0: 0x7fffffffffffffff, s2: 0x820, s3: 0x8000000000000000, s5: 0x828, s7: 0x830, x0: 0x838, memory: {0x828: 0100000000000000 0100000000000000 01}}
    expect: {s6: 1, s8: 1, x1: 1, memory: {0x808: 0100000000000000 ffffffffffffffff ffffffffffffff7f 0000000000000080, 0x838: ffffffffffffffff}}
  - name: the limits, 1 and the largest to the largest and 0
    given: {sp: 0x840, a0: 0x7fffffffffffffff, a2: 0x848, a3: 0x8000000000000000, a5: 0x850, ra: 0x858, s0: 1, s2: 0x860, s3: -1, s5: 0x868, s7: 0x870, x0: 0x878, memory: {0x840: 0100000000000000 0100000000000000 (ff)*47 7f}}
    expect: {a1: 1, a4: 1, a7: -1, s1: -1, s4: -1, s6: -1, s8: -1, x1: 0x7fffffffffffffff, memory: {0x840: ffffffffffffff7f 0100000000000080}}
  - name: the limits, the largest and 1 to the smallest and the largest
    given: {sp: 0x880, a0: 1, a2: 0x888, a3: -1, a5: 0x890, a6: 0x7fffffffffffffff, ra: 0x898, s0: 0x8000000000000000, s2: 0x8a0, s5: 0x8a8, s7: 0x8b0, x0: 0x8b8, memory: {0x880: (ffffffffffffff7f)*4 (0000000000000080)*4}}
    expect: {a1: 0x7fffffffffffffff, a4: 0x7fffffffffffffff, a7: 0x7fffffffffffffff, s1: 0x7fffffffffffffff, s4: 0x8000000000000000, s6: 0x8000000000000000, s8: 0x8000000000000000, x1: 0x8000000000000000, memory: {0x88f: ff, 0x89f: ff, 0x8a8: 0100000000000080 ffffffffffffffff ffffffffffffffff}}
  - name: the limits, the smallest and the smallest
    given: {sp: 0x8c0, a0: 0x8000000000000000, memory: {0x8c7: 80}}
    run: ld.or [sp], a0, ->a1
    expect: {a1: 0x8000000000000000}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {a0: 1, a2: 0x808, a4: 0x810, a5: 0x80000000, a7: 0x818, ra: -1, s1: 0x820, s3: 0x828, s4: 0x100000000, s6: 0x830, s7: 0x8000000000000000, x0: 0x838, memory: {0x800: ffffff7f00000000 ffffffff00000000 0000008000000000 00000080ffffffff 0000000001000000 01, 0x837: 80}}
    run: |
      ld.or [sp], a0, ->a1
      ld.or [a2], a0, ->a3
      ld.or [a4], a5, ->a6
      ld.or [a7], ra, ->s0
      ld.or [s1], a0, ->s2
      ld.or [s3], s4, ->s5
      ld.or [s6], s7, ->s8
      ld.or [x0], s7, ->x1
    expect: {a1: 0x7fffffff, a3: 0xffffffff, a6: 0x80000000, s0: 0xffffffff80000000, s2: 0x100000000, s5: 1, s8: 0x8000000000000000, memory: {0x818: ffffffffffffffff 01, 0x82c: 01, 0x83f: 80}}
  - name: mixed bits, positive and one value to negative and its complement
    given: {a0: 0x700b73cac5746750, a2: 0x808, a3: 0x8ff48c353a8b98af, a5: 0x810, a7: 0x818, memory: {0x800: 66250ef8bbe1eb53 66250ef8bbe1eb53 99daf107441e14ac 99daf107441e14ac}}
    run: ld.or [sp], a0, ->a1; ld.or [a2], a3, ->a4; ld.or [a5], a0, ->a6; ld.or [a7], a3, ->ra
    expect: {a1: 0x53ebe1bbf80e2566, a4: 0x53ebe1bbf80e2566, a6: 0xac141e4407f1da99, ra: 0xac141e4407f1da99, memory: {0x800: 76677efdfbf3eb73 efbd8ffabfedffdf d9fff5c7ce7f1ffc bfdafb3f759ef4af}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x600, a0: 0x7bc1203046913491, a2: 0x688, a3: 0x82e6d293df45ce0b, memory: {0x600: 0ff9f8280ddfe0e1, 0x688: 9d851c9e69a5908e}}
    run: ld.or.aq [sp], a0, ->a1; ld.or.rlf [a2], a3, ->a4
    expect: {a1: 0xe1e0df0d28f8f90f, a4: 0x8e90a5699e1c859d, memory: {0x600: 9ffdf96e3dffe1fb, 0x688: 9fcf5ddffbf7f6}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: -91}
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x6b9befa409a7f3ae, memory: {0x540: 72f6a8cc82a0d9bc}}
    run: ld.or.rl [a0], a1, ->a2
    expect: {a2: 0xbcd9a082cca8f672, memory: {0x540: fef7afcda6efdbff}}
  - name: at the end of a line
    given: {a0: 0xa78, a1: 0xe3b39a89f1e04228, memory: {0xa78: 22ee5cc68a78b88f}}
    expect: {a2: 0x8fb8788ac65cee22, memory: {0xa78: 2aeefcf78bfabbef}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0xbefbeb554ecafad6, memory_size: 32768, memory: {0x5000: 466306c5f6f83c81}}
    run: ld.or.aqf [a0], a1, ->a2
    expect: {a2: 0x813cf8f6c5066346, memory: {0x5000: d6fbcecff7fbffbf}}
  - name: at the end of a page
    given: {a0: 0xeff8, a1: 0xa903d68f31739dc6, memory_size: 65536, memory: {0xeff8: af698f9e94663fab}}
    run: ld.or.rl [a0], a1, ->a2
    expect: {a2: 0xab3f66949e8f69af, memory: {0xeff8: effdffbf9ff6}}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91}
  run: ld.or.aq [a0], a1, ->a2
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0x1b264d1f4af780c1, memory: {0xff8: 663933c642e590c9}}
    expect: {a2: 0xc990e542c6333966, memory: {0xff8: e7b9f7ce5fedb6db}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0x8d9ea3f9a96f9a4a, ring: 7, memory: {0xbf8: 3aa8a0c2aec77c32}}
    expect: {a2: 0x327cc7aec2a0a83a, memory: {0xbf8: 7abaefebffe7febf}}
