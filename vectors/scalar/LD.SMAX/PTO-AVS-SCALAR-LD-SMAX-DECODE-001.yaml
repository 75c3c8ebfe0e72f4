id: PTO-AVS-SCALAR-LD-SMAX-DECODE-001
summary: "LD.SMAX: encoding"
instruction: LD.SMAX
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of ld.smax.rl [s1], u#4, ->a1
    given: {a1: -91, s1: 0x7f8, u: [28, 29, 30, 0x6c3624a46a8dce7e], memory: {0x7f8: 4add7dd50b2ab469}}
    run: ld.smax.rl [s1], u#4, ->a1
    expect: {a1: 0x69b42a0bd57ddd4a, memory: {0x7f8: 7ece8d6aa424366c}}
  - name: the fields of ld.smax.aq [ra], u#1, ->discard24
    given: {ra: 0x8f8, u: [0x66f0b23692586241], memory: {0x8f8: 75fe5a9bd8f3cc54}}
    run: ld.smax.aq [ra], u#1, ->discard24
    expect: {memory: {0x8f8: 4162589236b2f066}}
  - name: the fields of ld.smax.rlf [t#3], sp, ->u
    given: {sp: 0x53fcf34a8a6068de, t: [24, 25, 0x800], memory: {0x800: e303ee6c22ff2043}}
    run: ld.smax.rlf [t#3], sp, ->u
    expect: {u: [0x4320ff226cee03e3], memory: {0x800: de68608a4af3fc53}}
  - name: the fields of ld.smax.aq [s6], s7, ->x3
    given: {s6: 0x518, s7: 0x72872391d7339c4e, x3: -91, memory: {0x518: 2abc476ba3a8c771}}
    run: ld.smax.aq [s6], s7, ->x3
    expect: {x3: 0x71c7a8a36b47bc2a, memory: {0x518: 4e9c33d791238772}}
  - name: the fields of ld.smax.f [a5], a7, ->a3
    given: {a3: -91, a5: 0x6a8, a7: 0x753d910c92eb6e19, memory: {0x6a8: 9a5574df20f0f35b}}
    run: ld.smax.f [a5], a7, ->a3
    expect: {a3: 0x5bf3f020df74559a, memory: {0x6a8: 196eeb920c913d75}}
  - name: the fields of ld.smax.aqrlf [x1], a4, ->a6
    given: {a4: 0x4f89a4534b2378b0, a6: -91, x1: 0x910, memory: {0x910: 7f03f263984f9642}}
    run: ld.smax.aqrlf [x1], a4, ->a6
    expect: {a6: 0x42964f9863f2037f, memory: {0x910: b078234b53a4894f}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa10, a1: 0x61869583d4c2d4ae, a2: -91, memory: {0xa10: 2b4eec55a1757752}}
  cases:
  - name: bit 3 inverted
    run: 0x4a314203
  - name: bit 4 inverted
    run: 0x4a31421b
  - name: bit 5 inverted
    run: 0x4a31422b
  - name: bit 12 inverted
    run: 0x4a31520b
  - name: bit 13 inverted
    run: 0x4a31620b
  - name: bit 14 inverted
    run: 0x4a31020b
  - name: bit 31 inverted
    run: 0xca31420b
