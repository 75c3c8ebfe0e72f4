id: PTO-AVS-SCALAR-SW-UMAX-DECODE-001
summary: "SW.UMAX: encoding"
instruction: SW.UMAX
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sw.umax [ra], t#1
    given: {ra: 0xa34, t: [0x6db86974], memory: {0xa34: a221bb4f}}
    run: sw.umax [ra], t#1
    expect: {memory: {0xa34: 7469b86d}}
  - name: the fields of sw.umax [s6], s4
    given: {s4: 0x6571f381, s6: 0x9fc, memory: {0x9fc: 3e367c51}}
    run: sw.umax [s6], s4
    expect: {memory: {0x9fc: 81f37165}}
  - name: the fields of sw.umax.rl [s4], s0
    given: {s0: 0x63ed10cf, s4: 0x520, memory: {0x520: 12b5d056}}
    run: sw.umax.rl [s4], s0
    expect: {memory: {0x520: cf10ed63}}
  - name: the fields of sw.umax.f [x3], x0
    given: {x0: 0x67a305d5, x3: 0xa50, memory: {0xa50: 89995154}}
    run: sw.umax.f [x3], x0
    expect: {memory: {0xa50: d505a367}}
  - name: the fields of sw.umax.rlf [t#1], s7
    given: {s7: 0x60fe733b, t: [0x610], memory: {0x610: 99c3bc4c}}
    run: sw.umax.rlf [t#1], s7
    expect: {memory: {0x610: 3b73fe60}}
  - name: the fields of sw.umax.rlf [a2], a3
    given: {a2: 0x674, a3: 0x59f2ef47, memory: {0x674: dce1f940}}
    run: sw.umax.rlf [a2], a3
    expect: {memory: {0x674: 47eff259}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xab8, a1: 0x6f3a7eac, memory: {0xab8: 9cb01542}}
  cases:
  - name: bit 3 inverted
    run: 0x60313003
  - name: bit 5 inverted
    run: 0x6031302b
  - name: bit 6 inverted
    run: 0x6031304b
  - name: bit 7 inverted
    run: 0x6031308b
  - name: bit 8 inverted
    run: 0x6031310b
  - name: bit 9 inverted
    run: 0x6031320b
  - name: bit 10 inverted
    run: 0x6031340b
  - name: bit 11 inverted
    run: 0x6031380b
  - name: bit 13 inverted
    run: 0x6031100b
  - name: bit 14 inverted
    run: 0x6031700b
  - name: bit 26 inverted
    run: 0x6431300b
  - name: bit 31 inverted
    run: 0xe031300b
