id: PTO-AVS-SCALAR-LD-AND-RESULT-001
summary: "LD.AND: elements, updates, lanes, crossings, last places"
instruction: LD.AND
origin: avs fill, with the model's results
run: ld.and [a0], a1, ->a2
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x450, a1: 0x7fffffffffffffff, memory: {0x44e: 5219000000000000 00803dd6}}
    expect: {a2: 0x8000000000000000, memory: {0x457: 00}}
  - name: the largest
    given: {a0: 0x708, a1: 0x8000000000000000, memory: {0x706: 34d4ffffffffffff ff7f40ee}}
    expect: {a2: 0x7fffffffffffffff, memory: {0x708: 0000000000000000}}
  - name: zero
    given: {a0: 0xa78, a1: -1, memory: {0xa76: bc4c, 0xa80: 9572}}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x460, memory: {0x45e: 762bffffffffffff ffff9eb7}}
    expect: {a2: -1, memory: {0x460: 0000000000000000}}
  - name: mixed bytes
    given: {a0: 0x6c0, a1: 0x2c7b5e909e313670, memory: {0x6be: 20538fc9ce616fa1 84d32b1f}}
    expect: {a2: 0xd384a16f61cec98f, memory: {0x6c0: 0000000000000000}}
  - name: their complement
    given: {a0: 0xad0, a1: 0xd384a16f61cec98f, memory: {0xace: 9e297036319e905e 7b2cb789}}
    expect: {a2: 0x2c7b5e909e313670, memory: {0xad0: 0000000000000000}}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800}
  run: |
    ld.and [sp], a0, ->a1
    ld.and [a2], a3, ->a4
    ld.and [a5], a6, ->a7
    ld.and [ra], s0, ->s1
    ld.and [s2], s3, ->s4
    ld.and [s5], a0, ->s6
    ld.and [s7], a3, ->s8
    ld.and [x0], a6, ->x1
  cases:
  - name: the limits, 0 and 0 to 1 and -1
    given: {a2: 0x808, a3: 1, a5: 0x810, a6: -1, ra: 0x818, s0: 0x7fffffffffffffff, s2: 0x820, s3: 0x8000000000000000, s5: 0x828, s7: 0x830, x0: 0x838, memory: {0x828: 0100000000000000 0100000000000000 01}}
    expect: {s6: 1, s8: 1, x1: 1, memory: {0x828: 00}}
  - name: the limits, 1 and the largest to the largest and 0
    given: {sp: 0x840, a0: 0x7fffffffffffffff, a2: 0x848, a3: 0x8000000000000000, a5: 0x850, ra: 0x858, s0: 1, s2: 0x860, s3: -1, s5: 0x868, s7: 0x870, x0: 0x878, memory: {0x840: 0100000000000000 0100000000000000 (ff)*47 7f}}
    expect: {a1: 1, a4: 1, a7: -1, s1: -1, s4: -1, s6: -1, s8: -1, x1: 0x7fffffffffffffff, memory: {0x848: 0000000000000000 0000000000000000 0100000000000000, 0x86f: 7f00000000000000 8000000000000000 00}}
  - name: the limits, the largest and 1 to the smallest and the largest
    given: {sp: 0x880, a0: 1, a2: 0x888, a3: -1, a5: 0x890, a6: 0x7fffffffffffffff, ra: 0x898, s0: 0x8000000000000000, s2: 0x8a0, s5: 0x8a8, s7: 0x8b0, x0: 0x8b8, memory: {0x880: (ffffffffffffff7f)*4 (0000000000000080)*4}}
    expect: {a1: 0x7fffffffffffffff, a4: 0x7fffffffffffffff, a7: 0x7fffffffffffffff, s1: 0x7fffffffffffffff, s4: 0x8000000000000000, s6: 0x8000000000000000, s8: 0x8000000000000000, x1: 0x8000000000000000, memory: {0x880: 0100000000000000, 0x898: (00)*24, 0x8bf: 00}}
  - name: the limits, the smallest and the smallest
    given: {sp: 0x8c0, a0: 0x8000000000000000, memory: {0x8c7: 80}}
    run: ld.and [sp], a0, ->a1
    expect: {a1: 0x8000000000000000}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {a0: 1, a2: 0x808, a4: 0x810, a5: 0x80000000, a7: 0x818, ra: -1, s1: 0x820, s3: 0x828, s4: 0x100000000, s6: 0x830, s7: 0x8000000000000000, x0: 0x838, memory: {0x800: ffffff7f00000000 ffffffff00000000 0000008000000000 00000080ffffffff 0000000001000000 01, 0x837: 80}}
    run: |
      ld.and [sp], a0, ->a1
      ld.and [a2], a0, ->a3
      ld.and [a4], a5, ->a6
      ld.and [a7], ra, ->s0
      ld.and [s1], a0, ->s2
      ld.and [s3], s4, ->s5
      ld.and [s6], s7, ->s8
      ld.and [x0], s7, ->x1
    expect: {a1: 0x7fffffff, a3: 0xffffffff, a6: 0x80000000, s0: 0xffffffff80000000, s2: 0x100000000, s5: 1, s8: 0x8000000000000000, memory: {0x800: 0100000000000000 01000000, 0x824: 0000000000}}
  - name: mixed bits, positive and one value to negative and its complement
    given: {a0: 0x61fbb8c658e26207, a2: 0x808, a3: 0x9e044739a71d9df8, a5: 0x810, a7: 0x818, memory: {0x800: 54118fbd6c81fa54 54118fbd6c81fa54 abee7042937e05ab abee7042937e05ab}}
    run: ld.and [sp], a0, ->a1; ld.and [a2], a3, ->a4; ld.and [a5], a0, ->a6; ld.and [a7], a3, ->ra
    expect: {a1: 0x54fa816cbd8f1154, a4: 0x54fa816cbd8f1154, a6: 0xab057e934270eeab, ra: 0xab057e934270eeab, memory: {0x800: 040082184480fa40 50110da528010014 0362604082380121 a88c10021146048a}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x600, a0: 0x4f26867a32d2b6b6, a2: 0x688, a3: 0xca43f77166abaf36, memory: {0x600: 10358d554c8ddc13, 0x688: badc739fababa62c}}
    run: ld.and.rlf [sp], a0, ->a1; ld.and.aq [a2], a3, ->a4
    expect: {a1: 0x13dc8d4c558d3510, a4: 0x2ca6abab9f73dcba, memory: {0x601: 34801048840403, 0x688: 328c230621a30208}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: -91}
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0xdd7d90dec20a4828, memory: {0x540: 8bb98c83343bcc93}}
    run: ld.and.rl [a0], a1, ->a2
    expect: {a2: 0x93cc3b34838cb98b, memory: {0x540: 0808088214104c91}}
  - name: at the end of a line
    given: {a0: 0xa78, a1: 0x755473b84cfb03ee, memory: {0xa78: 20ae793b3c495b06}}
    run: ld.and.aq [a0], a1, ->a2
    expect: {a2: 0x65b493c3b79ae20, memory: {0xa79: 02790838415004}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0xf950d986095787b3, memory_size: 32768, memory: {0x5000: 43bec986e60a3369}}
    run: ld.and.aqrlf [a0], a1, ->a2
    expect: {a2: 0x69330ae686c9be43, memory: {0x5000: 03864100860810}}
  - name: at the end of a page
    given: {a0: 0xeff8, a1: 0x9d3e5c643f212140, memory_size: 65536, memory: {0xeff8: 6ba5f7141a754b3a}}
    expect: {a2: 0x3a4b751a14f7a56b, memory: {0xeff8: 4021211400540a18}}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0xc022a5e000dee8d8, ring: 1, memory: {0xff8: 97df8cfc8ea0b12a}}
    run: ld.and.aq [a0], a1, ->a2
    expect: {a2: 0x2ab1a08efc8cdf97, memory: {0xff8: 90c88c0080a02000}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0x8223eb2bc062997a, ring: 11, memory: {0xbf8: b8b29682c81e0278}}
    run: ld.and.aqrl [a0], a1, ->a2
    expect: {a2: 0x78021ec88296b2b8, memory: {0xbf8: 38900280080a0200}}
