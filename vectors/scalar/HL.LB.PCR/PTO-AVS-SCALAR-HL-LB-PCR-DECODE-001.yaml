id: PTO-AVS-SCALAR-HL-LB-PCR-DECODE-001
summary: The fixed bits and the fields of HL.LB.PCR
instruction: HL.LB.PCR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {tpc: 0x25eae800, a5: -91, memory: {0x8a8: 71}}
    run: hl.lb.pcr [-0x97ab7d6], ->a5
    expect: {a5: 113}
  - name: pattern 2
    given: {tpc: 0x3e7d7b30, s0: -91, memory: {0x624: 09}}
    run: hl.lb.pcr [-0xf9f5d43], ->s0
    expect: {s0: 9}
  - name: pattern 3
    given: {tpc: 0xffffffffd97aa778, s3: -91, memory: {0x47c: 85}}
    run: hl.lb.pcr [0x9a15741], ->s3
    expect: {s3: -123}
  - name: pattern 4
    given: {tpc: 0xffffffffe6d63294, s5: -91, memory: {0x6d0: 23}}
    run: hl.lb.pcr [0x64a750f], ->s5
    expect: {s5: 35}
  - name: pattern 5
    given: {tpc: 0x2ba3f7a8, s5: -91, memory: {0x6f8: 91}}
    run: hl.lb.pcr [-0xae8fc2c], ->s5
    expect: {s5: -111}
  - name: pattern 6
    given: {tpc: 0xffffffffdf9550d4, s1: -91, memory: {0x45c: 6f}}
    run: hl.lb.pcr [0x81aace2], ->s1
    expect: {s1: 111}
  - name: pattern 7
    given: {tpc: 0xffffffffd00da588, s6: -91, memory: {0x5c8: 6d}}
    run: hl.lb.pcr [0xbfc9810], ->s6
    expect: {s6: 109}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91, memory: {0x8c4: 91}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x00f88138000e
  - name: bit 17
    run: 0x00f8813b000e
  - name: bit 18
    run: 0x00f8813d000e
  - name: bit 19
    run: 0x00f88131000e
  - name: bit 20
    run: 0x00f88129000e
  - name: bit 22
    run: 0x00f88179000e
