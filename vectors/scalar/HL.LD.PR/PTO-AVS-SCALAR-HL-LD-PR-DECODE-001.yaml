id: PTO-AVS-SCALAR-HL-LD-PR-DECODE-001
summary: The fixed bits and the fields of HL.LD.PR
instruction: HL.LD.PR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a4: 0x9da, s3: -91, s7: -1, memory: {0x9d8: 85341b16c08b357b}}
    run: hl.ld.pr [a4, s7.sw<<1], ->s3, u
    expect: {s3: 0x7b358bc0161b3485, u: [0x9d8]}
  - name: pattern 2
    given: {a1: -91, s5: -91, s8: 0x988, memory: {0x988: cd1578745a8f556a}}
    run: hl.ld.pr [s8, zero.uw<<27], ->a1, s5
    expect: {a1: 0x6a558f5a747815cd, s5: 0x988}
  - name: pattern 3
    given: {a6: -91, ra: -91, s2: -13, t: [24, 0xd00988], memory: {0x988: 016714a5884a1e6a}}
    run: hl.ld.pr [t#2, s2<<20], ->a6, ra
    expect: {a6: 0x6a1e4a88a5146701, ra: 0x988}
  - name: pattern 4
    given: {a2: 0x5e8, a3: -10, memory: {0x5c0: 6188ad9ecbe57eca}}
    run: hl.ld.pr [a2, a3.sw<<2], ->u, zero
    expect: {u: [0xca7ee5cb9ead8861]}
  - name: pattern 5
    given: {a0: -6, s2: -91, x0: -91, t: [0xffffe0000000cab8], memory: {0xab8: c95f35a115904d1e}}
    run: hl.ld.pr [t#1, a0.uw<<13], ->x0, s2
    expect: {s2: 0xab8, x0: 0x1e4d9015a1355fc9}
  - name: pattern 6
    given: {sp: -91, s0: 0x58d, s6: -91, t: [24, 25, 26, 5], memory: {0x588: c98eb1afe2f354f7}}
    run: hl.ld.pr [s0, t#4.neg], ->s6, sp
    expect: {sp: 0x588, s6: 0xf754f3e2afb18ec9}
  - name: pattern 7
    given: {sp: -91, a2: 0x140000480, x3: -91, u: [-5], memory: {0x480: cfae0488e07831be}}
    run: hl.ld.pr [a2, u#1<<30], ->sp, x3
    expect: {sp: 0xbe3178e08804aecf, x3: 0x480}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xae2, a1: 14, a2: -91, a3: -91, memory: {0xaf0: 8774cfaf9e9375c7}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 5
    run: 0x00313209280e
  - name: bit 6
    run: 0x00313209286e
  - name: bit 7
    run: 0x0031320928ae
  - name: bit 8
    run: 0x00313209292e
  - name: bit 9
    run: 0x003132092a2e
  - name: bit 10
    run: 0x003132092c2e
  - name: bit 16
    run: 0x00313208282e
  - name: bit 17
    run: 0x0031320b282e
  - name: bit 19
    run: 0x00313201282e
  - name: bit 22
    run: 0x00313249282e
  - name: bit 30
    run: 0x00317209282e
