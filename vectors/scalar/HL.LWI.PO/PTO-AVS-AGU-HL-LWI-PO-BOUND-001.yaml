id: PTO-AVS-AGU-HL-LWI-PO-BOUND-001
summary: "HL.LWI.PO: offsets, crossings, last places"
instruction: HL.LWI.PO
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lwi.po [a0, 1], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x8a0, a2: 0x780, a5: 0x6c4, ra: 0x5e8, s2: 0x4dc, memory: {0x4dc: 331d4864, 0x5e8: d7092b0b, 0x6c4: 5d324347, 0x780: d5ab01f4, 0x8a0: 77a50404}}
    run: hl.lwi.po [sp, 0], ->a0, a1; hl.lwi.po [a2, 1], ->a3, a4; hl.lwi.po [a5, -1], ->a6, a7; hl.lwi.po [ra, 0xffff], ->s0, s1; hl.lwi.po [s2, -0x10000], ->s3, s4
    expect: {a0: 0x404a577, a1: 0x8a0, a3: 0xfffffffff401abd5, a4: 0x784, a6: 0x4743325d, a7: 0x6c0, s0: 0xb2b09d7, s1: 0x405e4, s3: 0x64481d33, s4: 0xfffffffffffc04dc}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53c, memory: {0x53c: ddbf4084}}
    expect: {a1: 0xffffffff8440bfdd, a2: 0x540}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa80: 21140d6e}}
    run: hl.lwi.po [a0, -1], ->a1, a2
    expect: {a1: 0x6e0d1421, a2: 0xa7c}
  - name: up across a page
    given: {a0: 0x4ffc, memory_size: 32768, memory: {0x4ffc: cb54838c}}
    expect: {a1: 0xffffffff8c8354cb, a2: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xf000: 2f6c8c9a}}
    run: hl.lwi.po [a0, -1], ->a1, a2
    expect: {a1: 0xffffffff9a8c6c2f, a2: 0xeffc}
  - name: down past 0
    given: {a0: 4, memory: {0x4: 4545f44e}}
    run: hl.lwi.po [a0, -2], ->a1, a2
    expect: {a1: 0x4ef44545, a2: -4}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xffc, ring: 1, memory: {0xffc: afb6b734}}
    run: hl.lwi.po [a0, 2], ->a1, a2
    expect: {a1: 0x34b7b6af, a2: 0x1004}
  - name: the end of an application's memory
    given: {a0: 0xbfc, ring: 2, memory: {0xbfc: 8fa07239}}
    run: hl.lwi.po [a0, 10], ->a1, a2
    expect: {a1: 0x3972a08f, a2: 0xc24}
