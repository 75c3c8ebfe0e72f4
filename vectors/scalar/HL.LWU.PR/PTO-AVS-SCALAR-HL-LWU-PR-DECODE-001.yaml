id: PTO-AVS-SCALAR-HL-LWU-PR-DECODE-001
summary: The fixed bits and the fields of HL.LWU.PR
instruction: HL.LWU.PR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a0: -91, s7: 0x2748, x2: -91, t: [24, -4], memory: {0x748: 67fa85b2}}
    run: hl.lwu.pr [s7, t#2<<11], ->a0, x2
    expect: {a0: 0xb285fa67, x2: 0x748}
  - name: pattern 2
    given: {a2: -91, a5: 2, a6: -91, s1: 0xfffffffffc000778, memory: {0x778: 332676bd}}
    run: hl.lwu.pr [s1, a5.sw<<25], ->a6, a2
    expect: {a2: 0x778, a6: 0xbd762633}
  - name: pattern 3
    given: {a1: -91, a4: 12, s6: 0x126c, x1: -91, memory: {0x66c: 216c6ed6}}
    run: hl.lwu.pr [s6, a4.neg<<8], ->x1, a1
    expect: {a1: 0x66c, x1: 0xd66e6c21}
  - name: pattern 4
    given: {a6: 0x874, a7: -91, x0: -91, t: [-9], memory: {0x82c: f7b4af65}}
    run: hl.lwu.pr [a6, t#1<<3], ->x0, a7
    expect: {a7: 0x82c, x0: 0x65afb4f7}
  - name: pattern 5
    given: {a7: -91, s0: 0xc0080c, s2: -12, s6: -91, memory: {0x80c: 652ec10d}}
    run: hl.lwu.pr [s0, s2<<20], ->a7, s6
    expect: {a7: 0xdc12e65, s6: 0x80c}
  - name: pattern 6
    given: {a5: 0x74c, ra: -91, s3: -91, s5: 7, memory: {0x6dc: a96508a3}}
    run: hl.lwu.pr [a5, s5.neg<<4], ->s3, ra
    expect: {ra: 0x6dc, s3: 0xa30865a9}
  - name: pattern 7
    given: {a0: -6, s8: -91, x0: 0xffc0000001800a04, memory: {0xa04: cb36d4a0}}
    run: hl.lwu.pr [x0, a0.uw<<22], ->s8, discard28
    expect: {s8: 0xa0d436cb}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x991, a1: 7, a2: -91, a3: -91, memory: {0x998: 1df8cd9a}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 5
    run: 0x00316209280e
  - name: bit 6
    run: 0x00316209286e
  - name: bit 7
    run: 0x0031620928ae
  - name: bit 8
    run: 0x00316209292e
  - name: bit 9
    run: 0x003162092a2e
  - name: bit 10
    run: 0x003162092c2e
  - name: bit 16
    run: 0x00316208282e
  - name: bit 17
    run: 0x0031620b282e
  - name: bit 19
    run: 0x00316201282e
  - name: bit 22
    run: 0x00316249282e
  - name: bit 28
    run: 0x00317209282e
