id: PTO-AVS-SCALAR-SD-AND-DECODE-001
summary: "SD.AND: encoding"
instruction: SD.AND
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sd.and.f [t#3], s3
    given: {s3: 0xc6cb692d091b65b8, t: [24, 25, 0x7b8], memory: {0x7b8: ce8c5b03d6a90b6b}}
    run: sd.and.f [t#3], s3
    expect: {memory: {0x7b8: 88041b0104290b42}}
  - name: the fields of sd.and.rlf [a2], x1
    given: {a2: 0x630, x1: 0x5eb2ff67720c390a, memory: {0x630: 92b58054ff6497cd}}
    run: sd.and.rlf [a2], x1
    expect: {memory: {0x630: 023100506764924c}}
  - name: the fields of sd.and.f [s7], t#2
    given: {s7: 0x878, t: [24, 0x7112300a5b4b8026], memory: {0x878: cc7bf579b24017b8}}
    run: sd.and.f [s7], t#2
    expect: {memory: {0x878: 0400415902001230}}
  - name: the fields of sd.and.rl [u#2], s7
    given: {s7: 0x140e3bf544615bf0, u: [28, 0x7d0], memory: {0x7d0: d8c319a8b5bd9760}}
    run: sd.and.rl [u#2], s7
    expect: {memory: {0x7d0: d0430100b5390600}}
  - name: the fields of sd.and.rl [s0], sp
    given: {sp: 0x6857b6f5ea1d9261, s0: 0x610, memory: {0x610: b5d3e197b321554a}}
    run: sd.and.rl [s0], sp
    expect: {memory: {0x610: 21920182b1205548}}
  - name: the fields of sd.and [a3], s3
    given: {a3: 0x9f8, s3: 0x8146fe9baa0c5b4c, memory: {0x9f8: b2a5de28043fa044}}
    run: sd.and [a3], s3
    expect: {memory: {0x9f8: 00010c28003e0000}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x860, a1: 0xadf8b53d868f7c7, memory: {0x860: 09f422ffed00ad8a}}
  cases:
  - name: bit 3 inverted
    run: 0x1a315003
  - name: bit 4 inverted
    run: 0x1a31501b
  - name: bit 5 inverted
    run: 0x1a31502b
  - name: bit 7 inverted
    run: 0x1a31508b
  - name: bit 8 inverted
    run: 0x1a31510b
  - name: bit 9 inverted
    run: 0x1a31520b
  - name: bit 10 inverted
    run: 0x1a31540b
  - name: bit 11 inverted
    run: 0x1a31580b
  - name: bit 13 inverted
    run: 0x1a31700b
  - name: bit 26 inverted
    run: 0x1e31500b
  - name: bit 31 inverted
    run: 0x9a31500b
