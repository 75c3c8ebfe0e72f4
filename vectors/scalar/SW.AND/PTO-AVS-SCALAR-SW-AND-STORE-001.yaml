id: PTO-AVS-SCALAR-SW-AND-STORE-001
summary: "SW.AND: elements, updates, lanes, crossings, last places"
instruction: SW.AND
origin: avs fill, with the model's results
given: {a1: 0x804}
run: sw.and [a0], a1
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest
    given: {a0: 0x49c, a1: 0x8f31ffad7fffffff, memory: {0x49a: 4b8e00000080359b}}
    expect: {memory: {0x49f: 00}}
  - name: the largest
    given: {a0: 0x850, a1: 0x641a6f0580000000, memory: {0x84e: 42f5ffffff7fea20}}
    expect: {memory: {0x850: 00000000}}
  - name: zero
    given: {a0: 0x728, a1: 0x764b8467ffffffff, memory: {0x726: c1db000000000b99}}
    expect: {}
  - name: all ones
    given: {a0: 0x7ac, a1: 0xd8d1214d00000000, memory: {0x7aa: 1d68ffffffff07f9}}
    expect: {memory: {0x7ac: 00000000}}
  - name: mixed bytes
    given: {a0: 0x9a4, a1: 0x94a0f5dd12d15f6a, memory: {0x9a2: 6f2895a02eed6736}}
    expect: {memory: {0x9a4: 00000000}}
  - name: their complement
    given: {a0: 0x530, a1: 0xf0e5bc5ed2ea095, memory: {0x52e: 0acc6a5fd112363d}}
    expect: {memory: {0x530: 00000000}}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800, a3: 0x808}
  cases:
  - name: the limits, 0 and 0 to the largest and 1
    given: {a0: 0xbcf67bed00000000, a2: 0x980ec2e700000001, a4: 0x5237de8bffffffff, a5: 0x80c, a6: 0xba570b337fffffff, a7: 0x810, ra: 0x63fc783b80000000, s0: 0x814, s1: 0x818, s2: 0x81c, s3: 0x820, s4: 0x824, s5: 0x828, s6: 0x82c, s7: 0x830, s8: 0x834, x0: 0x838, x1: 0x83c, x2: 0x840, memory: {0x814: 0100000001000000 0100000001000000 01000000ffffffff ffffffffffffffff ffffffffffffffff ffffff7fffffff7f}}
    run: |
      sw.and [sp], a0
      sw.and [a1], a2
      sw.and [a3], a4
      sw.and [a5], a6
      sw.and [a7], ra
      sw.and [s0], a0
      sw.and [s1], a2
      sw.and [s2], a4
      sw.and [s3], a6
      sw.and [s4], ra
      sw.and [s5], a0
      sw.and [s6], a2
      sw.and [s7], a4
      sw.and [s8], a6
      sw.and [x0], ra
      sw.and [x1], a0
      sw.and [x2], a2
    expect: {memory: {0x814: 00, 0x824: 0000000000000000 01000000ffffffff ffffff7f00000080 0000000001000000}}
  - name: the limits, the largest and -1 to the smallest and the smallest
    given: {sp: 0x844, a0: 0x5237de8bffffffff, a1: 0x848, a2: 0xba570b337fffffff, a3: 0x84c, a4: 0x63fc783b80000000, a5: 0x850, a6: 0xbcf67bed00000000, a7: 0x854, ra: 0x980ec2e700000001, s0: 0x858, s1: 0x85c, s2: 0x860, memory: {0x844: ffffff7fffffff7f ffffff7f00000080 0000008000000080 0000008000000080}}
    run: sw.and [sp], a0; sw.and [a1], a2; sw.and [a3], a4; sw.and [a5], a6; sw.and [a7], ra; sw.and [s0], a0; sw.and [s1], a2; sw.and [s2], a4
    expect: {memory: {0x84c: 0000000000000000 0000000000000080 00000000}}
  - name: mixed bits, positive and one value to negative and its complement
    given: {a0: 0xbac1d2657ec98099, a2: 0x4d7e85f381367f66, a4: 0x80c, memory: {0x800: 54425d6154425d61 abbda29eabbda29e}}
    run: sw.and [sp], a0; sw.and [a1], a2; sw.and [a3], a0; sw.and [a4], a2
    expect: {memory: {0x800: 1000496044421401 8980801e223d2280}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x600, a0: 0x315390ed049da965, a1: 0x644, a2: 0xa44208a9ded9b98e, a3: 0x688, a4: 0x6e2620c28d7ef1fd, a5: 0x6cc, a6: 0xb9d8231e2480201a, memory: {0x600: 065373b1, 0x644: 6d98ed71, 0x688: 40072377, 0x6cc: fe8bb8d2}}
    run: sw.and.rlf [sp], a0; sw.and [a1], a2; sw.and [a3], a4; sw.and.f [a5], a6
    expect: {memory: {0x600: 04011100, 0x644: 0c98c950, 0x689: 012205, 0x6cc: 1a008000}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x1300b0e334596b59, memory: {0x540: 35696a87}}
    run: sw.and.f [a0], a1
    expect: {memory: {0x540: 11694804}}
  - name: at the end of a line
    given: {a0: 0xa7c, a1: 0x27be663e40fb87ef, memory: {0xa7c: c0f613ca}}
    expect: {memory: {0xa7d: 861340}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0x2450c8b1c71c26a7, memory_size: 32768, memory: {0x5000: 45fb85ea}}
    run: sw.and.f [a0], a1
    expect: {memory: {0x5000: 052204c2}}
  - name: at the end of a page
    given: {a0: 0xeffc, a1: 0x1a6a14e4a3370437, memory_size: 65536, memory: {0xeffc: 9277bfac}}
    run: sw.and.rl [a0], a1
    expect: {memory: {0xeffc: 120437a0}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x2d777acf5887846e, memory: {0xffc: 9fe9142b}}
    run: sw.and.rlf [a0], a1
    expect: {memory: {0xffc: 0e800408}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0xe33e21a98d087b65, ring: 6, memory: {0xbfc: 39ac567a}}
    run: sw.and.rl [a0], a1
    expect: {memory: {0xbfc: 21280008}}
