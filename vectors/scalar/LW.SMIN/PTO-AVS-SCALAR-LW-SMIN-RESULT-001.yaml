id: PTO-AVS-SCALAR-LW-SMIN-RESULT-001
summary: "LW.SMIN: elements, updates, lanes, crossings, last places"
instruction: LW.SMIN
origin: avs fill, with the model's results
given: {a0: 0x9d6473bf55555555}
run: lw.smin [a0], a1, ->a2
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x65c, a1: 0xf60f00577fffffff, memory: {0x65a: f3da00000080822a}}
    expect: {a2: 0xffffffff80000000}
  - name: the largest
    given: {a0: 0xab0, a1: 0x59d34a4180000000, memory: {0xaae: 7d1effffff7f6532}}
    expect: {a2: 0x7fffffff, memory: {0xab0: 00000080}}
  - name: zero
    given: {a0: 0xa08, a1: 0x2c150d29ffffffff, memory: {0xa06: e564000000005f4c}}
    expect: {a2: 0, memory: {0xa08: ffffffff}}
  - name: all ones
    given: {a0: 0x7f0, a1: 0xa30ef12700000000, memory: {0x7ee: ce96ffffffff5c4f}}
    expect: {a2: -1}
  - name: mixed bytes
    given: {a0: 0x730, a1: 0xceb4303919d9cc79, memory: {0x72e: af62863326e6ee7b}}
    expect: {a2: 0xffffffffe6263386}
  - name: their complement
    given: {a0: 0x50c, a1: 0x61e583de6263386, memory: {0x50a: d88179ccd9194467}}
    expect: {a2: 0x19d9cc79, memory: {0x50c: 863326e6}}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800}
  run: |
    lw.smin [sp], a0, ->a1
    lw.smin [a2], a3, ->a4
    lw.smin [a5], a0, ->a6
    lw.smin [a7], a3, ->ra
    lw.smin [s0], a0, ->s1
    lw.smin [s2], a3, ->s3
    lw.smin [s4], a0, ->s5
    lw.smin [s6], a3, ->s7
    lw.smin [s8], a0, ->x0
    lw.smin [x1], a3, ->x2
  cases:
  - name: the limits, 0 and 0 to 1 and -1
    given: {a0: 0x9ae82e7f00000000, a2: 0x804, a3: 0x9d9dcc7900000001, a5: 0x808, a6: 0x3babdbf5ffffffff, ra: 0x80c, s0: 0xbc3a8e017fffffff, s2: 0x810, s3: 0x438e19580000000, s5: 0x814, s7: 0x818, x0: 0x81c, memory: {0x814: 0100000001000000 01}}
    run: &run1 |
      lw.smin [sp], a0, ->a1
      lw.smin [a2], a3, ->a4
      lw.smin [a5], a6, ->a7
      lw.smin [ra], s0, ->s1
      lw.smin [s2], s3, ->s4
      lw.smin [s5], a0, ->s6
      lw.smin [s7], a3, ->s8
      lw.smin [x0], a6, ->x1
    expect: {s6: 1, s8: 1, x1: 1, memory: {0x808: ffffffff00000000 0000008000000000 01000000ffffffff}}
  - name: the limits, 1 and the largest to the largest and 0
    given: {sp: 0x820, a0: 0xbc3a8e017fffffff, a2: 0x824, a3: 0x438e19580000000, a5: 0x828, a6: 0x9ae82e7f00000000, ra: 0x82c, s0: 0x9d9dcc7900000001, s2: 0x830, s3: 0x3babdbf5ffffffff, s5: 0x834, s7: 0x838, x0: 0x83c, memory: {0x820: 0100000001000000 ffffffffffffffff ffffffffffffffff ffffffffffffff7f}}
    run: *run1
    expect: {a1: 1, a4: 1, a7: -1, s1: -1, s4: -1, s6: -1, s8: -1, x1: 0x7fffffff, memory: {0x824: 00000080, 0x838: 0000008000000000}}
  - name: the limits, the largest and 1 to the smallest and the largest
    given: {sp: 0x840, a0: 0x9d9dcc7900000001, a2: 0x844, a3: 0x3babdbf5ffffffff, a5: 0x848, a6: 0xbc3a8e017fffffff, ra: 0x84c, s0: 0x438e19580000000, s2: 0x850, s3: 0x9ae82e7f00000000, s5: 0x854, s7: 0x858, x0: 0x85c, memory: {0x840: ffffff7fffffff7f ffffff7fffffff7f 0000008000000080 0000008000000080}}
    run: *run1
    expect: {a1: 0x7fffffff, a4: 0x7fffffff, a7: 0x7fffffff, s1: 0x7fffffff, s4: 0xffffffff80000000, s6: 0xffffffff80000000, s8: 0xffffffff80000000, x1: 0xffffffff80000000, memory: {0x840: 01000000ffffffff ffffff7f00000080}}
  - name: the limits, the smallest and the smallest
    given: {sp: 0x860, a0: 0x438e19580000000, memory: {0x863: 80}}
    run: lw.smin [sp], a0, ->a1
    expect: {a1: 0xffffffff80000000}
  - name: mixed bits, positive and one value to negative and its complement
    given: {a0: 0x872a3bef67c45cd1, a2: 0x804, a3: 0x12f2bedd983ba32e, a5: 0x808, a7: 0x80c, memory: {0x800: af275475af275475 50d8ab8a50d8ab8a}}
    run: lw.smin [sp], a0, ->a1; lw.smin [a2], a3, ->a4; lw.smin [a5], a0, ->a6; lw.smin [a7], a3, ->ra
    expect: {a1: 0x755427af, a4: 0x755427af, a6: 0xffffffff8aabd850, ra: 0xffffffff8aabd850, memory: {0x800: d15cc4672ea33b98}}
  - name: less only in bit 0 to 9
    given: {a2: 0x804, a3: 0x583db52baaaaaaaa, a5: 0x808, a7: 0x80c, s0: 0x810, s2: 0x814, s4: 0x818, s6: 0x81c, s8: 0x820, x1: 0x824, memory: {0x800: 54555555a8aaaaaa 51555555a2aaaaaa 455555558aaaaaaa 155555552aaaaaaa 55545555aaa8aaaa}}
    expect: {a1: 0x55555554, a4: 0xffffffffaaaaaaa8, a6: 0x55555551, ra: 0xffffffffaaaaaaa2, s1: 0x55555545, s3: 0xffffffffaaaaaa8a, s5: 0x55555515, s7: 0xffffffffaaaaaa2a, x0: 0x55555455, x2: 0xffffffffaaaaa8aa}
  - name: less only in bit 10 to 19
    given: {sp: 0x828, a2: 0x82c, a3: 0x583db52baaaaaaaa, a5: 0x830, a7: 0x834, s0: 0x838, s2: 0x83c, s4: 0x840, s6: 0x844, s8: 0x848, x1: 0x84c, memory: {0x828: 55515555aaa2aaaa 55455555aa8aaaaa 55155555aa2aaaaa 55555455aaaaa8aa 55555155aaaaa2aa}}
    expect: {a1: 0x55555155, a4: 0xffffffffaaaaa2aa, a6: 0x55554555, ra: 0xffffffffaaaa8aaa, s1: 0x55551555, s3: 0xffffffffaaaa2aaa, s5: 0x55545555, s7: 0xffffffffaaa8aaaa, x0: 0x55515555, x2: 0xffffffffaaa2aaaa}
  - name: less only in bit 20 to 29
    given: {sp: 0x850, a2: 0x854, a3: 0x583db52baaaaaaaa, a5: 0x858, a7: 0x85c, s0: 0x860, s2: 0x864, s4: 0x868, s6: 0x86c, s8: 0x870, x1: 0x874, memory: {0x850: 55554555aaaa8aaa 55551555aaaa2aaa 55555554aaaaaaa8 55555551aaaaaaa2 55555545aaaaaa8a}}
    expect: {a1: 0x55455555, a4: 0xffffffffaa8aaaaa, a6: 0x55155555, ra: 0xffffffffaa2aaaaa, s1: 0x54555555, s3: 0xffffffffa8aaaaaa, s5: 0x51555555, s7: 0xffffffffa2aaaaaa, x0: 0x45555555, x2: 0xffffffff8aaaaaaa}
  - name: less only in bit 30 to 31
    given: {sp: 0x878, a2: 0x87c, memory: {0x878: 55555515555555d5}}
    run: lw.smin [sp], a0, ->a1; lw.smin [a2], a0, ->a3
    expect: {a1: 0x15555555, a3: 0xffffffffd5555555}
  - name: greater only in bit 0 to 9
    given: {a0: 0x583db52baaaaaaaa, a2: 0x804, a3: 0x9d6473bf55555555, a5: 0x808, a7: 0x80c, s0: 0x810, s2: 0x814, s4: 0x818, s6: 0x81c, s8: 0x820, x1: 0x824, memory: {0x800: abaaaaaa57555555 aeaaaaaa5d555555 baaaaaaa75555555 eaaaaaaad5555555 aaabaaaa55575555}}
    expect: {a1: 0xffffffffaaaaaaab, a4: 0x55555557, a6: 0xffffffffaaaaaaae, ra: 0x5555555d, s1: 0xffffffffaaaaaaba, s3: 0x55555575, s5: 0xffffffffaaaaaaea, s7: 0x555555d5, x0: 0xffffffffaaaaabaa, x2: 0x55555755, memory: {0x800: (aaaaaaaa55555555)*4 aaaaaaaa5555}}
  - name: greater only in bit 10 to 19
    given: {sp: 0x828, a0: 0x583db52baaaaaaaa, a2: 0x82c, a3: 0x9d6473bf55555555, a5: 0x830, a7: 0x834, s0: 0x838, s2: 0x83c, s4: 0x840, s6: 0x844, s8: 0x848, x1: 0x84c, memory: {0x828: aaaeaaaa555d5555 aabaaaaa55755555 aaeaaaaa55d55555 aaaaabaa55555755 aaaaaeaa55555d55}}
    expect: {a1: 0xffffffffaaaaaeaa, a4: 0x55555d55, a6: 0xffffffffaaaabaaa, ra: 0x55557555, s1: 0xffffffffaaaaeaaa, s3: 0x5555d555, s5: 0xffffffffaaabaaaa, s7: 0x55575555, x0: 0xffffffffaaaeaaaa, x2: 0x555d5555, memory: {0x829: (aaaaaa55555555aa)*4 aaaaaa555555}}
  - name: greater only in bit 20 to 29
    given: {sp: 0x850, a0: 0x583db52baaaaaaaa, a2: 0x854, a3: 0x9d6473bf55555555, a5: 0x858, a7: 0x85c, s0: 0x860, s2: 0x864, s4: 0x868, s6: 0x86c, s8: 0x870, x1: 0x874, memory: {0x850: aaaabaaa55557555 aaaaeaaa5555d555 aaaaaaab55555557 aaaaaaae5555555d aaaaaaba55555575}}
    expect: {a1: 0xffffffffaabaaaaa, a4: 0x55755555, a6: 0xffffffffaaeaaaaa, ra: 0x55d55555, s1: 0xffffffffabaaaaaa, s3: 0x57555555, s5: 0xffffffffaeaaaaaa, s7: 0x5d555555, x0: 0xffffffffbaaaaaaa, x2: 0x75555555, memory: {0x852: (aaaa55555555aaaa)*4 aaaa55555555}}
  - name: greater only in bit 30 to 31
    given: {sp: 0x878, a0: 0x583db52baaaaaaaa, a2: 0x87c, memory: {0x878: aaaaaaeaaaaaaa2a}}
    run: lw.smin [sp], a0, ->a1; lw.smin [a2], a0, ->a3
    expect: {a1: 0xffffffffeaaaaaaa, a3: 0x2aaaaaaa, memory: {0x87b: aaaaaaaaaa}}
  - name: lower bits overruled by bit 1 to 10
    given: {a2: 0x804, a4: 0x808, a6: 0x80c, ra: 0x810, s1: 0x814, s3: 0x818, s5: 0x81c, s7: 0x820, x0: 0x824, memory: {0x800: 5655555553555555 585555554f555555 605555553f555555 80555555ff545555 00565555ff535555}}
    run: &run2 |
      lw.smin [sp], a0, ->a1
      lw.smin [a2], a0, ->a3
      lw.smin [a4], a0, ->a5
      lw.smin [a6], a0, ->a7
      lw.smin [ra], a0, ->s0
      lw.smin [s1], a0, ->s2
      lw.smin [s3], a0, ->s4
      lw.smin [s5], a0, ->s6
      lw.smin [s7], a0, ->s8
      lw.smin [x0], a0, ->x1
    expect: {a1: 0x55555556, a3: 0x55555553, a5: 0x55555558, a7: 0x5555554f, s0: 0x55555560, s2: 0x5555553f, s4: 0x55555580, s6: 0x555554ff, s8: 0x55555600, x1: 0x555553ff, memory: {0x800: 5555555553555555 555555554f555555 555555553f555555 55555555ff545555 5555}}
  - name: lower bits overruled by bit 11 to 20
    given: {sp: 0x828, a2: 0x82c, a4: 0x830, a6: 0x834, ra: 0x838, s1: 0x83c, s3: 0x840, s5: 0x844, s7: 0x848, x0: 0x84c, memory: {0x829: 585555ff4f555500 605555ff3f555500 805555ffff545500 005655ffff535500 005855ffff4f55}}
    run: *run2
    expect: {a1: 0x55555800, a3: 0x55554fff, a5: 0x55556000, a7: 0x55553fff, s0: 0x55558000, s2: 0x5554ffff, s4: 0x55560000, s6: 0x5553ffff, s8: 0x55580000, x1: 0x554fffff, memory: {0x828: 55555555ff4f5555 55555555ff3f5555 55555555ffff5455 55555555ffff5355 555555}}
  - name: lower bits overruled by bit 21 to 30
    given: {sp: 0x850, a2: 0x854, a4: 0x858, a6: 0x85c, ra: 0x860, s1: 0x864, s3: 0x868, s5: 0x86c, s7: 0x870, x0: 0x874, memory: {0x852: 6055ffff3f550000 8055ffffff540000 0056ffffff530000 0058ffffff4f0000 0060ffffff3f}}
    run: *run2
    expect: {a1: 0x55600000, a3: 0x553fffff, a5: 0x55800000, a7: 0x54ffffff, s0: 0x56000000, s2: 0x53ffffff, s4: 0x58000000, s6: 0x4fffffff, s8: 0x60000000, x1: 0x3fffffff, memory: {0x850: 55555555ffff3f55 55555555ffffff54 55555555ffffff53 55555555ffffff4f 55555555}}
  - name: lower bits overruled by bit 31
    given: {sp: 0x878, memory: {0x878: ffffffff}}
    run: lw.smin [sp], a0, ->a1
    expect: {a1: -1}
  - name: equal operands, one value to its complement
    given: {a2: 0x804, a3: 0x583db52baaaaaaaa, memory: {0x800: 55555555aaaaaaaa}}
    run: lw.smin [sp], a0, ->a1; lw.smin [a2], a3, ->a4
    expect: {a1: 0x55555555, a4: 0xffffffffaaaaaaaa}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x600, a0: 0x4370b489, a2: 0x644, a3: 0x5ac135cb, a5: 0x688, a6: 0x4748a261, ra: 0x6cc, s0: 0x5659e983, memory: {0x600: 5e37b870, 0x644: a82a315d, 0x688: 3de62c7b, 0x6cc: 17aede58}}
    run: lw.smin.aqf [sp], a0, ->a1; lw.smin.aqrlf [a2], a3, ->a4; lw.smin.aqf [a5], a6, ->a7; lw.smin.aq [ra], s0, ->s1
    expect: {a1: 0x70b8375e, a4: 0x5d312aa8, a7: 0x7b2ce63d, s1: 0x58deae17, memory: {0x600: 89b47043, 0x644: cb35c15a, 0x688: 61a24847, 0x6cc: 83e95956}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: -91}
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x42ab7ca6, memory: {0x540: 560edf62}}
    run: lw.smin.rl [a0], a1, ->a2
    expect: {a2: 0x62df0e56, memory: {0x540: a67cab42}}
  - name: at the end of a line
    given: {a0: 0xa7c, a1: 0x4aa19ec1, memory: {0xa7c: ad14815b}}
    expect: {a2: 0x5b8114ad, memory: {0xa7c: c19ea14a}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0x70031b2e, memory_size: 32768, memory: {0x5000: 90b24070}}
    run: lw.smin.rl [a0], a1, ->a2
    expect: {a2: 0x7040b290, memory: {0x5000: 2e1b03}}
  - name: at the end of a page
    given: {a0: 0xeffc, a1: 0x54bf9a13, memory_size: 65536, memory: {0xeffc: d7c3f672}}
    run: lw.smin.f [a0], a1, ->a2
    expect: {a2: 0x72f6c3d7, memory: {0xeffc: 139abf54}}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91}
  run: lw.smin.aqf [a0], a1, ->a2
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x4a26a6a3, ring: 1, memory: {0xffc: ea760163}}
    expect: {a2: 0x630176ea, memory: {0xffc: a3a6264a}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x5d0e97a5, ring: 7, memory: {0xbfc: 4dfdbe66}}
    expect: {a2: 0x66befd4d, memory: {0xbfc: a5970e5d}}
