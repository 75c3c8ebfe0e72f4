id: PTO-AVS-SCALAR-SWAPH-DECODE-001
summary: The fixed bits and the fields of SWAPH
instruction: SWAPH
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s0: 0x7c8, s2: -91, u: [0xf7cf6e77789c6218], memory: {0x7c8: 2043}}
    run: swaph [s0], u#1, ->s2
    expect: {s2: 0x4320, memory: {0x7c8: 1862}}
  - name: pattern 2
    given: {a5: 0xd319efafa6cbaf51, s3: -91, s5: 0x59e, memory: {0x59e: 710e}}
    run: swaph.aq [s5], a5, ->s3
    expect: {s3: 0xe71, memory: {0x59e: 51af}}
  - name: pattern 3
    given: {a3: 0x6ea, s4: 0x70e5ed869c20a279, s8: -91, memory: {0x6ea: 28ff}}
    run: swaph.rl [a3], s4, ->s8
    expect: {s8: 0xff28, memory: {0x6ea: 79a2}}
  - name: pattern 4
    given: {a5: -91, s5: 0x5e7948876ba4451, u: [0x6b4], memory: {0x6b4: 9335}}
    run: swaph.aqrlf [u#1], s5, ->a5
    expect: {a5: 0x3593, memory: {0x6b4: 5144}}
  - name: pattern 5
    given: {a0: 0x51a, t: [24, 25, 0xacf5e9c660e5ed93], memory: {0x51a: 39e6}}
    run: swaph.aqrlf [a0], t#3, ->discard24
    expect: {memory: {0x51a: 93ed}}
  - name: pattern 6
    given: {sp: 0xcf85ab1d0548f608, s5: -91, u: [28, 29, 30, 0x8ce], memory: {0x8ce: 4457}}
    run: swaph.f [u#4], sp, ->s5
    expect: {s5: 0x5744, memory: {0x8ce: 08f6}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x9ae, a1: 0x5b3389039a881086, a2: -91, memory: {0x9ae: 1518}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x18316203
  - name: bit 4
    run: 0x1831621b
  - name: bit 5
    run: 0x1831622b
  - name: bit 12
    run: 0x1831720b
  - name: bit 30
    run: 0x5831620b
  - name: bit 31
    run: 0x9831620b
