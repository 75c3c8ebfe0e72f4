id: PTO-AVS-SCALAR-LW-UMIN-RESULT-001
summary: "LW.UMIN: elements, updates, lanes, crossings, last places"
instruction: LW.UMIN
origin: avs fill, with the model's results
given: {a0: 0xbfe1050755555555}
run: lw.umin [a0], a1, ->a2
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x4a8, a1: 0x99308f497fffffff, memory: {0x4a6: 3ebf00000080fe03}}
    expect: {a2: 0xffffffff80000000, memory: {0x4a8: ffffff7f}}
  - name: the largest
    given: {a0: 0x4f0, a1: 0x7d50084180000000, memory: {0x4ee: b877ffffff7f1871}}
    expect: {a2: 0x7fffffff}
  - name: zero
    given: {a0: 0x4e8, a1: 0x68296265ffffffff, memory: {0x4e6: 5738000000009570}}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x5e4, a1: 0xf0d4e5eb00000000, memory: {0x5e2: 1f97ffffffffbf0b}}
    expect: {a2: -1, memory: {0x5e4: 00000000}}
  - name: mixed bytes
    given: {a0: 0x994, a1: 0x96410fd934030b65, memory: {0x992: d24b9af4fccb9b30}}
    expect: {a2: 0xffffffffcbfcf49a, memory: {0x994: 650b0334}}
  - name: their complement
    given: {a0: 0x7cc, a1: 0x759bd7b1cbfcf49a, memory: {0x7ca: d4d7650b03348090}}
    expect: {a2: 0x34030b65}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800}
  run: |
    lw.umin [sp], a0, ->a1
    lw.umin [a2], a3, ->a4
    lw.umin [a5], a0, ->a6
    lw.umin [a7], a3, ->ra
    lw.umin [s0], a0, ->s1
    lw.umin [s2], a3, ->s3
    lw.umin [s4], a0, ->s5
    lw.umin [s6], a3, ->s7
    lw.umin [s8], a0, ->x0
    lw.umin [x1], a3, ->x2
  cases:
  - name: the limits, 0 and 0 to 1 and -1
    given: {a0: 0xfdef79c300000000, a2: 0x804, a3: 0x921380ab00000001, a5: 0x808, a6: 0x6b79d2bbffffffff, ra: 0x80c, s0: 0xf7d3979f7fffffff, s2: 0x810, s3: 0x7fb13e6f80000000, s5: 0x814, s7: 0x818, x0: 0x81c, memory: {0x814: 0100000001000000 01}}
    run: &run1 |
      lw.umin [sp], a0, ->a1
      lw.umin [a2], a3, ->a4
      lw.umin [a5], a6, ->a7
      lw.umin [ra], s0, ->s1
      lw.umin [s2], s3, ->s4
      lw.umin [s5], a0, ->s6
      lw.umin [s7], a3, ->s8
      lw.umin [x0], a6, ->x1
    expect: {s6: 1, s8: 1, x1: 1, memory: {0x814: 00}}
  - name: the limits, 1 and the largest to the largest and 0
    given: {sp: 0x820, a0: 0xf7d3979f7fffffff, a2: 0x824, a3: 0x7fb13e6f80000000, a5: 0x828, a6: 0xfdef79c300000000, ra: 0x82c, s0: 0x921380ab00000001, s2: 0x830, s3: 0x6b79d2bbffffffff, s5: 0x834, s7: 0x838, x0: 0x83c, memory: {0x820: 0100000001000000 ffffffffffffffff ffffffffffffffff ffffffffffffff7f}}
    run: *run1
    expect: {a1: 1, a4: 1, a7: -1, s1: -1, s4: -1, s6: -1, s8: -1, x1: 0x7fffffff, memory: {0x828: 0000000001000000 ffffffffffffff7f 0000008000000000}}
  - name: the limits, the largest and 1 to the smallest and the largest
    given: {sp: 0x840, a0: 0x921380ab00000001, a2: 0x844, a3: 0x6b79d2bbffffffff, a5: 0x848, a6: 0xf7d3979f7fffffff, ra: 0x84c, s0: 0x7fb13e6f80000000, s2: 0x850, s3: 0xfdef79c300000000, s5: 0x854, s7: 0x858, x0: 0x85c, memory: {0x840: ffffff7fffffff7f ffffff7fffffff7f 0000008000000080 0000008000000080}}
    run: *run1
    expect: {a1: 0x7fffffff, a4: 0x7fffffff, a7: 0x7fffffff, s1: 0x7fffffff, s4: 0xffffffff80000000, s6: 0xffffffff80000000, s8: 0xffffffff80000000, x1: 0xffffffff80000000, memory: {0x840: 01000000, 0x853: 0001000000000000 80ffffff7f}}
  - name: the limits, the smallest and the smallest
    given: {sp: 0x860, a0: 0x7fb13e6f80000000, memory: {0x863: 80}}
    run: lw.umin [sp], a0, ->a1
    expect: {a1: 0xffffffff80000000}
  - name: mixed bits, positive and one value to negative and its complement
    given: {a0: 0xdb90376f57308a70, a2: 0x804, a3: 0x961b77ba8cf758f, a5: 0x808, a7: 0x80c, memory: {0x800: bd246459bd246459 42db9ba642db9ba6}}
    run: lw.umin [sp], a0, ->a1; lw.umin [a2], a3, ->a4; lw.umin [a5], a0, ->a6; lw.umin [a7], a3, ->ra
    expect: {a1: 0x596424bd, a4: 0x596424bd, a6: 0xffffffffa69bdb42, ra: 0xffffffffa69bdb42, memory: {0x800: 708a3057bd246459 708a3057}}
  - name: less only in bit 0 to 9
    given: {a2: 0x804, a3: 0x76944349aaaaaaaa, a5: 0x808, a7: 0x80c, s0: 0x810, s2: 0x814, s4: 0x818, s6: 0x81c, s8: 0x820, x1: 0x824, memory: {0x800: 54555555a8aaaaaa 51555555a2aaaaaa 455555558aaaaaaa 155555552aaaaaaa 55545555aaa8aaaa}}
    expect: {a1: 0x55555554, a4: 0xffffffffaaaaaaa8, a6: 0x55555551, ra: 0xffffffffaaaaaaa2, s1: 0x55555545, s3: 0xffffffffaaaaaa8a, s5: 0x55555515, s7: 0xffffffffaaaaaa2a, x0: 0x55555455, x2: 0xffffffffaaaaa8aa}
  - name: less only in bit 10 to 19
    given: {sp: 0x828, a2: 0x82c, a3: 0x76944349aaaaaaaa, a5: 0x830, a7: 0x834, s0: 0x838, s2: 0x83c, s4: 0x840, s6: 0x844, s8: 0x848, x1: 0x84c, memory: {0x828: 55515555aaa2aaaa 55455555aa8aaaaa 55155555aa2aaaaa 55555455aaaaa8aa 55555155aaaaa2aa}}
    expect: {a1: 0x55555155, a4: 0xffffffffaaaaa2aa, a6: 0x55554555, ra: 0xffffffffaaaa8aaa, s1: 0x55551555, s3: 0xffffffffaaaa2aaa, s5: 0x55545555, s7: 0xffffffffaaa8aaaa, x0: 0x55515555, x2: 0xffffffffaaa2aaaa}
  - name: less only in bit 20 to 29
    given: {sp: 0x850, a2: 0x854, a3: 0x76944349aaaaaaaa, a5: 0x858, a7: 0x85c, s0: 0x860, s2: 0x864, s4: 0x868, s6: 0x86c, s8: 0x870, x1: 0x874, memory: {0x850: 55554555aaaa8aaa 55551555aaaa2aaa 55555554aaaaaaa8 55555551aaaaaaa2 55555545aaaaaa8a}}
    expect: {a1: 0x55455555, a4: 0xffffffffaa8aaaaa, a6: 0x55155555, ra: 0xffffffffaa2aaaaa, s1: 0x54555555, s3: 0xffffffffa8aaaaaa, s5: 0x51555555, s7: 0xffffffffa2aaaaaa, x0: 0x45555555, x2: 0xffffffff8aaaaaaa}
  - name: less only in bit 30 to 31
    given: {sp: 0x878, a2: 0x87c, a3: 0x76944349aaaaaaaa, memory: {0x878: 55555515aaaaaa2a}}
    run: lw.umin [sp], a0, ->a1; lw.umin [a2], a3, ->a4
    expect: {a1: 0x15555555, a4: 0x2aaaaaaa}
  - name: greater only in bit 0 to 9
    given: {a0: 0x76944349aaaaaaaa, a2: 0x804, a3: 0xbfe1050755555555, a5: 0x808, a7: 0x80c, s0: 0x810, s2: 0x814, s4: 0x818, s6: 0x81c, s8: 0x820, x1: 0x824, memory: {0x800: abaaaaaa57555555 aeaaaaaa5d555555 baaaaaaa75555555 eaaaaaaad5555555 aaabaaaa55575555}}
    expect: {a1: 0xffffffffaaaaaaab, a4: 0x55555557, a6: 0xffffffffaaaaaaae, ra: 0x5555555d, s1: 0xffffffffaaaaaaba, s3: 0x55555575, s5: 0xffffffffaaaaaaea, s7: 0x555555d5, x0: 0xffffffffaaaaabaa, x2: 0x55555755, memory: {0x800: (aaaaaaaa55555555)*4 aaaaaaaa5555}}
  - name: greater only in bit 10 to 19
    given: {sp: 0x828, a0: 0x76944349aaaaaaaa, a2: 0x82c, a3: 0xbfe1050755555555, a5: 0x830, a7: 0x834, s0: 0x838, s2: 0x83c, s4: 0x840, s6: 0x844, s8: 0x848, x1: 0x84c, memory: {0x828: aaaeaaaa555d5555 aabaaaaa55755555 aaeaaaaa55d55555 aaaaabaa55555755 aaaaaeaa55555d55}}
    expect: {a1: 0xffffffffaaaaaeaa, a4: 0x55555d55, a6: 0xffffffffaaaabaaa, ra: 0x55557555, s1: 0xffffffffaaaaeaaa, s3: 0x5555d555, s5: 0xffffffffaaabaaaa, s7: 0x55575555, x0: 0xffffffffaaaeaaaa, x2: 0x555d5555, memory: {0x829: (aaaaaa55555555aa)*4 aaaaaa555555}}
  - name: greater only in bit 20 to 29
    given: {sp: 0x850, a0: 0x76944349aaaaaaaa, a2: 0x854, a3: 0xbfe1050755555555, a5: 0x858, a7: 0x85c, s0: 0x860, s2: 0x864, s4: 0x868, s6: 0x86c, s8: 0x870, x1: 0x874, memory: {0x850: aaaabaaa55557555 aaaaeaaa5555d555 aaaaaaab55555557 aaaaaaae5555555d aaaaaaba55555575}}
    expect: {a1: 0xffffffffaabaaaaa, a4: 0x55755555, a6: 0xffffffffaaeaaaaa, ra: 0x55d55555, s1: 0xffffffffabaaaaaa, s3: 0x57555555, s5: 0xffffffffaeaaaaaa, s7: 0x5d555555, x0: 0xffffffffbaaaaaaa, x2: 0x75555555, memory: {0x852: (aaaa55555555aaaa)*4 aaaa55555555}}
  - name: greater only in bit 30 to 31
    given: {sp: 0x878, a0: 0x76944349aaaaaaaa, a2: 0x87c, a3: 0xbfe1050755555555, memory: {0x878: aaaaaaea555555d5}}
    run: lw.umin [sp], a0, ->a1; lw.umin [a2], a3, ->a4
    expect: {a1: 0xffffffffeaaaaaaa, a4: 0xffffffffd5555555, memory: {0x87b: aa55555555}}
  - name: lower bits overruled by bit 1 to 10
    given: {a2: 0x804, a4: 0x808, a6: 0x80c, ra: 0x810, s1: 0x814, s3: 0x818, s5: 0x81c, s7: 0x820, x0: 0x824, memory: {0x800: 5655555553555555 585555554f555555 605555553f555555 80555555ff545555 00565555ff535555}}
    run: &run2 |
      lw.umin [sp], a0, ->a1
      lw.umin [a2], a0, ->a3
      lw.umin [a4], a0, ->a5
      lw.umin [a6], a0, ->a7
      lw.umin [ra], a0, ->s0
      lw.umin [s1], a0, ->s2
      lw.umin [s3], a0, ->s4
      lw.umin [s5], a0, ->s6
      lw.umin [s7], a0, ->s8
      lw.umin [x0], a0, ->x1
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
    given: {sp: 0x878, memory: {0x87b: 80}}
    run: lw.umin [sp], a0, ->a1
    expect: {a1: 0xffffffff80000000, memory: {0x878: 55555555}}
  - name: equal operands, one value to its complement
    given: {a2: 0x804, a3: 0x76944349aaaaaaaa, memory: {0x800: 55555555aaaaaaaa}}
    run: lw.umin [sp], a0, ->a1; lw.umin [a2], a3, ->a4
    expect: {a1: 0x55555555, a4: 0xffffffffaaaaaaaa}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x600, a0: 0x4d414a68, a2: 0x644, a3: 0x51078413, a5: 0x688, a6: 0x483445f2, ra: 0x6cc, s0: 0x52ab1ad8, memory: {0x600: 5845b878, 0x644: 65c9ca56, 0x688: c77e0266, 0x6cc: 63948d5f}}
    run: lw.umin [sp], a0, ->a1; lw.umin [a2], a3, ->a4; lw.umin.aqrlf [a5], a6, ->a7; lw.umin.aqrlf [ra], s0, ->s1
    expect: {a1: 0x78b84558, a4: 0x56cac965, a7: 0x66027ec7, s1: 0x5f8d9463, memory: {0x600: 684a414d, 0x644: 13840751, 0x688: f2453448, 0x6cc: d81aab52}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: -91}
  run: lw.umin.aqrl [a0], a1, ->a2
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x4c9a3fb1, memory: {0x540: 0e65be59}}
    run: lw.umin.rlf [a0], a1, ->a2
    expect: {a2: 0x59be650e, memory: {0x540: b13f9a4c}}
  - name: at the end of a line
    given: {a0: 0xa7c, a1: 0x4931fe0a, memory: {0xa7c: 92fca87c}}
    expect: {a2: 0x7ca8fc92, memory: {0xa7c: 0afe3149}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0x53046d22, memory_size: 32768, memory: {0x5000: b0983465}}
    expect: {a2: 0x653498b0, memory: {0x5000: 226d0453}}
  - name: at the end of a page
    given: {a0: 0xeffc, a1: 0x56c78d38, memory_size: 65536, memory: {0xeffc: e51b6773}}
    run: lw.umin.aqf [a0], a1, ->a2
    expect: {a2: 0x73671be5, memory: {0xeffc: 388dc756}}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x4da3f93a, memory: {0xffc: 8116fa64}}
    run: lw.umin.f [a0], a1, ->a2
    expect: {a2: 0x64fa1681, memory: {0xffc: 3af9a34d}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x40180e51, ring: 6, memory: {0xbfc: 59410978}}
    run: lw.umin.aqrl [a0], a1, ->a2
    expect: {a2: 0x78094159, memory: {0xbfc: 510e1840}}
