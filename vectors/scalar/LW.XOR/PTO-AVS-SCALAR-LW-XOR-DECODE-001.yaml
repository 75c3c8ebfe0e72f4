id: PTO-AVS-SCALAR-LW-XOR-DECODE-001
summary: "LW.XOR: encoding"
instruction: LW.XOR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lw.xor.rlf [a4], t#4, ->x0
    given: {a4: 0xa48, x0: -91, t: [24, 25, 26, 0x3838e8e4d416b883], memory: {0xa48: 831c93a6}}
    run: lw.xor.rlf [a4], t#4, ->x0
    expect: {x0: 0xffffffffa6931c83, memory: {0xa48: 00a48572}}
  - name: the fields of lw.xor.rlf [t#2], a0, ->s8
    given: {a0: 0x4300f0622dcfa95a, s8: -91, t: [24, 0xa34], memory: {0xa34: d11ed2ab}}
    run: lw.xor.rlf [t#2], a0, ->s8
    expect: {s8: 0xffffffffabd21ed1, memory: {0xa34: 8bb71d86}}
  - name: the fields of lw.xor [x0], s3, ->s4
    given: {s3: 0x43fabe05c75fd011, s4: -91, x0: 0x754, memory: {0x754: 7c1cc2de}}
    run: lw.xor [x0], s3, ->s4
    expect: {s4: 0xffffffffdec21c7c, memory: {0x754: 6dcc9d19}}
  - name: the fields of lw.xor.aqf [a3], x1, ->a7
    given: {a3: 0x5e8, a7: -91, x1: 0x77b83b77766c0fce, memory: {0x5e8: 8b96011e}}
    run: lw.xor.aqf [a3], x1, ->a7
    expect: {a7: 0x1e01968b, memory: {0x5e8: 45996d68}}
  - name: the fields of lw.xor.aqrl [s0], t#1, ->ra
    given: {ra: -91, s0: 0x670, t: [0x15e038fab258691e], memory: {0x670: 43f2bd86}}
    run: lw.xor.aqrl [s0], t#1, ->ra
    expect: {ra: 0xffffffff86bdf243, memory: {0x670: 5d9be534}}
  - name: the fields of lw.xor.aq [t#3], a3, ->x0
    given: {a3: 0x193956e79df75fc0, x0: -91, t: [24, 25, 0x584], memory: {0x584: 4cf772e3}}
    run: lw.xor.aq [t#3], a3, ->x0
    expect: {x0: 0xffffffffe372f74c, memory: {0x584: 8ca8857e}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4c8, a1: 0xc6be730a84ed3a3d, a2: -91, memory: {0x4c8: c97b2bf7}}
  cases:
  - name: bit 3 inverted
    run: 0x3a312203
  - name: bit 5 inverted
    run: 0x3a31222b
  - name: bit 6 inverted
    run: 0x3a31224b
  - name: bit 12 inverted
    run: 0x3a31320b
  - name: bit 31 inverted
    run: 0xba31220b
