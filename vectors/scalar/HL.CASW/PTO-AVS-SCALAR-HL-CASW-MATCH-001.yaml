id: PTO-AVS-SCALAR-HL-CASW-MATCH-001
summary: "HL.CASW: elements, lanes, crossings, last places"
instruction: HL.CASW
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.casw [a0], a1, a2, ->a3
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest
    given: {a0: 0x62c, a1: 0x38ec527780000000, a2: 0x9f9dc63d7fffffff, memory: {0x62a: fed10000008005ba}}
    expect: {a3: 0xffffffff80000000, memory: {0x62c: ffffff7f}}
  - name: the largest
    given: {a0: 0x864, a1: 0x9ff6cd937fffffff, a2: 0x60a6d4cf80000000, memory: {0x862: c9d3ffffff7f0794}}
    expect: {a3: 0x7fffffff, memory: {0x864: 00000080}}
  - name: zero
    given: {a0: 0x894, a1: 0xd88665e100000000, a2: 0x212bc9bbffffffff, memory: {0x892: 3154000000000817}}
    expect: {a3: 0, memory: {0x894: ffffffff}}
  - name: all ones
    given: {a0: 0x760, a1: 0x4658ce73ffffffff, a2: 0xb648a8bd00000000, memory: {0x75e: 6976ffffffff6f88}}
    expect: {a3: -1, memory: {0x760: 00000000}}
  - name: mixed bytes
    given: {a0: 0x6dc, a1: 0x699ba973cdacb2f3, a2: 0x922023f332534d0c, memory: {0x6da: dbeaf3b2accdcb04}}
    expect: {a3: 0xffffffffcdacb2f3, memory: {0x6dc: 0c4d5332}}
  - name: their complement
    given: {a0: 0x5d8, a1: 0xcfda988b32534d0c, a2: 0x695cbeb1cdacb2f3, memory: {0x5d6: 93900c4d53322099}}
    expect: {a3: 0x32534d0c, memory: {0x5d8: f3b2accd}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x600, a0: 0xc29cc853726a4c7d, a1: 0xd236a324c229ac76, a3: 0x644, a4: 0x1fbceabd5adbf574, a5: 0x37ade4703caad28e, a7: 0x688, ra: 0xc043b4d23d3b55ba, s0: 0x945ce906bb926315, s2: 0x6cc, s3: 0x52b5cd0d705ecd7e, s4: 0x5230999c05661fa2, memory: {0x600: 7d4c6a72, 0x644: 74f5db5a, 0x688: ba553b3d, 0x6cc: 7ecd5e70}}
    run: hl.casw [sp], a0, a1, ->a2; hl.casw [a3], a4, a5, ->a6; hl.casw.rl [a7], ra, s0, ->s1; hl.casw.aq [s2], s3, s4, ->s5
    expect: {a2: 0x726a4c7d, a6: 0x5adbf574, s1: 0x3d3b55ba, s5: 0x705ecd7e, memory: {0x600: 76ac29c2, 0x644: 8ed2aa3c, 0x688: 156392bb, 0x6cc: a21f6605}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x40a69d4cfef049df, a2: 0x10b8e757fe11872c, memory: {0x540: df49f0fe}}
    run: hl.casw.aqf [a0], a1, a2, ->a3
    expect: {a3: 0xfffffffffef049df, memory: {0x540: 2c8711}}
  - name: at the end of a line
    given: {a0: 0xa7c, a1: 0xf7030ce49845d8b7, a2: 0x675c56a3738fd350, memory: {0xa7c: b7d84598}}
    run: hl.casw.aqrl [a0], a1, a2, ->a3
    expect: {a3: 0xffffffff9845d8b7, memory: {0xa7c: 50d38f73}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0xd8db1dbd2a5711e7, a2: 0xdd58bad006751512, memory_size: 32768, memory: {0x5000: e711572a}}
    run: hl.casw.aqrlf [a0], a1, a2, ->a3
    expect: {a3: 0x2a5711e7, memory: {0x5000: 12157506}}
  - name: at the end of a page
    given: {a0: 0xeffc, a1: 0xbb29900ee58afe9d, a2: 0x259f2b871a78b3d2, memory_size: 65536, memory: {0xeffc: 9dfe8ae5}}
    run: hl.casw.rl [a0], a1, a2, ->a3
    expect: {a3: 0xffffffffe58afe9d, memory: {0xeffc: d2b3781a}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0xa9f0d25972675d1e, a2: 0x236da7ed8c5f9e3a, memory: {0xffc: 1e5d6772}}
    run: hl.casw.rl [a0], a1, a2, ->a3
    expect: {a3: 0x72675d1e, memory: {0xffc: 3a9e5f8c}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x4adab14366e1f09, a2: 0x6ecf09d38ed55d8f, ring: 2, memory: {0xbfc: 091f6e36}}
    run: hl.casw.f [a0], a1, a2, ->a3
    expect: {a3: 0x366e1f09, memory: {0xbfc: 8f5dd58e}}
