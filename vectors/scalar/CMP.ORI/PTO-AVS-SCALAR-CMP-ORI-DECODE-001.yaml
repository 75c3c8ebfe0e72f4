id: PTO-AVS-SCALAR-CMP-ORI-DECODE-001
summary: "CMP.ORI: encoding"
instruction: CMP.ORI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of cmp.ori a1, 0x6ac, ->a2
    given: {a2: -91}
    run: cmp.ori a1, 0x6ac, ->a2
    expect: {a2: 1}
  - name: the fields of cmp.ori s6, -0x2e8, ->s2
    given: {s2: -91, s6: 0xd572}
    run: cmp.ori s6, -0x2e8, ->s2
    expect: {s2: 1}
  - name: the fields of cmp.ori t#2, -0x53a, ->a0
    given: {a0: -91, t: [24, 0xff94]}
    run: cmp.ori t#2, -0x53a, ->a0
    expect: {a0: 1}
  - name: the fields of cmp.ori u#3, 73, ->a6
    given: {a6: -91, u: [28, 29, 0]}
    run: cmp.ori u#3, 73, ->a6
    expect: {a6: 1}
  - name: the fields of cmp.ori ra, 0x437, ->s6
    given: {ra: 0x9b11, s6: -91}
    run: cmp.ori ra, 0x437, ->s6
    expect: {s6: 1}
  - name: the fields of cmp.ori a2, 0x311, ->u
    given: {a2: 0x410f}
    run: cmp.ori a2, 0x311, ->u
    expect: {u: [1]}
  - name: the fields of cmp.ori a2, -0x61e, ->s8
    given: {s8: -91}
    run: cmp.ori a2, -0x61e, ->s8
    expect: {s8: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a1: -91}
  cases:
  - name: bit 1 inverted
    run: 0xab0131d7
  - name: bit 2 inverted
    run: 0xab0131d1
  - name: bit 3 inverted
    run: 0xab0131dd
  - name: bit 4 inverted
    run: 0xab0131c5
