id: PTO-AVS-SCALAR-SW-SMIN-STORE-001
summary: "SW.SMIN: elements, updates, lanes, crossings, last places"
instruction: SW.SMIN
origin: avs fill, with the model's results
given: {a0: 0xe62b97ff55555555, a1: 0x804}
run: sw.smin [a0], a1
expect: {}
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest
    given: {a0: 0x624, a1: 0xea7c6eef7fffffff, memory: {0x622: f9d00000008042d3}}
  - name: the largest
    given: {a0: 0x964, a1: 0x2d462f3d80000000, memory: {0x962: af20ffffff7f9310}}
    expect: {memory: {0x964: 00000080}}
  - name: zero
    given: {a0: 0x7b4, a1: 0xedc07c7ffffffff, memory: {0x7b2: 4e0900000000ddc7}}
    expect: {memory: {0x7b4: ffffffff}}
  - name: all ones
    given: {a0: 0x9f0, a1: 0xb26d82e700000000, memory: {0x9ee: 89ceffffffffd992}}
  - name: mixed bytes
    given: {a0: 0x5a4, a1: 0xe260039701ec253e, memory: {0x5a2: b180c1da13fecd2d}}
  - name: their complement
    given: {a0: 0x600, a1: 0x7f83da65fe13dac1, memory: {0x5fe: 26c83e25ec01886e}}
    expect: {memory: {0x600: c1da13fe}}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800, a2: 0x2428e431aaaaaaaa}
  run: |
    sw.smin [sp], a0
    sw.smin [a1], a2
    sw.smin [a3], a0
    sw.smin [a4], a2
    sw.smin [a5], a0
    sw.smin [a6], a2
    sw.smin [a7], a0
    sw.smin [ra], a2
    sw.smin [s0], a0
    sw.smin [s1], a2
    sw.smin [s2], a0
    sw.smin [s3], a2
    sw.smin [s4], a0
    sw.smin [s5], a2
    sw.smin [s6], a0
    sw.smin [s7], a2
    sw.smin [s8], a0
    sw.smin [x0], a2
    sw.smin [x1], a0
    sw.smin [x2], a2
  cases:
  - name: the limits, 0 and 0 to the largest and 1
    given: {a0: 0x9e14183b00000000, a2: 0xce7b78d300000001, a3: 0x808, a4: 0x34ab7c35ffffffff, a5: 0x80c, a6: 0xfce520f77fffffff, a7: 0x810, ra: 0x42e3335180000000, s0: 0x814, s1: 0x818, s2: 0x81c, s3: 0x820, s4: 0x824, s5: 0x828, s6: 0x82c, s7: 0x830, s8: 0x834, x0: 0x838, x1: 0x83c, x2: 0x840, memory: {0x814: 0100000001000000 0100000001000000 01000000ffffffff ffffffffffffffff ffffffffffffffff ffffff7fffffff7f}}
    run: |
      sw.smin [sp], a0
      sw.smin [a1], a2
      sw.smin [a3], a4
      sw.smin [a5], a6
      sw.smin [a7], ra
      sw.smin [s0], a0
      sw.smin [s1], a2
      sw.smin [s2], a4
      sw.smin [s3], a6
      sw.smin [s4], ra
      sw.smin [s5], a0
      sw.smin [s6], a2
      sw.smin [s7], a4
      sw.smin [s8], a6
      sw.smin [x0], ra
      sw.smin [x1], a0
      sw.smin [x2], a2
    expect: {memory: {0x808: ffffffff00000000 0000008000000000 01000000ffffffff 0100000000000080, 0x838: 0000008000000000 01000000}}
  - name: the limits, the largest and -1 to the smallest and the smallest
    given: {sp: 0x844, a0: 0x34ab7c35ffffffff, a1: 0x848, a2: 0xfce520f77fffffff, a3: 0x84c, a4: 0x42e3335180000000, a5: 0x850, a6: 0x9e14183b00000000, a7: 0x854, ra: 0xce7b78d300000001, s0: 0x858, s1: 0x85c, s2: 0x860, memory: {0x844: ffffff7fffffff7f ffffff7f00000080 0000008000000080 0000008000000080}}
    run: sw.smin [sp], a0; sw.smin [a1], a2; sw.smin [a3], a4; sw.smin [a5], a6; sw.smin [a7], ra; sw.smin [s0], a0; sw.smin [s1], a2; sw.smin [s2], a4
    expect: {memory: {0x847: ffffffff7f000000 80}}
  - name: mixed bits, positive and one value to negative and its complement
    given: {a0: 0xd5e4c2c34d816079, a2: 0x166570abb27e9f86, a3: 0x808, a4: 0x80c, memory: {0x800: c9462d4ec9462d4e 36b9d2b136b9d2b1}}
    run: sw.smin [sp], a0; sw.smin [a1], a2; sw.smin [a3], a0; sw.smin [a4], a2
    expect: {memory: {0x800: 7960814d869f7eb2}}
  - name: less only in bit 0 to 19
    given: {a3: 0x808, a4: 0x80c, a5: 0x810, a6: 0x814, a7: 0x818, ra: 0x81c, s0: 0x820, s1: 0x824, s2: 0x828, s3: 0x82c, s4: 0x830, s5: 0x834, s6: 0x838, s7: 0x83c, s8: 0x840, x0: 0x844, x1: 0x848, x2: 0x84c, memory: {0x800: 54555555a8aaaaaa 51555555a2aaaaaa 455555558aaaaaaa 155555552aaaaaaa 55545555aaa8aaaa 55515555aaa2aaaa 55455555aa8aaaaa 55155555aa2aaaaa 55555455aaaaa8aa 55555155aaaaa2aa}}
  - name: less only in bit 20 to 31
    given: {sp: 0x850, a1: 0x854, a3: 0x858, a4: 0x85c, a5: 0x860, a6: 0x864, a7: 0x868, ra: 0x86c, s0: 0x870, s1: 0x874, s2: 0x878, s3: 0x87c, memory: {0x850: 55554555aaaa8aaa 55551555aaaa2aaa 55555554aaaaaaa8 55555551aaaaaaa2 55555545aaaaaa8a 55555515555555d5}}
    run: &run1 |
      sw.smin [sp], a0
      sw.smin [a1], a2
      sw.smin [a3], a0
      sw.smin [a4], a2
      sw.smin [a5], a0
      sw.smin [a6], a2
      sw.smin [a7], a0
      sw.smin [ra], a2
      sw.smin [s0], a0
      sw.smin [s1], a2
      sw.smin [s2], a0
      sw.smin [s3], a0
  - name: greater only in bit 0 to 19
    given: {a0: 0x2428e431aaaaaaaa, a2: 0xe62b97ff55555555, a3: 0x808, a4: 0x80c, a5: 0x810, a6: 0x814, a7: 0x818, ra: 0x81c, s0: 0x820, s1: 0x824, s2: 0x828, s3: 0x82c, s4: 0x830, s5: 0x834, s6: 0x838, s7: 0x83c, s8: 0x840, x0: 0x844, x1: 0x848, x2: 0x84c, memory: {0x800: abaaaaaa57555555 aeaaaaaa5d555555 baaaaaaa75555555 eaaaaaaad5555555 aaabaaaa55575555 aaaeaaaa555d5555 aabaaaaa55755555 aaeaaaaa55d55555 aaaaabaa55555755 aaaaaeaa55555d55}}
    expect: {memory: {0x800: (aaaaaaaa55555555)*9 aaaaaaaa555555}}
  - name: greater only in bit 20 to 31
    given: {sp: 0x850, a0: 0x2428e431aaaaaaaa, a1: 0x854, a2: 0xe62b97ff55555555, a3: 0x858, a4: 0x85c, a5: 0x860, a6: 0x864, a7: 0x868, ra: 0x86c, s0: 0x870, s1: 0x874, s2: 0x878, s3: 0x87c, memory: {0x850: aaaabaaa55557555 aaaaeaaa5555d555 aaaaaaab55555557 aaaaaaae5555555d aaaaaaba55555575 aaaaaaeaaaaaaa2a}}
    run: *run1
    expect: {memory: {0x852: (aaaa55555555aaaa)*5 aaaaaaaaaaaa}}
  - name: lower bits overruled by bit 1 to 21
    given: {a2: 0x808, a3: 0x80c, a4: 0x810, a5: 0x814, a6: 0x818, a7: 0x81c, ra: 0x820, s0: 0x824, s1: 0x828, s2: 0x82c, s3: 0x830, s4: 0x834, s5: 0x838, s6: 0x83c, s7: 0x840, s8: 0x844, x0: 0x848, x1: 0x84c, x2: 0x850, memory: {0x800: 5655555553555555 585555554f555555 605555553f555555 80555555ff545555 00565555ff535555 00585555ff4f5555 00605555ff3f5555 00805555ffff5455 00005655ffff5355 00005855ffff4f55 00006055}}
    run: |
      sw.smin [sp], a0
      sw.smin [a1], a0
      sw.smin [a2], a0
      sw.smin [a3], a0
      sw.smin [a4], a0
      sw.smin [a5], a0
      sw.smin [a6], a0
      sw.smin [a7], a0
      sw.smin [ra], a0
      sw.smin [s0], a0
      sw.smin [s1], a0
      sw.smin [s2], a0
      sw.smin [s3], a0
      sw.smin [s4], a0
      sw.smin [s5], a0
      sw.smin [s6], a0
      sw.smin [s7], a0
      sw.smin [s8], a0
      sw.smin [x0], a0
      sw.smin [x1], a0
      sw.smin [x2], a0
    expect: {memory: {0x800: 5555555553555555 555555554f555555 555555553f555555 55555555ff545555 55555555ff535555 55555555ff4f5555 55555555ff3f5555 55555555ffff5455 55555555ffff5355 55555555ffff4f55 555555}}
  - name: lower bits overruled by bit 22 to 31
    given: {sp: 0x854, a1: 0x858, a2: 0x85c, a3: 0x860, a4: 0x864, a5: 0x868, a6: 0x86c, a7: 0x870, ra: 0x874, s0: 0x878, memory: {0x854: ffff3f5500008055 ffffff5400000056 ffffff5300000058 ffffff4f00000060 ffffff3fffffffff}}
    run: |
      sw.smin [sp], a0
      sw.smin [a1], a0
      sw.smin [a2], a0
      sw.smin [a3], a0
      sw.smin [a4], a0
      sw.smin [a5], a0
      sw.smin [a6], a0
      sw.smin [a7], a0
      sw.smin [ra], a0
      sw.smin [s0], a0
    expect: {memory: {0x858: 55555555ffffff54 55555555ffffff53 55555555ffffff4f 55555555}}
  - name: equal operands, one value to its complement
    given: {memory: {0x800: 55555555aaaaaaaa}}
    run: sw.smin [sp], a0; sw.smin [a1], a2
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x600, a0: 0x6a2da07a, a1: 0x644, a2: 0x6875a236, a3: 0x688, a4: 0x66b8330e, a5: 0x6cc, a6: 0x5517e828, memory: {0x600: b8427c74, 0x644: 7c4ca070, 0x688: 0bbd3078, 0x6cc: cf5b837c}}
    run: sw.smin [sp], a0; sw.smin.rlf [a1], a2; sw.smin [a3], a4; sw.smin.rlf [a5], a6
    expect: {memory: {0x600: 7aa02d6a, 0x644: 36a27568, 0x688: 0e33b866, 0x6cc: 28e81755}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  run: sw.smin.f [a0], a1
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x5726529a, memory: {0x540: a7eef661}}
    expect: {memory: {0x540: 9a522657}}
  - name: at the end of a line
    given: {a0: 0xa7c, a1: 0x64a8ee60, memory: {0xa7c: 6cd11974}}
    run: sw.smin.rlf [a0], a1
    expect: {memory: {0xa7c: 60eea864}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0x42223d2b, memory_size: 32768, memory: {0x5000: ebca276e}}
    expect: {memory: {0x5000: 2b3d2242}}
  - name: at the end of a page
    given: {a0: 0xeffc, a1: 0x59ed7225, memory_size: 65536, memory: {0xeffc: d8362061}}
    run: sw.smin.rlf [a0], a1
    expect: {memory: {0xeffc: 2572ed59}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x4e0dd627, ring: 1, memory: {0xffc: 9d7eed75}}
    run: sw.smin.rlf [a0], a1
    expect: {memory: {0xffc: 27d60d4e}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x58495496, ring: 2, memory: {0xbfc: cfe7a46d}}
    run: sw.smin.f [a0], a1
    expect: {memory: {0xbfc: 96544958}}
