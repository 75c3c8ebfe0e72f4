id: PTO-AVS-SCALAR-SUBI-DECODE-001
summary: "SUBI: encoding"
instruction: SUBI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of subi a4, 0x505, ->s5
    given: {a4: 0x8647993275616b52, s5: -91}
    run: subi a4, 0x505, ->s5
    expect: {s5: 0x864799327561664d}
  - name: the fields of subi ra, 0xbd8, ->a1
    given: {a1: -91, ra: 0x15903d3d9594c6c2}
    run: subi ra, 0xbd8, ->a1
    expect: {a1: 0x15903d3d9594baea}
  - name: the fields of subi t#2, 0x24f, ->a6
    given: {a6: -91, t: [24, 0x16aff486713bdfbd]}
    run: subi t#2, 0x24f, ->a6
    expect: {a6: 0x16aff486713bdd6e}
  - name: the fields of subi sp, 0xe81, ->u
    given: {sp: 0xece90ab2090cc678}
    run: subi sp, 0xe81, ->u
    expect: {u: [0xece90ab2090cb7f7]}
  - name: the fields of subi s5, 0x5a8, ->sp
    given: {sp: -91, s5: 0x40f74cf1544e112d}
    run: subi s5, 0x5a8, ->sp
    expect: {sp: 0x40f74cf1544e0b85}
  - name: the fields of subi u#4, 0x832, ->x0
    given: {x0: -91, u: [28, 29, 30, 0x670a981d9db041da]}
    run: subi u#4, 0x832, ->x0
    expect: {x0: 0x670a981d9db039a8}
  - name: the fields of subi a2, 118, ->s4
    given: {a2: 0x13a4f32ba78d6021, s4: -91}
    run: subi a2, 118, ->s4
    expect: {s4: 0x13a4f32ba78d5fab}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x6d80438144b87ad5, a1: -91}
  cases:
  - name: bit 3 inverted
    run: 0x82f1119d
  - name: bit 14 inverted
    run: 0x82f15195
