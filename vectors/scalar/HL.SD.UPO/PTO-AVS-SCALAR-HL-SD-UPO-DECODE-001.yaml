id: PTO-AVS-SCALAR-HL-SD-UPO-DECODE-001
summary: The fixed bits and the fields of HL.SD.UPO
instruction: HL.SD.UPO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a7: 0xeafe4db6c8b2c4a1, x0: -91, x2: -10, t: [0x968], memory: {0x968: bd457cdf76cfdc7e}}
    run: hl.sd.upo a7, [t#1, x2], ->x0
    expect: {x0: 0x95e, memory: {0x968: a1c4b2c8b64dfeea}}
  - name: pattern 2
    given: {sp: 0x7d9db5c38d42cd3f, a0: 0xa60, a6: -91, t: [24, 25, 8], memory: {0xa60: cb9b279720ee6d05}}
    run: hl.sd.upo sp, [a0, t#3.neg], ->a6
    expect: {a6: 0xa58, memory: {0xa60: 3fcd428dc3b59d7d}}
  - name: pattern 3
    given: {a0: -91, a5: 11, s2: 0x520, x0: 0x4c715361f5de239, memory: {0x520: bf6af5dcfbdbd1de}}
    run: hl.sd.upo x0, [s2, a5.sw], ->a0
    expect: {a0: 0x52b, memory: {0x520: 39e25d1f3615c704}}
  - name: pattern 4
    given: {a6: -5, a7: 0x770, x0: 0x3082cfb69316ede7, memory: {0x770: d176b695782a3ed0}}
    run: hl.sd.upo x0, [a7, a6.uw], ->discard29
    expect: {memory: {0x770: e7ed1693b6cf8230}}
  - name: pattern 5
    given: {a5: -91, ra: 0x927a9ad4381922ba, s6: -4, s8: 0x900, memory: {0x900: 55d133de3d286edd}}
    run: hl.sd.upo ra, [s8, s6.neg], ->a5
    expect: {a5: 0x904, memory: {0x900: ba221938d49a7a92}}
  - name: pattern 6
    given: {a7: -1, s6: -91, s8: 0x40d1b10cb632014a, x0: 0x618, memory: {0x618: efc1db6842d2951d}}
    run: hl.sd.upo s8, [x0, a7], ->s6
    expect: {s6: 0x617, memory: {0x618: 4a0132b60cb1d140}}
  - name: pattern 7
    given: {a2: 14, a4: 0x448, ra: -91, s3: 0x9da6b3a88f62a8c7, memory: {0x448: dd04808ed6093341}}
    run: hl.sd.upo s3, [a4, a2], ->ra
    expect: {ra: 0x456, memory: {0x448: c7a8628fa8b3a69d}}
  - name: pattern 8
    given: {ra: -91, s3: 0x978, s7: 15, u: [28, 29, 0x6a60fc623bdc63d1], memory: {0x978: cff820176bf36855}}
    run: hl.sd.upo u#3, [s3, s7.uw], ->ra
    expect: {ra: 0x987, memory: {0x978: d163dc3b62fc606a}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x832a0e4f771a05a2, a1: 0x620, a2: 14, a3: -91, memory: {0x620: 7b804f7bf9476d96}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 5
    run: 0x1041f049281e
  - name: bit 6
    run: 0x1041f049287e
  - name: bit 7
    run: 0x1041f04928be
  - name: bit 8
    run: 0x1041f049293e
  - name: bit 9
    run: 0x1041f0492a3e
  - name: bit 10
    run: 0x1041f0492c3e
  - name: bit 16
    run: 0x1041f048283e
  - name: bit 17
    run: 0x1041f04b283e
  - name: bit 18
    run: 0x1041f04d283e
  - name: bit 19
    run: 0x1041f041283e
  - name: bit 21
    run: 0x1041f069283e
  - name: bit 22
    run: 0x1041f009283e
  - name: bit 23
    run: 0x1041f0c9283e
  - name: bit 24
    run: 0x1041f149283e
  - name: bit 25
    run: 0x1041f249283e
  - name: bit 26
    run: 0x1041f449283e
  - name: bit 27
    run: 0x1041f849283e
