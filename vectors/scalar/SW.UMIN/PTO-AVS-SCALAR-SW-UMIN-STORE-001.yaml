id: PTO-AVS-SCALAR-SW-UMIN-STORE-001
summary: "SW.UMIN: elements, updates, lanes, crossings, last places"
instruction: SW.UMIN
origin: avs fill, with the model's results
given: {a0: 0xa2104cfd55555555, a1: 0x804}
run: sw.umin [a0], a1
expect: {}
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest
    given: {a0: 0x798, a1: 0xd34055417fffffff, memory: {0x796: 66f700000080faca}}
    expect: {memory: {0x798: ffffff7f}}
  - name: the largest
    given: {a0: 0x668, a1: 0x47539a1d80000000, memory: {0x666: d6edffffff7f763e}}
  - name: zero
    given: {a0: 0x4f8, a1: 0x45f8d769ffffffff, memory: {0x4f6: cb1800000000610b}}
  - name: all ones
    given: {a0: 0x8a8, a1: 0x95e64c2f00000000, memory: {0x8a6: 86fdffffffff68d0}}
    expect: {memory: {0x8a8: 00000000}}
  - name: mixed bytes
    given: {a0: 0x810, a1: 0xed7c801100cbfffa, memory: {0x80e: 02e7050034ff4ae7}}
    expect: {memory: {0x810: faffcb00}}
  - name: their complement
    given: {a0: 0x4b0, a1: 0x325477b3ff340005, memory: {0x4ae: 9ebafaffcb00577c}}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800, a2: 0x1e7e1609aaaaaaaa}
  run: |
    sw.umin [sp], a0
    sw.umin [a1], a2
    sw.umin [a3], a0
    sw.umin [a4], a2
    sw.umin [a5], a0
    sw.umin [a6], a2
    sw.umin [a7], a0
    sw.umin [ra], a2
    sw.umin [s0], a0
    sw.umin [s1], a2
    sw.umin [s2], a0
    sw.umin [s3], a2
    sw.umin [s4], a0
    sw.umin [s5], a2
    sw.umin [s6], a0
    sw.umin [s7], a2
    sw.umin [s8], a0
    sw.umin [x0], a2
    sw.umin [x1], a0
    sw.umin [x2], a2
  cases:
  - name: the limits, 0 and 0 to the largest and 1
    given: {a0: 0xc37bd5d100000000, a2: 0x9435f34300000001, a3: 0x808, a4: 0xff6972dffffffff, a5: 0x80c, a6: 0xf2bbc16d7fffffff, a7: 0x810, ra: 0x8823b8b80000000, s0: 0x814, s1: 0x818, s2: 0x81c, s3: 0x820, s4: 0x824, s5: 0x828, s6: 0x82c, s7: 0x830, s8: 0x834, x0: 0x838, x1: 0x83c, x2: 0x840, memory: {0x814: 0100000001000000 0100000001000000 01000000ffffffff ffffffffffffffff ffffffffffffffff ffffff7fffffff7f}}
    run: |
      sw.umin [sp], a0
      sw.umin [a1], a2
      sw.umin [a3], a4
      sw.umin [a5], a6
      sw.umin [a7], ra
      sw.umin [s0], a0
      sw.umin [s1], a2
      sw.umin [s2], a4
      sw.umin [s3], a6
      sw.umin [s4], ra
      sw.umin [s5], a0
      sw.umin [s6], a2
      sw.umin [s7], a4
      sw.umin [s8], a6
      sw.umin [x0], ra
      sw.umin [x1], a0
      sw.umin [x2], a2
    expect: {memory: {0x814: 00, 0x828: 0000000001000000 ffffffffffffff7f 0000008000000000 01000000}}
  - name: the limits, the largest and -1 to the smallest and the smallest
    given: {sp: 0x844, a0: 0xff6972dffffffff, a1: 0x848, a2: 0xf2bbc16d7fffffff, a3: 0x84c, a4: 0x8823b8b80000000, a5: 0x850, a6: 0xc37bd5d100000000, a7: 0x854, ra: 0x9435f34300000001, s0: 0x858, s1: 0x85c, s2: 0x860, memory: {0x844: ffffff7fffffff7f ffffff7f00000080 0000008000000080 0000008000000080}}
    run: sw.umin [sp], a0; sw.umin [a1], a2; sw.umin [a3], a4; sw.umin [a5], a6; sw.umin [a7], ra; sw.umin [s0], a0; sw.umin [s1], a2; sw.umin [s2], a4
    expect: {memory: {0x853: 0001000000000000 80ffffff7f}}
  - name: mixed bits, positive and one value to negative and its complement
    given: {a0: 0xecc18f3f4ac828f9, a2: 0x6c277767b537d706, a3: 0x808, a4: 0x80c, memory: {0x800: 6cfb5d6b6cfb5d6b 9304a2949304a294}}
    run: sw.umin [sp], a0; sw.umin [a1], a2; sw.umin [a3], a0; sw.umin [a4], a2
    expect: {memory: {0x800: f928c84a6cfb5d6b f928c84a}}
  - name: less only in bit 0 to 19
    given: {a3: 0x808, a4: 0x80c, a5: 0x810, a6: 0x814, a7: 0x818, ra: 0x81c, s0: 0x820, s1: 0x824, s2: 0x828, s3: 0x82c, s4: 0x830, s5: 0x834, s6: 0x838, s7: 0x83c, s8: 0x840, x0: 0x844, x1: 0x848, x2: 0x84c, memory: {0x800: 54555555a8aaaaaa 51555555a2aaaaaa 455555558aaaaaaa 155555552aaaaaaa 55545555aaa8aaaa 55515555aaa2aaaa 55455555aa8aaaaa 55155555aa2aaaaa 55555455aaaaa8aa 55555155aaaaa2aa}}
  - name: less only in bit 20 to 31
    given: {sp: 0x850, a1: 0x854, a3: 0x858, a4: 0x85c, a5: 0x860, a6: 0x864, a7: 0x868, ra: 0x86c, s0: 0x870, s1: 0x874, s2: 0x878, s3: 0x87c, memory: {0x850: 55554555aaaa8aaa 55551555aaaa2aaa 55555554aaaaaaa8 55555551aaaaaaa2 55555545aaaaaa8a 55555515aaaaaa2a}}
    run: &run1 |
      sw.umin [sp], a0
      sw.umin [a1], a2
      sw.umin [a3], a0
      sw.umin [a4], a2
      sw.umin [a5], a0
      sw.umin [a6], a2
      sw.umin [a7], a0
      sw.umin [ra], a2
      sw.umin [s0], a0
      sw.umin [s1], a2
      sw.umin [s2], a0
      sw.umin [s3], a2
  - name: greater only in bit 0 to 19
    given: {a0: 0x1e7e1609aaaaaaaa, a2: 0xa2104cfd55555555, a3: 0x808, a4: 0x80c, a5: 0x810, a6: 0x814, a7: 0x818, ra: 0x81c, s0: 0x820, s1: 0x824, s2: 0x828, s3: 0x82c, s4: 0x830, s5: 0x834, s6: 0x838, s7: 0x83c, s8: 0x840, x0: 0x844, x1: 0x848, x2: 0x84c, memory: {0x800: abaaaaaa57555555 aeaaaaaa5d555555 baaaaaaa75555555 eaaaaaaad5555555 aaabaaaa55575555 aaaeaaaa555d5555 aabaaaaa55755555 aaeaaaaa55d55555 aaaaabaa55555755 aaaaaeaa55555d55}}
    expect: {memory: {0x800: (aaaaaaaa55555555)*9 aaaaaaaa555555}}
  - name: greater only in bit 20 to 31
    given: {sp: 0x850, a0: 0x1e7e1609aaaaaaaa, a1: 0x854, a2: 0xa2104cfd55555555, a3: 0x858, a4: 0x85c, a5: 0x860, a6: 0x864, a7: 0x868, ra: 0x86c, s0: 0x870, s1: 0x874, s2: 0x878, s3: 0x87c, memory: {0x850: aaaabaaa55557555 aaaaeaaa5555d555 aaaaaaab55555557 aaaaaaae5555555d aaaaaaba55555575 aaaaaaea555555d5}}
    run: *run1
    expect: {memory: {0x852: (aaaa55555555aaaa)*5 aaaa55555555}}
  - name: lower bits overruled by bit 1 to 21
    given: {a2: 0x808, a3: 0x80c, a4: 0x810, a5: 0x814, a6: 0x818, a7: 0x81c, ra: 0x820, s0: 0x824, s1: 0x828, s2: 0x82c, s3: 0x830, s4: 0x834, s5: 0x838, s6: 0x83c, s7: 0x840, s8: 0x844, x0: 0x848, x1: 0x84c, x2: 0x850, memory: {0x800: 5655555553555555 585555554f555555 605555553f555555 80555555ff545555 00565555ff535555 00585555ff4f5555 00605555ff3f5555 00805555ffff5455 00005655ffff5355 00005855ffff4f55 00006055}}
    run: |
      sw.umin [sp], a0
      sw.umin [a1], a0
      sw.umin [a2], a0
      sw.umin [a3], a0
      sw.umin [a4], a0
      sw.umin [a5], a0
      sw.umin [a6], a0
      sw.umin [a7], a0
      sw.umin [ra], a0
      sw.umin [s0], a0
      sw.umin [s1], a0
      sw.umin [s2], a0
      sw.umin [s3], a0
      sw.umin [s4], a0
      sw.umin [s5], a0
      sw.umin [s6], a0
      sw.umin [s7], a0
      sw.umin [s8], a0
      sw.umin [x0], a0
      sw.umin [x1], a0
      sw.umin [x2], a0
    expect: {memory: {0x800: 5555555553555555 555555554f555555 555555553f555555 55555555ff545555 55555555ff535555 55555555ff4f5555 55555555ff3f5555 55555555ffff5455 55555555ffff5355 55555555ffff4f55 555555}}
  - name: lower bits overruled by bit 22 to 31
    given: {sp: 0x854, a1: 0x858, a2: 0x85c, a3: 0x860, a4: 0x864, a5: 0x868, a6: 0x86c, a7: 0x870, ra: 0x874, s0: 0x878, memory: {0x854: ffff3f5500008055 ffffff5400000056 ffffff5300000058 ffffff4f00000060 ffffff3f00000080}}
    run: |
      sw.umin [sp], a0
      sw.umin [a1], a0
      sw.umin [a2], a0
      sw.umin [a3], a0
      sw.umin [a4], a0
      sw.umin [a5], a0
      sw.umin [a6], a0
      sw.umin [a7], a0
      sw.umin [ra], a0
      sw.umin [s0], a0
    expect: {memory: {0x858: 55555555ffffff54 55555555ffffff53 55555555ffffff4f 55555555ffffff3f 55555555}}
  - name: equal operands, one value to its complement
    given: {memory: {0x800: 55555555aaaaaaaa}}
    run: sw.umin [sp], a0; sw.umin [a1], a2
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x600, a0: 0x402baf44, a1: 0x644, a2: 0x698ab583, a3: 0x688, a4: 0x5dccddec, a5: 0x6cc, a6: 0x65dc5633, memory: {0x600: 18a3e562, 0x644: 0836837a, 0x688: ca3adb71, 0x6cc: 3ed43e66}}
    run: sw.umin [sp], a0; sw.umin.f [a1], a2; sw.umin.f [a3], a4; sw.umin.rl [a5], a6
    expect: {memory: {0x600: 44af2b40, 0x644: 83b58a69, 0x688: ecddcc5d, 0x6cc: 3356dc65}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x4dc7d285, memory: {0x540: 4ec4607c}}
    expect: {memory: {0x540: 85d2c74d}}
  - name: at the end of a line
    given: {a0: 0xa7c, a1: 0x456259dd, memory: {0xa7c: 060a2f7d}}
    run: sw.umin.f [a0], a1
    expect: {memory: {0xa7c: dd596245}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0x55197844, memory_size: 32768, memory: {0x5000: c0aa6d69}}
    run: sw.umin.f [a0], a1
    expect: {memory: {0x5000: 44781955}}
  - name: at the end of a page
    given: {a0: 0xeffc, a1: 0x4e06c5ba, memory_size: 65536, memory: {0xeffc: be43e55d}}
    run: sw.umin.rl [a0], a1
    expect: {memory: {0xeffc: bac5064e}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x575bd47d, ring: 1, memory: {0xffc: 481d4a6e}}
    run: sw.umin.rlf [a0], a1
    expect: {memory: {0xffc: 7dd45b57}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x440bd32b, ring: 6, memory: {0xbfc: f60fa760}}
    run: sw.umin.rl [a0], a1
    expect: {memory: {0xbfc: 2bd30b44}}
