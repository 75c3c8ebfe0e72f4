id: PTO-AVS-SCALAR-HL-ORI-SELECTORS-001
summary: HL.ORI takes its sources from any register or queue, and sends its result to any
instruction: HL.ORI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0xe66c103d41d08f84, 27], u: [28, 29, 30, 31]}
    run: hl.ori t#3, -0x36dc78, ->u
    expect: {u: [0xffffffffffd9af8c, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 0x81add073555397d1, 31]}
    run: hl.ori u#3, -0x716dc9, ->t
    expect: {t: [0xffffffffffdf97f7, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x1627c912edd1f3b5}
    run: hl.ori s0, -0x724d42, ->s0
    expect: {s0: 0xffffffffffddf3bf}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.ori zero, 0x68efdc, ->a0
    expect: {a0: 0x68efdc}
  - name: RegDst is zero
    given: {a0: 0xf72439dc69110e03}
    run: hl.ori a0, -0x3f76b0, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xa115dea19ead0ccc}
    run: hl.ori a0, -0x5e1ac0, ->discard24
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x958ffaa95dea93a0]}
    run: hl.ori t#1, -0x16fa6f, ->t; hl.ori t#1, -0x16fa6f, ->t
    expect: {t: [0xffffffffffeb97b1, 0xffffffffffeb97b1, 0x958ffaa95dea93a0]}
