id: PTO-AVS-SCALAR-SW-UMIN-DECODE-001
summary: "SW.UMIN: encoding"
instruction: SW.UMIN
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sw.umin [u#2], t#2
    given: {t: [24, 0x529ec315], u: [28, 0x6f0], memory: {0x6f0: 35468b57}}
    run: sw.umin [u#2], t#2
    expect: {memory: {0x6f0: 15c39e52}}
  - name: the fields of sw.umin [s7], s4
    given: {s4: 0x5e99e148, s7: 0x6f4, memory: {0x6f4: 61e5147e}}
    run: sw.umin [s7], s4
    expect: {memory: {0x6f4: 48e1995e}}
  - name: the fields of sw.umin.rlf [s1], a2
    given: {a2: 0x5e573942, s1: 0x570, memory: {0x570: 0ccd7275}}
    run: sw.umin.rlf [s1], a2
    expect: {memory: {0x570: 4239575e}}
  - name: the fields of sw.umin.rlf [x0], x2
    given: {x0: 0x99c, x2: 0x51026bb9, memory: {0x99c: a7027869}}
    run: sw.umin.rlf [x0], x2
    expect: {memory: {0x99c: b96b0251}}
  - name: the fields of sw.umin.f [s0], a1
    given: {a1: 0x6e29fdba, s0: 0x93c, memory: {0x93c: fa078971}}
    run: sw.umin.f [s0], a1
    expect: {memory: {0x93c: bafd296e}}
  - name: the fields of sw.umin.rl [a1], t#1
    given: {a1: 0x720, t: [0x61bf49e8], memory: {0x720: 0fc55f66}}
    run: sw.umin.rl [a1], t#1
    expect: {memory: {0x720: e849bf61}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x68c, a1: 0x41db8cf0, memory: {0x68c: 3e766471}}
  cases:
  - name: bit 3 inverted
    run: 0x7a313003
  - name: bit 5 inverted
    run: 0x7a31302b
  - name: bit 6 inverted
    run: 0x7a31304b
  - name: bit 7 inverted
    run: 0x7a31308b
  - name: bit 8 inverted
    run: 0x7a31310b
  - name: bit 9 inverted
    run: 0x7a31320b
  - name: bit 10 inverted
    run: 0x7a31340b
  - name: bit 11 inverted
    run: 0x7a31380b
  - name: bit 13 inverted
    run: 0x7a31100b
  - name: bit 14 inverted
    run: 0x7a31700b
  - name: bit 26 inverted
    run: 0x7e31300b
  - name: bit 31 inverted
    run: 0xfa31300b
