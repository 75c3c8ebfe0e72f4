id: PTO-AVS-SCALAR-LD-XOR-RESULT-001
summary: "LD.XOR: elements, updates, lanes, crossings, last places"
instruction: LD.XOR
origin: avs fill, with the model's results
run: ld.xor [a0], a1, ->a2
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x440, a1: 0x7fffffffffffffff, memory: {0x43e: 5ba9000000000000 00800b1f}}
    expect: {a2: 0x8000000000000000, memory: {0x440: ffffffffffffffff}}
  - name: the largest
    given: {a0: 0x4a8, a1: 0x8000000000000000, memory: {0x4a6: 7fe9ffffffffffff ff7f84ad}}
    expect: {a2: 0x7fffffffffffffff, memory: {0x4af: ff}}
  - name: zero
    given: {a0: 0x930, a1: -1, memory: {0x92e: 8ef6, 0x938: cb12}}
    expect: {a2: 0, memory: {0x930: ffffffffffffffff}}
  - name: all ones
    given: {a0: 0x980, memory: {0x97e: 60ebffffffffffff ffffc1e4}}
    expect: {a2: -1}
  - name: mixed bytes
    given: {a0: 0x620, a1: 0x38ba473d5a161a1b, memory: {0x61e: a186e4e5e9a5c2b8 45c78bca}}
    expect: {a2: 0xc745b8c2a5e9e5e4, memory: {0x620: ffffffffffffffff}}
  - name: their complement
    given: {a0: 0x7c8, a1: 0xc745b8c2a5e9e5e4, memory: {0x7c6: c94c1b1a165a3d47 ba38c075}}
    expect: {a2: 0x38ba473d5a161a1b, memory: {0x7c8: ffffffffffffffff}}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800}
  run: |
    ld.xor [sp], a0, ->a1
    ld.xor [a2], a3, ->a4
    ld.xor [a5], a6, ->a7
    ld.xor [ra], s0, ->s1
    ld.xor [s2], s3, ->s4
    ld.xor [s5], a0, ->s6
    ld.xor [s7], a3, ->s8
    ld.xor [x0], a6, ->x1
  cases:
  - name: the limits, 0 and 0 to 1 and -1
    given: {a2: 0x808, a3: 1, a5: 0x810, a6: -1, ra: 0x818, s0: 0x7fffffffffffffff, s2: 0x820, s3: 0x8000000000000000, s5: 0x828, s7: 0x830, x0: 0x838, memory: {0x828: 0100000000000000 0100000000000000 01}}
    expect: {s6: 1, s8: 1, x1: 1, memory: {0x808: 0100000000000000 ffffffffffffffff ffffffffffffff7f 0000000000000080, 0x830: 0000000000000000 feffffffffffffff}}
  - name: the limits, 1 and the largest to the largest and 0
    given: {sp: 0x840, a0: 0x7fffffffffffffff, a2: 0x848, a3: 0x8000000000000000, a5: 0x850, ra: 0x858, s0: 1, s2: 0x860, s3: -1, s5: 0x868, s7: 0x870, x0: 0x878, memory: {0x840: 0100000000000000 0100000000000000 (ff)*47 7f}}
    expect: {a1: 1, a4: 1, a7: -1, s1: -1, s4: -1, s6: -1, s8: -1, x1: 0x7fffffffffffffff, memory: {0x840: feffffffffffff7f 0100000000000080, 0x858: feffffffffffffff 0000000000000000 0000000000000080 ffffffffffffff7f}}
  - name: the limits, the largest and 1 to the smallest and the largest
    given: {sp: 0x880, a0: 1, a2: 0x888, a3: -1, a5: 0x890, a6: 0x7fffffffffffffff, ra: 0x898, s0: 0x8000000000000000, s2: 0x8a0, s5: 0x8a8, s7: 0x8b0, x0: 0x8b8, memory: {0x880: (ffffffffffffff7f)*4 (0000000000000080)*4}}
    expect: {a1: 0x7fffffffffffffff, a4: 0x7fffffffffffffff, a7: 0x7fffffffffffffff, s1: 0x7fffffffffffffff, s4: 0x8000000000000000, s6: 0x8000000000000000, s8: 0x8000000000000000, x1: 0x8000000000000000, memory: {0x880: feffffffffffff7f 0000000000000080 0000000000000000 ffffffffffffffff, 0x8a8: 0100000000000080 ffffffffffffff7f ffffffffffffffff}}
  - name: the limits, the smallest and the smallest
    given: {sp: 0x8c0, a0: 0x8000000000000000, memory: {0x8c7: 80}}
    run: ld.xor [sp], a0, ->a1
    expect: {a1: 0x8000000000000000, memory: {0x8c7: 00}}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {a0: 1, a2: 0x808, a4: 0x810, a5: 0x80000000, a7: 0x818, ra: -1, s1: 0x820, s3: 0x828, s4: 0x100000000, s6: 0x830, s7: 0x8000000000000000, x0: 0x838, memory: {0x800: ffffff7f00000000 ffffffff00000000 0000008000000000 00000080ffffffff 0000000001000000 01, 0x837: 80}}
    run: |
      ld.xor [sp], a0, ->a1
      ld.xor [a2], a0, ->a3
      ld.xor [a4], a5, ->a6
      ld.xor [a7], ra, ->s0
      ld.xor [s1], a0, ->s2
      ld.xor [s3], s4, ->s5
      ld.xor [s6], s7, ->s8
      ld.xor [x0], s7, ->x1
    expect: {a1: 0x7fffffff, a3: 0xffffffff, a6: 0x80000000, s0: 0xffffffff80000000, s2: 0x100000000, s5: 1, s8: 0x8000000000000000, memory: {0x800: feffff7f00000000 fe, 0x813: 0000000000ffffff 7f0000000001, 0x82c: 01, 0x837: 0000000000000000 80}}
  - name: mixed bits, positive and one value to negative and its complement
    given: {a0: 0x79b2b4d01b43e41c, a2: 0x808, a3: 0x864d4b2fe4bc1be3, a5: 0x810, a7: 0x818, memory: {0x800: 444da097b148a260 444da097b148a260 bbb25f684eb75d9f bbb25f684eb75d9f}}
    run: ld.xor [sp], a0, ->a1; ld.xor [a2], a3, ->a4; ld.xor [a5], a0, ->a6; ld.xor [a7], a3, ->ra
    expect: {a1: 0x60a248b197a04d44, a4: 0x60a248b197a04d44, a6: 0x9f5db74e685fb2bb, ra: 0x9f5db74e685fb2bb, memory: {0x800: 58a9e38c61fc1019 a7561c739e03efe6 a7561c739e03efe6 58a9e38c61fc1019}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x600, a0: 0x3aec01a0c12ef24f, a2: 0x688, a3: 0x8f7e300ae1ad4652, memory: {0x600: abdc23c0243f9b44, 0x688: ffc70f403c5ac63d}}
    run: ld.xor.rl [sp], a0, ->a1; ld.xor.rl [a2], a3, ->a4
    expect: {a1: 0x449b3f24c023dcab, a4: 0x3dc65a3c400fc7ff, memory: {0x600: e42e0d01843e777e, 0x688: ad81a2a1366ab8b2}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: -91}
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x920b01934fb68af3, memory: {0x540: 1f9cf4ded477e317}}
    run: ld.xor.rlf [a0], a1, ->a2
    expect: {a2: 0x17e377d4def49c1f, memory: {0x540: ec1642914776e885}}
  - name: at the end of a line
    given: {a0: 0xa78, a1: 0x2326a00eb28dbb39, memory: {0xa78: 5cf8ae9ae760341a}}
    run: ld.xor.aq [a0], a1, ->a2
    expect: {a2: 0x1a3460e79aaef85c, memory: {0xa78: 65432328e9c01239}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0x542b6967681937de, memory_size: 32768, memory: {0x5000: 6174dc4c036e7a7f}}
    run: ld.xor.f [a0], a1, ->a2
    expect: {a2: 0x7f7a6e034cdc7461, memory: {0x5000: bf43c5246407512b}}
  - name: at the end of a page
    given: {a0: 0xeff8, a1: 0x61d1cc40b9b69696, memory_size: 65536, memory: {0xeff8: 23d28dd9efdb1652}}
    expect: {a2: 0x5216dbefd98dd223, memory: {0xeff8: b5443b60af17c733}}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0x4558effa224e9ea9, memory: {0xff8: 02b5b89ab9e99eef}}
    run: ld.xor.aqf [a0], a1, ->a2
    expect: {a2: 0xef9ee9b99ab8b502, memory: {0xff8: ab2bf6b84306c6aa}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0x539c761ea2c6ad34, ring: 2, memory: {0xbf8: 85282f4d8fe64cfb}}
    run: ld.xor.aqrlf [a0], a1, ->a2
    expect: {a2: 0xfb4ce68f4d2f2885, memory: {0xbf8: b185e9ef9190d0a8}}
