id: PTO-AVS-SCALAR-SD-UMAX-STORE-001
summary: "SD.UMAX: elements, updates, lanes, crossings, last places"
instruction: SD.UMAX
origin: avs fill, with the model's results
run: sd.umax [a0], a1
expect: {}
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  given: {a0: 0x7a0}
  cases:
  - name: the smallest
    given: {a0: 0x6f8, a1: 0x7fffffffffffffff, memory: {0x6f6: 525e000000000000 00801b37}}
  - name: the largest
    given: {a0: 0x588, a1: 0x8000000000000000, memory: {0x586: 1eb6ffffffffffff ff7fc6d4}}
    expect: {memory: {0x588: 0000000000000080}}
  - name: zero
    given: {a0: 0x6e8, a1: -1, memory: {0x6e6: 950a, 0x6f0: e845}}
    expect: {memory: {0x6e8: ffffffffffffffff}}
  - name: all ones
    given: {memory: {0x79e: c1a8ffffffffffff ffff8aeb}}
  - name: mixed bytes
    given: {a0: 0x500, a1: 0x3240bf2e5ce0e0e5, memory: {0x4fe: 29841a1f1fa3d140 bfcd091f}}
  - name: their complement
    given: {a1: 0xcdbf40d1a31f1f1a, memory: {0x79e: fb2ae5e0e05c2ebf 4032119c}}
    expect: {memory: {0x7a0: 1a1f1fa3d140bfcd}}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800, a1: 0x808, a2: 0xaaaaaaaaaaaaaaaa}
  run: |
    sd.umax [sp], a0
    sd.umax [a1], a2
    sd.umax [a3], a0
    sd.umax [a4], a2
    sd.umax [a5], a0
    sd.umax [a6], a2
    sd.umax [a7], a0
    sd.umax [ra], a2
    sd.umax [s0], a0
    sd.umax [s1], a2
    sd.umax [s2], a0
    sd.umax [s3], a2
    sd.umax [s4], a0
    sd.umax [s5], a2
    sd.umax [s6], a0
    sd.umax [s7], a2
    sd.umax [s8], a0
    sd.umax [x0], a2
    sd.umax [x1], a0
    sd.umax [x2], a2
  cases:
  - name: the limits, 0 and 0 to the largest and 1
    given: {a2: 1, a3: 0x810, a4: -1, a5: 0x818, a6: 0x7fffffffffffffff, a7: 0x820, ra: 0x8000000000000000, s0: 0x828, s1: 0x830, s2: 0x838, s3: 0x840, s4: 0x848, s5: 0x850, s6: 0x858, s7: 0x860, s8: 0x868, x0: 0x870, x1: 0x878, x2: 0x880, memory: {0x828: (0100000000000000)*5 (ff)*47 7fffffffffffffff 7f}}
    run: |
      sd.umax [sp], a0
      sd.umax [a1], a2
      sd.umax [a3], a4
      sd.umax [a5], a6
      sd.umax [a7], ra
      sd.umax [s0], a0
      sd.umax [s1], a2
      sd.umax [s2], a4
      sd.umax [s3], a6
      sd.umax [s4], ra
      sd.umax [s5], a0
      sd.umax [s6], a2
      sd.umax [s7], a4
      sd.umax [s8], a6
      sd.umax [x0], ra
      sd.umax [x1], a0
      sd.umax [x2], a2
    expect: {memory: {0x808: 0100000000000000 ffffffffffffffff ffffffffffffff7f 0000000000000080, 0x838: ffffffffffffffff ffffffffffffff7f 0000000000000080}}
  - name: the limits, the largest and -1 to the smallest and the smallest
    given: {sp: 0x888, a0: -1, a1: 0x890, a2: 0x7fffffffffffffff, a3: 0x898, a4: 0x8000000000000000, a5: 0x8a0, a7: 0x8a8, ra: 1, s0: 0x8b0, s1: 0x8b8, s2: 0x8c0, memory: {0x888: (ffffffffffffff7f)*3 (0000000000000080)*5}}
    run: sd.umax [sp], a0; sd.umax [a1], a2; sd.umax [a3], a4; sd.umax [a5], a6; sd.umax [a7], ra; sd.umax [s0], a0; sd.umax [s1], a2; sd.umax [s2], a4
    expect: {memory: {0x88f: ff, 0x898: 0000000000000080, 0x8b0: ffffffffffffffff}}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {a0: 1, a2: 0x810, a3: 0x80000000, a4: 0x818, a5: -1, a6: 0x820, a7: 0x828, ra: 0x100000000, s0: 0x830, s1: 0x8000000000000000, s2: 0x838, memory: {0x800: ffffff7f00000000 ffffffff00000000 0000008000000000 00000080ffffffff 0000000001000000 01, 0x837: 80}}
    run: sd.umax [sp], a0; sd.umax [a1], a0; sd.umax [a2], a3; sd.umax [a4], a5; sd.umax [a6], a0; sd.umax [a7], ra; sd.umax [s0], s1; sd.umax [s2], s1
    expect: {memory: {0x818: ffffffff, 0x828: 0000000001, 0x83f: 80}}
  - name: mixed bits, positive and one value to negative and its complement
    given: {a0: 0x4c832913e2fc95d6, a2: 0xb37cd6ec1d036a29, a3: 0x810, a4: 0x818, memory: {0x800: 567f90f3e77e3261 567f90f3e77e3261 a9806f0c1881cd9e a9806f0c1881cd9e}}
    run: &run1 sd.umax [sp], a0; sd.umax [a1], a2; sd.umax [a3], a0; sd.umax [a4], a2
    expect: {memory: {0x808: 296a031decd67cb3, 0x818: 296a031decd67cb3}}
  - name: less only in bit 0 to 19
    given: {a0: 0x5555555555555555, a3: 0x810, a4: 0x818, a5: 0x820, a6: 0x828, a7: 0x830, ra: 0x838, s0: 0x840, s1: 0x848, s2: 0x850, s3: 0x858, s4: 0x860, s5: 0x868, s6: 0x870, s7: 0x878, s8: 0x880, x0: 0x888, x1: 0x890, x2: 0x898, memory: {0x800: 5455555555555555 a8aaaaaaaaaaaaaa 5155555555555555 a2aaaaaaaaaaaaaa 4555555555555555 8aaaaaaaaaaaaaaa 1555555555555555 2aaaaaaaaaaaaaaa 5554555555555555 aaa8aaaaaaaaaaaa 5551555555555555 aaa2aaaaaaaaaaaa 5545555555555555 aa8aaaaaaaaaaaaa 5515555555555555 aa2aaaaaaaaaaaaa 5555545555555555 aaaaa8aaaaaaaaaa 5555515555555555 aaaaa2aaaaaaaaaa}}
    expect: {memory: {0x800: (5555555555555555 aaaaaaaaaaaaaaaa)*3 5555555555555555 aa, 0x841: (55555555555555aa aaaaaaaaaaaaaa55)*3 55555555555555aa aa, 0x882: 555555555555aaaa aaaaaaaaaaaa5555 555555555555aaaa aa}}
  - name: less only in bit 20 to 39
    given: {sp: 0x8a0, a0: 0x5555555555555555, a1: 0x8a8, a3: 0x8b0, a4: 0x8b8, a5: 0x8c0, a6: 0x8c8, a7: 0x8d0, ra: 0x8d8, s0: 0x8e0, s1: 0x8e8, s2: 0x8f0, s3: 0x8f8, s4: 0x900, s5: 0x908, s6: 0x910, s7: 0x918, s8: 0x920, x0: 0x928, x1: 0x930, x2: 0x938, memory: {0x8a0: 5555455555555555 aaaa8aaaaaaaaaaa 5555155555555555 aaaa2aaaaaaaaaaa 5555555455555555 aaaaaaa8aaaaaaaa 5555555155555555 aaaaaaa2aaaaaaaa 5555554555555555 aaaaaa8aaaaaaaaa 5555551555555555 aaaaaa2aaaaaaaaa 5555555554555555 aaaaaaaaa8aaaaaa 5555555551555555 aaaaaaaaa2aaaaaa 5555555545555555 aaaaaaaa8aaaaaaa 5555555515555555 aaaaaaaa2aaaaaaa}}
    expect: {memory: {0x8a2: 555555555555aaaa aaaaaaaaaaaa5555 555555555555aaaa aa, 0x8c3: (5555555555aaaaaa aaaaaaaaaa555555)*3 5555555555aaaaaa aa, 0x904: (55555555aaaaaaaa aaaaaaaa55555555)*3 55555555aaaaaaaa aa}}
  - name: less only in bit 40 to 59
    given: {sp: 0x940, a0: 0x5555555555555555, a1: 0x948, a3: 0x950, a4: 0x958, a5: 0x960, a6: 0x968, a7: 0x970, ra: 0x978, s0: 0x980, s1: 0x988, s2: 0x990, s3: 0x998, s4: 0x9a0, s5: 0x9a8, s6: 0x9b0, s7: 0x9b8, s8: 0x9c0, x0: 0x9c8, x1: 0x9d0, x2: 0x9d8, memory: {0x940: 5555555555545555 aaaaaaaaaaa8aaaa 5555555555515555 aaaaaaaaaaa2aaaa 5555555555455555 aaaaaaaaaa8aaaaa 5555555555155555 aaaaaaaaaa2aaaaa 5555555555555455 aaaaaaaaaaaaa8aa 5555555555555155 aaaaaaaaaaaaa2aa 5555555555554555 aaaaaaaaaaaa8aaa 5555555555551555 aaaaaaaaaaaa2aaa 5555555555555554 aaaaaaaaaaaaaaa8 5555555555555551 aaaaaaaaaaaaaaa2}}
    expect: {memory: {0x945: (555555aaaaaaaaaa aaaaaa5555555555)*3 555555aaaaaaaaaa aa, 0x986: (5555aaaaaaaaaaaa aaaa555555555555)*3 5555aaaaaaaaaaaa aa, 0x9c7: 55aaaaaaaaaaaaaa aa55555555555555 55aaaaaaaaaaaaaa aa}}
  - name: less only in bit 60 to 63
    given: {sp: 0x9e0, a0: 0x5555555555555555, a1: 0x9e8, a3: 0x9f0, a4: 0x9f8, memory: {0x9e0: 5555555555555545 aaaaaaaaaaaaaa8a 5555555555555515 aaaaaaaaaaaaaa2a}}
    run: *run1
    expect: {memory: {0x9e7: 55aaaaaaaaaaaaaa aa55555555555555 55aaaaaaaaaaaaaa aa}}
  - name: greater only in bit 0 to 19
    given: {a0: 0xaaaaaaaaaaaaaaaa, a2: 0x5555555555555555, a3: 0x810, a4: 0x818, a5: 0x820, a6: 0x828, a7: 0x830, ra: 0x838, s0: 0x840, s1: 0x848, s2: 0x850, s3: 0x858, s4: 0x860, s5: 0x868, s6: 0x870, s7: 0x878, s8: 0x880, x0: 0x888, x1: 0x890, x2: 0x898, memory: {0x800: abaaaaaaaaaaaaaa 5755555555555555 aeaaaaaaaaaaaaaa 5d55555555555555 baaaaaaaaaaaaaaa 7555555555555555 eaaaaaaaaaaaaaaa d555555555555555 aaabaaaaaaaaaaaa 5557555555555555 aaaeaaaaaaaaaaaa 555d555555555555 aabaaaaaaaaaaaaa 5575555555555555 aaeaaaaaaaaaaaaa 55d5555555555555 aaaaabaaaaaaaaaa 5555575555555555 aaaaaeaaaaaaaaaa 55555d5555555555}}
  - name: greater only in bit 20 to 39
    given: {sp: 0x8a0, a0: 0xaaaaaaaaaaaaaaaa, a1: 0x8a8, a2: 0x5555555555555555, a3: 0x8b0, a4: 0x8b8, a5: 0x8c0, a6: 0x8c8, a7: 0x8d0, ra: 0x8d8, s0: 0x8e0, s1: 0x8e8, s2: 0x8f0, s3: 0x8f8, s4: 0x900, s5: 0x908, s6: 0x910, s7: 0x918, s8: 0x920, x0: 0x928, x1: 0x930, x2: 0x938, memory: {0x8a0: aaaabaaaaaaaaaaa 5555755555555555 aaaaeaaaaaaaaaaa 5555d55555555555 aaaaaaabaaaaaaaa 5555555755555555 aaaaaaaeaaaaaaaa 5555555d55555555 aaaaaabaaaaaaaaa 5555557555555555 aaaaaaeaaaaaaaaa 555555d555555555 aaaaaaaaabaaaaaa 5555555557555555 aaaaaaaaaeaaaaaa 555555555d555555 aaaaaaaabaaaaaaa 5555555575555555 aaaaaaaaeaaaaaaa 55555555d5555555}}
  - name: greater only in bit 40 to 59
    given: {sp: 0x940, a0: 0xaaaaaaaaaaaaaaaa, a1: 0x948, a2: 0x5555555555555555, a3: 0x950, a4: 0x958, a5: 0x960, a6: 0x968, a7: 0x970, ra: 0x978, s0: 0x980, s1: 0x988, s2: 0x990, s3: 0x998, s4: 0x9a0, s5: 0x9a8, s6: 0x9b0, s7: 0x9b8, s8: 0x9c0, x0: 0x9c8, x1: 0x9d0, x2: 0x9d8, memory: {0x940: aaaaaaaaaaabaaaa 5555555555575555 aaaaaaaaaaaeaaaa 55555555555d5555 aaaaaaaaaabaaaaa 5555555555755555 aaaaaaaaaaeaaaaa 5555555555d55555 aaaaaaaaaaaaabaa 5555555555555755 aaaaaaaaaaaaaeaa 5555555555555d55 aaaaaaaaaaaabaaa 5555555555557555 aaaaaaaaaaaaeaaa 555555555555d555 aaaaaaaaaaaaaaab 5555555555555557 aaaaaaaaaaaaaaae 555555555555555d}}
  - name: greater only in bit 60 to 63
    given: {sp: 0x9e0, a0: 0xaaaaaaaaaaaaaaaa, a1: 0x9e8, a2: 0x5555555555555555, a3: 0x9f0, a4: 0x9f8, memory: {0x9e0: aaaaaaaaaaaaaaba 5555555555555575 aaaaaaaaaaaaaaea 55555555555555d5}}
    run: *run1
  - name: lower bits overruled by bit 1 to 21
    given: {a0: 0x5555555555555555, a2: 0x810, a3: 0x818, a4: 0x820, a5: 0x828, a6: 0x830, a7: 0x838, ra: 0x840, s0: 0x848, s1: 0x850, s2: 0x858, s3: 0x860, s4: 0x868, s5: 0x870, s6: 0x878, s7: 0x880, s8: 0x888, x0: 0x890, x1: 0x898, x2: 0x8a0, memory: {0x800: 5655555555555555 5355555555555555 5855555555555555 4f55555555555555 6055555555555555 3f55555555555555 8055555555555555 ff54555555555555 0056555555555555 ff53555555555555 0058555555555555 ff4f555555555555 0060555555555555 ff3f555555555555 0080555555555555 ffff545555555555 0000565555555555 ffff535555555555 0000585555555555 ffff4f5555555555 0000605555555555}}
    run: &run2 |
      sd.umax [sp], a0
      sd.umax [a1], a0
      sd.umax [a2], a0
      sd.umax [a3], a0
      sd.umax [a4], a0
      sd.umax [a5], a0
      sd.umax [a6], a0
      sd.umax [a7], a0
      sd.umax [ra], a0
      sd.umax [s0], a0
      sd.umax [s1], a0
      sd.umax [s2], a0
      sd.umax [s3], a0
      sd.umax [s4], a0
      sd.umax [s5], a0
      sd.umax [s6], a0
      sd.umax [s7], a0
      sd.umax [s8], a0
      sd.umax [x0], a0
      sd.umax [x1], a0
      sd.umax [x2], a0
    expect: {memory: {0x808: 55, 0x818: 55, 0x828: 55, 0x838: 5555, 0x848: 5555, 0x858: 5555, 0x868: 5555, 0x878: 555555, 0x888: 555555, 0x898: 555555}}
  - name: lower bits overruled by bit 22 to 42
    given: {sp: 0x8a8, a0: 0x5555555555555555, a1: 0x8b0, a2: 0x8b8, a3: 0x8c0, a4: 0x8c8, a5: 0x8d0, a6: 0x8d8, a7: 0x8e0, ra: 0x8e8, s0: 0x8f0, s1: 0x8f8, s2: 0x900, s3: 0x908, s4: 0x910, s5: 0x918, s6: 0x920, s7: 0x928, s8: 0x930, x0: 0x938, x1: 0x940, x2: 0x948, memory: {0x8a8: ffff3f5555555555 0000805555555555 ffffff5455555555 0000005655555555 ffffff5355555555 0000005855555555 ffffff4f55555555 0000006055555555 ffffff3f55555555 0000008055555555 ffffffff54555555 0000000056555555 ffffffff53555555 0000000058555555 ffffffff4f555555 0000000060555555 ffffffff3f555555 0000000080555555 ffffffffff545555 0000000000565555 ffffffffff535555}}
    run: *run2
    expect: {memory: {0x8a8: 555555, 0x8b8: 55555555, 0x8c8: 55555555, 0x8d8: 55555555, 0x8e8: 55555555, 0x8f8: 5555555555, 0x908: 5555555555, 0x918: 5555555555, 0x928: 5555555555, 0x938: 555555555555, 0x948: 555555555555}}
  - name: lower bits overruled by bit 43 to 63
    given: {sp: 0x950, a0: 0x5555555555555555, a1: 0x958, a2: 0x960, a3: 0x968, a4: 0x970, a5: 0x978, a6: 0x980, a7: 0x988, ra: 0x990, s0: 0x998, s1: 0x9a0, s2: 0x9a8, s3: 0x9b0, s4: 0x9b8, s5: 0x9c0, s6: 0x9c8, s7: 0x9d0, s8: 0x9d8, x0: 0x9e0, x1: 0x9e8, x2: 0x9f0, memory: {0x955: 585555ffffffffff 4f55550000000000 605555ffffffffff 3f55550000000000 805555ffffffffff ff54550000000000 005655ffffffffff ff53550000000000 005855ffffffffff ff4f550000000000 006055ffffffffff ff3f550000000000 008055ffffffffff ffff540000000000 000056ffffffffff ffff530000000000 000058ffffffffff ffff4f0000000000 000060ffffffffff ffff3f0000000000 000080}}
    run: *run2
    expect: {memory: {0x958: 555555555555, 0x968: 555555555555, 0x978: 55555555555555, 0x988: 55555555555555, 0x998: 55555555555555, 0x9a8: 55555555555555, 0x9b8: 5555555555555555, 0x9c8: 5555555555555555, 0x9d8: 5555555555555555, 0x9e8: 5555555555555555}}
  - name: equal operands, one value to its complement
    given: {a0: 0x5555555555555555, memory: {0x800: 5555555555555555 aaaaaaaaaaaaaaaa}}
    run: sd.umax [sp], a0; sd.umax [a1], a2
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x600, a0: 0x641b15a93ac7c77a, a1: 0x688, a2: 0x71477abdedb938b9, memory: {0x600: a481d36d0fb6435f, 0x688: 2be6904c63a1d958}}
    run: sd.umax.f [sp], a0; sd.umax.rlf [a1], a2
    expect: {memory: {0x600: 7ac7c73aa9151b64, 0x688: b938b9edbd7a4771}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x5ef1639fa6b689db, memory: {0x540: 19f837342cb3c044}}
    run: sd.umax.rlf [a0], a1
    expect: {memory: {0x540: db89b6a69f63f15e}}
  - name: at the end of a line
    given: {a0: 0xa78, a1: 0x4d80c7be272225be, memory: {0xa78: f3339fe699aa9d42}}
    run: sd.umax.f [a0], a1
    expect: {memory: {0xa78: be252227bec7804d}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0x6b78806bf6bed8f3, memory_size: 32768, memory: {0x5000: 0266eb7db65f8752}}
    run: sd.umax.rl [a0], a1
    expect: {memory: {0x5000: f3d8bef66b80786b}}
  - name: at the end of a page
    given: {a0: 0xeff8, a1: 0x65c5a55e5437fabd, memory_size: 65536, memory: {0xeff8: 3d02eaae3bf23940}}
    expect: {memory: {0xeff8: bdfa37545ea5c565}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0x757ca6b3bab5505c, ring: 1, memory: {0xff8: 64b7d2fad3cd7a50}}
    run: sd.umax.rl [a0], a1
    expect: {memory: {0xff8: 5c50b5bab3a67c75}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0x7e203ebc8fcf44ee, ring: 2, memory: {0xbf8: fc7c7adf746ed662}}
    run: sd.umax.f [a0], a1
    expect: {memory: {0xbf8: ee44cf8fbc3e207e}}
