id: PTO-AVS-SCALAR-LW-SMAX-RESULT-001
summary: "LW.SMAX: elements, updates, lanes, crossings, last places"
instruction: LW.SMAX
origin: avs fill, with the model's results
given: {a0: 0xaee261e355555555}
run: lw.smax [a0], a1, ->a2
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  given: {a0: 0xaa8, a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x874, a1: 0x87a2f57b7fffffff, memory: {0x872: ef4c000000802eb0}}
    expect: {a2: 0xffffffff80000000, memory: {0x874: ffffff7f}}
  - name: the largest
    given: {a1: 0x7a6bebe780000000, memory: {0xaa6: d6cdffffff7f6221}}
    expect: {a2: 0x7fffffff}
  - name: zero
    given: {a0: 0x62c, a1: 0x3bfdda83ffffffff, memory: {0x62a: cf9900000000825c}}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x678, a1: 0xda45f18b00000000, memory: {0x676: 4d01ffffffffe20f}}
    expect: {a2: -1, memory: {0x678: 00000000}}
  - name: mixed bytes
    given: {a0: 0x7c4, a1: 0xe939143d15f73e7f, memory: {0x7c2: 7fbe80c108ea0576}}
    expect: {a2: 0xffffffffea08c180, memory: {0x7c4: 7f3ef715}}
  - name: their complement
    given: {a1: 0x4d80180dea08c180, memory: {0xaa6: 330f7f3ef715071e}}
    expect: {a2: 0x15f73e7f}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800}
  run: |
    lw.smax [sp], a0, ->a1
    lw.smax [a2], a3, ->a4
    lw.smax [a5], a0, ->a6
    lw.smax [a7], a3, ->ra
    lw.smax [s0], a0, ->s1
    lw.smax [s2], a3, ->s3
    lw.smax [s4], a0, ->s5
    lw.smax [s6], a3, ->s7
    lw.smax [s8], a0, ->x0
    lw.smax [x1], a3, ->x2
  cases:
  - name: the limits, 0 and 0 to 1 and -1
    given: {a0: 0x8b86a3a100000000, a2: 0x804, a3: 0xced869a100000001, a5: 0x808, a6: 0x5196fb1bffffffff, ra: 0x80c, s0: 0xea2ac8fd7fffffff, s2: 0x810, s3: 0x67e88f4f80000000, s5: 0x814, s7: 0x818, x0: 0x81c, memory: {0x814: 0100000001000000 01}}
    run: &run1 |
      lw.smax [sp], a0, ->a1
      lw.smax [a2], a3, ->a4
      lw.smax [a5], a6, ->a7
      lw.smax [ra], s0, ->s1
      lw.smax [s2], s3, ->s4
      lw.smax [s5], a0, ->s6
      lw.smax [s7], a3, ->s8
      lw.smax [x0], a6, ->x1
    expect: {s6: 1, s8: 1, x1: 1, memory: {0x804: 0100000000000000 ffffff7f}}
  - name: the limits, 1 and the largest to the largest and 0
    given: {sp: 0x820, a0: 0xea2ac8fd7fffffff, a2: 0x824, a3: 0x67e88f4f80000000, a5: 0x828, a6: 0x8b86a3a100000000, ra: 0x82c, s0: 0xced869a100000001, s2: 0x830, s3: 0x5196fb1bffffffff, s5: 0x834, s7: 0x838, x0: 0x83c, memory: {0x820: 0100000001000000 ffffffffffffffff ffffffffffffffff ffffffffffffff7f}}
    run: *run1
    expect: {a1: 1, a4: 1, a7: -1, s1: -1, s4: -1, s6: -1, s8: -1, x1: 0x7fffffff, memory: {0x820: ffffff7f01000000 0000000001000000 ffffffffffffff7f}}
  - name: the limits, the largest and 1 to the smallest and the largest
    given: {sp: 0x840, a0: 0xced869a100000001, a2: 0x844, a3: 0x5196fb1bffffffff, a5: 0x848, a6: 0xea2ac8fd7fffffff, ra: 0x84c, s0: 0x67e88f4f80000000, s2: 0x850, s3: 0x8b86a3a100000000, s5: 0x854, s7: 0x858, x0: 0x85c, memory: {0x840: ffffff7fffffff7f ffffff7fffffff7f 0000008000000080 0000008000000080}}
    run: *run1
    expect: {a1: 0x7fffffff, a4: 0x7fffffff, a7: 0x7fffffff, s1: 0x7fffffff, s4: 0xffffffff80000000, s6: 0xffffffff80000000, s8: 0xffffffff80000000, x1: 0xffffffff80000000, memory: {0x853: 0001000000ffffff ffffffff7f}}
  - name: the limits, the smallest and the smallest
    given: {sp: 0x860, a0: 0x67e88f4f80000000, memory: {0x863: 80}}
    run: lw.smax [sp], a0, ->a1
    expect: {a1: 0xffffffff80000000}
  - name: mixed bits, positive and one value to negative and its complement
    given: {a0: 0xebf06041679f9f69, a2: 0x804, a3: 0x5eb7e73598606096, a5: 0x808, a7: 0x80c, memory: {0x800: f9918848f9918848 066e77b7066e77b7}}
    run: lw.smax [sp], a0, ->a1; lw.smax [a2], a3, ->a4; lw.smax [a5], a0, ->a6; lw.smax [a7], a3, ->ra
    expect: {a1: 0x488891f9, a4: 0x488891f9, a6: 0xffffffffb7776e06, ra: 0xffffffffb7776e06, memory: {0x800: 699f9f67f9918848 699f9f67}}
  - name: less only in bit 0 to 9
    given: {a2: 0x804, a3: 0x4cfca745aaaaaaaa, a5: 0x808, a7: 0x80c, s0: 0x810, s2: 0x814, s4: 0x818, s6: 0x81c, s8: 0x820, x1: 0x824, memory: {0x800: 54555555a8aaaaaa 51555555a2aaaaaa 455555558aaaaaaa 155555552aaaaaaa 55545555aaa8aaaa}}
    expect: {a1: 0x55555554, a4: 0xffffffffaaaaaaa8, a6: 0x55555551, ra: 0xffffffffaaaaaaa2, s1: 0x55555545, s3: 0xffffffffaaaaaa8a, s5: 0x55555515, s7: 0xffffffffaaaaaa2a, x0: 0x55555455, x2: 0xffffffffaaaaa8aa, memory: {0x800: (55555555aaaaaaaa)*4 55555555aaaa}}
  - name: less only in bit 10 to 19
    given: {sp: 0x828, a2: 0x82c, a3: 0x4cfca745aaaaaaaa, a5: 0x830, a7: 0x834, s0: 0x838, s2: 0x83c, s4: 0x840, s6: 0x844, s8: 0x848, x1: 0x84c, memory: {0x828: 55515555aaa2aaaa 55455555aa8aaaaa 55155555aa2aaaaa 55555455aaaaa8aa 55555155aaaaa2aa}}
    expect: {a1: 0x55555155, a4: 0xffffffffaaaaa2aa, a6: 0x55554555, ra: 0xffffffffaaaa8aaa, s1: 0x55551555, s3: 0xffffffffaaaa2aaa, s5: 0x55545555, s7: 0xffffffffaaa8aaaa, x0: 0x55515555, x2: 0xffffffffaaa2aaaa, memory: {0x829: (555555aaaaaaaa55)*4 555555aaaaaa}}
  - name: less only in bit 20 to 29
    given: {sp: 0x850, a2: 0x854, a3: 0x4cfca745aaaaaaaa, a5: 0x858, a7: 0x85c, s0: 0x860, s2: 0x864, s4: 0x868, s6: 0x86c, s8: 0x870, x1: 0x874, memory: {0x850: 55554555aaaa8aaa 55551555aaaa2aaa 55555554aaaaaaa8 55555551aaaaaaa2 55555545aaaaaa8a}}
    expect: {a1: 0x55455555, a4: 0xffffffffaa8aaaaa, a6: 0x55155555, ra: 0xffffffffaa2aaaaa, s1: 0x54555555, s3: 0xffffffffa8aaaaaa, s5: 0x51555555, s7: 0xffffffffa2aaaaaa, x0: 0x45555555, x2: 0xffffffff8aaaaaaa, memory: {0x852: (5555aaaaaaaa5555)*4 5555aaaaaaaa}}
  - name: less only in bit 30 to 31
    given: {sp: 0x878, a2: 0x87c, memory: {0x878: 55555515555555d5}}
    run: lw.smax [sp], a0, ->a1; lw.smax [a2], a0, ->a3
    expect: {a1: 0x15555555, a3: 0xffffffffd5555555, memory: {0x87b: 5555555555}}
  - name: greater only in bit 0 to 9
    given: {a0: 0x4cfca745aaaaaaaa, a2: 0x804, a3: 0xaee261e355555555, a5: 0x808, a7: 0x80c, s0: 0x810, s2: 0x814, s4: 0x818, s6: 0x81c, s8: 0x820, x1: 0x824, memory: {0x800: abaaaaaa57555555 aeaaaaaa5d555555 baaaaaaa75555555 eaaaaaaad5555555 aaabaaaa55575555}}
    expect: {a1: 0xffffffffaaaaaaab, a4: 0x55555557, a6: 0xffffffffaaaaaaae, ra: 0x5555555d, s1: 0xffffffffaaaaaaba, s3: 0x55555575, s5: 0xffffffffaaaaaaea, s7: 0x555555d5, x0: 0xffffffffaaaaabaa, x2: 0x55555755}
  - name: greater only in bit 10 to 19
    given: {sp: 0x828, a0: 0x4cfca745aaaaaaaa, a2: 0x82c, a3: 0xaee261e355555555, a5: 0x830, a7: 0x834, s0: 0x838, s2: 0x83c, s4: 0x840, s6: 0x844, s8: 0x848, x1: 0x84c, memory: {0x828: aaaeaaaa555d5555 aabaaaaa55755555 aaeaaaaa55d55555 aaaaabaa55555755 aaaaaeaa55555d55}}
    expect: {a1: 0xffffffffaaaaaeaa, a4: 0x55555d55, a6: 0xffffffffaaaabaaa, ra: 0x55557555, s1: 0xffffffffaaaaeaaa, s3: 0x5555d555, s5: 0xffffffffaaabaaaa, s7: 0x55575555, x0: 0xffffffffaaaeaaaa, x2: 0x555d5555}
  - name: greater only in bit 20 to 29
    given: {sp: 0x850, a0: 0x4cfca745aaaaaaaa, a2: 0x854, a3: 0xaee261e355555555, a5: 0x858, a7: 0x85c, s0: 0x860, s2: 0x864, s4: 0x868, s6: 0x86c, s8: 0x870, x1: 0x874, memory: {0x850: aaaabaaa55557555 aaaaeaaa5555d555 aaaaaaab55555557 aaaaaaae5555555d aaaaaaba55555575}}
    expect: {a1: 0xffffffffaabaaaaa, a4: 0x55755555, a6: 0xffffffffaaeaaaaa, ra: 0x55d55555, s1: 0xffffffffabaaaaaa, s3: 0x57555555, s5: 0xffffffffaeaaaaaa, s7: 0x5d555555, x0: 0xffffffffbaaaaaaa, x2: 0x75555555}
  - name: greater only in bit 30 to 31
    given: {sp: 0x878, a0: 0x4cfca745aaaaaaaa, a2: 0x87c, memory: {0x878: aaaaaaeaaaaaaa2a}}
    run: lw.smax [sp], a0, ->a1; lw.smax [a2], a0, ->a3
    expect: {a1: 0xffffffffeaaaaaaa, a3: 0x2aaaaaaa}
  - name: lower bits overruled by bit 1 to 10
    given: {a2: 0x804, a4: 0x808, a6: 0x80c, ra: 0x810, s1: 0x814, s3: 0x818, s5: 0x81c, s7: 0x820, x0: 0x824, memory: {0x800: 5655555553555555 585555554f555555 605555553f555555 80555555ff545555 00565555ff535555}}
    run: &run2 |
      lw.smax [sp], a0, ->a1
      lw.smax [a2], a0, ->a3
      lw.smax [a4], a0, ->a5
      lw.smax [a6], a0, ->a7
      lw.smax [ra], a0, ->s0
      lw.smax [s1], a0, ->s2
      lw.smax [s3], a0, ->s4
      lw.smax [s5], a0, ->s6
      lw.smax [s7], a0, ->s8
      lw.smax [x0], a0, ->x1
    expect: {a1: 0x55555556, a3: 0x55555553, a5: 0x55555558, a7: 0x5555554f, s0: 0x55555560, s2: 0x5555553f, s4: 0x55555580, s6: 0x555554ff, s8: 0x55555600, x1: 0x555553ff, memory: {0x804: 5555555558555555 5555555560555555 5555555580555555 5555555500565555 5555}}
  - name: lower bits overruled by bit 11 to 20
    given: {sp: 0x828, a2: 0x82c, a4: 0x830, a6: 0x834, ra: 0x838, s1: 0x83c, s3: 0x840, s5: 0x844, s7: 0x848, x0: 0x84c, memory: {0x829: 585555ff4f555500 605555ff3f555500 805555ffff545500 005655ffff535500 005855ffff4f55}}
    run: *run2
    expect: {a1: 0x55555800, a3: 0x55554fff, a5: 0x55556000, a7: 0x55553fff, s0: 0x55558000, s2: 0x5554ffff, s4: 0x55560000, s6: 0x5553ffff, s8: 0x55580000, x1: 0x554fffff, memory: {0x82c: 5555555500605555 5555555500805555 5555555500005655 5555555500005855 555555}}
  - name: lower bits overruled by bit 21 to 30
    given: {sp: 0x850, a2: 0x854, a4: 0x858, a6: 0x85c, ra: 0x860, s1: 0x864, s3: 0x868, s5: 0x86c, s7: 0x870, x0: 0x874, memory: {0x852: 6055ffff3f550000 8055ffffff540000 0056ffffff530000 0058ffffff4f0000 0060ffffff3f}}
    run: *run2
    expect: {a1: 0x55600000, a3: 0x553fffff, a5: 0x55800000, a7: 0x54ffffff, s0: 0x56000000, s2: 0x53ffffff, s4: 0x58000000, s6: 0x4fffffff, s8: 0x60000000, x1: 0x3fffffff, memory: {0x854: 5555555500008055 5555555500000056 5555555500000058 5555555500000060 55555555}}
  - name: lower bits overruled by bit 31
    given: {sp: 0x878, memory: {0x878: ffffffff}}
    run: lw.smax [sp], a0, ->a1
    expect: {a1: -1, memory: {0x878: 55555555}}
  - name: equal operands, one value to its complement
    given: {a2: 0x804, a3: 0x4cfca745aaaaaaaa, memory: {0x800: 55555555aaaaaaaa}}
    run: lw.smax [sp], a0, ->a1; lw.smax [a2], a3, ->a4
    expect: {a1: 0x55555555, a4: 0xffffffffaaaaaaaa}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x600, a0: 0x791d8f45, a2: 0x644, a3: 0x66d5eafe, a5: 0x688, a6: 0x564665a7, ra: 0x6cc, s0: 0x6130e3ba, memory: {0x600: 2e965644, 0x644: 308da464, 0x688: 4abfde55, 0x6cc: 6026274c}}
    run: lw.smax.rl [sp], a0, ->a1; lw.smax.aqrl [a2], a3, ->a4; lw.smax.aq [a5], a6, ->a7; lw.smax.f [ra], s0, ->s1
    expect: {a1: 0x4456962e, a4: 0x64a48d30, a7: 0x55debf4a, s1: 0x4c272660, memory: {0x600: 458f1d79, 0x644: feead566, 0x688: a7654656, 0x6cc: bae33061}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: -91}
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x5b85b48a, memory: {0x540: 98a74144}}
    run: lw.smax.aqrl [a0], a1, ->a2
    expect: {a2: 0x4441a798, memory: {0x540: 8ab4855b}}
  - name: at the end of a line
    given: {a0: 0xa7c, a1: 0x76026cab, memory: {0xa7c: 8b1bbd51}}
    run: lw.smax.aqrl [a0], a1, ->a2
    expect: {a2: 0x51bd1b8b, memory: {0xa7c: ab6c0276}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0x60d4f80c, memory_size: 32768, memory: {0x5000: ea4f2350}}
    run: lw.smax.rl [a0], a1, ->a2
    expect: {a2: 0x50234fea, memory: {0x5000: 0cf8d460}}
  - name: at the end of a page
    given: {a0: 0xeffc, a1: 0x5eb6ce01, memory_size: 65536, memory: {0xeffc: 71c16b45}}
    expect: {a2: 0x456bc171, memory: {0xeffc: 01ceb65e}}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x561ab510, memory: {0xffc: f8105444}}
    run: lw.smax.rlf [a0], a1, ->a2
    expect: {a2: 0x445410f8, memory: {0xffc: 10b51a56}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x605c6624, ring: 2, memory: {0xbfc: 9487c45e}}
    run: lw.smax.aqrl [a0], a1, ->a2
    expect: {a2: 0x5ec48794, memory: {0xbfc: 24665c60}}
