id: PTO-AVS-SCALAR-HL-LBU-PCR-DECODE-001
summary: The fixed bits and the fields of HL.LBU.PCR
instruction: HL.LBU.PCR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {tpc: 0xfffffffff3df7918, s3: -91, memory: {0x8c0: 23}}
    run: hl.lbu.pcr [0x30823ea], ->s3
    expect: {s3: 35}
  - name: pattern 2
    given: {tpc: 0x22d69508, s7: -91, memory: {0x518: 23}}
    run: hl.lbu.pcr [-0x8b5a3fc], ->s7
    expect: {s7: 35}
  - name: pattern 3
    given: {tpc: 0xffffffffdfe36ba0, s8: -91, memory: {0x494: e9}}
    run: hl.lbu.pcr [0x807263d], ->s8
    expect: {s8: 0xe9}
  - name: pattern 4
    given: {tpc: 0x96dc970, sp: -91, memory: {0x478: 77}}
    run: hl.lbu.pcr [-0x25b713e], ->sp
    expect: {sp: 119}
  - name: pattern 5
    given: {tpc: 0xffffffffec890330, x0: -91, memory: {0x7f8: 25}}
    run: hl.lbu.pcr [0x4ddc132], ->x0
    expect: {x0: 37}
  - name: pattern 6
    given: {tpc: 0x17304510, s1: -91, memory: {0x714: e9}}
    run: hl.lbu.pcr [-0x5cc0f7f], ->s1
    expect: {s1: 0xe9}
  - name: pattern 7
    given: {tpc: 0xfffffffffc3fa290, a7: -91, memory: {0x804: b9}}
    run: hl.lbu.pcr [0xf0195d], ->a7
    expect: {a7: 0xb9}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91, memory: {0x7a8: db}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x00d54138000e
  - name: bit 17
    run: 0x00d5413b000e
  - name: bit 18
    run: 0x00d5413d000e
  - name: bit 19
    run: 0x00d54131000e
  - name: bit 20
    run: 0x00d54129000e
  - name: bit 22
    run: 0x00d54179000e
