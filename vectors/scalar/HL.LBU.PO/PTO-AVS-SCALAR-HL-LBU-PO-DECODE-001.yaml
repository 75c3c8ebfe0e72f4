id: PTO-AVS-SCALAR-HL-LBU-PO-DECODE-001
summary: The fixed bits and the fields of HL.LBU.PO
instruction: HL.LBU.PO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a7: 0x898, s5: 7, memory: {0x898: 97}}
    run: hl.lbu.po [a7, s5.neg<<5], ->s5, u
    expect: {s5: 0x97, u: [0x7b8]}
  - name: pattern 2
    given: {a6: -91, a7: -6, s2: -91, t: [0xa86], memory: {0xa86: fd}}
    run: hl.lbu.po [t#1, a7.uw<<8], ->a6, s2
    expect: {a6: 0xfd, s2: 0x10000000486}
  - name: pattern 3
    given: {a1: -91, s5: 0x550, x0: -91, x3: 7, memory: {0x550: 1d}}
    run: hl.lbu.po [s5, x3.sw<<10], ->a1, x0
    expect: {a1: 29, x0: 0x2150}
  - name: pattern 4
    given: {a4: 0x5f0, a7: -91, s1: -10, x1: -91, memory: {0x5f0: 2d}}
    run: hl.lbu.po [a4, s1<<15], ->x1, a7
    expect: {a7: 0xfffffffffffb05f0, x1: 45}
  - name: pattern 5
    given: {a4: 3, a6: -91, s6: -91, u: [28, 29, 30, 0x6fa], memory: {0x6fa: ad}}
    run: hl.lbu.po [u#4, a4<<20], ->a6, s6
    expect: {a6: 0xad, s6: 0x3006fa}
  - name: pattern 6
    given: {a0: -91, a1: 0x632, s8: -10, memory: {0x632: 99}}
    run: hl.lbu.po [a1, s8<<16], ->t, a0
    expect: {a0: 0xfffffffffff60632, t: [0x99]}
  - name: pattern 7
    given: {a0: -91, a2: 0x5a4, a4: -91, a6: -1, memory: {0x5a4: 9b}}
    run: hl.lbu.po [a2, a6.neg<<19], ->a4, a0
    expect: {a0: 0x805a4, a4: 0x9b}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4d0, a1: 4, a2: -91, a3: -91, memory: {0x4d0: 83}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 6
    run: 0x00314209287e
  - name: bit 7
    run: 0x0031420928be
  - name: bit 8
    run: 0x00314209293e
  - name: bit 9
    run: 0x003142092a3e
  - name: bit 10
    run: 0x003142092c3e
  - name: bit 16
    run: 0x00314208283e
  - name: bit 17
    run: 0x0031420b283e
  - name: bit 19
    run: 0x00314201283e
  - name: bit 21
    run: 0x00314229283e
  - name: bit 22
    run: 0x00314249283e
