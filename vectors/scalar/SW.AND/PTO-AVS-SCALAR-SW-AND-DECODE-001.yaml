id: PTO-AVS-SCALAR-SW-AND-DECODE-001
summary: The fixed bits and the fields of SW.AND
instruction: SW.AND
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a7: 0xc7946bb67a069019, x2: 0xaf4, memory: {0xaf4: 2db2025e}}
    run: sw.and.rlf [x2], a7
    expect: {memory: {0xaf4: 0990025a}}
  - name: pattern 2
    given: {s5: 0x76c, x2: 0x826b64e4d3f361e4, memory: {0x76c: 58a9b3e7}}
    run: sw.and.f [s5], x2
    expect: {memory: {0x76c: 4021b3c3}}
  - name: pattern 3
    given: {s4: 0x454, s5: 0x6e9157afc3105d70, memory: {0x454: 3bf8a67d}}
    run: sw.and.rl [s4], s5
    expect: {memory: {0x454: 30580041}}
  - name: pattern 4
    given: {a1: 0x33acd1b5236fa659, ra: 0x7b4, memory: {0x7b4: 6191b535}}
    run: sw.and.f [ra], a1
    expect: {memory: {0x7b4: 41802521}}
  - name: pattern 5
    given: {a7: 0x664, s1: 0x3b96ebe835e59f42, memory: {0x664: 29f1afde}}
    run: sw.and.rl [a7], s1
    expect: {memory: {0x664: 0091a514}}
  - name: pattern 6
    given: {x1: 0x6c8, u: [28, 29, 30, 0xef7579dc1c1cde74], memory: {0x6c8: 8c521922}}
    run: sw.and [x1], u#4
    expect: {memory: {0x6c8: 04521800}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x768, a1: 0x752b4fbd6fb468ae, memory: {0x768: d60723f8}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x10313003
  - name: bit 5
    run: 0x1031302b
  - name: bit 6
    run: 0x1031304b
  - name: bit 7
    run: 0x1031308b
  - name: bit 8
    run: 0x1031310b
  - name: bit 9
    run: 0x1031320b
  - name: bit 10
    run: 0x1031340b
  - name: bit 11
    run: 0x1031380b
  - name: bit 14
    run: 0x1031700b
  - name: bit 26
    run: 0x1431300b
  - name: bit 31
    run: 0x9031300b
