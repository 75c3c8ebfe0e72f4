id: PTO-AVS-SCALAR-HL-LD-PO-DECODE-001
summary: The fixed bits and the fields of HL.LD.PO
instruction: HL.LD.PO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: 0x4f8, a5: -91, a7: 13, x2: -91, memory: {0x4f8: e59d0895d108e923}}
    run: hl.ld.po [a1, a7.sw<<12], ->a5, x2
    expect: {a5: 0x23e908d195089de5, x2: 0xd4f8}
  - name: pattern 2
    given: {s3: -91, s6: -91, u: [-15, 0x898], memory: {0x898: 3b4141f6da1e0f6f}}
    run: hl.ld.po [u#2, u#1<<3], ->s3, s6
    expect: {s3: 0x6f0f1edaf641413b, s6: 0x820}
  - name: pattern 3
    given: {a2: -10, s7: -91, x0: 0x6a0, memory: {0x6a0: f94cfeb44870bffc}}
    run: hl.ld.po [x0, a2.neg<<20], ->discard24, s7
    expect: {s7: 0xa006a0}
  - name: pattern 4
    given: {a0: -7, a1: -91, a6: -91, s3: 0x818, memory: {0x818: 6d9ea4957fe0ce0c}}
    run: hl.ld.po [s3, a0.uw<<18], ->a1, a6
    expect: {a1: 0xccee07f95a49e6d, a6: 0x3ffffffe40818}
  - name: pattern 5
    given: {a1: -6, a7: -91, s5: -91, t: [24, 0xa30], memory: {0xa30: f30977e29500b7dd}}
    run: hl.ld.po [t#2, a1<<13], ->s5, a7
    expect: {a7: 0xffffffffffff4a30, s5: 0xddb70095e27709f3}
  - name: pattern 6
    given: {a0: 0x8e0, a3: -91, s5: -91, u: [28, 29, 30, 10], memory: {0x8e0: efab8b1547a85dfe}}
    run: hl.ld.po [a0, u#4.neg], ->s5, a3
    expect: {a3: 0x8d6, s5: 0xfe5da847158babef}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x6b0, a1: -2, a2: -91, a3: -91, memory: {0x6b0: 95a22521bbf30ca5}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 6
    run: 0x00313209287e
  - name: bit 7
    run: 0x0031320928be
  - name: bit 8
    run: 0x00313209293e
  - name: bit 9
    run: 0x003132092a3e
  - name: bit 10
    run: 0x003132092c3e
  - name: bit 16
    run: 0x00313208283e
  - name: bit 17
    run: 0x0031320b283e
  - name: bit 19
    run: 0x00313201283e
  - name: bit 22
    run: 0x00313249283e
  - name: bit 30
    run: 0x00317209283e
