id: PTO-AVS-SCALAR-LW-XOR-RESULT-001
summary: "LW.XOR: elements, updates, lanes, crossings, last places"
instruction: LW.XOR
origin: avs fill, with the model's results
run: lw.xor [a0], a1, ->a2
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x6e0, a1: 0xb7661f697fffffff, memory: {0x6de: 939f000000804631}}
    expect: {a2: 0xffffffff80000000, memory: {0x6e0: ffffffff}}
  - name: the largest
    given: {a0: 0xa24, a1: 0x689bfc6780000000, memory: {0xa22: d48affffff7fcd7c}}
    expect: {a2: 0x7fffffff, memory: {0xa27: ff}}
  - name: zero
    given: {a0: 0x58c, a1: 0x5d1b0ff9ffffffff, memory: {0x58a: f2810000000017cc}}
    expect: {a2: 0, memory: {0x58c: ffffffff}}
  - name: all ones
    given: {a0: 0x880, a1: 0xc5c25b2300000000, memory: {0x87e: 5913ffffffff7d2a}}
    expect: {a2: -1}
  - name: mixed bytes
    given: {a0: 0x630, a1: 0xe7758b0719806191, memory: {0x62e: 15ed6e9e7fe68750}}
    expect: {a2: 0xffffffffe67f9e6e, memory: {0x630: ffffffff}}
  - name: their complement
    given: {a0: 0x838, a1: 0x1a1cf20fe67f9e6e, memory: {0x836: fd59916180191f08}}
    expect: {a2: 0x19806191, memory: {0x838: ffffffff}}
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800}
  run: |
    lw.xor [sp], a0, ->a1
    lw.xor [a2], a3, ->a4
    lw.xor [a5], a6, ->a7
    lw.xor [ra], s0, ->s1
    lw.xor [s2], s3, ->s4
    lw.xor [s5], a0, ->s6
    lw.xor [s7], a3, ->s8
    lw.xor [x0], a6, ->x1
  cases:
  - name: the limits, 0 and 0 to 1 and -1
    given: {a0: 0xa7c2b2b100000000, a2: 0x804, a3: 0x98db8b1f00000001, a5: 0x808, a6: 0x5199ec4fffffffff, ra: 0x80c, s0: 0xd5d6fcb37fffffff, s2: 0x810, s3: 0x14f504a580000000, s5: 0x814, s7: 0x818, x0: 0x81c, memory: {0x814: 0100000001000000 01}}
    expect: {s6: 1, s8: 1, x1: 1, memory: {0x804: 01000000ffffffff ffffff7f00000080 0100000000000000 feffffff}}
  - name: the limits, 1 and the largest to the largest and 0
    given: {sp: 0x820, a0: 0xd5d6fcb37fffffff, a2: 0x824, a3: 0x14f504a580000000, a5: 0x828, a6: 0xa7c2b2b100000000, ra: 0x82c, s0: 0x98db8b1f00000001, s2: 0x830, s3: 0x5199ec4fffffffff, s5: 0x834, s7: 0x838, x0: 0x83c, memory: {0x820: 0100000001000000 ffffffffffffffff ffffffffffffffff ffffffffffffff7f}}
    expect: {a1: 1, a4: 1, a7: -1, s1: -1, s4: -1, s6: -1, s8: -1, x1: 0x7fffffff, memory: {0x820: feffff7f01000080 fffffffffeffffff 0000000000000080 ffffff7f}}
  - name: the limits, the largest and 1 to the smallest and the largest
    given: {sp: 0x840, a0: 0x98db8b1f00000001, a2: 0x844, a3: 0x5199ec4fffffffff, a5: 0x848, a6: 0xd5d6fcb37fffffff, ra: 0x84c, s0: 0x14f504a580000000, s2: 0x850, s3: 0xa7c2b2b100000000, s5: 0x854, s7: 0x858, x0: 0x85c, memory: {0x840: ffffff7fffffff7f ffffff7fffffff7f 0000008000000080 0000008000000080}}
    expect: {a1: 0x7fffffff, a4: 0x7fffffff, a7: 0x7fffffff, s1: 0x7fffffff, s4: 0xffffffff80000000, s6: 0xffffffff80000000, s8: 0xffffffff80000000, x1: 0xffffffff80000000, memory: {0x840: feffff7f00000080 00000000ffffffff 0000008001000080 ffffff7fffffffff}}
  - name: the limits, the smallest and the smallest
    given: {sp: 0x860, a0: 0x14f504a580000000, memory: {0x863: 80}}
    run: lw.xor [sp], a0, ->a1
    expect: {a1: 0xffffffff80000000, memory: {0x863: 00}}
  - name: mixed bits, positive and one value to negative and its complement
    given: {a0: 0xc796872958db0650, a2: 0x804, a3: 0x15db9c4ba724f9af, a5: 0x808, a7: 0x80c, memory: {0x800: 10c6de5710c6de57 ef3921a8ef3921a8}}
    run: lw.xor [sp], a0, ->a1; lw.xor [a2], a3, ->a4; lw.xor [a5], a0, ->a6; lw.xor [a7], a3, ->ra
    expect: {a1: 0x57dec610, a4: 0x57dec610, a6: 0xffffffffa82139ef, ra: 0xffffffffa82139ef, memory: {0x800: 40c0050fbf3ffaf0 bf3ffaf040c0050f}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x600, a0: 0x18a86a905ec12e7c, a2: 0x644, a3: 0xe261e87d6d251126, a5: 0x688, a6: 0xd083e05c74042663, ra: 0x6cc, s0: 0xb0a69cc99ae19198, memory: {0x600: e710753e, 0x644: 901421f2, 0x688: 393b9e5e, 0x6cc: 528de603}}
    run: lw.xor.aqf [sp], a0, ->a1; lw.xor.aq [a2], a3, ->a4; lw.xor.rl [a5], a6, ->a7; lw.xor.f [ra], s0, ->s1
    expect: {a1: 0x3e7510e7, a4: 0xfffffffff2211490, a7: 0x5e9e3b39, s1: 0x3e68d52, memory: {0x600: 9b3eb460, 0x644: b605049f, 0x688: 5a1d9a2a, 0x6cc: ca1c0799}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: -91}
  run: lw.xor.aqf [a0], a1, ->a2
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x34749ed512860941, memory: {0x540: 7ced2e1f}}
    run: lw.xor.rl [a0], a1, ->a2
    expect: {a2: 0x1f2eed7c, memory: {0x540: 3de4a80d}}
  - name: at the end of a line
    given: {a0: 0xa7c, a1: 0x9ba2017f698c2d0e, memory: {0xa7c: e3173c57}}
    run: lw.xor.f [a0], a1, ->a2
    expect: {a2: 0x573c17e3, memory: {0xa7c: ed3ab03e}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0x88518d2c5b6187c9, memory_size: 32768, memory: {0x5000: 45d0ec10}}
    expect: {a2: 0x10ecd045, memory: {0x5000: 8c578d4b}}
  - name: at the end of a page
    given: {a0: 0xeffc, a1: 0x35ed018301789071, memory_size: 65536, memory: {0xeffc: 09637ef0}}
    expect: {a2: 0xfffffffff07e6309, memory: {0xeffc: 78f306f1}}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x689b514540b93170, memory: {0xffc: 2255b17e}}
    run: lw.xor.aqrl [a0], a1, ->a2
    expect: {a2: 0x7eb15522, memory: {0xffc: 5264083e}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x3f4cc8120aa1ad8a, ring: 2, memory: {0xbfd: 7d925e}}
    expect: {a2: 0x5e927d00, memory: {0xbfc: 8ad03354}}
