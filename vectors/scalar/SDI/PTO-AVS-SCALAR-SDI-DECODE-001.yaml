id: PTO-AVS-SCALAR-SDI-DECODE-001
summary: The fixed bits and the fields of SDI
instruction: SDI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s2: 0x34770b3303b71c61, x2: 0x31b8, memory: {0x4b8: df96959d4010d3bd}}
    run: sdi s2, [x2, -0x5a0]
    expect: {memory: {0x4b8: 611cb703330b7734}}
  - name: pattern 2
    given: {a6: 0xffffffffffffd4b8, x2: 0x2dfb2a692b7d7a08, memory: {0x740: 1148dad3063d09a7}}
    run: sdi x2, [a6, 0x651]
    expect: {memory: {0x740: 087a7d2b692afb2d}}
  - name: pattern 3
    given: {a2: 0x105a025ef7d40e56, a3: 0x3f60, memory: {0x7c0: 33e5917233024dcf}}
    run: sdi a2, [a3, -0x6f4]
    expect: {memory: {0x7c0: 560ed4f75e025a10}}
  - name: pattern 4
    given: {a1: 0x4c710ea9dd759a7b, s5: 0xfffffffffffff430, memory: {0x928: 398725bc31a981cc}}
    run: sdi a1, [s5, 0x29f]
    expect: {memory: {0x928: 7b9a75dda90e714c}}
  - name: pattern 5
    given: {a4: 0xffffffffffffd9a8, t: [24, 25, 0xcbc800797fa1f7a4], memory: {0x5e8: d18bf6019c8f046d}}
    run: sdi t#3, [a4, 0x588]
    expect: {memory: {0x5e8: a4f7a17f7900c8cb}}
  - name: pattern 6
    given: {a6: 0x5f060f64634d6edb, t: [24, 0x1ba8], memory: {0x938: c7e82f37222570e9}}
    run: sdi a6, [t#2, -0x24e]
    expect: {memory: {0x938: db6e4d63640f065f}}
  - name: pattern 7
    given: {s0: 0x400, s6: 0x180ff53b775ef241, memory: {0x738: 9bd104a28895730d}}
    run: sdi s6, [s0, 103]
    expect: {memory: {0x738: 41f25e773bf50f18}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xacdac23d76f76eae, a1: 0x448, memory: {0x470: 15e3ef5b341bc93f}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0x0a31305d
  - name: bit 3
    run: 0x0a313051
  - name: bit 5
    run: 0x0a313079
