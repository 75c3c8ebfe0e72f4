id: PTO-AVS-SCALAR-HL-LDI-UPR-DECODE-001
summary: The fixed bits and the fields of HL.LDI.UPR
instruction: HL.LDI.UPR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a0: -91, ra: -91, t: [24, 25, 0xffffffffffff51cf], memory: {0xa30: af92e543804d383c}}
    run: hl.ldi.upr [t#3, 0xb861], ->ra, a0
    expect: {a0: 0xa30, ra: 0x3c384d8043e592af}
  - name: pattern 2
    given: {a2: -91, s6: -91, x1: 0xffffffffffffcfb5, memory: {0x658: 9d80f2ddae226ee6}}
    run: hl.ldi.upr [x1, 0x36a3], ->s6, a2
    expect: {a2: 0x658, s6: 0xe66e22aeddf2809d}
  - name: pattern 3
    given: {sp: -91, ra: 0x36f4, x3: -91, memory: {0x878: 1faa6d57ce0f63be}}
    run: hl.ldi.upr [ra, -0x2e7c], ->sp, x3
    expect: {sp: 0xbe630fce576daa1f, x3: 0x878}
  - name: pattern 4
    given: {a6: -91, t: [24, 0xb8f6], memory: {0x510: 8b43c872d2e9c232}}
    run: hl.ldi.upr [t#2, -0xb3e6], ->a6, discard24
    expect: {a6: 0x32c2e9d272c8438b}
  - name: pattern 5
    given: {a5: 0x803, x0: -91, x2: -91, memory: {0x920: 2faf8c937efd3f8a}}
    run: hl.ldi.upr [a5, 0x11d], ->x2, x0
    expect: {x0: 0x920, x2: 0x8a3ffd7e938caf2f}
  - name: pattern 6
    given: {a2: 0xffffffffffffa278, s0: -91, s3: -91, memory: {0xa40: edc23f512d4596c8}}
    run: hl.ldi.upr [a2, 0x67c8], ->s3, s0
    expect: {s0: 0xa40, s3: 0xc896452d513fc2ed}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xade, a1: -91, a2: -91, memory: {0xae8: 97496ee90e8974d3}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x00a131a8202e
  - name: bit 17
    run: 0x00a131ab202e
  - name: bit 18
    run: 0x00a131ad202e
  - name: bit 19
    run: 0x00a131a1202e
  - name: bit 30
    run: 0x00a171a9202e
