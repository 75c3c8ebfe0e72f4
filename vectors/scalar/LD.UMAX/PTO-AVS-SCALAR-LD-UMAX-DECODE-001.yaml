id: PTO-AVS-SCALAR-LD-UMAX-DECODE-001
summary: The fixed bits and the fields of LD.UMAX
instruction: LD.UMAX
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a4: 0x4e0, x0: 0x52fa1d4337b45ecf, x1: -91, memory: {0x4e0: 27ae42352c7a0d50}}
    run: ld.umax.aqf [a4], x0, ->x1
    expect: {x1: 0x500d7a2c3542ae27, memory: {0x4e0: cf5eb437431dfa52}}
  - name: pattern 2
    given: {a1: 0x6afc2eea34b9c425, a3: 0x6c0, memory: {0x6c0: 07dd2fdfd5092d40}}
    run: ld.umax.f [a3], a1, ->u
    expect: {u: [0x402d09d5df2fdd07], memory: {0x6c0: 25c4b934ea2efc6a}}
  - name: pattern 3
    given: {a7: -91, s5: 0x908, t: [24, 25, 0x5fa3d29defcfc49d], memory: {0x908: 120194b1b32c4e57}}
    run: ld.umax.aqrlf [s5], t#3, ->a7
    expect: {a7: 0x574e2cb3b1940112, memory: {0x908: 9dc4cfef9dd2a35f}}
  - name: pattern 4
    given: {a4: -91, x1: 0x7a2d573b37904871, t: [24, 25, 0x598], memory: {0x598: c264bde407b76a58}}
    run: ld.umax.rl [t#3], x1, ->a4
    expect: {a4: 0x586ab707e4bd64c2, memory: {0x598: 714890373b572d7a}}
  - name: pattern 5
    given: {s0: -91, s1: 0x7510784239edbed7, s2: 0x540, memory: {0x540: b78881ef091b5f70}}
    run: ld.umax.rl [s2], s1, ->s0
    expect: {s0: 0x705f1b09ef8188b7, memory: {0x540: d7beed3942781075}}
  - name: pattern 6
    given: {s0: 0x689e0cdb406f93b4, s5: -91, t: [24, 25, 26, 0x5b8], memory: {0x5b8: a28f383c96461653}}
    run: ld.umax.aq [t#4], s0, ->s5
    expect: {s5: 0x531646963c388fa2, memory: {0x5b8: b4936f40db0c9e68}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x7e0, a1: 0x62d42a0d8ae37dbb, a2: -91, memory: {0x7e0: 682e7bd7118ee341}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x60314203
  - name: bit 4
    run: 0x6031421b
  - name: bit 5
    run: 0x6031422b
  - name: bit 12
    run: 0x6031520b
  - name: bit 13
    run: 0x6031620b
  - name: bit 14
    run: 0x6031020b
  - name: bit 31
    run: 0xe031420b
