id: PTO-AVS-SCALAR-HL-SHI-U-DECODE-001
summary: The fixed bits and the fields of HL.SHI.U
instruction: HL.SHI.U
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: 0xfffffffffffdbacb, s8: 0x6ab251634df8f289, memory: {0x9a4: ff9c}}
    run: hl.shi.u s8, [a2, 0x24ed9]
    expect: {memory: {0x9a4: 89f2}}
  - name: pattern 2
    given: {a0: 0xffffffffffe47e60, s2: 0x92076c5140616f4, memory: {0x96c: a9a1}}
    run: hl.shi.u s2, [a0, 0x1b8b0c]
    expect: {memory: {0x96c: f416}}
  - name: pattern 3
    given: {s6: 0x1f55c3, t: [0x3cba1700fa715b4d], memory: {0x6de: d9f2}}
    run: hl.shi.u t#1, [s6, -0x1f4ee5]
    expect: {memory: {0x6de: 4d5b}}
  - name: pattern 4
    given: {s7: 0xc6cb0627413f1903, u: [28, 0xffffffffffe166e0], memory: {0xae4: 6582}}
    run: hl.shi.u s7, [u#2, 0x1ea404]
    expect: {memory: {0xae4: 0319}}
  - name: pattern 5
    given: {s1: 0xd761f1f19f637fbf, s4: 0xffffffffffffef92, memory: {0x888: 4bb5}}
    run: hl.shi.u s1, [s4, 0x18f6]
    expect: {memory: {0x888: bf7f}}
  - name: pattern 6
    given: {a0: 0x85676561d1e15950, ra: 0xa96b7, memory: {0xa18: 0166}}
    run: hl.shi.u a0, [ra, -0xa8c9f]
    expect: {memory: {0xa18: 5059}}
  - name: pattern 7
    given: {a3: 0xd9029f016eb3e00a, s5: 0x12c5b4, memory: {0xa56: 2f86}}
    run: hl.shi.u a3, [s5, -0x12bb5e]
    expect: {memory: {0xa56: 0ae0}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xb8fa2c48cbadb33a, a1: 0x636, memory: {0x62c: ab45}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xec315fd8ffce
  - name: bit 17
    run: 0xec315fdbffce
  - name: bit 18
    run: 0xec315fddffce
  - name: bit 19
    run: 0xec315fd1ffce
  - name: bit 20
    run: 0xec315fc9ffce
  - name: bit 21
    run: 0xec315ff9ffce
  - name: bit 28
    run: 0xec314fd9ffce
