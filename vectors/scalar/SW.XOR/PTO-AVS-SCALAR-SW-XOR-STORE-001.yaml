id: PTO-AVS-SCALAR-SW-XOR-STORE-001
summary: "SW.XOR: elements, updates, lanes, crossings, last places"
instruction: SW.XOR
origin: avs fill, with the model's results
given: {a1: 0x804}
run: sw.xor [a0], a1
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest
    given: {a0: 0xa54, a1: 0xa860f7a97fffffff, memory: {0xa52: ba2d000000802f74}}
    expect: {memory: {0xa54: ffffffff}}
  - name: the largest
    given: {a0: 0x978, a1: 0x188d6a0380000000, memory: {0x976: dd9bffffff7f9b97}}
    expect: {memory: {0x97b: ff}}
  - name: zero
    given: {a0: 0x74c, a1: 0x7ceee4dffffffff, memory: {0x74a: 0be000000000180f}}
    expect: {memory: {0x74c: ffffffff}}
  - name: all ones
    given: {a0: 0x9e8, a1: 0xb2f8733700000000, memory: {0x9e6: c6caffffffff96fc}}
    expect: {}
  - name: mixed bytes
    given: {a0: 0x4bc, a1: 0x83ba3a453d28f4b6, memory: {0x4ba: 903e490bd7c2b9bb}}
    expect: {memory: {0x4bc: ffffffff}}
  - name: their complement
    given: {a0: 0x7c0, a1: 0x290d5a5c2d70b49, memory: {0x7be: bd3db6f4283df497}}
    expect: {memory: {0x7c0: ffffffff}}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800, a3: 0x808}
  cases:
  - name: the limits, 0 and 0 to the largest and 1
    given: {a0: 0xe3ea647f00000000, a2: 0xf1af506b00000001, a4: 0x2711e3cbffffffff, a5: 0x80c, a6: 0xd7a39f3d7fffffff, a7: 0x810, ra: 0x1217981f80000000, s0: 0x814, s1: 0x818, s2: 0x81c, s3: 0x820, s4: 0x824, s5: 0x828, s6: 0x82c, s7: 0x830, s8: 0x834, x0: 0x838, x1: 0x83c, x2: 0x840, memory: {0x814: 0100000001000000 0100000001000000 01000000ffffffff ffffffffffffffff ffffffffffffffff ffffff7fffffff7f}}
    run: |
      sw.xor [sp], a0
      sw.xor [a1], a2
      sw.xor [a3], a4
      sw.xor [a5], a6
      sw.xor [a7], ra
      sw.xor [s0], a0
      sw.xor [s1], a2
      sw.xor [s2], a4
      sw.xor [s3], a6
      sw.xor [s4], ra
      sw.xor [s5], a0
      sw.xor [s6], a2
      sw.xor [s7], a4
      sw.xor [s8], a6
      sw.xor [x0], ra
      sw.xor [x1], a0
      sw.xor [x2], a2
    expect: {memory: {0x804: 01000000ffffffff ffffff7f00000080 0100000000000000 fefffffffeffff7f 01000080ffffffff feffffff00000000 00000080ffffff7f ffffff7ffe}}
  - name: the limits, the largest and -1 to the smallest and the smallest
    given: {sp: 0x844, a0: 0x2711e3cbffffffff, a1: 0x848, a2: 0xd7a39f3d7fffffff, a3: 0x84c, a4: 0x1217981f80000000, a5: 0x850, a6: 0xe3ea647f00000000, a7: 0x854, ra: 0xf1af506b00000001, s0: 0x858, s1: 0x85c, s2: 0x860, memory: {0x844: ffffff7fffffff7f ffffff7f00000080 0000008000000080 0000008000000080}}
    run: sw.xor [sp], a0; sw.xor [a1], a2; sw.xor [a3], a4; sw.xor [a5], a6; sw.xor [a7], ra; sw.xor [s0], a0; sw.xor [s1], a2; sw.xor [s2], a4
    expect: {memory: {0x844: 0000008000000000 ffffffff00000080 01000080ffffff7f ffffffff00000000}}
  - name: mixed bits, positive and one value to negative and its complement
    given: {a0: 0xefa9efeb6dc7be0a, a2: 0x4606233b923841f5, a4: 0x80c, memory: {0x800: 7918374d7918374d 86e7c8b286e7c8b2}}
    run: sw.xor [sp], a0; sw.xor [a1], a2; sw.xor [a3], a0; sw.xor [a4], a2
    expect: {memory: {0x800: 73a6f0208c590fdf 8c590fdf73a6f020}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x600, a0: 0xc5e92912a12d1282, a1: 0x644, a2: 0x13b276d5d4205687, a3: 0x688, a4: 0x470a6b8e64c7017d, a5: 0x6cc, a6: 0xc564ea5d1c246295, memory: {0x600: ebefada3, 0x644: cea5e0cc, 0x688: 438bf5ce, 0x6cc: eb56c9d6}}
    run: sw.xor [sp], a0; sw.xor.f [a1], a2; sw.xor.rl [a3], a4; sw.xor [a5], a6
    expect: {memory: {0x600: 69fd8002, 0x644: 49f3c018, 0x688: 3e8a32aa, 0x6cc: 7e34edca}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x2b3f2ed8adf4c088, memory: {0x540: 24cd0ffe}}
    run: sw.xor.f [a0], a1
    expect: {memory: {0x540: ac0dfb53}}
  - name: at the end of a line
    given: {a0: 0xa7c, a1: 0x17f40c6aafadd432, memory: {0xa7c: 5d82d2a1}}
    expect: {memory: {0xa7c: 6f567f0e}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0x3421d79d5199c59, memory_size: 32768, memory: {0x5000: 579bf6a5}}
    expect: {memory: {0x5000: 0e07ef70}}
  - name: at the end of a page
    given: {a0: 0xeffc, a1: 0x11d69f5deb1420da, memory_size: 65536, memory: {0xeffc: 84e7f805}}
    expect: {memory: {0xeffc: 5ec7ecee}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x2b211cc67f36c08e, memory: {0xffc: f67c8ecd}}
    run: sw.xor.rl [a0], a1
    expect: {memory: {0xffc: 78bcb8b2}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x76600dac09222b48, ring: 5, memory: {0xbfc: 37ad81fd}}
    run: sw.xor.rlf [a0], a1
    expect: {memory: {0xbfc: 7f86a3f4}}
