id: PTO-AVS-SCALAR-HL-LBU-PR-DECODE-001
summary: "HL.LBU.PR: encoding"
instruction: HL.LBU.PR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lbu.pr [a1, a7.sw<<12], ->a0, s3
    given: {a0: -91, a1: 0xb5f5, a7: -11, s3: -91, memory: {0x5f5: 21}}
    run: hl.lbu.pr [a1, a7.sw<<12], ->a0, s3
    expect: {a0: 33, s3: 0x5f5}
  - name: the fields of hl.lbu.pr [a6, s1<<5], ->s2, s8
    given: {a6: 0xad5, s1: -13, s2: -91, s8: -91, memory: {0x935: 2f}}
    run: hl.lbu.pr [a6, s1<<5], ->s2, s8
    expect: {s2: 47, s8: 0x935}
  - name: the fields of hl.lbu.pr [a1, t#4<<16], ->s6, s5
    given: {a1: 0xf0acd, s5: -91, s6: -91, t: [24, 25, 26, -15], memory: {0xacd: e3}}
    run: hl.lbu.pr [a1, t#4<<16], ->s6, s5
    expect: {s5: 0xacd, s6: 0xe3}
  - name: the fields of hl.lbu.pr [a3, a0.neg<<19], ->a2, s0
    given: {a0: -11, a2: -91, a3: 0xffffffffffa80627, s0: -91, memory: {0x627: 4b}}
    run: hl.lbu.pr [a3, a0.neg<<19], ->a2, s0
    expect: {a2: 75, s0: 0x627}
  - name: the fields of hl.lbu.pr [u#1, x1.uw<<8], ->s5, x1
    given: {s5: -91, x1: -7, u: [0xffffff0000000fc1], memory: {0x8c1: 4f}}
    run: hl.lbu.pr [u#1, x1.uw<<8], ->s5, x1
    expect: {s5: 79, x1: 0x8c1}
  - name: the fields of hl.lbu.pr [s7, a2.neg<<30], ->t, zero
    given: {a2: 9, s7: 0x2400008d8, memory: {0x8d8: c1}}
    run: hl.lbu.pr [s7, a2.neg<<30], ->t, zero
    expect: {t: [0xc1]}
  - name: the fields of hl.lbu.pr [u#1, s7<<3], ->ra, s1
    given: {ra: -91, s1: -91, s7: -12, u: [0x6a4], memory: {0x644: 39}}
    run: hl.lbu.pr [u#1, s7<<3], ->ra, s1
    expect: {ra: 57, s1: 0x644}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x9d0, a1: -15, a2: -91, a3: -91, memory: {0x9c1: 9f}}
  cases:
  - name: bit 5 inverted
    run: 0x00314209280e
  - name: bit 6 inverted
    run: 0x00314209286e
  - name: bit 7 inverted
    run: 0x0031420928ae
  - name: bit 8 inverted
    run: 0x00314209292e
  - name: bit 9 inverted
    run: 0x003142092a2e
  - name: bit 10 inverted
    run: 0x003142092c2e
  - name: bit 16 inverted
    run: 0x00314208282e
  - name: bit 17 inverted
    run: 0x0031420b282e
  - name: bit 19 inverted
    run: 0x00314201282e
  - name: bit 21 inverted
    run: 0x00314229282e
  - name: bit 22 inverted
    run: 0x00314249282e
