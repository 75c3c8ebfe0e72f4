id: PTO-AVS-SCALAR-LW-ADD-RESULT-001
summary: "LW.ADD: elements, updates, lanes, crossings, last places"
instruction: LW.ADD
origin: avs fill, with the model's results
given: {a0: 0xd8777da755555555}
run: lw.add [a0], a1, ->a2
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x8e8, a1: 0x80ce34817fffffff, memory: {0x8e6: c9aa00000080c6a7}}
    expect: {a2: 0xffffffff80000000, memory: {0x8e8: ffffffff}}
  - name: the largest
    given: {a0: 0x490, a1: 0x3fa1e6b780000000, memory: {0x48e: 3dc4ffffff7f6509}}
    expect: {a2: 0x7fffffff, memory: {0x493: ff}}
  - name: zero
    given: {a0: 0x5b8, a1: 0x608bf443ffffffff, memory: {0x5b6: 144e000000005463}}
    expect: {a2: 0, memory: {0x5b8: ffffffff}}
  - name: all ones
    given: {a0: 0x6f0, a1: 0xb8210e3900000000, memory: {0x6ee: 0a5affffffffa89d}}
    expect: {a2: -1}
  - name: mixed bytes
    given: {a0: 0x718, a1: 0x9daa2027132d5ac0, memory: {0x716: 82363fa5d2ec4c61}}
    expect: {a2: 0xffffffffecd2a53f, memory: {0x718: ffffffff}}
  - name: their complement
    given: {a0: 0x75c, a1: 0x5187a929ecd2a53f, memory: {0x75a: 8333c05a2d13d264}}
    expect: {a2: 0x132d5ac0, memory: {0x75c: ffffffff}}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800}
  run: |
    lw.add [sp], a0, ->a1
    lw.add [a2], a3, ->a4
    lw.add [a5], a6, ->a7
    lw.add [ra], s0, ->s1
    lw.add [s2], s3, ->s4
    lw.add [s5], a0, ->s6
    lw.add [s7], a3, ->s8
    lw.add [x0], a6, ->x1
  cases:
  - name: the limits, 0 and 0 to 1 and -1
    given: {a0: 0xa84b231300000000, a2: 0x804, a3: 0x944fbcd300000001, a5: 0x808, a6: 0x7d80662fffffffff, ra: 0x80c, s0: 0xe27e5c9b7fffffff, s2: 0x810, s3: 0x44b3554980000000, s5: 0x814, s7: 0x818, x0: 0x81c, memory: {0x814: 0100000001000000 01}}
    expect: {s6: 1, s8: 1, x1: 1, memory: {0x804: 01000000ffffffff ffffff7f00000080 0100000002000000 00}}
  - name: the limits, 1 and the largest to the largest and 0
    given: {sp: 0x820, a0: 0xe27e5c9b7fffffff, a2: 0x824, a3: 0x44b3554980000000, a5: 0x828, a6: 0xa84b231300000000, ra: 0x82c, s0: 0x944fbcd300000001, s2: 0x830, s3: 0x7d80662fffffffff, s5: 0x834, s7: 0x838, x0: 0x83c, memory: {0x820: 0100000001000000 ffffffffffffffff ffffffffffffffff ffffffffffffff7f}}
    expect: {a1: 1, a4: 1, a7: -1, s1: -1, s4: -1, s6: -1, s8: -1, x1: 0x7fffffff, memory: {0x820: 0000008001000080 ffffffff00000000 fefffffffeffff7f ffffff7f}}
  - name: the limits, the largest and 1 to the smallest and the largest
    given: {sp: 0x840, a0: 0x944fbcd300000001, a2: 0x844, a3: 0x7d80662fffffffff, a5: 0x848, a6: 0xe27e5c9b7fffffff, ra: 0x84c, s0: 0x44b3554980000000, s2: 0x850, s3: 0xa84b231300000000, s5: 0x854, s7: 0x858, x0: 0x85c, memory: {0x840: ffffff7fffffff7f ffffff7fffffff7f 0000008000000080 0000008000000080}}
    expect: {a1: 0x7fffffff, a4: 0x7fffffff, a7: 0x7fffffff, s1: 0x7fffffff, s4: 0xffffffff80000000, s6: 0xffffffff80000000, s8: 0xffffffff80000000, x1: 0xffffffff80000000, memory: {0x840: 00000080feffff7f feffffffffffffff 0000008001000080 ffffff7fffffffff}}
  - name: the limits, the smallest and the smallest
    given: {sp: 0x860, a0: 0x44b3554980000000, memory: {0x863: 80}}
    run: lw.add [sp], a0, ->a1
    expect: {a1: 0xffffffff80000000, memory: {0x863: 00}}
  - name: mixed bits, positive and one value to negative and its complement
    given: {a0: 0x9499c55d57a619ad, a2: 0x804, a3: 0x41c12b6fa859e652, a5: 0x808, a7: 0x80c, memory: {0x800: 2a7a34692a7a3469 d585cb96d585cb96}}
    run: lw.add [sp], a0, ->a1; lw.add [a2], a3, ->a4; lw.add [a5], a0, ->a6; lw.add [a7], a3, ->ra
    expect: {a1: 0x69347a2a, a4: 0x69347a2a, a6: 0xffffffff96cb85d5, ra: 0xffffffff96cb85d5, memory: {0x800: d793dac07c608e11 829f71ee276c253f}}
  - name: a carry that ends at bit 1 to 10
    given: {a2: 0x804, a3: 0xfb7215652aaaaaab, a5: 0x808, a7: 0x80c, s0: 0x810, s2: 0x814, s4: 0x818, s6: 0x81c, s8: 0x820, x1: 0x824, memory: {0x800: 55555555a9aaaa2a 53555555a5aaaa2a 4b55555595aaaa2a 2b55555555aaaa2a ab54555555a9aa2a}}
    run: &run1 |
      lw.add [sp], a0, ->a1
      lw.add [a2], a3, ->a4
      lw.add [a5], a0, ->a6
      lw.add [a7], a3, ->ra
      lw.add [s0], a0, ->s1
      lw.add [s2], a3, ->s3
      lw.add [s4], a0, ->s5
      lw.add [s6], a3, ->s7
      lw.add [s8], a0, ->x0
      lw.add [x1], a3, ->x2
    expect: {a1: 0x55555555, a4: 0x2aaaaaa9, a6: 0x55555553, ra: 0x2aaaaaa5, s1: 0x5555554b, s3: 0x2aaaaa95, s5: 0x5555552b, s7: 0x2aaaaa55, x0: 0x555554ab, x2: 0x2aaaa955, memory: {0x800: aaaaaaaa54555555 a8aaaaaa50555555 a0aaaaaa40555555 80aaaaaa00555555 00aaaaaa00545555}}
  - name: a carry that ends at bit 11 to 20
    given: {sp: 0x828, a2: 0x82c, a3: 0xfb7215652aaaaaab, a5: 0x830, a7: 0x834, s0: 0x838, s2: 0x83c, s4: 0x840, s6: 0x844, s8: 0x848, x1: 0x84c, memory: {0x828: ab52555555a5aa2a ab4a55555595aa2a ab2a55555555aa2a abaa54555555a92a abaa52555555a52a}}
    run: *run1
    expect: {a1: 0x555552ab, a4: 0x2aaaa555, a6: 0x55554aab, ra: 0x2aaa9555, s1: 0x55552aab, s3: 0x2aaa5555, s5: 0x5554aaab, s7: 0x2aa95555, x0: 0x5552aaab, x2: 0x2aa55555, memory: {0x828: 00a8aaaa00505555 00a0aaaa00405555 0080aaaa00005555 0000aaaa00005455 0000a8aa00005055}}
  - name: a carry that ends at bit 21 to 30
    given: {sp: 0x850, a2: 0x854, a3: 0xfb7215652aaaaaab, a5: 0x858, a7: 0x85c, s0: 0x860, s2: 0x864, s4: 0x868, s6: 0x86c, s8: 0x870, x1: 0x874, memory: {0x850: abaa4a555555952a abaa2a555555552a abaaaa5455555529 abaaaa5255555525 abaaaa4a55555515}}
    run: *run1
    expect: {a1: 0x554aaaab, a4: 0x2a955555, a6: 0x552aaaab, ra: 0x2a555555, s1: 0x54aaaaab, s3: 0x29555555, s5: 0x52aaaaab, s7: 0x25555555, x0: 0x4aaaaaab, x2: 0x15555555, memory: {0x850: 0000a0aa00004055 000080aa00000055 000000aa00000054 000000a800000050 000000a000000040}}
  - name: a carry that ends at bit 31 to 32
    given: {sp: 0x878, a2: 0x87c, a3: 0xfb7215652aaaaaab, memory: {0x878: abaaaa2a555555d5}}
    run: lw.add [sp], a0, ->a1; lw.add [a2], a3, ->a4
    expect: {a1: 0x2aaaaaab, a4: 0xffffffffd5555555, memory: {0x878: 0000008000000000}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x600, a0: 0x5178b71dab180c55, a2: 0x644, a3: 0xbf0da480536c73a7, a5: 0x688, a6: 0xce6a69883da403a4, ra: 0x6cc, s0: 0xb835d5b871e9732d, memory: {0x600: b035291f, 0x644: 73c92488, 0x688: bad76beb, 0x6cc: 2d4755e5}}
    run: lw.add.f [sp], a0, ->a1; lw.add.rlf [a2], a3, ->a4; lw.add.aqf [a5], a6, ->a7; lw.add [ra], s0, ->s1
    expect: {a1: 0x1f2935b0, a4: 0xffffffff8824c973, a7: 0xffffffffeb6bd7ba, s1: 0xffffffffe555472d, memory: {0x600: 054241ca, 0x644: 1a3d91db, 0x688: 5edb0f29, 0x6cc: 5aba3e57}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: -91}
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x659f8d31314a048e, memory: {0x540: 9b631fc1}}
    run: lw.add.aqf [a0], a1, ->a2
    expect: {a2: 0xffffffffc11f639b, memory: {0x540: 296869f2}}
  - name: at the end of a line
    given: {a0: 0xa7c, a1: 0xfe711857c79f6d65, memory: {0xa7c: b245f975}}
    run: lw.add.aqrl [a0], a1, ->a2
    expect: {a2: 0x75f945b2, memory: {0xa7c: 17b3983d}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0x224dfe16f56e576c, memory_size: 32768, memory: {0x5000: 0cfe3e8e}}
    run: lw.add.aqrlf [a0], a1, ->a2
    expect: {a2: 0xffffffff8e3efe0c, memory: {0x5000: 7855ad83}}
  - name: at the end of a page
    given: {a0: 0xeffc, a1: 0xbe93c2298fd45bc0, memory_size: 65536, memory: {0xeffc: fbc84b86}}
    run: lw.add.rlf [a0], a1, ->a2
    expect: {a2: 0xffffffff864bc8fb, memory: {0xeffc: bb242016}}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x3e8d78fbe60e8125, ring: 1, memory: {0xffc: f35b98fb}}
    expect: {a2: 0xfffffffffb985bf3, memory: {0xffc: 18dda6e1}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x2921ca9547c48a5d, ring: 15, memory: {0xbfc: 3ea43ab5}}
    run: lw.add.rl [a0], a1, ->a2
    expect: {a2: 0xffffffffb53aa43e, memory: {0xbfc: 9b2efffc}}
