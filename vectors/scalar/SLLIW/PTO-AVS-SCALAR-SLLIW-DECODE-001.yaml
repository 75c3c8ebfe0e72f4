id: PTO-AVS-SCALAR-SLLIW-DECODE-001
summary: "SLLIW: encoding"
instruction: SLLIW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of slliw t#2, 10, ->x1
    given: {x1: -91, t: [24, 0x9008eefe909f1b17]}
    run: slliw t#2, 10, ->x1
    expect: {x1: 0x7c6c5c00}
  - name: the fields of slliw t#1, 29, ->ra
    given: {ra: -91, t: [0xbec82707cd59a9f9]}
    run: slliw t#1, 29, ->ra
    expect: {ra: 0x20000000}
  - name: the fields of slliw s0, 16, ->a4
    given: {a4: -91, s0: 0xee8f02aa15d92a3a}
    run: slliw s0, 16, ->a4
    expect: {a4: 0x2a3a0000}
  - name: the fields of slliw a2, 6, ->u
    given: {a2: 0xe5dee7e80ae0d66d}
    run: slliw a2, 6, ->u
    expect: {u: [0xffffffffb8359b40]}
  - name: the fields of slliw a4, 13, ->s6
    given: {a4: 0xd15782d447572e21, s6: -91}
    run: slliw a4, 13, ->s6
    expect: {s6: 0xffffffffe5c42000}
  - name: the fields of slliw x3, 19, ->a7
    given: {a7: -91, x3: 0x2862cce560ec3fc1}
    run: slliw x3, 19, ->a7
    expect: {a7: 0xfffffffffe080000}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xb0b8d62e5ef317cd, a1: -91}
  cases:
  - name: bit 1 inverted
    run: 0x008171b7
  - name: bit 2 inverted
    run: 0x008171b1
  - name: bit 3 inverted
    run: 0x008171bd
  - name: bit 25 inverted
    run: 0x028171b5
  - name: bit 26 inverted
    run: 0x048171b5
  - name: bit 27 inverted
    run: 0x088171b5
  - name: bit 28 inverted
    run: 0x108171b5
  - name: bit 29 inverted
    run: 0x208171b5
  - name: bit 30 inverted
    run: 0x408171b5
  - name: bit 31 inverted
    run: 0x808171b5
