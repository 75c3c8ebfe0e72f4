id: PTO-AVS-SCALAR-LW-OR-RESULT-001
summary: "LW.OR: elements, updates, lanes, crossings, last places"
instruction: LW.OR
origin: avs fill, with the model's results
run: lw.or [a0], a1, ->a2
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x768, a1: 0xf49e7f7d7fffffff, memory: {0x766: c56300000080c7ce}}
    expect: {a2: 0xffffffff80000000, memory: {0x768: ffffffff}}
  - name: the largest
    given: {a0: 0xa3c, a1: 0x1692c0a180000000, memory: {0xa3a: cc97ffffff7fc6f2}}
    expect: {a2: 0x7fffffff, memory: {0xa3f: ff}}
  - name: zero
    given: {a0: 0x4b8, a1: 0x27b8c58dffffffff, memory: {0x4b6: 83ad00000000245c}}
    expect: {a2: 0, memory: {0x4b8: ffffffff}}
  - name: all ones
    given: {a0: 0x4f8, a1: 0xb72a629100000000, memory: {0x4f6: e6f3ffffffff0afd}}
    expect: {a2: -1}
  - name: mixed bytes
    given: {a0: 0x730, a1: 0xf37d4dcf3b28b1fa, memory: {0x72e: 0191054ed7c4d53e}}
    expect: {a2: 0xffffffffc4d74e05, memory: {0x730: ffffffff}}
  - name: their complement
    given: {a0: 0xaac, a1: 0xe090fffc4d74e05, memory: {0xaaa: 34e0fab1283bcfc7}}
    expect: {a2: 0x3b28b1fa, memory: {0xaac: ffffffff}}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800}
  run: |
    lw.or [sp], a0, ->a1
    lw.or [a2], a3, ->a4
    lw.or [a5], a6, ->a7
    lw.or [ra], s0, ->s1
    lw.or [s2], s3, ->s4
    lw.or [s5], a0, ->s6
    lw.or [s7], a3, ->s8
    lw.or [x0], a6, ->x1
  cases:
  - name: the limits, 0 and 0 to 1 and -1
    given: {a0: 0xe51b768100000000, a2: 0x804, a3: 0xe13e1a4900000001, a5: 0x808, a6: 0x4b559837ffffffff, ra: 0x80c, s0: 0xd798a8197fffffff, s2: 0x810, s3: 0x798b787580000000, s5: 0x814, s7: 0x818, x0: 0x81c, memory: {0x814: 0100000001000000 01}}
    expect: {s6: 1, s8: 1, x1: 1, memory: {0x804: 01000000ffffffff ffffff7f00000080, 0x81c: ffffffff}}
  - name: the limits, 1 and the largest to the largest and 0
    given: {sp: 0x820, a0: 0xd798a8197fffffff, a2: 0x824, a3: 0x798b787580000000, a5: 0x828, a6: 0xe51b768100000000, ra: 0x82c, s0: 0xe13e1a4900000001, s2: 0x830, s3: 0x4b559837ffffffff, s5: 0x834, s7: 0x838, x0: 0x83c, memory: {0x820: 0100000001000000 ffffffffffffffff ffffffffffffffff ffffffffffffff7f}}
    expect: {a1: 1, a4: 1, a7: -1, s1: -1, s4: -1, s6: -1, s8: -1, x1: 0x7fffffff, memory: {0x820: ffffff7f01000080}}
  - name: the limits, the largest and 1 to the smallest and the largest
    given: {sp: 0x840, a0: 0xe13e1a4900000001, a2: 0x844, a3: 0x4b559837ffffffff, a5: 0x848, a6: 0xd798a8197fffffff, ra: 0x84c, s0: 0x798b787580000000, s2: 0x850, s3: 0xe51b768100000000, s5: 0x854, s7: 0x858, x0: 0x85c, memory: {0x840: ffffff7fffffff7f ffffff7fffffff7f 0000008000000080 0000008000000080}}
    expect: {a1: 0x7fffffff, a4: 0x7fffffff, a7: 0x7fffffff, s1: 0x7fffffff, s4: 0xffffffff80000000, s6: 0xffffffff80000000, s8: 0xffffffff80000000, x1: 0xffffffff80000000, memory: {0x847: ffffffff7fffffff ff00000080010000 80ffffffffffffff ff}}
  - name: the limits, the smallest and the smallest
    given: {sp: 0x860, a0: 0x798b787580000000, memory: {0x863: 80}}
    run: lw.or [sp], a0, ->a1
    expect: {a1: 0xffffffff80000000}
  - name: mixed bits, positive and one value to negative and its complement
    given: {a0: 0xe67d745355e768f2, a2: 0x804, a3: 0x6d257477aa18970d, a5: 0x808, a7: 0x80c, memory: {0x800: a17afd4fa17afd4f 5e8502b05e8502b0}}
    run: lw.or [sp], a0, ->a1; lw.or [a2], a3, ->a4; lw.or [a5], a0, ->a6; lw.or [a7], a3, ->ra
    expect: {a1: 0x4ffd7aa1, a4: 0x4ffd7aa1, a6: 0xffffffffb002855e, ra: 0xffffffffb002855e, memory: {0x800: f37aff5fadfffdef feede7f55f971aba}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x600, a0: 0x36f09b5c36f7f381, a2: 0x644, a3: 0x7b445ce29d4f25d8, a5: 0x688, a6: 0x5e6753b2cde4fb0a, ra: 0x6cc, s0: 0x8bdf95dd811aab68, memory: {0x600: b8d5d295, 0x644: 990e84f5, 0x688: f69d0f68, 0x6cc: a8bb4f72}}
    run: lw.or.rlf [sp], a0, ->a1; lw.or.aqrlf [a2], a3, ->a4; lw.or.aq [a5], a6, ->a7; lw.or.f [ra], s0, ->s1
    expect: {a1: 0xffffffff95d2d5b8, a4: 0xfffffffff5840e99, a7: 0x680f9df6, s1: 0x724fbba8, memory: {0x600: b9f7f7b7, 0x644: d92fcffd, 0x688: feffefed, 0x6cc: e8bb5ff3}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: -91}
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x3a121333029822c6, memory: {0x540: 72406545}}
    run: lw.or.aq [a0], a1, ->a2
    expect: {a2: 0x45654072, memory: {0x540: f662fd47}}
  - name: at the end of a line
    given: {a0: 0xa7c, a1: 0x1679d751e6c910ee, memory: {0xa7c: 4c71f19b}}
    run: lw.or.aqrlf [a0], a1, ->a2
    expect: {a2: 0xffffffff9bf1714c, memory: {0xa7c: ee71f9ff}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0xdca33ffc4d01c7f, memory_size: 32768, memory: {0x5000: 57156295}}
    run: lw.or.rlf [a0], a1, ->a2
    expect: {a2: 0xffffffff95621557, memory: {0x5000: 7f1df2d5}}
  - name: at the end of a page
    given: {a0: 0xeffc, a1: 0xbbae1c289b83cd8f, memory_size: 65536, memory: {0xeffc: 3af79d78}}
    run: lw.or.aqf [a0], a1, ->a2
    expect: {a2: 0x789df73a, memory: {0xeffc: bfff9ffb}}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x2fb5ad5cfd97144, ring: 1, memory: {0xffc: 9d376506}}
    run: lw.or.aqrl [a0], a1, ->a2
    expect: {a2: 0x665379d, memory: {0xffc: dd77fdcf}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x1c52dd98f451f673, ring: 2, memory: {0xbfc: 77614624}}
    run: lw.or.rl [a0], a1, ->a2
    expect: {a2: 0x24466177, memory: {0xbfd: f757f4}}
