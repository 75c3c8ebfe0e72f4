id: PTO-AVS-AGU-HL-SHI-PO-EXEC-001
summary: "HL.SHI.PO: elements, lanes"
instruction: HL.SHI.PO
origin: avs fill, with the model's results
run: hl.shi.po a0, [a1, -3], ->a2
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x305c372110378000, a1: 0x498, memory: {0x496: 2b89ff7f4bd5}}
    run: hl.shi.po a0, [a1, 12], ->a2
    expect: {a2: 0x4b0, memory: {0x498: 0080}}
  - name: the largest
    given: {a0: 0xf11696fc494d7fff, a1: 0x85e, memory: {0x85c: 1ebd008020e7}}
    expect: {a2: 0x858, memory: {0x85e: ff7f}}
  - name: mixed bytes
    given: {a0: 0x356b238d740dd836, a1: 0x66c, memory: {0x66a: 64c3c927fe4e}}
    run: hl.shi.po a0, [a1, -12], ->a2
    expect: {a2: 0x654, memory: {0x66c: 36d8}}
  - name: their complement
    given: {a0: 0xa016be677de927c9, a1: 0x772, memory: {0x770: 67c436d87030}}
    expect: {a2: 0x76c, memory: {0x772: c927}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0xcb9d8e2f9ca1908d, a0: 0x600, a2: 0x7baac84426ce2fc0, a3: 0x622, a5: 0x253d23b38b232461, a6: 0x644, ra: 0xecd31f4fb1c4660d, s0: 0x666, s2: 0xcf731aff8e9b8895, s3: 0x688, s5: 0xc75b3223c20fc004, s6: 0x6aa, s8: 0x4648353651817cc6, x0: 0x6cc, memory: {0x600: 2da0, 0x622: 8dc7, 0x644: 05c2, 0x666: e7e1, 0x688: 5d70, 0x6aa: 4dbf, 0x6cc: 094c}}
    run: |
      hl.shi.po sp, [a0, -10], ->a1
      hl.shi.po a2, [a3, -12], ->a4
      hl.shi.po a5, [a6, 7], ->a7
      hl.shi.po ra, [s0, 13], ->s1
      hl.shi.po s2, [s3, 9], ->s4
      hl.shi.po s5, [s6, 5], ->s7
      hl.shi.po s8, [x0, -6], ->x1
    expect: {a1: 0x5ec, a4: 0x60a, a7: 0x652, s1: 0x680, s4: 0x69a, s7: 0x6b4, x1: 0x6c0, memory: {0x600: 8d90, 0x622: c02f, 0x644: 6124, 0x666: 0d66, 0x688: 9588, 0x6aa: 04c0, 0x6cc: c67c}}
  - name: at byte 14
    given: {sp: 0xcb95d3d29c29505f, a0: 0x6ee, memory: {0x6ee: 4528}}
    run: hl.shi.po sp, [a0, 5], ->a1
    expect: {a1: 0x6f8, memory: {0x6ee: 5f50}}
