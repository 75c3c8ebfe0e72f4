id: PTO-AVS-SCALAR-LW-AND-RESULT-001
summary: "LW.AND: elements, updates, lanes, crossings, last places"
instruction: LW.AND
origin: avs fill, with the model's results
run: lw.and [a0], a1, ->a2
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x714, a1: 0xebd1c5d77fffffff, memory: {0x712: 77820000008079d0}}
    expect: {a2: 0xffffffff80000000, memory: {0x717: 00}}
  - name: the largest
    given: {a0: 0x718, a1: 0x4b178d3b80000000, memory: {0x716: b4ddffffff7fa5c3}}
    expect: {a2: 0x7fffffff, memory: {0x718: 00000000}}
  - name: zero
    given: {a0: 0x4e8, a1: 0x20eccb65ffffffff, memory: {0x4e6: 7be800000000f329}}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x734, a1: 0xe691122100000000, memory: {0x732: 18e9ffffffff3976}}
    expect: {a2: -1, memory: {0x734: 00000000}}
  - name: mixed bytes
    given: {a0: 0x684, a1: 0xeb47cff315e55545, memory: {0x682: 897cbaaa1aea75d7}}
    expect: {a2: 0xffffffffea1aaaba, memory: {0x684: 00000000}}
  - name: their complement
    given: {a0: 0x580, a1: 0x356e6cb9ea1aaaba, memory: {0x57e: cfc54555e515066d}}
    expect: {a2: 0x15e55545, memory: {0x580: 00000000}}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800}
  run: |
    lw.and [sp], a0, ->a1
    lw.and [a2], a3, ->a4
    lw.and [a5], a6, ->a7
    lw.and [ra], s0, ->s1
    lw.and [s2], s3, ->s4
    lw.and [s5], a0, ->s6
    lw.and [s7], a3, ->s8
    lw.and [x0], a6, ->x1
  cases:
  - name: the limits, 0 and 0 to 1 and -1
    given: {a0: 0x8343655900000000, a2: 0x804, a3: 0xf152d0e700000001, a5: 0x808, a6: 0x3005d59dffffffff, ra: 0x80c, s0: 0x9554d2e97fffffff, s2: 0x810, s3: 0x5d721f5780000000, s5: 0x814, s7: 0x818, x0: 0x81c, memory: {0x814: 0100000001000000 01}}
    expect: {s6: 1, s8: 1, x1: 1, memory: {0x814: 00}}
  - name: the limits, 1 and the largest to the largest and 0
    given: {sp: 0x820, a0: 0x9554d2e97fffffff, a2: 0x824, a3: 0x5d721f5780000000, a5: 0x828, a6: 0x8343655900000000, ra: 0x82c, s0: 0xf152d0e700000001, s2: 0x830, s3: 0x3005d59dffffffff, s5: 0x834, s7: 0x838, x0: 0x83c, memory: {0x820: 0100000001000000 ffffffffffffffff ffffffffffffffff ffffffffffffff7f}}
    expect: {a1: 1, a4: 1, a7: -1, s1: -1, s4: -1, s6: -1, s8: -1, x1: 0x7fffffff, memory: {0x824: 0000000000000000 01000000ffffffff ffffff7f00000080 00000000}}
  - name: the limits, the largest and 1 to the smallest and the largest
    given: {sp: 0x840, a0: 0xf152d0e700000001, a2: 0x844, a3: 0x3005d59dffffffff, a5: 0x848, a6: 0x9554d2e97fffffff, ra: 0x84c, s0: 0x5d721f5780000000, s2: 0x850, s3: 0x8343655900000000, s5: 0x854, s7: 0x858, x0: 0x85c, memory: {0x840: ffffff7fffffff7f ffffff7fffffff7f 0000008000000080 0000008000000080}}
    expect: {a1: 0x7fffffff, a4: 0x7fffffff, a7: 0x7fffffff, s1: 0x7fffffff, s4: 0xffffffff80000000, s6: 0xffffffff80000000, s8: 0xffffffff80000000, x1: 0xffffffff80000000, memory: {0x840: 01000000, 0x84c: 0000000000000000 0000000000000080 00000000}}
  - name: the limits, the smallest and the smallest
    given: {sp: 0x860, a0: 0x5d721f5780000000, memory: {0x863: 80}}
    run: lw.and [sp], a0, ->a1
    expect: {a1: 0xffffffff80000000}
  - name: mixed bits, positive and one value to negative and its complement
    given: {a0: 0xdf5238b951f63920, a2: 0x804, a3: 0x4454f683ae09c6df, a5: 0x808, a7: 0x80c, memory: {0x800: b6d9d144b6d9d144 49262ebb49262ebb}}
    run: lw.and [sp], a0, ->a1; lw.and [a2], a3, ->a4; lw.and [a5], a0, ->a6; lw.and [a7], a3, ->ra
    expect: {a1: 0x44d1d9b6, a4: 0x44d1d9b6, a6: 0xffffffffbb2e2649, ra: 0xffffffffbb2e2649, memory: {0x800: 2019d04096c00104 00202611490608aa}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x600, a0: 0x6af4803210265ffd, a2: 0x644, a3: 0xfb7c18fe06b17ef0, a5: 0x688, a6: 0xaf7e54ef735a5640, ra: 0x6cc, s0: 0x42cdfcfd7b82441e, memory: {0x600: 5689f280, 0x644: 7ada1852, 0x688: 25fa8dfa, 0x6cc: e04c9023}}
    run: lw.and.rlf [sp], a0, ->a1; lw.and.rl [a2], a3, ->a4; lw.and.aqf [a5], a6, ->a7; lw.and.aqrl [ra], s0, ->s1
    expect: {a1: 0xffffffff80f28956, a4: 0x5218da7a, a7: 0xfffffffffa8dfa25, s1: 0x23904ce0, memory: {0x600: 54092200, 0x644: 705a1002, 0x688: 00520872, 0x6cc: 004480}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: -91}
  run: lw.and.rl [a0], a1, ->a2
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x94c1bce68222b1f7, memory: {0x540: 3ccd3c34}}
    expect: {a2: 0x343ccd3c, memory: {0x540: 34812000}}
  - name: at the end of a line
    given: {a0: 0xa7c, a1: 0xb39477595783751b, memory: {0xa7c: cd49e696}}
    run: lw.and.rlf [a0], a1, ->a2
    expect: {a2: 0xffffffff96e649cd, memory: {0xa7c: 09418216}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0xcbb9b62618791f76, memory_size: 32768, memory: {0x5000: d6c4dd89}}
    expect: {a2: 0xffffffff89ddc4d6, memory: {0x5000: 56045908}}
  - name: at the end of a page
    given: {a0: 0xeffc, a1: 0x4ba7c603ac22c4ac, memory_size: 65536, memory: {0xeffc: 3b70aa74}}
    run: lw.and.aqf [a0], a1, ->a2
    expect: {a2: 0x74aa703b, memory: {0xeffc: 28402224}}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0xe0102c2a75af2ba1, ring: 1, memory: {0xffc: e02db2b9}}
    run: lw.and.aqf [a0], a1, ->a2
    expect: {a2: 0xffffffffb9b22de0, memory: {0xffc: a029a231}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0xb513f97453f3ece4, ring: 2, memory: {0xbfc: 3e24f021}}
    expect: {a2: 0x21f0243e, memory: {0xbfc: 2424f001}}
