id: PTO-AVS-SCALAR-SW-OR-STORE-001
summary: "SW.OR: elements, updates, lanes, crossings, last places"
instruction: SW.OR
origin: avs fill, with the model's results
given: {a1: 0x804}
run: sw.or [a0], a1
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest
    given: {a0: 0x614, a1: 0xe9f3d6117fffffff, memory: {0x612: 54ab00000080f40a}}
    expect: {memory: {0x614: ffffffff}}
  - name: the largest
    given: {a0: 0xa14, a1: 0x3a715ded80000000, memory: {0xa12: f080ffffff7fbf31}}
    expect: {memory: {0xa17: ff}}
  - name: zero
    given: {a0: 0x8e0, a1: 0x6dcd2983ffffffff, memory: {0x8de: 173100000000eb73}}
    expect: {memory: {0x8e0: ffffffff}}
  - name: all ones
    given: {a0: 0x548, a1: 0x8ddd0d9300000000, memory: {0x546: cbfbffffffff8ccd}}
    expect: {}
  - name: mixed bytes
    given: {a0: 0x818, a1: 0xc523377b12f5b4ee, memory: {0x816: 20cb114b0aedd2c1}}
    expect: {memory: {0x818: ffffffff}}
  - name: their complement
    given: {a0: 0x82c, a1: 0x400cfd4bed0a4b11, memory: {0x82a: 57d7eeb4f5125d07}}
    expect: {memory: {0x82c: ffffffff}}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800, a3: 0x808}
  cases:
  - name: the limits, 0 and 0 to the largest and 1
    given: {a0: 0xdeedf54900000000, a2: 0xbea3fab900000001, a4: 0x7bb6ba87ffffffff, a5: 0x80c, a6: 0xecd275dd7fffffff, a7: 0x810, ra: 0x3cdc6eff80000000, s0: 0x814, s1: 0x818, s2: 0x81c, s3: 0x820, s4: 0x824, s5: 0x828, s6: 0x82c, s7: 0x830, s8: 0x834, x0: 0x838, x1: 0x83c, x2: 0x840, memory: {0x814: 0100000001000000 0100000001000000 01000000ffffffff ffffffffffffffff ffffffffffffffff ffffff7fffffff7f}}
    run: |
      sw.or [sp], a0
      sw.or [a1], a2
      sw.or [a3], a4
      sw.or [a5], a6
      sw.or [a7], ra
      sw.or [s0], a0
      sw.or [s1], a2
      sw.or [s2], a4
      sw.or [s3], a6
      sw.or [s4], ra
      sw.or [s5], a0
      sw.or [s6], a2
      sw.or [s7], a4
      sw.or [s8], a6
      sw.or [x0], ra
      sw.or [x1], a0
      sw.or [x2], a2
    expect: {memory: {0x804: 01000000ffffffff ffffff7f00000080, 0x81c: ffffffffffffff7f 01000080}}
  - name: the limits, the largest and -1 to the smallest and the smallest
    given: {sp: 0x844, a0: 0x7bb6ba87ffffffff, a1: 0x848, a2: 0xecd275dd7fffffff, a3: 0x84c, a4: 0x3cdc6eff80000000, a5: 0x850, a6: 0xdeedf54900000000, a7: 0x854, ra: 0xbea3fab900000001, s0: 0x858, s1: 0x85c, s2: 0x860, memory: {0x844: ffffff7fffffff7f ffffff7f00000080 0000008000000080 0000008000000080}}
    run: sw.or [sp], a0; sw.or [a1], a2; sw.or [a3], a4; sw.or [a5], a6; sw.or [a7], ra; sw.or [s0], a0; sw.or [s1], a2; sw.or [s2], a4
    expect: {memory: {0x847: ffffffff7fffffff ff00000080010000 80ffffffffffffff ff}}
  - name: mixed bits, positive and one value to negative and its complement
    given: {a0: 0xab93355568757f52, a2: 0xbff2d8f978a80ad, a4: 0x80c, memory: {0x800: fb569c60fb569c60 04a9639f04a9639f}}
    run: sw.or [sp], a0; sw.or [a1], a2; sw.or [a3], a0; sw.or [a4], a2
    expect: {memory: {0x801: 7ffd68ffd69ef756 ff77ffada9eb}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x600, a0: 0xe92067d9561bf390, a1: 0x644, a2: 0x87662bdbcdb51ad2, a3: 0x688, a4: 0xa96dd30f8adb482d, a5: 0x6cc, a6: 0xc30fc95038cf56b3, memory: {0x600: a03df2e4, 0x644: 935da1fb, 0x688: 4ac7a8f3, 0x6cc: 0bb66802}}
    run: sw.or.f [sp], a0; sw.or [a1], a2; sw.or.rl [a3], a4; sw.or.f [a5], a6
    expect: {memory: {0x600: b0fffbf6, 0x644: d35fb5ff, 0x688: 6fcffbfb, 0x6cc: bbf6ef3a}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  run: sw.or.f [a0], a1
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x4522594fe871a41, memory: {0x540: f8368bfa}}
    expect: {memory: {0x540: f93e8ffe}}
  - name: at the end of a line
    given: {a0: 0xa7c, a1: 0xd1677a0fcbab1075, memory: {0xa7c: ecb5cb91}}
    run: sw.or.rlf [a0], a1
    expect: {memory: {0xa7c: fdb5ebdb}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0x427cd699c50a51e2, memory_size: 32768, memory: {0x5000: 6ad479bf}}
    run: sw.or.rl [a0], a1
    expect: {memory: {0x5000: ead57bff}}
  - name: at the end of a page
    given: {a0: 0xeffc, a1: 0xc128075df7230ab6, memory_size: 65536, memory: {0xeffc: 5f4e289d}}
    expect: {memory: {0xeffc: ff4e2bff}}
- rule: The last bytes that a ring may reach are like any others
  run: sw.or.rlf [a0], a1
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0xce7cb871c33022f3, ring: 1, memory: {0xffc: c41c9a49}}
    expect: {memory: {0xffc: f73ebacb}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x76f105cad5de3f0d, ring: 8, memory: {0xbfc: ddaa7c42}}
    expect: {memory: {0xbfd: bffed7}}
