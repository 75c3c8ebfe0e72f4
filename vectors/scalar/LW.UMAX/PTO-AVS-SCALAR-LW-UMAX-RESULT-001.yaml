id: PTO-AVS-SCALAR-LW-UMAX-RESULT-001
summary: "LW.UMAX: elements, updates, lanes, crossings, last places"
instruction: LW.UMAX
origin: avs fill, with the model's results
given: {a0: 0xaf8ef5ad55555555}
run: lw.umax [a0], a1, ->a2
expect: {a1: 0xffffffff80000000}
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  given: {a0: 0x850, a2: -91}
  cases:
  - name: the smallest
    given: {a1: 0xc54dc7517fffffff, memory: {0x84e: 342e00000080e2ab}}
    expect: {a2: 0xffffffff80000000}
  - name: the largest
    given: {a1: 0x20c8db8b80000000, memory: {0x84e: 8ed5ffffff7f19f0}}
    expect: {a2: 0x7fffffff, memory: {0x850: 00000080}}
  - name: zero
    given: {a0: 0x754, a1: 0xb82a64dffffffff, memory: {0x752: cc0900000000fdb1}}
    expect: {a2: 0, memory: {0x754: ffffffff}}
  - name: all ones
    given: {a0: 0x55c, a1: 0xb880a7e500000000, memory: {0x55a: 0ec1ffffffff6ffd}}
    expect: {a2: -1}
  - name: mixed bytes
    given: {a0: 0x9ac, a1: 0xba7234b13795cbf3, memory: {0x9aa: 7feb0c346ac8e165}}
    expect: {a2: 0xffffffffc86a340c}
  - name: their complement
    given: {a0: 0x840, a1: 0x38791255c86a340c, memory: {0x83e: b4c0f3cb95375707}}
    expect: {a2: 0x3795cbf3, memory: {0x840: 0c346ac8}}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800}
  run: |
    lw.umax [sp], a0, ->a1
    lw.umax [a2], a3, ->a4
    lw.umax [a5], a0, ->a6
    lw.umax [a7], a3, ->ra
    lw.umax [s0], a0, ->s1
    lw.umax [s2], a3, ->s3
    lw.umax [s4], a0, ->s5
    lw.umax [s6], a3, ->s7
    lw.umax [s8], a0, ->x0
    lw.umax [x1], a3, ->x2
  cases:
  - name: the limits, 0 and 0 to 1 and -1
    given: {a0: 0x944b8aab00000000, a2: 0x804, a3: 0x84339dff00000001, a5: 0x808, a6: 0x2f590125ffffffff, ra: 0x80c, s0: 0xfd1bd4157fffffff, s2: 0x810, s3: 0x3960f88d80000000, s5: 0x814, s7: 0x818, x0: 0x81c, memory: {0x814: 0100000001000000 01}}
    run: &run1 |
      lw.umax [sp], a0, ->a1
      lw.umax [a2], a3, ->a4
      lw.umax [a5], a6, ->a7
      lw.umax [ra], s0, ->s1
      lw.umax [s2], s3, ->s4
      lw.umax [s5], a0, ->s6
      lw.umax [s7], a3, ->s8
      lw.umax [x0], a6, ->x1
    expect: {s6: 1, s8: 1, x1: 1, memory: {0x804: 01000000ffffffff ffffff7f00000080, 0x81c: ffffffff}}
  - name: the limits, 1 and the largest to the largest and 0
    given: {sp: 0x820, a0: 0xfd1bd4157fffffff, a2: 0x824, a3: 0x3960f88d80000000, a5: 0x828, a6: 0x944b8aab00000000, ra: 0x82c, s0: 0x84339dff00000001, s2: 0x830, s3: 0x2f590125ffffffff, s5: 0x834, s7: 0x838, x0: 0x83c, memory: {0x820: 0100000001000000 ffffffffffffffff ffffffffffffffff ffffffffffffff7f}}
    run: *run1
    expect: {a1: 1, a4: 1, a7: -1, s1: -1, s4: -1, s6: -1, s8: -1, x1: 0x7fffffff, memory: {0x820: ffffff7f00000080}}
  - name: the limits, the largest and 1 to the smallest and the largest
    given: {sp: 0x840, a0: 0x84339dff00000001, a2: 0x844, a3: 0x2f590125ffffffff, a5: 0x848, a6: 0xfd1bd4157fffffff, ra: 0x84c, s0: 0x3960f88d80000000, s2: 0x850, s3: 0x944b8aab00000000, s5: 0x854, s7: 0x858, x0: 0x85c, memory: {0x840: ffffff7fffffff7f ffffff7fffffff7f 0000008000000080 0000008000000080}}
    run: *run1
    expect: {a1: 0x7fffffff, a4: 0x7fffffff, a7: 0x7fffffff, s1: 0x7fffffff, s4: 0xffffffff80000000, s6: 0xffffffff80000000, s8: 0xffffffff80000000, x1: 0xffffffff80000000, memory: {0x847: ffffffff7f000000 80, 0x858: ffffffff}}
  - name: the limits, the smallest and the smallest
    given: {sp: 0x860, a0: 0x3960f88d80000000, memory: {0x863: 80}}
    run: lw.umax [sp], a0, ->a1
  - name: mixed bits, positive and one value to negative and its complement
    given: {a0: 0x8a060a656a9ef3f1, a2: 0x804, a3: 0x4e0a1c0395610c0e, a5: 0x808, a7: 0x80c, memory: {0x800: 0947634509476345 f6b89cbaf6b89cba}}
    run: lw.umax [sp], a0, ->a1; lw.umax [a2], a3, ->a4; lw.umax [a5], a0, ->a6; lw.umax [a7], a3, ->ra
    expect: {a1: 0x45634709, a4: 0x45634709, a6: 0xffffffffba9cb8f6, ra: 0xffffffffba9cb8f6, memory: {0x800: f1f39e6a0e0c6195}}
  - name: less only in bit 0 to 9
    given: {a2: 0x804, a3: 0x3d69aaa1aaaaaaaa, a5: 0x808, a7: 0x80c, s0: 0x810, s2: 0x814, s4: 0x818, s6: 0x81c, s8: 0x820, x1: 0x824, memory: {0x800: 54555555a8aaaaaa 51555555a2aaaaaa 455555558aaaaaaa 155555552aaaaaaa 55545555aaa8aaaa}}
    expect: {a1: 0x55555554, a4: 0xffffffffaaaaaaa8, a6: 0x55555551, ra: 0xffffffffaaaaaaa2, s1: 0x55555545, s3: 0xffffffffaaaaaa8a, s5: 0x55555515, s7: 0xffffffffaaaaaa2a, x0: 0x55555455, x2: 0xffffffffaaaaa8aa, memory: {0x800: (55555555aaaaaaaa)*4 55555555aaaa}}
  - name: less only in bit 10 to 19
    given: {sp: 0x828, a2: 0x82c, a3: 0x3d69aaa1aaaaaaaa, a5: 0x830, a7: 0x834, s0: 0x838, s2: 0x83c, s4: 0x840, s6: 0x844, s8: 0x848, x1: 0x84c, memory: {0x828: 55515555aaa2aaaa 55455555aa8aaaaa 55155555aa2aaaaa 55555455aaaaa8aa 55555155aaaaa2aa}}
    expect: {a1: 0x55555155, a4: 0xffffffffaaaaa2aa, a6: 0x55554555, ra: 0xffffffffaaaa8aaa, s1: 0x55551555, s3: 0xffffffffaaaa2aaa, s5: 0x55545555, s7: 0xffffffffaaa8aaaa, x0: 0x55515555, x2: 0xffffffffaaa2aaaa, memory: {0x829: (555555aaaaaaaa55)*4 555555aaaaaa}}
  - name: less only in bit 20 to 29
    given: {sp: 0x850, a2: 0x854, a3: 0x3d69aaa1aaaaaaaa, a5: 0x858, a7: 0x85c, s0: 0x860, s2: 0x864, s4: 0x868, s6: 0x86c, s8: 0x870, x1: 0x874, memory: {0x850: 55554555aaaa8aaa 55551555aaaa2aaa 55555554aaaaaaa8 55555551aaaaaaa2 55555545aaaaaa8a}}
    expect: {a1: 0x55455555, a4: 0xffffffffaa8aaaaa, a6: 0x55155555, ra: 0xffffffffaa2aaaaa, s1: 0x54555555, s3: 0xffffffffa8aaaaaa, s5: 0x51555555, s7: 0xffffffffa2aaaaaa, x0: 0x45555555, x2: 0xffffffff8aaaaaaa, memory: {0x852: (5555aaaaaaaa5555)*4 5555aaaaaaaa}}
  - name: less only in bit 30 to 31
    given: {sp: 0x878, a2: 0x87c, a3: 0x3d69aaa1aaaaaaaa, memory: {0x878: 55555515aaaaaa2a}}
    run: lw.umax [sp], a0, ->a1; lw.umax [a2], a3, ->a4
    expect: {a1: 0x15555555, a4: 0x2aaaaaaa, memory: {0x87b: 55aaaaaaaa}}
  - name: greater only in bit 0 to 9
    given: {a0: 0x3d69aaa1aaaaaaaa, a2: 0x804, a3: 0xaf8ef5ad55555555, a5: 0x808, a7: 0x80c, s0: 0x810, s2: 0x814, s4: 0x818, s6: 0x81c, s8: 0x820, x1: 0x824, memory: {0x800: abaaaaaa57555555 aeaaaaaa5d555555 baaaaaaa75555555 eaaaaaaad5555555 aaabaaaa55575555}}
    expect: {a1: 0xffffffffaaaaaaab, a4: 0x55555557, a6: 0xffffffffaaaaaaae, ra: 0x5555555d, s1: 0xffffffffaaaaaaba, s3: 0x55555575, s5: 0xffffffffaaaaaaea, s7: 0x555555d5, x0: 0xffffffffaaaaabaa, x2: 0x55555755}
  - name: greater only in bit 10 to 19
    given: {sp: 0x828, a0: 0x3d69aaa1aaaaaaaa, a2: 0x82c, a3: 0xaf8ef5ad55555555, a5: 0x830, a7: 0x834, s0: 0x838, s2: 0x83c, s4: 0x840, s6: 0x844, s8: 0x848, x1: 0x84c, memory: {0x828: aaaeaaaa555d5555 aabaaaaa55755555 aaeaaaaa55d55555 aaaaabaa55555755 aaaaaeaa55555d55}}
    expect: {a1: 0xffffffffaaaaaeaa, a4: 0x55555d55, a6: 0xffffffffaaaabaaa, ra: 0x55557555, s1: 0xffffffffaaaaeaaa, s3: 0x5555d555, s5: 0xffffffffaaabaaaa, s7: 0x55575555, x0: 0xffffffffaaaeaaaa, x2: 0x555d5555}
  - name: greater only in bit 20 to 29
    given: {sp: 0x850, a0: 0x3d69aaa1aaaaaaaa, a2: 0x854, a3: 0xaf8ef5ad55555555, a5: 0x858, a7: 0x85c, s0: 0x860, s2: 0x864, s4: 0x868, s6: 0x86c, s8: 0x870, x1: 0x874, memory: {0x850: aaaabaaa55557555 aaaaeaaa5555d555 aaaaaaab55555557 aaaaaaae5555555d aaaaaaba55555575}}
    expect: {a1: 0xffffffffaabaaaaa, a4: 0x55755555, a6: 0xffffffffaaeaaaaa, ra: 0x55d55555, s1: 0xffffffffabaaaaaa, s3: 0x57555555, s5: 0xffffffffaeaaaaaa, s7: 0x5d555555, x0: 0xffffffffbaaaaaaa, x2: 0x75555555}
  - name: greater only in bit 30 to 31
    given: {sp: 0x878, a0: 0x3d69aaa1aaaaaaaa, a2: 0x87c, a3: 0xaf8ef5ad55555555, memory: {0x878: aaaaaaea555555d5}}
    run: lw.umax [sp], a0, ->a1; lw.umax [a2], a3, ->a4
    expect: {a1: 0xffffffffeaaaaaaa, a4: 0xffffffffd5555555}
  - name: lower bits overruled by bit 1 to 10
    given: {a2: 0x804, a4: 0x808, a6: 0x80c, ra: 0x810, s1: 0x814, s3: 0x818, s5: 0x81c, s7: 0x820, x0: 0x824, memory: {0x800: 5655555553555555 585555554f555555 605555553f555555 80555555ff545555 00565555ff535555}}
    run: &run2 |
      lw.umax [sp], a0, ->a1
      lw.umax [a2], a0, ->a3
      lw.umax [a4], a0, ->a5
      lw.umax [a6], a0, ->a7
      lw.umax [ra], a0, ->s0
      lw.umax [s1], a0, ->s2
      lw.umax [s3], a0, ->s4
      lw.umax [s5], a0, ->s6
      lw.umax [s7], a0, ->s8
      lw.umax [x0], a0, ->x1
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
    given: {sp: 0x878, memory: {0x87b: 80}}
    run: lw.umax [sp], a0, ->a1
  - name: equal operands, one value to its complement
    given: {a2: 0x804, a3: 0x3d69aaa1aaaaaaaa, memory: {0x800: 55555555aaaaaaaa}}
    run: lw.umax [sp], a0, ->a1; lw.umax [a2], a3, ->a4
    expect: {a1: 0x55555555, a4: 0xffffffffaaaaaaaa}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x600, a0: 0x760ac9cc, a2: 0x644, a3: 0x74d53220, a5: 0x688, a6: 0x6adc66e5, ra: 0x6cc, s0: 0x633973b0, memory: {0x600: 59894441, 0x644: 8b19f759, 0x688: f229f049, 0x6cc: a68adc62}}
    run: lw.umax.aqf [sp], a0, ->a1; lw.umax.aqf [a2], a3, ->a4; lw.umax [a5], a6, ->a7; lw.umax.aq [ra], s0, ->s1
    expect: {a1: 0x41448959, a4: 0x59f7198b, a7: 0x49f029f2, s1: 0x62dc8aa6, memory: {0x600: ccc90a76, 0x644: 2032d574, 0x688: e566dc6a, 0x6cc: b0733963}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: -91}
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x60859a87, memory: {0x540: eaa71c4e}}
    expect: {a2: 0x4e1ca7ea, memory: {0x540: 879a8560}}
  - name: at the end of a line
    given: {a0: 0xa7c, a1: 0x5fcd168e, memory: {0xa7c: 1766cb43}}
    run: lw.umax.rl [a0], a1, ->a2
    expect: {a2: 0x43cb6617, memory: {0xa7c: 8e16cd5f}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0x68916a51, memory_size: 32768, memory: {0x5000: f91b2f57}}
    run: lw.umax.rl [a0], a1, ->a2
    expect: {a2: 0x572f1bf9, memory: {0x5000: 516a9168}}
  - name: at the end of a page
    given: {a0: 0xeffc, a1: 0x674b2094, memory_size: 65536, memory: {0xeffc: cfe38051}}
    run: lw.umax.aq [a0], a1, ->a2
    expect: {a2: 0x5180e3cf, memory: {0xeffc: 94204b67}}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x7a574c75, memory: {0xffc: 12623c57}}
    run: lw.umax.rl [a0], a1, ->a2
    expect: {a2: 0x573c6212, memory: {0xffc: 754c577a}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x75537e8c, ring: 2, memory: {0xbfc: a9743f4f}}
    run: lw.umax.f [a0], a1, ->a2
    expect: {a2: 0x4f3f74a9, memory: {0xbfc: 8c7e5375}}
