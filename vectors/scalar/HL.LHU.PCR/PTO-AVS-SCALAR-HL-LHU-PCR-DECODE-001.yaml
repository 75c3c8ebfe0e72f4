id: PTO-AVS-SCALAR-HL-LHU-PCR-DECODE-001
summary: The fixed bits and the fields of HL.LHU.PCR
instruction: HL.LHU.PCR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {tpc: 0x190284d4, sp: -91, memory: {0x8dc: 6bba}}
    run: hl.lhu.pcr [-0x6409efe], ->sp
    expect: {sp: 0xba6b}
  - name: pattern 2
    given: {tpc: 0xffffffffd7f368e4, memory: {0x9b8: 23fe}}
    run: hl.lhu.pcr [0xa032835], ->t
    expect: {t: [0xfe23]}
  - name: pattern 3
    given: {tpc: 0xffffffffec6cc860, a5: -91, memory: {0xa94: a921}}
    run: hl.lhu.pcr [0x4e4d08d], ->a5
    expect: {a5: 0x21a9}
  - name: pattern 4
    given: {tpc: 0xffffffffc71df8f4, a6: -91, memory: {0x698: 4ba4}}
    run: hl.lhu.pcr [0xe388369], ->a6
    expect: {a6: 0xa44b}
  - name: pattern 5
    given: {tpc: 0xffffffffebb6ab78, s5: -91, memory: {0x650: dd25}}
    run: hl.lhu.pcr [0x51256b6], ->s5
    expect: {s5: 0x25dd}
  - name: pattern 6
    given: {tpc: 0x3eed0b94, ra: -91, memory: {0x8dc: b3de}}
    run: hl.lhu.pcr [-0xfbb40ae], ->ra
    expect: {ra: 0xdeb3}
  - name: pattern 7
    given: {tpc: 0x30dbd7d4, x0: -91, memory: {0xaf4: a94d}}
    run: hl.lhu.pcr [-0xc36f338], ->x0
    expect: {x0: 0x4da9}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91, memory: {0x5bc: f741}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x0097d138000e
  - name: bit 17
    run: 0x0097d13b000e
  - name: bit 18
    run: 0x0097d13d000e
  - name: bit 19
    run: 0x0097d131000e
  - name: bit 22
    run: 0x0097d179000e
  - name: bit 29
    run: 0x0097f139000e
