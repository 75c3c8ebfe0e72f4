id: PTO-AVS-SCALAR-HL-LD-PCR-DECODE-001
summary: "HL.LD.PCR: encoding"
instruction: HL.LD.PCR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.ld.pcr [0x1475d69], ->a0
    given: {tpc: 0xfffffffffae2951c, a0: -91, memory: {0xac0: 7f0d028f815201a3}}
    run: hl.ld.pcr [0x1475d69], ->a0
    expect: {a0: 0xa30152818f020d7f}
  - name: the fields of hl.ld.pcr [-0x54e2bb0], ->s5
    given: {tpc: 0x1538b6a0, s5: -91, memory: {0x7e0: 61c738f974baaea5}}
    run: hl.ld.pcr [-0x54e2bb0], ->s5
    expect: {s5: 0xa5aeba74f938c761}
  - name: the fields of hl.ld.pcr [-0x9fdd58e], ->s3
    given: {tpc: 0x27f75e48, s3: -91, memory: {0x810: 95a8b9f8cedfbf95}}
    run: hl.ld.pcr [-0x9fdd58e], ->s3
    expect: {s3: 0x95bfdfcef8b9a895}
  - name: the fields of hl.ld.pcr [0xf01a98e], ->s6
    given: {tpc: 0xffffffffc3f96428, s6: -91, memory: {0xa60: 6b82a61ddb4fdcf4}}
    run: hl.ld.pcr [0xf01a98e], ->s6
    expect: {s6: 0xf4dc4fdb1da6826b}
  - name: the fields of hl.ld.pcr [0x8ac061f], ->s0
    given: {tpc: 0xffffffffdd4fefb4, s0: -91, memory: {0x830: dbec1bb664e91d71}}
    run: hl.ld.pcr [0x8ac061f], ->s0
    expect: {s0: 0x711de964b61becdb}
  - name: the fields of hl.ld.pcr [-0xb813e7c], ->s1
    given: {tpc: 0x2e0500f8, s1: -91, memory: {0x708: 9101b9682cf83fa4}}
    run: hl.ld.pcr [-0xb813e7c], ->s1
    expect: {s1: 0xa43ff82c68b90191}
  - name: the fields of hl.ld.pcr [0x1d832a1], ->x1
    given: {tpc: 0xfffffffff89f3b6c, x1: -91, memory: {0x5f0: c3a0626d47be4e82}}
    run: hl.ld.pcr [0x1d832a1], ->x1
    expect: {x1: 0x824ebe476d62a0c3}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91, memory: {0x958: 27e3c1aeddfa1521}}
  cases:
  - name: bit 16 inverted
    run: 0x010b3138000e
  - name: bit 17 inverted
    run: 0x010b313b000e
  - name: bit 18 inverted
    run: 0x010b313d000e
  - name: bit 19 inverted
    run: 0x010b3131000e
  - name: bit 22 inverted
    run: 0x010b3179000e
  - name: bit 30 inverted
    run: 0x010b7139000e
