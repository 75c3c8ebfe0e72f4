id: PTO-AVS-SCALAR-SW-UMAX-DECODE-001
summary: The fixed bits and the fields of SW.UMAX
instruction: SW.UMAX
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: 0x48c, u: [0x76dd5285], memory: {0x48c: c12e6a5c}}
    run: sw.umax.rl [a2], u#1
    expect: {memory: {0x48c: 8552dd76}}
  - name: pattern 2
    given: {sp: 0x7adacff6, s4: 0x754, memory: {0x754: 4ff1ed50}}
    run: sw.umax [s4], sp
    expect: {memory: {0x754: f6cfda7a}}
  - name: pattern 3
    given: {s3: 0x6c2aa5a6, t: [24, 25, 26, 0x508], memory: {0x508: 970ee148}}
    run: sw.umax [t#4], s3
    expect: {memory: {0x508: a6a52a6c}}
  - name: pattern 4
    given: {x1: 0x7149a2f8, t: [0x678], memory: {0x678: 339d6e62}}
    run: sw.umax.rlf [t#1], x1
    expect: {memory: {0x678: f8a24971}}
  - name: pattern 5
    given: {s8: 0x750d7013, x2: 0x9ac, memory: {0x9ac: e3ec8143}}
    run: sw.umax.f [x2], s8
    expect: {memory: {0x9ac: 13700d75}}
  - name: pattern 6
    given: {sp: 0x574, ra: 0x69b043f5, memory: {0x574: d0ceeb43}}
    run: sw.umax.rlf [sp], ra
    expect: {memory: {0x574: f543b069}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x588, a1: 0x7022f82d, memory: {0x588: bdc77a59}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x60313003
  - name: bit 5
    run: 0x6031302b
  - name: bit 6
    run: 0x6031304b
  - name: bit 7
    run: 0x6031308b
  - name: bit 8
    run: 0x6031310b
  - name: bit 9
    run: 0x6031320b
  - name: bit 10
    run: 0x6031340b
  - name: bit 11
    run: 0x6031380b
  - name: bit 13
    run: 0x6031100b
  - name: bit 14
    run: 0x6031700b
  - name: bit 26
    run: 0x6431300b
  - name: bit 31
    run: 0xe031300b
