id: PTO-AVS-SCALAR-CASW-DECODE-001
summary: "CASW: encoding"
instruction: CASW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of casw.aq [a7], s7, t#1, ->ra
    given: {a7: 0x87c, ra: -91, s7: 0x9f8d8fc972b59494, t: [0xb295d56d04f80554], memory: {0x87c: 9494b572}}
    run: casw.aq [a7], s7, t#1, ->ra
    expect: {ra: 0x72b59494, memory: {0x87c: 5405f804}}
  - name: the fields of casw.rl [x0], s3, a0, ->sp
    given: {sp: -91, a0: 0x1a69180b5d50a087, s3: 0xe202cd5d2d90461f, x0: 0xae0, memory: {0xae0: 1f46902d}}
    run: casw.rl [x0], s3, a0, ->sp
    expect: {sp: 0x2d90461f, memory: {0xae0: 87a0505d}}
  - name: the fields of casw.aq [s7], a2, s6, ->s3
    given: {a2: 0xf259e934e92e80e5, s3: -91, s6: 0x5199960ded54989, s7: 0xaa4, memory: {0xaa4: e5802ee9}}
    run: casw.aq [s7], a2, s6, ->s3
    expect: {s3: 0xffffffffe92e80e5, memory: {0xaa4: 8949d5de}}
  - name: the fields of casw [s0], a7, t#4, ->s5
    given: {a7: 0x80b9ba88dfb1ccd8, s0: 0xad0, s5: -91, t: [24, 25, 26, 0x548a7ef80caf6679], memory: {0xad0: d8ccb1df}}
    run: casw [s0], a7, t#4, ->s5
    expect: {s5: 0xffffffffdfb1ccd8, memory: {0xad0: 7966af0c}}
  - name: the fields of casw.aq [s1], x1, a2, ->sp
    given: {sp: -91, a2: 0xe2a2906281380c57, s1: 0x774, x1: 0x77926fcf4a20230c, memory: {0x774: 0c23204a}}
    run: casw.aq [s1], x1, a2, ->sp
    expect: {sp: 0x4a20230c, memory: {0x774: 570c3881}}
  - name: the fields of casw.rl [a2], a1, s4, ->discard28
    given: {a1: 0xe00c699bcd272cdc, a2: 0x79c, s4: 0x4e9e7fcddb7b3b80, memory: {0x79c: dc2c27cd}}
    run: casw.rl [a2], a1, s4, ->discard28
    expect: {memory: {0x79c: 803b7bdb}}
  - name: the fields of casw.rl [s8], t#1, a2, ->x3
    given: {a2: 0x32fb4ecae68adb22, s8: 0x9e0, x3: -91, t: [0xdb74c08cf1264305], memory: {0x9e0: 054326f1}}
    run: casw.rl [s8], t#1, a2, ->x3
    expect: {x3: 0xfffffffff1264305, memory: {0x9e0: 22db8ae6}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5dc, a1: 0xe3beace6c0ecc7f7, a2: 0x6042e45adef5146b, a3: -91, memory: {0x5dc: f7c7ecc0}}
  cases:
  - name: bit 3 inverted
    run: 0x22312293
  - name: bit 6 inverted
    run: 0x223122db
  - name: bit 14 inverted
    run: 0x2231629b
