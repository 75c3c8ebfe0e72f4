id: PTO-AVS-SCALAR-HL-SB-PCR-DECODE-001
summary: The fixed bits and the fields of HL.SB.PCR
instruction: HL.SB.PCR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {tpc: 0xffffffffcde887d4, x2: 0x6ace424857183b4f, memory: {0x9f8: 3d}}
    run: hl.sb.pcr x2, [0xc85e089]
    expect: {memory: {0x9f8: 4f}}
  - name: pattern 2
    given: {tpc: 0x28ddb918, a1: 0xc0a0f3e2cde6c699, memory: {0x560: 51}}
    run: hl.sb.pcr a1, [-0xa376cee]
    expect: {memory: {0x560: 99}}
  - name: pattern 3
    given: {tpc: 0x1bae4e1c, s0: 0xe9952ea9115eaabe, memory: {0x79c: c7}}
    run: hl.sb.pcr s0, [-0x6eb91a0]
    expect: {memory: {0x79c: be}}
  - name: pattern 4
    given: {tpc: 0x35729084, a6: 0x9479bcc8ebb49762, memory: {0x6ac: 03}}
    run: hl.sb.pcr a6, [-0xd5ca276]
    expect: {memory: {0x6ac: 62}}
  - name: pattern 5
    given: {tpc: 0xffffffffe61f77e8, s1: 0x1deb96fd895d463a, memory: {0x67c: 43}}
    run: hl.sb.pcr s1, [0x67823a5]
    expect: {memory: {0x67c: 3a}}
  - name: pattern 6
    given: {tpc: 0xffffffffdf57a708, s6: 0x803167a732249a81, memory: {0x8fc: ed}}
    run: hl.sb.pcr s6, [0x82a187d]
    expect: {memory: {0x8fc: 81}}
  - name: pattern 7
    given: {tpc: 0xfffffffff2a1f7b8, x0: 0xed89d5e658ed927f, memory: {0x910: c3}}
    run: hl.sb.pcr x0, [0x3578456]
    expect: {memory: {0x910: 7f}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xdfb9a36dfe4d6c60, memory: {0x854: 89}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x1d510068000e
  - name: bit 17
    run: 0x1d51006b000e
  - name: bit 18
    run: 0x1d51006d000e
  - name: bit 19
    run: 0x1d510061000e
  - name: bit 20
    run: 0x1d510079000e
  - name: bit 21
    run: 0x1d510049000e
  - name: bit 22
    run: 0x1d510029000e
  - name: bit 30
    run: 0x1d514069000e
