id: PTO-AVS-SCALAR-SW-SMAX-STORE-001
summary: "SW.SMAX: elements, updates, lanes, crossings, last places"
instruction: SW.SMAX
origin: avs fill, with the model's results
given: {a0: 0xb0951e1d55555555, a1: 0x804}
run: sw.smax [a0], a1
expect: {}
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest
    given: {a0: 0x488, a1: 0x865a36117fffffff, memory: {0x486: 3ad30000008095a3}}
    expect: {memory: {0x488: ffffff7f}}
  - name: the largest
    given: {a0: 0x50c, a1: 0x567dd28780000000, memory: {0x50a: ab2bffffff7f804c}}
  - name: zero
    given: {a0: 0x678, a1: 0x3e9fa357ffffffff, memory: {0x676: ee8f00000000630a}}
  - name: all ones
    given: {a0: 0x570, a1: 0x8c3fc09100000000, memory: {0x56e: 0de7ffffffffeda5}}
    expect: {memory: {0x570: 00000000}}
  - name: mixed bytes
    given: {a0: 0x9f0, a1: 0xfd6a3a7519022faa, memory: {0x9ee: 259855d0fde680ea}}
    expect: {memory: {0x9f0: aa2f0219}}
  - name: their complement
    given: {a0: 0x69c, a1: 0x29b95933e6fdd055, memory: {0x69a: 709eaa2f021950db}}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800, a2: 0x69aaa0bfaaaaaaaa}
  run: |
    sw.smax [sp], a0
    sw.smax [a1], a2
    sw.smax [a3], a0
    sw.smax [a4], a2
    sw.smax [a5], a0
    sw.smax [a6], a2
    sw.smax [a7], a0
    sw.smax [ra], a2
    sw.smax [s0], a0
    sw.smax [s1], a2
    sw.smax [s2], a0
    sw.smax [s3], a2
    sw.smax [s4], a0
    sw.smax [s5], a2
    sw.smax [s6], a0
    sw.smax [s7], a2
    sw.smax [s8], a0
    sw.smax [x0], a2
    sw.smax [x1], a0
    sw.smax [x2], a2
  cases:
  - name: the limits, 0 and 0 to the largest and 1
    given: {a0: 0xeac3095900000000, a2: 0xe247be0f00000001, a3: 0x808, a4: 0x75cc04afffffffff, a5: 0x80c, a6: 0xa5b837e57fffffff, a7: 0x810, ra: 0x3e3ed8b580000000, s0: 0x814, s1: 0x818, s2: 0x81c, s3: 0x820, s4: 0x824, s5: 0x828, s6: 0x82c, s7: 0x830, s8: 0x834, x0: 0x838, x1: 0x83c, x2: 0x840, memory: {0x814: 0100000001000000 0100000001000000 01000000ffffffff ffffffffffffffff ffffffffffffffff ffffff7fffffff7f}}
    run: |
      sw.smax [sp], a0
      sw.smax [a1], a2
      sw.smax [a3], a4
      sw.smax [a5], a6
      sw.smax [a7], ra
      sw.smax [s0], a0
      sw.smax [s1], a2
      sw.smax [s2], a4
      sw.smax [s3], a6
      sw.smax [s4], ra
      sw.smax [s5], a0
      sw.smax [s6], a2
      sw.smax [s7], a4
      sw.smax [s8], a6
      sw.smax [x0], ra
      sw.smax [x1], a0
      sw.smax [x2], a2
    expect: {memory: {0x804: 0100000000000000 ffffff7f, 0x820: ffffff7f01000000 0000000001000000 ffffffffffffff7f}}
  - name: the limits, the largest and -1 to the smallest and the smallest
    given: {sp: 0x844, a0: 0x75cc04afffffffff, a1: 0x848, a2: 0xa5b837e57fffffff, a3: 0x84c, a4: 0x3e3ed8b580000000, a5: 0x850, a6: 0xeac3095900000000, a7: 0x854, ra: 0xe247be0f00000001, s0: 0x858, s1: 0x85c, s2: 0x860, memory: {0x844: ffffff7fffffff7f ffffff7f00000080 0000008000000080 0000008000000080}}
    run: sw.smax [sp], a0; sw.smax [a1], a2; sw.smax [a3], a4; sw.smax [a5], a6; sw.smax [a7], ra; sw.smax [s0], a0; sw.smax [s1], a2; sw.smax [s2], a4
    expect: {memory: {0x853: 0001000000ffffff ffffffff7f}}
  - name: mixed bits, positive and one value to negative and its complement
    given: {a0: 0x8f3dd8514f70018c, a2: 0x714d2ec9b08ffe73, a3: 0x808, a4: 0x80c, memory: {0x800: 3b855e6f3b855e6f c47aa190c47aa190}}
    run: sw.smax [sp], a0; sw.smax [a1], a2; sw.smax [a3], a0; sw.smax [a4], a2
    expect: {memory: {0x808: 8c01704f73fe8fb0}}
  - name: less only in bit 0 to 19
    given: {a3: 0x808, a4: 0x80c, a5: 0x810, a6: 0x814, a7: 0x818, ra: 0x81c, s0: 0x820, s1: 0x824, s2: 0x828, s3: 0x82c, s4: 0x830, s5: 0x834, s6: 0x838, s7: 0x83c, s8: 0x840, x0: 0x844, x1: 0x848, x2: 0x84c, memory: {0x800: 54555555a8aaaaaa 51555555a2aaaaaa 455555558aaaaaaa 155555552aaaaaaa 55545555aaa8aaaa 55515555aaa2aaaa 55455555aa8aaaaa 55155555aa2aaaaa 55555455aaaaa8aa 55555155aaaaa2aa}}
    expect: {memory: {0x800: (55555555aaaaaaaa)*9 55555555aaaaaa}}
  - name: less only in bit 20 to 31
    given: {sp: 0x850, a1: 0x854, a3: 0x858, a4: 0x85c, a5: 0x860, a6: 0x864, a7: 0x868, ra: 0x86c, s0: 0x870, s1: 0x874, s2: 0x878, s3: 0x87c, memory: {0x850: 55554555aaaa8aaa 55551555aaaa2aaa 55555554aaaaaaa8 55555551aaaaaaa2 55555545aaaaaa8a 55555515555555d5}}
    run: &run1 |
      sw.smax [sp], a0
      sw.smax [a1], a2
      sw.smax [a3], a0
      sw.smax [a4], a2
      sw.smax [a5], a0
      sw.smax [a6], a2
      sw.smax [a7], a0
      sw.smax [ra], a2
      sw.smax [s0], a0
      sw.smax [s1], a2
      sw.smax [s2], a0
      sw.smax [s3], a0
    expect: {memory: {0x852: (5555aaaaaaaa5555)*5 555555555555}}
  - name: greater only in bit 0 to 19
    given: {a0: 0x69aaa0bfaaaaaaaa, a2: 0xb0951e1d55555555, a3: 0x808, a4: 0x80c, a5: 0x810, a6: 0x814, a7: 0x818, ra: 0x81c, s0: 0x820, s1: 0x824, s2: 0x828, s3: 0x82c, s4: 0x830, s5: 0x834, s6: 0x838, s7: 0x83c, s8: 0x840, x0: 0x844, x1: 0x848, x2: 0x84c, memory: {0x800: abaaaaaa57555555 aeaaaaaa5d555555 baaaaaaa75555555 eaaaaaaad5555555 aaabaaaa55575555 aaaeaaaa555d5555 aabaaaaa55755555 aaeaaaaa55d55555 aaaaabaa55555755 aaaaaeaa55555d55}}
  - name: greater only in bit 20 to 31
    given: {sp: 0x850, a0: 0x69aaa0bfaaaaaaaa, a1: 0x854, a2: 0xb0951e1d55555555, a3: 0x858, a4: 0x85c, a5: 0x860, a6: 0x864, a7: 0x868, ra: 0x86c, s0: 0x870, s1: 0x874, s2: 0x878, s3: 0x87c, memory: {0x850: aaaabaaa55557555 aaaaeaaa5555d555 aaaaaaab55555557 aaaaaaae5555555d aaaaaaba55555575 aaaaaaeaaaaaaa2a}}
    run: *run1
  - name: lower bits overruled by bit 1 to 21
    given: {a2: 0x808, a3: 0x80c, a4: 0x810, a5: 0x814, a6: 0x818, a7: 0x81c, ra: 0x820, s0: 0x824, s1: 0x828, s2: 0x82c, s3: 0x830, s4: 0x834, s5: 0x838, s6: 0x83c, s7: 0x840, s8: 0x844, x0: 0x848, x1: 0x84c, x2: 0x850, memory: {0x800: 5655555553555555 585555554f555555 605555553f555555 80555555ff545555 00565555ff535555 00585555ff4f5555 00605555ff3f5555 00805555ffff5455 00005655ffff5355 00005855ffff4f55 00006055}}
    run: |
      sw.smax [sp], a0
      sw.smax [a1], a0
      sw.smax [a2], a0
      sw.smax [a3], a0
      sw.smax [a4], a0
      sw.smax [a5], a0
      sw.smax [a6], a0
      sw.smax [a7], a0
      sw.smax [ra], a0
      sw.smax [s0], a0
      sw.smax [s1], a0
      sw.smax [s2], a0
      sw.smax [s3], a0
      sw.smax [s4], a0
      sw.smax [s5], a0
      sw.smax [s6], a0
      sw.smax [s7], a0
      sw.smax [s8], a0
      sw.smax [x0], a0
      sw.smax [x1], a0
      sw.smax [x2], a0
    expect: {memory: {0x804: 5555555558555555 5555555560555555 5555555580555555 5555555500565555 5555555500585555 5555555500605555 5555555500805555 5555555500005655 5555555500005855 555555}}
  - name: lower bits overruled by bit 22 to 31
    given: {sp: 0x854, a1: 0x858, a2: 0x85c, a3: 0x860, a4: 0x864, a5: 0x868, a6: 0x86c, a7: 0x870, ra: 0x874, s0: 0x878, memory: {0x854: ffff3f5500008055 ffffff5400000056 ffffff5300000058 ffffff4f00000060 ffffff3fffffffff}}
    run: |
      sw.smax [sp], a0
      sw.smax [a1], a0
      sw.smax [a2], a0
      sw.smax [a3], a0
      sw.smax [a4], a0
      sw.smax [a5], a0
      sw.smax [a6], a0
      sw.smax [a7], a0
      sw.smax [ra], a0
      sw.smax [s0], a0
    expect: {memory: {0x854: 5555555500008055 5555555500000056 5555555500000058 5555555500000060 5555555555555555}}
  - name: equal operands, one value to its complement
    given: {memory: {0x800: 55555555aaaaaaaa}}
    run: sw.smax [sp], a0; sw.smax [a1], a2
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x600, a0: 0x7816f403, a1: 0x644, a2: 0x7d16efcd, a3: 0x688, a4: 0x50691808, a5: 0x6cc, a6: 0x7f75fdc5, memory: {0x600: d0f63366, 0x644: 57c07c42, 0x688: f214384f, 0x6cc: 4f398e71}}
    run: sw.smax.f [sp], a0; sw.smax.f [a1], a2; sw.smax.rlf [a3], a4; sw.smax [a5], a6
    expect: {memory: {0x600: 03f41678, 0x644: cdef167d, 0x688: 08186950, 0x6cc: c5fd757f}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  run: sw.smax.rl [a0], a1
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x7ce4c02b, memory: {0x540: 4c9df56e}}
    expect: {memory: {0x540: 2bc0e47c}}
  - name: at the end of a line
    given: {a0: 0xa7c, a1: 0x56f78336, memory: {0xa7c: b409484b}}
    run: sw.smax.f [a0], a1
    expect: {memory: {0xa7c: 3683f756}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0x725e390a, memory_size: 32768, memory: {0x5000: 15ba3962}}
    expect: {memory: {0x5000: 0a395e72}}
  - name: at the end of a page
    given: {a0: 0xeffc, a1: 0x7066889d, memory_size: 65536, memory: {0xeffc: fe069e67}}
    run: sw.smax.f [a0], a1
    expect: {memory: {0xeffc: 9d886670}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x7398bf22, ring: 1, memory: {0xffd: 3d1860}}
    run: sw.smax.rl [a0], a1
    expect: {memory: {0xffc: 22bf9873}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x79d9800a, ring: 9, memory: {0xbfc: 5f015371}}
    expect: {memory: {0xbfc: 0a80d979}}
