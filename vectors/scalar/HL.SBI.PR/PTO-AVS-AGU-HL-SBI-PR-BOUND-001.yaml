id: PTO-AVS-AGU-HL-SBI-PR-BOUND-001
summary: "HL.SBI.PR: offsets, crossings, last places"
instruction: HL.SBI.PR
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.sbi.pr a0, [a1, 1], ->a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x64bcc8264e91ca2e, a0: 0x87b, a2: 0x965fdc49fc8f9d82, a3: 0x675, a5: 0x1a6239f53cd5afd6, a6: 0x7b6, ra: 0xa5c81b4c1013efd0, s0: 0xffffffffffff0703, s2: 0xdd369e4a5b16d073, s3: 0x10688, memory: {0x676: e9, 0x688: 37, 0x702: 39, 0x7b5: 0f, 0x87b: 17}}
    run: hl.sbi.pr sp, [a0, 0], ->a1; hl.sbi.pr a2, [a3, 1], ->a4; hl.sbi.pr a5, [a6, -1], ->a7; hl.sbi.pr ra, [s0, 0xffff], ->s1; hl.sbi.pr s2, [s3, -0x10000], ->s4
    expect: {a1: 0x87b, a4: 0x676, a7: 0x7b5, s1: 0x702, s4: 0x688, memory: {0x676: 82, 0x688: 73, 0x702: d0, 0x7b5: d6, 0x87b: 2e}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0xed695ab864116ff3, a1: 0x53f, memory: {0x540: 65}}
    expect: {a2: 0x540, memory: {0x540: f3}}
  - name: down across a line
    given: {a0: 0x43c5a614d436eb0b, a1: 0xa80, memory: {0xa7f: f3}}
    run: hl.sbi.pr a0, [a1, -1], ->a2
    expect: {a2: 0xa7f, memory: {0xa7f: 0b}}
  - name: up across a page
    given: {a0: 0x47f10a3e17c6d8d1, a1: 0x4fff, memory_size: 32768, memory: {0x5000: 17}}
    expect: {a2: 0x5000, memory: {0x5000: d1}}
  - name: down across a page
    given: {a0: 0xe066310faba5e4c8, a1: 0xf000, memory_size: 65536, memory: {0xefff: a1}}
    run: hl.sbi.pr a0, [a1, -1], ->a2
    expect: {a2: 0xefff, memory: {0xefff: c8}}
  - name: up past the top
    given: {a0: 0x514054d48e22bf2d, a1: -1, memory: {0x1: 4d}}
    run: hl.sbi.pr a0, [a1, 2], ->a2
    expect: {a2: 1, memory: {0x1: 2d}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xfd7cd869cfbe4bda, a1: 0x1008, memory: {0xfff: 73}}
    run: hl.sbi.pr a0, [a1, -9], ->a2
    expect: {a2: 0xfff, memory: {0xfff: da}}
  - name: the end of an application's memory
    given: {a0: 0x8ebfd2d4f926123, a1: 0xc0e, ring: 2, memory: {0xbff: 5d}}
    run: hl.sbi.pr a0, [a1, -15], ->a2
    expect: {a2: 0xbff, memory: {0xbff: 23}}
