id: PTO-AVS-AGU-HL-SHI-PO-BOUND-001
summary: "HL.SHI.PO: offsets, crossings, last places"
instruction: HL.SHI.PO
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.shi.po a0, [a1, 1], ->a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0xe66fd0c8231a5b4e, a0: 0xa7a, a2: 0x86ab3a673fde806e, a3: 0x958, a5: 0x1205ae7b8b8c7593, a6: 0x9f8, ra: 0xe14281c1c1a0d543, s0: 0x630, s2: 0xdffc235404361cad, s3: 0x5fc, memory: {0x5fc: 03, 0x630: df03, 0x958: 83db, 0x9f8: 47a0, 0xa7a: 657f}}
    run: hl.shi.po sp, [a0, 0], ->a1; hl.shi.po a2, [a3, 1], ->a4; hl.shi.po a5, [a6, -1], ->a7; hl.shi.po ra, [s0, 0xffff], ->s1; hl.shi.po s2, [s3, -0x10000], ->s4
    expect: {a1: 0xa7a, a4: 0x95a, a7: 0x9f6, s1: 0x2062e, s4: 0xfffffffffffe05fc, memory: {0x5fc: ad1c, 0x630: 43d5, 0x958: 6e80, 0x9f8: 9375, 0xa7a: 4e5b}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x56c3aae320616630, a1: 0x53e, memory: {0x53e: 2dd5}}
    expect: {a2: 0x540, memory: {0x53e: 3066}}
  - name: down across a line
    given: {a0: 0xd31c7a32b8a30b9e, a1: 0xa80, memory: {0xa80: d137}}
    run: hl.shi.po a0, [a1, -1], ->a2
    expect: {a2: 0xa7e, memory: {0xa80: 9e0b}}
  - name: up across a page
    given: {a0: 0x4f4b0ce1cf017e8e, a1: 0x4ffe, memory_size: 32768, memory: {0x4ffe: 8513}}
    expect: {a2: 0x5000, memory: {0x4ffe: 8e7e}}
  - name: down across a page
    given: {a0: 0xd614b66fb5044b48, a1: 0xf000, memory_size: 65536, memory: {0xf000: f15a}}
    run: hl.shi.po a0, [a1, -1], ->a2
    expect: {a2: 0xeffe, memory: {0xf000: 484b}}
  - name: down past 0
    given: {a0: 0x83f43b3345a9d178, a1: 2, memory: {0x2: 953b}}
    run: hl.shi.po a0, [a1, -2], ->a2
    expect: {a2: -2, memory: {0x2: 78d1}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x96361c99da147377, a1: 0xffe, memory: {0xffe: 2bbf}}
    run: hl.shi.po a0, [a1, -10], ->a2
    expect: {a2: 0xfea, memory: {0xffe: 7773}}
  - name: the end of an application's memory
    given: {a0: 0x1eb0351b2a20b92c, a1: 0xbfe, ring: 2, memory: {0xbfe: e7bc}}
    run: hl.shi.po a0, [a1, 12], ->a2
    expect: {a2: 0xc16, memory: {0xbfe: 2cb9}}
