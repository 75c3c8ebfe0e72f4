id: PTO-AVS-AGU-HL-SWI-PO-BOUND-001
summary: "HL.SWI.PO: offsets, crossings, last places"
instruction: HL.SWI.PO
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.swi.po a0, [a1, 1], ->a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x56ee095937f0c8ac, a0: 0x700, a2: 0x7f3f4949d08b7ec, a3: 0x454, a5: 0x9023e950b4baa5c2, a6: 0x668, ra: 0x266810ff64468ad9, s0: 0x6c4, s2: 0xc018fcfb794e6bfe, s3: 0x908, memory: {0x454: 67d7360d, 0x668: 41ed6ccc, 0x6c4: 710a53d9, 0x700: 0b94c5fa, 0x908: 01ead790}}
    run: hl.swi.po sp, [a0, 0], ->a1; hl.swi.po a2, [a3, 1], ->a4; hl.swi.po a5, [a6, -1], ->a7; hl.swi.po ra, [s0, 0xffff], ->s1; hl.swi.po s2, [s3, -0x10000], ->s4
    expect: {a1: 0x700, a4: 0x458, a7: 0x664, s1: 0x406c0, s4: 0xfffffffffffc0908, memory: {0x454: ecb7089d, 0x668: c2a5bab4, 0x6c4: d98a4664, 0x700: acc8f037, 0x908: fe6b4e79}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x97dc8e1fc360f18a, a1: 0x53c, memory: {0x53c: b922f363}}
    expect: {a2: 0x540, memory: {0x53c: 8af160c3}}
  - name: down across a line
    given: {a0: 0x965ea0baedd83a06, a1: 0xa80, memory: {0xa80: 050514b7}}
    run: hl.swi.po a0, [a1, -1], ->a2
    expect: {a2: 0xa7c, memory: {0xa80: 063ad8ed}}
  - name: up across a page
    given: {a0: 0x7e686f435e641170, a1: 0x4ffc, memory_size: 32768, memory: {0x4ffc: e1755c97}}
    expect: {a2: 0x5000, memory: {0x4ffc: 7011645e}}
  - name: down across a page
    given: {a0: 0x23a33ab7f5155725, a1: 0xf000, memory_size: 65536, memory: {0xf000: cf963fa0}}
    run: hl.swi.po a0, [a1, -1], ->a2
    expect: {a2: 0xeffc, memory: {0xf000: 255715f5}}
  - name: down past 0
    given: {a0: 0x972e9442f7daae78, a1: 4, memory: {0x4: 793c39a9}}
    run: hl.swi.po a0, [a1, -2], ->a2
    expect: {a2: -4, memory: {0x4: 78aedaf7}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x25101b9cdb610de9, a1: 0xffc, memory: {0xffc: eb3d3efc}}
    run: hl.swi.po a0, [a1, -8], ->a2
    expect: {a2: 0xfdc, memory: {0xffc: e90d61db}}
  - name: the end of an application's memory
    given: {a0: 0xcf146fb27ffcace2, a1: 0xbfc, ring: 12, memory: {0xbfc: 5ba9b1ee}}
    run: hl.swi.po a0, [a1, -2], ->a2
    expect: {a2: 0xbf4, memory: {0xbfc: e2acfc7f}}
