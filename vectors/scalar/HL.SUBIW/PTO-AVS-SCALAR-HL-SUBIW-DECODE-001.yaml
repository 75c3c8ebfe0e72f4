id: PTO-AVS-SCALAR-HL-SUBIW-DECODE-001
summary: The fixed bits and the fields of HL.SUBIW
instruction: HL.SUBIW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: -91, a7: 0x1e682dda75b31ad5}
    run: hl.subiw a7, 0x31f3c8, ->a6
    expect: {a6: 0x7581270d}
  - name: pattern 2
    given: {s6: -91, s8: 0xb264fbc5fa6f31b7}
    run: hl.subiw s8, 0xa85c82, ->s6
    expect: {s6: 0xfffffffff9c6d535}
  - name: pattern 3
    given: {s1: -91, x0: 0xcbe5385190cc8545}
    run: hl.subiw x0, 0x1e20ba, ->s1
    expect: {s1: 0xffffffff90ae648b}
  - name: pattern 4
    given: {a0: -91, x2: 0xa61d9338139cfb6f}
    run: hl.subiw x2, 0xd41761, ->a0
    expect: {a0: 0x12c8e40e}
  - name: pattern 5
    given: {a2: 0xe258b00268d5680a}
    run: hl.subiw a2, 0x9ce15, ->u
    expect: {u: [0x68cb99f5]}
  - name: pattern 6
    given: {a1: -91, a6: 0x8866cfdebf6f34d3}
    run: hl.subiw a6, 0xe6a854, ->a1
    expect: {a1: 0xffffffffbe888c7f}
  - name: pattern 7
    given: {s0: 0x5d0b600434f8e21f, x1: -91}
    run: hl.subiw s0, 0x43012f, ->x1
    expect: {x1: 0x34b5e0f0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x92acf590a1155323, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x9e0111b49c3e
  - name: bit 17
    run: 0x9e0111b79c3e
  - name: bit 18
    run: 0x9e0111b19c3e
  - name: bit 19
    run: 0x9e0111bd9c3e
  - name: bit 20
    run: 0x9e0111a59c3e
  - name: bit 30
    run: 0x9e0151b59c3e
