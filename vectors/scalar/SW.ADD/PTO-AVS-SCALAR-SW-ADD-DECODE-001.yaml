id: PTO-AVS-SCALAR-SW-ADD-DECODE-001
summary: "SW.ADD: encoding"
instruction: SW.ADD
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sw.add [a1], u#2
    given: {a1: 0x984, u: [28, 0x187dc4550538f176], memory: {0x984: a754904c}}
    run: sw.add [a1], u#2
    expect: {memory: {0x984: 1d46c951}}
  - name: the fields of sw.add.rlf [a2], a6
    given: {a2: 0x724, a6: 0xd63349ca9e5d4cbc, memory: {0x724: db39e1b9}}
    run: sw.add.rlf [a2], a6
    expect: {memory: {0x724: 97863e58}}
  - name: the fields of sw.add [u#3], a7
    given: {a7: 0x6b1bdccdc375712e, u: [28, 29, 0x86c], memory: {0x86c: f6750a1d}}
    run: sw.add [u#3], a7
    expect: {memory: {0x86c: 24e77fe0}}
  - name: the fields of sw.add.rl [s1], x2
    given: {s1: 0x654, x2: 0xc8848ba6652f3cb8, memory: {0x654: 24dc2763}}
    run: sw.add.rl [s1], x2
    expect: {memory: {0x654: dc1857c8}}
  - name: the fields of sw.add.rlf [t#4], a4
    given: {a4: 0xec762c85210619ba, t: [24, 25, 26, 0x778], memory: {0x778: 44349117}}
    run: sw.add.rlf [t#4], a4
    expect: {memory: {0x778: fe4d9738}}
  - name: the fields of sw.add.f [s6], s8
    given: {s6: 0x578, s8: 0x2b149a9d1083a66, memory: {0x578: 4c543968}}
    run: sw.add.f [s6], s8
    expect: {memory: {0x578: b28e4139}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x860, a1: 0x73c598980ef94dfb, memory: {0x860: 27531b0d}}
  cases:
  - name: bit 3 inverted
    run: 0x00313003
  - name: bit 5 inverted
    run: 0x0031302b
  - name: bit 7 inverted
    run: 0x0031308b
  - name: bit 8 inverted
    run: 0x0031310b
  - name: bit 9 inverted
    run: 0x0031320b
  - name: bit 10 inverted
    run: 0x0031340b
  - name: bit 11 inverted
    run: 0x0031380b
  - name: bit 26 inverted
    run: 0x0431300b
  - name: bit 31 inverted
    run: 0x8031300b
