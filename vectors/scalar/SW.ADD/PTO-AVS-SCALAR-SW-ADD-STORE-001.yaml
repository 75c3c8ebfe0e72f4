id: PTO-AVS-SCALAR-SW-ADD-STORE-001
summary: "SW.ADD: elements, updates, lanes, crossings, last places"
instruction: SW.ADD
origin: avs fill, with the model's results
given: {a0: 0xa1e8ec9b55555555, a1: 0x804}
run: sw.add [a0], a1
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest
    given: {a0: 0x91c, a1: 0xa1197e717fffffff, memory: {0x91a: 539c000000805d08}}
    expect: {memory: {0x91c: ffffffff}}
  - name: the largest
    given: {a0: 0x7d4, a1: 0xc5ffd2580000000, memory: {0x7d2: 330dffffff7f0133}}
    expect: {memory: {0x7d7: ff}}
  - name: zero
    given: {a0: 0x55c, a1: 0x1148b361ffffffff, memory: {0x55a: ac84000000001ad6}}
    expect: {memory: {0x55c: ffffffff}}
  - name: all ones
    given: {a0: 0x888, a1: 0x99b6633700000000, memory: {0x886: 6642ffffffffc6a9}}
    expect: {}
  - name: mixed bytes
    given: {a0: 0x764, a1: 0xc714fb6112b11634, memory: {0x762: 7e2ccbe94eed87a2}}
    expect: {memory: {0x764: ffffffff}}
  - name: their complement
    given: {a0: 0x5f8, a1: 0x579f3793ed4ee9cb, memory: {0x5f6: f11c3416b112107c}}
    expect: {memory: {0x5f8: ffffffff}}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800, a2: 0x93e11c2f2aaaaaab, a3: 0x808, a4: 0x80c}
  cases:
  - name: the limits, 0 and 0 to the largest and 1
    given: {a0: 0xf98451c900000000, a2: 0x8d88108700000001, a4: 0x5bb23297ffffffff, a5: 0x80c, a6: 0xf48391db7fffffff, a7: 0x810, ra: 0x34dab60f80000000, s0: 0x814, s1: 0x818, s2: 0x81c, s3: 0x820, s4: 0x824, s5: 0x828, s6: 0x82c, s7: 0x830, s8: 0x834, x0: 0x838, x1: 0x83c, x2: 0x840, memory: {0x814: 0100000001000000 0100000001000000 01000000ffffffff ffffffffffffffff ffffffffffffffff ffffff7fffffff7f}}
    run: |
      sw.add [sp], a0
      sw.add [a1], a2
      sw.add [a3], a4
      sw.add [a5], a6
      sw.add [a7], ra
      sw.add [s0], a0
      sw.add [s1], a2
      sw.add [s2], a4
      sw.add [s3], a6
      sw.add [s4], ra
      sw.add [s5], a0
      sw.add [s6], a2
      sw.add [s7], a4
      sw.add [s8], a6
      sw.add [x0], ra
      sw.add [x1], a0
      sw.add [x2], a2
    expect: {memory: {0x804: 01000000ffffffff ffffff7f00000080 0100000002000000 0000000000000080 01000080ffffffff 00000000feffffff feffff7fffffff7f ffffff7f00000080}}
  - name: the limits, the largest and -1 to the smallest and the smallest
    given: {sp: 0x844, a0: 0x5bb23297ffffffff, a1: 0x848, a2: 0xf48391db7fffffff, a3: 0x84c, a4: 0x34dab60f80000000, a5: 0x850, a6: 0xf98451c900000000, a7: 0x854, ra: 0x8d88108700000001, s0: 0x858, s1: 0x85c, s2: 0x860, memory: {0x844: ffffff7fffffff7f ffffff7f00000080 0000008000000080 0000008000000080}}
    run: sw.add [sp], a0; sw.add [a1], a2; sw.add [a3], a4; sw.add [a5], a6; sw.add [a7], ra; sw.add [s0], a0; sw.add [s1], a2; sw.add [s2], a4
    expect: {memory: {0x844: feffff7ffeffffff ffffffff00000080 01000080ffffff7f ffffffff00000000}}
  - name: mixed bits, positive and one value to negative and its complement
    given: {a0: 0xc3739c8b69f390b0, a2: 0x48fbea03960c6f4f, memory: {0x800: 29dbb66629dbb666 d6244999d6244999}}
    run: sw.add [sp], a0; sw.add [a1], a2; sw.add [a3], a0; sw.add [a4], a2
    expect: {memory: {0x800: d96baad0784ac3fc 86b53c032594552f}}
  - name: a carry that ends at bit 1 to 20
    given: {a5: 0x810, a6: 0x814, a7: 0x818, ra: 0x81c, s0: 0x820, s1: 0x824, s2: 0x828, s3: 0x82c, s4: 0x830, s5: 0x834, s6: 0x838, s7: 0x83c, s8: 0x840, x0: 0x844, x1: 0x848, x2: 0x84c, memory: {0x800: 55555555a9aaaa2a 53555555a5aaaa2a 4b55555595aaaa2a 2b55555555aaaa2a ab54555555a9aa2a ab52555555a5aa2a ab4a55555595aa2a ab2a55555555aa2a abaa54555555a92a abaa52555555a52a}}
    run: |
      sw.add [sp], a0
      sw.add [a1], a2
      sw.add [a3], a0
      sw.add [a4], a2
      sw.add [a5], a0
      sw.add [a6], a2
      sw.add [a7], a0
      sw.add [ra], a2
      sw.add [s0], a0
      sw.add [s1], a2
      sw.add [s2], a0
      sw.add [s3], a2
      sw.add [s4], a0
      sw.add [s5], a2
      sw.add [s6], a0
      sw.add [s7], a2
      sw.add [s8], a0
      sw.add [x0], a2
      sw.add [x1], a0
      sw.add [x2], a2
    expect: {memory: {0x800: aaaaaaaa54555555 a8aaaaaa50555555 a0aaaaaa40555555 80aaaaaa00555555 00aaaaaa00545555 00a8aaaa00505555 00a0aaaa00405555 0080aaaa00005555 0000aaaa00005455 0000a8aa00005055}}
  - name: a carry that ends at bit 21 to 32
    given: {sp: 0x850, a1: 0x854, a3: 0x858, a4: 0x85c, a5: 0x860, a6: 0x864, a7: 0x868, ra: 0x86c, s0: 0x870, s1: 0x874, s2: 0x878, s3: 0x87c, memory: {0x850: abaa4a555555952a abaa2a555555552a abaaaa5455555529 abaaaa5255555525 abaaaa4a55555515 abaaaa2a555555d5}}
    run: |
      sw.add [sp], a0
      sw.add [a1], a2
      sw.add [a3], a0
      sw.add [a4], a2
      sw.add [a5], a0
      sw.add [a6], a2
      sw.add [a7], a0
      sw.add [ra], a2
      sw.add [s0], a0
      sw.add [s1], a2
      sw.add [s2], a0
      sw.add [s3], a2
    expect: {memory: {0x850: 0000a0aa00004055 000080aa00000055 000000aa00000054 000000a800000050 000000a000000040 0000008000000000}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x600, a0: 0xc013f4c264d3daa9, a1: 0x644, a2: 0x3cff55e1d305364, a3: 0x688, a4: 0x16298f2bede6e39c, a5: 0x6cc, a6: 0xd8a234039d17c5db, memory: {0x600: 68bf641c, 0x644: 8ba1c0a0, 0x688: 25554902, 0x6cc: e1a3976c}}
    run: sw.add.rl [sp], a0; sw.add.rlf [a1], a2; sw.add.f [a3], a4; sw.add.rl [a5], a6
    expect: {memory: {0x600: 119a3881, 0x644: eff4f0bd, 0x688: c13830f0, 0x6cc: bc69af09}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x20413e3979e89bc6, memory: {0x540: 0d952f2f}}
    expect: {memory: {0x540: d33018a9}}
  - name: at the end of a line
    given: {a0: 0xa7c, a1: 0x4961d86bd784f873, memory: {0xa7c: 24816abc}}
    run: sw.add.rl [a0], a1
    expect: {memory: {0xa7c: 9779ef93}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0x10af2428ea9f8ca1, memory_size: 32768, memory: {0x5000: 23780c3e}}
    expect: {memory: {0x5000: c404ac28}}
  - name: at the end of a page
    given: {a0: 0xeffc, a1: 0x8c445919d341378, memory_size: 65536, memory: {0xeffc: adf7aed5}}
    run: sw.add.rlf [a0], a1
    expect: {memory: {0xeffc: 250be372}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0xa911feaf99949c13, ring: 1, memory: {0xffc: 4e8db933}}
    expect: {memory: {0xffc: 61294ecd}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0xccb1b28641ee1394, ring: 6, memory: {0xbfc: 3a4c3bb3}}
    run: sw.add.rlf [a0], a1
    expect: {memory: {0xbfc: ce5f29f5}}
