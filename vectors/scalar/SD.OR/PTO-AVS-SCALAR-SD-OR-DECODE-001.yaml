id: PTO-AVS-SCALAR-SD-OR-DECODE-001
summary: "SD.OR: encoding"
instruction: SD.OR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sd.or [s3], u#3
    given: {s3: 0x6d8, u: [28, 29, 0xcb2784f56a313a34], memory: {0x6d8: d8ecdbc793e1b518}}
    run: sd.or [s3], u#3
    expect: {memory: {0x6d8: fcfefbeff7e5b7db}}
  - name: the fields of sd.or.rl [t#3], s6
    given: {s6: 0xfa0837fd113015d8, t: [24, 25, 0x968], memory: {0x968: 7a7b217fa43641e9}}
    run: sd.or.rl [t#3], s6
    expect: {memory: {0x968: fa7f317ffd3749fb}}
  - name: the fields of sd.or.f [a2], s7
    given: {a2: 0xa58, s7: 0xd9d4220046219a09, memory: {0xa58: 4d9dcb2c480290ce}}
    run: sd.or.f [a2], s7
    expect: {memory: {0xa59: 9feb6e4822d4df}}
  - name: the fields of sd.or.rlf [t#2], s3
    given: {s3: 0xb2cd1a3a5a83b540, t: [24, 0x460], memory: {0x460: ce815a35e0f98aa0}}
    run: sd.or.rlf [t#2], s3
    expect: {memory: {0x461: b5db7ffafbcfb2}}
  - name: the fields of sd.or.rl [a5], a7
    given: {a5: 0x8d0, a7: 0xa361476653ebbe40, memory: {0x8d0: 3f67c68ef2a9b63c}}
    run: sd.or.rl [a5], a7
    expect: {memory: {0x8d0: 7fffefdff6eff7bf}}
  - name: the fields of sd.or.f [s6], a3
    given: {a3: 0x5518ff6c2473793a, s6: 0xaf8, memory: {0xaf8: 76b9f47744daaf9d}}
    run: sd.or.f [s6], a3
    expect: {memory: {0xaf8: 7ef9f7776cffbfdd}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa38, a1: 0x98f8ad43dca7c478, memory: {0xa38: fef04ba21804fef2}}
  cases:
  - name: bit 3 inverted
    run: 0x20315003
  - name: bit 4 inverted
    run: 0x2031501b
  - name: bit 5 inverted
    run: 0x2031502b
  - name: bit 7 inverted
    run: 0x2031508b
  - name: bit 8 inverted
    run: 0x2031510b
  - name: bit 9 inverted
    run: 0x2031520b
  - name: bit 10 inverted
    run: 0x2031540b
  - name: bit 11 inverted
    run: 0x2031580b
  - name: bit 13 inverted
    run: 0x2031700b
  - name: bit 26 inverted
    run: 0x2431500b
  - name: bit 31 inverted
    run: 0xa031500b
