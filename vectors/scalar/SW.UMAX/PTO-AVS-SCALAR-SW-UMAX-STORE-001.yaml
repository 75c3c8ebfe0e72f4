id: PTO-AVS-SCALAR-SW-UMAX-STORE-001
summary: "SW.UMAX: elements, updates, lanes, crossings, last places"
instruction: SW.UMAX
origin: avs fill, with the model's results
given: {a0: 0xc792308b55555555, a1: 0x804}
run: sw.umax [a0], a1
expect: {}
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest
    given: {a0: 0x854, a1: 0xb9a1d0097fffffff, memory: {0x852: dc3400000080ae7c}}
  - name: the largest
    given: {a0: 0x960, a1: 0x7b4a018780000000, memory: {0x95e: 5d74ffffff7fe263}}
    expect: {memory: {0x960: 00000080}}
  - name: zero
    given: {a0: 0x630, a1: 0xd09881bffffffff, memory: {0x62e: 56d9000000009bef}}
    expect: {memory: {0x630: ffffffff}}
  - name: all ones
    given: {a0: 0xa04, a1: 0xf1c055a900000000, memory: {0xa02: 327bffffffff1835}}
  - name: mixed bytes
    given: {a0: 0x9b8, a1: 0xa6df5c651c594bb3, memory: {0x9b6: 20154cb4a6e30e06}}
  - name: their complement
    given: {a0: 0x9f8, a1: 0x5001d51be3a6b44c, memory: {0x9f6: 1bb7b34b591ca93f}}
    expect: {memory: {0x9f8: 4cb4a6e3}}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800, a2: 0x2ae6c4d3aaaaaaaa}
  run: |
    sw.umax [sp], a0
    sw.umax [a1], a2
    sw.umax [a3], a0
    sw.umax [a4], a2
    sw.umax [a5], a0
    sw.umax [a6], a2
    sw.umax [a7], a0
    sw.umax [ra], a2
    sw.umax [s0], a0
    sw.umax [s1], a2
    sw.umax [s2], a0
    sw.umax [s3], a2
    sw.umax [s4], a0
    sw.umax [s5], a2
    sw.umax [s6], a0
    sw.umax [s7], a2
    sw.umax [s8], a0
    sw.umax [x0], a2
    sw.umax [x1], a0
    sw.umax [x2], a2
  cases:
  - name: the limits, 0 and 0 to the largest and 1
    given: {a0: 0xe8fb222b00000000, a2: 0x818360a300000001, a3: 0x808, a4: 0x717eeb71ffffffff, a5: 0x80c, a6: 0xdeb8826b7fffffff, a7: 0x810, ra: 0x34ee142b80000000, s0: 0x814, s1: 0x818, s2: 0x81c, s3: 0x820, s4: 0x824, s5: 0x828, s6: 0x82c, s7: 0x830, s8: 0x834, x0: 0x838, x1: 0x83c, x2: 0x840, memory: {0x814: 0100000001000000 0100000001000000 01000000ffffffff ffffffffffffffff ffffffffffffffff ffffff7fffffff7f}}
    run: |
      sw.umax [sp], a0
      sw.umax [a1], a2
      sw.umax [a3], a4
      sw.umax [a5], a6
      sw.umax [a7], ra
      sw.umax [s0], a0
      sw.umax [s1], a2
      sw.umax [s2], a4
      sw.umax [s3], a6
      sw.umax [s4], ra
      sw.umax [s5], a0
      sw.umax [s6], a2
      sw.umax [s7], a4
      sw.umax [s8], a6
      sw.umax [x0], ra
      sw.umax [x1], a0
      sw.umax [x2], a2
    expect: {memory: {0x804: 01000000ffffffff ffffff7f00000080, 0x81c: ffffffffffffff7f 00000080}}
  - name: the limits, the largest and -1 to the smallest and the smallest
    given: {sp: 0x844, a0: 0x717eeb71ffffffff, a1: 0x848, a2: 0xdeb8826b7fffffff, a3: 0x84c, a4: 0x34ee142b80000000, a5: 0x850, a6: 0xe8fb222b00000000, a7: 0x854, ra: 0x818360a300000001, s0: 0x858, s1: 0x85c, s2: 0x860, memory: {0x844: ffffff7fffffff7f ffffff7f00000080 0000008000000080 0000008000000080}}
    run: sw.umax [sp], a0; sw.umax [a1], a2; sw.umax [a3], a4; sw.umax [a5], a6; sw.umax [a7], ra; sw.umax [s0], a0; sw.umax [s1], a2; sw.umax [s2], a4
    expect: {memory: {0x847: ffffffff7f000000 80, 0x858: ffffffff}}
  - name: mixed bits, positive and one value to negative and its complement
    given: {a0: 0xc4c5ced74f05699e, a2: 0x15eb7f31b0fa9661, a3: 0x808, a4: 0x80c, memory: {0x800: 6f2b86566f2b8656 90d479a990d479a9}}
    run: sw.umax [sp], a0; sw.umax [a1], a2; sw.umax [a3], a0; sw.umax [a4], a2
    expect: {memory: {0x804: 6196fab090d479a9 6196fab0}}
  - name: less only in bit 0 to 19
    given: {a3: 0x808, a4: 0x80c, a5: 0x810, a6: 0x814, a7: 0x818, ra: 0x81c, s0: 0x820, s1: 0x824, s2: 0x828, s3: 0x82c, s4: 0x830, s5: 0x834, s6: 0x838, s7: 0x83c, s8: 0x840, x0: 0x844, x1: 0x848, x2: 0x84c, memory: {0x800: 54555555a8aaaaaa 51555555a2aaaaaa 455555558aaaaaaa 155555552aaaaaaa 55545555aaa8aaaa 55515555aaa2aaaa 55455555aa8aaaaa 55155555aa2aaaaa 55555455aaaaa8aa 55555155aaaaa2aa}}
    expect: {memory: {0x800: (55555555aaaaaaaa)*9 55555555aaaaaa}}
  - name: less only in bit 20 to 31
    given: {sp: 0x850, a1: 0x854, a3: 0x858, a4: 0x85c, a5: 0x860, a6: 0x864, a7: 0x868, ra: 0x86c, s0: 0x870, s1: 0x874, s2: 0x878, s3: 0x87c, memory: {0x850: 55554555aaaa8aaa 55551555aaaa2aaa 55555554aaaaaaa8 55555551aaaaaaa2 55555545aaaaaa8a 55555515aaaaaa2a}}
    run: &run1 |
      sw.umax [sp], a0
      sw.umax [a1], a2
      sw.umax [a3], a0
      sw.umax [a4], a2
      sw.umax [a5], a0
      sw.umax [a6], a2
      sw.umax [a7], a0
      sw.umax [ra], a2
      sw.umax [s0], a0
      sw.umax [s1], a2
      sw.umax [s2], a0
      sw.umax [s3], a2
    expect: {memory: {0x852: (5555aaaaaaaa5555)*5 5555aaaaaaaa}}
  - name: greater only in bit 0 to 19
    given: {a0: 0x2ae6c4d3aaaaaaaa, a2: 0xc792308b55555555, a3: 0x808, a4: 0x80c, a5: 0x810, a6: 0x814, a7: 0x818, ra: 0x81c, s0: 0x820, s1: 0x824, s2: 0x828, s3: 0x82c, s4: 0x830, s5: 0x834, s6: 0x838, s7: 0x83c, s8: 0x840, x0: 0x844, x1: 0x848, x2: 0x84c, memory: {0x800: abaaaaaa57555555 aeaaaaaa5d555555 baaaaaaa75555555 eaaaaaaad5555555 aaabaaaa55575555 aaaeaaaa555d5555 aabaaaaa55755555 aaeaaaaa55d55555 aaaaabaa55555755 aaaaaeaa55555d55}}
  - name: greater only in bit 20 to 31
    given: {sp: 0x850, a0: 0x2ae6c4d3aaaaaaaa, a1: 0x854, a2: 0xc792308b55555555, a3: 0x858, a4: 0x85c, a5: 0x860, a6: 0x864, a7: 0x868, ra: 0x86c, s0: 0x870, s1: 0x874, s2: 0x878, s3: 0x87c, memory: {0x850: aaaabaaa55557555 aaaaeaaa5555d555 aaaaaaab55555557 aaaaaaae5555555d aaaaaaba55555575 aaaaaaea555555d5}}
    run: *run1
  - name: lower bits overruled by bit 1 to 21
    given: {a2: 0x808, a3: 0x80c, a4: 0x810, a5: 0x814, a6: 0x818, a7: 0x81c, ra: 0x820, s0: 0x824, s1: 0x828, s2: 0x82c, s3: 0x830, s4: 0x834, s5: 0x838, s6: 0x83c, s7: 0x840, s8: 0x844, x0: 0x848, x1: 0x84c, x2: 0x850, memory: {0x800: 5655555553555555 585555554f555555 605555553f555555 80555555ff545555 00565555ff535555 00585555ff4f5555 00605555ff3f5555 00805555ffff5455 00005655ffff5355 00005855ffff4f55 00006055}}
    run: |
      sw.umax [sp], a0
      sw.umax [a1], a0
      sw.umax [a2], a0
      sw.umax [a3], a0
      sw.umax [a4], a0
      sw.umax [a5], a0
      sw.umax [a6], a0
      sw.umax [a7], a0
      sw.umax [ra], a0
      sw.umax [s0], a0
      sw.umax [s1], a0
      sw.umax [s2], a0
      sw.umax [s3], a0
      sw.umax [s4], a0
      sw.umax [s5], a0
      sw.umax [s6], a0
      sw.umax [s7], a0
      sw.umax [s8], a0
      sw.umax [x0], a0
      sw.umax [x1], a0
      sw.umax [x2], a0
    expect: {memory: {0x804: 5555555558555555 5555555560555555 5555555580555555 5555555500565555 5555555500585555 5555555500605555 5555555500805555 5555555500005655 5555555500005855 555555}}
  - name: lower bits overruled by bit 22 to 31
    given: {sp: 0x854, a1: 0x858, a2: 0x85c, a3: 0x860, a4: 0x864, a5: 0x868, a6: 0x86c, a7: 0x870, ra: 0x874, s0: 0x878, memory: {0x854: ffff3f5500008055 ffffff5400000056 ffffff5300000058 ffffff4f00000060 ffffff3f00000080}}
    run: |
      sw.umax [sp], a0
      sw.umax [a1], a0
      sw.umax [a2], a0
      sw.umax [a3], a0
      sw.umax [a4], a0
      sw.umax [a5], a0
      sw.umax [a6], a0
      sw.umax [a7], a0
      sw.umax [ra], a0
      sw.umax [s0], a0
    expect: {memory: {0x854: 5555555500008055 5555555500000056 5555555500000058 5555555500000060 55555555}}
  - name: equal operands, one value to its complement
    given: {memory: {0x800: 55555555aaaaaaaa}}
    run: sw.umax [sp], a0; sw.umax [a1], a2
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x600, a0: 0x6ca3a1f4, a1: 0x644, a2: 0x679bb484, a3: 0x688, a4: 0x7b29487c, a5: 0x6cc, a6: 0x666c347a, memory: {0x600: aefaa64b, 0x644: bbdfdf45, 0x688: 8cdd8057, 0x6cc: d7f2df4f}}
    run: sw.umax.rlf [sp], a0; sw.umax.rl [a1], a2; sw.umax.rlf [a3], a4; sw.umax.rl [a5], a6
    expect: {memory: {0x600: f4a1a36c, 0x644: 84b49b67, 0x688: 7c48297b, 0x6cc: 7a346c66}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x6fb2625b, memory: {0x540: 3cf1c440}}
    run: sw.umax.f [a0], a1
    expect: {memory: {0x540: 5b62b26f}}
  - name: at the end of a line
    given: {a0: 0xa7c, a1: 0x72f78e65, memory: {0xa7c: 1b6ca341}}
    expect: {memory: {0xa7c: 658ef772}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0x7436a7b1, memory_size: 32768, memory: {0x5000: 2fe30462}}
    run: sw.umax.f [a0], a1
    expect: {memory: {0x5000: b1a73674}}
  - name: at the end of a page
    given: {a0: 0xeffc, a1: 0x56d70dde, memory_size: 65536, memory: {0xeffc: c9a72f4f}}
    expect: {memory: {0xeffc: de0dd756}}
- rule: The last bytes that a ring may reach are like any others
  run: sw.umax.rlf [a0], a1
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x5b75f6f5, ring: 1, memory: {0xffc: dcc8de54}}
    expect: {memory: {0xffc: f5f6755b}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x7cd4cb5e, ring: 12, memory: {0xbfc: 52f7fb72}}
    expect: {memory: {0xbfc: 5ecbd47c}}
