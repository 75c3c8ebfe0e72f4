id: PTO-AVS-SCALAR-HL-LBU-PR-DECODE-001
summary: The fixed bits and the fields of HL.LBU.PR
instruction: HL.LBU.PR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: 0xfffffe00000012fd, a7: -91, s2: -91, x2: -4, memory: {0xafd: 87}}
    run: hl.lbu.pr [sp, x2.uw<<9], ->a7, s2
    expect: {a7: 0x87, s2: 0xafd}
  - name: pattern 2
    given: {a0: -91, a4: -91, ra: 0xe05, s3: 4, memory: {0xa05: d9}}
    run: hl.lbu.pr [ra, s3.neg<<8], ->a0, a4
    expect: {a0: 0xd9, a4: 0xa05}
  - name: pattern 3
    given: {a6: -2, s7: 0xffe0000000400a3b, s8: -91, memory: {0xa3b: 29}}
    run: hl.lbu.pr [s7, a6.uw<<21], ->u, s8
    expect: {s8: 0xa3b, u: [41]}
  - name: pattern 4
    given: {a7: -4, s2: -91, x1: -91, u: [28, 0x6d8], memory: {0x6d4: 45}}
    run: hl.lbu.pr [u#2, a7], ->x1, s2
    expect: {s2: 0x6d4, x1: 69}
  - name: pattern 5
    given: {a4: 0x1000a40, a6: -91, s5: -91, s8: -2, memory: {0xa40: 9d}}
    run: hl.lbu.pr [a4, s8.sw<<23], ->s5, a6
    expect: {a6: 0xa40, s5: 0x9d}
  - name: pattern 6
    given: {a6: -91, s5: -4, s7: -91, u: [28, 0x10000542], memory: {0x542: 83}}
    run: hl.lbu.pr [u#2, s5<<26], ->a6, s7
    expect: {a6: 0x83, s7: 0x542}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x714, a1: -12, a2: -91, a3: -91, memory: {0x708: b9}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 5
    run: 0x00314209280e
  - name: bit 6
    run: 0x00314209286e
  - name: bit 7
    run: 0x0031420928ae
  - name: bit 8
    run: 0x00314209292e
  - name: bit 9
    run: 0x003142092a2e
  - name: bit 10
    run: 0x003142092c2e
  - name: bit 16
    run: 0x00314208282e
  - name: bit 17
    run: 0x0031420b282e
  - name: bit 19
    run: 0x00314201282e
  - name: bit 21
    run: 0x00314229282e
  - name: bit 22
    run: 0x00314249282e
