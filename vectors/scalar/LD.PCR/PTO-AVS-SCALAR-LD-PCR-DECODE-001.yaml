id: PTO-AVS-SCALAR-LD-PCR-DECODE-001
summary: The fixed bits and the fields of LD.PCR
instruction: LD.PCR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {tpc: 0x1fc24, sp: -91, memory: {0x700: f1d351ce5b419f53}}
    run: ld.pcr [-0x7d49], ->sp
    expect: {sp: 0x539f415bce51d3f1}
  - name: pattern 2
    given: {tpc: 0xffffffffffffa4b4, memory: {0x700: 6d5d4de651c78e22}}
    run: ld.pcr [0x1893], ->u
    expect: {u: [0x228ec751e64d5d6d]}
  - name: pattern 3
    given: {tpc: 0x38478, s7: -91, memory: {0x9e8: 315ded7727b91562}}
    run: ld.pcr [-0xdea4], ->s7
    expect: {s7: 0x6215b92777ed5d31}
  - name: pattern 4
    given: {tpc: 0xfffffffffffcf518, x0: -91, memory: {0x618: 1bd2006330e9cc08}}
    run: ld.pcr [0xc440], ->x0
    expect: {x0: 0x8cce9306300d21b}
  - name: pattern 5
    given: {tpc: 0xfffffffffffeaa28, s0: -91, memory: {0x650: 41ddd96c8a9b4ea2}}
    run: ld.pcr [0x570a], ->s0
    expect: {s0: 0xa24e9b8a6cd9dd41}
  - name: pattern 6
    given: {tpc: 0x20ec, a3: -91, memory: {0x570: d1ed0e37195488fc}}
    run: ld.pcr [-0x6df], ->a3
    expect: {a3: 0xfc885419370eedd1}
  - name: pattern 7
    given: {tpc: 0xffffffffffff4c28, a6: -91, memory: {0x7d8: a3ec5f5254ab2336}}
    run: ld.pcr [0x2eec], ->a6
    expect: {a6: 0x3623ab54525feca3}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91, memory: {0x470: 33b780f61089ec0f}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x006e313b
  - name: bit 2
    run: 0x006e313d
  - name: bit 3
    run: 0x006e3131
  - name: bit 6
    run: 0x006e3179
  - name: bit 14
    run: 0x006e7139
