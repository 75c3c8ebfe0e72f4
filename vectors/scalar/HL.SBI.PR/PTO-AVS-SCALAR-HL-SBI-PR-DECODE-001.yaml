id: PTO-AVS-SCALAR-HL-SBI-PR-DECODE-001
summary: "HL.SBI.PR: encoding"
instruction: HL.SBI.PR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sbi.pr s6, [a1, 0xae44], ->a4
    given: {a1: 0xffffffffffff56bf, a4: -91, s6: 0x160b882a29578027, memory: {0x503: 35}}
    run: hl.sbi.pr s6, [a1, 0xae44], ->a4
    expect: {a4: 0x503, memory: {0x503: 27}}
  - name: the fields of hl.sbi.pr s7, [a3, -0xde5a], ->a7
    given: {a3: 0xe51d, a7: -91, s7: 0x76959e4f747e259b, memory: {0x6c3: 3d}}
    run: hl.sbi.pr s7, [a3, -0xde5a], ->a7
    expect: {a7: 0x6c3, memory: {0x6c3: 9b}}
  - name: the fields of hl.sbi.pr s1, [sp, 0x46a9], ->x1
    given: {sp: 0xffffffffffffc122, s1: 0x8e7eb9c19d9ea55e, x1: -91, memory: {0x7cb: 77}}
    run: hl.sbi.pr s1, [sp, 0x46a9], ->x1
    expect: {x1: 0x7cb, memory: {0x7cb: 5e}}
  - name: the fields of hl.sbi.pr a2, [a6, 0xd55e], ->s0
    given: {a2: 0xe2f55e7d0ba3aa81, a6: 0xffffffffffff3284, s0: -91, memory: {0x7e2: 6f}}
    run: hl.sbi.pr a2, [a6, 0xd55e], ->s0
    expect: {s0: 0x7e2, memory: {0x7e2: 81}}
  - name: the fields of hl.sbi.pr t#4, [t#1, -0xb76d], ->a0
    given: {a0: -91, t: [0xbdb5, 25, 26, 0x3eac8be70b7d3b6b], memory: {0x648: 5d}}
    run: hl.sbi.pr t#4, [t#1, -0xb76d], ->a0
    expect: {a0: 0x648, memory: {0x648: 6b}}
  - name: the fields of hl.sbi.pr s0, [x2, 0xb218], ->discard24
    given: {s0: 0x200408566105bf85, x2: 0xffffffffffff5254, memory: {0x46c: e3}}
    run: hl.sbi.pr s0, [x2, 0xb218], ->discard24
    expect: {memory: {0x46c: 85}}
  - name: the fields of hl.sbi.pr a2, [u#3, -0xe69f], ->x0
    given: {a2: 0x5e53f666eab9a11e, x0: -91, u: [28, 29, 0xed91], memory: {0x6f2: c9}}
    run: hl.sbi.pr a2, [u#3, -0xe69f], ->x0
    expect: {x0: 0x6f2, memory: {0x6f2: 1e}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xb26bdec16cc315d, a1: 0x50c, a2: -91, memory: {0x515: d5}}
  cases:
  - name: bit 16 inverted
    run: 0x12310058202e
  - name: bit 17 inverted
    run: 0x1231005b202e
  - name: bit 18 inverted
    run: 0x1231005d202e
  - name: bit 19 inverted
    run: 0x12310051202e
  - name: bit 21 inverted
    run: 0x12310079202e
  - name: bit 30 inverted
    run: 0x12314059202e
