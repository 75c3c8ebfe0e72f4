id: PTO-AVS-SCALAR-LW-AND-DECODE-001
summary: The fixed bits and the fields of LW.AND
instruction: LW.AND
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: -91, ra: 0x664, s3: 0xd0987a7916572a21, memory: {0x664: 373913f8}}
    run: lw.and.rlf [ra], s3, ->a1
    expect: {a1: 0xfffffffff8133937, memory: {0x664: 21281310}}
  - name: pattern 2
    given: {a2: 0x70223d3c8f30717, s3: -91, x3: 0x654, memory: {0x654: 855d3571}}
    run: lw.and.rl [x3], a2, ->s3
    expect: {s3: 0x71355d85, memory: {0x654: 05053140}}
  - name: pattern 3
    given: {a6: -91, s8: 0xaa8, t: [24, 25, 26, 0xfdb3819a82ddd4cb], memory: {0xaa8: 076ee639}}
    run: lw.and.aqf [s8], t#4, ->a6
    expect: {a6: 0x39e66e07, memory: {0xaa8: 0344c400}}
  - name: pattern 4
    given: {s5: -91, x3: 0xf90ac3df79c470ff, u: [0x5e4], memory: {0x5e4: 6a98ced1}}
    run: lw.and [u#1], x3, ->s5
    expect: {s5: 0xffffffffd1ce986a, memory: {0x5e5: 10c451}}
  - name: pattern 5
    given: {a3: 0x8d0, x1: -91, t: [0x276ae2bd5a9488a0], memory: {0x8d0: 1edc6821}}
    run: lw.and.aqrl [a3], t#1, ->x1
    expect: {x1: 0x2168dc1e, memory: {0x8d0: 00880000}}
  - name: pattern 6
    given: {sp: 0x3cfa919e426ccf33, a6: 0x5f8, memory: {0x5f8: 7c153913}}
    run: lw.and.aqf [a6], sp, ->t
    expect: {t: [0x1339157c], memory: {0x5f8: 30052802}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x668, a1: 0xdcb62bb249963bb, a2: -91, memory: {0x668: e69a189b}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x18312203
  - name: bit 5
    run: 0x1831222b
  - name: bit 6
    run: 0x1831224b
  - name: bit 12
    run: 0x1831320b
  - name: bit 31
    run: 0x9831220b
